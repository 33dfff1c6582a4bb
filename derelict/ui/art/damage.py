"""What the brood and the fighting do to the ship."""

from random import Random

from .masks import Picture, stacked
from .palette import BLACK, EYES, FIRE, OUTLINE, STEEL, THREAT, WALL_LIP, WHITE, Colour, fade, mix, shade
from .pen import FlatSprite, Pen
from .shapes import Point, box, jagged, limb, moved, oval, polar, rounded
from .solid_sprite import SolidSprite


def growth(size: int, seed: int = 0) -> Picture:
    rng, veins, pods = Random(seed), FlatSprite(size, 2.2), SolidSprite(size, 2.2)
    veins.glow(0, 0, 100, "#30081E", 1.4)
    for bearing in range(0, 360, 33):
        _vein(veins, (0, 0), bearing, rng.uniform(8, 12), rng)
    for bearing in range(0, 360, 52):
        x, y = polar(rng.uniform(30, 52), bearing + rng.uniform(-18, 18))
        radius = rng.uniform(7, 14)
        pods.part(oval(x, y, radius), "#7E3458", 6)
        pods.light(oval(x + 1, y + 1, radius / 4), shade(EYES, 0.7))
    return stacked(veins.shrunk(), pods.finished())


def _vein(pen: Pen, start: Point, bearing: float, width: float, rng: Random) -> None:
    while width > 1.6:
        end = polar(7, bearing, *start)
        pen.line(moved([start, end], 1, 2), "#1A0812", width + 2)
        pen.line([start, end], "#5C2444", width)
        pen.line(moved([start, end], -0.6, -width / 4), "#96486A", width * 0.3)
        start, bearing, width = end, bearing + rng.uniform(-26, 26), width * 0.87
        if rng.random() < 0.16:
            _vein(pen, start, bearing + rng.choice((-55, 55)), width * 0.8, rng)


def breach(size: int, seed: int = 0) -> Picture:
    """Paints a hole torn up through the deck, with eyes in it."""
    rng, solid = Random(seed), SolidSprite(size, 1.3)
    solid.fill(jagged(0, 0, 37, 14, rng, 0.12), BLACK)
    solid.glow(0, 0, 36, THREAT, 0.55)
    for bearing in range(0, 360, 40):
        tip = polar(rng.uniform(42, 51), bearing + rng.uniform(-10, 10))
        petal = [polar(31, bearing - 20), polar(39, bearing - 17), tip, polar(31, bearing + 20)]
        solid.part(petal, shade(STEEL, rng.uniform(0.8, 1.3)), 1.6)
    for x, y in ((-9, -8), (10, 9)):
        for eye in (-4, 4):
            solid.light(oval(x + eye, y, 2, 1.4), EYES)
    return solid.finished(THREAT, shadow=0.4)


def cracked_wall(size: int) -> Picture:
    rng, solid = Random(4), SolidSprite(size, 2)
    solid.fill(box(-36, -88, 36, -48, 6), OUTLINE)
    for shard in (
        [(-40, -86), (-14, -89), (-20, -73), (-9, -66), (-40, -62)],
        [(-40, -58), (-8, -62), (-13, -44), (-38, -48)],
        [(-8, -91), (20, -87), (10, -75), (-2, -70), (-13, -75)],
        [(26, -86), (41, -85), (41, -66), (15, -71)],
        [(2, -63), (13, -66), (41, -61), (39, -47), (-4, -42)],
    ):
        solid.part(shard, shade(WALL_LIP, rng.uniform(0.7, 0.95)), 1.8)
    for crack in ([(-12, -88), (-17, -74), (-4, -66), (-9, -46)], [(-4, -66), (12, -70), (23, -86)]):
        solid.light([*crack, *reversed(moved(crack, 2, 1.5))], FIRE)
    for x, y, radius in ((-22, -32, 6), (13, -29, 7), (-4, -22, 4), (29, -36, 4)):
        solid.part(jagged(x, y, radius, 5, rng), STEEL, 1.5)
    return solid.finished(shadow=0.5)


def splat(colour: Colour, size: int, seed: int = 0) -> Picture:
    rng, canvas = Random(seed), FlatSprite(size, 1.3)
    wet = fade(shade(colour, 0.75), 0.8)
    for _ in range(9):
        bearing, reach = rng.uniform(0, 360), rng.uniform(26, 48)
        canvas.fill(limb((0, 0, 9), (*polar(reach / 2, bearing), 2.5), (*polar(reach, bearing), 1)), wet)
        canvas.disc(*polar(reach, bearing), rng.uniform(2, 4.5), wet)
    for _ in range(16):
        canvas.disc(*polar(rng.uniform(22, 58), rng.uniform(0, 360)), rng.uniform(0.8, 2.6), wet)
    canvas.fill(rounded(jagged(0, 0, 22, 11, rng)), wet)
    canvas.fill(rounded(jagged(2, 2, 13, 8, rng)), fade(shade(colour, 0.55), 0.85))
    canvas.fill(oval(-7, -8, 4, 2), fade(mix(colour, WHITE, 0.4), 0.8))
    return canvas.shrunk()
