"""Paints the raiders: lopsided, patched void suits of rust and bone, under skull masks with red eyes."""

from .palette import BRASS, BRIGHT_STEEL, FIRE, GUNMETAL, OUTLINE, STEEL, Colour, mix, shade
from .shapes import (
    SIDES,
    Point,
    band,
    box,
    flipped,
    limb,
    moved,
    oval,
    placed,
    polar,
    regular,
    rounded,
    star,
    symmetric,
)
from .solid_sprite import SolidSprite
from .troops import Outfit
from .weapons import BLADE, WOOD

RUST = "#CC5A2C"
BONE = "#EADFC4"
LEATHER = "#5A3C2C"
CANVAS = "#C0A470"
GLARE = "#FF3428"
GRENADE = "#8CA050"


def _mask(solid: SolidSprite, x: float = 0, y: float = 0) -> None:
    """Paints a black helmet with a skull on its crown."""
    solid.part(oval(x, y - 1, 18, 20), "#2A2220", 3, 0.3)
    skull = rounded(symmetric([(9, -19), (17, -9), (15, 5), (9, 7), (8, 15)]))
    solid.part(moved(skull, x, y), BONE, 2.5, 0.4)
    solid.fill(regular(x, y + 5, 2.6, 3), OUTLINE)
    for side in SIDES:
        socket = rounded([(0.5, -4), (15, -12), (13, 2), (3, 3)], 1)
        solid.fill(moved(flipped(socket, side), x, y), OUTLINE)
        solid.light(oval(x + side * 7.5, y - 2.5, 2.3), GLARE)
        solid.fill(box(x + side * 2.4 - 0.8, y + 10, x + side * 2.4 + 0.8, y + 15), OUTLINE)


def _patch(solid: SolidSprite, colour: Colour, lean: float, x: float, y: float) -> None:
    solid.part(placed(box(-6, -5, 6, 5), lean, x, y), colour, 1, 0.3)
    for across in (-3, 2):
        solid.fill(placed(box(across, -7, across + 1.3, -2), lean, x, y), OUTLINE)


def _arm(solid: SolidSprite, colour: Colour, shoulder: Point, elbow: Point, hand: Point) -> None:
    solid.part(limb((*shoulder, 8), (*elbow, 7.5), (*hand, 5)), colour, 3, 0.4)
    solid.part(oval(*hand, 5.5), LEATHER)


def _boots(solid: SolidSprite) -> None:
    solid.part(oval(-12, -16, 7, 12), LEATHER)
    solid.part(oval(13, 26, 7, 13), LEATHER)


def _suit(solid: SolidSprite, colour: Colour) -> None:
    """Paints the shoulders and the head. Only the left shoulder is armoured."""
    solid.part(rounded([(-34, -14), (0, -12), (35, -12), (32, 16), (0, 24), (-32, 16)]), colour, 5, 0.4)
    _patch(solid, CANVAS, 20, 24, 4)
    for bearing in (240, 285):
        solid.part(limb((-26, 2, 6), (*polar(25, bearing, -26, 2), 0.3)), BONE, 1.5)
    solid.part(oval(-26, 2, 11, 13), STEEL, 4)
    _mask(solid, 0, -2)


def _air_tank(solid: SolidSprite) -> None:
    solid.part(placed(rounded(box(-21, -8, 21, 8, 3)), -16, -3, 27), BONE, 4)
    solid.fill(placed(box(-4, -8, 3, 8), -16, -3, 27), GLARE)


def _pistol(solid: SolidSprite, x: float, y: float) -> None:
    solid.part(box(x - 3, y - 28, x + 3, y - 10, 1), BRIGHT_STEEL)
    solid.part(box(x - 6, y - 17, x + 6, y + 2, 2), STEEL)


def raider(solid: SolidSprite, outfit: Outfit) -> None:
    """Paints a boarder with a pistol and a cleaver."""
    _boots(solid)
    _air_tank(solid)
    _pistol(solid, 24, -33)
    cleaver = [(-4, 0), (-4, -36), (4, -46), (14, -32), (9, -26), (11, -21), (5, 0)]
    solid.part(placed(cleaver, -22, -38, -24), BLADE)
    _arm(solid, outfit.colour, (26, 0), (32, -16), (24, -32))
    _arm(solid, outfit.colour, (-24, 0), (-38, -8), (-38, -23))
    _suit(solid, outfit.colour)


def sharpshooter(solid: SolidSprite, outfit: Outfit) -> None:
    """Paints a raider lying behind a long rifle on a bipod."""
    colour = outfit.colour
    solid.pair(limb((6, 30, 8), (14, 52, 7), (21, 68, 5)), shade(colour, 0.85), 3, 0.4)
    solid.pair(placed(oval(0, 0, 6, 10), -50, 25, 71), LEATHER)
    for x in (-8, 30):
        solid.part(limb((11, -56, 2.2), (x, -70, 2)), STEEL, 1)
    solid.part(box(8, -88, 14, -30, 1), "#D4DCE6", 1.6)
    solid.part(box(5.5, -92, 16.5, -83, 2), STEEL)
    solid.part(box(5, -46, 17, 6, 3), BONE)
    _arm(solid, colour, (-18, 6), (-22, -18), (4, -34))
    _arm(solid, colour, (18, 8), (34, -4), (18, -14))
    solid.part(box(7, -40, 15, -18, 2), GUNMETAL)
    solid.light(oval(11, -39, 3.2), GLARE)
    solid.part(rounded(symmetric([(28, -4), (22, 22), (16, 44)])), colour, 5, 0.4)
    _patch(solid, CANVAS, -15, 8, 32)
    solid.part(placed(rounded(box(-6, -14, 6, 14, 2)), -10, -9, 30), BONE, 3)
    _mask(solid, -4, 4)


def looter(solid: SolidSprite, outfit: Outfit) -> None:
    """Paints a raider with a crowbar, bent under a bulging sack."""
    colour = outfit.colour
    solid.part(limb((-32, -24, 2.6), (-36, -62, 2.6), (-32, -72, 2.6), (-21, -66, 1)), BRIGHT_STEEL, 1.5)
    _arm(solid, colour, (-20, -16), (-34, -22), (-33, -38))
    solid.part(rounded(box(-30, -32, 30, 2, 5)), colour, 5, 0.4)
    solid.part(placed(box(-7, -12, 7, 12, 2), 50, 46, 8), BRIGHT_STEEL)
    sack = [(14, -14), (42, 0), (52, 34), (34, 62), (0, 68), (-34, 56), (-44, 22), (-22, -6)]
    solid.part(rounded(sack), mix(CANVAS, BONE, 0.5), 8, 0.35)
    for x, y in ((-20, 14), (0, 26), (30, 22)):
        solid.fill(limb((17, -8, 1.8), ((x + 14) / 2, y / 3, 1.4), (x, y, 0.3)), shade(CANVAS, 0.5))
    _patch(solid, colour, 25, -20, 36)
    solid.fill(rounded([(2, 44), (18, 32), (38, 38), (22, 56)]), OUTLINE)
    for x, y in ((14, 44), (27, 41), (21, 49), (40, 62), (28, 72)):
        solid.part(oval(x, y, 5), "#FFD84A", 2, 0.9)
    solid.part(limb((16, -4, 8), (22, -22, 3.6), (27, -38, 7)), CANVAS, 2.5, 0.3)
    solid.part(oval(23, -24, 6.5), LEATHER)
    _mask(solid, -4, -24)


def saboteur(solid: SolidSprite, outfit: Outfit) -> None:
    """Paints a raider with a cutting torch, fed by a hose from a pack of bottles and tools."""
    colour = outfit.colour
    _boots(solid)
    solid.part(limb((18, 40, 3), (56, 44, 3), (62, 0, 3), (36, -22, 3)), BRASS, 1.4)
    solid.part(limb((-16, 28, 3.4), (-44, 46, 3.4)), BRIGHT_STEEL)
    solid.part(placed(band(4, 11, 45, 315), 236, -49, 49), BRIGHT_STEEL, 1.5)
    solid.part(box(-25, 12, 25, 42, 3), LEATHER)
    for x, paint in ((-12, BONE), (12, "#D8382C")):
        solid.part(rounded(box(x - 10, 16, x + 10, 58, 4)), paint, 5, 0.7)
    solid.part(box(-25, 36, 25, 42), GUNMETAL, 1)
    solid.part(limb((33, -22, 4), (30, -46, 3), (18, -56, 2.6)), BRIGHT_STEEL, 1.6)
    solid.light(moved(star(19, 5, 7), 11, -63), FIRE)
    solid.light(oval(11, -63, 6), "#C8E8FF")
    _arm(solid, colour, (26, 0), (38, -10), (33, -26))
    _arm(solid, colour, (-24, 0), (-34, -12), (-28, -26))
    solid.part(regular(-28, -34, 10, 6), GUNMETAL)
    solid.light(oval(-28, -34, 3.6), GLARE)
    _suit(solid, colour)


def grenadier(solid: SolidSprite, outfit: Outfit) -> None:
    """Paints a raider with a fat, drum-fed launcher and a bandolier."""
    colour = outfit.colour
    _boots(solid)
    solid.part(band(20, 36, 100, 260), LEATHER)
    for bearing in range(112, 250, 27):
        solid.part(placed(rounded(box(-7, -50, 7, -26, 3)), bearing, 0, 0), GRENADE, 3, 0.7)
        solid.fill(placed(box(-6.5, -36, 6.5, -32), bearing, 0, 0), BRASS)
    _arm(solid, colour, (-24, 0), (-22, -30), (6, -44))
    solid.part(box(12, -66, 36, -6, 2), STEEL, 5, 0.7)
    solid.part(moved(symmetric([(17, -72), (17, -65), (12, -58)]), 24, 0), BONE, 2.5)
    solid.part(box(3, -44, 45, -18, 6), GUNMETAL, 4)
    for x in (12, 24, 36):
        solid.part(rounded(box(x - 5, -42, x + 5, -20, 2)), GRENADE, 2)
    _suit(solid, colour)


def shieldbearer(solid: SolidSprite, outfit: Outfit) -> None:
    """Paints a raider behind a wide slab of hull, with teeth daubed on it."""
    colour = outfit.colour
    solid.pair(oval(17, 34, 7.5, 13), LEATHER)
    _air_tank(solid)
    for side in SIDES:
        _arm(solid, colour, (side * 26, 0), (side * 37, -12), (side * 28, -27))
    _suit(solid, colour)
    for x, y in ((14, -56), (42, -52)):
        solid.pair([(x - 6, y + 4), (x + 2, y - 15), (x + 6, y + 4)], BRIGHT_STEEL, 1.5)
    solid.part(symmetric([(30, -60), (64, -50), (66, -20), (56, -22), (30, -31)]), BONE, 3.5, 0.5)
    solid.fill(symmetric([(30, -53), (56, -45), (56, -29), (30, -37)]), shade(colour, 0.7))
    for x, y in ((8, -54), (23, -54), (37, -52), (50, -48)):
        solid.fill_pair([(x - 7, y - 1), (x + 7, y), (x, y + 14)], BONE)


def corsair(solid: SolidSprite, outfit: Outfit) -> None:
    """Paints a captain in a long coat and a plumed hat, with a sabre and a hand cannon."""
    colour, coat = outfit.colour, shade(outfit.colour, 0.9)
    tails = [
        (-34, 0),
        (34, 0),
        (50, 36),
        (64, 74),
        (34, 68),
        (16, 84),
        (2, 50),
        (-14, 86),
        (-32, 68),
        (-58, 70),
        (-46, 34),
    ]
    solid.part(tails, BONE, 2, 0.3)
    solid.part(moved(tails, 0, 0, 0.9), coat, 7, 0.5)
    for x, y in ((-29, 60), (31, 60), (2, 44)):
        solid.fill(limb((x * 0.5, 14, 0.3), (x, y, 2.4)), shade(coat, 0.45))
    solid.fill_pair(oval(10, 42, 2.8), BRASS)
    solid.part(limb((57, -32, 3.6), (70, -62, 6), (54, -86, 5.5), (26, -94, 0.3)), BLADE, 2.2, 0.8)
    solid.light(limb((63, -42, 0.4), (73, -64, 1.4), (56, -89, 1.4), (30, -95, 0.3)), GLARE)
    solid.part(moved(symmetric([(9, -78), (4.5, -64), (4.5, -40)]), -42, 0), BRASS, 2.5, 0.8)
    solid.part(box(-49, -54, -35, -32, 3), WOOD)
    for shoulder, elbow, hand in (((32, 2), (56, -6), (56, -28)), ((-32, 2), (-50, -10), (-42, -33))):
        solid.part(limb((*shoulder, 10), (*elbow, 9), (*hand, 7)), coat, 4, 0.5)
        solid.part(oval(*hand, 8.5, 7), BONE)
    solid.part(placed(oval(0, 0, 12, 4.5), 15, 58, -36), BRASS)
    solid.part(rounded(box(-44, -16, 44, 24, 6)), colour, 6, 0.5)
    solid.pair(moved(star(17, 12, 11), 38, 3), BRASS, 1.5)
    solid.pair(oval(38, 3, 9), BRASS, 4, 0.9)
    solid.part(limb((10, -10, 3), (26, 10, 9), (22, 36, 7), (30, 56, 0.4)), GLARE, 3)
    hat = rounded(symmetric([(0.1, -54), (14, -30), (38, 4), (32, 16), (0.1, 12)]), 1)
    solid.part(hat, BRASS)
    solid.fill(moved(hat, 0, -1.5, 0.86), "#2A2220")
    _mask(solid, 0, -11)
