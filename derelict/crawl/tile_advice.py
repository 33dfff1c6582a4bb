"""Which way of laying a tile does most for the goal. It is advice, not a rule."""

from collections.abc import Container
from typing import NamedTuple

from derelict.core import End, Order, Question, QuestionKind
from derelict.core.grid import EAST, NORTH, SOUTH, WEST, range_between, steps_between, turned, vector
from derelict.crawl.exploring.placing import connections_after
from derelict.crawl.table import Model, View
from derelict.crawl.table.events import TileDrawn
from derelict.crawl.table.orders import Place, Seal
from derelict.crawl.words.goals import CompleteObjectives, MarinesOut, NoEntryPoints

SPARE_COST = {"": 0, "buffer": 1.5, "crossing": 6}
SEALING_COST = 3
TAKEN = -8
DETOUR = 8
"""What it adds to a distance when the hulk lies across the way."""
CRAMPED = 2.5
"""What is added for each of the four squares ahead of an end that is not clear."""
WALKING = 0.5
"""What a step on laid floor costs, beside one that is still to be laid."""
OUT_OF_REACH = 60


class Destinations(NamedTuple):
    """The objectives and exits that the growing part of the hulk has yet to reach."""

    objectives: list[int]
    exits: list[int]


def ranked(view: View, question: Question) -> list[Order]:
    """The orders of a `place` question, most useful first."""
    assert isinstance(question.about, TileDrawn)
    origin = question.about.end.square
    destinations = destinations_from(view, origin)
    return sorted(
        question.orders,
        key=lambda order: _cost(view, order, origin, destinations) if isinstance(order, Place | Seal) else 0,
    )


def sleepers_needed(view: View) -> list[Model]:
    """The sleepers, while too few marines are awake or out for the goal."""
    sleepers = [model for model in view.marines() if model.asleep]
    goals = [goal for goal in view.rulebook.scenario.goal if isinstance(goal, MarinesOut)] if sleepers else []
    awake = len(view.marines()) - len(sleepers)
    parts = [goal.progress(view) for goal in goals]
    is_short = any(not part.met and part.done + awake < part.needed for part in parts)
    return sleepers if is_short else []


def distance_to_lay(view: View, end: End, square: int, floor: Container[int] | None = None) -> float:
    """About how many squares of tiles it would take to get from an end to a square."""
    floor = view.hulk.floor if floor is None else floor
    # A tile carries on some way in the direction that its end points.
    start = end.square + 2 * end.direction
    columns, rows = vector(square - start)
    across = [EAST if columns > 0 else WEST] * abs(columns)
    down = [SOUTH if rows > 0 else NORTH] * abs(rows)
    is_open = _is_clear(floor, start, across + down) or _is_clear(floor, start, down + across)
    cramped = 0 if range_between(end.outside, square) <= 1 else 4 - _room_ahead(view, floor, end)
    return 2 + len(across) + len(down) + CRAMPED * cramped + (0 if is_open else DETOUR)


def _is_clear(floor: Container[int], square: int, steps: list[int]) -> bool:
    for step in steps[:-3]:
        square += step
        if square in floor:
            return False
    return True


def _room_ahead(view: View, floor: Container[int], end: End) -> int:
    """How many of the four squares in front of an end are clear of the hulk and of the table's edge."""
    across = turned(end.direction)
    for room in range(4):
        square = end.outside + end.direction * room
        if square in floor or square + across in floor or square - across in floor:
            return room
        if not view.table.holds(square):
            return room
    return 4


def is_time_to_leave(view: View) -> bool:
    unmet = [goal for goal in view.rulebook.scenario.goal if not goal.progress(view).met]
    return all(isinstance(goal, MarinesOut) for goal in unmet)


def destinations_from(view: View, origin: int) -> Destinations:
    parts, scenario = view.hulk.parts, view.rulebook.scenario
    part = parts.get(origin, origin)
    manned = {parts[model.at] for model in view.commanded() if model.at in parts} | {part}
    objectives = [marker.at for marker in view.markers if marker.kind == "objective"]
    objectives += [at for at, token, _ in view.face_up() if token.objective and parts[at] not in manned]
    unmet = [goal for goal in scenario.goal if not goal.progress(view).met]
    exits = [marker.at for marker in view.markers if marker.kind == "exit"]
    exits += [end.square for end in view.exits]
    if not any(isinstance(goal, CompleteObjectives) for goal in unmet):
        # Where a scenario has no exits of its own, its objectives are the way out.
        if is_time_to_leave(view):
            exits, objectives = exits + (objectives if not scenario.setup.exits else []), []
    elif scenario.ends == "goal_met":
        exits = []
    objectives += [model.at for model in sleepers_needed(view) if parts.get(model.at) not in manned]
    return Destinations(objectives, [] if any(parts.get(square) == part for square in exits) else exits)


def _cost(view: View, order: Place | Seal, origin: int, destinations: Destinations) -> float:
    ends = connections_after(view, order.shapes)
    squares = [square for shape in order.shapes for square in shape.squares]
    floor = {*view.hulk.floor, *squares}
    cost = SPARE_COST[order.via] if isinstance(order, Place) else SEALING_COST
    if any(isinstance(goal, NoEntryPoints) for goal in view.rulebook.scenario.goal):
        return cost / 4 + sum(1 + _room_ahead(view, floor, end) / 2 for end in ends)
    walked = view.hulk.goal_map(frozenset([origin])).distances if origin in view.hulk.floor else {}
    new_ends = [end for end in ends if end.square in squares]

    others = [end for end in ends if end not in new_ends and end.square in walked]

    def gap(goal: int) -> float:
        nearest = min([range_between(square, goal) for square in squares], default=OUT_OF_REACH)
        if nearest <= 1:
            return TAKEN
        ways = [(end, WALKING * steps_between(origin, end.square)) for end in new_ends]
        ways += [(end, 2 + WALKING * walked[end.square]) for end in others]
        walks = [distance_to_lay(view, end, goal, floor) + walk for end, walk in ways]
        return min(walks, default=OUT_OF_REACH)

    # The nearest objective counts most, since that is where the squad is going.
    objectives = sorted(destinations.objectives, key=lambda goal: steps_between(origin, goal))
    cost += sum(gap(goal) / (1 + 4 * rank) for rank, goal in enumerate(objectives[:3]))
    cost += min(map(gap, destinations.exits), default=0) * (0.12 if objectives else 1)
    room = max([_room_ahead(view, floor, end) for end in new_ends], default=-4)
    return cost - room / 2


def usual_answer(view: View, question: Question) -> Order | None:
    return ranked(view, question)[0] if question.kind == QuestionKind.PLACE else question.default
