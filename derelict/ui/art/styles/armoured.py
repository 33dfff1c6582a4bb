"""Dark armour, buttresses and guns, under red battle lamps."""

from random import Random

from derelict.ui.art import furniture
from derelict.ui.art.floors import paint_decals
from derelict.ui.art.palette import BLACK, BRASS, WHITE, fade, shade
from derelict.ui.art.pen import Pen
from derelict.ui.art.props import PropPen, Surface
from derelict.ui.art.section_shape import WALL, SectionShape, centre
from derelict.ui.art.shapes import box, moved, regular, square_box, symmetric, turned
from derelict.ui.art.walls import band, collars, lips

from .style import Scheme, Style

CHEVRON = symmetric([(0, -12), (26, 6), (26, 17), (0, -1)])
BUTTRESS = symmetric([(6, -30), (15, -12), (15, 22)])


def _floor(pen: Pen, shape: SectionShape, scheme: Scheme, rng: Random) -> None:
    for square in shape.squares:
        here = pen.at(*centre(square))
        tone = shade(scheme.floor, rng.uniform(0.95, 1.05) * (1.08 if sum(square) % 2 else 0.9))
        here.fill(square_box(49), shade(tone, 0.5))
        here.plate(square_box(47, 15), tone)
        if shape.in_room(square):
            here.edge(regular(0, 0, 31, 4), fade(BLACK, 0.26), 3)
            here.edge(regular(1, 2, 31, 4), fade(WHITE, 0.08), 2)
        else:
            for y in (-15, 11):
                here.fill(turned(moved(CHEVRON, 0, y), 90 * ((1, 0) in shape.ways(square))), shade(tone, 0.7))
        for rivet in regular(0, 0, 37, 4):
            here.disc(*rivet, 2.6, fade(BRASS, 0.5))
    paint_decals(pen, shape, rng)


def _walls(surface: Surface, shape: SectionShape, scheme: Scheme, _rng: Random) -> None:
    pen, armour = surface.pen, shape.wall_band(0, WALL + 11)
    surface.solid.picture.paste(255, mask=armour)
    band(pen, armour, shade(scheme.walls, 0.55), 0.3)
    band(pen, shape.wall_band(17, 30), scheme.trim, 0.15)
    band(pen, shape.wall_band(0, 12), scheme.walls, 0.5)
    lips(pen, shape, scheme.walls)
    for wall in shape.walls:
        if wall.beside(-1) in shape.walls:
            buttress = surface.at_wall(wall, 34, -50)
            buttress.block(BUTTRESS, shade(scheme.walls, 0.85))
            buttress.mark(box(-3, -12, 3, 14), BRASS)
    collars(surface, shape, shade(BRASS, 0.75), scheme.walls)


def _pillar(pen: PropPen, scheme: Scheme, _rng: Random) -> None:
    pen.block(square_box(50, 3), shade(scheme.walls, 0.5))
    pen.block(square_box(48, 20), scheme.walls)
    pen.block(square_box(37, 16), scheme.trim)
    pen.block(square_box(25, 11), shade(scheme.walls, 0.7))
    pen.dome(0, 0, 9, BRASS)


STYLE = Style(
    Scheme("#4E5158", "#A0A4AE", "#B02A28", (102, 96, 102), "#FF4A30", (222, 196, 172), "#17171C"),
    _floor,
    _walls,
    _pillar,
    (furniture.turret,),
    0.16,
)
