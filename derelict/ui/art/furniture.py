"""Furniture, seen from above. Each piece is about 90 units wide and 54 deep, with the floor below it."""

from random import Random

from .palette import BLACK, BRASS, BRIGHT_STEEL, FIRE, GUNMETAL, STEEL, WHITE, fade, shade
from .props import PropPen
from .shapes import SIDES, box, limb, oval, polar, symmetric

FREIGHT = ("#B8482E", "#2F7FA0", "#D19A2E", "#4E8A56", "#C8C2B0", "#C8682A")
ENAMEL = "#DCE6EA"
SCREEN = "#58D0F0"
SLIME = "#8CCC44"


def container(pen: PropPen, rng: Random) -> None:
    top = rng.uniform(-28, -16)
    pen.block(box(-45, top, 45, 25), rng.choice(FREIGHT))
    pen.slats(-38, top + 6, 40, 20)
    pen.mark(box(14, 4, 34, 14), fade(WHITE, 0.6))


def crates(pen: PropPen, rng: Random) -> None:
    for x in (-22, 22):
        reach, colour = rng.uniform(16, 21), shade("#A8824E", rng.uniform(0.8, 1.15))
        pen.block(box(x - reach, 25 - 2 * reach, x + reach, 25), colour)
        pen.mark(box(x - reach + 5, 30 - 2 * reach, x + reach - 5, 20), shade(colour, 0.66))
        pen.mark(limb((x - reach + 4, 21, 3), (x + reach - 4, 29 - 2 * reach, 3)), colour)


def drums(pen: PropPen, rng: Random) -> None:
    colour = rng.choice(FREIGHT)
    for x, y in ((0, -11), (-26, 8), (26, 8)):
        pen.dome(x, y, 16, colour)
        pen.mark(oval(x + 5, y + 4, 3), fade(BLACK, 0.6))


def tank(pen: PropPen, _rng: Random) -> None:
    pen.dome(0, 0, 45, "#C8562E", 25)
    for x in (-22, 18):
        pen.block(box(x, -24, x + 6, 24), BRIGHT_STEEL)


def turbine(pen: PropPen, _rng: Random) -> None:
    pen.block(box(-45, -25, 45, 25, 9), STEEL)
    pen.mark(box(-33, -13, 33, 13), FIRE)
    for x in range(-30, 30, 13):
        pen.block(box(x, -19, x + 6, 19), GUNMETAL)
    pen.glow(0, 12, FIRE)


def freezer(pen: PropPen, _rng: Random) -> None:
    pen.block(box(-44, -23, 44, 25, 12), "#B4CCDC")
    pen.mark(box(-35, -14, 35, 16, 9), "#4E96C8")
    pen.mark([(-22, 16), (-4, -14), (10, -14), (-8, 16)], fade(WHITE, 0.45))
    pen.glow(0, 10, "#8CD0FF", 60)


def shells(pen: PropPen, _rng: Random) -> None:
    pen.block(box(-45, -14, 45, 25), GUNMETAL)
    for x in (-32, -11, 11, 32):
        pen.block(box(x - 8, -8, x + 8, 22), BRASS)
        pen.block([(x - 8, -8), (x - 5, -20), (x, -28), (x + 5, -20), (x + 8, -8)], "#B8402E")


def turret(pen: PropPen, _rng: Random) -> None:
    for x in (-10, 10):
        pen.block(box(x - 4.5, -38, x + 4.5, 0), BRIGHT_STEEL)
    pen.block(symmetric([(20, -10), (31, 2), (31, 16), (24, 25)]), "#70767F")
    pen.dome(0, 9, 9, GUNMETAL)


def screens(pen: PropPen, rng: Random) -> None:
    pen.block(symmetric([(34, -18), (44, -6), (44, 25)]), GUNMETAL)
    for left in (-36, 3):
        pen.mark(box(left, -8, left + 33, 12), shade(SCREEN, 0.5))
        for y in (-5, 1, 7):
            pen.mark(box(left + 3, y, left + rng.uniform(12, 30), y + 3), SCREEN)
    pen.slats(-34, 16, 36, 21, 6)
    pen.glow(0, 8, SCREEN, 55)


def _bed(pen: PropPen, frame: str, blanket: str) -> None:
    pen.block(box(-44, -20, 44, 25, 4), frame)
    pen.block(box(-38, -12, -20, 17, 4), WHITE)
    pen.block(box(-14, -17, 41, 22), blanket)
    pen.mark(box(-14, -17, -5, 22), fade(WHITE, 0.5))


def bunk(pen: PropPen, _rng: Random) -> None:
    _bed(pen, STEEL, "#66743E")


def cot(pen: PropPen, _rng: Random) -> None:
    _bed(pen, ENAMEL, "#5A9EC8")


def cabinet(pen: PropPen, _rng: Random) -> None:
    pen.block(box(-38, -16, 38, 25, 5), ENAMEL)
    pen.cross(-17, 4, 12, "#1FA596")
    pen.slats(6, -8, 32, 17, 7)


def surgical_arm(pen: PropPen, rng: Random) -> None:
    pen.block(box(-42, -8, 42, 25, 6), BRIGHT_STEEL)
    pen.slats(4, 2, 38, 19, 7)
    elbow = rng.uniform(0, 22)
    pen.block(limb((32, -4, 5), (elbow, -30, 5), (-18, 0, 4)), ENAMEL)
    pen.dome(-20, 4, 20, ENAMEL)
    for bearing in (0, 120, 240):
        pen.mark(oval(*polar(9, bearing, -20, 4), 5), SCREEN)
    pen.glow(-20, 10, "#E0FAFF", 60)


def vats(pen: PropPen, rng: Random) -> None:
    colour = rng.choice(("#52D89A", "#B08CF0", SCREEN))
    for side in SIDES:
        pen.dome(side * 22, 2, 21, BRIGHT_STEEL)
        pen.dome(side * 22, 2, 15, colour)
    pen.glow(0, 10, colour, 60)


def drawers(pen: PropPen, rng: Random) -> None:
    for x in (-30, 0, 30):
        pen.block(box(x - 13, -26, x + 13, 25), STEEL)
        if rng.random() < 0.5:
            pen.dome(x, 6, 9, ENAMEL, 17)
            pen.dome(x, -16, 6, ENAMEL)
        else:
            pen.mark(box(x - 7, 15, x + 7, 19), BRIGHT_STEEL)


def sacs(pen: PropPen, rng: Random) -> None:
    for x in (-17, 15, 0):
        pen.dome(x, rng.uniform(-4, 16), rng.uniform(7, 14), SLIME)
    pen.glow(0, 14, SLIME, 105)


def eggs(pen: PropPen, rng: Random) -> None:
    for x in (-29, 29, 0):
        y = rng.uniform(-4, 5)
        pen.dome(x, y, 16, "#C4B484", 22)
        pen.mark(limb((x - 3, y - 12, 0.5), (x + 3, y, 4), (x - 2, y + 12, 0.5)), "#B8622A")
    pen.glow(0, 12, "#FFC860", 60)


def teeth(pen: PropPen, rng: Random) -> None:
    pen.dome(0, -8, 46, "#96384A", 19)
    for x in (-30, 0, 30):
        pen.block(limb((x, -14, 11), (x - 3, 8, 8), (x + rng.uniform(-6, 6), 34, 0.5)), "#EADFC4")


def fungi(pen: PropPen, rng: Random) -> None:
    colour = rng.choice(("#3CA8A4", "#B8804C"))
    for x, y, radius in ((-26, 6, 17), (28, 10, 13), (4, -4, 23)):
        pen.dome(x, y, radius, colour)
        for bearing in range(rng.randrange(70), 360, 90):
            pen.mark(oval(*polar(radius * 0.55, bearing, x, y), radius / 7), fade(WHITE, 0.7))
    pen.glow(0, 12, colour, 65)
