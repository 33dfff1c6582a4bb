"""What earlier releases stored must open, whole. If this fails, mend the code, never the kept file."""

import json
import shutil
from pathlib import Path

import pytest

from derelict import Game, load_content
from derelict.bots.expedition_runs import play_rounds
from derelict.bots.simulator import bot_orders
from derelict.session import expedition_saves, records, releases, saves, service
from derelict.session.recap import recap
from derelict.session.releases import RELEASE
from derelict.session.saves.files import read_document
from derelict.session.saves.formats import EXPEDITION_FORMAT, EXPEDITION_MIGRATIONS, FORMAT, MIGRATIONS
from derelict.session.situations import run_situation
from derelict.ui.settings import Settings, load_settings
from tests.session.kept.make import FOLDER, KEPT, SETTINGS

SAVES = "format_*/*.json"


def each(pattern):
    paths = sorted(KEPT.rglob(pattern))
    return pytest.mark.parametrize("path", paths, ids=[path.relative_to(KEPT).as_posix() for path in paths])


def lost(old, new, place=""):
    """The places of the values that the old has and the new has not. The new may have more keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [one for key in old for one in lost(old[key], new.get(key, ...), f"{place}/{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [one for n in range(len(old)) for one in lost(old[n], new[n], f"{place}/{n}")]
    return [] if old == new else [place]


def test_a_lost_value_is_noticed_and_a_new_key_is_not():
    assert lost({"a": [{"b": None, "c": 1}], "d": [1]}, {"a": [{"c": 1, "e": 2}], "d": []}) == [
        "/a/0/b",
        "/d",
    ]


@pytest.mark.parametrize("kind", ["format", "expedition", "records", "service", "settings", "mod"])
def test_this_release_keeps_each_kind_of_file(kind):
    assert list(FOLDER.glob(f"{kind}_*")), "python -m tests.session.kept.make"


def test_the_ids_of_each_earlier_release_are_kept():
    earlier = {"0.1"} | {path.name.removeprefix("release_") for path in KEPT.glob("release_*")} - {
        RELEASE.number
    }
    assert earlier <= {path.stem for path in Path(releases.__file__).parent.glob("*.txt")}


def test_every_format_of_save_is_kept_for_both_rule_sets_and_every_older_one_has_a_migration():
    kept = {(path.parent.name, json.loads(path.read_bytes())["rules"]) for path in KEPT.rglob(SAVES)}
    assert kept == {(f"format_{n + 1}", rules) for n in range(FORMAT) for rules in ("derelict", "tactical")}
    assert set(MIGRATIONS) == set(range(1, FORMAT))


@pytest.mark.parametrize(
    ("pattern", "model"),
    [
        ("records_{}.jsonl", records.Record),
        ("settings_{}.json", Settings),
        ("service_{}.jsonl", service.ExpeditionRecord),
    ],
)
def test_every_format_of_records_and_settings_is_kept(pattern, model):
    for number in range(model.model_fields["format"].default):
        assert list(KEPT.rglob(pattern.format(number + 1)))


@pytest.mark.slow
@each(SAVES)
def test_a_kept_save_opens_whole_and_plays_to_its_end(path, tmp_path):
    game, about, old = Game.load(path), saves.about(path), read_document(path)
    assert (game.round, game.outcome, len(game.history())) == (about.round, about.outcome, about.orders)
    game.save(tmp_path / "again.json")
    del old["format"], old["about"]
    assert lost(old, read_document(tmp_path / "again.json")) == []
    assert recap(game)[-1].number == about.orders
    for _ in bot_orders(game, "random"):
        pass
    assert game.over


def test_every_format_of_expedition_is_kept_and_every_older_one_has_a_migration():
    assert {path.stem for path in KEPT.rglob("expedition_*.json")} == {
        f"expedition_{n + 1}_{name}" for n in range(EXPEDITION_FORMAT) for name in ("ship", "boarding")
    }
    assert set(EXPEDITION_MIGRATIONS) == set(range(1, EXPEDITION_FORMAT))


@pytest.mark.slow
@each("expedition_*.json")
def test_a_kept_expedition_opens_whole_and_plays_to_its_end(path, tmp_path):
    expedition, old = expedition_saves.read(path), read_document(path)
    assert expedition_saves.look_at(path).about.name == "The raid"
    expedition_saves.write(tmp_path / "again.json", expedition_saves.snapshot(expedition))
    del old["format"], old["saved"]
    if old["boarding"]:
        del old["boarding"]["format"], old["boarding"]["about"]
    assert lost(old, read_document(tmp_path / "again.json")) == []
    play_rounds(expedition, "random", 1000)
    assert expedition.over


@each("service_*.jsonl")
def test_a_kept_service_record_is_read_whole(path, home):
    home.mkdir()
    shutil.copy(path, service.service_file())
    old, record = [json.loads(line) for line in path.read_bytes().splitlines()], service.read()
    assert record.problems == []
    assert lost(old, [one.model_dump(mode="json") for one in record.expeditions]) == []


@each("records_*.jsonl")
def test_kept_records_are_read_whole(path, home):
    home.mkdir()
    shutil.copy(path, records.records_file())
    old = [json.loads(line) for line in path.read_bytes().splitlines()]
    assert records.problems() == []
    assert lost(old, [record.model_dump(mode="json") for record in records.read()]) == []


@each("settings_*.json")
def test_kept_settings_are_read_whole(path, home):
    home.mkdir()
    shutil.copy(path, home / "settings.json")
    settings, trouble = load_settings()
    assert trouble == ""
    assert lost(json.loads(path.read_bytes()), settings.model_dump(mode="json")) == []


def test_no_kept_setting_is_a_default():
    assert [name for name, value in SETTINGS if value == getattr(Settings(), name)] == ["format"]


@pytest.mark.slow
@each("mod_*.yaml")
@pytest.mark.parametrize("is_zipped", [False, True])
def test_a_kept_mod_loads_and_its_situations_pass(path, is_zipped, tmp_path):
    zipped = shutil.make_archive(str(tmp_path / "mod"), "zip", path.parent, path.name)
    content = load_content(zipped if is_zipped else path)
    assert [run_situation(content, name) for name in content.situations] == [None, None]
