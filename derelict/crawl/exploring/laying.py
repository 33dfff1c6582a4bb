"""Laying sections, with their doors, tokens and markers."""

from derelict.core import Barrier, End, Play, Section, Shape, by_centrality
from derelict.core.grid import ADJACENT, DIRECTIONS, steps_between
from derelict.crawl import squads, starting_pieces, tokens, triggers
from derelict.crawl.combat.fighters import DEAD_END_HITS, DOOR_HITS
from derelict.crawl.enemy import entry_points
from derelict.crawl.exploring import exits
from derelict.crawl.exploring.looking import is_in_line, looks_down
from derelict.crawl.table import Square, State, events
from derelict.crawl.table.space import first_free

EXIT_HONOR = 1


def token_count(kind: str) -> int:
    return 2 if kind == "room" else 1


def add_section(state: State, tile: str, kind: str, shape: Shape, way_in: int | None = None) -> Section:
    section = Section(len(state.hulk.sections), tile, kind, shape.squares, shape.ends, way_in)
    put_section(state, section, shape.ends)
    add_walls(state, section)
    if tile in state.rulebook.tiles_with_rules:
        state.transient.newcomers.append(Square(section.centre).id)
    return section


def put_section(state: State, section: Section, new_ends: tuple[End, ...]) -> None:
    """Put a section on the table, and join it to whatever its floor touches."""
    state.emit(events.SectionLaid(section, state.hulk.with_section(section)))
    floor = state.hulk.floor
    connections = tuple([end for end in (*state.connections, *new_ends) if end.outside not in floor])
    openings = tuple([End(end.square, 0) if end.outside in floor else end for end in state.openings])
    state.emit(events.EndsChanged(connections, openings, state.exits))
    for barrier in [state.barriers[square] for square in section.squares if square in state.barriers]:
        if barrier.kind != "door":
            state.emit(events.BarrierRemoved(barrier))


def add_walls(state: State, section: Section) -> None:
    breachable = state.rulebook.breachable
    if breachable and section.kind == "corridor" and len(section.squares) == 3:
        for way in DIRECTIONS:
            at = section.centre + way
            if at not in state.hulk.floor and at not in state.barriers:
                state.emit(events.BarrierPlaced(Barrier(state.new_id("w"), "wall", at, breachable.hits, way)))


def add_door(state: State, end: End) -> None:
    state.emit(events.BarrierPlaced(Barrier(state.new_id("d"), "door", end.square, DOOR_HITS, end.direction)))


def add_dead_end(state: State, end: End) -> None:
    connections = tuple([other for other in state.connections if other != end])
    state.emit(events.EndsChanged(connections, state.openings, state.exits))
    if end.outside not in state.hulk.floor:
        wall = Barrier(state.new_id("d"), "dead_end", end.outside, DEAD_END_HITS, end.direction)
        state.emit(events.BarrierPlaced(wall))


def add_doors(state: State, section: Section) -> None:
    way_in = next((end for end in section.ends if end.square == section.way_in), None)
    for end in section.ends:
        if end in state.connections and end.square not in state.standing:
            in_line = way_in and end.direction == -way_in.direction and is_in_line(way_in.square, end)
            is_watched = any(looks_down(state, one.at, end) for one in state.commanded())
            if section.kind == "room" or in_line or is_watched:
                add_door(state, end)


def deal_tokens(state: State, section: Section) -> None:
    """Lay a tile's own tokens face up, and some from the deck face down on the most central squares left."""
    tile = state.rulebook.content.tiles[section.tile]
    own = tile.tokens_on(Shape(section.squares, section.ends)) if tile.tokens else {}
    taken = {*state.standing, *state.blips_aboard(), *(end.square for end in state.exits)} if own else ()
    for square, encounter in own.items():
        if square not in taken:
            tokens.lay_face_up(state, encounter, square)
    free = [square for square in by_centrality(section.squares) if square not in own]
    tokens.deal(state, section, free[: token_count(section.kind)])


def take_exits(state: State, section: Section, seat: int | None) -> None:
    for marker in state.markers:
        if marker.kind == "exit" and _reaches(section, marker.at):
            state.emit(events.MarkerTaken(marker))
            open_exit(state, section, marker.at, seat)
            state.transient.exits_reached.append((_nearest(section, marker.at), seat or 0))


def free_ends(state: State, section: Section) -> list[End]:
    return [end for end in state.connections if end.square in section.squares]


def open_exit(state: State, section: Section, near: int, seat: int | None) -> None:
    """The free end nearest a square becomes an exit, or else the section's nearest square."""
    floor = state.hulk.floor
    walls = [
        End(square, way) for square in section.squares for way in DIRECTIONS if square + way not in floor
    ]
    way_out = min(
        free_ends(state, section) or walls or [End(section.centre, 0)],
        key=lambda end: (steps_between(end.square, near), steps_between(end.outside, near)),
    )
    connections = tuple([end for end in state.connections if end != way_out])
    state.emit(events.EndsChanged(connections, state.openings, (*state.exits, way_out)))
    exits.assign(state, way_out, near)
    for barrier in filter(None, map(state.barriers.get, dict.fromkeys([way_out.square, way_out.outside]))):
        state.emit(events.BarrierRemoved(barrier))
    entry_points.rehouse_blips(state)
    if seat is not None and not state.squads[seat].found_exit:
        state.emit(events.SquadChanged(state.squads[seat]._replace(found_exit=True)))
        squads.earn_honor(state, seat, EXIT_HONOR, "Connected an exit")


def absorb_pieces(state: State, sections: list[Section], seat: int) -> Play[None]:
    """New sections take the objectives, sleepers and waiting blips that lie on or beside them."""
    objective = state.rulebook.scenario.setup.objectives.encounter
    for section in sections:
        for model in [
            model for model in state.models.values() if model.asleep and _reaches(section, model.at)
        ]:
            if model.at not in state.hulk.floor or model.at in state.barriers:
                for square in first_free(state, _nearest(section, model.at)):
                    state.emit(events.Displaced(model._replace(at=square, home=square), model.at))
    entry_points.rehouse_blips(state)
    for section in sections:
        for marker in [one for one in state.markers if one.kind == "objective" and _reaches(section, one.at)]:
            if objective and marker in state.markers:
                state.emit(events.MarkerTaken(marker))
                square = _nearest(section, marker.at, state)
                yield from tokens.flip(
                    state, tokens.lay_face_down(state, objective, square, objective=True), seat, None
                )
                yield from starting_pieces.place(state, "objectives", square, seat)


def announce_joints(state: State, sections: list[Section], before: tuple[End, ...], seat: int) -> Play[None]:
    """Trigger `sections_joined` for each older section that these meet, bar the one they grew from."""
    floor = state.hulk.floor
    joined = {
        floor[end.square] for end in before if floor.get(end.outside) in [one.number for one in sections]
    }
    for _ in range(len(joined) - 1):
        yield from triggers.trigger(state, "sections_joined", seat=seat)


def _reaches(section: Section, square: int) -> bool:
    return square in section.squares or not ADJACENT.isdisjoint([square - one for one in section.squares])


def _nearest(section: Section, square: int, state: State | None = None) -> int:
    """The section's square nearest to another. Given `state`, those with a door or a token come last."""
    used = {*state.barriers, *(token.at for token in state.tokens.values())} if state else set()
    return min(section.squares, key=lambda one: (one in used, steps_between(one, square)))
