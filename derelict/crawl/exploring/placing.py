"""Where a tile, a link, a dead end or a breach would fit."""

from collections.abc import Collection, Mapping

from derelict.core import Barrier, End, Shape, by_centrality, orientations, shortest_run
from derelict.core.grid import AROUND, CORNERS, DIRECTIONS, Table
from derelict.crawl.table import View

LONGEST_LINK = 3
ROOM_TO_GROW = 3
NEW = -1
"""Stands for the number of a section that is not laid yet."""


def fits(table: Table, floor: Mapping[int, int], connections: Collection[End], shape: Shape) -> bool:
    """Whether a shape lies on the table, and touches other sections only where two ends meet."""
    for square in shape.squares:
        if square in floor or not table.holds(square):
            return False
    joints = {at: at + way for at, way in shape.ends if (at + way, -way) in connections}
    for square in shape.squares:
        for way in AROUND:
            near = square + way
            if near in floor and joints.get(square) != near:
                # An end that lies flush with its wall cannot help brushing the corners of what it joins.
                beside_joint = near in joints.values() or (
                    square in joints and floor[joints[square]] == floor[near]
                )
                if way not in CORNERS or not beside_joint:
                    return False
    return True


def joined(
    table: Table, floor: Mapping[int, int], connections: Collection[End], end: End, tile: Shape
) -> list[Shape]:
    """Each way in which a tile fits straight onto an end."""
    shapes = [shape.shifted(end.outside) for shape in orientations(tile, -end.direction)]
    return [shape for shape in shapes if fits(table, floor, connections, shape)]


def placements(view: View, end: End, tile: Shape, seat: int) -> list[tuple[str, tuple[Shape, ...]]]:
    """Each way to lay a tile at a connection: what comes before it, and the shapes."""
    table, floor, connections = view.table, view.hulk.floor, set(view.connections)
    plan, tiles = view.rulebook.plan, view.rulebook.content.tiles
    found: list[tuple[str, tuple[Shape, ...]]] = [
        ("", (shape,)) for shape in joined(table, floor, connections, end, tile)
    ]
    spare = (
        ("buffer", plan.buffer, view.stock.buffers),
        ("crossing", plan.crossing, view.squads[seat].has_crossing),
    )
    for via, first_tile, in_hand in spare:
        for first in joined(table, floor, connections, end, tiles[first_tile].outline) if in_hand else ():
            arms = [arm for arm in first.ends if arm.outside not in floor]
            grown, open_ends = floor | dict.fromkeys(first.squares, NEW), connections.union(arms)
            found += [
                (via, (first, shape)) for arm in arms for shape in joined(table, grown, open_ends, arm, tile)
            ]
    return found


def connections_after(view: View, shapes: tuple[Shape, ...]) -> list[End]:
    """The connections that there would be with these shapes laid."""
    floor = view.hulk.floor
    squares = {square for shape in shapes for square in shape.squares}
    ends = (*view.connections, *(end for shape in shapes for end in shape.ends))
    return [end for end in ends if end.outside not in floor and end.outside not in squares]


def leaves_room(view: View, end: End, shapes: tuple[Shape, ...]) -> bool:
    """Whether, with these laid at an end, its part of the hulk has a connection that a corridor would fit."""
    parts = view.hulk.parts
    floor = view.hulk.floor | {square: NEW for shape in shapes for square in shape.squares}
    met = [one.outside for shape in shapes for one in shape.ends]
    own = {parts[square] for square in (end.square, *met) if square in parts}
    for other in connections_after(view, shapes):
        if other != end and (other.square not in parts or parts[other.square] in own):
            run = tuple(other.outside + other.direction * step for step in range(ROOM_TO_GROW))
            if fits(view.table, floor, [other], Shape(run, (other.facing,))):
                return True
    return False


def is_vacant(view: View, square: int) -> bool:
    """Whether plain corridor could be laid here."""
    return (
        square not in view.hulk.floor
        and view.table.holds(square)
        and all(square != way_out.outside for way_out in view.exits)
    )


def link(view: View, end: End) -> Shape | None:
    others = {other.outside: other for other in view.connections if other != end}
    run = shortest_run(
        [end.outside], lambda square: is_vacant(view, square), others.__contains__, LONGEST_LINK
    )
    return Shape(tuple(run), (end.facing, others[run[-1]].facing)) if run else None


def dead_end(view: View, end: End) -> Shape | None:
    outline = view.rulebook.content.tiles[view.rulebook.plan.dead_end].outline
    for shape in joined(view.table, view.hulk.floor, [end], end, outline):
        squares = sorted(shape.squares, key=lambda square: (square - end.outside) // end.direction)
        return Shape(tuple(squares), (end.facing,))
    return None


def placements_under(view: View, square: int, tile: Shape) -> list[Shape]:
    """Each way to lay a tile with its centre on a square."""
    shape, found = tile.shifted(-by_centrality(tile.squares)[0]), []
    for _ in DIRECTIONS:
        shape = shape.turned()
        laid = shape.shifted(square)
        if laid not in found and fits(view.table, view.hulk.floor, view.connections, laid):
            found.append(laid)
    return found


def can_breach(view: View, wall: Barrier) -> bool:
    """Whether there is a tile for a breach, and room for its end, which may meet another section."""
    if wall.kind != "wall":
        return wall.kind == "weak_wall"
    floor, ahead = view.hulk.floor, wall.at + wall.direction
    if not view.stock.breaches or not is_vacant(view, wall.at):
        return False
    own = floor[wall.at - wall.direction]
    met = (
        [wall.at + way for way, sides in CORNERS.items() if wall.direction in sides] if ahead in floor else []
    )
    return all(floor.get(near := wall.at + way, own) == own or near == ahead or near in met for way in AROUND)
