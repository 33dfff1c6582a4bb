"""The service way, which opens when the hulk has closed up short of its goals and no weak wall would do."""

from derelict.core import AROUND, DIRECTIONS, End, Play, Shape, shortest_run
from derelict.crawl import tokens, triggers
from derelict.crawl.exploring import laying, weak_walls
from derelict.crawl.exploring.placing import is_vacant
from derelict.crawl.table import State
from derelict.crawl.table.events import EndsChanged

SQUARES_TO_A_TOKEN = 4


def keep_goals_in_reach(state: State, closed_by: int | None = None) -> Play[None]:
    """Give each part of the hulk that has marines but no way on to the goal weak walls, or a service way."""
    if not state.service_ways:
        return
    seat = state.player if closed_by is None else closed_by
    stuck = _offer_weak_walls(state)
    if _is_closed(state) and triggers.has_listeners(state, "hulk_closes"):
        yield from triggers.trigger(state, "hulk_closes", seat=seat)
        stuck = _offer_weak_walls(state)
    while run := next(filter(None, (_way_from(state, part) for part in stuck)), None):
        yield from _lay(state, run, seat)
        stuck = _offer_weak_walls(state)


def _offer_weak_walls(state: State) -> list[int]:
    """Gives the closed parts that lack something, and for which no wall would do."""
    walls, stuck = [], []
    for part in _closed_parts(state):
        wanted = _wanted(state, part)
        found = weak_walls.that_would_do(state, part, wanted, _arrivals(state, wanted)) if wanted else []
        if not found and _needs_tiles(state, part):
            found = weak_walls.that_would_do(state, part, [], set())
        walls += found
        stuck += [part] if wanted and not found else []
    weak_walls.offer(state, walls)
    return stuck


def _needs_tiles(state: State, part: int) -> bool:
    """Whether a part must grow, wherever to: for its own sake, or as the last hope of finding a token."""
    goals = state.rulebook.scenario.goal
    return must_stay_open(state, part) or (_is_closed(state) and any(one.needs_tiles(state) for one in goals))


def follow_marine(state: State, name: str, origin: int | None = None) -> Play[None]:
    """Keep the goals in reach of a marine who has come to a part of the hulk without walking."""
    model, parts = state.models.get(name), state.hulk.parts
    if model and model.is_marine:
        others = [one.at for one in state.marines() if one.id != name and not one.asleep]
        if parts[model.at] not in map(parts.get, [origin] if origin else others):
            yield from keep_goals_in_reach(state)


def must_stay_open(state: State, square: int) -> bool:
    """Whether a square's part of the hulk has too few tiles yet to be allowed to close."""
    if not state.rulebook.keeps_open:
        return False
    parts, plan = state.hulk.parts, state.rulebook.plan
    own = [one for one in state.hulk.sections if parts[one.squares[0]] == parts[square]]
    laid = sum(one.tile not in ("", plan.buffer, plan.dead_end) for one in own)
    return min(laid, state.tiles_laid) < state.rulebook.keeps_open


def _manned_parts(state: State) -> list[int]:
    parts = state.hulk.parts
    return sorted({parts[model.at] for model in state.marines() if not model.asleep and model.at in parts})


def _closed_parts(state: State) -> list[int]:
    growing = {state.hulk.parts[end.square] for end in state.connections}
    return [part for part in _manned_parts(state) if part not in growing]


def _is_closed(state: State) -> bool:
    return 0 < len(_closed_parts(state)) == len(_manned_parts(state))


def _wanted(state: State, part: int) -> list[int]:
    """The squares that a closed part must be joined to. Any one of them is a start."""
    parts = state.hulk.parts
    wanted = [] if any(parts[end.square] == part for end in state.exits) else _ways_out(state)
    manned = _manned_parts(state)
    starts = [end.outside for end in state.connections if parts[end.square] in manned]
    for goal in state.rulebook.scenario.goal:
        for square in goal.needs(state):
            if parts.get(square) not in manned and not shortest_run(
                starts, lambda one: is_vacant(state, one), _arrivals(state, [square]).__contains__
            ):
                wanted.append(square)
    if must_stay_open(state, part):
        wanted += [end.square for end in state.connections]
    return wanted


def _way_from(state: State, part: int) -> list[int]:
    floor, parts = state.hulk.floor, state.hulk.parts
    walls = [square + way for square in floor if parts[square] == part for way in DIRECTIONS]
    run = shortest_run(
        [wall for wall in walls if wall not in floor],
        lambda square: is_vacant(state, square) or parts.get(square, part) != part,
        _arrivals(state, _wanted(state, part)).__contains__,
    )
    # It joins the first other part that it meets. If more is needed from there, the next look finds that.
    for length, square in enumerate(run, 1):
        if any(parts.get(square + way, part) != part for way in DIRECTIONS):
            return run[:length]
    return run


def _ways_out(state: State) -> list[int]:
    return [marker.at for marker in state.markers if marker.kind == "exit"] + [
        end.square for end in state.exits
    ]


def _arrivals(state: State, wanted: list[int]) -> set[int]:
    """The squares on which corridor would take one of these markers, or join the part that holds one."""
    parts = state.hulk.parts
    held = {parts[square] for square in wanted if square in parts}
    near = {square + way for square in wanted if square not in parts for way in (0, *AROUND)}
    near |= {square + way for square, part in parts.items() if part in held for way in DIRECTIONS}
    return near


def _lay(state: State, run: list[int], seat: int) -> Play[None]:
    section = laying.add_section(state, "", "service_way", Shape(tuple(run), ()), run[0])
    laying.take_exits(state, section, None)
    last = run[-1]
    onward = [last - run[-2]] if len(run) > 1 else []
    way = next((way for way in (*onward, *DIRECTIONS) if is_vacant(state, last + way)), 0)
    state.emit(EndsChanged(state.connections, (*state.openings, End(last, way)), state.exits))
    tokens.deal(state, section, run[SQUARES_TO_A_TOKEN - 1 :: SQUARES_TO_A_TOKEN])
    yield from laying.absorb_pieces(state, [section], seat)
