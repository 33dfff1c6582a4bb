"""Props that are people."""

from ..palette import (
    BLOOD,
    BRASS,
    GUNMETAL,
    IVORY,
    OUTLINE,
    POOL,
    PSYCHIC,
    VISOR,
    Colour,
    shade,
)
from ..shapes import box, limb, moved, oval, placed, rounded, symmetric
from ..solid_sprite import SolidSprite
from .parts import (
    FLOOR,
    MARINE,
    OLIVE,
    SKIN,
    ball,
    block,
    case,
    rod,
)


def marine(solid: SolidSprite, colour: Colour) -> None:
    solid.pair(box(2, 6, 15, 36, 3), MARINE)
    solid.pair(box(1, 33, 19, FLOOR, 2), GUNMETAL)
    solid.part(box(-16, -22, 16, 10, 6), MARINE)
    solid.pair(box(13, -26, 29, -8, 5), shade(MARINE, 1.2))
    solid.part(box(-9, -39, 9, -20, 5), MARINE)
    solid.light(box(-6, -32, 6, -28), VISOR)
    block(solid, -18, -5, 24, 3, GUNMETAL)
    block(solid, 22, -4, 36, 0)
    ball(solid, -12, 2, 5, MARINE)
    ball(solid, 13, 3, 5, MARINE)


def survivor(solid: SolidSprite, colour: Colour) -> None:
    solid.pair(limb((5, 10, 5), (8, FLOOR, 4)), GUNMETAL)
    rod(solid, "#C8783C", (9, -12, 4), (24, -16, 3.5), (25, -34, 3))
    ball(solid, 25, -36, 4, SKIN)
    rod(solid, "#C8783C", (-9, -12, 4), (-19, 0, 3.5), (-14, 12, 3))
    solid.part(box(-11, -17, 11, 14, 4), "#C8783C")
    ball(solid, 0, -26, 8, SKIN, 9)
    solid.rectangle(-8, -33, 8, -29, IVORY)
    solid.fill_pair(oval(3, -26, 1.1), OUTLINE)
    solid.line([(-2, -21), (2, -21)], BLOOD, 1)


def body(solid: SolidSprite, colour: Colour) -> None:
    solid.fill(oval(0, 37, 48, 7), BLOOD)
    rod(solid, MARINE, (-10, 30, 7), (14, 20, 6), (34, 35, 5))
    block(solid, 32, 24, 40, FLOOR, GUNMETAL)
    solid.part(placed(box(-13, -18, 13, 18, 5), -20, -20, 18), MARINE)
    solid.part(placed(box(-9, -9, 9, 9, 4), 25, -21, -7), MARINE)
    solid.line([(-22, -7), (-13, -3)], OUTLINE, 3)
    rod(solid, shade(MARINE, 1.2), (-31, 8, 7), (-38, 24, 4), (-44, 36, 4))
    for x in (-24, -18, -12):
        solid.line([(x + 4, 8), (x, 28)], BLOOD, 2)


def trader(solid: SolidSprite, colour: Colour) -> None:
    solid.part(rounded(symmetric([(0, -46), (14, -36), (14, -18), (26, -8), (28, 44)])), "#7A5C3C", 4)
    solid.fill(oval(0, -27, 8, 9), OUTLINE)
    solid.light_pair(oval(3.5, -28, 1.5), POOL)
    case(solid, -30, 18, 30, FLOOR, OLIVE)
    for x in (-18, -6):
        ball(solid, x, 12, 5, GUNMETAL, 6)
    solid.line([(30, -18), (30, -8)], BRASS, 1.5)
    rod(solid, "#7A5C3C", (16, -6, 5), (30, -20, 3))
    solid.light(box(25, -9, 35, 6, 2), POOL)


def faces(solid: SolidSprite, colour: Colour) -> None:
    for x, y, size in ((-24, -8, 0.8), (24, -16, 0.7), (0, 4, 1.1)):
        solid.fill(
            moved(limb((0, -22, 5), (0, -12, 17), (2, 10, 9), (-8, 32, 0)), x, y, size),
            shade(PSYCHIC, size * 0.9),
        )
        solid.fill(moved(oval(-5, -9, 3, 4.5), x, y, size), OUTLINE)
        solid.fill(moved(oval(5, -9, 3, 4.5), x, y, size), OUTLINE)
        solid.fill(moved(oval(0, 5, 3, 7), x, y, size), OUTLINE)


PROPS = (
    marine, survivor, body, trader, faces,
)  # fmt: skip
