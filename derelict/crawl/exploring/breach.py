"""Breaking through the side of a corridor."""

from derelict.core import Barrier, End, Play
from derelict.core.events import BarrierRemoved
from derelict.crawl import stock, triggers
from derelict.crawl.exploring import exposing, laying, placing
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
