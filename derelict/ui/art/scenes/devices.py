"""Props that hum, count or shoot."""

from ..palette import (
    BRASS,
    BRIGHT_STEEL,
    CLAWS,
    CONNECTION,
    FIRE,
    GUNMETAL,
    HAZARD,
    IVORY,
    OUTLINE,
    POOL,
    STEEL,
    THREAT,
    VISOR,
    WARNING,
    Colour,
    shade,
)
from ..shapes import band, box, limb, moved, oval, regular, star, symmetric, turned
from ..solid_sprite import SolidSprite
from .parts import (
    FLOOR,
    OLIVE,
    RUST,
    WHITE_PAINT,
    ball,
    block,
    lamp,
    rod,
    screen,
    spark,
    stripes,
)


def terminal(s: SolidSprite, colour: Colour) -> None:
    block(s, -8, 8, 8, FLOOR, GUNMETAL)
    screen(s, -28, -34, 28, 4, colour)
    s.part(symmetric([(0, 12), (28, 12), (36, 24), (0, 24)]), STEEL)
    for row, length in enumerate((40, 26, 44, 18, 32)):
        s.light(box(-23, row * 7 - 30, length - 23, row * 7 - 28), colour)


def chart_table(s: SolidSprite, colour: Colour) -> None:
    s.part(symmetric([(0, 20), (36, 20), (24, FLOOR), (0, FLOOR)]), STEEL)
    s.fill(symmetric([(0, -34), (38, -34), (22, 19), (0, 19)]), shade(colour, 0.25))
    s.light(box(-28, 18, 28, 21), colour)
    s.line([(-24, -22), (-10, -22), (-10, 4), (12, 4), (12, -10)], colour, 2)
    s.light(regular(12, -20, 10, 4), colour)
    lamp(s, -24, -22, VISOR, 3)


def radar(s: SolidSprite, colour: Colour) -> None:
    block(s, -36, -38, 36, FLOOR, GUNMETAL)
    ball(s, 0, 0, 32, STEEL)
    s.disc(0, 0, 28, "#0A2C24")
    s.fill(band(0, 28, 10, 65), "#24A078")
    for radius in (10, 19, 28):
        s.ring(radius, CONNECTION, 0.8)
    for x, y in ((-14, -12), (15, 12), (12, -17)):
        lamp(s, x, y, THREAT)


def switchboard(s: SolidSprite, colour: Colour) -> None:
    block(s, -38, -36, 38, FLOOR, GUNMETAL)
    for place in range(24):
        lamp(
            s, place % 6 * 12 - 30, place // 6 * 11 - 28, (colour, WARNING, HAZARD, STEEL, colour)[place % 5]
        )
    for x, tone in ((-30, RUST), (-18, HAZARD), (-6, VISOR)):
        rod(s, tone, (x, -6, 1.3), (x + 14, 52, 1.3), (x + 36, 5, 1.3))


def dish(s: SolidSprite, colour: Colour) -> None:
    s.part(symmetric([(0, -4), (4, -4), (16, FLOOR), (0, FLOOR)]), STEEL)
    s.part(turned(band(8, 34, 100, 260), 40), WHITE_PAINT)
    s.line([(-6, 8), (14, -17)], BRIGHT_STEEL, 2)
    lamp(s, 14, -17, WARNING, 3.5)
    for radius in (11, 19, 27):
        s.at(14, -17).ring(radius, colour, 1.8, 0, 85)


def generator(s: SolidSprite, colour: Colour) -> None:
    block(s, -38, 30, 38, FLOOR, GUNMETAL)
    s.part(box(-34, 0, 34, 32, 7), OLIVE)
    stripes(s, -24, 20, 26, 27)
    s.pair(box(19, -26, 25, 0), STEEL)
    for y in (-20, -13, -6):
        s.pair(oval(22, y, 9, 2.6), "#C8783C")
    s.pair(oval(22, -30, 6), BRIGHT_STEEL)
    spark(s, -18, -32, 36, 0, VISOR)
    lamp(s, 0, 10, colour, 4)


def cannon(s: SolidSprite, colour: Colour) -> None:
    s.part(symmetric([(0, 6), (12, 6), (28, FLOOR), (0, FLOOR)]), GUNMETAL)
    rod(s, STEEL, (-10, 2, 7), (46, -24, 5))
    rod(s, GUNMETAL, (40, -21, 8), (52, -27, 8))
    s.part(turned(box(-34, -14, 12, 14, 6), -24), OLIVE)
    ball(s, -6, 6, 7, BRASS)
    rod(s, BRASS, (-38, FLOOR, 5), (-38, 20, 5), (-38, 10, 0.5))


def sentry_gun(s: SolidSprite, colour: Colour) -> None:
    for x in (-26, 0, 26):
        rod(s, GUNMETAL, (0, 4, 3), (x, FLOOR, 2))
    for y in (-18, -9):
        block(s, 10, y, 44, y + 5, BRIGHT_STEEL)
    block(s, -26, -24, 16, 2)
    block(s, -22, -2, -6, 14, OLIVE)
    lamp(s, 4, -12, WARNING, 4)
    s.light(moved(star(13, 4, 6), 54, -11), POOL)


def laser(s: SolidSprite, colour: Colour) -> None:
    block(s, -34, -56, -26, -20, GUNMETAL)
    s.light(limb((-10, -14, 1.2), (62, 36, 1.2)), WARNING)
    rod(s, BRIGHT_STEEL, (-30, -28, 7), (-4, -10, 4))
    ball(s, -30, -26, 14, STEEL)
    lamp(s, -30, -26, WARNING, 5)
    s.light(moved(star(11, 3, 7), 60, 35), POOL)


def tripwire(s: SolidSprite, colour: Colour) -> None:
    s.light(box(-26, 25, 62, 26), WARNING)
    block(s, 58, 18, 64, FLOOR)
    rod(s, GUNMETAL, (-36, 24, 1.5), (-42, FLOOR, 1.5))
    rod(s, GUNMETAL, (-16, 24, 1.5), (-10, FLOOR, 1.5))
    s.part(box(-48, -4, -4, 29, 5), OLIVE)
    s.at(-26, 13).icon("skull", 22, HAZARD)
    lamp(s, -26, -8, WARNING, 3)


def bomb(s: SolidSprite, colour: Colour) -> None:
    for y in (4, 16, 28):
        block(s, -38, y, 38, y + 12, "#C0402C")
    s.pair(box(24, 3, 30, FLOOR), GUNMETAL)
    rod(s, HAZARD, (-10, -8, 1.2), (-34, -34, 1.2), (-34, 6, 1.2))
    rod(s, VISOR, (10, -8, 1.2), (30, -28, 1.2), (34, 6, 1.2))
    ball(s, 0, 4, 21, BRIGHT_STEEL)
    s.disc(0, 4, 17, CLAWS)
    s.fill(moved(band(0, 16, -55, 0), 0, 4), WARNING)
    s.line([(0, -10), (0, 4), (-11, -4)], OUTLINE, 2)


def speaker(s: SolidSprite, colour: Colour) -> None:
    block(s, -14, 14, 14, FLOOR, OLIVE)
    s.line([(0, 14), (0, -4)], STEEL, 4)
    s.pair([(0, -12), (20, -24), (20, 8), (0, -4)], BRASS)
    lamp(s, 0, 26, colour, 4)


def singing_speaker(s: SolidSprite, colour: Colour) -> None:
    speaker(s, colour)
    for radius in (29, 37, 45):
        s.at(0, -8).ring(radius, colour, 2, 55, 125)
        s.at(0, -8).ring(radius, colour, 2, 235, 305)


def surgeon(s: SolidSprite, colour: Colour) -> None:
    for x, y in ((44, -6), (34, 14), (14, 10)):
        s.pair(limb((4, -32, 3), (x + 8, -36, 2.5), (x, y - 10, 1.8)), BRIGHT_STEEL)
        s.pair([(x - 3, y - 12), (x + 3, y - 12), (x - 4, y + 4)], IVORY, 1)
    block(s, -4, -60, 4, -34)
    ball(s, 0, -28, 14, WHITE_PAINT)
    lamp(s, 0, -27, colour, 6)
    block(s, -8, 28, 8, FLOOR, GUNMETAL)
    block(s, -34, 23, 34, 30, "#4C9C9C")


def skull_drone(s: SolidSprite, colour: Colour) -> None:
    s.light(limb((0, 18, 5), (0, 38, 0)), VISOR)
    s.pair(box(18, -14, 34, -6, 2), STEEL)
    rod(s, RUST, (14, 4, 1.5), (26, 20, 1.5), (16, 30, 1))
    block(s, -11, 0, 11, 18, CLAWS)
    ball(s, 0, -14, 21, CLAWS)
    s.disc(-8, -9, 5.5, OUTLINE)
    ball(s, 8, -9, 7, GUNMETAL)
    lamp(s, 8, -9, WARNING, 3.5)
    s.fill(regular(0, 2, 3.5, 3), OUTLINE)
    for x in (-6, -2, 2, 6):
        s.line([(x, 9), (x, 17)], OUTLINE, 0.9)


def drone(s: SolidSprite, colour: Colour) -> None:
    for y in (4, 14, 24):
        s.line([(-52, y), (-32, y)], colour, 1.2)
    s.part(box(-26, 24, 26, FLOOR, 7), GUNMETAL)
    block(s, -22, 0, 22, 25, HAZARD)
    s.line([(-10, -18), (-20, -38)], BRIGHT_STEEL, 1.4)
    lamp(s, -20, -38, WARNING)
    block(s, -14, -21, 20, -2, WHITE_PAINT)
    for x in (-16, 0, 16):
        ball(s, x, 32, 5, STEEL)
    lamp(s, 1, -12, VISOR, 4)
    lamp(s, 12, -12, VISOR, 4)


def lifting_frame(s: SolidSprite, colour: Colour) -> None:
    s.pair(limb((12, 4, 6), (20, 20, 5), (16, 38, 5)), HAZARD)
    s.pair(box(8, 35, 30, FLOOR), GUNMETAL)
    s.part(box(-19, -36, 19, 10, 6), HAZARD)
    s.fill(box(-12, -29, 12, 2, 4), OUTLINE)
    s.line([(-10, -24), (10, 0)], RUST, 2)
    s.line([(10, -24), (-10, 0)], RUST, 2)
    s.pair(limb((20, -26, 6), (40, -20, 5), (40, 2, 4)), HAZARD)
    s.pair([(32, 0), (48, 0), (50, 18), (44, 18), (40, 7), (36, 18), (30, 18)], BRIGHT_STEEL)
    lamp(s, 0, -40, FIRE, 3.5)


PROPS = (
    terminal, chart_table, radar, switchboard, dish, generator, cannon, sentry_gun, laser, tripwire, bomb,
    speaker, singing_speaker, surgeon, skull_drone, drone, lifting_frame,
)  # fmt: skip
