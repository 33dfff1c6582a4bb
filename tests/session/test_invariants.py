import pytest

from derelict import Game, load_content
from derelict.bots import BOTS
from derelict.core.setup import Seat
from tests.invariants import play_checked, random_setup, restless

pytestmark = pytest.mark.slow

CONTENT = load_content()
SCENARIOS = len(CONTENT.definitions.scenarios)


@pytest.mark.parametrize("seed", range(2 * SCENARIOS))
def test_random_play_breaks_no_invariant(seed, tmp_path):
    game = Game.start(CONTENT, random_setup(CONTENT, seed))
    play_checked(game, restless(seed), tmp_path, thorough=0.02)
    assert game.outcome


@pytest.mark.parametrize("seed", range(0, SCENARIOS, 3))
def test_good_play_breaks_no_invariant(seed, tmp_path):
    game = Game.start(CONTENT, random_setup(CONTENT, seed)._replace(seats=(Seat(),)))
    play_checked(game, BOTS["tactician"](seed).choose, tmp_path, thorough=0.02)
    assert game.outcome


def test_saving_and_loading_at_every_question_changes_nothing(tmp_path):
    game = Game.new(CONTENT, seed=3)
    play_checked(game, restless(3), tmp_path, thorough=1)
    assert game.outcome
