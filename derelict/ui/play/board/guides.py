"""Lines and shading that show a walk or a shot before it is ordered."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from derelict.core import range_between
from derelict.ui import art
from derelict.ui.art import palette

from .layer import BoardLayer, Point, bearing, bearing_of, between, middle

SIGHT = "#FFF4C8"
DASH = 0.3


def sight(layer: BoardLayer, squares: Iterable[int], opacity: float) -> None:
    for x, y in map(middle, squares):
        layer.fill((x, y), (1, 1), SIGHT, opacity)
        layer.put(art.icon, "eye", round(layer.size * 0.26), SIGHT, at=(x + 0.26, y - 0.28), opacity=0.9)


def own_corner(layer: BoardLayer, squares: Iterable[int], seat: int) -> None:
    """Mark squares with a seat's badge, in a corner that no other seat uses."""
    across, down = (seat % 2 - 0.5) * 0.56, (seat // 2 - 0.5) * 0.56
    for x, y in map(middle, squares):
        layer.put(art.player_badge, seat, layer.size // 5, at=(x + across, y + down), opacity=0.9)


def hatch(layer: BoardLayer, squares: Iterable[int], colour: str) -> None:
    for square in squares:
        layer.put(art.hatching, colour, layer.size, at=middle(square))


def path(layer: BoardLayer, points: list[Point], colour: str) -> None:
    for number, (start, end) in enumerate(pairwise(points)):
        start = start if number else between(start, end, 0.55)
        length, angle = math.dist(start, end), bearing(start, end)
        layer.fill(between(start, end, 0.5), (0.16, length), palette.OUTLINE, 0.6, angle)
        layer.fill(between(start, end, 0.5), (0.08, length + 0.08), colour, 1, angle)


def course(layer: BoardLayer, squares: Sequence[int], aim: int) -> None:
    """Draw the squad's way, and a flag where it is bound. Beyond the laid floor, the way is dotted."""
    for here, there in pairwise(squares):
        start, end = middle(here), middle(there)
        # A ladder leads to the other deck, across which no line is drawn.
        if range_between(here, there) == 1:
            length, angle = math.dist(start, end), bearing(start, end)
            layer.fill(between(start, end, 0.5), (0.1, length + 0.08), palette.CONNECTION, 1, angle)
    dots(layer, [middle(squares[-1]), middle(aim)], palette.CONNECTION)
    flag(layer, aim)


def flag(layer: BoardLayer, square: int) -> None:
    x, y = middle(square)
    layer.put(art.icon, "flag_variant", round(layer.size * 0.5), palette.CONNECTION, at=(x + 0.2, y - 0.2))


def arrows(layer: BoardLayer, square: int, ways: Iterable[int], chosen: int | None) -> None:
    """Draw the ways that a model on a square could face."""
    for way in ways:
        colour, scale = (palette.WHITE, 1.15) if way == chosen else (palette.SECONDARY, 0.85)
        layer.put(art.arrow, colour, layer.size, at=middle(square + way), angle=bearing_of(way), scale=scale)


def dashes(layer: BoardLayer, start: Point, end: Point) -> None:
    length, angle = math.dist(start, end), bearing(start, end)
    if length > 1.2:
        layer.fill(between(start, end, 0.5), (0.15, length - 1), palette.THREAT, 0.55, angle)
    for number in range(int((length - 1) / DASH)):
        layer.fill(
            between(start, end, (0.6 + number * DASH) / length), (0.06, DASH * 0.6), palette.WHITE, 1, angle
        )


def dots(layer: BoardLayer, points: list[Point], colour: str) -> None:
    """Draw a dotted line that starts clear of the figure on its first point."""
    for number, (start, end) in enumerate(pairwise(points)):
        count = max(1, round(math.dist(start, end) / DASH))
        for step in range(0 if number else 2, count):
            at = between(start, end, step / count)
            layer.fill(at, (0.15, 0.15), palette.OUTLINE, 0.8, 45)
            layer.fill(at, (0.1, 0.1), colour, 1, 45)
