"""Carrying out one action, and all that it sets off."""

from derelict.core import ENEMIES, Play
from derelict.core.orders import Action, Guard, Leave, Overwatch, Shoot, Unjam, Use
from derelict.tactical import blips, cards, command, moving, objects, options, reacting, triggers, using
from derelict.tactical.combat import assault, shooting
from derelict.tactical.table import Model, State, events, orders


def take(state: State, order: Action, cost: int | None = None) -> Play[None]:
    cost = options.cost_of(state, order) if cost is None else cost
    assert cost is not None
    name = order.model
    if not cost and not isinstance(order, Shoot):
        yield from _perform(state, order)
        yield from blips.convert_seen(state)
        return
    command.pay(state, name, cost)
    before = state.models.get(name)
    if before:
        _end_stances(state, before, order)
    free_shot = name if before and before.is_marine and type(order) in (orders.Step, orders.Turn) else None
    if free_shot != state.free_shot:
        state.emit(events.FreeShotChanged(free_shot))
    yield from _perform(state, order)
    if before and isinstance(order, orders.Step):
        before = before._replace(at=order.to)  # If the step killed it, this is where it was last seen.
    model = state.models.get(name, before)
    if model and model.side == ENEMIES:
        yield from reacting.react(state, model, order)
    else:
        yield from blips.convert_seen(state)
    if model:
        yield from triggers.trigger(state, "action_taken", model, verb=order.verb)
    if model and model.is_marine and name in state.models:
        yield from cards.offer(state, "enemy_acts", model, sides=("brood",))


def _end_stances(state: State, model: Model, order: Action) -> None:
    """Any action ends guard and sustained fire, and any but clearing a jam ends overwatch."""
    keeps_watch = model.overwatch and isinstance(order, Unjam)
    aim = model.aim if isinstance(order, Shoot) else None
    if (model.overwatch, model.guard, model.aim) != (keeps_watch, False, aim):
        state.emit(events.ModelChanged(model._replace(overwatch=keeps_watch, guard=False, aim=aim)))


def _perform(state: State, order: Action) -> Play[None]:
    name, models = order.model, state.models
    match order:
        case orders.Step():
            yield from moving.step(state, order)
        case Leave():
            yield from moving.leave(state, name)
        case orders.Turn():
            state.emit(events.Turned(models[name]._replace(facing=order.facing)))
        case orders.Open() | orders.Close():
            moving.work_door(state, order.door)
        case orders.Assault():
            yield from assault.assault(state, name, order.target)
        case Shoot():
            yield from shooting.shoot(state, name, order.weapon, order.target)
        case Overwatch():
            state.emit(events.TookOverwatch(models[name]._replace(overwatch=True)))
        case orders.Reset():
            state.emit(events.TookOverwatch(models[order.target]._replace(overwatch=True)))
        case Guard():
            state.emit(events.TookGuard(models[name]._replace(guard=True)))
        case Unjam():
            state.emit(events.Unjammed(models[order.owner]._replace(jammed=False)))
        case orders.Reload():
            shooting.reload(state, models[name], order.target)
        case orders.Give():
            objects.give(state, order.object, order.to)
        case orders.Drop():
            objects.put(state, order.target, models[name].at)
        case orders.SetDown():
            objects.set_down(state, order)
        case orders.Lift():
            objects.lift(state, name, order.target)
        case orders.Convert():
            command.activate(state, name)
            yield from blips.convert(state, name, is_seen=False)
        case Use():
            yield from using.use(state, order)
