"""The parts of a wall that the styles share. A wall is bands grown outward from the floor."""

from PIL import ImageChops

from .masks import Picture, gain, shift
from .palette import OUTLINE, Colour
from .pen import Pen
from .props import Surface
from .section_shape import WALL, SectionShape
from .shapes import SIDES

GAP = "#0C1018"


def band(pen: Pen, mask: Picture, colour: Colour, gloss: float) -> None:
    dx, dy = max(1, 1.7 * pen.scale), max(1, 2.4 * pen.scale)
    pen.picture.paste(colour, mask=mask)
    pen.picture.paste("#DDEBFF", mask=gain(ImageChops.subtract(mask, shift(mask, dx, dy)), gloss))
    pen.picture.paste("#02040A", mask=gain(ImageChops.subtract(mask, shift(mask, -dx, -dy)), 0.55))


def lips(pen: Pen, shape: SectionShape, colour: Colour) -> None:
    """Paint a thin lip on the floor's side, which still shows where another section lies against this one."""
    for wall in shape.walls:
        pen.fill(wall.strip(-50, 50, -7, -4.5), GAP)
        pen.fill(wall.strip(-50, 50, -4.5, 1), colour)


def collars(surface: Surface, shape: SectionShape, sill: Colour, posts: Colour) -> None:
    """Mark each seam with another section."""
    pen, solid, _ = surface
    for seam in shape.seams:
        pen.plate(seam.strip(-50, 50, -7, 0), sill)
        pen.fill(seam.strip(-50, 50, -2, 0), OUTLINE)
        for side in SIDES:
            if seam.around(side) not in shape.walls:
                continue
            post = seam.strip(side * 48, side * (WALL + 58), -15, -0.5)
            solid.fill(post, 255)
            pen.plate(post, posts)
            pen.fill(seam.strip(side * 48, side * (WALL + 58), -2, 0), OUTLINE)
            pen.disc(*seam.point(side * 71, -9), 2.6, "#1A202A")
