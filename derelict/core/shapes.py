"""The shapes of tiles: read from drawings, and turned to meet a connection."""

from collections.abc import Container
from functools import cache
from typing import NamedTuple

from derelict.core.grid import CORNERS, DIRECTIONS, square_at, steps_between, turned
from derelict.core.paths import walk_distances


class End(NamedTuple):
    """A square through which a tile joins others, and the way that it points."""

    square: int
    direction: int

    @property
    def outside(self) -> int:
        return self.square + self.direction

    @property
    def facing(self) -> "End":
        """The end that would meet this one face to face."""
        return End(self.square + self.direction, -self.direction)


class Shape(NamedTuple):
    """The floor squares and the ends of a tile, lying one way."""

    squares: tuple[int, ...]
    ends: tuple[End, ...]

    def shifted(self, offset: int) -> "Shape":
        return Shape(
            tuple([square + offset for square in self.squares]),
            tuple([End(square + offset, direction) for square, direction in self.ends]),
        )

    def turned(self) -> "Shape":
        """Returns the shape after a quarter turn about offset 0."""
        return Shape(
            tuple(sorted(map(turned, self.squares))),
            tuple(sorted(End(turned(square), turned(direction)) for square, direction in self.ends)),
        )


def read_drawing(drawing: str) -> dict[int, str]:
    """Returns the mark on each floor square. A space and `#` are both wall."""
    return {
        square_at(column, row): mark
        for row, text in enumerate(drawing.splitlines())
        for column, mark in enumerate(text)
        if mark != "#" and not mark.isspace()
    }


def outward(square: int, floor: Container[int]) -> int | None:
    """Returns the one way that an end on this square can point, if there is just one."""
    ways = [way for way in DIRECTIONS if square - way in floor and square + way not in floor]
    return ways[0] if len(ways) == 1 else None


@cache
def shape_of(drawing: str) -> Shape:
    """Read a tile, in which `.` is floor and `+` an end."""
    marks = read_drawing(drawing)
    if strange := sorted(set(marks.values()) - {".", "+"}):
        raise ValueError(f"a tile is drawn with '.', '+' and '#', not {strange[0]!r}")
    ends = []
    for square in (square for square, mark in marks.items() if mark == "+"):
        direction = outward(square, marks)
        if direction is None:
            raise ValueError("an end ('+') must point one way: give it floor behind it and wall ahead")
        ends.append(End(square, direction))
    if not ends:
        raise ValueError("this tile has no end ('+'), so it could never be joined")
    neighbours = {square: [square + way for way in DIRECTIONS if square + way in marks] for square in marks}
    if len(walk_distances(neighbours, [ends[0].square])) < len(marks):
        raise ValueError("this tile is in several pieces: squares join side by side, not at corners")
    return Shape(tuple(marks), tuple(ends))


@cache
def orientations(shape: Shape, direction: int) -> tuple[Shape, ...]:
    """Returns each different way to lay a shape with one of its ends on offset 0, pointing in `direction`."""
    found = []
    for end in shape.ends:
        laid, pointing = shape.shifted(-end.square), end.direction
        for _ in DIRECTIONS:
            laid, pointing = laid.turned(), turned(pointing)
            if pointing == direction and laid not in found:
                found.append(laid)
    return tuple(found)


def by_centrality(squares: tuple[int, ...]) -> list[int]:
    return sorted(squares, key=lambda one: (sum([steps_between(one, other) for other in squares]), one))


def way_through(square: int, floor: Container[int]) -> int:
    """Returns the way that one would pass through a door on this square."""
    return outward(square, floor) or next((way for way in DIRECTIONS if square - way in floor), DIRECTIONS[0])


def is_in_room(square: int, floor: Container[int]) -> bool:
    """Tells whether a square is one of a block of two by two."""
    return any(all(square + way in floor for way in (corner, *sides)) for corner, sides in CORNERS.items())


def kind_of(squares: tuple[int, ...]) -> str:
    if any(is_in_room(square, squares) for square in squares):
        return "room"
    forks = any(sum(square + way in squares for way in DIRECTIONS) > 2 for square in squares)
    return "junction" if forks else "corridor"
