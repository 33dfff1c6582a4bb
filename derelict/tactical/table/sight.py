"""Who sees what, and who is next to whom."""

from collections.abc import Iterable

from derelict.core import turned
from derelict.tactical.table.pieces import Model
from derelict.tactical.table.view import View


def blockers(view: View) -> set[int]:
    """Returns the squares that can be seen, but not seen past."""
    return view.closed_doors().union(view.standing, view.flames, [cloud.at for cloud in view.clouds])


def shot_blockers(view: View) -> set[int]:
    return blockers(view).union(view.wards)


def seen_from(view: View, origin: int, facing: int, hiding: set[int] | None = None) -> list[int]:
    """Lists the squares in sight, the nearest first. `hiding` spares working the blockers out again."""
    hiding = blockers(view) if hiding is None else hiding
    return [square for square, line in view.terrain.cone(origin, facing).items() if line.is_clear(hiding)]


def in_sight(view: View) -> set[int]:
    """Every square that a marine or a turret sees."""
    hiding = blockers(view)
    return {square for model in view.crew() for square in seen_from(view, model.at, model.facing, hiding)}


def watchers(view: View, square: int, unplaced: Iterable[int] = ()) -> list[Model]:
    """The marines and turrets that see a square, as if nothing stood on the `unplaced` ones yet."""
    cone = view.terrain.cone
    lines = [(model, line) for model in view.crew() if (line := cone(model.at, model.facing).get(square))]
    hiding = blockers(view).difference(unplaced) if lines else set()
    return [model for model, line in lines if line.is_clear(hiding)]


def ahead_of(view: View, model: Model) -> list[int]:
    """The square straight ahead, and the other end of a ladder that it stands on."""
    ends = view.terrain.other_end
    return [model.at + model.facing, ends[model.at]] if model.at in ends else [model.at + model.facing]


def front_squares(view: View, at: int, facing: int) -> list[int]:
    """Lists the three squares in front that are next to `at`, and the other end of a ladder there."""
    ahead, right = at + facing, turned(facing)
    front = (ahead, ahead - right, ahead + right, view.terrain.other_end.get(at, ahead))
    return [square for square in dict.fromkeys(front) if square in view.terrain.around[at]]


def is_beside_marine(view: View, square: int) -> bool:
    beside = (view.standing.get(near) for near in view.terrain.around.get(square, ()))
    return any(name and view.models[name].is_marine for name in beside)
