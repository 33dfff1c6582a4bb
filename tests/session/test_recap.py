import pytest

from derelict import Game
from derelict.session.recap import GAP, log_of
from tests.session.saving import rewritten


@pytest.mark.slow
def test_only_a_loaded_game_has_a_log_to_bring_back(game, save):
    log = log_of(Game.load(save))
    assert [line[:7] for line in log if line.startswith("Round ")][::2] == ["Round 1", "Round 2", "Round 3"]
    assert GAP not in log and log_of(game) == []


@pytest.mark.slow
def test_an_order_that_is_no_longer_legal_leaves_a_gap(game, save):
    whole = log_of(Game.load(save))
    with rewritten(save) as old:
        old["orders"][3][0] = "dance"
    log = log_of(loaded := Game.load(save))
    gap = log.index(GAP)
    assert gap and log[:gap] == whole[:gap]
    assert loaded.digest() == game.digest()
