"""Straight lines from the centre of one square to the centre of another."""

from collections.abc import Container
from functools import cache

from derelict.core.grid import CORNERS, EAST, NORTH, SOUTH, WEST, vector


@cache
def line(offset: int) -> tuple[tuple[int, int], ...]:
    """Returns what a line passes between its two ends, as pairs of offsets that block it when both are solid.

    A square that the line crosses is paired with itself. Where the line runs exactly through a
    corner, the pair is the square on each side.
    """
    columns, rows = vector(offset)
    across, down = (EAST if columns > 0 else WEST), (SOUTH if rows > 0 else NORTH)
    columns, rows = abs(columns), abs(rows)
    passed = []
    here = column = row = 0
    while here != offset:
        lead = (1 + 2 * column) * rows - (1 + 2 * row) * columns
        if lead == 0:
            passed.append((here + across, here + down))
        if lead <= 0:
            here, column = here + across, column + 1
        if lead >= 0:
            here, row = here + down, row + 1
        if here != offset:
            passed.append((here, here))
    return tuple(passed)


def is_clear(origin: int, target: int, floor: Container[int], blockers: Container[int] = ()) -> bool:
    for one, other in line(target - origin):
        one += origin
        if one not in floor or one in blockers:
            other += origin
            if other not in floor or other in blockers:
                return False
    return True


def in_sight(origin: int, floor: Container[int], blockers: Container[int] = ()) -> set[int]:
    """Returns all the other floor squares to which `is_clear` holds, at a cost that follows their number.

    Light spreads through each quarter. A bearing runs from 0, along the row, to 1, along the column.
    """
    seen = set()
    for down, across in CORNERS.values():
        # Each lit square of one diagonal, with its row and the least and greatest bearing that reach it.
        beams, distance = [(origin, 0.0, 0.0, 1.0)], 0.0
        while beams:
            distance += 1.0
            inner, beams = beams, []
            for here, row, least, most in inner:
                corner = (row + 0.5) / distance
                if least <= corner and (square := here + across) in floor:
                    low = beams.pop()[2] if beams and beams[-1][0] == square else least
                    high = most if most < corner else corner
                    if low <= row / distance <= high:
                        seen.add(square)
                    if square not in blockers:
                        beams.append((square, row, low, high))
                if most >= corner and (square := here + down) in floor:
                    low = least if least > corner else corner
                    if low <= (row + 1.0) / distance <= most:
                        seen.add(square)
                    if square not in blockers:
                        beams.append((square, row + 1.0, low, most))
    return seen


def crossed(origin: int, target: int) -> list[int]:
    """Returns the squares that a line crosses between its two ends, in order."""
    return [origin + one for one, other in line(target - origin) if one == other]
