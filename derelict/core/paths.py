"""Walking distances and routes. Ties always go north, east, south, west."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from derelict.core.grid import DIRECTIONS

Neighbours = Mapping[int, Sequence[int]]
FAR = 1 << 20
"""More steps than any walk takes."""
COSTLY_STEP = 4


def walk_distances(
    neighbours: Neighbours,
    origins: Iterable[int],
    blocked: Container[int] = (),
    steps: int = FAR,
    until: int | None = None,
) -> dict[int, int]:
    """Returns the walking distance to each square within `steps`, nearest first, and none past `until`."""
    distances = dict.fromkeys(origins, 0)
    rim = list(distances)
    distance = 0
    while rim and distance < steps and until not in distances:
        distance += 1
        inner, rim = rim, []
        for here in inner:
            for square in neighbours[here]:
                if square not in distances and square not in blocked:
                    distances[square] = distance
                    rim.append(square)
    return distances


def shortest_path(neighbours: Neighbours, distances: Mapping[int, int], start: int) -> list[int]:
    """Returns the squares after `start` on a shortest way down to an origin of `distances`."""
    path = []
    here, left = start, distances[start]
    while left:
        left -= 1
        for square in neighbours[here]:
            if distances.get(square) == left:
                path.append(here := square)
                break
    return path


class GoalMap(NamedTuple):
    """A map that leads from every square to its nearest goal."""

    distances: dict[int, int]
    goals: dict[int, int]
    """The goal that each square leads to. Ties go in reading order."""
    costly: Container[int] = ()
    """The squares that count as several steps."""

    def path(self, neighbours: Neighbours, start: int, steps: int) -> list[int]:
        distances, goals, costly = self
        path: list[int] = []
        here, goal, distance = start, goals[start], distances[start]
        while distance and len(path) < steps:
            distance -= COSTLY_STEP if here in costly else 1
            for square in neighbours[here]:
                if square in distances and distances[square] == distance and goals[square] == goal:
                    break
            path.append(here := square)
        return path


def goal_map(neighbours: Neighbours, goals: Iterable[int], blocked: Container[int] = ()) -> GoalMap:
    nearest = {goal: goal for goal in sorted(goals)}
    distances = dict.fromkeys(nearest, 0)
    queue = list(nearest)
    for here in queue:
        goal, distance = nearest[here], distances[here] + 1
        for square in neighbours[here]:
            if square not in distances and square not in blocked:
                distances[square] = distance
                nearest[square] = goal
                queue.append(square)
    return GoalMap(distances, nearest)


def weighted_goal_map(
    neighbours: Neighbours, goals: Iterable[int], blocked: Container[int], costly: Container[int]
) -> GoalMap:
    nearest = {goal: goal for goal in sorted(goals)}
    distances = dict.fromkeys(nearest, 0)
    heap = [(0, goal) for goal in nearest]
    while heap:
        distance, here = heappop(heap)
        for square in neighbours[here]:
            # A square costs the same from every side, so the first way to it is the cheapest.
            if square not in distances and square not in blocked:
                distances[square] = distance + (COSTLY_STEP if square in costly else 1)
                nearest[square] = nearest[here]
                heappush(heap, (distances[square], square))
    return GoalMap(distances, nearest, costly)


def shortest_run(
    starts: Iterable[int],
    is_open: Callable[[int], bool],
    is_goal: Callable[[int], bool],
    longest: int = FAR,
) -> list[int]:
    """Returns the shortest run of open squares from one of `starts` to a goal, both included, or nothing."""
    came_from: dict[int, int | None] = {square: None for square in starts if is_open(square)}
    queue = [(square, 1) for square in came_from]
    for here, length in queue:
        if is_goal(here):
            run = [here]
            while (previous := came_from[run[-1]]) is not None:
                run.append(previous)
            return run[::-1]
        if length < longest:
            for direction in DIRECTIONS:
                square = here + direction
                if square not in came_from and is_open(square):
                    came_from[square] = here
                    queue.append((square, length + 1))
    return []
