"""Objects, and the turrets that some of them become."""

from derelict.tactical import models
from derelict.tactical.table import Model, Object, State, events, orders


def give(state: State, thing: str, holder: str) -> None:
    state.emit(events.ObjectMoved(state.objects[thing]._replace(at=None, holder=holder)))


def put(state: State, thing: str, square: int) -> None:
    state.emit(events.ObjectMoved(state.objects[thing]._replace(at=square, holder=None)))


def pick_up(state: State, model: Model) -> None:
    for thing in [thing for thing in state.objects.values() if thing.at == model.at]:
        give(state, thing.id, model.id)


def drop_all(state: State, model: Model) -> None:
    for thing in state.carried_by(model.id):
        put(state, thing.id, model.at)


def push_aside(state: State, doorway: int) -> None:
    free = sorted(set(state.terrain.marine_steps[doorway]) - state.closed_doors())
    for thing in [thing for thing in state.objects.values() if thing.at == doorway and free]:
        put(state, thing.id, state.chance("dice").choice(free))


def give_new(state: State, kind: str, holder: str, name: str = "") -> None:
    state.emit(events.ObjectMoved(Object(name or state.new_id("o"), kind, None, holder)))


def set_down(state: State, order: orders.SetDown) -> None:
    """The turret keeps the object's id."""
    thing, side = state.objects[order.object], state.models[order.model].side
    unit = state.rulebook.content.objects[thing.kind].sets_up
    assert unit is not None
    state.emit(events.ObjectRemoved(thing))
    state.emit(events.ModelPlaced(models.new_model(state, thing.id, unit, side, order.at, order.facing)))


def lift(state: State, carrier: str, name: str) -> None:
    turret = state.models[name]
    kind = next(key for key, one in state.rulebook.content.objects.items() if one.sets_up == turret.unit)
    state.emit(events.Removed(turret))
    give_new(state, kind, carrier, name)
