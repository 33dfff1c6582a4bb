"""Cached distances over one hulk. They save time and never change a choice."""

from derelict.core import End, shortest_path, walk_distances
from derelict.crawl.table import View
from derelict.crawl.tile_advice import distance_to_lay

LANE = 4
"""A lane is this many squares at the end of an enemy's path."""
ANY_DISTANCE = 1 << 20
MOST_KEPT = 500


class EnemyPaths:
    """The shortest paths from one enemy to each square that it could walk to."""

    def __init__(self, neighbours: dict[int, tuple[int, ...]], distances: dict[int, int]) -> None:
        self.distances = distances
        self._neighbours = neighbours
        self._lanes: dict[int, tuple[int, ...]] = {}

    def lane(self, to: int) -> tuple[int, ...]:
        """Returns the last squares of the path to a square, the nearest to it first."""
        if to not in self._lanes:
            self._lanes[to] = tuple(shortest_path(self._neighbours, self.distances, to)[:LANE]) or (to,)
        return self._lanes[to]


class DistanceMaps:
    """Caches walking distances over a hulk, until the next tile is laid."""

    def __init__(self, view: View) -> None:
        self.hulk = view.hulk
        self._view = view
        self._walks: dict[tuple[frozenset[int], frozenset[int], int], dict[int, int]] = {}
        self._approaches: dict[tuple[int, frozenset[int], int], EnemyPaths] = {}
        self._to_lay: dict[tuple[End, int], float] = {}

    def are_valid_for(self, view: View) -> bool:
        return view.hulk is self.hulk and len(self._walks) + len(self._approaches) < MOST_KEPT

    def walks(
        self, origins: frozenset[int], blocked: frozenset[int] = frozenset(), steps: int = ANY_DISTANCE
    ) -> dict[int, int]:
        key = origins, blocked, steps
        if key not in self._walks:
            self._walks[key] = walk_distances(self.hulk.neighbours, origins, blocked, steps)
        return self._walks[key]

    def paths(self, origin: int, blocked: frozenset[int], steps: int) -> EnemyPaths:
        key, neighbours = (origin, blocked, steps), self.hulk.neighbours
        if key not in self._approaches:
            self._approaches[key] = EnemyPaths(
                neighbours, walk_distances(neighbours, [origin], blocked, steps)
            )
        return self._approaches[key]

    def to_lay(self, end: End, square: int) -> float:
        if (end, square) not in self._to_lay:
            self._to_lay[end, square] = distance_to_lay(self._view, end, square, self.hulk.floor)
        return self._to_lay[end, square]
