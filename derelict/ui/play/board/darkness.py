"""How dark a section is. It is a tint on the section's picture, so it costs a frame nothing."""

from collections.abc import Sequence
from math import hypot

from .layer import Point

Bounds = tuple[float, float, float, float]
BRIGHTEST, DARKEST = 1.0, 0.62
"""The shares of the ship's own light. The darkest leaves the floor's squares easy to count."""
CALM_REACH, TENSE_REACH = 9, 3
"""The squares from a marine at which it is darkest."""
PRESS = 0.18
"""At the greatest tension, even a marine's own section loses this share of its light."""
STEPS = 50


def light(bounds: Bounds, torches: Sequence[Point], tension: float) -> float:
    """Give the share of its light that a section keeps, from its picture's left, top, right and bottom."""
    left, top, right, bottom = bounds
    reach = CALM_REACH + (TENSE_REACH - CALM_REACH) * tension
    gaps = [
        hypot(max(left - x, 0, x - right), max(top - y, 0, y - bottom))
        for x, y in torches
        if left - reach < x < right + reach and top - reach < y < bottom + reach
    ]
    nearest, dark = BRIGHTEST * (1 - PRESS * tension), min([*gaps, reach]) / reach if torches else 0
    return round((nearest + (DARKEST - nearest) * dark) * STEPS) / STEPS


def tint(share: float) -> tuple[int, int, int]:
    """Red goes first and blue last, so that the dark is cold."""
    return round(255 * share**1.1), round(255 * share), round(255 * share**0.8)
