"""Weapons, pointing up. Each is painted about the hand that grips it, at (x, y)."""

from collections.abc import Callable
from typing import NamedTuple

from .model import Model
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

BLADE = "#D8ECF4"
WOOD = "#A8683A"


class Hand:
    """Paints on a model, measuring from a grip."""

    def __init__(self, model: Model, x: float, y: float, side: int = 1) -> None:
        self.model, self.x, self.y, self.side = model, x, y, side

    def _placed(self, outline: Outline) -> Outline:
        return flipped(moved(outline, self.x, self.y), self.side)

    def part(self, outline: Outline, colour: Colour, depth: float = 1.7) -> None:
        self.model.part(self._placed(outline), colour, depth)

    def fill(self, outline: Outline, colour: Colour) -> None:
        self.model.fill(self._placed(outline), colour)

    def light(self, outline: Outline, colour: Colour) -> None:
        self.model.light(self._placed(outline), colour)


def _rifle(hand: Hand, trim: Colour) -> None:
    hand.part(box(-4, -44, 4, -18, 1), "#D4DCE6")
    hand.part(box(-6, -50, 6, -41, 1.5), BRIGHT_STEEL)
    hand.part(box(-7.5, -31, 7.5, 16, 2.5), BRIGHT_STEEL)
    hand.fill(box(-1.5, -25, 1.5, -2), OUTLINE)


def _twin_rifle(hand: Hand, trim: Colour) -> None:
    for x in (-7.5, 7.5):
        hand.part(box(x - 4, -51, x + 4, -18, 1), "#D4DCE6")
    hand.part(box(-13, -30, 13, 14, 3), BRIGHT_STEEL)
    hand.part(box(-13, -26, 13, -18), trim)


def _pistol(hand: Hand, trim: Colour) -> None:
    hand.part(box(-3, -31, 3, -14, 1), "#D4DCE6")
    hand.part(box(-6, -22, 6, 4, 2), BRIGHT_STEEL)


def _shotgun(hand: Hand, trim: Colour) -> None:
    for x in (-4.5, 4.5):
        hand.part(box(x - 4, -40, x + 4, -6, 1), "#8894A4")
    hand.part(box(-11, -29, 11, -12, 3), WOOD, 3)
    hand.part(box(-7, -8, 7, 16, 2), GUNMETAL)


def _flamer(hand: Hand, trim: Colour) -> None:
    hand.part(box(-5.5, -26, 5.5, 16, 2), STEEL)
    hand.part(symmetric([(11, -38), (6.5, -18)]), "#C98A52", 3)
    for y in (-33, -28, -23):
        hand.fill(box(-4.5, y, 4.5, y + 2), OUTLINE)
    hand.light(rounded([(0, -65), (8, -44), (0, -37), (-8, -44)]), FIRE)
    hand.fill(oval(0, -44, 2.6, 4.4), "#FFF6C8")


def _launcher(hand: Hand, trim: Colour) -> None:
    hand.part(rounded(symmetric([(1, -60), (11, -42), (9, -28)])), WARNING, 4)
    hand.part(box(-11, -34, 11, 24, 3), "#7C9060", 5)
    hand.part(box(-13, -38, 13, -30, 2), GUNMETAL)
    hand.fill(box(-11, -22, 11, -17), BRASS)


def _cannon(hand: Hand, trim: Colour) -> None:
    for x in (-5, 3, 11):
        hand.part(box(x - 3.2, -51, x + 3.2, -8, 1), "#C4CCD6")
    hand.part(box(-10, -44, 16, -38, 1), GUNMETAL)
    hand.part(box(-11, -22, 17, 18, 4), STEEL, 2.4)
    hand.part(box(-4, -18, 10, -6, 2), trim)


def _lance(hand: Hand, trim: Colour) -> None:
    hand.part(symmetric([(2, -66), (5, -40), (7, 16)]), GUNMETAL)
    hand.light(box(-1.6, -68, 1.6, -36), VISOR)
    for y in (-36, -27, -18):
        hand.part(box(-9, y - 1, 9, y + 6, 2), STEEL)
        hand.light(box(-7, y + 1, 7, y + 4), VISOR)


def _sword(hand: Hand, trim: Colour) -> None:
    hand.part(symmetric([(0.1, -58), (6, -45), (5, -8)]), BLADE)
    hand.light(symmetric([(0.1, -50), (1.4, -43), (1.4, -13)]), CONNECTION)
    hand.part(box(-11, -12, 11, -6, 1), BRASS)


def _hammer(hand: Hand, trim: Colour) -> None:
    hand.part(box(-2.8, -34, 2.8, 8), BRASS)
    hand.part(box(-19, -53, 19, -30, 4), BRIGHT_STEEL, 3)
    hand.part(box(-7, -55, 7, -28, 1), trim)
    for side in SIDES:
        hand.light(flipped(box(12, -48, 15, -35), side), VISOR)


def _claws(hand: Hand, trim: Colour) -> None:
    for x in (-8, 0, 8):
        hand.part(limb((x, -4, 3), (x * 1.5 + 3, -26, 3.4), (x - 6, -46, 0.3)), BLADE)
    hand.part(box(-11, -10, 11, 4, 3), STEEL)
    hand.light(box(-7, -8, 7, -6), PSYCHIC)


def _axe(hand: Hand, trim: Colour) -> None:
    hand.part(box(-2.8, -52, 2.8, 8, 1), WOOD)
    hand.part([(-9, -38), (3, -46), (14, -57), (23, -46), (24, -32), (16, -19), (3, -31)], BLADE, 2.5)
    hand.light(limb((15, -53, 0.4), (25, -39, 1.8), (17, -23, 0.4)), WARNING)


def _saw(hand: Hand, trim: Colour) -> None:
    hand.part(moved(star(20, 14.5, 11), 0, -34), BLADE)
    hand.part(box(-6, -37, 6, 4, 3), "#E8862C", 2.5)
    hand.part(oval(0, -34, 5), GUNMETAL)


class Weapon(NamedTuple):
    """What is in each hand. A weapon with nothing for the left hand is steadied by it."""

    right: Callable[[Hand, Colour], None] | None
    left: Callable[[Hand, Colour], None] | None = None

    @property
    def two_handed(self) -> bool:
        return self.right not in (None, _pistol) and self.left is None


ARMOURY = {
    "none": Weapon(None),
    "rifle": Weapon(_rifle),
    "twin_rifle": Weapon(_twin_rifle),
    "pistol": Weapon(_pistol),
    "shotgun": Weapon(_shotgun),
    "flamer": Weapon(_flamer),
    "launcher": Weapon(_launcher),
    "cannon": Weapon(_cannon),
    "lance": Weapon(_lance),
    "sword": Weapon(_pistol, _sword),
    "hammer": Weapon(None, _hammer),
    "claws": Weapon(_claws, _claws),
    "axe": Weapon(_pistol, _axe),
    "saw": Weapon(_pistol, _saw),
}


def arms(model: Model, weapon: Weapon, sleeve: Colour, trim: Colour, girth: float = 1) -> None:
    """Both arms and what they hold, to go under a pair of shoulders."""
    reach = 32 * girth
    if weapon.two_handed and weapon.right:
        weapon.right(Hand(model, 18, -25), trim)
        model.part(limb((-reach, -6, 6 * girth), (-20, -28, 5.5 * girth)), GUNMETAL)
        model.part(limb((-20, -27, 6.5 * girth), (5, -36, 5 * girth)), sleeve)
        model.part(oval(-20, -27, 6.5 * girth), STEEL, 3)
        model.part(oval(8, -37, 5.5), STEEL)
        model.part(limb((reach, -2, 8 * girth), (reach + 3, -16, 8 * girth), (25, -25, 6)), sleeve, 3)
        return
    for side, held in zip(SIDES, (weapon.left, weapon.right), strict=True):
        hand = Hand(model, reach - 2, -28, side)
        if held:
            held(hand, trim)
        hand.part(limb((2, 26, 8 * girth), (5, 12, 8 * girth), (0, 0, 6 * girth)), sleeve, 3)
        hand.part(oval(0, 0, 6.2 * girth), STEEL, 2.5)
