"""Exposing a connection, and drawing the tile for it."""

from derelict.core import End, Order, Play, Question, QuestionKind, Shape
from derelict.crawl import ending, models, moving, stock, tokens, triggers
from derelict.crawl.enemy import blips
from derelict.crawl.exploring import laying, placing, service_way
from derelict.crawl.exploring.looking import looked_down
from derelict.crawl.table import State, events
from derelict.crawl.table.orders import Place, Seal
from derelict.crawl.table.space import watchers

Options = list[tuple[str, tuple[Shape, ...]]]


def look_around(state: State, name: str, through: int | None = None) -> Play[bool]:
    """Expose each connection that a model looks down, or only those that lie past a square."""
    exposed = False
    while model := state.models.get(name):
        ends = looked_down(state, model.at)
        if ends and through is not None:
            ends = [end for end in ends if through in range(model.at, end.outside, end.direction)]
        if not ends:
            break
        exposed = True
        yield from expose(state, ends[0], model.side, name)
    return exposed


def all_look(state: State, through: int | None = None) -> Play[None]:
    for model in state.commanded():
        yield from look_around(state, model.id, through)


def expose_behind_door(state: State, doorway: int, side: int, by: str | None) -> Play[None]:
    """Expose what lies behind a door that has been opened or destroyed, by either side."""
    seen_by = [] if side >= 0 else watchers(state, doorway)
    for end in [end for end in state.connections if end.square == doorway]:
        if side >= 0:
            yield from expose(state, end, side, by)
        elif seen_by:
            yield from expose(state, end, seen_by[0].side, seen_by[0].id)
    if seen_by and by in state.blips:
        yield from blips.reveal(state, by)
    if side >= 0 or seen_by:
        yield from all_look(state, through=doorway)


def expose(
    state: State, end: End, seat: int, explorer: str | None, *, must_lead_on: bool = False
) -> Play[None]:
    """Draw a tile for a connection, and lay it. With `must_lead_on`, one that ends the way is redrawn."""
    return ending.on_behalf_of(state, seat, _expose(state, end, seat, explorer, must_lead_on))


def _expose(state: State, end: End, seat: int, explorer: str | None, must_lead_on: bool) -> Play[None]:
    before = state.connections
    tile, options = _draw_for(state, end, seat, must_lead_on or service_way.must_stay_open(state, end.square))
    orders: list[Order] = [Place(number, via, shapes) for number, (via, shapes) in enumerate(options, 1)]
    if all(via == "crossing" for via, _ in options):
        closing = placing.link(state, end) or placing.dead_end(state, end)
        orders.insert(0, Seal((closing,) if closing else ()))
    order = orders[0]
    if tile and options:
        order = yield _where_to_lay(state, tile, end, seat, explorer, orders)
    if isinstance(order, Place) and tile:
        yield from _lay(state, tile, order, end, seat)
    elif isinstance(order, Seal):
        if tile:
            stock.return_tile(state, tile)
        count = laying.token_count(state.rulebook.content.tiles[tile].kind) if tile else 0
        yield from _seal(state, end, order.shapes, count, seat, explorer)
    yield from service_way.keep_goals_in_reach(state, seat)
    yield from blips.look(state)
    joined = [one.square for one in before if one.outside in state.hulk.floor]
    # Joining two sections can open a straight run to a connection beyond.
    for square in joined if len(joined) > 1 else ():
        yield from all_look(state, through=square)


def _where_to_lay(
    state: State, tile: str, end: End, seat: int, model: str | None, orders: list[Order]
) -> Question:
    name = state.rulebook.content.tiles[tile].name or tile.replace("_", " ")
    prompt, drawn = f"Place the {name.lower()}", events.TileDrawn(tile, end)
    return Question(seat, QuestionKind.PLACE, prompt, orders, orders[0], model, drawn)


def _draw_for(state: State, end: End, seat: int, must_lead_on: bool) -> tuple[str | None, Options]:
    redraws = len(state.tile_deck) if must_lead_on else 0
    misfits = state.rulebook.redraws
    while tile := stock.draw_tile(state):
        options = placing.placements(state, end, state.rulebook.content.tiles[tile].outline, seat)
        if misfits and all(via == "crossing" for via, _ in options):
            stock.return_tile(state, tile)
            misfits -= 1
            continue
        if redraws:
            options = [option for option in options if placing.leaves_room(state, end, option[1])]
        if not redraws or any(via != "crossing" for via, _ in options) or placing.leaves_room(state, end, ()):
            state.emit(events.TileDrawn(tile, end))
            return tile, options
        stock.return_tile(state, tile)
        redraws -= 1
    return None, []


def _lay(state: State, tile: str, order: Place, end: End, seat: int) -> Play[None]:
    plan, tiles, before = state.rulebook.plan, state.rulebook.content.tiles, state.connections
    names = [tile]
    if order.via == "buffer":
        names.insert(0, plan.buffer)
        state.emit(events.StockChanged(state.stock._replace(buffers=state.stock.buffers - 1)))
    elif order.via == "crossing":
        names.insert(0, plan.crossing)
        state.emit(events.SquadChanged(state.squads[seat]._replace(has_crossing=False)))
    sections = []
    behind: tuple[int, ...] = (end.square,)
    for name, shape in zip(names, order.shapes, strict=True):
        way_in = next((one.square for one in shape.ends if one.outside in behind), None)
        sections.append(laying.add_section(state, name, tiles[name].kind, shape, way_in))
        behind = shape.squares
    for section in sections:
        laying.take_exits(state, section, seat)
    for section in sections[1:] if order.via == "buffer" else sections:
        laying.add_doors(state, section)
    laying.deal_tokens(state, sections[-1])
    state.tiles_laid += 1
    yield from laying.absorb_pieces(state, sections, seat)
    yield from laying.announce_joints(state, sections, before, seat)
    yield from triggers.trigger(state, "tile_laid", seat=seat)


def _seal(
    state: State, end: End, shapes: tuple[Shape, ...], count: int, seat: int, explorer: str | None
) -> Play[None]:
    before = state.connections
    is_link = any(len(shape.ends) == 2 for shape in shapes)
    kind, tile = ("link", "") if is_link else ("dead_end", state.rulebook.plan.dead_end)
    sections = [laying.add_section(state, tile, kind, shape, end.outside) for shape in shapes]
    last = shapes[0].squares[-1] if shapes else end.square
    if not is_link:
        laying.add_dead_end(state, End(last, end.direction))
    for section in sections:
        laying.take_exits(state, section, seat)
    yield from laying.absorb_pieces(state, sections, seat)
    if is_link:
        yield from laying.announce_joints(state, sections, before, seat)
        return
    yield from triggers.trigger(state, "dead_end_laid", seat=seat)
    for token in tokens.deal(state, state.hulk.section_at(last), [last] * count):
        yield from tokens.flip(state, token, seat, state.models.get(explorer or ""))


def wake(state: State, name: str) -> Play[None]:
    """A sleeper gets up, with a tile laid under him if he has none."""
    model = state.models[name]
    state.emit(events.Woke(models.ready_to_act(state, model._replace(asleep=False))))
    if model.at not in state.hulk.floor:
        yield from _lay_under(state, model.at, model.side, name)
    if name in state.models:
        yield from moving.arrive(state, name, None)
    yield from service_way.keep_goals_in_reach(state)


def _lay_under(state: State, square: int, seat: int, name: str) -> Play[None]:
    tile, tiles = stock.draw_tile(state), state.rulebook.content.tiles
    shapes = placing.placements_under(state, square, tiles[tile].outline) if tile else []
    if tile and shapes:
        orders: list[Order] = [Place(number, "", (shape,)) for number, shape in enumerate(shapes, 1)]
        order = yield _where_to_lay(state, tile, End(square, 0), seat, name, orders)
        section = laying.add_section(state, tile, tiles[tile].kind, shapes[orders.index(order)])
        laying.take_exits(state, section, seat)
        laying.add_doors(state, section)
        laying.deal_tokens(state, section)
        state.tiles_laid += 1
    else:
        if tile:
            stock.return_tile(state, tile)
        section = laying.add_section(state, "", "link", Shape((square,), ()))
    yield from laying.absorb_pieces(state, [section], seat)
