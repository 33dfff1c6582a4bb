import pytest

from derelict import Game, load_content
from derelict.bots import BOTS
from tests.invariants import play_checked, restless
from tests.tactical.invariants import CHECKS, random_setup

pytestmark = pytest.mark.slow

CONTENT = load_content()
MISSIONS = len(CONTENT.definitions.tactical.missions)


@pytest.mark.parametrize("seed", range(MISSIONS))
def test_random_play_breaks_no_invariant(seed, tmp_path):
    game = Game.start(CONTENT, random_setup(CONTENT, seed))
    play_checked(game, restless(seed), tmp_path, 0.01, CHECKS)
    assert game.outcome


@pytest.mark.parametrize("seed", range(0, MISSIONS, 5))
def test_good_play_breaks_no_invariant(seed, tmp_path):
    game = Game.start(CONTENT, random_setup(CONTENT, seed))
    play_checked(game, BOTS["tactician"](seed).choose, tmp_path, 0.01, CHECKS)
    assert game.outcome


def test_saving_copying_and_undoing_at_every_question_changes_nothing(tmp_path):
    mod = tmp_path / "brawl.yaml"
    mod.write_text("""
tactical:
  missions:
    brawl:
      name: Brawl
      map: |
        +..D.A.P.@.+
      pieces: {A: {unit: sergeant, facing: west}, P: {unit: psion}}
      blips: {start: 2, each_round: 2}
      goal: {hold_out: 4}
      options: [action_cards, mixed_brood]
""")
    game = Game.new(load_content(mod), scenario="brawl", players=2, seed=1)
    play_checked(game, restless(1), tmp_path, 1, CHECKS)
    assert game.outcome and game.round > 1
