"""Deck plates, chosen by a section's shape, and the marks that years have left on them."""

from random import Random

from .palette import BLACK, BLOOD, BRASS, ICHOR, WHITE, Colour, fade, shade
from .pen import Pen
from .section_shape import SectionShape, centre
from .shapes import SIDES, Square, box, jagged, limb, moved, polar, square_box, turned

DECAL_CHANCE = 0.2


def paint_floor(pen: Pen, shape: SectionShape, tint: Colour, rng: Random) -> None:
    for square in shape.squares:
        here = pen.at(*centre(square))
        tone = shade(tint, rng.uniform(0.9, 1.08) * (1.04 if sum(square) % 2 else 0.96))
        here.plate(square_box(48), tone)
        _pattern(here, shape, square, tone, rng)
        _rivets_and_scratches(here, rng)
    paint_decals(pen, shape, rng)


def painted_line(
    pen: Pen, shape: SectionShape, near: float, far: float, colour: Colour, opacity: float
) -> None:
    """Paint a line on the floor that follows the walls, between two distances from them."""
    line = shape.sheet("L")
    for reach, ink in ((far, round(255 * opacity)), (near, 0)):
        for wall in shape.walls:
            line.fill(wall.strip(-50 - reach, 50 + reach, -reach, 0), ink)
    pen.picture.paste(colour, mask=line.picture)


def paint_decals(pen: Pen, shape: SectionShape, rng: Random) -> None:
    for square in shape.squares:
        if rng.random() < DECAL_CHANCE:
            x, y = centre(square)
            decal = rng.choice((_scorch, rubble, claw_marks, _stain, _casings))
            decal(pen.at(x + rng.uniform(-14, 14), y + rng.uniform(-14, 14)), rng)


def _pattern(pen: Pen, shape: SectionShape, square: Square, tone: Colour, rng: Random) -> None:
    ways = shape.ways(square)
    if shape.surrounded(square) and not any(
        shape.surrounded((square[0] - dx, square[1] - dy)) for dx, dy in ((1, 0), (0, 1))
    ):
        _fan(pen, tone)
    elif shape.in_room(square):
        rng.choice((_mesh, _tread, _tread, _hatch, _seamed))(pen, tone)
    elif ways in ({(1, 0), (-1, 0)}, {(0, 1), (0, -1)}):
        _grating(pen, tone, 0 if (1, 0) in ways else 90)
    else:
        pen.fill(square_box(35, 20), shade(tone, 0.86))
        pen.edge(square_box(35, 20), fade(BLACK, 0.42), 2.5)
        pen.ring(20, fade(WHITE, 0.14), 3)


def _grating(pen: Pen, tone: Colour, turn: float) -> None:
    pen.fill(turned(box(-41, -25, 41, 25), turn), shade(tone, 0.52))
    for y in (-10, 8):
        pen.fill(turned(box(-41, y, 41, y + 5), turn), shade(tone, 0.74))
    for x in range(-37, 40, 10):
        pen.fill(turned(box(x, -25, x + 4.5, 25), turn), shade(tone, 0.95))


def _mesh(pen: Pen, tone: Colour) -> None:
    pen.fill(square_box(32), shade(tone, 0.48))
    for offset in range(-22, 30, 13):
        pen.rectangle(offset, -32, offset + 3.5, 32, shade(tone, 0.9))
        pen.rectangle(-32, offset, 32, offset + 3.5, tone)


def _tread(pen: Pen, tone: Colour) -> None:
    for x in range(-30, 31, 15):
        for y in range(-30, 31, 15):
            slant = 4 if (x + y) % 2 else -4
            rib = [(x - 4, y - slant), (x + 4, y + slant)]
            pen.line(moved(rib, 0, 2), shade(tone, 0.72), 2.5)
            pen.line(rib, shade(tone, 1.25), 2.5)


def _hatch(pen: Pen, tone: Colour) -> None:
    pen.plate(box(-32, -27, 32, 27, 4), shade(tone, 0.9))
    pen.rectangle(-10, 14, 10, 19, shade(tone, 0.5))


def _seamed(pen: Pen, tone: Colour) -> None:
    pen.line([(-47, 16), (-8, 16), (8, -16), (47, -16)], shade(tone, 0.76), 2)


def _fan(pen: Pen, tone: Colour) -> None:
    pen.disc(0, 0, 36, shade(tone, 0.4))
    pen.icon("fan", 66, shade(tone, 0.88))
    pen.ring(37, shade(tone, 1.25), 3.5)


def _rivets_and_scratches(pen: Pen, rng: Random) -> None:
    for across in SIDES:
        for down in SIDES:
            pen.disc(across * 40 + 1, down * 40 + 1, 2.6, fade(BLACK, 0.5))
            pen.disc(across * 40, down * 40, 1.6, fade(WHITE, 0.32))
    for _ in range(4):
        x, y = rng.uniform(-36, 36), rng.uniform(-36, 36)
        end = polar(rng.uniform(6, 18), rng.uniform(0, 360), x, y)
        pen.line([(x, y), end], fade(WHITE, rng.uniform(0.06, 0.18)), 1.1)


def _scorch(pen: Pen, rng: Random) -> None:
    for _ in range(3):
        pen.glow(rng.uniform(-16, 16), rng.uniform(-16, 16), rng.uniform(35, 60), "#08080A", 0.75)


def rubble(pen: Pen, rng: Random) -> None:
    pen.glow(0, 0, 55, "#08080A", 0.7)
    for _ in range(8):
        chunk = jagged(rng.uniform(-30, 30), rng.uniform(-26, 26), rng.uniform(3, 8), 4, rng)
        pen.fill(moved(chunk, 2, 3), fade(BLACK, 0.65))
        pen.fill(chunk, shade("#747C88", rng.uniform(0.7, 1.15)))


def claw_marks(pen: Pen, rng: Random) -> None:
    turn = rng.uniform(0, 180)
    for x in (-12, 0, 12):
        gouge = turned(limb((x - 8, -26, 0.2), (x + 2, 0, 4), (x + 4, 26, 0.2)), turn)
        pen.fill(moved(gouge, 1.6, 1.4), fade(WHITE, 0.25))
        pen.fill(gouge, "#16191F")


def _stain(pen: Pen, rng: Random) -> None:
    ink = fade(shade(rng.choice((BLOOD, ICHOR, "#14141C")), 0.6), 0.4)
    for _ in range(22):
        distance = abs(rng.gauss(0, 17))
        pen.disc(
            *polar(distance, rng.uniform(0, 360)), max(1.2, 11 - distance / 3) * rng.uniform(0.5, 1), ink
        )


def _casings(pen: Pen, rng: Random) -> None:
    for _ in range(7):
        x, y = rng.gauss(0, 14), rng.gauss(0, 14)
        pen.line([(x, y), polar(6, rng.uniform(0, 360), x, y)], shade(BRASS, 0.8), 2.4)
