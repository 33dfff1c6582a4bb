"""What the ship lies on: drifting wreckage, and the table's grid and edge."""

from random import Random

from derelict.core.view import AnyView
from derelict.ui import art

from .sheet import Sheet

GRID = "#6F8FB8"
SQUARES_TO_A_WRECK = 110


def draw_scenery(sheet: Sheet, view: AnyView, hair: float, seed: int) -> None:
    """`hair` is the width of one pixel."""
    left, top, right, bottom = view.table
    width, height, luck = right - left + 1, bottom - top + 1, Random(seed)
    for number in range(width * height // SQUARES_TO_A_WRECK):
        at = left + luck.uniform(-4, width + 4), top + luck.uniform(-4, height + 4)
        angle, scale = luck.uniform(0, 360), luck.uniform(0.6, 1.2)
        sheet.put(art.wreck, sheet.size * 2, number % 3, at=at, angle=angle, scale=scale, opacity=0.55)
    for column in range(left, right + 2):
        strength = 0.4 if column in (left, right + 1) else 0.055
        sheet.fill((column, top + height / 2), (hair, height), GRID, strength)
    for row in range(top, bottom + 2):
        strength = 0.4 if row in (top, bottom + 1) else 0.055
        sheet.fill((left + width / 2, row), (width, hair), GRID, strength)
