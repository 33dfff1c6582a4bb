"""A match: a mission is played twice, the players change sides, and the marines' two results are compared."""

import secrets

from derelict.core import Seat, Setup
from derelict.core.setup import PERSON, SEEDS, MarinesResult
from derelict.session.game import Game
from derelict.session.records import WORST_FIRST
from derelict.session.rule_sets import rule_set_of

MEASURES = ("Outcome", "Marines alive", "Enemies killed", "Rounds")
"""What each field of a `MarinesResult` is called."""
REASONS = ("a better outcome", "more marines alive", "more kills")


def has_second_game(game: Game) -> bool:
    """Tells whether a game is over, and can be the first of a match."""
    return game.over and game.setup.brood == PERSON and not (game.setup.first_game or game.is_staged)


def second_game(game: Game) -> Setup:
    """The brood's player leads all the marines. The seed is new, since both have seen this one's decks."""
    return game.setup._replace(seats=(Seat(),), seed=secrets.randbelow(SEEDS), first_game=result_of(game))


def result_of(game: Game) -> MarinesResult:
    view = game.marines_view()
    assert game.outcome is not None
    alive = len(view.marines()) + sum(model.is_marine for model in view.departed)
    return MarinesResult(game.outcome, alive, rule_set_of(view.rulebook).kills(view), game.round)


def winner(first: MarinesResult, second: MarinesResult) -> tuple[int | None, str]:
    """Gives the game, 0 or 1, whose marines did better, and why. A draw has neither."""
    for one, other, reason in zip(_merits(first), _merits(second), (*REASONS, _pace(first)), strict=True):
        if one != other:
            return int(other > one), reason
    return None, ""


def verdict(first: MarinesResult, second: MarinesResult) -> str:
    better, reason = winner(first, second)
    if better is None:
        return "The match is drawn."
    return f"Whoever led the marines in the {('first', 'second')[better]} game wins the match, by {reason}."


def _merits(result: MarinesResult) -> tuple[int, ...]:
    rounds = -result.rounds if result.outcome == "victory" else result.rounds
    return WORST_FIRST.index(result.outcome), result.survivors, result.kills, rounds


def _pace(result: MarinesResult) -> str:
    return "winning sooner" if result.outcome == "victory" else "lasting longer"
