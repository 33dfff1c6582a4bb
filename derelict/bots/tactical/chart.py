"""Distances over a hulk. They depend on the terrain alone, so games on one map share them."""

from functools import cached_property, lru_cache
from heapq import heapify, heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from derelict.core.grid import DIRECTIONS, turned
from derelict.core.paths import descend, spread
from derelict.tactical.routes import Stance
from derelict.tactical.table.ground import step_cost
from derelict.tactical.table.terrain import Link, Terrain

FAR, PAST_A_FRIEND = 200, 30
Ends = tuple[tuple[Stance, int], ...]
"""Stances to make for, each with what is still to pay there."""
Tolls = tuple[tuple[int, int], ...]
"""Squares, each with what it costs beyond the step."""


class Course(NamedTuple):
    """The cheapest way from everywhere to some ends, were no piece in it."""

    costs: dict[Stance, int]
    onward: dict[Stance, Stance]

    def cost(self, at: int, facing: int) -> int:
        return self.costs.get((at, facing), FAR)

    def way_from(self, stance: Stance) -> list[Stance]:
        way = [stance]
        while way[-1] in self.onward:
            way.append(self.onward[way[-1]])
        return way


class Chart:
    def __init__(self, terrain: Terrain) -> None:
        self.terrain = terrain
        self._steps: dict[int, dict[int, int]] = {}
        self._inroads: dict[int, list[tuple[int, ...]]] = {}
        self._into: dict[Stance, list[tuple[Stance, int, tuple[int, ...]]]] = {
            (square, facing): [((square, turned(facing)), 1, ()), ((square, -turned(facing)), 1, ())]
            for square in terrain.walkways
            for facing in DIRECTIONS
        }
        for square, facing in self._into:
            for link in terrain.marine_links[square]:
                cost = step_cost(link, facing, True)
                if cost and link.to in terrain.floor:
                    self._into[link.to, facing].append(((square, facing), cost, _needs(link)))
        self.course = lru_cache(64)(self._course)

    def steps_from(self, square: int) -> dict[int, int]:
        """For the brood, whatever is in the way."""
        if square not in self._steps:
            self._steps[square] = spread(self.terrain.around, [square])
        return self._steps[square]

    def steps(self, origin: int, square: int) -> int:
        return self.steps_from(origin).get(square, FAR)

    def squares_of(self, way: list[Stance]) -> set[int]:
        """With the corners that it cuts, where a model would bar it too."""
        squares = {square for square, _ in way}
        for (here, _), (there, _) in pairwise(way):
            links = self.terrain.marine_links[here]
            squares.update(*[_needs(link) for link in links if link.to == there])
        return squares

    def inroads(self, square: int) -> list[tuple[int, ...]]:
        """The shortest way from each entry to next to a square, from that end, and with no corner cut."""
        if square not in self._inroads:
            steps = spread(self._beside, [square])
            entries = [end.square for end in self.terrain.entries if steps.get(end.square, 0) > 0]
            ways = [(entry, *descend(self._beside, steps, entry))[-2::-1] for entry in entries]
            self._inroads[square] = ways
        return self._inroads[square]

    @cached_property
    def _beside(self) -> dict[int, list[int]]:
        return {
            square: [link.to for link in links if not link.between and link.kind != "leave"]
            for square, links in self.terrain.brood_links.items()
        }

    def _course(self, ends: Ends, tolls: Tolls, barred: int | None = None) -> Course:
        """A way that needs the `barred` square is taken only if there is no other."""
        course, toll = Course({}, {}), dict(tolls)
        queue = [(cost, stance, stance) for stance, cost in ends if stance in self._into]
        heapify(queue)
        while queue:
            cost, stance, onward = heappop(queue)
            if stance in course.costs:
                continue
            course.costs[stance] = cost
            if onward != stance:
                course.onward[stance] = onward
            for before, more, needs in self._into[stance]:
                if before not in course.costs:
                    due = toll.get(needs[0], 0) + PAST_A_FRIEND * (barred in needs) if needs else 0
                    heappush(queue, (cost + more + due, before, stance))
        return course


def _needs(link: Link) -> tuple[int, ...]:
    return (link.to, *link.between) if len(link.between) == 1 else (link.to,)


chart_of = lru_cache(4)(Chart)
