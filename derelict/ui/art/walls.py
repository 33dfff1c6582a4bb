"""Walls: bands grown outward from the floor, with their fittings."""

from random import Random

from PIL import ImageChops

from .masks import Picture, gain, shift
from .palette import HULL, OUTLINE, PIPE, WALL_LIP, Colour
from .pen import Pen
from .section_shape import WALL, SectionShape, SquareEdge
from .shapes import SIDES

GAP = "#0C1018"
LAMP_CHANCE = 0.26


def paint_walls(pen: Pen, shape: SectionShape, rng: Random) -> tuple[Picture, list[SquareEdge]]:
    """Paint them, and return their oversampled mask and the walls that carry a lamp."""
    solid = shape.sheet("L")
    solid.picture.paste(shape.wall_band(0, WALL + 2))
    pen.picture.paste(GAP, mask=solid.picture)
    _band(pen, shape.wall_band(25, WALL), HULL, 0.3)
    _band(pen, shape.wall_band(14, 22), rng.choice((PIPE, PIPE, "#3E6068", "#7A5238")), 0.25)
    _band(pen, shape.wall_band(0, 10), WALL_LIP, 0.55)

    for wall in shape.walls:
        # A thin lip on the floor's side still shows where another section lies against this one.
        pen.fill(wall.strip(-50, 50, -7, -4.5), GAP)
        pen.fill(wall.strip(-50, 50, -4.5, 1), WALL_LIP)
        _fittings(pen, solid, shape, wall, rng)
    for seam in shape.seams:
        _collar(pen, solid, shape, seam)

    lamps = [wall for wall in shape.walls if rng.random() < LAMP_CHANCE] or shape.walls[:1]
    for wall in lamps:
        pen.fill(wall.strip(-18, 18, -3, 11), GAP)
    return solid.picture, lamps


def _band(pen: Pen, mask: Picture, colour: Colour, gloss: float) -> None:
    dx, dy = max(1, 1.7 * pen.scale), max(1, 2.4 * pen.scale)
    pen.picture.paste(colour, mask=mask)
    pen.picture.paste("#DDEBFF", mask=gain(ImageChops.subtract(mask, shift(mask, dx, dy)), gloss))
    pen.picture.paste("#02040A", mask=gain(ImageChops.subtract(mask, shift(mask, -dx, -dy)), 0.55))


def _fittings(pen: Pen, solid: Pen, shape: SectionShape, wall: SquareEdge, rng: Random) -> None:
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


def _collar(pen: Pen, solid: Pen, shape: SectionShape, seam: SquareEdge) -> None:
    pen.plate(seam.strip(-50, 50, -7, 0), "#8C99A8")
    pen.fill(seam.strip(-50, 50, -2, 0), OUTLINE)
    for side in SIDES:
        if seam.around(side) not in shape.walls:
            continue
        post = seam.strip(side * 48, side * (WALL + 58), -15, -0.5)
        solid.fill(post, 255)
        pen.plate(post, "#748296")
        pen.fill(seam.strip(side * 48, side * (WALL + 58), -2, 0), OUTLINE)
        pen.disc(*seam.point(side * 71, -9), 2.6, "#1A202A")
