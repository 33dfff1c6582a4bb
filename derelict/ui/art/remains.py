"""Paints what an enemy leaves on the deck when it is killed."""

from random import Random

from .bloom import CAP, FLESH, SPORES, TEAL
from .damage import splat
from .masks import Picture, stacked
from .palette import BLOOD, BRIGHT_STEEL, HAZARD, ICHOR, OUTLINE, STEEL, fade, shade
from .shapes import jagged, moved, polar, rounded, star
from .solid_sprite import SolidSprite

OIL = "#1E1A26"


def ichor(size: int, seed: int) -> Picture:
    return splat(ICHOR, size, seed)


def blood(size: int, seed: int) -> Picture:
    return splat(BLOOD, size, seed)


def scrap(size: int, seed: int) -> Picture:
    rng, solid = Random(seed), SolidSprite(size, 1.3)
    for number, bearing in enumerate(range(0, 360, 60)):
        shard = jagged(*polar(rng.uniform(20, 42), bearing), rng.uniform(4, 9), 4, rng)
        solid.part(shard, STEEL if number % 2 else shade(HAZARD, 0.62), 1.2, 0.3)
    solid.part(moved(star(10, 7.5, 8), 5, -4), shade(BRIGHT_STEEL, 0.65), 1.2, 0.3)
    solid.disc(5, -4, 3.5, OUTLINE)
    return stacked(splat(OIL, size, seed), solid.shrunk())


def spores(size: int, seed: int) -> Picture:
    rng, solid = Random(seed), SolidSprite(size, 1.3)
    solid.glow(0, 0, 58, shade(TEAL, 0.6), 1.5)
    for _ in range(46):
        ink = fade(rng.choice((SPORES, FLESH, TEAL)), 0.6)
        solid.disc(*polar(rng.uniform(4, 52), rng.uniform(0, 360)), rng.uniform(0.8, 2.4), ink)
    for bearing in range(0, 360, 120):
        shred = jagged(*polar(rng.uniform(10, 28), bearing), rng.uniform(6, 10), 5, rng)
        solid.part(rounded(shred), shade(CAP, 0.62), 2, 0.2)
    return solid.shrunk()
