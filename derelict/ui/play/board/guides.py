"""Lines that show a walk or a shot before it is ordered."""

import math
from itertools import pairwise

from derelict.ui.art import palette

from .sheet import Point, Sheet, bearing, between

SIGHT = "#FFF4C8"
DASH = 0.3


def path(sheet: Sheet, points: list[Point], colour: str) -> None:
    for number, (start, end) in enumerate(pairwise(points)):
        start = start if number else between(start, end, 0.55)
        length, angle = math.dist(start, end), bearing(start, end)
        sheet.fill(between(start, end, 0.5), (0.16, length), palette.OUTLINE, 0.6, angle)
        sheet.fill(between(start, end, 0.5), (0.08, length + 0.08), colour, 1, angle)


def dashes(sheet: Sheet, start: Point, end: Point) -> None:
    length, angle = math.dist(start, end), bearing(start, end)
    if length > 1.2:
        sheet.fill(between(start, end, 0.5), (0.15, length - 1), palette.THREAT, 0.55, angle)
    for number in range(int((length - 1) / DASH)):
        sheet.fill(
            between(start, end, (0.6 + number * DASH) / length), (0.06, DASH * 0.6), palette.WHITE, 1, angle
        )
