"""A map of what it costs the brood to get at the marines from each square."""

from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from derelict.core import DIRECTIONS
from derelict.tactical.brood import marines
from derelict.tactical.brood.attack_timing import Weights
from derelict.tactical.table import BroodView, Terrain
from derelict.tactical.table.steps import square_of

FAR = 1000.0
GUN, CROWD, FRONT, LESSER_TARGET = 3, 1.5, 3, 3
"""Extra steps for a square under one gun, one with a friend on it, a marine's front, and a lesser target."""
DOORS, FLAME = {"door": 1, "bulkhead": 4}, 4
NEAR, PACK = 8, 3


class _CrewTarget(NamedTuple):
    """All of a marine that a map of the ways to attack him depends on."""

    at: int
    facing: int
    is_lesser: bool


def approach_map(view: BroodView, weights: Weights, sight: marines.MarineSight) -> dict[int, float]:
    """Maps the costs. Each pack that stops near the marines makes its way dearer for those behind."""
    caution, crew = weights.caution, view.crew()
    steps = marines.steps_from(view, crew)
    stopped = [(steps.get(at := square_of(one), FAR), at) for one in view.brood() if not one.actions]
    near = sorted(one for one in stopped if one[0] <= NEAR) if caution else []
    tolls = [(at, caution * CROWD) for _, at in near[: len(near) // PACK * PACK]]
    tolls += [(at, caution * GUN * len(guns)) for at, guns in sight.guns.items()]
    tolls += [(at, DOORS[one.kind]) for at, one in view.barriers.items() if not one.open]
    tolls += [(at, FLAME) for at in view.flames]
    needed = marines.indispensable(view)
    marks = tuple([_CrewTarget(model.at, model.facing, model.id not in needed) for model in crew])
    return _flood(view.terrain, marks, tuple(tolls), caution, marines.worth_of_leaving(view) > 0)


@lru_cache(maxsize=4)
def _flood(
    terrain: Terrain,
    crew: tuple[_CrewTarget, ...],
    extras: tuple[tuple[int, float], ...],
    caution: float,
    leaves: bool,
) -> dict[int, float]:
    tolls: dict[int, float] = {}
    for square, toll in extras:
        tolls[square] = tolls.get(square, 0) + toll
    queue = [
        (
            caution
            * (LESSER_TARGET * is_lesser + FRONT * (post - at == facing or post - at not in DIRECTIONS)),
            post,
        )
        for at, facing, is_lesser in crew
        for post in assault_squares(terrain, at)
    ]
    queue = sorted(queue + [(0, end.square) for end in terrain.exits if leaves])
    around, costs = terrain.around, {one.at: FAR for one in crew}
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


def assault_squares(terrain: Terrain, square: int) -> list[int]:
    """Returns the squares from which a model on this square can be assaulted."""
    ladder = terrain.other_end.get(square)
    return [near for near in terrain.around[square] if near - square in DIRECTIONS or near == ladder]
