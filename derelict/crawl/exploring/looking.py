"""Looking down a connection."""

from derelict.core import STRIDE, End, steps_between
from derelict.crawl.table import View
from derelict.crawl.table.space import is_lit


def looked_down(view: View, square: int) -> list[End]:
    """The connections that a model would look down from a square."""
    column, row = square % STRIDE, square // STRIDE
    return [
        end
        for end in view.connections
        if (end.square % STRIDE == column or end.square // STRIDE == row) and looks_down(view, square, end)
    ]


def is_in_line(square: int, end: End) -> bool:
    return square + end.direction * steps_between(square, end.square) == end.square


def looks_down(view: View, square: int, end: End) -> bool:
    """Whether a square is in line with an end on its inner side, with only open floor between."""
    if not is_in_line(square, end):
        return False
    floor, barriers = view.hulk.floor, view.barriers
    for here in range(square, end.outside, end.direction):
        if here not in floor or (here in barriers and not barriers[here].open):
            return False
    return is_lit(view, end.square)
