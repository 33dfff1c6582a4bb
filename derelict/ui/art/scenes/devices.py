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


def terminal(solid: SolidSprite, colour: Colour) -> None:
    block(solid, -8, 8, 8, FLOOR, GUNMETAL)
    screen(solid, -28, -34, 28, 4, colour)
    solid.part(symmetric([(0, 12), (28, 12), (36, 24), (0, 24)]), STEEL)
    for row, length in enumerate((40, 26, 44, 18, 32)):
        solid.light(box(-23, row * 7 - 30, length - 23, row * 7 - 28), colour)


def chart_table(solid: SolidSprite, colour: Colour) -> None:
    solid.part(symmetric([(0, 20), (36, 20), (24, FLOOR), (0, FLOOR)]), STEEL)
    solid.fill(symmetric([(0, -34), (38, -34), (22, 19), (0, 19)]), shade(colour, 0.25))
    solid.light(box(-28, 18, 28, 21), colour)
    solid.line([(-24, -22), (-10, -22), (-10, 4), (12, 4), (12, -10)], colour, 2)
    solid.light(regular(12, -20, 10, 4), colour)
    lamp(solid, -24, -22, VISOR, 3)


def radar(solid: SolidSprite, colour: Colour) -> None:
    block(solid, -36, -38, 36, FLOOR, GUNMETAL)
    ball(solid, 0, 0, 32, STEEL)
    solid.disc(0, 0, 28, "#0A2C24")
    solid.fill(band(0, 28, 10, 65), "#24A078")
    for radius in (10, 19, 28):
        solid.ring(radius, CONNECTION, 0.8)
    for x, y in ((-14, -12), (15, 12), (12, -17)):
        lamp(solid, x, y, THREAT)


def switchboard(solid: SolidSprite, colour: Colour) -> None:
    block(solid, -38, -36, 38, FLOOR, GUNMETAL)
    for place in range(24):
        lamp(
            solid,
            place % 6 * 12 - 30,
            place // 6 * 11 - 28,
            (colour, WARNING, HAZARD, STEEL, colour)[place % 5],
        )
    for x, tone in ((-30, RUST), (-18, HAZARD), (-6, VISOR)):
        rod(solid, tone, (x, -6, 1.3), (x + 14, 52, 1.3), (x + 36, 5, 1.3))


def dish(solid: SolidSprite, colour: Colour) -> None:
    solid.part(symmetric([(0, -4), (4, -4), (16, FLOOR), (0, FLOOR)]), STEEL)
    solid.part(turned(band(8, 34, 100, 260), 40), WHITE_PAINT)
    solid.line([(-6, 8), (14, -17)], BRIGHT_STEEL, 2)
    lamp(solid, 14, -17, WARNING, 3.5)
    for radius in (11, 19, 27):
        solid.at(14, -17).ring(radius, colour, 1.8, 0, 85)


def generator(solid: SolidSprite, colour: Colour) -> None:
    block(solid, -38, 30, 38, FLOOR, GUNMETAL)
    solid.part(box(-34, 0, 34, 32, 7), OLIVE)
    stripes(solid, -24, 20, 26, 27)
    solid.pair(box(19, -26, 25, 0), STEEL)
    for y in (-20, -13, -6):
        solid.pair(oval(22, y, 9, 2.6), "#C8783C")
    solid.pair(oval(22, -30, 6), BRIGHT_STEEL)
    spark(solid, -18, -32, 36, 0, VISOR)
    lamp(solid, 0, 10, colour, 4)


def cannon(solid: SolidSprite, colour: Colour) -> None:
    solid.part(symmetric([(0, 6), (12, 6), (28, FLOOR), (0, FLOOR)]), GUNMETAL)
    rod(solid, STEEL, (-10, 2, 7), (46, -24, 5))
    rod(solid, GUNMETAL, (40, -21, 8), (52, -27, 8))
    solid.part(turned(box(-34, -14, 12, 14, 6), -24), OLIVE)
    ball(solid, -6, 6, 7, BRASS)
    rod(solid, BRASS, (-38, FLOOR, 5), (-38, 20, 5), (-38, 10, 0.5))


def sentry_gun(solid: SolidSprite, colour: Colour) -> None:
    for x in (-26, 0, 26):
        rod(solid, GUNMETAL, (0, 4, 3), (x, FLOOR, 2))
    for y in (-18, -9):
        block(solid, 10, y, 44, y + 5, BRIGHT_STEEL)
    block(solid, -26, -24, 16, 2)
    block(solid, -22, -2, -6, 14, OLIVE)
    lamp(solid, 4, -12, WARNING, 4)
    solid.light(moved(star(13, 4, 6), 54, -11), POOL)


def laser(solid: SolidSprite, colour: Colour) -> None:
    block(solid, -34, -56, -26, -20, GUNMETAL)
    solid.light(limb((-10, -14, 1.2), (62, 36, 1.2)), WARNING)
    rod(solid, BRIGHT_STEEL, (-30, -28, 7), (-4, -10, 4))
    ball(solid, -30, -26, 14, STEEL)
    lamp(solid, -30, -26, WARNING, 5)
    solid.light(moved(star(11, 3, 7), 60, 35), POOL)


def tripwire(solid: SolidSprite, colour: Colour) -> None:
    solid.light(box(-26, 25, 62, 26), WARNING)
    block(solid, 58, 18, 64, FLOOR)
    rod(solid, GUNMETAL, (-36, 24, 1.5), (-42, FLOOR, 1.5))
    rod(solid, GUNMETAL, (-16, 24, 1.5), (-10, FLOOR, 1.5))
    solid.part(box(-48, -4, -4, 29, 5), OLIVE)
    solid.at(-26, 13).icon("skull", 22, HAZARD)
    lamp(solid, -26, -8, WARNING, 3)


def bomb(solid: SolidSprite, colour: Colour) -> None:
    for y in (4, 16, 28):
        block(solid, -38, y, 38, y + 12, "#C0402C")
    solid.pair(box(24, 3, 30, FLOOR), GUNMETAL)
    rod(solid, HAZARD, (-10, -8, 1.2), (-34, -34, 1.2), (-34, 6, 1.2))
    rod(solid, VISOR, (10, -8, 1.2), (30, -28, 1.2), (34, 6, 1.2))
    ball(solid, 0, 4, 21, BRIGHT_STEEL)
    solid.disc(0, 4, 17, CLAWS)
    solid.fill(moved(band(0, 16, -55, 0), 0, 4), WARNING)
    solid.line([(0, -10), (0, 4), (-11, -4)], OUTLINE, 2)


def speaker(solid: SolidSprite, colour: Colour) -> None:
    block(solid, -14, 14, 14, FLOOR, OLIVE)
    solid.line([(0, 14), (0, -4)], STEEL, 4)
    solid.pair([(0, -12), (20, -24), (20, 8), (0, -4)], BRASS)
    lamp(solid, 0, 26, colour, 4)


def singing_speaker(solid: SolidSprite, colour: Colour) -> None:
    speaker(solid, colour)
    for radius in (29, 37, 45):
        solid.at(0, -8).ring(radius, colour, 2, 55, 125)
        solid.at(0, -8).ring(radius, colour, 2, 235, 305)


def surgeon(solid: SolidSprite, colour: Colour) -> None:
    for x, y in ((44, -6), (34, 14), (14, 10)):
        solid.pair(limb((4, -32, 3), (x + 8, -36, 2.5), (x, y - 10, 1.8)), BRIGHT_STEEL)
        solid.pair([(x - 3, y - 12), (x + 3, y - 12), (x - 4, y + 4)], IVORY, 1)
    block(solid, -4, -60, 4, -34)
    ball(solid, 0, -28, 14, WHITE_PAINT)
    lamp(solid, 0, -27, colour, 6)
    block(solid, -8, 28, 8, FLOOR, GUNMETAL)
    block(solid, -34, 23, 34, 30, "#4C9C9C")


def skull_drone(solid: SolidSprite, colour: Colour) -> None:
    solid.light(limb((0, 18, 5), (0, 38, 0)), VISOR)
    solid.pair(box(18, -14, 34, -6, 2), STEEL)
    rod(solid, RUST, (14, 4, 1.5), (26, 20, 1.5), (16, 30, 1))
    block(solid, -11, 0, 11, 18, CLAWS)
    ball(solid, 0, -14, 21, CLAWS)
    solid.disc(-8, -9, 5.5, OUTLINE)
    ball(solid, 8, -9, 7, GUNMETAL)
    lamp(solid, 8, -9, WARNING, 3.5)
    solid.fill(regular(0, 2, 3.5, 3), OUTLINE)
    for x in (-6, -2, 2, 6):
        solid.line([(x, 9), (x, 17)], OUTLINE, 0.9)


def drone(solid: SolidSprite, colour: Colour) -> None:
    for y in (4, 14, 24):
        solid.line([(-52, y), (-32, y)], colour, 1.2)
    solid.part(box(-26, 24, 26, FLOOR, 7), GUNMETAL)
    block(solid, -22, 0, 22, 25, HAZARD)
    solid.line([(-10, -18), (-20, -38)], BRIGHT_STEEL, 1.4)
    lamp(solid, -20, -38, WARNING)
    block(solid, -14, -21, 20, -2, WHITE_PAINT)
    for x in (-16, 0, 16):
        ball(solid, x, 32, 5, STEEL)
    lamp(solid, 1, -12, VISOR, 4)
    lamp(solid, 12, -12, VISOR, 4)


def lifting_frame(solid: SolidSprite, colour: Colour) -> None:
    solid.pair(limb((12, 4, 6), (20, 20, 5), (16, 38, 5)), HAZARD)
    solid.pair(box(8, 35, 30, FLOOR), GUNMETAL)
    solid.part(box(-19, -36, 19, 10, 6), HAZARD)
    solid.fill(box(-12, -29, 12, 2, 4), OUTLINE)
    solid.line([(-10, -24), (10, 0)], RUST, 2)
    solid.line([(10, -24), (-10, 0)], RUST, 2)
    solid.pair(limb((20, -26, 6), (40, -20, 5), (40, 2, 4)), HAZARD)
    solid.pair([(32, 0), (48, 0), (50, 18), (44, 18), (40, 7), (36, 18), (30, 18)], BRIGHT_STEEL)
    lamp(solid, 0, -40, FIRE, 3.5)


PROPS = (
    terminal, chart_table, radar, switchboard, dish, generator, cannon, sentry_gun, laser, tripwire, bomb,
    speaker, singing_speaker, surgeon, skull_drone, drone, lifting_frame,
)  # fmt: skip
