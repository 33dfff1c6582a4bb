"""A plan of a hulk, with the ways that its marines took."""

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from PIL import Image

from derelict.core import Section, position, range_between

from .masks import Picture
from .palette import OUTLINE, PLAYERS, WALL_LIP
from .pen import Pen

CORRIDOR, ROOM = "#263142", "#344259"
LARGEST_SQUARE = 30
OVERSAMPLING = 2
WALL = 0.14
LANE = 0.17
"""Players' routes lie this share of a square apart."""


class MapFit(NamedTuple):
    """Where a hulk's squares lie in a picture."""

    square: float
    left: float
    top: float

    def middle(self, square: int) -> tuple[float, float]:
        column, row = position(square)
        return self.left + column * self.square, self.top + row * self.square


def map_fit(sections: tuple[Section, ...], width: float, height: float, scale: float = 1) -> MapFit:
    columns, rows = zip(*(position(at) for section in sections for at in section.squares), strict=True)
    across, down = max(columns) - min(columns), max(rows) - min(rows)
    side = min(width / (across + 2), height / (down + 2), LARGEST_SQUARE * scale)
    return MapFit(
        side, width / 2 - (min(columns) + across / 2) * side, height / 2 - (min(rows) + down / 2) * side
    )


def route_map(
    sections: tuple[Section, ...],
    routes: tuple[tuple[int, tuple[int, ...]], ...],
    width: int,
    height: int,
    scale: float,
) -> Picture:
    """Paints the floor, and each seat's routes. A way is the wider the more often it was walked."""
    side, left, top = (one * OVERSAMPLING for one in map_fit(sections, width, height, scale))
    pen = Pen(Image.new("RGBA", (width * OVERSAMPLING, height * OVERSAMPLING)), side, (left, top))
    floor = [(*position(at), section.kind) for section in sections for at in section.squares]
    for reach, colour in ((0.5 + WALL, WALL_LIP), (0.5, OUTLINE)):
        for x, y, _ in floor:
            pen.rectangle(x - reach, y - reach, x + reach, y + reach, colour)
    for x, y, kind in floor:
        pen.rectangle(x - 0.47, y - 0.47, x + 0.47, y + 0.47, ROOM if kind == "room" else CORRIDOR)
    seats = sorted({seat for seat, _ in routes})
    for lane, seat in enumerate(seats):
        shift, colour = (lane - (len(seats) - 1) / 2) * LANE, PLAYERS[seat].colour
        steps = (step for owner, squares in routes if owner == seat for step in pairwise(squares))
        for step, times in Counter(tuple(sorted(one)) for one in steps if range_between(*one) == 1).items():
            ends = [(x + shift, y + shift) for x, y in map(position, step)]
            thickness = min(0.08 + 0.035 * times, 0.3 if len(seats) == 1 else LANE)
            pen.line(ends, colour, thickness)
            for end in ends:
                pen.disc(*end, thickness / 2, colour)
    return pen.picture.reduce(OVERSAMPLING)
