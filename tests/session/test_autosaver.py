import os
import threading
import time

import pytest

from derelict import Game
from derelict.session import folders, records, save_list, saves
from derelict.session.autosaver import Autosaver
from derelict.session.replays import Replay
from tests.session.saving import end_turn, refuse_writes, rewritten


def kept_digests():
    return [Game.load(path).digest() for path in folders.newest_first(folders.autosaves())]


def play(keeping, turns):
    """The digest after each turn, the latest first."""
    digests = []
    for _ in range(turns):
        end_turn(keeping.game)
        keeping.keep_up(wait=True)
        digests.insert(0, keeping.game.digest())
    return digests


def keep(game):
    return Autosaver(game, pytest.fail)


@pytest.mark.slow
def test_the_last_three_turns_are_kept(game):
    assert play(keep(game), 4)[:3] == kept_digests()


def test_an_order_within_a_turn_is_kept_only_on_leaving(game):
    keeping = keep(game)
    game.apply(next(order for order in game.legal() if order.verb == "guard"))
    keeping.keep_up(wait=True)
    assert kept_digests() == []
    assert keeping.keep_now() and keeping.keep_now()
    assert kept_digests() == [game.digest()]


@pytest.mark.slow
def test_a_continued_game_still_has_three_autosaves(game):
    before = play(keep(game), 3)
    later = keep(Game.load(save_list.to_continue().path))
    later.keep_now()
    assert kept_digests() == before
    assert play(later, 1) + before[:2] == kept_digests()


@pytest.mark.slow
def test_two_copies_that_go_on_from_one_save_do_not_overwrite_each_other(game, save):
    one, other = keep(Game.load(save)), keep(Game.load(save))
    other.game.apply(next(order for order in other.game.legal() if order.verb == "guard"))
    turns = [(play(one, 1)[0], play(other, 1)[0]) for _ in range(4)]
    assert sorted(kept_digests()) == sorted(digest for pair in turns[1:] for digest in pair)


@pytest.mark.slow
def test_a_new_game_leaves_the_autosaves_of_another(game):
    first = play(keep(game), 1)
    assert play(keep(Game.new(players=2, seed=3)), 4)[:3] + first == kept_digests()


def redate(path, days):
    os.utime(path, (time.time() + days * 86400,) * 2)


@pytest.mark.parametrize("days", [1, -9000])
def test_continue_opens_what_was_saved_last_whatever_the_dates(game, days):
    earlier = keep(game)
    play(earlier, 2)
    for path in [save_list.save_as(game, "named"), *folders.autosaves().iterdir()]:
        redate(path, 2)
    later = keep(Game.new(seed=1))
    later.keep_now()
    redate(later.latest, days)
    assert save_list.to_continue().path == later.latest


def test_saves_without_a_number_go_by_date_and_those_from_the_future_come_last(game):
    folders.autosaves().mkdir(parents=True)
    for name, days in {"old": -2, "tomorrow": 1, "new": -1}.items():
        game.save(path := folders.autosaves() / f"{name}.json")
        redate(path, days)
    assert [one.path.stem for one in save_list.saved_games()] == ["new", "old", "tomorrow"]


@pytest.mark.slow
def test_no_number_of_unfinished_games_costs_one_its_save():
    for seed in range(70):
        keep(Game.new(seed=seed)).keep_now()
    assert [one.about.seed for one in save_list.saved_games()] == list(reversed(range(70)))


@pytest.mark.slow
def test_starting_again_leaves_the_autosaves_of_the_game_before(game):
    keeping = keep(game)
    first = play(keeping, 1)
    keeping.follow(Game.new(players=2, seed=3))
    assert play(keeping, 4)[:3] + first == kept_digests()


@pytest.mark.slow
def test_a_game_takes_over_the_autosaves_that_an_earlier_release_made_of_it(game):
    play(keep(game), 3)
    for path in folders.autosaves().iterdir():
        with rewritten(path) as old:
            old["about"]["trail"] = "another"
    assert play(keep(Game.load(save_list.to_continue().path)), 3) == kept_digests()


def test_a_stale_draft_is_removed_and_a_damaged_save_never():
    folders.autosaves().mkdir(parents=True)
    for name in ("torn.json", ".killed.part"):
        (folders.autosaves() / name).write_text("{")
        os.utime(folders.autosaves() / name, (0, 0))
    for seed in range(3):
        keep(Game.new(seed=seed)).keep_now()
    assert [one.about and one.about.seed for one in save_list.saved_games()] == [2, 1, 0, None]
    assert not list(folders.autosaves().glob(".*"))


def test_the_game_goes_on_while_it_is_written(game, monkeypatch):
    keeping, disk = keep(game), threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _: disk.wait(60))
    end_turn(game)
    digest = game.digest()
    keeping.keep_up()
    assert kept_digests() == []
    end_turn(game)
    disk.set()
    keeping.keep_up(wait=True)
    assert kept_digests() == [game.digest(), digest]


@pytest.mark.slow
def test_a_full_disk_is_told_once_and_costs_no_older_autosave(game, monkeypatch):
    told = []
    keeping = Autosaver(game, told.append)
    before = play(keeping, 1)
    with monkeypatch.context() as full:
        refuse_writes(full)
        play(keeping, 2)
        assert len(told) == 1 and "No space left" in told[0]
        assert not keeping.keep_now()
        assert (len(told), kept_digests()) == (2, before)
    assert keeping.keep_now()
    assert kept_digests() == [game.digest(), *before]


@pytest.mark.slow
def test_a_finished_game_leaves_a_record_and_a_replay_and_nothing_to_continue():
    keeping = keep(Game.new(seed=3))
    while not keeping.game.over:
        play(keeping, 1)
    keeping.keep_now()
    (record,) = records.read()
    assert (record.scenario, record.seed, record.outcome) == ("recon", 3, keeping.game.outcome)
    assert list(record.honor) == keeping.game.honor
    Replay(saves.read(record.replay)).verify()
    assert save_list.to_continue() is None


@pytest.mark.slow
def test_a_staged_game_sets_no_record():
    keeping = keep(Game(Game.new(seed=3).moment.rest))
    while not keeping.game.over:
        play(keeping, 1)
    assert records.read() == []


@pytest.mark.slow
def test_the_newest_good_autosave_is_the_newest_that_opens(game):
    digests = play(keep(game), 3)
    save_list.to_continue().path.write_text("")
    assert "empty" in save_list.to_continue().problem
    assert Game.load(save_list.newest_good_autosave().path).digest() == digests[1]


@pytest.mark.parametrize("name", ["Zoë’s", "../up", "CON", "a:b*c?", "...", "界" * 40])
def test_any_name_is_kept_as_typed_and_replaces_no_other_save(game, name):
    paths = {save_list.save_as(game, name), save_list.save_as(game, name)}
    assert {path.parent for path in paths} == {folders.named_saves()}
    assert [one.about.name for one in save_list.saved_games()] == [name, name]
