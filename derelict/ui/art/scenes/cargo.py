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


def supply_case(s: SolidSprite, colour: Colour) -> None:
    block(s, -34, 4, 34, FLOOR, OLIVE)
    block(s, -36, -4, 36, 7, shade(OLIVE, 1.2))
    s.pair(box(20, -4, 26, FLOOR), GUNMETAL)
    s.rectangle(-3, 13, 3, 33, IVORY)
    s.rectangle(-10, 20, 10, 26, IVORY)
    for x in (-14, -7, 0, 7, 14):
        rod(s, BRASS, (x, -5, 2.4), (x, -16, 2.4), (x, -22, 0.5))


def crates(s: SolidSprite, colour: Colour) -> None:
    case(s, -36, 6, -1, FLOOR, RUST)
    case(s, 1, 6, 36, FLOOR, OLIVE)
    case(s, -19, -29, 16, 5, "#B08A48")


def slung_crate(s: SolidSprite, colour: Colour) -> None:
    s.line([(0, -70), (0, -36)], BRIGHT_STEEL, 2)
    s.line([(-30, -8), (0, -36), (34, -22)], BRASS, 2)
    s.part(turned(box(-34, -14, 34, 20, 2), -12), RUST)
    for x in range(-26, 30, 9):
        s.line(turned([(x, -10), (x, 16)], -12), shade(RUST, 0.55), 2)


def barrels(s: SolidSprite, colour: Colour) -> None:
    for x, top in ((-23, 0), (23, 0), (0, -8)):
        block(s, x - 14, top, x + 14, FLOOR, "#B83A2C")
        block(s, x - 15, top + 8, x + 15, top + 11, GUNMETAL)
        block(s, x - 15, 31, x + 15, 34, GUNMETAL)
    s.fill(regular(0, 17, 11, 4), HAZARD)
    s.fill(limb((0, 23, 2), (-1, 19, 4), (1, 10, 0)), OUTLINE)


def cylinders(s: SolidSprite, colour: Colour) -> None:
    for x, top in ((-20, -14), (20, -8), (0, -24)):
        block(s, x - 3, top - 13, x + 3, top, BRASS)
        ball(s, x, top + 2, 10, "#4C9C9C")
        block(s, x - 10, top + 2, x + 10, FLOOR, "#4C9C9C")
        s.rectangle(x - 9, top + 12, x + 9, top + 19, IVORY)


def canister(s: SolidSprite, colour: Colour) -> None:
    s.edge(box(-10, -36, 10, -20, 4), BRIGHT_STEEL, 3)
    block(s, -16, -20, 16, 34, GUNMETAL)
    s.fill(box(-11, -14, 11, 26, 3), colour)
    block(s, -20, -26, 20, -16)
    block(s, -20, 28, 20, FLOOR)
    s.at(0, 6).icon("skull", 20, OUTLINE)


def chest(s: SolidSprite, colour: Colour) -> None:
    block(s, -34, 4, 34, FLOOR, "#4A5C78")
    s.part(box(-36, -16, 36, 6, 8), "#5A7090")
    s.pair(box(18, -16, 25, FLOOR), BRASS)
    block(s, -6, 0, 6, 14, BRASS)
    block(s, -8, -20, 8, -15, GUNMETAL)
    lamp(s, 0, -25, WARNING, 6)


def locker(s: SolidSprite, colour: Colour) -> None:
    block(s, -22, -40, 16, FLOOR)
    s.rectangle(-18, -36, 12, 36, OUTLINE)
    s.part([(16, -40), (36, -34), (36, 44), (16, FLOOR)], STEEL)
    block(s, -18, -16, 12, -13)
    block(s, -14, -29, 8, -20, "#38508C")
    block(s, -17, -21, 9, -18, BRASS)
    for x in (-10, 3):
        block(s, x - 3, -10, x + 3, 2, "#C03838")
        lamp(s, x, 6, BRASS, 4.5)
    block(s, -15, 24, 9, 32, CLAWS)


def cage(s: SolidSprite, colour: Colour) -> None:
    s.rectangle(-32, -34, 32, FLOOR, OUTLINE)
    case(s, -24, 12, 4, FLOOR, BRASS)
    case(s, 6, 20, 26, FLOOR, BRASS)
    _bars(s)
    lamp(s, 0, -42, WARNING, 4)


def cell(s: SolidSprite, colour: Colour) -> None:
    s.rectangle(-32, -34, 32, FLOOR, mix(OUTLINE, colour, 0.2))
    survivor(s, colour)
    _bars(s)


def _bars(s: SolidSprite) -> None:
    for x in range(-30, 31, 12):
        block(s, x - 1.5, -34, x + 1.5, FLOOR, BRIGHT_STEEL)
    block(s, -34, -38, 34, -32)
    block(s, -34, 35, 34, FLOOR)
    block(s, 20, 0, 33, 13, BRASS)


def gun_rack(s: SolidSprite, colour: Colour) -> None:
    block(s, -42, -30, 42, FLOOR, GUNMETAL)
    s.rectangle(-38, -26, 38, 34, OUTLINE)
    for x in (-22, 20):
        block(s, x - 2, 4, x + 2, 10)
        block(s, x - 2, 22, x + 2, 28)
    block(s, -36, -12, -20, 2, RUST)
    block(s, -14, -2, -7, 13, STEEL)
    block(s, 8, -10, 38, -4, BRIGHT_STEEL)
    block(s, -22, -16, 12, 1, BRIGHT_STEEL)
    for x in (15, 22, 29):
        s.light(box(x, -14, x + 3, 0), VISOR)


def grenades(s: SolidSprite, colour: Colour) -> None:
    bench(s, OLIVE)
    for x in (-22, 0, 22):
        block(s, x - 4, -22, x + 4, -12)
        block(s, x - 8, -14, x + 8, 15, GUNMETAL)
        s.light(box(x - 8, -4, x + 8, 1), colour)
        s.at(x + 8, -21).ring(4, BRASS, 1.3)


def syringe(s: SolidSprite, colour: Colour) -> None:
    s.line(turned([(0, -20), (0, -50)], 40), IVORY, 1.4)
    for part, tone in (
        (box(-3, 16, 3, 38), STEEL),
        (box(-9, -24, 9, 20, 3), WHITE_PAINT),
        (box(-15, 18, 15, 23), STEEL),
        (box(-10, 36, 10, 41), STEEL),
    ):
        s.part(turned(part, 40), tone)
    s.light(turned(box(-5, -19, 5, 10), 40), colour)


def medicine_cabinet(s: SolidSprite, colour: Colour) -> None:
    block(s, -30, -38, 30, FLOOR, WHITE_PAINT)
    s.rectangle(-26, -34, 26, 14, "#16282C")
    block(s, -26, -12, 26, -9, WHITE_PAINT)
    for x in range(-19, 20, 9):
        s.light(box(x - 2, -26, x + 3, -13, 1), colour)
        s.line([(x, -4), (x, 12)], IVORY, 1)
        s.fill(regular(x, -3, 3, 3), WARNING)
    s.at(0, 27).icon("plus_thick", 20, "#2E8C80")


def key(s: SolidSprite, colour: Colour) -> None:
    s.line([(-24, -20), (-36, -40), (-28, -56)], BRIGHT_STEEL, 1.5)
    rod(s, BRASS, (-10, -6, 4), (32, 28, 4))
    rod(s, BRASS, (28, 24, 3), (19, 35, 3))
    rod(s, BRASS, (19, 17, 3), (12, 26, 3))
    s.part(regular(-17, -12, 18, 8), BRASS)
    lamp(s, -17, -12, colour, 7)


def relic(s: SolidSprite, colour: Colour) -> None:
    block(s, -15, 20, 15, FLOOR)
    block(s, -22, 15, 22, 22, BRASS)
    s.fill([(0, -42), (19, -18), (0, 10), (-19, -18)], colour)
    s.fill([(0, -42), (19, -18), (0, 10), (5, -18)], shade(colour, 0.6))
    s.fill([(0, -42), (-19, -18), (-6, -18)], IVORY)
    for x, y in ((-28, -28), (27, -4), (24, -34)):
        s.light(moved(star(5, 1, 4), x, y), colour)


def banner(s: SolidSprite, colour: Colour) -> None:
    rod(s, BRASS, (0, FLOOR, 1.8), (0, -46, 1.8))
    s.part(
        [(-24, -36), (24, -36), (24, 14), (15, 4), (9, 20), (0, 6), (-8, 12), (-14, 0), (-24, 18)], "#A82C34"
    )
    block(s, -29, -39, 29, -35, BRASS)
    for y in (-28, -16):
        s.part(symmetric([(0, y), (14, y + 9), (14, y + 15), (0, y + 6)]), BRASS)


def shield(s: SolidSprite, colour: Colour) -> None:
    s.part(symmetric([(0, -42), (22, -38), (26, -26), (24, 30), (14, FLOOR), (0, FLOOR)]), "#4A6A94", 3)
    screen(s, -13, -28, 13, -24, VISOR)
    stripes(s, -20, 20, 20, 27)
    ball(s, 0, 0, 8, BRIGHT_STEEL)


def candles(s: SolidSprite, colour: Colour) -> None:
    block(s, -28, 16, 28, FLOOR, "#7A6A5A")
    block(s, -33, 11, 33, 18, "#A82C34")
    for x, top in ((-26, -2), (-14, -12), (0, -22), (14, -9), (26, 1)):
        block(s, x - 3, top, x + 3, 11, CLAWS)
        flame(s, x, top - 1, 13, POOL)


def gurney(s: SolidSprite, colour: Colour) -> None:
    s.line([(-28, 34), (28, 12)], BRIGHT_STEEL, 2.5)
    s.line([(28, 34), (-28, 12)], BRIGHT_STEEL, 2.5)
    s.pair(oval(28, 36, 4.5), GUNMETAL)
    block(s, -42, 8, 42, 13)
    block(s, -41, -1, 41, 8, WHITE_PAINT)
    ball(s, -30, -4, 10, IVORY, 5)
    s.fill(oval(4, 3, 12, 3.5), BLOOD)
    for x in (-10, 22):
        rod(s, RUST, (x, 8, 2), (x, -6, 2), (x + 7, -15, 1))


def flasks(s: SolidSprite, colour: Colour) -> None:
    bench(s, WHITE_PAINT)
    s.part([(-26, -18), (-19, -18), (-19, -6), (-10, 15), (-35, 15), (-26, -6)], WHITE_PAINT)
    s.light([(-27, 1), (-18, 1), (-13, 13), (-32, 13)], EYES)
    block(s, -3, -30, 27, 15)
    s.fill(box(0, -25, 24, 10, 2), colour)
    rod(s, FLESH, (13, -20, 5), (5, -10, 4), (17, -2, 2.5), (9, 7, 0.5))


def tools(s: SolidSprite, colour: Colour) -> None:
    bench(s, RUST)
    block(s, -8, 4, 8, 15, GUNMETAL)
    block(s, 8, -5, 36, 0, BRIGHT_STEEL)
    block(s, -28, -9, 12, 4)
    block(s, -22, 2, -16, 12, GUNMETAL)
    s.at(-18, -26).icon("wrench", 24, BRIGHT_STEEL)
    spark(s, 4, -10, 20, -24, HAZARD)


PROPS = (
    supply_case, crates, slung_crate, barrels, cylinders, canister, chest, locker, cage, cell, gun_rack,
    grenades, syringe, medicine_cabinet, key, relic, banner, shield, candles, gurney, flasks, tools,
)  # fmt: skip
