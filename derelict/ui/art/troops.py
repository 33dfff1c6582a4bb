"""The marines and those who go with them: faceted shapes, seen from above."""

from typing import NamedTuple

from .gear import GEAR_ART
from .palette import (
    BRASS,
    BRIGHT_STEEL,
    GUNMETAL,
    IVORY,
    LAMP,
    OUTLINE,
    STEEL,
    VISOR,
    Colour,
    mix,
    rgb,
    shade,
)
from .shapes import box, limb, moved, oval, polar, regular, rounded, symmetric
from .solid_sprite import SolidSprite
from .weapons import WEAPON_ART, Grip, arms

SKIN = "#D9A47C"


class Outfit(NamedTuple):
    """The weapon, the gear and the colour with which a figure is painted."""

    weapon: str
    gear: str
    colour: Colour


def _feet(solid: SolidSprite, colour: Colour, width: float = 18) -> None:
    solid.part(box(-7 - width, -27, -7, 4, 5), colour)
    solid.part(box(7, 10, 7 + width, 38, 5), colour)


def _helmet(solid: SolidSprite, colour: Colour) -> None:
    solid.part(oval(0, -2, 18.5, 19), "#1C222D", 2, 0.3)
    solid.part(rounded(symmetric([(9, -23), (17, -10), (16, 9), (8, 15)])), IVORY, 6)
    solid.fill(box(-3, -5, 3, 13, 1), shade(colour, 0.85))
    solid.fill(rounded(symmetric([(7, -22), (14.5, -14), (14.5, -4), (6, -8)])), "#08131C")
    solid.light(limb((-11, -10, 1.2), (-7, -16, 2.2), (7, -16, 2.2), (11, -10, 1.2)), VISOR)


def _insignia(solid: SolidSprite, outfit: Outfit, x: float) -> None:
    ink = OUTLINE if min(rgb(outfit.colour)) > 190 else IVORY
    if outfit.gear == "banner":
        for y in (-9, 1):
            solid.fill_pair(moved(symmetric([(0.1, 0), (7, 7), (7, 12), (0.1, 5)]), x, y), ink)
    else:
        solid.fill([(-x - 8, 1), (-x + 8, 5), (-x + 8, 9), (-x - 8, 5)], ink)
        solid.fill([(x + 8, 1), (x - 8, 5), (x - 8, 9), (x + 8, 5)], shade(outfit.colour, 0.4))


def marine(solid: SolidSprite, outfit: Outfit) -> None:
    colour, dark = outfit.colour, shade(outfit.colour, 0.62)
    _feet(solid, dark)
    arms(solid, WEAPON_ART[outfit.weapon], shade(colour, 0.88), colour)
    solid.part(symmetric([(13, -21), (27, -12), (28, 12), (17, 26)]), dark, 4)
    GEAR_ART[outfit.gear](solid, colour)
    solid.pair([(30, -13), (42, -10), (47, -1), (46, 11), (38, 17), (30, 15)], shade(colour, 0.85))
    solid.pair([(19, -15), (32, -18), (39, -9), (39, 11), (31, 20), (19, 16)], colour, 2.6, 0.65)
    _insignia(solid, outfit, 29)
    solid.light(box(-33, -20, -25, -15, 1), LAMP)
    _helmet(solid, colour)


def bulwark(solid: SolidSprite, outfit: Outfit) -> None:
    colour, dark = outfit.colour, shade(outfit.colour, 0.55)
    _feet(solid, dark, 23)
    arms(solid, WEAPON_ART[outfit.weapon], dark, colour, 1.2)
    solid.part(box(-36, -22, 36, 32, 12), GUNMETAL, 4)
    GEAR_ART[outfit.gear](solid, colour)
    solid.pair(box(26, -20, 55, 26, 8), BRIGHT_STEEL)
    solid.pair(box(23, -23, 50, 21, 7), colour, 3.2, 0.65)
    _insignia(solid, outfit, 36.5)
    solid.part(box(-12, -30, 12, -6, 6), IVORY, 4)
    solid.fill(box(-10, -27, 10, -19, 2), OUTLINE)
    solid.light(box(-8, -25, 8, -21.5), VISOR)
    solid.part(symmetric([(0.1, -13), (13, -14), (21, -22), (24, 12), (14, 22)]), colour, 4.5, 0.7)
    for y in (-3, 4, 11):
        solid.fill(box(-10, y, 10, y + 3.2), shade(colour, 0.3))
    solid.light_pair(box(31, -20, 41, -16, 1), LAMP)


def scout(solid: SolidSprite, outfit: Outfit) -> None:
    colour, cloth = outfit.colour, mix(outfit.colour, "#26323A", 0.5)
    hem = [(30, 30), (22, 48), (12, 41), (2, 60), (-8, 44), (-22, 53), (-25, 36), (-33, 28)]
    solid.part([(-27, -6), (27, -6), *hem], cloth, 5, 0.35)
    for x in (-18, -5, 10, 21):
        solid.fill(limb((x * 0.6, 14, 0.3), (x, 42, 1.6)), shade(cloth, 0.5))
    arms(solid, WEAPON_ART[outfit.weapon], cloth, colour, 0.78)
    GEAR_ART[outfit.gear](solid, colour)
    solid.part(rounded(symmetric([(14, -14), (36, -12), (33, 12), (0.1, 24)])), colour, 4)
    solid.part(rounded(symmetric([(8, -24), (18, -8), (12, 12), (0.1, 26)])), cloth, 5, 0.7)
    solid.fill(oval(0, -13, 11, 7), OUTLINE)
    solid.light_pair(oval(5, -14, 3.2), VISOR)


def civilian(solid: SolidSprite, outfit: Outfit) -> None:
    overalls = mix(outfit.colour, "#C8BCA0", 0.55)
    solid.part(oval(-11, -16, 6.5, 12), "#4A3A30")
    solid.part(oval(11, 18, 6.5, 12), "#4A3A30")
    arms(solid, WEAPON_ART[outfit.weapon], overalls, outfit.colour, 0.76)
    GEAR_ART[outfit.gear](solid, outfit.colour)
    solid.part(rounded(box(-33, -12, 33, 18, 6)), overalls, 5, 0.35)
    solid.fill_pair(box(15, -11, 20, 17), outfit.colour)
    solid.part(oval(0, -5, 12.5, 14.5), SKIN, 5, 0.4)
    hair = [(-14, -7), (-4, -13), (4, -8), (13, -10), (14, 8), (0, 14), (-14, 8)]
    solid.part(rounded(hair), "#5A3822", 4, 0.4)


def skull(solid: SolidSprite, outfit: Outfit) -> None:
    for x, bend in ((-6, -14), (0, 6), (6, 16)):
        solid.part(limb((x, 10, 2.4), (x - bend / 3, 28, 2), (bend, 40, 1)), STEEL, 1.2)
    solid.part(box(-26, -3, 26, 5), GUNMETAL)
    solid.pair(oval(27, 1, 12), outfit.colour)
    solid.fill_pair(oval(27, 1, 8), OUTLINE)
    solid.light_pair(oval(27, 1, 3.5), VISOR)
    solid.part(box(-8, -28, 8, -12, 2), "#D8CCB0")
    for x in (-3, 2):
        solid.fill(box(x, -28, x + 1.2, -21), OUTLINE)
    solid.part(rounded(symmetric([(10, -22), (18, -10), (17, 12), (7, 19)])), "#F2E8D0", 6)
    solid.fill_pair(oval(7, -9, 5, 5.5), OUTLINE)
    solid.light(oval(7, -9, 3.2), outfit.colour)


def turret(solid: SolidSprite, outfit: Outfit) -> None:
    for bearing in (60, 180, 300):
        x, y = polar(40, bearing)
        solid.part(limb((0, 0, 7), (x, y, 4.5)), STEEL)
        solid.part(regular(x, y, 9, 6), GUNMETAL)
    solid.part(regular(0, 0, 29, 8, 22.5), GUNMETAL, 3)
    gun = WEAPON_ART[outfit.weapon].right or WEAPON_ART["twin_rifle"].right
    if gun:
        gun(Grip(solid, 0, -12), outfit.colour)
    solid.part(box(14, -6, 31, 16, 2), BRASS)
    solid.part(symmetric([(12, -19), (19, -8), (19, 16), (11, 24)]), outfit.colour, 3.5, 0.7)
    solid.part(oval(0, 1, 9), OUTLINE)
    solid.light(oval(0, 1, 4.5), VISOR)
