"""Paints the enemies, as curved shapes seen from above."""

from .gear import GEAR_ART
from .palette import CLAWS, EYES, FIRE, GUNMETAL, OUTLINE, PSYCHIC, WHITE, Colour, mix, shade
from .shapes import Point, box, limb, oval, polar, rounded, symmetric
from .solid_sprite import SolidSprite
from .troops import Outfit
from .weapons import WEAPON_ART, arms

PALE_SKIN = "#F0DCD4"


def jointed_legs(solid: SolidSprite, colour: Colour, width: float, *legs: tuple[Point, Point, Point]) -> None:
    """Paints pairs of legs, each given by its hip, knee and foot on the right side."""
    for (hip_x, hip_y), (x, y), (foot_x, foot_y) in legs:
        bow = (x + foot_x) / 2 + (x - hip_x) / 7, (y + foot_y) / 2 + (y - hip_y) / 7
        shin = limb((x, y, width), (*bow, width * 0.75), (foot_x, foot_y, 0.3))
        thigh = limb((hip_x, hip_y, width), ((hip_x + x) / 2, (hip_y + y) / 2, width * 1.5), (x, y, width))
        solid.pair(shin, mix(colour, CLAWS, 0.3), 1.6)
        solid.pair(thigh, shade(colour, 0.8))
        solid.pair(oval(x, y, width * 1.05), colour)


def segment(solid: SolidSprite, colour: Colour, y: float, width: float, length: float) -> None:
    half = [(0.6, -0.8), (1.15, -0.3), (1.08, 0.7), (0.45, 0.55), (0, 1.15)]
    plate = symmetric([(across * width, y + down * length) for across, down in half])
    solid.part(rounded(plate), colour, length / 2.7, 0.7)


def stalker(solid: SolidSprite, outfit: Outfit) -> None:
    colour = outfit.colour
    solid.part(limb((0, 22, 8), (-3, 48, 5.5), (14, 62, 3.6), (32, 54, 2)), shade(colour, 0.8), 3)
    solid.part([(28, 52), (46, 41), (34, 59)], CLAWS, 1)
    jointed_legs(solid, colour, 4, ((8, 14), (30, 24), (35, 46)), ((8, 2), (35, 2), (51, 19)))
    solid.pair(limb((10, -8, 6), (24, -10, 8), (36, -21, 5)), colour, 3.5, 0.7)
    for x, y in ((34, -35), (30, -45)):
        solid.pair([(x + 3, y - 4), (x - 9, y + 2), (x + 4, y + 4)], CLAWS, 1)
    solid.pair(limb((36, -18, 4), (42, -36, 7.5), (30, -57, 4), (11, -67, 0.3)), CLAWS, 2.8)
    solid.pair(oval(36, -20, 6), colour, 3, 0.8)
    for y, width in ((28, 10), (19, 13.5), (9, 17), (-3, 19)):
        segment(solid, colour, y, width, 12)
        solid.light_pair(oval(width * 0.55, y + 2, 1.7), EYES)
    solid.pair(limb((7, -32, 3), (10, -42, 2.4), (3, -50, 0.3)), CLAWS, 1)
    head = symmetric([(3, -44), (11, -33), (16, -19), (20, -6), (7, -13), (0, -4)])
    solid.part(rounded(head), mix(colour, WHITE, 0.15), 5, 0.8)
    solid.fill(limb((0, -38, 0.4), (0, -24, 1.8), (0, -10, 0.4)), shade(colour, 0.45))
    solid.light_pair(limb((4, -33, 0.8), (7, -28, 2.4), (10, -22, 0.6)), EYES)


def skitter(solid: SolidSprite, outfit: Outfit) -> None:
    pale = mix(outfit.colour, WHITE, 0.28)
    legs = ((5, 6), (19, 16), (22, 34)), ((5, 0), (22, 0), (36, 10)), ((5, -5), (19, -14), (28, -29))
    jointed_legs(solid, pale, 2.6, *legs)
    solid.pair(limb((5, -16, 3), (11, -26, 2.8), (3, -35, 0.3)), CLAWS, 1)
    solid.part(rounded(symmetric([(8, -4), (18, 10), (7, 27), (0, 32)])), outfit.colour, 6, 0.8)
    solid.light(oval(0, 11, 3.6), EYES)
    solid.light_pair(oval(6, 17, 1.8), EYES)
    solid.part(rounded(symmetric([(5, -22), (13, -10), (9, 2)])), pale, 4, 0.8)
    solid.light_pair(oval(4, -14, 1.9), EYES)


def ripper(solid: SolidSprite, outfit: Outfit) -> None:
    """Paints a bone-plated ram with two crushing pincers."""
    colour = outfit.colour
    jointed_legs(solid, colour, 6, ((12, 24), (34, 32), (34, 56)), ((16, 8), (44, 12), (54, 34)))
    solid.pair(limb((14, -4, 9), (36, -4, 11), (42, -22, 8)), shade(colour, 0.8), 4)
    solid.pair(limb((33, -34, 6), (22, -46, 5), (24, -62, 0.4)), CLAWS, 2.5)
    solid.pair(limb((46, -34, 10), (52, -56, 8), (31, -74, 0.4)), CLAWS, 3.5)
    solid.pair(oval(41, -29, 15, 17), colour, 7, 0.8)
    solid.part(rounded(symmetric([(6, -42), (15, -28), (14, -10)])), colour, 4, 0.8)
    solid.light_pair(limb((4, -33, 1), (8, -29, 2.6), (11, -24, 0.8)), EYES)
    for y, width in ((36, 15), (22, 23), (6, 29), (-10, 27)):
        segment(solid, colour, y + 3, width + 2, 14)
        segment(solid, mix(CLAWS, colour, 0.14), y, width * 0.78, 12)
    solid.part(symmetric([(0.1, -50), (5, -20), (0.1, -10)]), CLAWS, 2)


def scorcher(solid: SolidSprite, outfit: Outfit) -> None:
    """Paints a swollen sac of fire behind a spout."""
    colour = outfit.colour
    legs = ((8, 0), (38, 6), (49, 30)), ((8, -10), (34, -16), (50, -8)), ((6, -18), (24, -33), (30, -52))
    jointed_legs(solid, colour, 3.8, *legs)
    solid.part(oval(0, 24, 30, 33), FIRE, 12, 0.8)
    solid.light(oval(0, 25, 13, 17), "#FFC83A")
    for x in (9, 24):
        solid.pair(limb((x * 0.4, -6, 4), (x * 1.35, 22, 3.6), (x * 0.45, 55, 0.6)), shade(colour, 0.62), 2)
    segment(solid, colour, -8, 20, 14)
    solid.part(symmetric([(10, -55), (5, -45), (8, -28)]), CLAWS, 2.5)
    solid.light(rounded([(0, -76), (8, -58), (0, -52), (-8, -58)]), FIRE)
    solid.part(rounded(symmetric([(7, -40), (17, -24), (11, -12)])), colour, 5, 0.8)
    solid.light_pair(oval(7, -28, 2.4, 3.2), EYES)


def thrall(solid: SolidSprite, outfit: Outfit) -> None:
    """Paints one of the crew, half overgrown."""
    colour, suit = outfit.colour, mix("#A9B08E", outfit.colour, 0.45)
    solid.part(box(-22, 10, -6, 34, 5), GUNMETAL)
    solid.part(limb((8, 10, 6), (24, 28, 4.5), (14, 42, 3), (26, 56, 0.3)), colour, 2.5, 0.7)
    solid.part(limb((22, 4, 6), (44, 10, 4), (44, 28, 2.5), (56, 32, 0.3)), colour, 2.5, 0.7)
    arms(solid, WEAPON_ART[outfit.weapon], suit, colour, 0.9)
    GEAR_ART[outfit.gear](solid, colour)
    rags = [(16, 17), (4, 22), (0, 16), (-8, 24), (-14, 16), (-22, 19)]
    solid.part([(-35, 8), (-36, -7), (-20, -13), (20, -13), (34, -6), (33, 10), *rags], suit, 4, 0.4)
    solid.part(limb((28, 0, 9), (38, -16, 6), (26, -26, 3), (34, -38, 0.4)), colour, 3, 0.7)
    for x, y, radius in ((-24, 8, 6), (16, 14, 8), (30, 1, 12)):
        solid.part(oval(x, y, radius), colour, 5, 0.8)
        solid.light(oval(x + 1, y + 1, radius / 4), EYES)
    solid.part(oval(-2, -2, 17, 16), GUNMETAL)
    solid.part(oval(-2, -6, 12.5, 15), PALE_SKIN, 6, 0.4)
    solid.fill(limb((12, 6, 3.4), (4, -2, 2.4), (-7, 0, 0.3)), colour)
    solid.fill(rounded([(-15, -8), (-10, -22), (6, -22), (11, -8), (-2, -12)]), OUTLINE)
    for x in (-7, 3):
        solid.light(oval(x, -15.5, 2.6, 2), EYES)


def adept(solid: SolidSprite, outfit: Outfit) -> None:
    """Paints a robed psychic with a collar of spines."""
    colour, robe = outfit.colour, mix(outfit.colour, "#40208C", 0.3)
    for x in (-18, 0, 18):
        solid.part(limb((x, 26, 5), (x * 1.6 - 6, 48, 3.5), (x * 1.4 + 6, 62, 0.3)), colour)
    solid.part(rounded(symmetric([(26, -12), (42, 20), (32, 44), (16, 36), (0, 50)])), robe, 7, 0.45)
    arms(solid, WEAPON_ART[outfit.weapon], robe, colour, 0.8)
    GEAR_ART[outfit.gear](solid, colour)
    for bearing in range(84, 277, 32):
        solid.part(limb((0, 0, 8), (*polar(22, bearing), 5), (*polar(40, bearing), 0.3)), CLAWS, 1.6)
        solid.light(oval(*polar(40, bearing), 2.6), PSYCHIC)
    solid.part(oval(0, 0, 21, 18), colour, 4)
    solid.part(rounded(symmetric([(6, -27), (15, -8), (14, 14), (0, 20)])), "#E4D4F4", 6)
    solid.light(oval(0, 0, 4, 7), "#9A5CFF")
    solid.light_pair(oval(5, -17, 2.4), EYES)


def tyrant(solid: SolidSprite, outfit: Outfit) -> None:
    colour, dark = outfit.colour, shade(outfit.colour, 0.8)
    solid.pair(limb((6, 40, 7), (8, 68, 4.5), (24, 80, 0.4)), dark, 2.5)
    legs = ((14, 32), (40, 46), (42, 72)), ((18, 18), (50, 22), (66, 46)), ((18, 2), (54, 0), (74, 14))
    jointed_legs(solid, dark, 6, *legs)
    solid.pair(limb((18, -8, 10), (38, -14, 13), (50, -30, 9)), dark, 5, 0.7)
    solid.pair(limb((44, -44, 6), (30, -52, 4.5), (24, -68, 0.4)), CLAWS, 2.5)
    solid.pair(limb((53, -44, 9), (56, -66, 9), (38, -84, 4.5), (19, -88, 0.4)), CLAWS, 4)
    solid.pair([(58, -46), (76, -44), (58, -30)], CLAWS)
    solid.pair(rounded([(38, -26), (58, -20), (68, -46), (54, -60), (38, -50)]), colour, 7, 0.8)
    solid.light_pair(oval(52, -40, 2.6, 5), EYES)
    for y, width in ((46, 16), (34, 23), (20, 29), (4, 32)):
        solid.pair([(width - 6, y - 4), (width + 9, y + 14), (width - 8, y + 7)], CLAWS, 1.4)
        segment(solid, dark, y, width, 16)
        solid.light_pair(oval(width * 0.55, y + 4, 3.2, 2), EYES)
        solid.part([(0, y - 1), (4, y + 5), (0, y + 16), (-4, y + 5)], CLAWS, 1.5)
    solid.pair(limb((9, -42, 4), (15, -55, 3.5), (4, -66, 0.3)), CLAWS, 1.5)
    for x, y in ((36, -8), (24, 4), (9, 6)):
        solid.pair(limb((x * 0.3, -28, 7), (x * 0.85, -18, 6), (x, y, 0.4)), CLAWS)
    solid.part(rounded(symmetric([(5, -56), (15, -44), (26, -22), (12, -18), (0, -10)])), colour, 7, 0.8)
    for x, y in ((5, -45), (9, -37), (13, -29)):
        solid.light_pair(oval(x, y, 2.3, 3), EYES)


def oracle(solid: SolidSprite, outfit: Outfit) -> None:
    """Paints a floating brain with one great eye."""
    colour, brain = outfit.colour, mix(outfit.colour, "#C8A8FF", 0.7)
    for bearing in (28, 64, 100, 134, 166):
        joints = ((20, 0, 9), (48, -12, 6.5), (62, 12, 3.6), (78, -2, 0.4))
        tentacle = limb(*((*polar(reach, bearing + curl), width) for reach, curl, width in joints))
        solid.pair(tentacle, shade(colour, 0.85), 3, 0.7)
        solid.light_pair(oval(*polar(76, bearing - 1), 2.8), PSYCHIC)
    for bearing in range(46, 181, 36):
        solid.pair(limb((*polar(26, bearing), 8), (*polar(56, bearing), 0.3)), CLAWS)
    solid.part(oval(0, 0, 39, 42), shade(colour, 0.6), 5)
    for x, y, radius in ((10, 28, 12), (23, 17, 13), (26, -1, 12), (19, -17, 12), (10, 10, 13)):
        solid.pair(oval(x, y, radius), brain, 6, 0.7)
    solid.part(oval(0, -20, 20, 18), colour, 5)
    solid.light(rounded([(-20, -21), (0, -36), (20, -21), (0, -6)]), EYES)
    solid.fill(oval(0, -21, 3.4, 10), OUTLINE)
