"""One map of how dear it is to get at the marines from each square."""

from functools import lru_cache
from heapq import heappop, heappush

from derelict.core.grid import DIRECTIONS
from derelict.tactical.brood import prey
from derelict.tactical.brood.temper import Temper
from derelict.tactical.table import sight
from derelict.tactical.table.ground import square_of
from derelict.tactical.table.pieces import Model
from derelict.tactical.table.state import Lair
from derelict.tactical.table.terrain import Terrain

FAR = 1000.0
GUN, CROWD, FRONT, SMALL_FRY = 3, 1.5, 3, 3
"""In steps: a square under one gun, one that a friend has stopped on, a marine's front, and a lesser prey."""
NEAR = 8
DOOR, BULKHEAD, FLAME = 1, 4, 4


def approach_map(lair: Lair, temper: Temper) -> dict[int, float]:
    """Each piece that stops near them makes its way dearer, so those that follow take others."""
    guile, crew = temper.guile, lair.crew()
    tolls = {square: guile * GUN * len(guns) for square, guns in prey.watch_of(lair).guns.items()}
    steps = prey.steps_from(lair, crew)
    stopped = [
        at
        for one in lair.brood()
        if not one.actions and steps.get(at := square_of(one), FAR) <= NEAR and guile
    ]
    doors = [
        (at, BULKHEAD if one.kind == "bulkhead" else DOOR)
        for at, one in lair.barriers.items()
        if not one.open
    ]
    for square, toll in (
        *((at, guile * CROWD) for at in stopped),
        *doors,
        *((at, FLAME) for at in lair.flames),
    ):
        tolls[square] = tolls.get(square, 0) + toll
    queue = [(cost, square) for model in crew for square, cost in _flanks(lair, model, guile)]
    queue += [(0, end.square) for end in lair.terrain.exits] if prey.worth_of_leaving(lair) else []
    return _flood(lair.terrain, tuple(queue), tuple(tolls.items()), tuple([model.at for model in crew]))


@lru_cache(maxsize=4)
def _flood(
    terrain: Terrain,
    starts: tuple[tuple[float, int], ...],
    dear: tuple[tuple[int, float], ...],
    crew: tuple[int, ...],
) -> dict[int, float]:
    queue, tolls, around, costs = sorted(starts), dict(dear), terrain.around, dict.fromkeys(crew, FAR)
    while queue:
        cost, square = heappop(queue)
        if square not in costs:
            costs[square] = cost
            cost += 1 + tolls.get(square, 0)
            for near in around[square]:
                if near not in costs:
                    heappush(queue, (cost, near))
    for end in terrain.entries:
        costs[end.outside] = costs.get(end.square, FAR) + 1 + tolls.get(end.square, 0)
    return costs


def posts_around(lair: Lair, model: Model) -> list[int]:
    """The squares from which it can be assaulted."""
    beside, ladder = lair.terrain.around[model.at], lair.terrain.other_end.get(model.at)
    return [square for square in beside if square - model.at in DIRECTIONS or square == ladder]


def _flanks(lair: Lair, model: Model, guile: float) -> list[tuple[int, float]]:
    ahead, lesser = sight.ahead_of(lair, model), SMALL_FRY * (prey.worth_of(lair, model) < prey.INDISPENSABLE)
    return [(square, guile * (lesser + FRONT * (square in ahead))) for square in posts_around(lair, model)]
