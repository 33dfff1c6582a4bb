"""Weapons, pointing up. Each is painted about the hand that grips it, at (x, y)."""

from collections.abc import Callable
from typing import NamedTuple

from .palette import (
    BRASS,
    BRIGHT_STEEL,
    CONNECTION,
    FIRE,
    GUNMETAL,
    OUTLINE,
    PSYCHIC,
    STEEL,
    VISOR,
    WARNING,
    Colour,
)
from .shapes import SIDES, Outline, box, flipped, limb, moved, oval, rounded, star, symmetric
from .solid_sprite import SolidSprite

BLADE = "#D8ECF4"
WOOD = "#A8683A"


class Grip:
    """Paints a weapon's parts on a figure, measuring from the hand that grips it."""

    def __init__(self, solid: SolidSprite, x: float, y: float, side: int = 1) -> None:
        self.solid, self.x, self.y, self.side = solid, x, y, side

    def _placed(self, outline: Outline) -> Outline:
        return flipped(moved(outline, self.x, self.y), self.side)

    def part(self, outline: Outline, colour: Colour, depth: float = 1.7) -> None:
        self.solid.part(self._placed(outline), colour, depth)

    def fill(self, outline: Outline, colour: Colour) -> None:
        self.solid.fill(self._placed(outline), colour)

    def light(self, outline: Outline, colour: Colour) -> None:
        self.solid.light(self._placed(outline), colour)


def _rifle(grip: Grip, trim: Colour) -> None:
    grip.part(box(-4, -44, 4, -18, 1), "#D4DCE6")
    grip.part(box(-6, -50, 6, -41, 1.5), BRIGHT_STEEL)
    grip.part(box(-7.5, -31, 7.5, 16, 2.5), BRIGHT_STEEL)
    grip.fill(box(-1.5, -25, 1.5, -2), OUTLINE)


def _twin_rifle(grip: Grip, trim: Colour) -> None:
    for x in (-7.5, 7.5):
        grip.part(box(x - 4, -51, x + 4, -18, 1), "#D4DCE6")
    grip.part(box(-13, -30, 13, 14, 3), BRIGHT_STEEL)
    grip.part(box(-13, -26, 13, -18), trim)


def _pistol(grip: Grip, trim: Colour) -> None:
    grip.part(box(-3, -31, 3, -14, 1), "#D4DCE6")
    grip.part(box(-6, -22, 6, 4, 2), BRIGHT_STEEL)


def _shotgun(grip: Grip, trim: Colour) -> None:
    for x in (-4.5, 4.5):
        grip.part(box(x - 4, -40, x + 4, -6, 1), "#8894A4")
    grip.part(box(-11, -29, 11, -12, 3), WOOD, 3)
    grip.part(box(-7, -8, 7, 16, 2), GUNMETAL)


def _flamer(grip: Grip, trim: Colour) -> None:
    grip.part(box(-5.5, -26, 5.5, 16, 2), STEEL)
    grip.part(symmetric([(11, -38), (6.5, -18)]), "#C98A52", 3)
    for y in (-33, -28, -23):
        grip.fill(box(-4.5, y, 4.5, y + 2), OUTLINE)
    grip.light(rounded([(0, -65), (8, -44), (0, -37), (-8, -44)]), FIRE)
    grip.fill(oval(0, -44, 2.6, 4.4), "#FFF6C8")


def _launcher(grip: Grip, trim: Colour) -> None:
    grip.part(rounded(symmetric([(1, -60), (11, -42), (9, -28)])), WARNING, 4)
    grip.part(box(-11, -34, 11, 24, 3), "#7C9060", 5)
    grip.part(box(-13, -38, 13, -30, 2), GUNMETAL)
    grip.fill(box(-11, -22, 11, -17), BRASS)


def _cannon(grip: Grip, trim: Colour) -> None:
    for x in (-5, 3, 11):
        grip.part(box(x - 3.2, -51, x + 3.2, -8, 1), "#C4CCD6")
    grip.part(box(-10, -44, 16, -38, 1), GUNMETAL)
    grip.part(box(-11, -22, 17, 18, 4), STEEL, 2.4)
    grip.part(box(-4, -18, 10, -6, 2), trim)


def _lance(grip: Grip, trim: Colour) -> None:
    grip.part(symmetric([(2, -66), (5, -40), (7, 16)]), GUNMETAL)
    grip.light(box(-1.6, -68, 1.6, -36), VISOR)
    for y in (-36, -27, -18):
        grip.part(box(-9, y - 1, 9, y + 6, 2), STEEL)
        grip.light(box(-7, y + 1, 7, y + 4), VISOR)


def _sword(grip: Grip, trim: Colour) -> None:
    grip.part(symmetric([(0.1, -58), (6, -45), (5, -8)]), BLADE)
    grip.light(symmetric([(0.1, -50), (1.4, -43), (1.4, -13)]), CONNECTION)
    grip.part(box(-11, -12, 11, -6, 1), BRASS)


def _hammer(grip: Grip, trim: Colour) -> None:
    grip.part(box(-2.8, -34, 2.8, 8), BRASS)
    grip.part(box(-19, -53, 19, -30, 4), BRIGHT_STEEL, 3)
    grip.part(box(-7, -55, 7, -28, 1), trim)
    for side in SIDES:
        grip.light(flipped(box(12, -48, 15, -35), side), VISOR)


def _claws(grip: Grip, trim: Colour) -> None:
    for x in (-8, 0, 8):
        grip.part(limb((x, -4, 3), (x * 1.5 + 3, -26, 3.4), (x - 6, -46, 0.3)), BLADE)
    grip.part(box(-11, -10, 11, 4, 3), STEEL)
    grip.light(box(-7, -8, 7, -6), PSYCHIC)


def _axe(grip: Grip, trim: Colour) -> None:
    grip.part(box(-2.8, -52, 2.8, 8, 1), WOOD)
    grip.part([(-9, -38), (3, -46), (14, -57), (23, -46), (24, -32), (16, -19), (3, -31)], BLADE, 2.5)
    grip.light(limb((15, -53, 0.4), (25, -39, 1.8), (17, -23, 0.4)), WARNING)


def _saw(grip: Grip, trim: Colour) -> None:
    grip.part(moved(star(20, 14.5, 11), 0, -34), BLADE)
    grip.part(box(-6, -37, 6, 4, 3), "#E8862C", 2.5)
    grip.part(oval(0, -34, 5), GUNMETAL)


class HeldWeapon(NamedTuple):
    """The painters of what a figure holds in each hand. An empty left hand steadies the right's weapon."""

    right: Callable[[Grip, Colour], None] | None
    left: Callable[[Grip, Colour], None] | None = None

    @property
    def two_handed(self) -> bool:
        return self.right not in (None, _pistol) and self.left is None


WEAPON_ART = {
    "none": HeldWeapon(None),
    "rifle": HeldWeapon(_rifle),
    "twin_rifle": HeldWeapon(_twin_rifle),
    "pistol": HeldWeapon(_pistol),
    "shotgun": HeldWeapon(_shotgun),
    "flamer": HeldWeapon(_flamer),
    "launcher": HeldWeapon(_launcher),
    "cannon": HeldWeapon(_cannon),
    "lance": HeldWeapon(_lance),
    "sword": HeldWeapon(_pistol, _sword),
    "hammer": HeldWeapon(None, _hammer),
    "claws": HeldWeapon(_claws, _claws),
    "axe": HeldWeapon(_pistol, _axe),
    "saw": HeldWeapon(_pistol, _saw),
}


def arms(solid: SolidSprite, weapon: HeldWeapon, sleeve: Colour, trim: Colour, girth: float = 1) -> None:
    """Paints both arms and what they hold, to go under a pair of shoulders."""
    reach = 32 * girth
    if weapon.two_handed and weapon.right:
        weapon.right(Grip(solid, 18, -25), trim)
        solid.part(limb((-reach, -6, 6 * girth), (-20, -28, 5.5 * girth)), GUNMETAL)
        solid.part(limb((-20, -27, 6.5 * girth), (5, -36, 5 * girth)), sleeve)
        solid.part(oval(-20, -27, 6.5 * girth), STEEL, 3)
        solid.part(oval(8, -37, 5.5), STEEL)
        solid.part(limb((reach, -2, 8 * girth), (reach + 3, -16, 8 * girth), (25, -25, 6)), sleeve, 3)
        return
    for side, held in zip(SIDES, (weapon.left, weapon.right), strict=True):
        grip = Grip(solid, reach - 2, -28, side)
        if held:
            held(grip, trim)
        grip.part(limb((2, 26, 8 * girth), (5, 12, 8 * girth), (0, 0, 6 * girth)), sleeve, 3)
        grip.part(oval(0, 0, 6.2 * girth), STEEL, 2.5)
