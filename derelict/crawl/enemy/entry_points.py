"""Where blips come aboard."""

from itertools import cycle

from derelict.core import ENEMIES, End
from derelict.core.events import BlipStepped
from derelict.crawl import stock
from derelict.crawl.table import State, View
from derelict.crawl.table.events import BlipReturned
from derelict.crawl.table.space import nearest_free

BLIPS_AT_A_NEST = BLIPS_AT_A_DEAD_END = 2


def _at_tokens(view: View, kind: str) -> list[End]:
    return [End(at, 0) for at, _, encounter in view.face_up() if encounter.entry_point == kind]


def nests(view: View) -> list[End]:
    return _at_tokens(view, "nest")


def _openings(view: View) -> list[End]:
    doors = view.closed_doors()
    open_ends = [end for end in view.connections if end.square not in doors]
    return [*open_ends, *view.openings, *weak_walls(view), *_at_tokens(view, "opening")]


def _behind_doors(view: View) -> list[End]:
    doors = view.closed_doors()
    return [end for end in view.connections if end.square in doors]


def dead_ends(view: View) -> list[End]:
    return _at_walls(view, "dead_end")


def weak_walls(view: View) -> list[End]:
    return _at_walls(view, "weak_wall")


def _at_walls(view: View, kind: str) -> list[End]:
    walls = (wall for wall in view.barriers.values() if wall.kind == kind)
    return [End(wall.at - wall.direction, wall.direction) for wall in walls]


def near_marines(view: View, points: list[End]) -> list[End]:
    """The points in parts of the hulk that hold a marine, nearest first."""
    marines = frozenset(model.at for model in view.commanded() if model.is_marine)
    distances = view.hulk.goal_map(marines).distances
    return sorted(
        (end for end in points if end.square in distances), key=lambda end: (distances[end.square], end)
    )


def landing_points(view: View, blips: int) -> list[End]:
    """Where each of so many blips would be placed. Any that are left over stay in the pool."""
    points = [end for end in near_marines(view, nests(view)) for _ in range(BLIPS_AT_A_NEST)]
    points += near_marines(view, _openings(view)) + near_marines(view, _behind_doors(view))
    if points:
        return [end for end, _ in zip(cycle(points), range(blips))]
    return [end for end in near_marines(view, dead_ends(view)) for _ in range(BLIPS_AT_A_DEAD_END)][:blips]


def rehouse_blips(state: State) -> None:
    """Waiting blips step onto a tile laid at their point, or return to the pool if the point is gone."""
    waiting = [blip for blip in state.blips.values() if blip.outside is not None]
    if not waiting:
        return
    points = (*nests(state), *_openings(state), *_behind_doors(state), *dead_ends(state))
    floor = state.hulk.floor
    for blip in waiting:
        if blip.outside is None or any(
            (end.square, end.outside) == (blip.at, blip.outside) for end in points
        ):
            continue
        is_built_over = blip.outside != blip.at and blip.outside in floor
        room = nearest_free(state, blip.outside, ENEMIES) if is_built_over else []
        if room:
            square = min(room, key=lambda one: floor[one] != floor.get(blip.outside or 0))
            state.emit(BlipStepped(blip._replace(at=square, outside=None), blip.outside))
        else:
            state.emit(BlipReturned(blip))
            state.pool += (state.values.pop(blip.id),)
            stock.recount(state)
