"""Props that live, or have grown."""

from ..palette import (
    CLAWS,
    ENEMY,
    EYES,
    ICHOR,
    IVORY,
    OUTLINE,
    PIPE,
    Colour,
    shade,
)
from ..shapes import limb, moved, oval, rounded, star, symmetric, turned
from ..solid_sprite import SolidSprite
from .parts import (
    FLESH,
    FLOOR,
    ball,
    block,
    lamp,
    rod,
)


def beast(solid: SolidSprite, colour: Colour) -> None:
    for x, y in ((52, 22), (44, -34)):
        solid.pair(limb((10, -10, 5), (x - 12, y - 26, 4), (x, y - 8, 3)), shade(ENEMY, 0.7))
        solid.pair(limb((x, y - 9, 3.5), (x + 2, y + 6, 2.5), (x - 10, y + 20, 0)), CLAWS)
    ball(solid, 0, -18, 21, shade(ENEMY, 0.7), 24)
    solid.part(rounded(symmetric([(0, -26), (21, -16), (16, 14), (4, 32)])), ENEMY, 4)
    solid.light_pair([(4, -1), (15, -10), (12, 0)], EYES)
    solid.fill(oval(0, 14, 9, 9), OUTLINE)
    for x in (2, 6):
        solid.fill_pair([(x - 2, 6), (x + 2, 7), (x, 16)], CLAWS)


def sleeping_beast(solid: SolidSprite, colour: Colour) -> None:
    rod(solid, shade(ENEMY, 0.7), (26, 26, 8), (52, 28, 5), (40, 40, 3), (10, 39, 0.5))
    for x, y in ((-6, 4), (8, 0), (22, 5), (33, 14)):
        solid.part([(x - 5, y + 6), (x + 5, y - 13), (x + 6, y + 8)], CLAWS)
    ball(solid, 10, 21, 29, shade(ENEMY, 0.8), 18)
    ball(solid, -24, 28, 17, ENEMY, 11)
    solid.line([(-33, 26), (-28, 29), (-22, 26)], OUTLINE, 1.6)
    rod(solid, CLAWS, (-4, 35, 3), (-20, 41, 2.5), (-44, 39, 0))
    solid.at(-28, -6).icon("sleep", 26, IVORY)


def drummer(solid: SolidSprite, colour: Colour) -> None:
    for radius in (40, 48):
        solid.ring(radius, colour, 1.6, 60, 120)
        solid.ring(radius, colour, 1.6, 240, 300)
    for x in (-20, 0, 20):
        block(solid, x - 8, -4, x + 8, FLOOR, PIPE)
        block(solid, x - 10, -8, x + 10, -1)
    solid.pair(limb((6, -56, 5), (40, -44, 4), (30, -26, 3)), ENEMY)
    solid.pair(limb((31, -28, 4), (26, -16, 3), (14, -10, 0)), CLAWS)
    solid.light_pair([(3, -34), (12, -40), (10, -33)], EYES)


def eggs(solid: SolidSprite, colour: Colour) -> None:
    ball(solid, 0, 36, 44, FLESH, 7)
    for x, y, size in ((-14, 6, 15), (14, 10, 14), (-28, 24, 11), (30, 26, 10), (0, 24, 13)):
        ball(solid, x, y, size, "#8C9C4C", size * 1.3)
        solid.light(moved(star(size / 2.4, 1, 4), x, y - size / 2), EYES)


def sac(solid: SolidSprite, colour: Colour) -> None:
    rod(solid, FLESH, (0, -60, 12), (0, -30, 5))
    ball(solid, 0, 4, 27, FLESH, 35)
    solid.fill(oval(0, 7, 19, 26), "#C87838")
    solid.fill(limb((4, -8, 9), (-14, 6, 7), (4, 26, 4), (13, 12, 0.5)), "#4A1428")
    lamp(solid, 0, -6, EYES, 1.8)
    lamp(solid, 7, -7, EYES, 1.8)


def gland(solid: SolidSprite, colour: Colour) -> None:
    solid.pair(limb((8, 20, 8), (28, 30, 5), (42, FLOOR, 1)), FLESH)
    ball(solid, 0, 18, 22, "#B87C5C")
    solid.part(oval(0, 0, 10, 5), FLESH)
    solid.fill(oval(0, 0, 6, 2.4), OUTLINE)
    for x in (-12, 0, 12):
        solid.light(limb((x / 2, -5, 0.5), (x + 7, -16, 2), (x - 6, -28, 2), (x * 1.8, -44, 0)), ICHOR)


def maw(solid: SolidSprite, colour: Colour) -> None:
    ball(solid, 0, 2, 48, FLESH, 40)
    solid.fill(oval(0, 2, 35, 29), "#20060E")
    for turn in range(0, 360, 30):
        solid.part(moved(turned([(-5, -32), (5, -32), (0, -15)], turn), 0, 2), CLAWS, 1)
    rod(solid, ENEMY, (0, 6, 5), (8, 26, 6), (-14, 34, 4), (-34, 44, 0.5))


def ribs(solid: SolidSprite, colour: Colour) -> None:
    for x, top in ((42, -8), (32, -26), (20, -42)):
        solid.pair(limb((x - 8, FLOOR, 5), (x + 12, top / 2 + 10, 4.5), (x - 15, top, 0.6)), CLAWS)
    ball(solid, 0, 37, 42, FLESH, 6)


def spores(solid: SolidSprite, colour: Colour) -> None:
    for x, y, size in ((-36, -14, 11), (-14, -26, 13), (14, -20, 15), (40, -6, 10), (-6, -2, 10)):
        solid.light(oval(x, y, size * 1.5, size * 0.7), "#5C7424")
    for x, y in (
        (-30, 8),
        (-12, -22),
        (10, -30),
        (22, -8),
        (-2, -4),
        (34, 10),
        (12, 14),
        (-38, -30),
        (38, -32),
    ):
        lamp(solid, x, y, EYES, 1.5)
    for x, y in ((-18, 28), (2, 22), (20, 30)):
        block(solid, x - 2, y, x + 2, FLOOR, CLAWS)
        ball(solid, x, y, 9, FLESH, 4.5)


PROPS = (
    beast, sleeping_beast, drummer, eggs, sac, gland, maw, ribs, spores,
)  # fmt: skip
