"""Pale tiles and smooth white walls, in a cold, even light."""

from random import Random

from derelict.ui.art import furniture
from derelict.ui.art.floors import paint_decals, painted_line
from derelict.ui.art.palette import WHITE, fade, mix, shade
from derelict.ui.art.pen import Pen
from derelict.ui.art.props import PropPen, Surface
from derelict.ui.art.section_shape import WALL, SectionShape, centre
from derelict.ui.art.shapes import SIDES, box, moved, square_box
from derelict.ui.art.walls import band, collars, lips

from .style import Scheme, Style


def _floor(pen: Pen, shape: SectionShape, scheme: Scheme, rng: Random) -> None:
    for square in shape.squares:
        here, tone = pen.at(*centre(square)), shade(scheme.floor, 1.04 if sum(square) % 2 else 0.93)
        here.fill(square_box(50), shade(tone, 0.56))
        here.fill(square_box(48), shade(tone, 0.88))
        for across in SIDES:
            for down in SIDES:
                tile = moved(square_box(23, 2), across * 24, down * 24)
                here.fill(tile, shade(tone, 0.72 if rng.random() < 0.025 else rng.uniform(0.97, 1.04)))
        here.fill([(-46, 6), (6, -46), (26, -46), (-46, 26)], fade(WHITE, 0.04))
    painted_line(pen, shape, 7, 15, scheme.trim, 0.6)
    paint_decals(pen, shape, rng)


def _walls(surface: Surface, shape: SectionShape, scheme: Scheme, rng: Random) -> None:
    pen = surface.pen
    band(pen, shape.wall_band(22, WALL), shade(scheme.walls, 0.72), 0.4)
    band(pen, shape.wall_band(0, 22), scheme.walls, 0.8)
    pen.picture.paste(scheme.trim, mask=shape.wall_band(19, 25))
    lips(pen, shape, scheme.walls)
    for wall in shape.walls:
        pen.fill(wall.strip(-50, -48.5, 0, WALL), shade(scheme.walls, 0.5))
        if rng.random() < 0.2:
            sign = surface.at_wall(wall, 26)
            sign.block(box(-19, -19, 19, 19, 7), scheme.trim)
            sign.cross(0, 0, 13, WHITE)
    collars(surface, shape, mix(scheme.walls, scheme.trim, 0.5), scheme.walls)


def _pillar(pen: PropPen, scheme: Scheme, _rng: Random) -> None:
    pen.block(square_box(50, 9), scheme.walls)
    pen.mark(square_box(33, 7), scheme.trim)
    pen.block(square_box(27, 5), scheme.walls)
    pen.slats(-18, -17, 20, 17)
    pen.glow(0, 0, scheme.lamps)


STYLE = Style(
    Scheme("#748882", "#E4EEF0", "#1FA596", (90, 99, 102), "#B8F0FF", (160, 152, 138), "#4C5A54"),
    _floor,
    _walls,
    _pillar,
    (furniture.screens, furniture.cabinet),
    0.14,
    grime=0.5,
)
