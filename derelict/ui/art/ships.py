"""Whole ships, as the chart of an expedition shows them. Each heads to the right."""

from collections.abc import Callable
from random import Random

from PIL import Image, ImageChops, ImageEnhance

from .backdrop import void
from .masks import Picture, clouds, coloured, cut_out, gain, put, radial, shift
from .palette import (
    BRIGHT_STEEL,
    CONNECTION,
    FIRE,
    GUNMETAL,
    HULL,
    LAMP,
    PIPE,
    POOL,
    STEEL,
    VISOR,
    fade,
    shade,
)
from .pen import Pen
from .shapes import SIDES, Outline, Point, box, jagged, limb, oval, rounded
from .solid_sprite import SolidSprite

SPAN = 1.1


def _hull(top: Outline) -> list[Point]:
    """Mirror the upper edge of a hull about its keel."""
    return [*top, *((x, -y) for x, y in reversed(top))]


def _engines(solid: SolidSprite, *rows: float) -> None:
    for y in rows:
        solid.part([(-49, y - 4.2), (-40, y - 2.8), (-40, y + 2.8), (-49, y + 4.2)], GUNMETAL, 1)


def _plates(solid: SolidSprite, rng: Random, colour: str, left: float, right: float, half: float) -> None:
    for _ in range(12):
        x, y = rng.uniform(left, right - 9), rng.uniform(-half, half - 3)
        solid.part(
            box(x, y, x + rng.uniform(4, 9), y + rng.uniform(2, 4)), shade(colour, rng.uniform(0.7, 1.2)), 0.5
        )


def _plain(solid: SolidSprite, rng: Random) -> None:
    waist = rng.uniform(6, 9)
    _engines(solid, -8, 0, 8)
    solid.part(
        _hull([(-43, -13), (-24, -15), (-18, -waist), (14, -waist), (20, -12), (36, -10), (48, -3)]),
        STEEL,
        1.6,
    )
    _plates(solid, rng, STEEL, -38, 36, waist)
    for side in SIDES:
        solid.part(box(-16, side * (waist + 2) - 1.2, 14, side * (waist + 2) + 1.2), PIPE, 0.7)
    solid.part(box(-37, -7, -23, 7, 3), BRIGHT_STEEL, 1.2)
    solid.part(oval(28, 0, 6), HULL, 1.2)


def _cargo(solid: SolidSprite, rng: Random) -> None:
    _engines(solid, -6, 6)
    solid.part(box(-36, -3, 38, 3), GUNMETAL, 1)
    solid.part(box(-43, -12, -29, 12, 3), STEEL, 1.4)
    for column in range(5):
        for top in (-17, -9.5, 2.5, 10):
            if rng.random() > 0.16:
                paint = rng.choice(("#B5622E", "#C79A3A", "#3F6E8C", "#8A3B32", "#6B7A52"))
                solid.part(box(-27 + column * 12, top, -16.5 + column * 12, top + 7, 0.6), paint, 0.8)
    solid.part(_hull([(34, -9), (43, -8), (49, -3)]), BRIGHT_STEEL, 1.4)


def _armoured(solid: SolidSprite, rng: Random) -> None:
    _engines(solid, -12, -4, 4, 12)
    solid.part(_hull([(-43, -18), (-26, -20), (-20, -14), (10, -12), (50, -1.5)]), "#55606E", 1.8)
    solid.part(_hull([(-38, -9), (4, -7), (34, -1)]), "#76828F", 1.2)
    for side in SIDES:
        solid.part([(-40, side * 17), (-27, side * 18.5), (-25, side * 14), (-40, side * 13)], "#9A3030", 0.6)
    for x in (14, -2, -18):
        swing = rng.uniform(-6, 6)
        for y in (-1.3, 1.3):
            solid.part(limb((x, y, 0.8), (x + 11, y + swing, 0.7)), GUNMETAL, 0.5)
        solid.part(box(x - 4.5, -4.5, x + 4.5, 4.5, 2), BRIGHT_STEEL, 1)


def _clinical(solid: SolidSprite, rng: Random) -> None:
    _engines(solid, -5, 5)
    for side in SIDES:
        solid.part(box(-18, min(0, side * 16), -11, max(0, side * 16)), STEEL, 0.8)
        solid.part(rounded(box(-36, side * 17 - 4, 4, side * 17 + 4, 2)), "#A9BCC2", 1.2)
    solid.part(rounded(_hull([(-45, -10), (10, -9), (22, -16), (44, -12), (51, -2)])), "#C9D6DA", 1.8)
    _plates(solid, rng, "#B4C4CA", -36, 14, 6)
    solid.part(oval(30, 0, 9), "#2E8C86", 1)
    solid.light(oval(30, 0, 3.5), CONNECTION)


def _organic(solid: SolidSprite, rng: Random) -> None:
    _plain(solid, rng)
    for _ in range(9):
        x, side = rng.uniform(-34, 34), rng.choice(SIDES)
        reach = (
            (x + rng.uniform(-9, 9), side * 13, 2),
            (x + rng.uniform(-14, 14), side * rng.uniform(17, 24), 0.3),
        )
        solid.part(limb((x, 0, 3.4), *reach), "#5E7A34", 1)
    for _ in range(7):
        x, y = rng.uniform(-30, 32), rng.uniform(-7, 7)
        solid.part(rounded(jagged(x, y, rng.uniform(4, 8), 7, rng)), rng.choice(("#7A3F6E", "#6F8C3A")), 1.4)
        solid.light(oval(x, y, 1.1), "#D8FF5A")


BUILDERS: dict[str, Callable[[SolidSprite, Random], None]] = {
    "cargo": _cargo,
    "armoured": _armoured,
    "clinical": _clinical,
    "organic": _organic,
}


def hulk(style: str, seed: int, length: int) -> Picture:
    """Paints a dead ship of one style, holed and adrift."""
    rng, size = Random(seed), max(96, length)
    solid = SolidSprite(size, SPAN)
    BUILDERS.get(style, _plain)(solid, rng)
    for _ in range(5):
        x, y = rng.uniform(-34, 34), rng.uniform(-5, 5)
        solid.light(box(x, y, x + 1.8, y + 0.9), LAMP)
    ship = solid.finished()
    whole, holes = ship.getchannel("A"), Image.new("L", ship.size)
    pen = Pen(holes, size / 100, (ship.width / 2, ship.height / 2))
    bites = [(rng.uniform(-28, 28), side * rng.uniform(8, 13)) for side in SIDES]
    for x, y in bites:
        pen.fill(jagged(x, y, rng.uniform(5, 8), 11, rng, 0.45), 255)
    grime = gain(clouds(ship.size, size / 7, Random(seed)), 1.6, 100, 150)
    ship.paste("#0A0D14", mask=grime)
    ship.paste(
        FIRE, mask=gain(ImageChops.lighter(shift(holes, 0, size / 110), shift(holes, 0, -size / 110)), 0.8)
    )
    ship.putalpha(ImageChops.subtract(whole, holes))
    debris = Pen(ship, pen.scale, pen.origin)
    for x, y in bites:
        for _ in range(5):
            shard = jagged(x + rng.uniform(-9, 9), y * rng.uniform(1.3, 2), rng.uniform(0.6, 1.6), 4, rng)
            debris.fill(shard, shade(STEEL, rng.uniform(0.7, 1.3)))
    ship = ship.rotate(rng.uniform(-14, 14), Image.Resampling.BICUBIC)
    return ship.resize((round(length * SPAN),) * 2, Image.Resampling.LANCZOS)


def cutter(length: int) -> Picture:
    """Paints the party's own ship."""
    solid = SolidSprite(length, 1.2)
    solid.light(limb((-28, 0, 7), (-40, 0, 5), (-56, 0, 0.5)), VISOR)
    solid.part(_hull([(-34, -28), (-20, -28), (6, -8)]), "#3F78C8", 2.5)
    solid.part(_hull([(-32, -11), (14, -12), (46, -2)]), BRIGHT_STEEL, 3)
    solid.light(_hull([(14, -5), (30, -2)]), VISOR)
    return solid.finished()


def graveyard(width: int, height: int, seed: int) -> Picture:
    """Paints a belt of far-off dead ships before a dark world."""
    rng, picture = Random(seed), void(width, height, seed)
    across = round(height * 1.5)
    picture.alpha_composite(_world(across, rng), (round(width * 0.3), round(height * 0.56)))
    pen = Pen(picture.convert("RGB"), 1)

    def in_the_belt(spread: float) -> Point:
        along = rng.random()
        return along * width, height * (0.78 - 0.56 * along + rng.gauss(0, spread))

    for _ in range(14):
        pen.glow(*in_the_belt(0.05), height * rng.uniform(0.15, 0.3), "#3A5578", 0.16)
    for _ in range(900):
        shard = jagged(*in_the_belt(0.13), height * 0.0045 * rng.random() ** 3 + 0.5, 4, rng)
        pen.fill(shard, fade("#6C82A2", rng.uniform(0.12, 0.45)))
    far = [hulk(style, seed, 96) for style in ("plain", "cargo", "armoured")]
    far = [cut_out(ImageEnhance.Color(one).enhance(0.15), gain(one.getchannel("A"), 0.24)) for one in far]
    for _ in range(34):
        side = max(4, round(height * rng.uniform(0.02, 0.065)))
        ship = rng.choice(far).rotate(rng.uniform(0, 360), Image.Resampling.BICUBIC)
        put(pen.picture, ship.resize((side, side), Image.Resampling.LANCZOS), *in_the_belt(0.17))
    return pen.picture.convert("RGBA")


def _world(across: int, rng: Random) -> Picture:
    """Paints a planet that is lit only along its edge."""
    disc = gain(radial(across, across, 1), 40, 12)
    lit = gain(radial(across, across, 1), -4.5, 66)
    bands = clouds((across // 6, across), across / 28, rng).resize((across, across))
    world = Image.new("RGB", (across, across), "#05080F")
    world.paste("#3A7FA6", mask=ImageChops.multiply(lit, gain(bands, 1.3)))
    halo = coloured(gain(radial(across, across, 1), 7, 0, 90), "#3A7FA6")
    halo.alpha_composite(cut_out(world, disc))
    return halo


def bay(width: int, height: int) -> Picture:
    """Paints the long window of the cutter's bay, with the graveyard outside."""
    view = graveyard(width, height * 2, 1).crop((0, height // 2, width, height // 2 + height))
    pen = Pen(view.convert("RGB").resize((width * 2, height * 2)), height / 50)
    across = width / height * 100
    panes = max(1, round(across / 105))
    for rib in range(panes + 1):
        x = across * rib / panes
        waist = [(x + 16, 0), (x + 16, 9), (x + 5, 20), (x + 5, 72), (x + 16, 83), (x + 16, 100)]
        pen.plate([*waist, *((2 * x - u, v) for u, v in reversed(waist))], shade(HULL, 0.75), 1.2)
    pen.plate(box(-2, -2, across + 2, 9), shade(HULL, 0.9), 1.2)
    pen.plate(box(-2, 83, across + 2, 102), HULL, 1.2)
    pen.plate(box(-2, 90, across + 2, 94), PIPE, 0.8)
    for rib in range(panes + 1):
        x = across * rib / panes
        pen.glow(x, 12, 34, POOL, 0.55)
        pen.rectangle(x - 6, 6, x + 6, 9, LAMP)
    return pen.picture.reduce(2).convert("RGBA")
