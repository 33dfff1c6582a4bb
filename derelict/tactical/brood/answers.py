"""The brood's answers to questions."""

from collections.abc import Callable
from functools import partial
from typing import Any

from derelict.core import DIRECTIONS, ENEMIES, Choose, Order, Question, QuestionKind, Stream
from derelict.core.events import ModelPlaced
from derelict.tactical import blips
from derelict.tactical.brood import marines
from derelict.tactical.brood.approach import FAR, approach_map
from derelict.tactical.brood.attack_timing import CHARGING, LURKING
from derelict.tactical.brood.enemy_moves import facing_onward
from derelict.tactical.table import BroodView
from derelict.tactical.table.orders import PlayCard
from derelict.tactical.table.steps import square_of

Cost = Callable[[Any], float]
"""Gives the cost of one choice. The brood takes the cheapest."""
CROWDED_ENTRY, WATCHED_ENTRY, A_TURN_LOST = 0.5, 8, 5
"""These penalties on an entry are counted in steps."""


def answer(view: BroodView, question: Question, seed: int) -> Order:
    """Answers a question. The seed varies the brood's play, without drawing on any stream of the game's."""
    orders = question.orders
    choices = [order for order in orders if isinstance(order, Choose)]
    if question.kind == QuestionKind.CARD:
        return next((one for one in orders if isinstance(one, PlayCard) and one.is_worth_it), orders[-1])
    if isinstance(question.about, ModelPlaced):
        steps = marines.steps_from(view, view.crew())
        return orders[DIRECTIONS.index(facing_onward(view, steps, question.about.model.at))]
    if question.kind == QuestionKind.SPECIALS:
        return _special(view, choices, Stream.named(seed, f"specials {sum(view.reserves.values())}"))
    rng = Stream.named(seed, f"brood {view.turn} {len(view.blips)} {len(view.models)}")
    costs: dict[QuestionKind, Callable[[BroodView], Cost]] = {
        QuestionKind.REINFORCE: partial(_entry, rng=rng),
        QuestionKind.BUY: partial(_unit, rng=rng),
        QuestionKind.DEPLOY: _square,
        QuestionKind.HOLE: _hole,
        QuestionKind.CHOOSE: _piece,
        QuestionKind.DISCARD: _discard,
    }
    if question.kind not in costs or not choices:
        return question.default or orders[0]
    cost = costs[question.kind](view)
    return min(choices, key=lambda order: cost(order.choice))


def _special(view: BroodView, choices: list[Choose], rng: Stream) -> Order:
    weights = view.rulebook.enemies.specials
    return rng.choice([order for order in choices for _ in range(weights.get(str(order.choice), 1))])


def _entry(view: BroodView, rng: Stream) -> Cost:
    """Prefers an entry near the marines and ahead of them, but not one where the others have come in."""
    weights = CHARGING if view.rulebook.mechanics.brood_charges else LURKING
    steps, sight = marines.steps_from(view, view.crew()), marines.sight_of(view)
    to_goal = marines.steps_to(view.terrain, frozenset(marines.goal_squares(view)))
    approach = approach_map(view, weights, sight)
    pieces = [square_of(one) for one in view.brood()]
    costs = {}
    for entry in view.terrain.entries:
        from_here = marines.steps_to(view.terrain, frozenset([entry.square]))
        to_marines = steps.get(entry.square, FAR)
        crowd = sum(from_here.get(at, FAR) + steps.get(at, FAR) <= to_marines + 2 for at in pieces)
        detour = approach.get(entry.square, FAR) - to_marines + to_goal.get(entry.square, 0)
        is_seen, lurks = entry.square in sight.seen, blips.must_lurk(view, entry)
        penalties = CROWDED_ENTRY * crowd + WATCHED_ENTRY * is_seen + detour / 2 + rng.below(4)
        costs[entry.square] = to_marines + A_TURN_LOST * lurks + weights.caution * penalties
    return costs.__getitem__


def _unit(view: BroodView, rng: Stream) -> Cost:
    """Buys the leader as soon as it can, and otherwise the common unit about as often as all the rest."""
    leader, common = view.rulebook.scenario.leader, view.rulebook.enemies.common
    takes_common = rng.below(5) < 2

    def cost(unit: str) -> float:
        if unit == leader:
            return -1
        if unit == common:
            return 0 if takes_common else 9
        return 1 + rng.below(8)

    return cost


def _square(view: BroodView) -> Cost:
    steps = marines.steps_from(view, view.crew())
    return lambda square: steps.get(square, FAR)


def _hole(view: BroodView) -> Cost:
    """Prefers a square in the marines' way."""
    squares = marines.goal_squares(view) or [one.at for one in view.enemies()]
    to_goal = marines.steps_to(view.terrain, frozenset(squares))
    return lambda square: to_goal.get(square, FAR) + len(view.terrain.around[square])


def _piece(view: BroodView) -> Cost:
    """Prefers, as a card's target, whoever of either side is nearest the other side."""
    to_crew, to_brood = marines.steps_from(view, view.crew()), marines.steps_from(view, view.enemies())

    def cost(name: str) -> float:
        if (piece := view.piece(name)) is None or piece.at is None:
            return FAR
        is_crew = name in view.models and view.models[name].side != ENEMIES
        return (to_brood if is_crew else to_crew).get(piece.at, FAR)

    return cost


def _discard(view: BroodView) -> Cost:
    """Prefers a second copy, or else the card that the brood has held longest."""
    return lambda card: -view.hand.count(card)
