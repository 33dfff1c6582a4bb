"""Which way of laying a tile does most for the goal. It is advice, not a rule."""

from derelict.core.grid import range_between, steps_between, turned
from derelict.core.play import Order, Question
from derelict.core.shapes import End
from derelict.crawl.exploring.placing import connections_after
from derelict.crawl.table.orders import Place, Seal
from derelict.crawl.table.view import View
from derelict.crawl.words.goals import NoEntryPoints

SPARE_COST = {"": 0, "buffer": 1.5, "crossing": 6}
MARKER_TAKEN = -12
FAR = 60


def ranked(view: View, question: Question) -> list[Order]:
    """The orders of a `place` question, most useful first."""
    return sorted(
        question.orders, key=lambda order: _cost(view, order) if isinstance(order, Place | Seal) else 0
    )


def _cost(view: View, order: Place | Seal) -> float:
    ends = connections_after(view, order.shapes)
    cost = SPARE_COST[order.via] if isinstance(order, Place) else 3
    if any(isinstance(goal, NoEntryPoints) for goal in view.book.scenario.goal):
        return cost / 4 + sum(1 + _room_ahead(view, end) / 4 for end in ends)
    squares = [square for shape in order.shapes for square in shape.squares]
    new_ends = [end for end in ends if end.square in squares]
    wanted = [marker.at for marker in view.markers if marker.kind == "objective"]
    wanted += [model.at for model in view.marines() if model.at not in view.hulk.floor]
    exits = [] if view.exits else [marker.at for marker in view.markers if marker.kind == "exit"]
    gaps = sorted(_gap(view, squares, new_ends, square) for square in wanted)
    # The nearest marker counts most, since that is where the squad is going.
    cost += sum(gap / (1 + 2 * rank) for rank, gap in enumerate(gaps))
    cost += min((_gap(view, squares, new_ends, square) for square in exits), default=0) * (
        0.15 if wanted else 1
    )
    return cost - sum(_room_ahead(view, end) for end in new_ends) / 6


def _gap(view: View, squares: list[int], ends: list[End], marker: int) -> float:
    if any(range_between(square, marker) <= 1 for square in squares):
        return MARKER_TAKEN
    # A tile carries on some way in the direction that its end points.
    reaches = [
        steps_between(end.square + 2 * end.direction, marker) + 4 - _room_ahead(view, end) for end in ends
    ]
    return min(reaches, default=FAR)


def _room_ahead(view: View, end: End) -> int:
    """How many of the four squares in front of an end are clear of the hulk and of the table's edge."""
    floor, across = view.hulk.floor, turned(end.direction)
    for room in range(4):
        square = end.outside + end.direction * room
        if not view.table.holds(square) or any(square + side in floor for side in (0, across, -across)):
            return room
    return 4
