"""The actions open to a player's model, and carrying one out."""

from derelict.core import Order, Play, interned
from derelict.core.events import TookGuard, TookOverwatch
from derelict.core.orders import Action, Guard, Leave, Overwatch, Shoot, Unjam, Use
from derelict.crawl import ending, moving, reach, triggers, using
from derelict.crawl.combat import aiming, melee, overwatch, shooting
from derelict.crawl.exploring import exposing
from derelict.crawl.table import Model, State, Unfinished, View
from derelict.crawl.table.orders import Burst, Melee, Move
from derelict.crawl.table.space import is_adjacent, obstacles
from derelict.crawl.table.values import melee_of, sight_range

_overwatch, _guard = interned(Overwatch), interned(Guard)


class ActionLister:
    """Lists the actions open to a squad's models at one moment, sharing the work between them."""

    def __init__(self, view: View, seat: int) -> None:
        self.view = view
        self.aim = aiming.Aim(view, seat)
        self._barred = view.fixtures().frozen_obstacles | self.aim.hostile
        self._jammed = [model for model in view.roster().commanded if model.jammed]

    def actions(self, model: Model, steps: int) -> list[Order]:
        view = self.view
        orders = reach.moves(
            view, model, steps, obstacles(view) if model.profile.unobtrusive else self._barred
        )
        orders += melee.attacks(view, model, self.aim.targets)
        orders += self.aim.shots(model)
        if overwatch.weapons_for_overwatch(view, model):
            orders.append(_overwatch(model.id))
        if melee_of(view, model):
            orders.append(_guard(model.id))
        for owner in self._jammed if model.is_marine else ():
            if owner.id == model.id or is_adjacent(view, model.at, owner.at, model.side):
                orders.append(Unjam(model.id, owner.id))
        orders += using.uses(view, model)
        return orders


def is_free(order: Order) -> bool:
    return isinstance(order, Use) and order.free


def perform(state: State, order: Action, steps: int, *, may_wait: bool = False) -> Play[None]:
    """Carry out an action that has been paid for.

    `steps` is how far a move may go. With `may_wait`, one that pauses is left for `finish_move`.
    """
    return ending.on_behalf_of(state, state.models[order.model].side, _perform(state, order, steps, may_wait))


def finish_move(state: State, left: Unfinished, onward: Move | Leave | None) -> Play[None]:
    """Go on with a move that paused in a shared turn, or end it where it is."""
    return ending.on_behalf_of(state, left.seat, _finish_move(state, left, onward))


def _finish_move(state: State, left: Unfinished, onward: Move | Leave | None) -> Play[None]:
    assert left.move is not None
    model, was_dark = state.models[left.model], sight_range(state) > 0
    if onward:
        yield from moving.move(state, onward, left.steps, may_wait=True)
    else:
        yield from moving.end_move(state, model.id)
    yield from _after_action(state, model, left.move.split()[0], was_dark)


def _perform(state: State, order: Action, steps: int, may_wait: bool) -> Play[None]:
    model, was_dark = state.models[order.model], sight_range(state) > 0
    match order:
        case Move() | Leave():
            if (yield from moving.start_move(state, model.id)):
                yield from moving.move(state, order, steps, may_wait=may_wait)
        case Melee():
            yield from melee.fight(state, model.id, order.target)
        case Shoot():
            yield from shooting.shoot(state, model.id, order.weapon, order.target)
        case Burst():
            yield from shooting.burst(state, order)
        case Overwatch():
            state.emit(TookOverwatch(model._replace(overwatch=model.overwatch + 1)))
        case Guard():
            state.emit(TookGuard(model._replace(guard=model.guard + 1)))
        case Unjam():
            yield from shooting.unjam(state, model.id, order.owner)
        case Use():
            yield from using.use(state, order)
    yield from _after_action(state, model, order.verb, was_dark)


def _after_action(state: State, model: Model, verb: str, was_dark: bool) -> Play[None]:
    if state.unfinished and any(one.model == model.id for one in state.unfinished):
        return
    if was_dark:
        # The action may have thrown light on a connection that anyone looks down.
        yield from exposing.all_look(state)
    yield from triggers.trigger(state, "action_taken", state.models.get(model.id, model), verb=verb)
