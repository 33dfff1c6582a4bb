"""Makes a hulk from the marks of a drawing."""

from typing import NamedTuple

from derelict.core import Barrier, Hulk, Section, Table, position
from derelict.core.shapes import End, kind_of, outward, read_drawing, way_through
from derelict.tactical.definitions import plans
from derelict.tactical.laying.sections import Squares, by_letters, by_shape, parts_of
from derelict.tactical.table import Rulebook, State, Terrain

MARGIN = 2


class FloorPlan(NamedTuple):
    """A hulk's map before it is laid out: the mark on each square, and how the squares form sections."""

    marks: dict[int, str]
    sections: list[tuple[str, Squares]]
    """Each section's tile, if it has one, and its squares. Ducts are not among them."""
    pitch: int = 0


def floor_plan_of(plan: plans.Plan, *, is_cut_by_shape: bool) -> FloorPlan:
    """A deck with no `sections` is cut by its shape, or else is one section."""
    sections: list[Squares] = []
    for deck, shift in ((plan, 0), (plan.below, plan.pitch)):
        marks = read_drawing(deck.map) if deck else {}
        floor = [square for square, mark in marks.items() if mark != plans.DUCT]
        letters = read_drawing(deck.sections) if deck else {}
        lettered = {square: letters.get(square, "") for square in floor}
        found = by_shape(set(floor)) if is_cut_by_shape and not letters else by_letters(lettered)
        sections += [tuple(square + shift for square in squares) for squares in found]
    return FloorPlan(plan.marks, [("", squares) for squares in sections], plan.pitch)


def lay_out(rulebook: Rulebook, floor_plan: FloorPlan) -> State:
    """Returns a state that has the hulk and its doors, and nobody aboard."""
    mechanics = rulebook.mechanics
    squares: dict[str, Squares] = {}
    for at, mark in floor_plan.marks.items():
        squares[mark] = (*squares.get(mark, ()), at)
    ducts = squares.get(plans.DUCT, ()) if mechanics.ducts else ()
    sections = [Section(n, tile, kind_of(part), part) for n, (tile, part) in enumerate(floor_plan.sections)]
    sections += [Section(len(sections) + n, "", "duct", part) for n, part in enumerate(parts_of(ducts))]
    floor = {square: mark for square, mark in floor_plan.marks.items() if mark != plans.DUCT}
    ladders = sorted(squares.get(plans.LADDER, ()))
    terrain = Terrain(
        walkways=tuple(floor),
        ducts=ducts,
        entries=tuple(End(at, outward(at, floor) or 0) for at in squares.get(plans.ENTRY, ())),
        exits=tuple(End(at, outward(at, floor) or 0) for at in squares.get(plans.EXIT, ())),
        ladders=tuple((at, at + floor_plan.pitch) for at in ladders if position(at)[0] < floor_plan.pitch),
        places=tuple((mark, found) for mark, found in squares.items() if mark != plans.FLOOR),
        pitch=floor_plan.pitch,
    )
    columns, rows = zip(*map(position, floor_plan.marks), strict=True)
    table = Table(min(columns) - MARGIN, min(rows) - MARGIN, max(columns) + MARGIN, max(rows) + MARGIN)
    state = State(rulebook, table, Hulk(tuple(sections)), terrain=terrain)
    state.holes = squares.get(plans.HOLE, ()) if mechanics.holes else ()
    for square, mark in floor.items():
        if mark in (plans.DOOR, plans.BULKHEAD):
            door = Barrier(state.new_id("d"), "door", square, 1, way_through(square, floor))
            is_bulkhead = mark == plans.BULKHEAD and mechanics.bulkheads
            state.put_barrier(door._replace(kind="bulkhead") if is_bulkhead else door)
    return state
