"""Outlines, as lists of points."""

import math
from collections.abc import Sequence
from itertools import pairwise
from random import Random

Point = tuple[float, float]
Outline = Sequence[Point]
Joint = tuple[float, float, float]  # x, y and half the width there
Square = tuple[int, int]
Direction = tuple[int, int]

DIRECTIONS: tuple[Direction, ...] = ((0, -1), (1, 0), (0, 1), (-1, 0))
SIDES = (-1, 1)


def step(square: Square, direction: Direction) -> Square:
    return square[0] + direction[0], square[1] + direction[1]


def polar(radius: float, degrees: float, x: float = 0, y: float = 0) -> Point:
    """The point at a bearing from (x, y): 0 is up and 90 is right."""
    angle = math.radians(degrees)
    return x + radius * math.sin(angle), y - radius * math.cos(angle)


def box(left: float, top: float, right: float, bottom: float, cut: float = 0) -> list[Point]:
    """A rectangle with its corners cut off."""
    return [
        *((left + cut, top), (right - cut, top), (right, top + cut), (right, bottom - cut)),
        *((right - cut, bottom), (left + cut, bottom), (left, bottom - cut), (left, top + cut)),
    ]


def square_box(reach: float, cut: float = 0) -> list[Point]:
    return box(-reach, -reach, reach, reach, cut)


def regular(x: float, y: float, radius: float, sides: int, turn: float = 0) -> list[Point]:
    return [polar(radius, turn + 360 * corner / sides, x, y) for corner in range(sides)]


def oval(x: float, y: float, across: float, down: float | None = None) -> list[Point]:
    return [(x + u * across, y + v * (down or across)) for u, v in regular(0, 0, 1, 40)]


def jagged(x: float, y: float, radius: float, corners: int, rng: Random, rough: float = 0.35) -> list[Point]:
    turn = rng.uniform(0, 360)
    return [
        polar(radius * rng.uniform(1 - rough, 1 + rough), turn + 360 * corner / corners, x, y)
        for corner in range(corners)
    ]


def band(inner: float, outer: float, start: float, end: float) -> list[Point]:
    """The part of a ring about the origin that lies between two bearings."""
    bearings = [start + (end - start) * number / 16 for number in range(17)]
    return [polar(outer, along) for along in bearings] + [polar(inner, along) for along in bearings[::-1]]


def star(outer: float, inner: float, rays: int) -> list[Point]:
    return [polar(inner if corner % 2 else outer, 180 * corner / rays) for corner in range(2 * rays)]


def moved(outline: Outline, dx: float, dy: float, scale: float = 1) -> list[Point]:
    return [(x * scale + dx, y * scale + dy) for x, y in outline]


def turned(outline: Outline, degrees: float) -> list[Point]:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return [(x * cos - y * sin, x * sin + y * cos) for x, y in outline]


def placed(outline: Outline, degrees: float, x: float, y: float) -> list[Point]:
    """The outline turned about the origin, and then moved to (x, y)."""
    return moved(turned(outline, degrees), x, y)


def flipped(outline: Outline, side: int = -1) -> list[Point]:
    return [(x * side, y) for x, y in outline]


def symmetric(right_half: Outline) -> list[Point]:
    return [*right_half, *reversed(flipped(right_half))]


def rounded(outline: Outline, passes: int = 2) -> list[Point]:
    """The outline with its corners cut again and again until they curve."""
    points = list(outline)
    for _ in range(passes):
        points = [
            (ax + (bx - ax) * along, ay + (by - ay) * along)
            for (ax, ay), (bx, by) in pairwise([*points, points[0]])
            for along in (0.25, 0.75)
        ]
    return points


def limb(*joints: Joint) -> list[Point]:
    """A curved, tapering stroke through the joints."""
    spine = list(joints)
    for _ in range(3):
        between = [
            (ax + (bx - ax) * along, ay + (by - ay) * along, aw + (bw - aw) * along)
            for (ax, ay, aw), (bx, by, bw) in pairwise(spine)
            for along in (0.25, 0.75)
        ]
        spine = [spine[0], *between, spine[-1]]
    left, right = [], []
    for index, (x, y, width) in enumerate(spine):
        before, after = spine[max(0, index - 1)], spine[min(len(spine) - 1, index + 1)]
        heading = math.atan2(after[1] - before[1], after[0] - before[0])
        dx, dy = -width * math.sin(heading), width * math.cos(heading)
        left.append((x + dx, y + dy))
        right.append((x - dx, y - dy))
    return left + right[::-1]
