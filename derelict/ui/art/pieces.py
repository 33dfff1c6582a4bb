"""Doors, tokens and the other solid things that stand on a square."""

from random import Random

from .masks import Picture, put
from .palette import (
    BRIGHT_STEEL,
    CONNECTION,
    FACE_DOWN,
    FIRE,
    GUNMETAL,
    HAZARD,
    OUTLINE,
    PSYCHIC,
    STEEL,
    THREAT,
    VISOR,
    WHITE,
    Colour,
    fade,
    mix,
    shade,
)
from .pen import FlatSprite
from .shapes import SIDES, box, jagged, limb, moved, oval, polar, regular, square_box, turned
from .solid_sprite import SolidSprite

BLIP_FRAMES = 12
DOOR_LIGHTS = {"closed": CONNECTION, "damaged": FIRE, "open": "#58E070", "wrecked": None}
LEAF = "#A9B4C2"


def blip(size: int, frame: int = 0) -> Picture:
    """Paints a scanner contact, whose sweep turns with the frame."""
    solid, screen = SolidSprite(size, 1.3), "#2A0A1A"
    solid.disc(0, 0, 39, screen)
    for slice_ in range(30):
        bearing = frame * 360 / BLIP_FRAMES + slice_ * 4
        wedge = [(0, 0), polar(37, bearing), polar(37, bearing + 5)]
        solid.fill(wedge, mix(screen, THREAT, 0.85 * (slice_ / 30) ** 2))
    for radius in (15, 26):
        solid.ring(radius, mix(screen, THREAT, 0.6), 1.7)
    solid.ring(39, THREAT, 4.2)
    for bearing in range(0, 360, 90):
        solid.line([polar(29, bearing), polar(37, bearing)], THREAT, 2.6)
    solid.light(oval(0, 0, 8), "#FF7FA2")
    return solid.finished(THREAT, shadow=0.3)


def face_down_token(size: int) -> Picture:
    solid = SolidSprite(size, 1.1)
    solid.part(square_box(38, 17), FACE_DOWN, 2.5, 0.7)
    solid.part(square_box(31, 13.5), "#241C48", 1.4, 0.3)
    solid.icon("help", 46, "#DDD0FF")
    solid.fill_pair(regular(24, 0, 3.6, 4), PSYCHIC)
    return solid.finished()


def token(icon: str, colour: Colour, size: int) -> Picture:
    solid = SolidSprite(size, 1.1)
    solid.part(square_box(38, 17), shade(colour, 0.9), 2.5, 0.7)
    solid.part(square_box(31, 13.5), mix(colour, WHITE, 0.25), 1.4, 0.3)
    solid.icon(icon, 52, mix(colour, OUTLINE, 0.9))
    return solid.finished()


def door(state: str, size: int) -> Picture:
    lamp = DOOR_LIGHTS[state]
    solid = SolidSprite(size, 1.6)
    {"closed": _shut_leaves, "damaged": _torn_leaves, "open": _drawn_leaves, "wrecked": _scraps}[state](solid)
    solid.pair(box(46, -25, 68, 25, 5), STEEL if lamp else GUNMETAL, 2.4)
    if lamp:
        solid.light_pair(box(54, -11, 60, 11, 2), lamp)
    else:
        solid.fill_pair(box(54, -11, 60, 11, 2), OUTLINE)
    return solid.finished()


def _stripes(solid: SolidSprite, start: int, colour: Colour) -> None:
    solid.fill_pair(box(start, -9, 46, 9), "#15171C")
    for x in range(start, 38, 13):
        solid.fill_pair([(x, 9), (x + 6, 9), (x + 13, -9), (x + 7, -9)], colour)


def _shut_leaves(solid: SolidSprite) -> None:
    leaf = [(50, -16), (-4, -16), (-4, -4), (5, 4), (5, 16), (50, 16)]
    solid.part(turned(leaf, 180), LEAF, 2.4)
    solid.part(leaf, LEAF, 2.4)
    _stripes(solid, 12, HAZARD)


def _torn_leaves(solid: SolidSprite) -> None:
    solid.part([(-50, -16), (-14, -14), (-4, -6), (-12, 0), (-1, 10), (-10, 21), (-50, 16)], "#7E8894")
    solid.part([(50, -16), (6, -15), (13, -4), (2, 2), (12, 11), (4, 23), (50, 16)], "#7E8894")
    _stripes(solid, 20, shade(HAZARD, 0.7))
    for x in (-38, -30, -22):
        solid.fill(limb((x - 4, -15, 0.2), (x + 1, 0, 2.4), (x + 9, 16, 0.2)), OUTLINE)
    for x, y in ((-4, -5), (5, 4), (-1, 12), (1, -12)):
        solid.light(oval(x, y, 2), FIRE)


def _drawn_leaves(solid: SolidSprite) -> None:
    for y in (-8, 8):
        solid.line([(-46, y), (46, y)], GUNMETAL, 1.5)
    solid.pair(box(37, -16, 50, 16, 2), LEAF)
    solid.fill_pair(box(40, -9, 44, 9), HAZARD)


def _scraps(solid: SolidSprite) -> None:
    rng = Random(5)
    solid.part([(-50, -16), (-33, -19), (-39, -5), (-30, 4), (-40, 15), (-50, 16)], STEEL)
    solid.part([(50, -16), (40, -13), (34, 2), (41, 7), (30, 22), (50, 16)], STEEL)
    for x, y, radius in ((-17, 24, 8), (14, -22, 7), (5, 12, 4), (-12, -12, 4), (22, 33, 4)):
        solid.part(jagged(x, y, radius, 4, rng), rng.choice((STEEL, shade(HAZARD, 0.6))), 1.4)


def barricade(size: int) -> Picture:
    solid = SolidSprite(size, 1.3)
    for x, y, turn, colour in (
        (-22, -22, -6, "#6E7C58"),
        (23, -20, 8, "#8A5E3C"),
        (-21, 23, 5, "#8A5E3C"),
        (22, 23, -4, "#566A80"),
    ):
        solid.part(moved(turned(square_box(21, 3), turn), x, y), colour, 2.5, 0.4)
        solid.edge(moved(turned(square_box(14), turn), x, y), shade(colour, 0.6), 2)
    solid.part(turned(box(-54, -7, 54, 7, 1), 38), BRIGHT_STEEL)
    solid.part(turned(box(-54, -9, 54, 9, 1), -30), HAZARD)
    for x in range(-50, 40, 20):
        solid.fill(turned([(x, 8), (x + 9, 8), (x + 17, -8), (x + 8, -8)], -30), "#15171C")
    return solid.finished()


def power_field(on: bool, size: int) -> Picture:
    field, rng = FlatSprite(size, 1.3), Random(2)
    if on:
        field.fill(square_box(42), fade(VISOR, 0.22))
        for row in range(-2, 3):
            for x in range(-2 + row % 2, 3):
                cell = regular((x - row % 2 / 2) * 17, row * 15, 9.8, 6)
                field.edge(cell, fade(VISOR, 0.5), 1.2)
    solid = SolidSprite(size, 1.3)
    for turn in range(0, 360, 90):
        if on:
            bolt = [(x, -40 + rng.uniform(-4, 4)) for x in range(-40, 41, 8)]
            solid.light(turned([*bolt, *reversed(moved(bolt, 0, 2.6))], turn), VISOR)
        else:
            for x in range(-26, 26, 14):
                field.line(turned([(x, -39), (x + 8, -39)], turn), fade(VISOR, 0.35), 2)
    for y in SIDES:
        solid.pair(regular(39, 39 * y, 11, 8, 22.5), STEEL)
        (solid.light_pair if on else solid.fill_pair)(oval(39, 39 * y, 4.5), VISOR if on else OUTLINE)
    picture = field.shrunk()
    put(picture, solid.finished(VISOR if on else None, shadow=0.3), picture.width / 2, picture.height / 2)
    return picture
