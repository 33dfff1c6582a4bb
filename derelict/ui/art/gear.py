"""What a figure carries on its back."""

from collections.abc import Callable

from .model import Model
from .palette import BRASS, BRIGHT_STEEL, GUNMETAL, HAZARD, IVORY, OUTLINE, STEEL, VISOR, Colour, shade
from .shapes import box, limb, oval, polar, symmetric

MEDICAL = "#0E9A84"


def _nothing(model: Model, colour: Colour) -> None:
    """A bare back."""


def _pack(model: Model, colour: Colour) -> None:
    model.part(symmetric([(21, 13), (21, 28), (14, 38)]), STEEL)
    model.fill(box(-13, 23, 13, 33, 2), OUTLINE)
    for x in (-8, 0, 8):
        model.light(box(x - 2, 25, x + 2, 31), colour)


def _banner(model: Model, colour: Colour) -> None:
    cloak = symmetric([(30, 6), (39, 46), (20, 43), (0.1, 56)])
    model.part(cloak, shade(colour, 0.6), 4, 0.3)
    model.line([(-37, 44), (-20, 41), (0, 53), (20, 41), (37, 44)], BRASS, 3)
    for y in (23, 33):
        model.fill(symmetric([(0.1, y), (13, y + 7), (13, y + 12), (0.1, y + 5)]), IVORY)


def _tanks(model: Model, colour: Colour) -> None:
    model.pair(oval(13, 31, 13.5), "#D4622A", 7, 0.8)
    model.pair(oval(13, 31, 4.5), BRIGHT_STEEL)


def _ammo(model: Model, colour: Colour) -> None:
    for bearing in range(180, 55, -17):
        x, y = polar(26, bearing, 22, 14)
        model.part(box(x - 6, y - 3, x + 6, y + 3, 1), BRASS, 1)
    model.part(box(-26, 14, 26, 44, 6), STEEL, 2.5)
    model.pair(oval(12, 31, 8.5), GUNMETAL)
    model.light_pair(oval(12, 31, 3), colour)


def _tools(model: Model, colour: Colour) -> None:
    model.part(limb((14, 32, 4), (42, 38, 4)), BRIGHT_STEEL)
    model.part([(38, 30), (52, 27), (55, 33), (46, 37), (54, 43), (49, 48), (37, 44)], BRIGHT_STEEL, 1.5)
    model.part(box(-22, 14, 22, 42, 4), HAZARD, 2.5)
    for x in (-19, -7, 5):
        model.fill([(x, 39), (x + 6, 39), (x + 14, 24), (x + 8, 24)], OUTLINE)


def _medical(model: Model, colour: Colour) -> None:
    model.part(box(-21, 14, 21, 46, 5), IVORY, 2.5)
    model.fill(box(-3.8, 21, 3.8, 43), MEDICAL)
    model.fill(box(-11, 28.2, 11, 35.8), MEDICAL)


def _shield(model: Model, colour: Colour) -> None:
    """Held out on the left, where it shows from above."""
    _pack(model, colour)
    model.part([(-22, -47), (-44, -40), (-60, -18), (-62, 12), (-49, 14), (-40, -18), (-19, -31)], IVORY, 3)
    model.light(limb((-25, -39, 1.6), (-49, -28, 2.6), (-55, 8, 1.6)), VISOR)


KIT: dict[str, Callable[[Model, Colour], None]] = {
    "none": _nothing,
    "pack": _pack,
    "banner": _banner,
    "tanks": _tanks,
    "ammo": _ammo,
    "tools": _tools,
    "medical": _medical,
    "shield": _shield,
}
