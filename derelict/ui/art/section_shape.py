"""A section's shape, laid out for painting. A square is 100 units wide."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from PIL import Image

from .masks import Picture
from .pen import Pen, oversampling
from .shapes import DIRECTIONS, SIDES, Direction, Point, Square, box, square_box, step

Opening = tuple[Square, Direction]
WALL = 35  # how far a wall reaches out from the floor
MARGIN = 0.75  # in squares: room for the wall and its shadow


def centre(square: Square) -> Point:
    return square[0] * 100 + 50, square[1] * 100 + 50


@dataclass(frozen=True)
class SquareEdge:
    """One side of a square, for painting a wall. Points are `along` it from its middle, and `out` from it."""

    square: Square
    direction: Direction

    @property
    def outside(self) -> Square:
        return step(self.square, self.direction)

    def point(self, along: float, out: float) -> Point:
        (x, y), (dx, dy) = centre(self.square), self.direction
        return x + dx * (50 + out) + abs(dy) * along, y + dy * (50 + out) + abs(dx) * along

    def strip(self, start: float, end: float, near: float, far: float) -> list[Point]:
        return box(*self.point(start, near), *self.point(end, far))

    def beside(self, side: int) -> "SquareEdge":
        dx, dy = self.direction
        return SquareEdge(step(self.square, (abs(dy) * side, abs(dx) * side)), self.direction)

    def around(self, side: int) -> "SquareEdge":
        """The side of the same square that meets this one at a corner."""
        dx, dy = self.direction
        return SquareEdge(self.square, (abs(dy) * side, abs(dx) * side))


def _pillars(floor: frozenset[Square], border: list[SquareEdge], seams: list[SquareEdge]) -> list[Square]:
    """Find the wall squares that the floor encloses, in blocks so thin that each square touches it."""
    pillars = {edge.outside for edge in border} - {seam.outside for seam in seams}
    while exposed := {
        square
        for square in pillars
        if any(step(square, way) not in floor and step(square, way) not in pillars for way in DIRECTIONS)
    }:
        pillars -= exposed
    return sorted(pillars)


class SectionShape:
    """A section's floor, walls and openings, measured in pixels for painting."""

    def __init__(self, squares: Iterable[Square], openings: Iterable[Opening], size: int) -> None:
        self.squares = sorted(set(squares))
        self.floor = frozenset(self.squares)
        self.openings = frozenset(openings)
        border = [
            SquareEdge(square, direction)
            for square in self.squares
            for direction in DIRECTIONS
            if step(square, direction) not in self.floor
        ]
        self.seams = [edge for edge in border if (edge.square, edge.direction) in self.openings]
        self.pillars = _pillars(self.floor, border, self.seams)
        self._inside = self.floor.union(self.pillars)
        self.walls = [edge for edge in border if edge not in self.seams and edge.outside not in self.pillars]

        columns, rows = zip(*self.squares, strict=True)
        margin = round(size * MARGIN)
        self.size = size
        self.factor = oversampling(size)
        self.scale = size * self.factor / 100
        self.origin = min(columns) * size - margin, min(rows) * size - margin
        self.extent = (
            (max(columns) + 1) * size + margin - self.origin[0],
            (max(rows) + 1) * size + margin - self.origin[1],
        )

    def sheet(self, mode: str, ground: str | int = 0) -> Pen:
        """A pen on a new, oversampled picture of the whole section."""
        picture = Image.new(mode, (self.extent[0] * self.factor, self.extent[1] * self.factor), ground)
        return Pen(picture, self.scale, (-self.origin[0] * self.factor, -self.origin[1] * self.factor))

    def final_pen(self, picture: Picture) -> Pen:
        """A pen on a picture of the section at its final size."""
        return Pen(picture, self.size / 100, (-self.origin[0], -self.origin[1]))

    def floor_mask(self) -> Picture:
        """The floor, exact to the pixel, at the final size."""
        mask = Image.new("L", self.extent)
        for column, row in self.squares:
            left, top = column * self.size - self.origin[0], row * self.size - self.origin[1]
            mask.paste(255, (left, top, left + self.size, top + self.size))
        return mask

    def wall_band(self, near: float, far: float) -> Picture:
        """The oversampled mask of all that lies between two distances out from the walls."""
        pen = self.sheet("L")
        for reach, ink in ((far, 255), (near, 0)):
            for wall in self.walls:
                self._grow(pen, wall, reach, ink)
        for square in self.squares:
            pen.at(*centre(square)).fill(square_box(50 - 0.5 / self.scale), 0)
        for seam in self.seams:
            pen.fill(seam.strip(-50, 50, -1, WALL + 5), 0)
        return pen.picture

    def _grow(self, pen: Pen, wall: SquareEdge, reach: float, ink: int) -> None:
        if not reach:
            return
        pen.fill(wall.strip(-50, 50, 0, reach), ink)
        for side in SIDES:
            if wall.around(side) in self.walls:
                corner = [(0, 0), (0, reach), (reach * 0.42, reach), (reach * 0.72, reach * 0.72)]
                pen.fill([wall.point(side * (50 + along), out) for along, out in corner], ink)

    def ways(self, square: Square) -> set[Direction]:
        return {
            way for way in DIRECTIONS if step(square, way) in self.floor or (square, way) in self.openings
        }

    def in_room(self, square: Square) -> bool:
        return any(
            all(step(square, offset) in self._inside for offset in ((dx, 0), (0, dy), (dx, dy)))
            for dx in SIDES
            for dy in SIDES
        )

    def clearing(self) -> tuple[Point, int]:
        """Returns the middle and the side of the widest, most central block of floor, up to three."""
        x, y = (sum(axis) / len(axis) for axis in zip(*map(centre, self.squares), strict=True))
        blocks = [
            (((column + side / 2) * 100, (row + side / 2) * 100), side)
            for side in (1, 2, 3)
            for column, row in self.squares
            if all((column + dx, row + dy) in self.floor for dx in range(side) for dy in range(side))
        ]
        return min(blocks, key=lambda block: (-block[1], math.dist(block[0], (x, y))))

    def surrounded(self, square: Square) -> bool:
        return all(step(square, (dx, dy)) in self.floor for dx in (-1, 0, 1) for dy in (-1, 0, 1))
