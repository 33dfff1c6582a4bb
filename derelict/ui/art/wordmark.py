"""The game's name, in letters of its own."""

from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageOps

from .masks import Picture, blur, clouds, coloured, cut_out, downward, gain, grow, shift, stacked
from .palette import BORDER, OUTLINE, PANEL, THREAT, WHITE, fade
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


def emblem(size: int) -> Picture:
    """Paints the game's icon: its first letter over the marks of a claw, on a dark plate."""
    side = size * 4
    unit = side / 18

    def new_pen() -> Pen:
        return Pen(Image.new("L", (side, side)), unit, (5.9 * unit, 4 * unit))

    letter, claws = new_pen(), new_pen()
    letter.line(LETTERS[0][0], 255, STROKE * 1.15)
    for x in (-1.3, 2.5, 6.3):
        claws.fill(limb((x + 4.2, -3.2, 0.01), (x + 0.7, 4.6, 1.35), (x - 2.8, 13.2, 0.01)), 255)
    plate = Image.new("RGBA", (side, side), fade(BORDER, 0))
    ImageDraw.Draw(plate).rounded_rectangle((0, 0, side - 1, side - 1), unit * 3, PANEL, BORDER, side // 32)
    steel = ImageOps.colorize(downward((side, side)), WHITE, "#7C92B0", "#DCE8F4", 50, 225, 125)
    return stacked(
        plate,
        coloured(claws.picture, THREAT),
        coloured(grow(letter.picture, unit * 0.55), OUTLINE),
        cut_out(steel, letter.picture),
    ).reduce(4)
