"""Measurements of one hulk, kept until the next tile is laid. They save time and never change a choice."""

from derelict.core.paths import descend, spread
from derelict.core.shapes import End
from derelict.crawl.steering import distance_to_lay
from derelict.crawl.table.view import View

LANE = 4
"""How many squares of an approach are looked at."""
ANY_DISTANCE = 1 << 20
MOST_KEPT = 500


class Approach:
    """The squares that something could walk to, and the last of its way to each."""

    def __init__(self, neighbours: dict[int, tuple[int, ...]], distances: dict[int, int]) -> None:
        self.distances = distances
        self._neighbours = neighbours
        self._lanes: dict[int, tuple[int, ...]] = {}

    def lane(self, to: int) -> tuple[int, ...]:
        """The nearest to that square comes first."""
        if to not in self._lanes:
            self._lanes[to] = tuple(descend(self._neighbours, self.distances, to)[:LANE]) or (to,)
        return self._lanes[to]


class Charts:
    def __init__(self, view: View) -> None:
        self.hulk = view.hulk
        self._view = view
        self._walks: dict[tuple[frozenset[int], frozenset[int], int], dict[int, int]] = {}
        self._approaches: dict[tuple[int, frozenset[int], int], Approach] = {}
        self._to_lay: dict[tuple[End, int], float] = {}

    def hold_for(self, view: View) -> bool:
        return view.hulk is self.hulk and len(self._walks) + len(self._approaches) < MOST_KEPT

    def walks(
        self, origins: frozenset[int], blocked: frozenset[int] = frozenset(), steps: int = ANY_DISTANCE
    ) -> dict[int, int]:
        key = origins, blocked, steps
        if key not in self._walks:
            self._walks[key] = spread(self.hulk.neighbours, origins, blocked, steps)
        return self._walks[key]

    def approach(self, origin: int, blocked: frozenset[int], steps: int) -> Approach:
        key, neighbours = (origin, blocked, steps), self.hulk.neighbours
        if key not in self._approaches:
            self._approaches[key] = Approach(neighbours, spread(neighbours, [origin], blocked, steps))
        return self._approaches[key]

    def to_lay(self, end: End, square: int) -> float:
        if (end, square) not in self._to_lay:
            self._to_lay[end, square] = distance_to_lay(self._view, end, square, self.hulk.floor)
        return self._to_lay[end, square]
