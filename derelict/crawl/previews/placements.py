"""The few ways to lay a tile that really differ, each with its reason."""

from typing import NamedTuple

from derelict.core import DIRECTION_NAMES, End, Question, range_between
from derelict.crawl import tile_advice
from derelict.crawl.exploring.placing import connections_after
from derelict.crawl.table import View
from derelict.crawl.table.events import TileDrawn
from derelict.crawl.table.orders import Place, Seal
from derelict.script.previews import Offer

MOST_PLACEMENTS = 4


class PlacementTraits(NamedTuple):
    """What a player would care about in one way to lay a tile."""

    is_seal: bool
    reaches: str
    """The kind of marker that the tile takes, if any."""
    joins: str
    """What it does to another connection, if anything."""
    headings: tuple[int, ...]


def offers(view: View, question: Question) -> list[Offer]:
    return [describe(view, question, one) for one in list(_ways(view, question).values())[:MOST_PLACEMENTS]]


def only_way(view: View, question: Question, aim: int | None = None) -> Place | None:
    """The best placement, if it is free and no other is worth a look, or none is on the way to `aim`."""
    assert isinstance(question.about, TileDrawn)
    (traits, first), *others = _ways(view, question).items()
    if not isinstance(first, Place) or first.via:
        return None
    if not others:
        return first
    end = question.about.end
    if aim is None or _goal(view, end) != aim or any(one.reaches or one.joins for one, _ in others):
        return None
    if traits.reaches:
        return (
            first if any(range_between(aim, at) <= 1 for one in first.shapes for at in one.squares) else None
        )
    free = [order for _, order in others if isinstance(order, Place) and not order.via]
    return first if [one for one in (first, *free) if _gains(view, end, one, aim)] == [first] else None


def _ways(view: View, question: Question) -> dict[PlacementTraits, Place | Seal]:
    """The most useful placement, and then the best of each other kind. Free ones come first."""
    assert isinstance(question.about, TileDrawn)
    end, best = question.about.end, dict[PlacementTraits, Place | Seal]()
    first, *others = (one for one in tile_advice.ranked(view, question) if isinstance(one, Place | Seal))
    for order in (first, *sorted(others, key=lambda one: isinstance(one, Place) and one.via != "")):
        best.setdefault(_traits(view, end, order), order)
    return best


def describe(view: View, question: Question, order: Place | Seal) -> Offer:
    """Names a placement by the ways that it opens, and gives its reason and its cost."""
    assert isinstance(question.about, TileDrawn)
    traits = _traits(view, question.about.end, order)
    names = [DIRECTION_NAMES[way] for way in traits.headings]
    label = f"{len(names)} ways on" if len(names) > 2 else ", ".join(names).capitalize() or "No way on"
    costs = {"buffer": f"\nUses a buffer ({view.stock.buffers} left)", "crossing": "\nUses your crossing"}
    cost = costs.get(order.via, "") if isinstance(order, Place) else "\nKeeps your crossing"
    return Offer(label, _reason(view, question.about.end, order, traits) + cost, (order,))


def _new_ends(view: View, order: Place | Seal) -> list[End]:
    return [end for end in connections_after(view, order.shapes) if end not in view.connections]


def _traits(view: View, end: End, order: Place | Seal) -> PlacementTraits:
    squares = {square for shape in order.shapes for square in shape.squares}
    taken = (one.kind for one in view.markers if any(range_between(one.at, at) <= 1 for at in squares))
    parts = view.hulk.parts
    met = [one for one in view.connections if one != end and one.outside in squares]
    is_loop = any(parts[one.square] == parts.get(end.square) for one in met)
    joins = "Closes a loop" if is_loop else "Joins another part" if met else ""
    headings = tuple(sorted({one.direction for one in _new_ends(view, order)}))
    return PlacementTraits(isinstance(order, Seal), next(taken, ""), joins, headings)


def _reason(view: View, end: End, order: Place | Seal, traits: PlacementTraits) -> str:
    if traits.reaches:
        return f"Reaches the {traits.reaches}"
    if traits.joins or traits.is_seal or not traits.headings:
        return traits.joins or ("Seals it off" if traits.is_seal else "Ends the passage")
    if (goal := _goal(view, end)) is None:
        return "Opens new ground"
    objectives, exits = tile_advice.destinations_from(view, end.square)
    nearest = "the objective" if objectives else "the exit"
    places = [
        (goal, nearest),
        *((one, "another objective") for one in objectives),
        *((one, "an exit") for one in exits),
    ]
    return next(
        (f"Toward {name}" for at, name in places if _gains(view, end, order, at)), f"No nearer {nearest}"
    )


def _goal(view: View, end: End) -> int | None:
    objectives, exits = tile_advice.destinations_from(view, end.square)
    return min(objectives or exits, key=lambda one: range_between(end.square, one), default=None)


def _gains(view: View, end: End, order: Place | Seal, goal: int) -> bool:
    floor = {*view.hulk.floor, *(square for shape in order.shapes for square in shape.squares)}
    gap = tile_advice.distance_to_lay(view, end, goal)
    return any(tile_advice.distance_to_lay(view, one, goal, floor) < gap for one in _new_ends(view, order))
