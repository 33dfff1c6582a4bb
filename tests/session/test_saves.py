import errno
import json
import os

import pytest

from derelict import BadSave, Game, load_content
from derelict.session import saves
from derelict.session.saves import files, formats
from tests.benchmarks.kill_while_saving import kill_while_saving
from tests.session.saving import end_turn, refuse_writes, rewritten

HARM = {
    "empty": (lambda text: "", "is empty"),
    "cut off": (lambda text: text[: len(text) // 2], "cut off"),
    "zeroed": (lambda text: "\0" * len(text), "damaged"),
    "edited": (lambda text: text.replace('"hits": 2', '"hits": 9', 1), "edited"),
    "without its checksum": (lambda text: text.replace('"checksum"', '"sum"'), "edited"),
    "newer": (lambda text: text.replace('"format": 1', '"format": 999', 1), "newer version"),
    "a list": (lambda text: "[1]", "not a saved game"),
    "other JSON": (lambda text: '{"format": "A4"}', "not a saved game"),
    "deeply nested": (lambda text: "[" * 200_000, "not a saved game"),
    "huge": (lambda text: text + " " * files.LARGEST, "limit is 16 MB"),
}


@pytest.mark.parametrize("harm", HARM)
def test_a_bad_save_is_named_with_its_cause_and_left_untouched(save, harm):
    change, cause = HARM[harm]
    save.write_text(text := change(save.read_text()))
    with pytest.raises(BadSave, match=cause) as refusal:
        Game.load(save)
    assert str(refusal.value).startswith(f"{save}: ")
    assert save.read_text() == text


@pytest.mark.parametrize("name", ["missing.json", "."])
def test_what_is_not_a_file_is_a_bad_save(tmp_path, name):
    with pytest.raises(BadSave):
        Game.load(tmp_path / name)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-32"])
def test_no_other_encoding_is_guessed(save, encoding):
    save.write_text(save.read_text(), encoding=encoding)
    with pytest.raises(BadSave, match="not UTF-8"):
        Game.load(save)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_other_spacing_line_endings_and_a_byte_order_mark_do_no_harm(game, save, encoding):
    text = json.dumps(json.loads(save.read_text()), indent=2, ensure_ascii=False)
    save.write_text(f"\ufeff{text}\n\n", encoding=encoding, newline="\r\n")
    assert Game.load(save).digest() == game.digest()


def test_loading_cannot_be_used_to_reroll(game, save):
    games = [game, Game.load(save), Game.load(save)]
    for one in games * 3:
        end_turn(one)
    assert len({one.digest() for one in games}) == 1


def test_a_save_tells_what_it_is_about(game, save):
    about = saves.about(save)
    assert (about.scenario, about.round, about.players, about.seed) == ("Recon", 3, 2, 3)
    assert abs(about.saved.timestamp() - save.stat().st_mtime) < 60


@pytest.mark.slow
def test_a_save_opens_after_its_mod_was_deleted(tmp_path):
    mod = tmp_path / "mod.yaml"
    mod.write_text("encounters:\n  cafe: {name: Café, count: 30}\n", encoding="utf-8")
    game = Game.new(load_content(mod), seed=1)
    game.save(tmp_path / "game.json")
    mod.unlink()
    loaded = Game.load(tmp_path / "game.json")
    assert loaded.view().rulebook.content.encounters["cafe"].name == "Café"
    end_turn(game), end_turn(loaded)
    assert loaded.digest() == game.digest()


def test_a_save_from_before_a_field_was_added_takes_its_default(game, save):
    with rewritten(save) as old:
        for state in (old["state"], old["start"]):
            del state["leader_dead"], state["stacked_dice"]
            for model in state["models"].values():
                del model["asleep"]
    assert Game.load(save).digest() == game.digest()


def test_a_save_that_lacks_what_has_no_default_is_refused(save):
    with rewritten(save) as old:
        del old["state"]["table"]
    with pytest.raises(BadSave, match="cannot read"):
        Game.load(save)


def test_an_older_format_goes_through_each_migration_in_turn(game, save, monkeypatch):
    with rewritten(save) as old:
        old["first"] = old.pop("state")
    monkeypatch.setattr(formats, "FORMAT", 3)
    monkeypatch.setitem(formats.MIGRATIONS, 1, lambda save: save | {"second": save["first"]})
    monkeypatch.setitem(formats.MIGRATIONS, 2, lambda save: save | {"state": save["second"]})
    assert Game.load(save).digest() == game.digest()


def test_an_answer_that_is_no_longer_legal_resumes_from_the_rest_before_it(game, save):
    with rewritten(save) as old:
        old["answers"].append("dance")
        old["orders"].append(["dance", 0])
    loaded = Game.load(save)
    assert loaded.opening[1][-1] == saves.RESUMED
    assert loaded.digest() == Game(game.moment.rest).digest()


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EROFS])
def test_a_write_that_fails_leaves_the_old_save_and_no_litter(game, save, monkeypatch, number):
    before = save.read_bytes()
    end_turn(game)
    refuse_writes(monkeypatch, number)
    with pytest.raises(OSError, match=os.strerror(number)) as refusal:
        game.save(save)
    assert refusal.value.filename == str(save)
    assert (save.read_bytes(), list(save.parent.iterdir())) == (before, [save])


def test_a_save_too_large_to_open_is_not_written(game, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "LARGEST", 1000)
    with pytest.raises(OSError, match="cannot be larger"):
        game.save(tmp_path / "game.json")
    assert not list(tmp_path.iterdir())


@pytest.mark.slow
def test_a_process_killed_while_saving_leaves_saves_that_open(tmp_path):
    tally = kill_while_saving(tmp_path, kills=2)
    assert (tally["kills"], tally["bad"]) == (2, 0)
    assert tally["opened"] >= 4


def test_a_state_with_an_unknown_field_is_refused_and_not_opened_without_it(save):
    with rewritten(save) as new:
        new["state"]["weather"] = "foul"
    with pytest.raises(BadSave, match="newer"):
        Game.load(save)
