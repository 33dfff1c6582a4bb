"""The hulk's fixed map, and the steps and lines of sight that follow from it."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from derelict.core import CORNERS, DIRECTIONS, End, position, range_between, turned, walk_distances
from derelict.core.sight import line


class Link(NamedTuple):
    """One possible step from a square to the next, if no piece is in the way."""

    to: int
    way: int
    """The direction, or 0 on a ladder."""
    kind: Literal["step", "climb", "into_duct", "out_of_duct", "enter", "leave"]
    between: tuple[int, ...] = ()
    """The floor beside a diagonal. The way is shut when all of it is solid."""


class SightLine(NamedTuple):
    """A line of sight, as the squares on which a piece would block it."""

    crossed: frozenset[int] = frozenset()
    corners: tuple[tuple[int, int], ...] = ()
    """Pairs of squares that block the line only together."""

    def is_clear(self, blockers: set[int]) -> bool:
        return self.crossed.isdisjoint(blockers) and not (
            self.corners and any(one in blockers and other in blockers for one, other in self.corners)
        )


@dataclass(frozen=True)
class Terrain:
    """The hulk's floor, ducts, entries, exits and ladders. It never changes, so copies of a game share it."""

    walkways: tuple[int, ...] = ()
    """All floor but the ducts."""
    ducts: tuple[int, ...] = ()
    entries: tuple[End, ...] = ()
    exits: tuple[End, ...] = ()
    ladders: tuple[tuple[int, int], ...] = ()
    """The upper square of each, and the lower."""
    places: tuple[tuple[str, tuple[int, ...]], ...] = ()
    """The squares that bear each letter."""
    pitch: int = 0
    """The decks lie side by side, the lower so many columns to the east."""

    def __hash__(self) -> int:
        """Hashes only the entries, since the terrain is a key of caches and every square would be slow."""
        return hash(self.entries)

    @cached_property
    def floor(self) -> frozenset[int]:
        """Where a marine can stand and see."""
        return frozenset(self.walkways)

    @cached_property
    def other_end(self) -> dict[int, int]:
        return dict(self.ladders) | {lower: upper for upper, lower in self.ladders}

    @cached_property
    def marine_links(self) -> dict[int, tuple[Link, ...]]:
        return {
            square: tuple(link for link in self.brood_links[square] if link.kind != "into_duct")
            for square in self.walkways
        }

    @cached_property
    def brood_links(self) -> dict[int, tuple[Link, ...]]:
        """The brood's links from every square, and from outside each entry."""
        links = {square: self._links_from(square) for square in (*self.walkways, *self.ducts)}
        for end in self.exits:
            links[end.square] += (Link(end.outside, end.direction, "leave"),)
        for end in self.entries:
            links[end.outside] = (*links.get(end.outside, ()), Link(end.square, -end.direction, "enter"))
        return links

    @cached_property
    def around(self) -> dict[int, tuple[int, ...]]:
        """The squares next to each. Outside an entry, that is the entry."""
        return {
            square: tuple([link.to for link in links if link.kind != "leave"])
            for square, links in self.brood_links.items()
        }

    @cached_property
    def marine_steps(self) -> dict[int, list[int]]:
        """The squares that a marine can step to from each, without a ladder or an exit."""
        links = self.marine_links
        return {square: [link.to for link in links[square] if link.kind == "step"] for square in links}

    def steps_to(self, squares: Iterable[int], blocked: Container[int] = ()) -> dict[int, int]:
        """Counts the brood's steps to the nearest of some squares, from the floor and from outside it."""
        steps = walk_distances(self.around, [one for one in squares if one in self.around], blocked)
        return {end.outside: steps[end.square] + 1 for end in self.entries if end.square in steps} | steps

    def place(self, name: str) -> tuple[int, ...]:
        return dict(self.places).get(name, ())

    def is_below(self, square: int) -> bool:
        return 0 < self.pitch <= position(square)[0] + 1

    def beneath(self, square: int) -> int | None:
        """Returns the square on which a model that falls through this one lands."""
        lower = square + self.pitch
        return lower if self.pitch and not self.is_below(square) and lower in self.floor else None

    def range(self, one: int, other: int) -> int:
        """Counts a king's steps. The decks count as lying on each other, and at least 1 apart."""
        if not self.pitch or self.is_below(one) == self.is_below(other):
            return range_between(one, other)
        upper, lower = (other, one) if self.is_below(one) else (one, other)
        return max(1, range_between(upper, lower - self.pitch))

    def cone(self, origin: int, facing: int) -> dict[int, SightLine]:
        """The squares in the arc that no wall hides, nearest first."""
        key = origin, facing
        if key not in self._cones:
            self._cones[key] = self._find_cone(origin, facing)
        return self._cones[key]

    @cached_property
    def _cones(self) -> dict[tuple[int, int], dict[int, SightLine]]:
        return {}

    def _links_from(self, square: int) -> tuple[Link, ...]:
        floor, links = self.floor, []
        for way in DIRECTIONS:
            if square + way in floor:
                links.append(Link(square + way, way, "step" if square in floor else "out_of_duct"))
            elif square + way in self.ducts:
                links.append(Link(square + way, way, "into_duct" if square in floor else "step"))
        for way, sides in CORNERS.items() if square in floor else ():
            between = tuple(square + side for side in sides if square + side in floor)
            if square + way in floor and between:
                links.append(Link(square + way, way, "step", between))
        if square in self.other_end:
            links.append(Link(self.other_end[square], 0, "climb"))
        return tuple(links)

    def _find_cone(self, origin: int, facing: int) -> dict[int, SightLine]:
        """A wall hides a square if it lies on any of the shortest ways there, straight or slanting."""
        if origin not in self.floor:
            return {}
        cone = {self.other_end[origin]: SightLine()} if origin in self.other_end else {}
        right, row, ahead = turned(facing), {0}, 0
        while row:
            ahead += 1
            row = {
                aside
                for aside in range(min(row) - 1, max(row) + 2)
                if origin + facing * ahead + right * aside in self.floor
                and all(before in row for before in _ways_to(aside, ahead))
            }
            for square in (origin + facing * ahead + right * aside for aside in sorted(row)):
                if found := self._line(origin, square):
                    cone[square] = found
        return cone

    def _line(self, origin: int, target: int) -> SightLine | None:
        passed = [{origin + one, origin + other} & self.floor for one, other in line(target - origin)]
        if not all(passed):
            return None
        return SightLine(
            frozenset(square for squares in passed if len(squares) == 1 for square in squares),
            tuple((min(squares), max(squares)) for squares in passed if len(squares) == 2),
        )


def _ways_to(aside: int, ahead: int) -> list[int]:
    """How far aside the squares in the row before are, through which a shortest way leads."""
    inward = aside - (aside > 0) + (aside < 0)
    return [before for before in (aside, inward) if abs(before) < ahead]
