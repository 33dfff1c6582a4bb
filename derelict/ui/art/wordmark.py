"""The game's name, in letters of its own."""

from random import Random

from PIL import Image, ImageChops, ImageOps

from .masks import Picture, blur, clouds, coloured, cut_out, downward, gain, grow, shift, stacked
from .palette import OUTLINE, THREAT, WHITE
from .pen import Pen
from .shapes import Point, limb, moved

# Each letter is a few strokes on a grid 6 wide and 10 tall.
_E: list[list[Point]] = [[(6.6, 0), (0, 0), (0, 10), (6.6, 10)], [(0, 5), (5.2, 5)]]
LETTERS: list[list[list[Point]]] = [
    [[(0, 5), (0, 0), (4.2, 0), (6, 1.8), (6, 8.2), (4.2, 10), (0, 10), (0, 5)]],
    _E,
    [[(0, 11.1), (0, 0), (4.6, 0), (6, 1.4), (6, 4.2), (4.6, 5.6), (0, 5.6)], [(3, 5.6), (6.6, 12)]],
    _E,
    [[(0, -1.1), (0, 10), (6.2, 10)]],
    [[(0, -1.1), (0, 11.1)]],
    [[(6.6, 0), (1.8, 0), (0, 1.8), (0, 8.2), (1.8, 10), (6.6, 10)]],
    [[(-1.1, 0), (7.1, 0)], [(3, 0), (3, 11.1)]],
]
ADVANCES = (9.6, 9.1, 9.8, 9.1, 8.6, 3.7, 8.9, 7)
STROKE = 2.2


def logo(width: int) -> Picture:
    """Paints steel letters over the marks of a claw. The picture is a quarter as tall as it is wide."""
    size = width * 2, width // 4 * 2
    unit = size[0] / 76
    pen = Pen(Image.new("L", size), unit, (5.6 * unit, size[1] / 2 - 5 * unit))
    x = 0.0
    for strokes, advance in zip(LETTERS, ADVANCES, strict=True):
        for stroke in strokes:
            pen.line(moved(stroke, x, 0), 255, STROKE)
        x += advance
    pen.rectangle(-5, 11.1, 75, 14, 0)
    claws = Pen(Image.new("L", size), unit, pen.origin)
    for x in (29.5, 34.5, 39.5):
        claws.fill(limb((x + 7, -4.2, 0.01), (x + 0.6, 4, 1.7), (x - 4, 14.2, 0.01)), 255)
    letters = pen.picture

    steel = ImageOps.colorize(downward(size), WHITE, "#4A607E", "#C4D4E6", 50, 225, 125)
    steel.paste("#6A4630", mask=gain(clouds(size, unit * 2.4, Random(3), 5), 3, 150, 120))
    bevel = unit * 0.22
    steel.paste(WHITE, mask=ImageChops.subtract(letters, shift(letters, bevel, bevel)))
    steel.paste("#1E2A3E", mask=ImageChops.subtract(letters, shift(letters, -bevel, -bevel)))
    return stacked(
        coloured(gain(blur(letters, unit * 1.2), 0.5), "#2C6EA8"),
        coloured(gain(blur(claws.picture, unit * 0.6), 0.8), THREAT),
        coloured(claws.picture, THREAT),
        coloured(grow(letters, unit * 0.35), OUTLINE),
        coloured(blur(shift(letters, unit * 0.3, unit * 0.5), unit * 0.2), OUTLINE),
        cut_out(steel, letters),
    ).reduce(2)
