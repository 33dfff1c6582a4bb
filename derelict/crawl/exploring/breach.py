"""Breaking through the side of a corridor, or a weak wall."""

from derelict.core import Barrier, End, Play, Shape
from derelict.core.events import BarrierRemoved
from derelict.crawl import stock, triggers
from derelict.crawl.exploring import exposing, laying, placing, service_way, weak_walls
from derelict.crawl.table import State


def break_through(state: State, wall: Barrier, seat: int, by: str | None) -> Play[None]:
    """The corridor becomes a junction, taken out of the tile deck."""
    rule = state.rulebook.breachable
    if rule is None or not placing.can_breach(state, wall):
        return
    depth = len(state.tile_deck) - 1 - state.tile_deck[::-1].index(rule.becomes)
    state.tile_deck = state.tile_deck[:depth] + state.tile_deck[depth + 1 :]
    stock.recount(state)
    centre, end = wall.at - wall.direction, End(wall.at, wall.direction)
    for other in list(state.barriers.values()):
        if other.kind == "wall" and other.at - other.direction == centre:
            state.emit(BarrierRemoved(other))
    corridor = state.hulk.section_at(centre)
    squares, ends = (*corridor.squares, wall.at), (*corridor.ends, end)
    junction = corridor._replace(tile=rule.becomes, kind="junction", squares=squares, ends=ends)
    laying.put_section(state, junction, (end,))
    laying.take_exits(state, junction, seat)
    yield from laying.absorb_pieces(state, [junction], seat)
    if end in state.connections:
        yield from exposing.expose(state, end, seat, by)
    elif end.outside in state.hulk.floor:
        yield from triggers.trigger(state, "sections_joined", seat=seat)
    yield from service_way.keep_goals_in_reach(state, seat)


def break_out(state: State, wall: Barrier, seat: int, by: str | None) -> Play[None]:
    """A weak wall becomes a link to another part of the hulk, or else an end with a tile that leads on."""
    end, way_in = End(wall.at, wall.direction), End(wall.at, -wall.direction)
    link = weak_walls.link_beyond(state, way_in.facing)
    shape = Shape(tuple(link), (way_in,)) if link else Shape((wall.at,), (way_in, end))
    gap = laying.add_section(state, "", "link", shape, wall.at)
    laying.take_exits(state, gap, seat)
    yield from laying.absorb_pieces(state, [gap], seat)
    if end in state.connections:
        yield from exposing.expose(state, end, seat, by, must_lead_on=True)
    else:
        yield from service_way.keep_goals_in_reach(state, seat)
        yield from exposing.all_look(state, through=wall.at)
