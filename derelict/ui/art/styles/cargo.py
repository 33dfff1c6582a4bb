"""Rusty ribbed decks and yellow lanes, between stacks of freight, in amber light."""

from random import Random

from derelict.ui.art import furniture
from derelict.ui.art.floors import paint_decals, painted_line
from derelict.ui.art.palette import BLACK, WHITE, fade, shade
from derelict.ui.art.pen import Pen
from derelict.ui.art.props import PropPen, Surface
from derelict.ui.art.section_shape import WALL, SectionShape, centre
from derelict.ui.art.shapes import box, square_box, turned
from derelict.ui.art.walls import band, collars, lips

from .style import Scheme, Style


def _floor(pen: Pen, shape: SectionShape, scheme: Scheme, rng: Random) -> None:
    for square in shape.squares:
        here, tone = pen.at(*centre(square)), shade(scheme.floor, rng.uniform(0.86, 1.1))
        turn = 90 * (sum(square) % 2 if shape.in_room(square) else (1, 0) in shape.ways(square))
        here.plate(square_box(48), tone)
        for y in range(-39, 40, 16):
            here.fill(turned(box(-43, y + 8, 43, y + 12), turn), shade(tone, 0.7))
            here.fill(turned(box(-43, y, 43, y + 2), turn), fade(WHITE, 0.1))
    painted_line(pen, shape, 13, 18, scheme.trim, 0.55)
    paint_decals(pen, shape, rng)


def _walls(surface: Surface, shape: SectionShape, scheme: Scheme, _rng: Random) -> None:
    pen = surface.pen
    band(pen, shape.wall_band(WALL - 7, WALL), shade(scheme.walls, 0.8), 0.25)
    for wall in shape.walls:
        girder = [wall.point(along, 30 if along % 50 else 11) for along in range(-50, 51, 25)]
        pen.line(girder, shade(scheme.walls, 0.85), 5)
    band(pen, shape.wall_band(0, 11), scheme.walls, 0.4)
    lips(pen, shape, scheme.walls)
    collars(surface, shape, scheme.trim, shade(scheme.trim, 0.8))
    for seam in shape.seams:
        for along in range(-44, 40, 20):
            pen.fill(seam.strip(along, along + 10, -7, -1), fade(BLACK, 0.8))


def _pillar(pen: PropPen, scheme: Scheme, rng: Random) -> None:
    pen.block(square_box(50, 3), shade(scheme.walls, 0.5))
    for top in (-46, 2):
        pen.block(box(-46, top, 46, top + 44), rng.choice(furniture.FREIGHT))
        pen.slats(-38, top + 6, 40, top + 39)


STYLE = Style(
    Scheme("#625850", "#B47C48", "#E2B23C", (104, 92, 80), "#FFB347", (205, 182, 148), "#6A3418"),
    _floor,
    _walls,
    _pillar,
    (furniture.container, furniture.container, furniture.container, furniture.crates, furniture.drums),
    0.62,
)
