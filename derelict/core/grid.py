"""Squares and directions.

A square is one integer, so that a neighbour is an addition and reading order is numeric order.
"""

from typing import NamedTuple

STRIDE = 256
MARGIN = 64  # Keeps the squares just off the table addressable.
WIDEST_TABLE = 100

NORTH, EAST, SOUTH, WEST = -STRIDE, 1, STRIDE, -1
DIRECTIONS = (NORTH, EAST, SOUTH, WEST)
DIRECTION_NAMES = dict(zip(DIRECTIONS, ("north", "east", "south", "west"), strict=True))
CORNERS = {down + across: (down, across) for down in (NORTH, SOUTH) for across in (WEST, EAST)}
AROUND = (*DIRECTIONS, *CORNERS)
ADJACENT = frozenset(AROUND)


def square_at(column: int, row: int) -> int:
    return (row + MARGIN) * STRIDE + column + MARGIN


def position(square: int) -> tuple[int, int]:
    """Returns the square's column and row."""
    return square % STRIDE - MARGIN, square // STRIDE - MARGIN


def square_name(square: int) -> str:
    return "{},{}".format(*position(square))


def vector(offset: int) -> tuple[int, int]:
    """Returns the columns and rows that an offset between two squares spans."""
    rows = (offset + STRIDE // 2) // STRIDE
    return offset - rows * STRIDE, rows


def turned(offset: int) -> int:
    """Returns the offset after a quarter turn clockwise."""
    columns, rows = vector(offset)
    return columns * STRIDE - rows


def range_between(a: int, b: int) -> int:
    """Counts the steps between two squares, diagonal ones included."""
    columns, rows = abs(a % STRIDE - b % STRIDE), abs(a // STRIDE - b // STRIDE)
    return columns if columns > rows else rows


def steps_between(a: int, b: int) -> int:
    """Counts the orthogonal steps between two squares, as if nothing were in the way."""
    return abs(a % STRIDE - b % STRIDE) + abs(a // STRIDE - b // STRIDE)


def heading(origin: int, target: int) -> int:
    """Tells which of the eight ways leads most nearly from one square to another."""
    columns, rows = vector(target - origin)
    longest = max(abs(columns), abs(rows), 1)
    return round(columns / longest) + round(rows / longest) * STRIDE


def side_toward(square: int, other: int) -> int:
    """Tells which of the four directions leads most nearly from one square to another."""
    across, down = vector(other - square)
    return max(DIRECTIONS, key=lambda way: vector(way)[0] * across + vector(way)[1] * down)


class Table(NamedTuple):
    """The rectangle on which tiles may lie, edges included."""

    left: int
    top: int
    right: int
    bottom: int

    def holds(self, square: int) -> bool:
        return (
            self.left <= square % STRIDE - MARGIN <= self.right
            and self.top <= square // STRIDE - MARGIN <= self.bottom
        )

    def inset(self, square: int) -> int:
        """Counts the squares between this one and the nearest edge."""
        column, row = position(square)
        return min(column - self.left, row - self.top, self.right - column, self.bottom - row)
