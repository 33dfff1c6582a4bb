"""What the ship lies on: drifting wreckage, and the table's grid and edge."""

from random import Random

from derelict.core import BaseView
from derelict.ui import art

from .layer import BoardLayer

GRID = "#6F8FB8"
SQUARES_TO_A_WRECK = 110


def draw_scenery(layer: BoardLayer, view: BaseView, pixel: float, seed: int) -> None:
    """Draw the wreckage and the grid. `pixel` is the width of one pixel, in squares."""
    left, top, right, bottom = view.table
    width, height, random = right - left + 1, bottom - top + 1, Random(seed)
    for number in range(width * height // SQUARES_TO_A_WRECK):
        at = left + random.uniform(-4, width + 4), top + random.uniform(-4, height + 4)
        angle, scale = random.uniform(0, 360), random.uniform(0.6, 1.2)
        layer.put(art.wreck, layer.size * 2, number % 3, at=at, angle=angle, scale=scale, opacity=0.55)
    for column in range(left, right + 2):
        strength = 0.4 if column in (left, right + 1) else 0.055
        layer.fill((column, top + height / 2), (pixel, height), GRID, strength)
    for row in range(top, bottom + 2):
        strength = 0.4 if row in (top, bottom + 1) else 0.055
        layer.fill((left + width / 2, row), (width, pixel), GRID, strength)
