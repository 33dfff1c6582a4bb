"""Paints the loose things that block a square. Unlike a pillar, each leaves some floor showing."""

from .masks import Picture
from .palette import BRIGHT_STEEL, GUNMETAL, STEEL, WHITE, Colour, mix, shade
from .shapes import SIDES, box, limb, oval, square_box, symmetric, turned
from .solid_sprite import SolidSprite


def _crate(solid: SolidSprite, colour: Colour) -> None:
    solid.part(turned(square_box(36, 3), 7), colour, 2.5, 0.4)
    solid.fill(turned(square_box(27), 7), shade(colour, 0.55))
    for turn in (52, -38):
        solid.part(turned(box(-38, -5, 38, 5), turn), colour, 1.6, 0.4)


def _shield(solid: SolidSprite, colour: Colour) -> None:
    solid.pair(limb((18, -6, 6), (30, 32, 5)), GUNMETAL)
    solid.part(symmetric([(22, -30), (44, -12), (44, 14), (20, 2)]), colour, 3)
    solid.fill(box(-15, -19, 15, -12), GUNMETAL)
    solid.fill_pair([(27, -15), (38, -7), (38, 4), (27, -3)], "#B02A28")


def _trolley(solid: SolidSprite, colour: Colour) -> None:
    for end in SIDES:
        solid.pair(box(20, end * 30 - 7, 30, end * 30 + 7, 2), GUNMETAL)
    solid.part(box(-25, -43, 25, 43, 5), BRIGHT_STEEL)
    solid.part(box(-20, -18, 20, 39, 3), colour, 3)
    solid.part(box(-16, -38, 16, -22, 5), mix(colour, WHITE, 0.8), 3)
    for y in (-4, 20):
        solid.part(box(-25, y, 25, y + 6), shade(STEEL, 0.8), 1.2)


def _bone(solid: SolidSprite, colour: Colour) -> None:
    solid.part(oval(0, 16, 36, 22), "#5C3868", 6)
    for x, top in ((-22, -26), (22, -22), (0, -44)):
        solid.part(limb((x * 0.7, 26, 8), (x * 1.3 - 9, -4, 11), (x + 12, top, 0.8)), colour, 4)


OBSTACLES = {"crate": _crate, "shield": _shield, "trolley": _trolley, "bone": _bone}


def obstacle(look: str, colour: Colour, size: int) -> Picture:
    solid = SolidSprite(size, 1.3)
    OBSTACLES[look](solid, colour)
    return solid.finished(height=5)
