"""The sections laid so far. A hulk never changes, so copies of a game share it and its workings."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from derelict.core.grid import CORNERS, DIRECTIONS
from derelict.core.paths import Slope, slope, spread
from derelict.core.shapes import End, by_centrality
from derelict.core.sight import is_clear

SLOPES_KEPT = 32


class Section(NamedTuple):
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
        return by_centrality(self.squares)[0]


@dataclass(frozen=True)
class Hulk:
    sections: tuple[Section, ...] = ()

    def with_section(self, section: Section) -> "Hulk":
        """The hulk with one more section, or with a section of that number enlarged."""
        grown = Hulk((*self.sections[: section.number], section, *self.sections[section.number + 1 :]))
        floor = self.floor | dict.fromkeys(section.squares, section.number)
        changed = [near for square in section.squares for near in (square, *_beside(square, floor))]
        # Handing these on spares working them out again for the whole hulk.
        vars(grown).update(
            floor=floor, neighbours=self.neighbours | {square: _beside(square, floor) for square in changed}
        )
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
                parts |= dict.fromkeys(spread(self.neighbours, [square]), square)
        return parts

    def section_at(self, square: int) -> Section:
        return self.sections[self.floor[square]]

    def in_view(self, origin: int) -> tuple[int, ...]:
        """The other squares that no wall hides from this one, in reading order."""
        if origin not in self._views:
            self._views[origin] = self._find_view(origin)
        return self._views[origin]

    def slope(self, goals: frozenset[int], blocked: frozenset[int] = frozenset()) -> Slope:
        """The map to the nearest of some goals, shared by all who ask for the same one."""
        if (goals, blocked) not in self._slopes:
            if len(self._slopes) >= SLOPES_KEPT:
                self._slopes.clear()
            self._slopes[goals, blocked] = slope(self.neighbours, goals, blocked)
        return self._slopes[goals, blocked]

    @cached_property
    def _slopes(self) -> dict[tuple[frozenset[int], frozenset[int]], Slope]:
        return {}

    @cached_property
    def _views(self) -> dict[int, tuple[int, ...]]:
        return {}

    def _find_view(self, origin: int) -> tuple[int, ...]:
        # A line never turns back, so only squares reached by moving steadily away can lie on one.
        floor = self.floor
        candidates: set[int] = set()
        for sides in CORNERS.values():
            rim = {origin}
            while rim:
                rim = {square for here in rim for way in sides if (square := here + way) in floor}
                candidates |= rim
        return tuple([square for square in sorted(candidates) if is_clear(origin, square, floor)])


def _beside(square: int, floor: dict[int, int]) -> tuple[int, ...]:
    return tuple([square + way for way in DIRECTIONS if square + way in floor])
