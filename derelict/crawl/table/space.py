"""Who can see, touch and stand where."""

from derelict.core import ADJACENT, AROUND, CORNERS, ENEMIES, range_between, walk_distances
from derelict.core.sight import is_clear
from derelict.crawl.table.pieces import Model
from derelict.crawl.table.values import sight_range
from derelict.crawl.table.view import View

CLOSE_BY = 4


def is_solid(model: Model) -> bool:
    """Whether it gets in anyone's way."""
    return not model.asleep and not model.profile.unobtrusive


def obstacles(view: View) -> set[int]:
    """The squares of closed doors and barricades."""
    return view.fixtures().obstacles


def are_hostile(side: int, other: int) -> bool:
    """Whether two sides fight each other. The players are all on one side."""
    return side != other and (side < 0 or other < 0)


def hostile_squares(view: View, side: int) -> set[int]:
    hostile = [one for one in view.models.values() if (one.side < 0 if side >= 0 else one.side != side)]
    return {model.at for model in hostile if is_solid(model)}


def sight_blockers(view: View) -> set[int]:
    blockers = set(view.standing)
    blockers.difference_update(view.roster().see_through)
    blockers |= view.closed_doors()
    return blockers


def lights(view: View) -> list[int]:
    fires = [view.hulk.sections[number].centre for number in view.fires]
    return [model.at for model in view.commanded()] + fires


def is_lit(view: View, square: int) -> bool:
    reach = sight_range(view)
    return not reach or any(range_between(light, square) <= reach for light in lights(view))


def watchers(view: View, square: int) -> list[Model]:
    """The players' models that see a square."""
    floor = view.hulk.floor
    in_line = [model for model in view.roster().commanded if is_clear(model.at, square, floor)]
    if not in_line or not is_lit(view, square):
        return []
    blockers = sight_blockers(view)
    return [model for model in in_line if is_clear(model.at, square, floor, blockers)]


def is_adjacent(view: View, one: int, other: int, side: int | None = None) -> bool:
    """Whether two squares touch. Walls, closed doors and models hostile to `side` can pinch a diagonal."""
    offset = other - one
    if offset not in CORNERS:
        return offset in ADJACENT
    down, across = CORNERS[offset]
    return not (_pinches(view, one + down, side) and _pinches(view, one + across, side))


def _pinches(view: View, square: int, side: int | None) -> bool:
    if square not in view.hulk.floor or ((door := view.barriers.get(square)) and not door.open):
        return True
    if side is None or square not in view.standing:
        return False
    model = view.models[view.standing[square]]
    return are_hostile(model.side, side) and is_solid(model)


def around(view: View, square: int, side: int | None = None) -> list[int]:
    """The adjacent floor squares."""
    floor = view.hulk.floor
    return [
        near for way in AROUND if (near := square + way) in floor and is_adjacent(view, square, near, side)
    ]


def taken(view: View, side: int | None = None) -> set[int]:
    """The floor on which nothing more can be put. An enemy gets onto a lure only by its own step."""
    lures = view.fixtures().lures if side == ENEMIES else ()
    return obstacles(view).union(view.standing, view.blips_aboard(), lures)


def nearest_free(view: View, square: int, side: int | None = None) -> list[int]:
    """The free squares, nearest first, and those behind an obstacle last."""
    neighbours = view.hulk.neighbours
    near = walk_distances(neighbours, [square], obstacles(view)) | walk_distances(neighbours, [square])
    full = taken(view, side)
    return [one for one in near if one not in full]


def first_free(view: View, square: int, side: int | None = None) -> list[int]:
    """The first of `nearest_free`, if any. It is nearly always close by, which spares searching the hulk."""
    full = taken(view, side)
    near = walk_distances(view.hulk.neighbours, [square], obstacles(view), CLOSE_BY)
    return ([one for one in near if one not in full] or nearest_free(view, square, side))[:1]
