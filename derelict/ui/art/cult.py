"""Paints the cult: hoods and robes, with the brood's flesh showing through."""

from .brood import PALE_SKIN
from .palette import (
    BRASS,
    BRIGHT_STEEL,
    CLAWS,
    ENEMY,
    EYES,
    FIRE,
    GUNMETAL,
    HAZARD,
    OUTLINE,
    PSYCHIC,
    Colour,
    mix,
    shade,
)
from .shapes import (
    Outline,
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
    symmetric,
)
from .solid_sprite import SolidSprite
from .troops import Outfit
from .weapons import WOOD

ROBE = "#A856DC"
FUEL = "#E8442C"
LINEN = "#EADCC8"


def _robe(solid: SolidSprite, colour: Colour, outline: Outline) -> None:
    """Paints cloth, with a fold running to each notch of its hem."""
    solid.part(outline, colour, 6, 0.4)
    for before, (x, y), after in zip(outline, outline[1:], outline[2:], strict=False):
        if 20 < y < min(before[1], after[1]):
            solid.fill(limb((x * 0.5, y * 0.3, 0.3), (x, y, 2)), shade(colour, 0.5))


def _hood(solid: SolidSprite, colour: Colour, x: float = 0, y: float = 0, scale: float = 1) -> None:
    cowl = rounded(symmetric([(3, -29), (17, -14), (23, 10), (9, 16), (0, 24)]))
    solid.part(moved(cowl, x, y, scale), colour, 4, 0.6)
    opening = rounded(symmetric([(1, -23), (12, -11), (15, 4), (0, 11)]))
    solid.fill(moved(opening, x, y, scale), OUTLINE)
    for side in (-1, 1):
        solid.light(moved(flipped([(2, -3), (10, -8), (8, -1)], side), x, y, scale), EYES)


def _chain(solid: SolidSprite, start: Point, bearing: float, links: int, bend: float = 0) -> None:
    for link in range(links):
        solid.part(placed(oval(0, 0, 2 if link % 2 else 4, 5.5), bearing, *start), BRIGHT_STEEL, 1.2)
        if not link % 2:
            solid.fill(placed(oval(0, 0, 1.3, 2.8), bearing, *start), OUTLINE)
        start, bearing = polar(7.5, bearing, *start), bearing + bend


def _flame(solid: SolidSprite, x: float, y: float, scale: float = 1) -> None:
    tongues = rounded([(0, 8), (-11, 0), (-7, -15), (-2, -8), (3, -26), (11, -2)])
    solid.light(moved(tongues, x, y, scale), FIRE)
    solid.fill(moved(oval(0, -1, 3.4, 5), x, y, scale), "#FFF6C8")


def zealot(solid: SolidSprite, outfit: Outfit) -> None:
    """Paints a runner with three cans of fuel on his back, and a flare in each hand."""
    colour = outfit.colour
    _robe(solid, colour, [(-24, -8), (24, -8), (24, 52), (11, 40), (0, 58), (-11, 40), (-24, 52)])
    solid.pair(limb((33, -30, 2.6), (38, -46, 3)), FUEL)
    solid.pair(limb((20, -4, 6), (34, -12, 5), (33, -30, 4)), PALE_SKIN, 3, 0.4)
    solid.pair(oval(33, -31, 5.5), PALE_SKIN)
    for x in (-38, 38):
        _flame(solid, x, -50, 0.85)
    solid.part(rounded(box(-31, -14, 31, 14, 5)), colour, 4, 0.4)
    for lean, x, y in ((42, -27, 20), (-42, 27, 20), (0, 0, 31)):
        solid.part(placed(box(-4, 14, 4, 22, 1), lean, x, y), BRIGHT_STEEL)
        solid.part(placed(box(-12, -16, 12, 17, 4), lean, x, y), FUEL, 3.5, 0.7)
        solid.fill(placed(regular(0, 4, 9.5, 4), lean, x, y), HAZARD)
        solid.fill(placed(regular(0, 4, 3.6, 3), lean, x, y), OUTLINE)
        solid.fill(placed(box(-12, -11, 12, -7), lean, x, y), OUTLINE)
    _hood(solid, ENEMY, 0, -8, 0.88)


def preacher(solid: SolidSprite, outfit: Outfit) -> None:
    """Paints a priest with a tall banner in one hand, who swings a censer from the other."""
    colour = outfit.colour
    hem = [(40, 38), (24, 38), (18, 52), (6, 44), (0, 54), (-6, 44), (-18, 52), (-24, 38), (-40, 38)]
    _robe(solid, colour, [(-27, -8), (27, -8), *hem])
    solid.pair([(8, 4), (18, 4), (22, 48), (16, 43), (10, 50)], LINEN, 1.5)
    solid.fill_pair(regular(15, 33, 4, 4), ENEMY)
    solid.part(limb((-36, 12, 2.6), (-40, -74, 2.6)), WOOD)
    flag = [(-62, -68), (-16, -68), (-16, -26), (-28, -35), (-39, -22), (-50, -35), (-62, -26)]
    solid.part(flag, LINEN, 3, 0.3)
    solid.fill(rounded([(-62, -51), (-39, -68), (-16, -51), (-39, -34)]), shade(ENEMY, 0.8))
    solid.light(oval(-39, -51, 3.4, 7), EYES)
    solid.part(box(-66, -73, -12, -67, 2), BRASS)
    _chain(solid, (39, -20), 15, 4, 8)
    solid.part(oval(51, -48, 11), BRASS, 5, 0.8)
    solid.light(oval(51, -48, 5), FIRE)
    solid.pair(limb((20, 2, 9), (36, 2, 10), (37, -14, 8)), shade(colour, 0.85), 3, 0.4)
    solid.pair(oval(37, -17, 5.5), PALE_SKIN)
    solid.part(oval(0, 0, 27, 17), BRASS, 3)
    _hood(solid, mix(colour, ENEMY, 0.6))


def marksman(solid: SolidSprite, outfit: Outfit) -> None:
    """Paints a long, ragged cloak behind a very long gun."""
    colour = outfit.colour
    hem = [(24, 48), (14, 44), (10, 70), (1, 54), (-10, 78), (-13, 52), (-26, 60), (-22, 36), (-32, 38)]
    _robe(solid, colour, [(-24, 2), (26, 2), *hem])
    solid.part(box(9, -88, 15, -30, 1), "#D4DCE6", 1.6)
    solid.part(box(6.5, -92, 17.5, -82, 2), BRASS)
    solid.part(box(6, -44, 18, 10, 3), WOOD)
    for y in (-70, -62):
        solid.part(placed(box(-6, -2.4, 6, 2.4), -20, 12, y), LINEN, 1)
    solid.part(limb((16, -68, 2.6), (28, -62, 3), (26, -50, 2.4), (34, -42, 0.3)), ENEMY, 1.2)
    solid.part(limb((-18, 8, 8), (-16, -16, 7), (6, -32, 4.5)), colour, 3, 0.4)
    solid.part(oval(7, -33, 5), PALE_SKIN)
    solid.part(box(8, -30, 16, -8, 2), GUNMETAL)
    solid.light(oval(12, -29, 3.2), EYES)
    solid.part(rounded([(-30, 0), (0, -6), (32, -4), (28, 20), (-2, 34), (-28, 20)]), colour, 4, 0.5)
    _hood(solid, mix(colour, ENEMY, 0.7), -3, 8, 0.9)


def penitent(solid: SolidSprite, outfit: Outfit) -> None:
    """Paints a giant, chained into plates of the hull."""
    colour, flesh = outfit.colour, mix(PALE_SKIN, ENEMY, 0.7)
    _robe(solid, colour, [(-38, 10), (38, 10), (40, 56), (22, 48), (10, 64), (-4, 50), (-22, 62), (-40, 48)])
    _chain(solid, (34, 34), 150, 5, -6)
    solid.part(oval(57, 63, 11), GUNMETAL, 6, 0.9)
    solid.pair(limb((34, 4, 14), (58, -6, 13), (44, -36, 10)), flesh, 6, 0.4)
    solid.part(rounded(symmetric([(20, -26), (54, -12), (42, 34), (0, 46)])), flesh, 10, 0.4)
    for y in (14, 24, 34):
        solid.part([(0, y - 5), (5, y), (0, y + 9), (-5, y)], ENEMY, 1.5)
    plates = (
        ([(3, -60), (38, -62), (62, -42), (54, -26), (34, -38), (3, -37)], shade(BRIGHT_STEEL, 1.1)),
        ([(30, -20), (62, -22), (72, 6), (58, 26), (32, 18)], BRIGHT_STEEL),
    )
    for x, y in ((18, -60), (44, -56)):
        solid.pair([(x - 6, y + 4), (x + 3, y - 14), (x + 6, y + 6)], CLAWS, 1.5)
    for plate, metal in plates:
        solid.pair(plate, metal, 3, 0.6)
        for x, y in plate:
            solid.fill_pair(oval(x + (42 - x) * 0.16, y + (plate[0][1] + 16 - y) * 0.3, 1.8), OUTLINE)
    solid.fill_pair([(16, -58), (25, -58), (25, -39), (16, -39)], colour)
    solid.fill(placed(box(-4, -17, 4, 17), 10, -52, 1), colour)
    _chain(solid, (-56, -12), 126, 12)
    _chain(solid, (56, -12), 234, 12)
    _hood(solid, colour, 0, -12, 1.05)


def prophet(solid: SolidSprite, outfit: Outfit) -> None:
    """Paints a four-armed seer in a white train, before a golden halo."""
    colour = outfit.colour
    for x in (10, 30):
        solid.pair(limb((x, 50, 7), (x * 1.7 - 6, 76, 5), (x * 1.5 + 12, 93 - x / 2, 0.3)), ENEMY, 2.5, 0.7)
    hem = [(30, -10), (58, 40), (52, 64), (34, 56), (24, 78), (10, 68), (0, 84)]
    _robe(solid, colour, symmetric(hem))
    solid.part(symmetric([(16, 0), (24, 58), (0, 78)]), LINEN, 4, 0.3)
    solid.fill(rounded([(-18, 56), (0, 44), (18, 56), (0, 68)]), ENEMY)
    solid.light(oval(0, 56, 2.4, 5), EYES)
    for bearing in range(75, 286, 30):
        solid.part(
            placed([(-6, -42), (0, -74 if bearing % 60 == 15 else -62), (6, -42)], bearing, 0, -6), BRASS
        )
    solid.part(moved(band(38, 47, 55, 305), 0, -6), BRASS, 2.5, 0.8)
    solid.pair(limb((12, -14, 5), (30, -34, 4.5), (20, -56, 3)), ENEMY, 2.5, 0.7)
    solid.pair(limb((20, -54, 3.6), (24, -70, 3.4), (12, -86, 0.3)), CLAWS, 1.5)
    solid.pair(limb((18, -4, 10), (42, -16, 10), (54, -40, 12)), LINEN, 4, 0.3)
    solid.pair(limb((54, -38, 5), (59, -54, 4)), PALE_SKIN)
    solid.pair(placed(box(-12, -3, 12, 3, 1), 25, 54, -40), colour)
    for x, y, radius in ((0, -68, 13), (-61, -61, 8), (61, -61, 8)):
        solid.light(oval(x, y, radius), "#9A5CFF")
        solid.light(oval(x, y, radius * 0.55), PSYCHIC)
    solid.part(rounded(symmetric([(14, -24), (36, -10), (26, 16), (0, 28)])), colour, 5, 0.6)
    for side in (-1, 1):
        horn = limb((8, -10, 5), (26, -6, 4.5), (26, 16, 3), (16, 26, 0.3))
        solid.part(flipped(horn, side), CLAWS)
    solid.part(rounded(symmetric([(5, -40), (17, -22), (13, 2), (0, 18)])), BRASS, 6, 0.9)
    solid.fill(rounded([(0, -40), (10, -24), (0, -14), (-10, -24)]), OUTLINE)
    solid.light(oval(0, -25, 2.6, 6), EYES)
    solid.fill_pair([(1, -7), (14, -18), (12, -6), (3, -2)], OUTLINE)
    solid.light_pair([(4, -6), (11.5, -12.5), (10, -7)], EYES)
