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


def airlock(solid: SolidSprite, colour: Colour) -> None:
    solid.part(regular(0, 0, 46, 8, 22.5), STEEL)
    solid.part(regular(0, 0, 37, 8, 22.5), GUNMETAL)
    stripes(solid, -24, 20, 24, 27)
    ball(solid, 0, -7, 19, BRIGHT_STEEL)
    solid.disc(0, -7, 15, VOID)
    for x, y in ((-7, -12), (5, -16), (8, -3), (-3, 0)):
        lamp(solid, x, y, IVORY, 0.9)
    lamp(solid, 0, -39, WARNING, 3.5)


def open_hatch(solid: SolidSprite, colour: Colour) -> None:
    solid.part(box(-28, -42, 28, FLOOR, 10), STEEL)
    solid.fill(box(-20, -34, 20, 36, 7), colour)
    for y in range(-24, 36, 11):
        solid.line([(-9, y), (9, y)], GUNMETAL, 2)
    solid.fill_pair(box(8, -34, 11, 36), GUNMETAL)
    solid.part([(26, -34), (44, -40), (44, 44), (26, 36)], GUNMETAL)


def shut_hatch(solid: SolidSprite, colour: Colour) -> None:
    solid.part(box(-28, -42, 28, FLOOR, 10), STEEL)
    solid.part(box(-21, -35, 21, 36, 7), GUNMETAL)
    _wheel(solid, 10, RUST)
    solid.at(0, -23).icon("help", 20, colour)


def vault(solid: SolidSprite, colour: Colour) -> None:
    block(solid, -42, -42, 42, FLOOR, GUNMETAL)
    ball(solid, 0, 0, 36, BRIGHT_STEEL)
    solid.ring(27, STEEL, 2)
    for x, y in regular(0, 0, 32, 12):
        solid.disc(x, y, 1.6, GUNMETAL)
    _wheel(solid, 16, BRASS)
    block(solid, -44, -22, -30, -12)
    block(solid, -44, 12, -30, 22)


def _wheel(solid: SolidSprite, radius: float, colour: Colour) -> None:
    solid.ring(radius, colour, 3)
    for point in regular(0, 0, radius * 1.3, 6):
        solid.line([(0, 0), point], colour, 2.4)
    ball(solid, 0, 0, 4, colour)


def barricade(solid: SolidSprite, colour: Colour) -> None:
    rod(solid, STEEL, (-34, 30, 3), (-10, -30, 3))
    rod(solid, RUST, (36, 30, 3), (16, -24, 3))
    case(solid, -16, -10, 18, 20, OLIVE)
    for x, y in ((-30, 33), (-10, 33), (10, 33), (30, 33), (-22, 22), (0, 22), (22, 22), (-28, 11)):
        ball(solid, x, y, 12, "#9C8C64", 7)


def armour_plate(solid: SolidSprite, colour: Colour) -> None:
    solid.part(symmetric([(0, -18), (32, -18), (44, FLOOR), (0, FLOOR)]), STEEL)
    solid.rectangle(-16, -8, 16, -3, OUTLINE)
    stripes(solid, -36, 28, 38, 35)
    for x, y in ((-20, 10), (8, 16), (22, 4), (-6, 6)):
        solid.disc(x, y, 3, BRIGHT_STEEL)
        solid.disc(x, y, 1.8, OUTLINE)


def hole(solid: SolidSprite, colour: Colour) -> None:
    solid.part(rounded([(-62, 30), (-36, 14), (30, 14), (64, 30), (36, 50), (-34, 50)], 1), OUTLINE, 1, 0)
    solid.part([(-58, 26), (-34, 14), (-10, 38), (-28, 46)], STEEL)
    solid.part([(60, 26), (36, 14), (16, 34), (34, 44)], STEEL)
    rod(solid, RUST, (-30, -56, 4), (12, 26, 4))
    for x, y, size in ((22, -26, 7), (32, -4, 4), (-26, 2, 5), (10, -40, 3)):
        solid.part(regular(x, y, size, 5, x), STEEL)


def force_field(solid: SolidSprite, colour: Colour) -> None:
    for y in range(-28, 36, 10):
        spark(solid, -34, y, 68, y % 7 - 3, VISOR)
    solid.pair(box(32, -42, 44, FLOOR, 3), STEEL)
    for y in (-30, 0, 30):
        solid.light_pair(oval(38, y, 2.5), VISOR)


def fan(solid: SolidSprite, colour: Colour) -> None:
    ball(solid, 0, 0, 43, STEEL)
    solid.disc(0, 0, 37, mix(OUTLINE, colour, 0.2))
    for turn in range(0, 360, 72):
        solid.part(turned([(-3, 0), (-12, -32), (8, -35), (5, -8)], turn), BRIGHT_STEEL)
    ball(solid, 0, 0, 8, RUST)


def grille(solid: SolidSprite, colour: Colour) -> None:
    block(solid, -38, -34, 38, 30)
    solid.rectangle(-32, -28, 32, 24, OUTLINE)
    for y in range(-25, 24, 9):
        block(solid, -32, y, 32, y + 4, BRIGHT_STEEL)
    for x in (-20, 0, 20):
        solid.light(limb((x, 4, 0), (x + 8, 16, 1.5), (x - 5, 28, 1.5), (x + 6, 42, 0)), colour)


def cable(solid: SolidSprite, colour: Colour) -> None:
    rod(solid, GUNMETAL, (-44, -56, 2), (-20, -10, 2), (10, -56, 2))
    rod(solid, RUST, (-10, -56, 2.5), (-8, -14, 2.5), (14, 10, 2.5))
    for across, down in ((18, 6), (8, 22), (-10, 18)):
        spark(solid, 14, 10, across, down, HAZARD)


def escape_pod(solid: SolidSprite, colour: Colour) -> None:
    solid.pair([(16, 6), (34, 30), (34, FLOOR), (14, 30)], RUST)
    solid.part(rounded(symmetric([(0, -52), (20, -30), (26, 10), (20, 36)])), WHITE_PAINT, 5)
    solid.light(box(-10, -4, 10, 26, 4), POOL)
    ball(solid, 0, -22, 8, GUNMETAL)
    lamp(solid, 0, -22, VISOR, 5)
    block(solid, -13, 33, 13, FLOOR, GUNMETAL)


def stasis_pod(solid: SolidSprite, colour: Colour) -> None:
    solid.part(box(-23, -44, 23, FLOOR, 11), WHITE_PAINT)
    solid.fill(box(-16, -36, 16, 24, 8), "#58B8E8")
    solid.fill(oval(0, -21, 6, 7), "#2C5878")
    solid.fill(limb((0, -13, 11), (0, 4, 8), (0, 23, 5)), "#2C5878")
    for x, y in ((-10, 14), (9, -28), (8, 4)):
        solid.fill(moved(star(7, 1.5, 6), x, y), IVORY)
    lamp(solid, 0, 32, colour)


def tank(solid: SolidSprite, colour: Colour) -> None:
    solid.pair(limb((26, -32, 3), (42, -28, 3), (40, FLOOR, 3)), PIPE)
    solid.fill(box(-26, -30, 26, 30), "#2CB88C")
    solid.fill(oval(0, -17, 6, 7), "#14503C")
    solid.fill(limb((0, -10, 9), (1, 6, 6), (-3, 26, 3)), "#14503C")
    for x, y in ((-17, 10), (-14, -8), (16, 0), (19, -18), (13, 18)):
        solid.at(x, y).ring(2.4, IVORY, 0.8)
    block(solid, -30, -40, 30, -29, WHITE_PAINT)
    block(solid, -30, 28, 30, FLOOR, WHITE_PAINT)


def teleporter(solid: SolidSprite, colour: Colour) -> None:
    solid.fill(box(-20, -34, 20, 32), shade(colour, 0.45))
    for x in range(-16, 17, 8):
        solid.light(limb((x, 30, 1.6), (x, -30 + abs(x), 0.2)), colour)
    for y in (-16, 0, 16):
        solid.edge(oval(0, y, 27, 4), IVORY, 1.2)
    solid.part(oval(0, 35, 34, 7), STEEL)
    solid.part(oval(0, -38, 28, 6), STEEL)
    solid.light(oval(0, 33, 22, 3), colour)


def sealed_door(solid: SolidSprite, colour: Colour) -> None:
    block(solid, -30, -42, 30, FLOOR, WHITE_PAINT)
    solid.fill(box(-18, -34, 18, -2, 3), "#A8C030")
    solid.at(0, -18).icon("biohazard", 28, OUTLINE)
    stripes(solid, -38, 6, 40, 13)
    stripes(solid, -38, 22, 40, 29)


def winch(solid: SolidSprite, colour: Colour) -> None:
    rod(solid, HAZARD, (-26, FLOOR, 5), (-26, -38, 4))
    block(solid, -32, -42, 30, -34, HAZARD)
    solid.line([(-20, 22), (20, -36), (20, -6)], BRIGHT_STEEL, 1.5)
    ball(solid, -22, 24, 15, GUNMETAL)
    ball(solid, -22, 24, 6, RUST)
    block(solid, 14, -10, 26, 0, RUST)
    rod(solid, BRIGHT_STEEL, (20, 0, 2.5), (20, 8, 3), (32, 16, 3.5), (20, 28, 3.5), (8, 16, 1))


def cogs(solid: SolidSprite, colour: Colour) -> None:
    for x, y, size, tone in ((-16, 12, 28, BRASS), (22, -18, 22, STEEL), (26, 24, 15, RUST)):
        solid.part([polar(size * (1 if step % 4 < 2 else 0.8), step * 9, x, y) for step in range(40)], tone)
        ball(solid, x, y, size / 3, GUNMETAL)


def lever(solid: SolidSprite, colour: Colour) -> None:
    block(solid, -16, 22, 16, FLOOR, GUNMETAL)
    rod(solid, BRIGHT_STEEL, (0, 24, 2.5), (14, -14, 2.5))
    ball(solid, 14, -16, 7, WARNING)
    stripes(solid, -14, 31, 16, 37)


PROPS = (
    airlock, open_hatch, shut_hatch, vault, barricade, armour_plate, hole, force_field, fan, grille, cable,
    escape_pod, stasis_pod, tank, teleporter, sealed_door, winch, cogs, lever,
)  # fmt: skip
