"""The sections laid so far. A hulk never changes, so copies of a game share it and its workings."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from derelict.core.grid import DIRECTIONS
from derelict.core.paths import GoalMap, goal_map, walk_distances, weighted_goal_map
from derelict.core.shapes import End, by_centrality
from derelict.core.sight import in_sight

MAPS_KEPT = 32


class Section(NamedTuple):
    """One room, corridor or junction of the hulk."""

    number: int
    tile: str
    """The id of the tile, or nothing for plain corridor that the rules lay."""
    kind: str
    squares: tuple[int, ...]
    """In the order of walking, for a section that is one passage."""
    ends: tuple[End, ...] = ()
    way_in: int | None = None

    @property
    def centre(self) -> int:
        return _centre(self.squares)


@dataclass(frozen=True)
class Hulk:
    """The floor that has been laid so far. It never changes, so it can cache distances and lines of sight."""

    sections: tuple[Section, ...] = ()

    def with_section(self, section: Section) -> "Hulk":
        """Returns the hulk with one more section, or with a section of that number enlarged."""
        grown = Hulk((*self.sections[: section.number], section, *self.sections[section.number + 1 :]))
        floor = self.floor | dict.fromkeys(section.squares, section.number)
        changed = {square: _beside(square, floor) for square in section.squares}
        joined = [near for beside in changed.values() for near in beside if near not in changed]
        changed |= {square: _beside(square, floor) for square in joined}
        # Handing these on spares working them out again for the whole hulk.
        vars(grown).update(floor=floor, neighbours=self.neighbours | changed)
        if "parts" in vars(self) and section.number == len(self.sections):
            parts = {self.parts[square] for square in joined}
            if len(parts) == 1:
                vars(grown)["parts"] = self.parts | dict.fromkeys(section.squares, parts.pop())
        return grown

    @cached_property
    def floor(self) -> dict[int, int]:
        """The number of the section that holds each square."""
        return {square: section.number for section in self.sections for square in section.squares}

    @cached_property
    def neighbours(self) -> dict[int, tuple[int, ...]]:
        return {square: _beside(square, self.floor) for square in self.floor}

    @cached_property
    def parts(self) -> dict[int, int]:
        """A number for each square, shared by all that are joined to it, whatever doors lie between."""
        parts: dict[int, int] = {}
        for square in self.floor:
            if square not in parts:
                parts |= dict.fromkeys(walk_distances(self.neighbours, [square]), square)
        return parts

    def section_at(self, square: int) -> Section:
        return self.sections[self.floor[square]]

    def sections_beside(self, number: int) -> set[int]:
        """Returns the numbers of the sections that one step leads to from this one."""
        beside = (near for square in self.sections[number].squares for near in self.neighbours[square])
        return {self.floor[square] for square in beside} - {number}

    def in_view(self, origin: int) -> tuple[int, ...]:
        """Returns the other squares that no wall hides from this one, in reading order."""
        if origin not in self._views:
            self._views[origin] = tuple(sorted(in_sight(origin, self.floor)))
        return self._views[origin]

    def in_view_of(self, origins: frozenset[int]) -> frozenset[int]:
        """Returns some squares, and all that no wall hides from one of them."""
        views = self._joint_views
        if origins not in views:
            if len(views) >= MAPS_KEPT:
                views.clear()
            views[origins] = origins.union(*map(self.in_view, origins))
        return views[origins]

    def goal_map(
        self,
        goals: frozenset[int],
        blocked: frozenset[int] = frozenset(),
        costly: frozenset[int] = frozenset(),
    ) -> GoalMap:
        """Returns the map to the nearest of some goals, shared by all who ask for the same one."""
        goal_maps = self._goal_maps
        if (found := goal_maps.get((goals, blocked, costly))) is None:
            if len(goal_maps) >= MAPS_KEPT:
                goal_maps.clear()
            found = goal_maps[goals, blocked, costly] = (
                weighted_goal_map(self.neighbours, goals, blocked, costly)
                if costly
                else goal_map(self.neighbours, goals, blocked)
            )
        return found

    def reach(self, origin: int, steps: int, blocked: frozenset[int]) -> dict[int, int]:
        """Returns the walking distances from a square, shared by all who ask for the same ones."""
        reaches = self._reaches
        if (found := reaches.get((origin, steps, blocked))) is None:
            if len(reaches) >= MAPS_KEPT:
                reaches.clear()
            found = reaches[origin, steps, blocked] = walk_distances(
                self.neighbours, [origin], blocked, steps
            )
        return found

    @cached_property
    def _reaches(self) -> dict[tuple[int, int, frozenset[int]], dict[int, int]]:
        return {}

    @cached_property
    def _goal_maps(self) -> dict[tuple[frozenset[int], ...], GoalMap]:
        return {}

    @cached_property
    def _views(self) -> dict[int, tuple[int, ...]]:
        return {}

    @cached_property
    def _joint_views(self) -> dict[frozenset[int], frozenset[int]]:
        return {}


@lru_cache(maxsize=1024)
def _centre(squares: tuple[int, ...]) -> int:
    return by_centrality(squares)[0]


def _beside(square: int, floor: dict[int, int]) -> tuple[int, ...]:
    return tuple([square + way for way in DIRECTIONS if square + way in floor])
