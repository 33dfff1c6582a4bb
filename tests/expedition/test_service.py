import shutil
from datetime import date
from functools import cache

import pytest

from derelict import Game, load_content
from derelict.catalog import ContentError
from derelict.expedition.texts import rules_text
from derelict.session import records, service
from derelict.session.expedition import Expedition
from tests.expedition.playing import content, play, quick
from tests.session.kept.make import KEPT


@cache
def a_win():
    expedition = play(quick())
    return service.record_of("first", expedition.content.definitions, expedition.state)


@pytest.fixture
def add(home):
    home.mkdir()
    return lambda key, **changes: service.add(a_win().model_copy(update={"id": key, **changes}))


def earned():
    standings = service.read().commendations(content().definitions)
    return {key: one.earned_by for key, one in standings.items() if one.earned}


@pytest.mark.slow
def test_it_takes_in_the_games_of_the_first_release(home):
    home.mkdir()
    shutil.copy(KEPT / "records_1.jsonl", records.records_file())
    game = records.read()[0]
    records.add(game.model_copy(update={"digest": "a", "outcome": "defeat", "honor": (99,)}))
    records.add(game.model_copy(update={"digest": "b", "by_bot": True, "honor": (200,)}))
    record = service.read()
    assert (record.by_scenario()["recon"], record.by_enemies()["brood"]) == ((2, 1, 99), (3, 2, 99))
    assert earned()["first_salvage"] == game.digest
    assert "all_accounted_for" not in earned(), "its losses were not counted"


def test_a_commendation_is_brought_by_the_first_that_earns_it_and_by_no_other(add):
    add("bot", by_bot=True)
    add("left", ending="abandoned")
    assert earned() == {}
    add("lost", ending="alarm")
    add("won")
    add("again")
    assert earned() == {"blooded_crew": "lost", "source_silenced": "won", "empty_memorial": "won"}
    assert service.read().brought_by(content().definitions, "again") == []


def test_times_that_must_differ_count_once_each(add):
    for number, day in enumerate((1, 1, 2, 3, 4)):
        add(str(number), daily=f"2026-01-0{day}")
    assert service.read().commendations(content().definitions)["daily_duty"][:3] == (4, 5, None)
    add("fifth", daily="2026-01-05")
    assert earned()["daily_duty"] == "fifth"


def test_each_depth_is_opened_by_your_own_win_at_the_one_before(add):
    opened = []
    for number, changes in enumerate(({"by_bot": True}, {"ending": "alarm"}, {"depth": 3}, {}, {"depth": 1})):
        add(str(number), **changes)
        opened.append(service.read().open_depth)
    assert opened == [0, 0, 0, 1, 2]


def test_bad_lines_are_named_and_stay_and_one_written_twice_counts_once(add):
    line = a_win().model_dump_json()
    text = "\r\n".join([line, line, line.replace('"format":1', '"format":2'), line[:40]])
    service.service_file().write_bytes(before := text.encode("utf-8-sig"))
    add("second")
    record = service.read()
    assert [one.id for one in record.expeditions] == ["first", "second"]
    newer, torn = record.problems
    assert ":3: " in newer and "newer version" in newer and ":4: " in torn
    assert service.service_file().read_bytes().startswith(before)


def test_the_daily_expedition_depends_on_the_date_alone(monkeypatch):
    charts = []
    for day in (1, 1, 2):
        monkeypatch.setattr("derelict.session.expedition.today", lambda day=day: date(2027, 3, day))
        charts.append((state := Expedition.daily(load_content()).state).chart)
    assert charts[0] == charts[1] != charts[2]
    assert (state.seed, state.daily) == (20270302, "2027-03-02")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("terms", "message"),
    [
        ("scenario: recon", "`scenario` needs `earned_in: game`"),
        ("earned_in: game, at_most: {relics: 0}", "`relics` needs `earned_in: expedition`"),
        ("at_least: {honor: 5}, at_most: {honor: 4}", "at least 5 and at most 4"),
        ("expedition: shrot", "short"),
    ],
)
def test_a_commendation_that_cannot_be_earned_is_refused(tmp_path, terms, message):
    (tmp_path / "mod.yaml").write_text(f"commendations: {{odd: {{name: Odd, {terms}}}}}")
    with pytest.raises(ContentError, match=message):
        load_content(tmp_path / "mod.yaml")


def test_all_that_an_expedition_has_is_put_in_words():
    root = load_content().definitions
    for kind in (
        "expeditions",
        "perks",
        "gear",
        "relics",
        "adaptations",
        "events",
        "depths",
        "commendations",
    ):
        assert [key for key, one in getattr(root, kind).items() if not rules_text(root, one)] == []
    assert rules_text(root, root.commendations["rock_bottom"]) == ["Win an expedition at depth 5 or deeper."]


def test_a_game_brings_its_commendations_before_and_after_it_is_recorded(home):
    home.mkdir()
    game, known = Game.load(KEPT / "format_1" / "finished.json"), content().definitions
    before = service.brought_by_game(known, game)
    records.add(records.record_of(game))
    assert known.commendations["first_salvage"] in before == service.brought_by_game(known, game)
