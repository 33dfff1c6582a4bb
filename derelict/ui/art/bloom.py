"""Paints the fungal bloom: pale flesh under orange and teal caps."""

from random import Random

from .palette import CLAWS, GUNMETAL, OUTLINE, Colour, mix, shade
from .shapes import SIDES, jagged, limb, moved, oval, polar, rounded, star
from .solid_sprite import SolidSprite
from .troops import Outfit

FLESH = "#F2E6C8"
CAP = "#F47A28"
TEAL = "#1FA8A0"
SPORES = "#7CFFD8"
OVERALLS = "#6E7C8C"
ROT = "#3A1420"


def _cap(solid: SolidSprite, colour: Colour, x: float, y: float, radius: float) -> None:
    """Paints a spotted mushroom, with its gills showing round the rim."""
    rng = Random(round(x * 7 + y))
    if radius > 14:
        solid.part(moved(star(radius * 1.17, radius * 1.04, round(radius * 0.7)), x, y), FLESH, 1)
    solid.part(rounded(jagged(x, y, radius * 1.04, 9, rng, 0.08)), colour, radius * 0.3, 0.5)
    turn, spots = rng.uniform(0, 360), 3 if radius < 14 else 6
    for number in range(spots):
        at = polar(radius * rng.uniform(0.42, 0.68), turn + 360 * number / spots, x, y)
        spot = oval(*at, radius * rng.uniform(0.1, 0.17))
        if colour == TEAL:
            solid.light(spot, SPORES)
        else:
            solid.fill(spot, CLAWS)


def _roots(solid: SolidSprite, count: int, reach: float, width: float) -> None:
    rng = Random(count)
    for number in range(count):
        bearing, curl = 360 * (number + 0.5) / count, rng.choice(SIDES) * rng.uniform(0.8, 1.3)
        root = (0.25, 0, 1.4), (0.6, 16, 0.9), (0.8, -12, 0.6), (1, -4, 0.35), (0.98, 10, 0.05)
        fork = (0.55, 8, 0.6), (0.72, 26, 0.4), (0.88, 20, 0.05)
        for joints in (fork, root):
            bent = (
                (*polar(reach * out, bearing + curl * turn), width * girth) for out, turn, girth in joints
            )
            solid.part(limb(*bent), FLESH, 2, 0.4)


def _vent(solid: SolidSprite, x: float, y: float, radius: float) -> None:
    solid.fill(oval(x, y, radius), ROT)
    solid.light(oval(x, y, radius * 0.55), SPORES)


def shambler(solid: SolidSprite, outfit: Outfit) -> None:
    """Paints one of the crew, who gropes forward under a load of caps."""
    solid.part(oval(-13, 24, 7.5, 13), GUNMETAL)
    solid.part(limb((10, 8, 8), (16, 30, 7), (24, 44, 4)), OVERALLS)
    solid.part(oval(26, 46, 7, 9), GUNMETAL)
    for (x, y), shoulder, width in (((-24, -38), -30, 4.5), ((24, -48), 32, 6.5)):
        for bearing in (-38, 0, 38):
            solid.part(
                limb((x, y, 3.2), (*polar(11, bearing, x, y), 2.6), (*polar(19, bearing * 0.7, x, y), 0.3)),
                FLESH,
                1,
            )
        solid.part(
            limb((shoulder, -2, width + 2), (shoulder * 1.15, y / 2, width + 1), (x, y, width)), FLESH, 3, 0.4
        )
    solid.part(
        [(-38, -16), (-31, -12), (-26, -18), (-20, -11), (28, -12), (33, 12), (8, 22), (-34, 15)],
        OVERALLS,
        4,
        0.4,
    )
    solid.part(oval(-4, -12, 12.5, 15), FLESH, 5, 0.4)
    for x in (-10, 1):
        _vent(solid, x, -19, 4.2)
    _cap(solid, TEAL, -25, 9, 11)
    _cap(solid, outfit.colour, 16, 6, 22)
    _cap(solid, outfit.colour, -8, 5, 9)
    _cap(solid, TEAL, 33, -26, 7)


def puffball(solid: SolidSprite, outfit: Outfit) -> None:
    """Paints a taut, warty ball that is splitting open."""
    for bearing in range(0, 360, 24):
        solid.part(oval(*polar(39, bearing), 7), outfit.colour, 2.5)
    solid.part(oval(0, 0, 40), FLESH, 9, 0.6)
    for bearing in range(10, 360, 72):
        crack = (
            (0, 0, 6),
            (*polar(14, bearing + 14), 4),
            (*polar(24, bearing - 8), 2.6),
            (*polar(38, bearing), 0.3),
        )
        solid.fill(limb(*((x, y, width * 1.5) for x, y, width in crack)), shade(TEAL, 0.4))
        solid.light(limb(*((x, y, width * 0.5) for x, y, width in crack)), SPORES)
        solid.part(oval(*polar(27, bearing + 36), 5), outfit.colour, 2.5)
    solid.light(oval(0, 0, 6), SPORES)


def spore_tower(solid: SolidSprite, outfit: Outfit) -> None:
    """Paints three smoking chimneys on a great cap, rooted to the deck."""
    _roots(solid, 5, 78, 9)
    for bearing in range(0, 360, 72):
        _cap(solid, outfit.colour, *polar(43, bearing), 10)
    _cap(solid, TEAL, 0, 0, 35)
    for x, y, radius in ((15, 11, 11), (-14, 12, 9), (-2, -10, 16)):
        solid.part(oval(x, y, radius), outfit.colour, 3)
        _vent(solid, x, y, radius * 0.66)


def lasher(solid: SolidSprite, outfit: Outfit) -> None:
    """Paints a toothed bud that throws three thorny tendrils forward."""
    colour = outfit.colour
    tendrils = (
        ((-10, 18, 7), (-52, 4, 6), (-26, -30, 4.5), (-58, -46, 3.4), (-50, -68, 2)),
        ((10, 18, 7), (54, 10, 6), (58, -22, 4.5), (30, -40, 3.4), (46, -64, 2)),
        ((0, 14, 7), (16, -16, 6), (-18, -40, 4.5), (8, -60, 3.4), (-2, -80, 2)),
    )
    for joints in tendrils:
        solid.part(limb(*joints), FLESH, 2.6, 0.4)
        x, y, _ = joints[-1]
        solid.part(moved(star(11, 5, 6), x, y), colour, 2)
        solid.light(oval(x, y, 2.8), SPORES)
    for bearing in range(70, 291, 44):
        leaf = limb((0, 28, 4), (*polar(24, bearing, 0, 28), 15), (*polar(41, bearing, 0, 28), 0.4))
        solid.part(leaf, TEAL, 4)
    solid.part(oval(0, 26, 23), colour, 7)
    solid.fill(oval(0, 23, 15), ROT)
    for bearing in range(0, 360, 60):
        solid.fill(
            [polar(16, bearing - 17, 0, 23), polar(16, bearing + 17, 0, 23), polar(5, bearing, 0, 23)], CLAWS
        )


def sporeling(solid: SolidSprite, outfit: Outfit) -> None:
    """Paints one small cap that scuttles on its roots."""
    for bearing in (48, 100, 152):
        solid.pair(
            limb((0, 0, 5), (*polar(27, bearing + 10), 3.4), (*polar(35, bearing - 12), 0.3)), FLESH, 1.4
        )
    solid.part(oval(0, -16, 11, 10), FLESH, 3)
    for x in (-4.5, 4.5):
        _vent(solid, x, -20, 3.6)
    _cap(solid, outfit.colour, 0, 3, 17)


def heartrot(solid: SolidSprite, outfit: Outfit) -> None:
    """Paints a huge, glowing heart in a cage of ribs, on a mound of caps and roots."""
    colour = outfit.colour
    _roots(solid, 8, 95, 10)
    solid.part(rounded(jagged(0, 2, 58, 12, Random(3), 0.1)), mix(FLESH, ROT, 0.55), 8, 0.4)
    for bearing, radius in ((62, 19), (298, 17), (104, 24), (254, 25), (146, 19), (212, 20), (180, 15)):
        _cap(solid, TEAL if radius < 21 and bearing != 180 else colour, *polar(54, bearing), radius)
    for x, y in ((-24, -62), (2, -74), (25, -60)):
        solid.part(limb((x * 0.3, -16, 9), (x * 0.6, -44, 6), (x, y, 7)), FLESH, 4, 0.4)
        solid.part(oval(x, y, 10), colour, 3)
        _vent(solid, x, y, 6)
    solid.fill(oval(0, 0, 40, 42), OUTLINE)
    heart = rounded([(0, -22), (16, -42), (40, -24), (30, 16), (2, 46), (-30, 16), (-40, -22), (-18, -40)])
    solid.part(heart, "#D8382C", 11, 0.7)
    solid.light(moved(heart, 0, 0, 0.55), colour)
    solid.light(moved(heart, 0, 0, 0.28), "#FFE890")
    for y, reach in ((-18, 14), (2, 15), (21, 9)):
        solid.pair(limb((43 - y / 4, y + 8, 5), (32 - y / 4, y - 4, 4), (reach, y - 4, 0.4)), FLESH, 2)
