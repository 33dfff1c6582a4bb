"""The brood's answers to questions."""

from collections.abc import Callable
from typing import Any

from derelict.core.dice import Stream
from derelict.core.events import ModelPlaced
from derelict.core.grid import DIRECTIONS
from derelict.core.pieces import ENEMIES
from derelict.core.play import Choose, Order, Question
from derelict.tactical import blips
from derelict.tactical.brood import prey
from derelict.tactical.brood.approach import FAR, approach_map
from derelict.tactical.brood.temper import CHARGING, LURKING
from derelict.tactical.brood.weighing import facing_onward
from derelict.tactical.table.ground import square_of
from derelict.tactical.table.orders import PlayCard
from derelict.tactical.table.state import Lair

Cost = Callable[[Any], float]
"""Of a choice. The least is taken."""
CROWDED_ENTRY, WATCHED_ENTRY, A_TURN_LOST = 0.5, 8, 5
"""In steps."""


def answer(lair: Lair, question: Question) -> Order:
    orders = question.orders
    choices = [order for order in orders if isinstance(order, Choose)]
    if question.kind == "card":
        return next((one for one in orders if isinstance(one, PlayCard) and one.is_worth_it), orders[-1])
    if isinstance(question.about, ModelPlaced):
        steps = prey.steps_from(lair, lair.crew())
        return orders[DIRECTIONS.index(facing_onward(lair, steps, question.about.model.at))]
    if question.kind not in COSTS or not choices:
        return question.default or orders[0]
    cost = COSTS[question.kind](lair)
    return min(choices, key=lambda order: cost(order.choice))


def _luck(lair: Lair) -> Stream:
    """So that it does not play every game alike. It is no stream of the game's."""
    return Stream.named(lair.book.setup.seed, f"brood {lair.turn} {len(lair.blips)} {len(lair.models)}")


def _entry(lair: Lair) -> Cost:
    """Near the marines and ahead of them, but not where the others have come in."""
    temper = CHARGING if lair.book.mechanics.brood_charges else LURKING
    steps, watch, luck = prey.steps_from(lair, lair.crew()), prey.watch_of(lair), _luck(lair)
    to_goal = prey.steps_to(lair.terrain, frozenset(prey.goal_squares(lair)))
    approach = approach_map(lair, temper, watch)
    pieces = [square_of(one) for one in lair.brood()]
    costs = {}
    for entry in lair.terrain.entries:
        from_here = prey.steps_to(lair.terrain, frozenset([entry.square]))
        to_marines = steps.get(entry.square, FAR)
        crowd = sum(from_here.get(at, FAR) + steps.get(at, FAR) <= to_marines + 2 for at in pieces)
        detour = approach.get(entry.square, FAR) - to_marines + to_goal.get(entry.square, 0)
        wiles = (
            CROWDED_ENTRY * crowd + WATCHED_ENTRY * (entry.square in watch.seen) + detour / 2 + luck.below(4)
        )
        costs[entry.square] = to_marines + A_TURN_LOST * blips.must_lurk(lair, entry) + temper.guile * wiles
    return costs.__getitem__


def _unit(lair: Lair) -> Cost:
    """The leader as soon as it can be had, and otherwise the common unit about as often as all the rest."""
    luck, leader, common = _luck(lair), lair.book.scenario.leader, lair.book.enemies.common
    takes_common = luck.below(5) < 2

    def cost(unit: str) -> float:
        if unit == leader:
            return -1
        if unit == common:
            return 0 if takes_common else 9
        return 1 + luck.below(8)

    return cost


def _square(lair: Lair) -> Cost:
    steps = prey.steps_from(lair, lair.crew())
    return lambda square: steps.get(square, FAR)


def _hole(lair: Lair) -> Cost:
    """In the marines' way."""
    to_goal = prey.steps_to(
        lair.terrain, frozenset(prey.goal_squares(lair) or [one.at for one in lair.enemies()])
    )
    return lambda square: to_goal.get(square, FAR) + len(lair.terrain.around[square])


def _piece(lair: Lair) -> Cost:
    """For a card: whoever of either side is nearest the other."""
    to_crew, to_brood = prey.steps_from(lair, lair.crew()), prey.steps_from(lair, lair.enemies())

    def cost(name: str) -> float:
        if (piece := lair.piece(name)) is None or piece.at is None:
            return FAR
        is_prey = name in lair.models and lair.models[name].side != ENEMIES
        return (to_brood if is_prey else to_crew).get(piece.at, FAR)

    return cost


def _discard(lair: Lair) -> Cost:
    """A second copy, or else the card that it has held longest."""
    return lambda card: -lair.hand.count(card)


COSTS: dict[str, Callable[[Lair], Cost]] = {
    "reinforce": _entry,
    "buy": _unit,
    "deploy": _square,
    "hole": _hole,
    "choose": _piece,
    "discard": _discard,
}
