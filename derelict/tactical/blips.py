"""Blips: drawing them, placing them, and converting them into models."""

from collections import Counter
from collections.abc import Sequence

from derelict.core import DIRECTION_NAMES, DIRECTIONS, ENEMIES, Blip, End, square_name, walk_distances
from derelict.core.questions import Choose, Event, Order, Play, Question, QuestionKind
from derelict.script import a
from derelict.tactical import models, objects, reacting, triggers
from derelict.tactical.table import SightLine, State, View, events, sight
from derelict.tactical.table.steps import BLIP_POINTS, Obstacles, square_of
from derelict.tactical.table.values import points_of

MOST_WAITING = 3
LURKING_RANGE = 6


def draw_value(state: State) -> int | None:
    """Draws the next blip's value, or None if every blip is in play."""
    if not state.stack:
        state.stack, state.used_blips = state.chance("blips").shuffled(state.used_blips), ()
    if not state.stack:
        return None
    state.reveals += 1
    value, state.stack = state.stack[0], state.stack[1:]
    return value


def use_up(state: State, name: str) -> int:
    """Takes a blip's value out of play, to be reshuffled, and returns it."""
    state.reveals += 1
    state.used_blips += (state.values[name],)
    return state.values.pop(name)


def open_entries(view: View) -> list[End]:
    waiting = Counter(blip.outside for blip in view.blips.values())
    return [entry for entry in view.terrain.entries if waiting[entry.outside] < MOST_WAITING]


def must_lurk(view: View, entry: End) -> bool:
    """Whether a marine is within 6 steps of the entry, whatever lies in the way."""
    near = walk_distances(view.terrain.around, [entry.square], view.terrain.ducts, LURKING_RANGE)
    return any(marine.at in near for marine in view.marines())


def reinforce(state: State, count: int) -> Play[None]:
    for _ in range(count):
        entries = open_entries(state)
        if not entries or (value := draw_value(state)) is None:
            return
        name = state.new_id("b")
        state.values[name] = value
        choices = [Choose(entry.square, square_name(entry.square)) for entry in entries]
        prompt = f"Pick an entry for a blip of {value}"
        entry = entries[(yield from _pick(ENEMIES, QuestionKind.REINFORCE, prompt, choices, name))]
        points = BLIP_POINTS if state.enemy_turn and not must_lurk(state, entry) else 0
        state.emit(events.BlipPlaced(Blip(name, entry.square, entry.outside, points)))


def convert_seen(state: State) -> Play[None]:
    """Convert each blip that has come into sight, the nearest first: its models may hide the next."""
    while blip := _nearest_seen(state):
        yield from convert(state, blip.id, is_seen=True)


def _nearest_seen(state: State) -> Blip | None:
    """A blip that is converting already is left out."""
    aboard = {at: one for at, one in state.blips_aboard().items() if one.id not in state.transient.raised}
    lines: list[tuple[int, int, SightLine]] = []
    for model in state.crew() if aboard else ():
        cone = state.terrain.cone(model.at, model.facing)
        lines += [(state.terrain.range(model.at, at), at, cone[at]) for at in aboard if at in cone]
    hiding = sight.blockers(state) if lines else set()
    seen = [(distance, at) for distance, at, line in lines if line.is_clear(hiding)]
    return aboard[min(seen)[1]] if seen else None


def convert(state: State, name: str, *, is_seen: bool) -> Play[None]:
    state.transient.raised[name] = 0
    yield from triggers.trigger(state, "blip_converts", target=state.blips[name], looks=False)
    raised = state.transient.raised.pop(name)
    if (blip := state.blips.get(name)) is None:
        return
    value = max(0, use_up(state, name) + raised)
    watchers = sight.watchers(state, blip.at) if is_seen else []
    state.emit(events.BlipFlipped(blip, value))
    placer = watchers[0].side if watchers else ENEMIES
    placed, seen = yield from _place_models(state, blip, value, placer)
    state.transient.arrivals = placed
    yield from triggers.trigger(state, "blip_converted", looks=False)
    state.transient.arrivals = []
    for number, new in enumerate(placed, 1):
        if new in seen and new in state.models:
            # Each was seen or not as it was placed, so those that came after it do not hide it.
            later = [state.models[one].at for one in placed[number:] if one in state.models]
            yield from reacting.react(state, state.models[new], None, later)


def _place_models(state: State, blip: Blip, value: int, placer: int) -> Play[tuple[list[str], set[str]]]:
    """Returns the ids of the new models, and of those of them that were placed in sight."""
    placed: list[str] = []
    seen: set[str] = set()
    left, known, room = float(value), state.rulebook.content.units, [square_of(blip)]
    # Found before any is placed, so that the order of placing cannot shut a diagonal.
    beside = [link.to for link in Obstacles(state, blip).ways_from(blip.at)]
    while (units := affordable_units(state, left)) and room:
        choices = [Choose(unit, known[unit].name) for unit in units]
        prompt = f"{left:g} points to spend"
        unit = units[(yield from _buy(state, prompt, choices, blip))]
        choices = [Choose(square, square_name(square)) for square in room]
        prompt = f"Place {a(known[unit].name.lower())}"
        at = room[(yield from _pick(placer, QuestionKind.DEPLOY, prompt, choices))]
        left -= known[unit].cost
        if unit in state.reserves and unit != state.rulebook.enemies.common:
            state.reserves[unit] -= 1
        placed.append(state.new_id("e"))
        if sight.watchers(state, at):
            seen.add(placed[-1])
        yield from _place(state, blip, placed[-1], unit, at)
        if blip.outside is None:
            room = _room(state, beside, placer)
    if left >= 1:
        state.emit(events.BlipsWasted(int(left)))
    return placed, seen


def _buy(state: State, prompt: str, choices: Sequence[Order], blip: Blip) -> Play[int]:
    """A person is asked even with one choice, or the marines would learn what the pool lacks."""
    if state.rulebook.keeps_secrets and state.rulebook.mechanics.blips_are_points:
        return choices.index((yield Question(ENEMIES, QuestionKind.BUY, prompt, choices, model=blip.id)))
    return (yield from _pick(ENEMIES, QuestionKind.BUY, prompt, choices, blip.id))


def _place(state: State, blip: Blip, name: str, unit: str, at: int) -> Play[None]:
    model = models.new_model(state, name, unit, ENEMIES, at, blip.at - at if blip.outside else DIRECTIONS[0])
    may_act = state.enemy_turn and blip.actions == BLIP_POINTS
    model = model._replace(actions=points_of(state, model) if may_act else 0)
    if blip.outside is None:
        choices = [Choose(way, way.capitalize()) for way in DIRECTION_NAMES.values()]
        way = yield from _pick(
            ENEMIES, QuestionKind.FACE, "Pick its facing", choices, name, events.ModelPlaced(model)
        )
        model = model._replace(facing=DIRECTIONS[way])
    state.emit(events.ModelPlaced(model))
    objects.pick_up(state, model)


def affordable_units(state: State, points: float) -> list[str]:
    enemies, known = state.rulebook.enemies, state.rulebook.content.units
    in_play = sum(model.unit == enemies.common for model in state.models.values())
    specials = [unit for unit, left in state.reserves.items() if left and unit != enemies.common]
    units = [enemies.common, *specials] if in_play < enemies.most else specials
    return [unit for unit in units if known[unit].cost <= points]


def _room(state: State, beside: list[int], placer: int) -> list[int]:
    free = [square for square in beside if square not in state.standing]
    return [square for square in free if placer != ENEMIES or not sight.watchers(state, square)]


def _pick(
    seat: int,
    kind: QuestionKind,
    prompt: str,
    choices: Sequence[Order],
    piece: str | None = None,
    about: Event | None = None,
) -> Play[int]:
    """Asks, and returns the index of the answer. Nobody is asked if there is just one choice."""
    if len(choices) == 1:
        return 0
    order = yield Question(seat, kind, prompt, choices, model=piece, about=about)
    return choices.index(order)
