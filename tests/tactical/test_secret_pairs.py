"""Nothing that one side is shown or asked depends on the secrets of the other."""

from collections import Counter
from itertools import islice

import pytest

from derelict import Game
from derelict.bots.simulator import bot_orders
from tests.tactical.secret_pairs import MODULES, in_step, pair, public, side_asked

GAMES = [
    ("delaying_action", 1, MODULES),
    ("the_coolant_valves", 2, ("action_cards", "shared_turn")),
    ("hunt_the_tyrant", 2, ()),
    ("in_the_walls", 1, MODULES),
]
ORDERS = 60


def rests(scenario, players, options):
    """Yields a game that the tactician plays, as each side's turn begins."""
    game, turn = Game.new(scenario=scenario, players=players, options=options, seed=3, brood="person"), 0
    for _ in bot_orders(game, "tactician", 7):
        if not game.over and game.question.kind == "turn" and game.view().turn != turn:
            turn = game.view().turn
            yield game


@pytest.mark.slow
@pytest.mark.parametrize("side", ["marines", "brood"])
def test_two_games_that_differ_in_one_sides_secrets_look_the_same_to_the_other(side):
    kinds = Counter()
    for seed, game in enumerate(game for choices in GAMES for game in rests(*choices)):
        one, other = pair(game, side, seed)
        for _ in islice(in_step(one, other, side, seed), ORDERS):
            assert public(one) == public(other)
            kinds[one.question.kind] += 1
            if side_asked(one) != side:
                assert (one.question, one.view()) == (other.question, other.view())
    assert {"turn", "sighted", "card", "reinforce", "redraw"} <= kinds.keys()
