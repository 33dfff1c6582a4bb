"""Paints the swarm: the stalkers' kin, in the same chitin and bone."""

from .brood import jointed_legs, segment
from .palette import CLAWS, EYES, OUTLINE, WHITE, mix, shade
from .shapes import limb, moved, oval, placed, polar, rounded, symmetric
from .solid_sprite import SolidSprite
from .troops import Outfit

ACID = "#A6D62E"
EGG = "#F4E6B4"
GULLET = "#2A0614"


def lurker(solid: SolidSprite, outfit: Outfit) -> None:
    """Paints a wide, flat shell, with folded legs and a row of eyes under its rim."""
    colour, dark = outfit.colour, shade(outfit.colour, 0.62)
    legs = ((12, 14), (34, 38), (16, 47)), ((20, 8), (54, 28), (44, 46)), ((24, -2), (64, 6), (66, 30))
    jointed_legs(solid, colour, 3.6, *legs)
    solid.pair(limb((42, -14, 5), (42, -36, 6), (22, -43, 4), (6, -39, 0.3)), CLAWS, 2.2)
    solid.part(oval(0, -20, 28, 13), GULLET, 2, 0.2)
    shell = [(0, -19), (18, -22), (44, -26), (72, -6), (46, 2), (34, 22), (12, 28), (0, 40)]
    solid.part(rounded(symmetric(shell), 1), dark, 5, 0.6)
    solid.pair(rounded([(14, -18), (42, -21), (64, -8), (40, -3), (26, 20), (12, 20)]), colour, 4, 0.7)
    for x in (26, 36, 46):
        solid.fill_pair(limb((x + 2, -18, 1.8), (x - 2, -8, 1.4), (x - 8, 44 - x, 0.3)), shade(dark, 0.7))
    for y, width in ((20, 9), (8, 13), (-6, 15)):
        segment(solid, colour, y, width, 12)
    for x in (6, 15, 23):
        solid.light_pair(oval(x, -26.5, 3, 2.2), EYES)


def spitter(solid: SolidSprite, outfit: Outfit) -> None:
    """Paints three blisters of acid behind a long neck."""
    colour = outfit.colour
    jointed_legs(solid, colour, 3.2, ((6, -4), (30, -14), (47, -4)), ((5, -10), (20, -28), (33, -38)))
    for x, y, radius in ((-23, 16, 21), (23, 16, 21), (0, 36, 26)):
        solid.part(oval(x, y, radius), ACID, 10, 0.8)
        solid.light(oval(x + 1, y + 3, radius * 0.45), EYES)
        solid.fill(oval(x + radius * 0.5, y + radius * 0.45, 2.6), shade(ACID, 0.5))
    solid.pair(limb((2, 0, 6), (16, 18, 4), (28, 38, 2.6), (22, 54, 0.4)), shade(colour, 0.7))
    solid.pair(limb((4, -4, 5), (28, -6, 3.6), (44, 12, 0.4)), shade(colour, 0.7))
    for y, width in ((8, 11), (-4, 15), (-16, 10), (-26, 8), (-35, 7)):
        segment(solid, colour, y, width, 10)
    solid.pair(limb((5, -48, 3.4), (15, -56, 3), (13, -68, 0.3)), CLAWS, 1.2)
    solid.part(rounded(symmetric([(10, -58), (14, -46), (6, -34)])), mix(colour, WHITE, 0.15), 4, 0.8)
    solid.light(rounded([(0, -76), (7, -62), (0, -53), (-7, -62)]), EYES)
    solid.light_pair(oval(6, -46, 2), EYES)


def snatcher(solid: SolidSprite, outfit: Outfit) -> None:
    """Paints a thin body at the back of two very long, hooked arms."""
    colour = outfit.colour
    solid.part(limb((0, 36, 6), (4, 56, 4), (-8, 70, 0.4)), shade(colour, 0.8))
    jointed_legs(solid, colour, 3.2, ((5, 36), (22, 48), (24, 68)), ((6, 26), (28, 28), (42, 48)))
    solid.pair(limb((6, 12, 5), (28, 12, 6.5), (52, -2, 4)), shade(colour, 0.85), 3)
    for x, y in ((46, -18), (42, -31), (38, -44)):
        solid.pair([(x + 2, y - 5), (x - 11, y + 6), (x + 3, y + 3)], CLAWS, 1)
    solid.pair(limb((52, 0, 4), (48, -28, 6), (37, -58, 3.6)), colour, 3, 0.7)
    solid.pair([(48, 2), (66, 14), (56, -6)], CLAWS, 1.4)
    solid.pair(oval(52, -1, 6.5), colour, 3, 0.8)
    hook = limb((38, -56, 4), (36, -82, 6), (14, -88, 5), (8, -68, 3), (19, -58, 0.3))
    solid.pair(hook, CLAWS, 2.4)
    solid.pair(oval(37, -57, 5.5), colour, 3, 0.8)
    for y, width in ((40, 8), (30, 11), (18, 14)):
        segment(solid, colour, y, width, 11)
    solid.part(rounded(symmetric([(2, -22), (14, -4), (13, 8), (0, 14)])), mix(colour, WHITE, 0.2), 4, 0.8)
    solid.light_pair(oval(6, -3, 2.8, 4.5), EYES)


def burrower(solid: SolidSprite, outfit: Outfit) -> None:
    """Paints a ringed worm with a round maw between digging jaws."""
    colour, belly = outfit.colour, mix(outfit.colour, CLAWS, 0.5)
    solid.part(limb((-14, 62, 5), (-30, 64, 4), (-42, 50, 0.3)), CLAWS)
    rings = (-13, 62, 9, 70), (-1, 56, 12, 55), (9, 45, 15, 25), (12, 30, 17, -5), (8, 14, 19, -20)
    for number, (x, y, width, lean) in enumerate((*rings, (2, -1, 21, -15), (0, -15, 23, 0))):
        for side in (-1, 1):
            bristle = [(side * (width - 3), -5), (side * (width + 8), 7), (side * (width - 4), 4)]
            solid.part(placed(bristle, lean, x, y), CLAWS, 1)
        solid.part(placed(oval(0, 0, width, 12), lean, x, y), belly if number % 2 else colour, 5, 0.7)
    solid.pair(limb((18, -32, 8), (37, -46, 8), (33, -68, 0.4)), CLAWS, 3)
    solid.pair(limb((10, -48, 6), (19, -64, 6), (5, -80, 0.4)), CLAWS, 2.5)
    solid.part(oval(0, -35, 26, 23), colour, 6, 0.8)
    solid.fill(oval(0, -37, 19, 18), GULLET)
    for bearing in range(0, 360, 45):
        solid.fill(placed([(-3.4, -18), (3.4, -18), (0, -10)], bearing, 0, -37), CLAWS)
    solid.light(oval(0, -37, 3.4), EYES)


def matriarch(solid: SolidSprite, outfit: Outfit) -> None:
    """Paints a crowned queen with four scythes, who drags a sac of eggs."""
    colour, dark = outfit.colour, shade(outfit.colour, 0.68)
    jointed_legs(solid, colour, 5, ((14, 14), (58, 36), (62, 76)), ((16, 2), (62, 8), (84, 40)))
    solid.part(rounded(symmetric([(18, 4), (48, 34), (42, 74), (0, 94)])), dark, 10, 0.7)
    for x, y, radius in ((14, 72, 10), (28, 55, 11), (28, 34, 10), (11, 50, 11), (11, 30, 9)):
        solid.pair(oval(x, y, radius * 0.9, radius * 1.1), EGG, 5, 0.8)
        solid.light_pair(oval(x, y + 1, radius * 0.3, radius * 0.45), ACID)
    for y, width in ((76, 4), (62, 5), (48, 6), (34, 8), (20, 13)):
        segment(solid, colour, y, width, 14)
    solid.pair(limb((14, -8, 8), (42, -6, 9), (66, -20, 5)), dark, 4)
    solid.pair(limb((66, -18, 5), (84, -42, 9), (74, -72, 5), (52, -88, 0.4)), CLAWS, 3.5)
    solid.pair(oval(66, -19, 8), colour, 4, 0.8)
    solid.pair(limb((12, -20, 6), (30, -30, 7), (42, -46, 4.5)), dark, 3)
    solid.pair(limb((42, -44, 4), (48, -64, 7), (34, -82, 4), (18, -90, 0.3)), CLAWS, 2.6)
    solid.pair(oval(42, -46, 6), colour, 3, 0.8)
    for bearing, reach in ((98, 50), (126, 54), (154, 52)):
        solid.pair(limb((0, -30, 9), (*polar(reach, bearing, 0, -30), 0.4)), CLAWS)
    solid.part(limb((0, -30, 9), (0, 24, 0.4)), CLAWS)
    crest = [(8, -22), (36, -2), (24, 6), (26, 20), (12, 18), (9, 33), (0, 25)]
    solid.part(moved(rounded(symmetric(crest), 1), 0, -28), dark, 5, 0.8)
    solid.pair(limb((7, -56, 4), (14, -68, 3.4), (3, -79, 0.3)), CLAWS, 1.4)
    solid.part(rounded(symmetric([(5, -70), (18, -50), (15, -26), (0, -8)])), colour, 6, 0.9)
    solid.fill(limb((0, -62, 0.4), (0, -40, 2), (0, -18, 0.4)), mix(dark, OUTLINE, 0.5))
    for x, y in ((5, -55), (9, -46), (8, -36), (22, -27)):
        solid.light_pair(oval(x, y, 2.4, 3.4), EYES)
