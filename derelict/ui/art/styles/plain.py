"""Grey plates and copper pipes, in cold light."""

from random import Random

from derelict.ui.art.floors import paint_floor
from derelict.ui.art.palette import DECK, HULL, PIPE, POOL, WALL_LIP, shade
from derelict.ui.art.pen import Pen
from derelict.ui.art.props import PropPen, Surface
from derelict.ui.art.section_shape import WALL, SectionShape, SquareEdge
from derelict.ui.art.shapes import SIDES, square_box
from derelict.ui.art.walls import band, collars, lips

from .style import Scheme, Style


def _floor(pen: Pen, shape: SectionShape, scheme: Scheme, rng: Random) -> None:
    paint_floor(pen, shape, scheme.floor, rng)


def _walls(surface: Surface, shape: SectionShape, scheme: Scheme, rng: Random) -> None:
    pen = surface.pen
    band(pen, shape.wall_band(25, WALL), HULL, 0.3)
    band(pen, shape.wall_band(14, 22), rng.choice((scheme.trim, scheme.trim, "#3E6068", "#7A5238")), 0.25)
    band(pen, shape.wall_band(0, 10), scheme.walls, 0.55)
    lips(pen, shape, scheme.walls)
    for wall in shape.walls:
        _fittings(surface, shape, wall, rng)
    collars(surface, shape, "#8C99A8", "#748296")


def _fittings(surface: Surface, shape: SectionShape, wall: SquareEdge, rng: Random) -> None:
    pen, solid, _ = surface
    if rng.random() < 0.36:
        start = rng.uniform(-26, -16)
        vent = wall.strip(start, start + 42, 12, rng.uniform(WALL + 2, WALL + 10))
        solid.fill(vent, 255)
        pen.plate(vent, rng.choice(("#445064", "#3A4658", "#4C545E")))
        for slot in range(4):
            along = start + 7 + slot * 8
            pen.fill(wall.strip(along, along + 3.6, 19, 32), "#11161E")
    else:
        pen.plate(wall.strip(-5, 5, 12, 24), "#465164")
    if wall.beside(-1) in shape.walls:
        rib = wall.strip(-56, -44, 10, WALL + 5)
        solid.fill(rib, 255)
        pen.plate(rib, "#546278")
        pen.disc(*wall.point(-50, 25), 2.5, "#222A36")


def _pillar(pen: PropPen, scheme: Scheme, _rng: Random) -> None:
    pen.block(square_box(50, 8), scheme.walls)
    pen.block(square_box(39, 8), shade(HULL, 0.7))
    for across in SIDES:
        for down in SIDES:
            pen.dome(across * 17, down * 17, 15, scheme.trim if across == down else HULL)


STYLE = Style(
    Scheme(DECK, WALL_LIP, PIPE, (82, 93, 116), POOL, (238, 192, 138), "#5E3C28"), _floor, _walls, _pillar
)
