"""A section's shape, laid out for painting. A square is 100 units wide."""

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
        self.walls = [edge for edge in border if edge not in self.seams]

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
            all(step(square, offset) in self.floor for offset in ((dx, 0), (0, dy), (dx, dy)))
            for dx in SIDES
            for dy in SIDES
        )

    def surrounded(self, square: Square) -> bool:
        return all(step(square, (dx, dy)) in self.floor for dx in (-1, 0, 1) for dy in (-1, 0, 1))
