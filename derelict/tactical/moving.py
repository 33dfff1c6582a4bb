"""Steps, falls, exits and doors."""

from derelict.core import Blip, Play
from derelict.tactical import objects, triggers
from derelict.tactical.combat import areas, wounds
from derelict.tactical.table import State, events, orders
from derelict.tactical.table.steps import square_of

FALLS_ON = 1


def step(state: State, order: orders.Step) -> Play[None]:
    name = order.model
    if blip := state.blips.get(name):
        state.emit(events.BlipStepped(Blip(name, order.to, None, blip.actions), square_of(blip)))
    else:
        model = state.models[name]
        leapt_in = state.turn if isinstance(order, orders.Leap) else model.leapt_in
        moved = model._replace(at=order.to, facing=order.facing or model.facing, leapt_in=leapt_in)
        state.emit(events.Stepped(moved, model.at))
    yield from _arrive(state, name, order.to)


def _arrive(state: State, name: str, square: int) -> Play[None]:
    yield from areas.roll_for_hazards(state, name, square)
    if (model := state.models.get(name)) is None:
        return
    objects.pick_up(state, model)
    ladder = next((lower for upper, lower in state.terrain.ladders if upper == square), None)
    landing = ladder or state.terrain.beneath(square)
    if model.is_marine and (ladder or square in state.holes) and landing not in state.wards:
        dice = state.roll(1)
        state.emit(events.Rolled("rule", f"{model.name}'s footing", dice, model.side))
        if dice[0] == FALLS_ON:
            yield from _fall(state, name, landing)


def _fall(state: State, name: str, landing: int | None) -> Play[None]:
    state.emit(events.FreeShotChanged(None))
    if landing is not None:
        yield from wounds.crush(state, landing, name)
    if (model := state.models.get(name)) is None:
        return
    state.emit(events.Fell(model._replace(at=landing or model.at, actions=0), model.at))
    yield from wounds.kill(state, name, None) if landing is None else _arrive(state, name, landing)


def leave(state: State, name: str) -> Play[None]:
    model = state.models[name]._replace(actions=0)
    state.emit(events.Departed(model))
    yield from triggers.trigger(state, "model_exits", model)


def work_door(state: State, square: int) -> None:
    door = state.barriers[square]
    state.emit(events.DoorMoved(door._replace(open=not door.open)))
    if door.open:
        objects.push_aside(state, square)
