"""What a figure carries on its back."""

from collections.abc import Callable

from .palette import BRASS, BRIGHT_STEEL, GUNMETAL, HAZARD, IVORY, OUTLINE, STEEL, VISOR, Colour, shade
from .shapes import box, limb, oval, polar, symmetric
from .solid_sprite import SolidSprite

MEDICAL = "#0E9A84"


def _nothing(solid: SolidSprite, colour: Colour) -> None:
    """Leaves the back bare."""


def _pack(solid: SolidSprite, colour: Colour) -> None:
    solid.part(symmetric([(21, 13), (21, 28), (14, 38)]), STEEL)
    solid.fill(box(-13, 23, 13, 33, 2), OUTLINE)
    for x in (-8, 0, 8):
        solid.light(box(x - 2, 25, x + 2, 31), colour)


def _banner(solid: SolidSprite, colour: Colour) -> None:
    cloak = symmetric([(30, 6), (39, 46), (20, 43), (0.1, 56)])
    solid.part(cloak, shade(colour, 0.6), 4, 0.3)
    solid.line([(-37, 44), (-20, 41), (0, 53), (20, 41), (37, 44)], BRASS, 3)
    for y in (23, 33):
        solid.fill(symmetric([(0.1, y), (13, y + 7), (13, y + 12), (0.1, y + 5)]), IVORY)


def _tanks(solid: SolidSprite, colour: Colour) -> None:
    solid.pair(oval(13, 31, 13.5), "#D4622A", 7, 0.8)
    solid.pair(oval(13, 31, 4.5), BRIGHT_STEEL)


def _ammo(solid: SolidSprite, colour: Colour) -> None:
    for bearing in range(180, 55, -17):
        x, y = polar(26, bearing, 22, 14)
        solid.part(box(x - 6, y - 3, x + 6, y + 3, 1), BRASS, 1)
    solid.part(box(-26, 14, 26, 44, 6), STEEL, 2.5)
    solid.pair(oval(12, 31, 8.5), GUNMETAL)
    solid.light_pair(oval(12, 31, 3), colour)


def _tools(solid: SolidSprite, colour: Colour) -> None:
    solid.part(limb((14, 32, 4), (42, 38, 4)), BRIGHT_STEEL)
    solid.part([(38, 30), (52, 27), (55, 33), (46, 37), (54, 43), (49, 48), (37, 44)], BRIGHT_STEEL, 1.5)
    solid.part(box(-22, 14, 22, 42, 4), HAZARD, 2.5)
    for x in (-19, -7, 5):
        solid.fill([(x, 39), (x + 6, 39), (x + 14, 24), (x + 8, 24)], OUTLINE)


def _medical(solid: SolidSprite, colour: Colour) -> None:
    solid.part(box(-21, 14, 21, 46, 5), IVORY, 2.5)
    solid.fill(box(-3.8, 21, 3.8, 43), MEDICAL)
    solid.fill(box(-11, 28.2, 11, 35.8), MEDICAL)


def _shield(solid: SolidSprite, colour: Colour) -> None:
    """The shield is held out on the left, where it shows from above."""
    _pack(solid, colour)
    solid.part([(-22, -47), (-44, -40), (-60, -18), (-62, 12), (-49, 14), (-40, -18), (-19, -31)], IVORY, 3)
    solid.light(limb((-25, -39, 1.6), (-49, -28, 2.6), (-55, 8, 1.6)), VISOR)


GEAR_ART: dict[str, Callable[[SolidSprite, Colour], None]] = {
    "none": _nothing,
    "pack": _pack,
    "banner": _banner,
    "tanks": _tanks,
    "ammo": _ammo,
    "tools": _tools,
    "medical": _medical,
    "shield": _shield,
}
