"""Props that are stored, carried or stacked."""

from ..palette import (
    BLOOD,
    BRASS,
    BRIGHT_STEEL,
    CLAWS,
    EYES,
    GUNMETAL,
    HAZARD,
    IVORY,
    OUTLINE,
    POOL,
    STEEL,
    VISOR,
    WARNING,
    Colour,
    mix,
    shade,
)
from ..shapes import box, limb, moved, oval, regular, star, symmetric, turned
from ..solid_sprite import SolidSprite
from .parts import (
    FLESH,
    FLOOR,
    OLIVE,
    RUST,
    WHITE_PAINT,
    ball,
    bench,
    block,
    case,
    flame,
    lamp,
    rod,
    screen,
    spark,
    stripes,
)
from .people import survivor


def supply_case(solid: SolidSprite, colour: Colour) -> None:
    block(solid, -34, 4, 34, FLOOR, OLIVE)
    block(solid, -36, -4, 36, 7, shade(OLIVE, 1.2))
    solid.pair(box(20, -4, 26, FLOOR), GUNMETAL)
    solid.rectangle(-3, 13, 3, 33, IVORY)
    solid.rectangle(-10, 20, 10, 26, IVORY)
    for x in (-14, -7, 0, 7, 14):
        rod(solid, BRASS, (x, -5, 2.4), (x, -16, 2.4), (x, -22, 0.5))


def crates(solid: SolidSprite, colour: Colour) -> None:
    case(solid, -36, 6, -1, FLOOR, RUST)
    case(solid, 1, 6, 36, FLOOR, OLIVE)
    case(solid, -19, -29, 16, 5, "#B08A48")


def slung_crate(solid: SolidSprite, colour: Colour) -> None:
    solid.line([(0, -70), (0, -36)], BRIGHT_STEEL, 2)
    solid.line([(-30, -8), (0, -36), (34, -22)], BRASS, 2)
    solid.part(turned(box(-34, -14, 34, 20, 2), -12), RUST)
    for x in range(-26, 30, 9):
        solid.line(turned([(x, -10), (x, 16)], -12), shade(RUST, 0.55), 2)


def barrels(solid: SolidSprite, colour: Colour) -> None:
    for x, top in ((-23, 0), (23, 0), (0, -8)):
        block(solid, x - 14, top, x + 14, FLOOR, "#B83A2C")
        block(solid, x - 15, top + 8, x + 15, top + 11, GUNMETAL)
        block(solid, x - 15, 31, x + 15, 34, GUNMETAL)
    solid.fill(regular(0, 17, 11, 4), HAZARD)
    solid.fill(limb((0, 23, 2), (-1, 19, 4), (1, 10, 0)), OUTLINE)


def cylinders(solid: SolidSprite, colour: Colour) -> None:
    for x, top in ((-20, -14), (20, -8), (0, -24)):
        block(solid, x - 3, top - 13, x + 3, top, BRASS)
        ball(solid, x, top + 2, 10, "#4C9C9C")
        block(solid, x - 10, top + 2, x + 10, FLOOR, "#4C9C9C")
        solid.rectangle(x - 9, top + 12, x + 9, top + 19, IVORY)


def canister(solid: SolidSprite, colour: Colour) -> None:
    solid.edge(box(-10, -36, 10, -20, 4), BRIGHT_STEEL, 3)
    block(solid, -16, -20, 16, 34, GUNMETAL)
    solid.fill(box(-11, -14, 11, 26, 3), colour)
    block(solid, -20, -26, 20, -16)
    block(solid, -20, 28, 20, FLOOR)
    solid.at(0, 6).icon("skull", 20, OUTLINE)


def chest(solid: SolidSprite, colour: Colour) -> None:
    block(solid, -34, 4, 34, FLOOR, "#4A5C78")
    solid.part(box(-36, -16, 36, 6, 8), "#5A7090")
    solid.pair(box(18, -16, 25, FLOOR), BRASS)
    block(solid, -6, 0, 6, 14, BRASS)
    block(solid, -8, -20, 8, -15, GUNMETAL)
    lamp(solid, 0, -25, WARNING, 6)


def locker(solid: SolidSprite, colour: Colour) -> None:
    block(solid, -22, -40, 16, FLOOR)
    solid.rectangle(-18, -36, 12, 36, OUTLINE)
    solid.part([(16, -40), (36, -34), (36, 44), (16, FLOOR)], STEEL)
    block(solid, -18, -16, 12, -13)
    block(solid, -14, -29, 8, -20, "#38508C")
    block(solid, -17, -21, 9, -18, BRASS)
    for x in (-10, 3):
        block(solid, x - 3, -10, x + 3, 2, "#C03838")
        lamp(solid, x, 6, BRASS, 4.5)
    block(solid, -15, 24, 9, 32, CLAWS)


def cage(solid: SolidSprite, colour: Colour) -> None:
    solid.rectangle(-32, -34, 32, FLOOR, OUTLINE)
    case(solid, -24, 12, 4, FLOOR, BRASS)
    case(solid, 6, 20, 26, FLOOR, BRASS)
    _bars(solid)
    lamp(solid, 0, -42, WARNING, 4)


def cell(solid: SolidSprite, colour: Colour) -> None:
    solid.rectangle(-32, -34, 32, FLOOR, mix(OUTLINE, colour, 0.2))
    survivor(solid, colour)
    _bars(solid)


def _bars(solid: SolidSprite) -> None:
    for x in range(-30, 31, 12):
        block(solid, x - 1.5, -34, x + 1.5, FLOOR, BRIGHT_STEEL)
    block(solid, -34, -38, 34, -32)
    block(solid, -34, 35, 34, FLOOR)
    block(solid, 20, 0, 33, 13, BRASS)


def gun_rack(solid: SolidSprite, colour: Colour) -> None:
    block(solid, -42, -30, 42, FLOOR, GUNMETAL)
    solid.rectangle(-38, -26, 38, 34, OUTLINE)
    for x in (-22, 20):
        block(solid, x - 2, 4, x + 2, 10)
        block(solid, x - 2, 22, x + 2, 28)
    block(solid, -36, -12, -20, 2, RUST)
    block(solid, -14, -2, -7, 13, STEEL)
    block(solid, 8, -10, 38, -4, BRIGHT_STEEL)
    block(solid, -22, -16, 12, 1, BRIGHT_STEEL)
    for x in (15, 22, 29):
        solid.light(box(x, -14, x + 3, 0), VISOR)


def grenades(solid: SolidSprite, colour: Colour) -> None:
    bench(solid, OLIVE)
    for x in (-22, 0, 22):
        block(solid, x - 4, -22, x + 4, -12)
        block(solid, x - 8, -14, x + 8, 15, GUNMETAL)
        solid.light(box(x - 8, -4, x + 8, 1), colour)
        solid.at(x + 8, -21).ring(4, BRASS, 1.3)


def syringe(solid: SolidSprite, colour: Colour) -> None:
    solid.line(turned([(0, -20), (0, -50)], 40), IVORY, 1.4)
    for part, tone in (
        (box(-3, 16, 3, 38), STEEL),
        (box(-9, -24, 9, 20, 3), WHITE_PAINT),
        (box(-15, 18, 15, 23), STEEL),
        (box(-10, 36, 10, 41), STEEL),
    ):
        solid.part(turned(part, 40), tone)
    solid.light(turned(box(-5, -19, 5, 10), 40), colour)


def medicine_cabinet(solid: SolidSprite, colour: Colour) -> None:
    block(solid, -30, -38, 30, FLOOR, WHITE_PAINT)
    solid.rectangle(-26, -34, 26, 14, "#16282C")
    block(solid, -26, -12, 26, -9, WHITE_PAINT)
    for x in range(-19, 20, 9):
        solid.light(box(x - 2, -26, x + 3, -13, 1), colour)
        solid.line([(x, -4), (x, 12)], IVORY, 1)
        solid.fill(regular(x, -3, 3, 3), WARNING)
    solid.at(0, 27).icon("plus_thick", 20, "#2E8C80")


def key(solid: SolidSprite, colour: Colour) -> None:
    solid.line([(-24, -20), (-36, -40), (-28, -56)], BRIGHT_STEEL, 1.5)
    rod(solid, BRASS, (-10, -6, 4), (32, 28, 4))
    rod(solid, BRASS, (28, 24, 3), (19, 35, 3))
    rod(solid, BRASS, (19, 17, 3), (12, 26, 3))
    solid.part(regular(-17, -12, 18, 8), BRASS)
    lamp(solid, -17, -12, colour, 7)


def relic(solid: SolidSprite, colour: Colour) -> None:
    block(solid, -15, 20, 15, FLOOR)
    block(solid, -22, 15, 22, 22, BRASS)
    solid.fill([(0, -42), (19, -18), (0, 10), (-19, -18)], colour)
    solid.fill([(0, -42), (19, -18), (0, 10), (5, -18)], shade(colour, 0.6))
    solid.fill([(0, -42), (-19, -18), (-6, -18)], IVORY)
    for x, y in ((-28, -28), (27, -4), (24, -34)):
        solid.light(moved(star(5, 1, 4), x, y), colour)


def banner(solid: SolidSprite, colour: Colour) -> None:
    rod(solid, BRASS, (0, FLOOR, 1.8), (0, -46, 1.8))
    solid.part(
        [(-24, -36), (24, -36), (24, 14), (15, 4), (9, 20), (0, 6), (-8, 12), (-14, 0), (-24, 18)], "#A82C34"
    )
    block(solid, -29, -39, 29, -35, BRASS)
    for y in (-28, -16):
        solid.part(symmetric([(0, y), (14, y + 9), (14, y + 15), (0, y + 6)]), BRASS)


def shield(solid: SolidSprite, colour: Colour) -> None:
    solid.part(symmetric([(0, -42), (22, -38), (26, -26), (24, 30), (14, FLOOR), (0, FLOOR)]), "#4A6A94", 3)
    screen(solid, -13, -28, 13, -24, VISOR)
    stripes(solid, -20, 20, 20, 27)
    ball(solid, 0, 0, 8, BRIGHT_STEEL)


def candles(solid: SolidSprite, colour: Colour) -> None:
    block(solid, -28, 16, 28, FLOOR, "#7A6A5A")
    block(solid, -33, 11, 33, 18, "#A82C34")
    for x, top in ((-26, -2), (-14, -12), (0, -22), (14, -9), (26, 1)):
        block(solid, x - 3, top, x + 3, 11, CLAWS)
        flame(solid, x, top - 1, 13, POOL)


def gurney(solid: SolidSprite, colour: Colour) -> None:
    solid.line([(-28, 34), (28, 12)], BRIGHT_STEEL, 2.5)
    solid.line([(28, 34), (-28, 12)], BRIGHT_STEEL, 2.5)
    solid.pair(oval(28, 36, 4.5), GUNMETAL)
    block(solid, -42, 8, 42, 13)
    block(solid, -41, -1, 41, 8, WHITE_PAINT)
    ball(solid, -30, -4, 10, IVORY, 5)
    solid.fill(oval(4, 3, 12, 3.5), BLOOD)
    for x in (-10, 22):
        rod(solid, RUST, (x, 8, 2), (x, -6, 2), (x + 7, -15, 1))


def flasks(solid: SolidSprite, colour: Colour) -> None:
    bench(solid, WHITE_PAINT)
    solid.part([(-26, -18), (-19, -18), (-19, -6), (-10, 15), (-35, 15), (-26, -6)], WHITE_PAINT)
    solid.light([(-27, 1), (-18, 1), (-13, 13), (-32, 13)], EYES)
    block(solid, -3, -30, 27, 15)
    solid.fill(box(0, -25, 24, 10, 2), colour)
    rod(solid, FLESH, (13, -20, 5), (5, -10, 4), (17, -2, 2.5), (9, 7, 0.5))


def tools(solid: SolidSprite, colour: Colour) -> None:
    bench(solid, RUST)
    block(solid, -8, 4, 8, 15, GUNMETAL)
    block(solid, 8, -5, 36, 0, BRIGHT_STEEL)
    block(solid, -28, -9, 12, 4)
    block(solid, -22, 2, -16, 12, GUNMETAL)
    solid.at(-18, -26).icon("wrench", 24, BRIGHT_STEEL)
    spark(solid, 4, -10, 20, -24, HAZARD)


PROPS = (
    supply_case, crates, slung_crate, barrels, cylinders, canister, chest, locker, cage, cell, gun_rack,
    grenades, syringe, medicine_cabinet, key, relic, banner, shield, candles, gurney, flasks, tools,
)  # fmt: skip
