"""Cached distances over a hulk."""

from functools import cached_property, lru_cache
from heapq import heapify, heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from derelict.core import DIRECTIONS, shortest_path, turned, walk_distances
from derelict.tactical.routes import Pose
from derelict.tactical.table import Link, Terrain
from derelict.tactical.table.steps import step_cost

FAR, PAST_A_FRIEND = 200, 30
Ends = tuple[tuple[Pose, int], ...]
"""Poses to make for, each with the points that are still to pay there."""
Tolls = tuple[tuple[int, int], ...]
"""Squares, each with what it costs beyond the step."""


class FlowField(NamedTuple):
    """The cheapest way from every square and facing to some destinations, ignoring the pieces."""

    costs: dict[Pose, int]
    onward: dict[Pose, Pose]

    def cost(self, at: int, facing: int) -> int:
        return self.costs.get((at, facing), FAR)

    def way_from(self, pose: Pose) -> list[Pose]:
        way = [pose]
        while way[-1] in self.onward:
            way.append(self.onward[way[-1]])
        return way


class DistanceMaps:
    """Caches distances over a hulk. They depend on the terrain alone, so games on one map share them."""

    def __init__(self, terrain: Terrain) -> None:
        self.terrain = terrain
        self._steps: dict[int, dict[int, int]] = {}
        self._entry_paths: dict[int, list[tuple[int, ...]]] = {}
        self._into: dict[Pose, list[tuple[Pose, int, tuple[int, ...]]]] = {
            (square, facing): [((square, turned(facing)), 1, ()), ((square, -turned(facing)), 1, ())]
            for square in terrain.walkways
            for facing in DIRECTIONS
        }
        for square, facing in self._into:
            for link in terrain.marine_links[square]:
                cost = step_cost(link, facing, True)
                if cost and link.to in terrain.floor:
                    self._into[link.to, facing].append(((square, facing), cost, _needs(link)))
        self.flow = lru_cache(64)(self._flow)

    def steps_from(self, square: int) -> dict[int, int]:
        """Returns the brood's steps from a square to every other, ignoring what is in the way."""
        if square not in self._steps:
            self._steps[square] = walk_distances(self.terrain.around, [square])
        return self._steps[square]

    def steps(self, origin: int, square: int) -> int:
        return self.steps_from(origin).get(square, FAR)

    def squares_of(self, way: list[Pose]) -> set[int]:
        """Returns a way's squares and the corners that it cuts, where a model would bar it too."""
        squares = {square for square, _ in way}
        for (here, _), (there, _) in pairwise(way):
            links = self.terrain.marine_links[here]
            squares.update(*[_needs(link) for link in links if link.to == there])
        return squares

    def entry_paths(self, square: int) -> list[tuple[int, ...]]:
        """Returns the shortest path from beside a square out to each entry, with no corner cut."""
        if square not in self._entry_paths:
            steps = walk_distances(self._beside, [square])
            entries = [end.square for end in self.terrain.entries if steps.get(end.square, 0) > 0]
            ways = [(entry, *shortest_path(self._beside, steps, entry))[-2::-1] for entry in entries]
            self._entry_paths[square] = ways
        return self._entry_paths[square]

    @cached_property
    def _beside(self) -> dict[int, list[int]]:
        return {
            square: [link.to for link in links if not link.between and link.kind != "leave"]
            for square, links in self.terrain.brood_links.items()
        }

    def _flow(self, ends: Ends, tolls: Tolls, barred: int | None = None) -> FlowField:
        """A way that needs the `barred` square is taken only if there is no other."""
        flow, toll = FlowField({}, {}), dict(tolls)
        queue = [(cost, pose, pose) for pose, cost in ends if pose in self._into]
        heapify(queue)
        while queue:
            cost, pose, onward = heappop(queue)
            if pose in flow.costs:
                continue
            flow.costs[pose] = cost
            if onward != pose:
                flow.onward[pose] = onward
            for before, more, needs in self._into[pose]:
                if before not in flow.costs:
                    due = toll.get(needs[0], 0) + PAST_A_FRIEND * (barred in needs) if needs else 0
                    heappush(queue, (cost + more + due, before, pose))
        return flow


def _needs(link: Link) -> tuple[int, ...]:
    return (link.to, *link.between) if len(link.between) == 1 else (link.to,)


maps_of = lru_cache(4)(DistanceMaps)
