import pytest

from derelict import Game
from derelict.crawl import turns
from derelict.session import saves
from derelict.session.replays import Replay, ReplayDiverged
from tests.session.saving import end_turn, rewritten


def replayed(path):
    replay = Replay(saves.read(path))
    replay.verify()
    return replay.game.digest()


def test_a_finished_game_replays_to_the_same_end(finished, tmp_path):
    finished.save(tmp_path / "game.json")
    assert replayed(tmp_path / "game.json") == finished.digest()


@pytest.mark.slow
def test_a_game_replays_across_loading_and_undoing(save):
    game = Game.load(save)
    game.apply(next(order for order in game.legal() if order.verb == "guard"))
    assert game.undo()
    end_turn(game)
    game.save(save)
    assert replayed(save) == game.digest()


def test_a_game_that_did_not_begin_from_its_set_up_replays_from_where_it_began(game, save):
    staged = Game(game.moment.rest)
    end_turn(staged)
    staged.save(save)
    assert replayed(save) == staged.digest()


@pytest.mark.parametrize(("part", "value", "words"), [(0, "dance", "no longer possible"), (1, 0, "another")])
def test_the_first_order_that_differs_is_named(save, part, value, words):
    with rewritten(save) as old:
        old["orders"][6][part] = old["orders"][9][part] = value
    with pytest.raises(ReplayDiverged, match=f"Order 7 of .*{words}"):
        replayed(save)


def test_a_changed_rule_shows_at_the_first_order_that_it_touches(game, save, monkeypatch):
    spend = turns._spend_action
    monkeypatch.setattr(turns, "_spend_action", lambda state, name: (spend(state, name), spend(state, name)))
    first = next(
        n for n, (text, _) in enumerate(game.history(), 1) if text.split()[0] in ("move", "overwatch")
    )
    with pytest.raises(ReplayDiverged, match=f"Order {first} of"):
        replayed(save)


@pytest.mark.slow
def test_a_difference_that_no_order_shows_is_found_at_the_end(save):
    with rewritten(save) as old:
        old["state"]["tiles_laid"] += 1
    with pytest.raises(ReplayDiverged, match="do not lead to the saved state"):
        replayed(save)
