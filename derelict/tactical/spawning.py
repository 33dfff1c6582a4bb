"""Bringing a model aboard by a rule."""

from derelict.core import DIRECTIONS, ENEMIES, Play, walk_distances
from derelict.core.grid import side_toward
from derelict.tactical import blips, models, objects, reacting
from derelict.tactical.table import State, View, events


def spawn(state: State, unit: str, near: int, seat: int) -> Play[None]:
    """Put a new model on the free square nearest a square, if there is one. It acts from its next turn."""
    if (at := _nearest_free(state, near)) is None:
        return
    stats = state.rulebook.content.units[unit]
    is_enemy = stats.kind == "enemy"
    # A mission may give any other letter to a piece of its own.
    name = state.new_id("e")
    model = models.new_model(state, name, unit, seat, at, _facing(state, at, is_enemy))
    if stats.psi:
        model = model._replace(psi=state.chance("psi").choice(stats.psi))
    state.emit(events.ModelPlaced(model))
    if stats.kind != "machine":
        objects.pick_up(state, model)
    if model.side == ENEMIES:
        yield from reacting.react(state, model, None)
    else:
        yield from blips.convert_seen(state)


def _nearest_free(view: View, near: int) -> int | None:
    """The search passes no closed door, and leaves out flames, holes and ducts."""
    terrain = view.terrain
    taken = {*view.standing, *view.blips_aboard(), *view.wards, *view.burning(), *view.holes, *terrain.ducts}
    closed = view.closed_doors()
    walk = walk_distances({near: terrain.around[near]} | terrain.marine_steps, [near], closed)
    return next((at for at in walk if at not in taken and at not in closed), None)


def _facing(view: View, at: int, is_enemy: bool) -> int:
    """An enemy faces the nearest marine, and any other model faces as that marine does."""
    terrain = view.terrain
    marine = min(view.marines(), key=lambda one: terrain.range(at, one.at), default=None)
    if marine is None:
        return DIRECTIONS[0]
    return side_toward(at, marine.at) if is_enemy else marine.facing
