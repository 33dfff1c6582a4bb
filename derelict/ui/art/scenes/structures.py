"""Props that are a part of the ship."""

from ..palette import (
    BRASS,
    BRIGHT_STEEL,
    GUNMETAL,
    HAZARD,
    IVORY,
    OUTLINE,
    PIPE,
    POOL,
    STEEL,
    VISOR,
    VOID,
    WARNING,
    Colour,
    mix,
    shade,
)
from ..shapes import box, limb, moved, oval, polar, regular, rounded, star, symmetric, turned
from ..solid_sprite import SolidSprite
from .parts import (
    FLOOR,
    OLIVE,
    RUST,
    WHITE_PAINT,
    ball,
    block,
    case,
    lamp,
    rod,
    spark,
    stripes,
)


def airlock(s: SolidSprite, colour: Colour) -> None:
    s.part(regular(0, 0, 46, 8, 22.5), STEEL)
    s.part(regular(0, 0, 37, 8, 22.5), GUNMETAL)
    stripes(s, -24, 20, 24, 27)
    ball(s, 0, -7, 19, BRIGHT_STEEL)
    s.disc(0, -7, 15, VOID)
    for x, y in ((-7, -12), (5, -16), (8, -3), (-3, 0)):
        lamp(s, x, y, IVORY, 0.9)
    lamp(s, 0, -39, WARNING, 3.5)


def open_hatch(s: SolidSprite, colour: Colour) -> None:
    s.part(box(-28, -42, 28, FLOOR, 10), STEEL)
    s.fill(box(-20, -34, 20, 36, 7), colour)
    for y in range(-24, 36, 11):
        s.line([(-9, y), (9, y)], GUNMETAL, 2)
    s.fill_pair(box(8, -34, 11, 36), GUNMETAL)
    s.part([(26, -34), (44, -40), (44, 44), (26, 36)], GUNMETAL)


def shut_hatch(s: SolidSprite, colour: Colour) -> None:
    s.part(box(-28, -42, 28, FLOOR, 10), STEEL)
    s.part(box(-21, -35, 21, 36, 7), GUNMETAL)
    _wheel(s, 10, RUST)
    s.at(0, -23).icon("help", 20, colour)


def vault(s: SolidSprite, colour: Colour) -> None:
    block(s, -42, -42, 42, FLOOR, GUNMETAL)
    ball(s, 0, 0, 36, BRIGHT_STEEL)
    s.ring(27, STEEL, 2)
    for x, y in regular(0, 0, 32, 12):
        s.disc(x, y, 1.6, GUNMETAL)
    _wheel(s, 16, BRASS)
    block(s, -44, -22, -30, -12)
    block(s, -44, 12, -30, 22)


def _wheel(s: SolidSprite, radius: float, colour: Colour) -> None:
    s.ring(radius, colour, 3)
    for point in regular(0, 0, radius * 1.3, 6):
        s.line([(0, 0), point], colour, 2.4)
    ball(s, 0, 0, 4, colour)


def barricade(s: SolidSprite, colour: Colour) -> None:
    rod(s, STEEL, (-34, 30, 3), (-10, -30, 3))
    rod(s, RUST, (36, 30, 3), (16, -24, 3))
    case(s, -16, -10, 18, 20, OLIVE)
    for x, y in ((-30, 33), (-10, 33), (10, 33), (30, 33), (-22, 22), (0, 22), (22, 22), (-28, 11)):
        ball(s, x, y, 12, "#9C8C64", 7)


def armour_plate(s: SolidSprite, colour: Colour) -> None:
    s.part(symmetric([(0, -18), (32, -18), (44, FLOOR), (0, FLOOR)]), STEEL)
    s.rectangle(-16, -8, 16, -3, OUTLINE)
    stripes(s, -36, 28, 38, 35)
    for x, y in ((-20, 10), (8, 16), (22, 4), (-6, 6)):
        s.disc(x, y, 3, BRIGHT_STEEL)
        s.disc(x, y, 1.8, OUTLINE)


def hole(s: SolidSprite, colour: Colour) -> None:
    s.part(rounded([(-62, 30), (-36, 14), (30, 14), (64, 30), (36, 50), (-34, 50)], 1), OUTLINE, 1, 0)
    s.part([(-58, 26), (-34, 14), (-10, 38), (-28, 46)], STEEL)
    s.part([(60, 26), (36, 14), (16, 34), (34, 44)], STEEL)
    rod(s, RUST, (-30, -56, 4), (12, 26, 4))
    for x, y, size in ((22, -26, 7), (32, -4, 4), (-26, 2, 5), (10, -40, 3)):
        s.part(regular(x, y, size, 5, x), STEEL)


def force_field(s: SolidSprite, colour: Colour) -> None:
    for y in range(-28, 36, 10):
        spark(s, -34, y, 68, y % 7 - 3, VISOR)
    s.pair(box(32, -42, 44, FLOOR, 3), STEEL)
    for y in (-30, 0, 30):
        s.light_pair(oval(38, y, 2.5), VISOR)


def fan(s: SolidSprite, colour: Colour) -> None:
    ball(s, 0, 0, 43, STEEL)
    s.disc(0, 0, 37, mix(OUTLINE, colour, 0.2))
    for turn in range(0, 360, 72):
        s.part(turned([(-3, 0), (-12, -32), (8, -35), (5, -8)], turn), BRIGHT_STEEL)
    ball(s, 0, 0, 8, RUST)


def grille(s: SolidSprite, colour: Colour) -> None:
    block(s, -38, -34, 38, 30)
    s.rectangle(-32, -28, 32, 24, OUTLINE)
    for y in range(-25, 24, 9):
        block(s, -32, y, 32, y + 4, BRIGHT_STEEL)
    for x in (-20, 0, 20):
        s.light(limb((x, 4, 0), (x + 8, 16, 1.5), (x - 5, 28, 1.5), (x + 6, 42, 0)), colour)


def cable(s: SolidSprite, colour: Colour) -> None:
    rod(s, GUNMETAL, (-44, -56, 2), (-20, -10, 2), (10, -56, 2))
    rod(s, RUST, (-10, -56, 2.5), (-8, -14, 2.5), (14, 10, 2.5))
    for across, down in ((18, 6), (8, 22), (-10, 18)):
        spark(s, 14, 10, across, down, HAZARD)


def escape_pod(s: SolidSprite, colour: Colour) -> None:
    s.pair([(16, 6), (34, 30), (34, FLOOR), (14, 30)], RUST)
    s.part(rounded(symmetric([(0, -52), (20, -30), (26, 10), (20, 36)])), WHITE_PAINT, 5)
    s.light(box(-10, -4, 10, 26, 4), POOL)
    ball(s, 0, -22, 8, GUNMETAL)
    lamp(s, 0, -22, VISOR, 5)
    block(s, -13, 33, 13, FLOOR, GUNMETAL)


def stasis_pod(s: SolidSprite, colour: Colour) -> None:
    s.part(box(-23, -44, 23, FLOOR, 11), WHITE_PAINT)
    s.fill(box(-16, -36, 16, 24, 8), "#58B8E8")
    s.fill(oval(0, -21, 6, 7), "#2C5878")
    s.fill(limb((0, -13, 11), (0, 4, 8), (0, 23, 5)), "#2C5878")
    for x, y in ((-10, 14), (9, -28), (8, 4)):
        s.fill(moved(star(7, 1.5, 6), x, y), IVORY)
    lamp(s, 0, 32, colour)


def tank(s: SolidSprite, colour: Colour) -> None:
    s.pair(limb((26, -32, 3), (42, -28, 3), (40, FLOOR, 3)), PIPE)
    s.fill(box(-26, -30, 26, 30), "#2CB88C")
    s.fill(oval(0, -17, 6, 7), "#14503C")
    s.fill(limb((0, -10, 9), (1, 6, 6), (-3, 26, 3)), "#14503C")
    for x, y in ((-17, 10), (-14, -8), (16, 0), (19, -18), (13, 18)):
        s.at(x, y).ring(2.4, IVORY, 0.8)
    block(s, -30, -40, 30, -29, WHITE_PAINT)
    block(s, -30, 28, 30, FLOOR, WHITE_PAINT)


def teleporter(s: SolidSprite, colour: Colour) -> None:
    s.fill(box(-20, -34, 20, 32), shade(colour, 0.45))
    for x in range(-16, 17, 8):
        s.light(limb((x, 30, 1.6), (x, -30 + abs(x), 0.2)), colour)
    for y in (-16, 0, 16):
        s.edge(oval(0, y, 27, 4), IVORY, 1.2)
    s.part(oval(0, 35, 34, 7), STEEL)
    s.part(oval(0, -38, 28, 6), STEEL)
    s.light(oval(0, 33, 22, 3), colour)


def sealed_door(s: SolidSprite, colour: Colour) -> None:
    block(s, -30, -42, 30, FLOOR, WHITE_PAINT)
    s.fill(box(-18, -34, 18, -2, 3), "#A8C030")
    s.at(0, -18).icon("biohazard", 28, OUTLINE)
    stripes(s, -38, 6, 40, 13)
    stripes(s, -38, 22, 40, 29)


def winch(s: SolidSprite, colour: Colour) -> None:
    rod(s, HAZARD, (-26, FLOOR, 5), (-26, -38, 4))
    block(s, -32, -42, 30, -34, HAZARD)
    s.line([(-20, 22), (20, -36), (20, -6)], BRIGHT_STEEL, 1.5)
    ball(s, -22, 24, 15, GUNMETAL)
    ball(s, -22, 24, 6, RUST)
    block(s, 14, -10, 26, 0, RUST)
    rod(s, BRIGHT_STEEL, (20, 0, 2.5), (20, 8, 3), (32, 16, 3.5), (20, 28, 3.5), (8, 16, 1))


def cogs(s: SolidSprite, colour: Colour) -> None:
    for x, y, size, tone in ((-16, 12, 28, BRASS), (22, -18, 22, STEEL), (26, 24, 15, RUST)):
        s.part([polar(size * (1 if step % 4 < 2 else 0.8), step * 9, x, y) for step in range(40)], tone)
        ball(s, x, y, size / 3, GUNMETAL)


def lever(s: SolidSprite, colour: Colour) -> None:
    block(s, -16, 22, 16, FLOOR, GUNMETAL)
    rod(s, BRIGHT_STEEL, (0, 24, 2.5), (14, -14, 2.5))
    ball(s, 14, -16, 7, WARNING)
    stripes(s, -14, 31, 16, 37)


PROPS = (
    airlock, open_hatch, shut_hatch, vault, barricade, armour_plate, hole, force_field, fan, grille, cable,
    escape_pod, stasis_pod, tank, teleporter, sealed_door, winch, cogs, lever,
)  # fmt: skip
