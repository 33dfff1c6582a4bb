"""Where an enemy or a blip goes."""

from collections.abc import Callable, Iterable
from copy import copy
from typing import NamedTuple

from derelict.core import ADJACENT, AROUND, ENEMIES, FAR, GoalMap, shortest_path, walk_distances
from derelict.crawl.reach import hazards
from derelict.crawl.table import Model, View
from derelict.crawl.table.space import is_adjacent

LONGEST_DETOUR = 6


class EnemyPath(NamedTuple):
    """The path of one move by an enemy or a blip."""

    squares: list[int]
    blocked_by: int | None = None
    """The square of the obstacle or model that stands right ahead when the walk ends."""


class Routes:
    """Finds the enemies' paths to their prey at one moment. The hulk caches the distance maps."""

    def __init__(self, view: View, *, marines_only: bool = False) -> None:
        prey, fixtures = view.roster().prey(), view.fixtures()
        self.view = view
        self.prey = prey.models
        self.goals = prey.marine_squares if marines_only else prey.squares
        self.near_prey = prey.beside
        self.foes = prey.solid
        self.lures = fixtures.lures
        self.obstacles = fixtures.frozen_obstacles
        self.hazards = hazards(view)
        self._blips = view.blips_aboard() if view.blips else ()
        self._walls = self.obstacles
        """What the open way goes round."""
        self._watched: frozenset[int] = frozenset()

    def to_models(self, quarry: list[Model], *, is_wary: bool = False) -> "Routes":
        """The routes to some of the prey, round the others."""
        routes = self.to_squares([model.at for model in quarry], is_wary=is_wary)
        routes.prey = quarry
        routes.near_prey = {square + way for square in routes.goals for way in AROUND}
        routes._walls = self.obstacles | (self.foes - routes.goals)
        return routes

    def to_squares(self, squares: Iterable[int], *, is_wary: bool = False) -> "Routes":
        """The routes to some squares. A wary enemy counts each square that overwatch covers as several."""
        routes = copy(self)
        routes.goals, routes.prey, routes.near_prey = frozenset(squares), [], set()
        if is_wary:
            routes._watched = self.view.hulk.in_view_of(self.view.roster().prey().posts)
        return routes

    def is_lured(self, start: int) -> bool:
        return bool(self.lures) and start in self.view.hulk.goal_map(self.lures).distances

    def slope_from(self, start: int) -> GoalMap | None:
        """The way round hazards if it is short enough, else any open way, else one through obstacles."""
        hulk = self.view.hulk
        goals = self.lures if self.lures and self.is_lured(start) else self.goals
        direct = hulk.goal_map(goals, self._walls, self._watched)
        if start not in direct.distances:
            through = hulk.goal_map(goals)
            return through if start in through.distances else None
        if self.hazards:
            safe = hulk.goal_map(goals, self._walls | self.hazards, self._watched)
            if safe.distances.get(start, FAR) <= direct.distances[start] + LONGEST_DETOUR:
                return safe
        return direct

    def open_distance(self, start: int) -> int:
        """The steps to the nearest goal by a way that nothing bars."""
        return self.view.hulk.goal_map(self.goals, self._walls).distances.get(start, FAR)

    def distance(self, start: int) -> int:
        goal_map = self.slope_from(start)
        return goal_map.distances[start] if goal_map else FAR

    def is_free(self, square: int) -> bool:
        return square not in self.view.standing and square not in self._blips

    def walk(
        self,
        start: int,
        steps: int,
        is_there: Callable[[int], bool] | None = None,
        *,
        spare_lures: bool = False,
    ) -> EnemyPath:
        """The squares of one move. It ends early on a free square for which `is_there` holds."""
        goal_map = self.slope_from(start)
        if goal_map is None:
            return EnemyPath([])
        squares: list[int] = []
        ahead = None
        for square in goal_map.path(self.view.hulk.neighbours, start, steps + 1):
            if square in self.obstacles or square in self.foes:
                ahead = square
                break
            if len(squares) == steps or (spare_lures and square in self.lures):
                break
            squares.append(square)
            if is_there and is_there(square) and self.is_free(square):
                return EnemyPath(squares)
        if squares and not self.is_free(squares[-1]):
            is_near = goal_map.distances[squares[-1]] <= 2
            if is_there and is_near and (flank := self._flank(start, steps, is_there)):
                return EnemyPath(flank)
            while squares and not self.is_free(squares[-1]):
                squares.pop()
            return EnemyPath(squares)
        return EnemyPath(squares, ahead)

    def blocked_by(self, start: int) -> int | None:
        """The square of the obstacle or model that stands right in the way."""
        beside = self.view.hulk.neighbours.get(start, ())
        if self.obstacles.isdisjoint(beside) and self.foes.isdisjoint(beside):
            return None
        return self.walk(start, 0).blocked_by

    def _flank(self, start: int, steps: int, is_there: Callable[[int], bool]) -> list[int]:
        """A path to another square to attack from, for when other enemies fill the shortest way."""
        distances = self._safe_reach(start, steps)
        goal = next((square for square in distances if self.is_free(square) and is_there(square)), start)
        return self._way_to(goal, distances)

    def retreat(self, start: int, steps: int) -> list[int]:
        away = self.view.hulk.goal_map(self.goals).distances
        return self.best_within(start, steps, lambda square: away.get(square, 0))

    def best_within(self, start: int, steps: int, worth: Callable[[int], int]) -> list[int]:
        """The way to the nearest of the free squares of most worth, which is none if that is the start."""
        distances = self._safe_reach(start, steps)
        return self._way_to(max([start, *filter(self.is_free, distances)], key=worth), distances)

    def _safe_reach(self, start: int, steps: int) -> dict[int, int]:
        return walk_distances(
            self.view.hulk.neighbours, [start], self.obstacles | self.foes | self.hazards, steps
        )

    def _way_to(self, goal: int, distances: dict[int, int]) -> list[int]:
        """The squares after the one that the distances are counted from."""
        return [goal, *shortest_path(self.view.hulk.neighbours, distances, goal)][-2::-1]

    def beside(self, square: int) -> list[Model]:
        """The prey adjacent to a square, nearest first."""
        if square not in self.near_prey:
            return []
        near = [model for model in self.prey if model.at - square in ADJACENT]
        found = [model for model in near if is_adjacent(self.view, square, model.at, ENEMIES)]
        return sorted(found, key=lambda model: (model.at not in self.view.hulk.neighbours[square], model.at))
