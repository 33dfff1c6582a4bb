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


def marine(s: SolidSprite, colour: Colour) -> None:
    s.pair(box(2, 6, 15, 36, 3), MARINE)
    s.pair(box(1, 33, 19, FLOOR, 2), GUNMETAL)
    s.part(box(-16, -22, 16, 10, 6), MARINE)
    s.pair(box(13, -26, 29, -8, 5), shade(MARINE, 1.2))
    s.part(box(-9, -39, 9, -20, 5), MARINE)
    s.light(box(-6, -32, 6, -28), VISOR)
    block(s, -18, -5, 24, 3, GUNMETAL)
    block(s, 22, -4, 36, 0)
    ball(s, -12, 2, 5, MARINE)
    ball(s, 13, 3, 5, MARINE)


def survivor(s: SolidSprite, colour: Colour) -> None:
    s.pair(limb((5, 10, 5), (8, FLOOR, 4)), GUNMETAL)
    rod(s, "#C8783C", (9, -12, 4), (24, -16, 3.5), (25, -34, 3))
    ball(s, 25, -36, 4, SKIN)
    rod(s, "#C8783C", (-9, -12, 4), (-19, 0, 3.5), (-14, 12, 3))
    s.part(box(-11, -17, 11, 14, 4), "#C8783C")
    ball(s, 0, -26, 8, SKIN, 9)
    s.rectangle(-8, -33, 8, -29, IVORY)
    s.fill_pair(oval(3, -26, 1.1), OUTLINE)
    s.line([(-2, -21), (2, -21)], BLOOD, 1)


def body(s: SolidSprite, colour: Colour) -> None:
    s.fill(oval(0, 37, 48, 7), BLOOD)
    rod(s, MARINE, (-10, 30, 7), (14, 20, 6), (34, 35, 5))
    block(s, 32, 24, 40, FLOOR, GUNMETAL)
    s.part(placed(box(-13, -18, 13, 18, 5), -20, -20, 18), MARINE)
    s.part(placed(box(-9, -9, 9, 9, 4), 25, -21, -7), MARINE)
    s.line([(-22, -7), (-13, -3)], OUTLINE, 3)
    rod(s, shade(MARINE, 1.2), (-31, 8, 7), (-38, 24, 4), (-44, 36, 4))
    for x in (-24, -18, -12):
        s.line([(x + 4, 8), (x, 28)], BLOOD, 2)


def trader(s: SolidSprite, colour: Colour) -> None:
    s.part(rounded(symmetric([(0, -46), (14, -36), (14, -18), (26, -8), (28, 44)])), "#7A5C3C", 4)
    s.fill(oval(0, -27, 8, 9), OUTLINE)
    s.light_pair(oval(3.5, -28, 1.5), POOL)
    case(s, -30, 18, 30, FLOOR, OLIVE)
    for x in (-18, -6):
        ball(s, x, 12, 5, GUNMETAL, 6)
    s.line([(30, -18), (30, -8)], BRASS, 1.5)
    rod(s, "#7A5C3C", (16, -6, 5), (30, -20, 3))
    s.light(box(25, -9, 35, 6, 2), POOL)


def faces(s: SolidSprite, colour: Colour) -> None:
    for x, y, size in ((-24, -8, 0.8), (24, -16, 0.7), (0, 4, 1.1)):
        s.fill(
            moved(limb((0, -22, 5), (0, -12, 17), (2, 10, 9), (-8, 32, 0)), x, y, size),
            shade(PSYCHIC, size * 0.9),
        )
        s.fill(moved(oval(-5, -9, 3, 4.5), x, y, size), OUTLINE)
        s.fill(moved(oval(5, -9, 3, 4.5), x, y, size), OUTLINE)
        s.fill(moved(oval(0, 5, 3, 7), x, y, size), OUTLINE)


PROPS = (
    marine, survivor, body, trader, faces,
)  # fmt: skip
