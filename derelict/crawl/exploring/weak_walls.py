"""The weak walls that a part of the hulk is offered when it has closed up short of its goals."""

from collections.abc import Iterable
from itertools import islice
from math import inf

from derelict.core import AROUND, DIRECTIONS, Barrier, End, shortest_run, walk_distances
from derelict.core.events import BarrierPlaced, BarrierRemoved, Said
from derelict.crawl.enemy import entry_points
from derelict.crawl.exploring import placing
from derelict.crawl.table import State, View

OFFERED = 2
"""The most that a part of the hulk is offered at once."""
LAYING = 2
"""A square that is still to be laid counts as so many steps."""
DETOUR = 20
"""What it adds to a link that it joins another part than the one that is wanted."""
OFFER = "There is no way on. Attack a weak wall to break through it."


def offer(state: State, ends: list[End]) -> None:
    """Make these the weak walls. One that was weak already keeps its damage."""
    before = entry_points.weak_walls(state)
    for end in before:
        if end not in ends:
            state.emit(BarrierRemoved(state.barriers[end.outside]))
    fresh = [end for end in ends if end not in before and end.outside not in state.barriers]
    for end in fresh:
        hits = state.rulebook.wall.hits
        state.emit(BarrierPlaced(Barrier(state.new_id("w"), "weak_wall", end.outside, hits, end.direction)))
    if fresh:
        state.emit(Said(OFFER))
    if ends != before:
        entry_points.rehouse_blips(state)


def that_would_do(state: State, part: int, wanted: list[int], arrivals: set[int]) -> list[End]:
    """The best walls of a part from which to get to one of `wanted`, or to lay any tile if that is empty.

    Corridor on one of `arrivals` has got there.
    """
    gaps = _gaps(state, wanted) if wanted and state.tile_deck else {}

    def to_lay(wall: End) -> float:
        ahead = wall.outside + wall.direction
        if link := link_beyond(state, wall):
            return len(link) + (0 if link[-1] in arrivals else DETOUR)
        if wall.outside in arrivals:
            return 0
        if (ahead in gaps or (not wanted and _is_clear(state, ahead))) and _has_room(state, wall):
            return gaps.get(ahead, 0) + 2
        return inf

    standing = [end for end in entry_points.weak_walls(state) if state.hulk.parts[end.square] == part]
    if kept := [end for end in standing if to_lay(end) < inf]:
        return kept
    walks = walk_distances(state.hulk.neighbours, [one.at for one in state.commanded()])
    costs = {end: walks.get(end.square, 0) + LAYING * to_lay(end) for end in _walls(state, part)}
    best = sorted([end for end in costs if costs[end] < inf], key=costs.__getitem__)
    return list(islice(_apart(state, best), OFFERED))


def link_beyond(view: View, wall: End) -> list[int]:
    """The squares of a link from a wall to another part of the hulk, if one is near enough."""
    parts, own = view.hulk.parts, view.hulk.parts[wall.square]
    return shortest_run(
        [wall.outside],
        lambda square: placing.is_vacant(view, square),
        lambda square: any(parts.get(square + way, own) != own for way in DIRECTIONS),
        placing.LONGEST_LINK,
    )


def _walls(view: View, part: int) -> list[End]:
    return [
        End(square, way)
        for square, own in view.hulk.parts.items()
        if own == part and square not in view.barriers
        for way in DIRECTIONS
        if placing.is_vacant(view, square + way) and square + way not in view.barriers
        if (square, way) not in view.openings
    ]


def _apart(view: View, ends: Iterable[End]) -> Iterable[End]:
    """The first of these in each section."""
    seen = set()
    for end in ends:
        if (section := view.hulk.floor[end.square]) not in seen:
            seen.add(section)
            yield end


def _is_clear(view: View, square: int) -> bool:
    """Whether a tile could cover a square without touching the hulk."""
    floor = view.hulk.floor
    return placing.is_vacant(view, square) and not any(square + way in floor for way in AROUND)


def _gaps(view: View, wanted: list[int]) -> dict[int, int]:
    """How far each clear square is from taking one of these markers, or joining the part that holds one."""
    parts = view.hulk.parts
    held = {parts[square] for square in wanted if square in parts}
    goals = [square + way for square in wanted if square not in parts for way in (0, *AROUND)]
    goals += [end.outside + end.direction for end in view.connections if parts[end.square] in held]
    gaps = {square: 0 for square in goals if _is_clear(view, square)}
    queue = list(gaps)
    for here in queue:
        for square in [here + way for way in DIRECTIONS]:
            if square not in gaps and _is_clear(view, square):
                gaps[square] = gaps[here] + 1
                queue.append(square)
    return gaps


def _has_room(state: State, wall: End) -> bool:
    """Whether the deck holds a tile that would fit beyond a wall, and lead on."""
    end, tiles = End(wall.outside, wall.direction), state.rulebook.content.tiles
    floor = state.hulk.floor | {wall.outside: len(state.hulk.sections)}
    outlines = [tiles[tile].outline for tile in dict.fromkeys(state.tile_deck) if tile in tiles]
    return any(len(one.ends) > 1 and placing.joined(state.table, floor, [end], end, one) for one in outlines)
