import json
import os
import shutil

import pytest

from derelict import BadSave
from derelict.session import expedition_saves, folders, records, service
from derelict.session.autosaver import Autosaver
from derelict.session.expedition_autosaver import ExpeditionAutosaver
from tests.benchmarks.kill_expeditions import kill_expeditions
from tests.expedition.playing import next_order, play, quick, standing


def kept(expedition):
    autosaver = ExpeditionAutosaver(expedition, pytest.fail)
    assert autosaver.keep_now()
    return autosaver


@pytest.mark.slow
def test_saving_and_loading_at_each_question_changes_nothing():
    expedition, twin, phases = quick(), quick(), set()
    # Aboard, the suite's slice is one question in so many.
    every = int(os.environ.get("DERELICT_SAVE_EVERY", 20))
    while not expedition.over:
        if not twin.game or len(twin.game.history()) % every == 0:
            twin = expedition_saves.read(kept(twin).path)
        assert standing(twin) == standing(expedition)
        assert list(map(str, twin.question.orders)) == list(map(str, expedition.question.orders))
        phases.add(twin.state.phase)
        order = next_order(expedition)
        expedition.apply(order)
        twin.apply(str(order))
    assert twin.state == expedition.state
    assert phases == {"chart", "boarding", "debrief", "ship", "event"}
    assert len(expedition_saves.in_progress()) == 1


@pytest.mark.slow
def test_an_order_given_straight_to_a_boarding_is_kept_and_so_is_its_undoing():
    expedition = play(quick(), lambda one: one.game and one.game.question.kind == "turn")
    autosaver, game = kept(expedition), expedition.game
    for step in (lambda: game.apply("overwatch A1"), game.undo):
        assert step()
        autosaver.keep_up(wait=True)
        assert standing(expedition_saves.read(autosaver.path)) == standing(expedition)
    [file] = expedition_saves.in_progress()
    assert file.about.line == "Quick, leg 1 of 3, 5 marines"


def test_a_boarding_is_neither_autosaved_nor_recorded_as_a_single_game(home):
    expedition = play(quick(), lambda one: one.game)
    autosaver = Autosaver(expedition.game, pytest.fail)
    autosaver.keep_now()
    play(expedition, lambda one: one.game.over)
    autosaver.keep_now()
    assert records.new_best(expedition.game) == ""
    assert not home.exists()


@pytest.mark.slow
def test_a_copy_of_a_save_is_left_alone_and_its_expedition_is_recorded_once(tmp_path):
    first = quick()
    copy = shutil.copy(kept(first).path, tmp_path / "copy.json")
    before = copy.read_bytes()
    kept(play(first))
    second = expedition_saves.read(copy)
    second.abandon()
    kept(second)
    assert [one.ending for one in service.read().expeditions] == ["won"]
    assert (expedition_saves.in_progress(), copy.read_bytes()) == ([], before)


@pytest.mark.slow
def test_two_running_copies_that_play_one_save_each_keep_their_own():
    path = kept(quick()).path
    copies = [ExpeditionAutosaver(expedition_saves.read(path), pytest.fail) for _ in range(2)]
    for autosaver, wreck in zip(copies, ("1a", "1b"), strict=True):
        autosaver.expedition.apply(f"vote {wreck}")
        autosaver.keep_now()
    routes = [expedition_saves.read(file.path).state.route for file in expedition_saves.in_progress()]
    assert sorted(routes) == [["1a"], ["1b"]]


@pytest.mark.parametrize(
    ("until", "ending"),
    [
        (lambda one: one.game, "abandoned"),
        (lambda one: len(one.state.route) == 3 and one.game.over, "won"),
    ],
)
def test_abandoning_ends_it_unless_it_has_just_been_decided(until, ending):
    autosaver = kept(play(quick(), until))
    autosaver.expedition.abandon()
    autosaver.keep_now()
    assert [one.ending for one in service.read().expeditions] == [ending]
    assert expedition_saves.in_progress() == []


@pytest.mark.slow
def test_the_save_stays_until_the_service_record_can_be_written():
    service.service_file().mkdir(parents=True)
    warnings = []
    autosaver = ExpeditionAutosaver(play(quick()), warnings.append)
    assert not autosaver.keep_now()
    assert (len(warnings), len(expedition_saves.in_progress())) == (1, 1)
    service.service_file().rmdir()
    assert autosaver.keep_now()
    assert (len(service.read().expeditions), expedition_saves.in_progress()) == (1, [])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda text: text[:5000], "cut off"),
        (lambda text: text.replace('"alarm": 0', '"alarm": 1', 1), "edited or damaged"),
        (lambda text: json.dumps(json.loads(text) | {"format": 99}), "newer version"),
    ],
)
def test_a_bad_save_is_named_and_left_alone(spoil, reason):
    path = kept(quick()).path
    path.write_text(text := spoil(path.read_text()))
    with pytest.raises(BadSave, match=reason):
        expedition_saves.read(path)
    assert reason in expedition_saves.in_progress()[0].problem
    kept(play(quick()))
    assert [file.read_text() for file in folders.expeditions().iterdir()] == [text]


@pytest.mark.slow
def test_a_killed_process_loses_nothing_and_pays_nothing_twice(home):
    tally = kill_expeditions(2)
    assert (tally["kills"], tally["bad"]) == (2, 0)
