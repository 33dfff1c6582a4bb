"""Moving square by square, and all that a step can set off."""

from derelict.core import PASS, Play, Question, QuestionKind, heading
from derelict.core.events import Displaced, ModelChanged, Stepped
from derelict.core.orders import Leave
from derelict.crawl import models, reach, tokens, triggers
from derelict.crawl.combat import hazards, melee
from derelict.crawl.enemy import blips
from derelict.crawl.exploring import exposing, service_way
from derelict.crawl.table import Model, State, Unfinished, View
from derelict.crawl.table.events import FreeMeleeChanged, UnfinishedChanged
from derelict.crawl.table.orders import Melee, Move
from derelict.crawl.table.space import around, nearest_free, taken
from derelict.crawl.table.values import is_helpless
from derelict.script import counted


def move(state: State, order: Move | Leave, steps: int, *, may_wait: bool) -> Play[None]:
    """A player's move, with its pauses and its free melee. With `may_wait`, a pause leaves it unfinished."""
    name = order.model
    while True:
        walked, paused = yield from _walk(state, order, steps)
        if walked is None:
            return
        steps -= walked
        model = state.models[name]
        question = move_on(state, model, steps, str(order)) if paused else None
        if question is None or question.orders == [PASS]:
            break
        if may_wait:
            state.emit(
                UnfinishedChanged((*state.unfinished, Unfinished(model.side, name, str(order), steps)))
            )
            return
        if not isinstance(answer := (yield question), Move | Leave):
            break
        order = answer
    yield from end_move(state, name)


def move_on(view: View, model: Model, steps: int, paused: str) -> Question:
    """Offers the rest of a move. `paused` is its text form."""
    onward = reach.moves(view, model, steps, reach.barred(view, model))
    prompt = f"{model.name} has {counted(steps, 'step')} left"
    default = next((order for order in onward if str(order) == paused), PASS)
    return Question(model.side, QuestionKind.MOVE_ON, prompt, [*onward, PASS], default, model.id)


def end_move(state: State, name: str) -> Play[None]:
    model = state.models[name]
    if not (question := free_melee(state, model)):
        return
    if is_sharing(state, model.side):
        state.emit(FreeMeleeChanged(name))
    elif isinstance(answer := (yield question), Melee):
        yield from melee.fight(state, name, answer.target)


def is_sharing(state: State, seat: int) -> bool:
    """Whether a seat is playing its part of a shared turn, where the others need not wait for its answer."""
    is_shared = state.rulebook.shared_turn and state.stage == "orders" and not state.under_attack
    return is_shared and seat == state.player and seat in state.seats_to_end()


def free_melee(view: View, model: Model) -> Question | None:
    """Offers the attack with which a move may end, if anything is within reach."""
    if not (attacks := melee.attacks(view, model)):
        return None
    prompt = f"{model.name} may attack for free"
    return Question(model.side, QuestionKind.FREE_MELEE, prompt, [*attacks, PASS], PASS, model.id)


def _walk(state: State, order: Move | Leave, steps: int) -> Play[tuple[int | None, bool]]:
    """The steps taken, or None if the move is over for good; and whether it paused."""
    name, model = order.model, state.models[order.model]
    path = reach.route(state, order, steps)
    trail, paused = [model.at], False
    for square in path:
        paused = yield from step(state, name, square)
        if not is_at(state, name, square):
            return None, False
        trail.append(square)
        if name in state.statuses and is_helpless(state, model):
            settle(state, name, trail)
            return None, False
        paused = paused or not reach.barred(state, model).isdisjoint(path[len(trail) - 1 :])
        if paused:
            break
    if isinstance(order, Leave) and not paused:
        yield from models.depart(state, name, "exit")
        yield from blips.look(state)
        return None, False
    settle(state, name, trail)
    return len(trail) - 1, paused


def start_move(state: State, name: str) -> Play[bool]:
    """Start a move, which fire may end at once."""
    if not state.fires:
        return True
    at = state.models[name].at
    yield from hazards.burn(state, name)
    return is_at(state, name, at)


def is_at(state: State, name: str, square: int) -> bool:
    model = state.models.get(name)
    return model is not None and model.at == square


def step(state: State, name: str, square: int) -> Play[bool]:
    """Take a step at once, and give its consequences for the caller to play."""
    model = state.models[name]
    state.emit(Stepped(model.moved_to(square), model.at))
    return arrive(state, name, model.at)


def displace(state: State, name: str, square: int) -> Play[None]:
    model = state.models[name]
    state.emit(Displaced(model._replace(at=square), model.at))
    yield from arrive(state, name, model.at)
    yield from service_way.follow_marine(state, name, model.at)


def knock_back(state: State, name: str, origin: int, squares: int = 1) -> Play[None]:
    """Push a model straight away from a square, for as long as the way is free."""
    model = state.models[name]
    here, way = model.at, heading(origin, model.at)
    with triggers.one_blow(state, name, may_be_part=True):
        for _ in range(squares):
            if here + way not in around(state, here) or here + way in taken(state, model.side):
                break
            yield from displace(state, name, here := here + way)
            if not is_at(state, name, here):
                return
        if here != model.at:
            yield from triggers.trigger(state, "model_knocked_back", state.models[name], at=here)


def arrive(state: State, name: str, origin: int | None) -> Play[bool]:
    """All that follows from coming to a square. Tells whether it flipped a token or exposed a connection."""
    model = state.models[name]
    floor, here = state.hulk.floor, model.at
    found = False
    if origin is None or floor[here] != floor.get(origin):
        if model.side >= 0:
            for token in list(state.tokens.values()):
                if (token.encounter is None or token.waiting) and floor.get(token.at or 0) == floor[here]:
                    found = True
                    yield from tokens.flip(state, token.id, model.side, model)
        if triggers.has_listeners(state, "model_enters") and is_at(state, name, here):
            yield from triggers.trigger(state, "model_enters", model, at=here)
        if model.is_marine and triggers.has_listeners(state, "marine_enters") and is_at(state, name, here):
            yield from triggers.trigger(state, "marine_enters", model, at=here)
        if state.fires and is_at(state, name, here):
            yield from hazards.burn(state, name)
    if "model_steps_on" in state.fixtures().listening:
        for token in [token for token in state.tokens.values() if token.at == here]:
            if is_at(state, name, here) and token.id in state.tokens:
                yield from triggers.trigger_own(state, "model_steps_on", token, model)
    yield from blips.look(state)
    if model.side >= 0 and is_at(state, name, here):
        found |= yield from exposing.look_around(state, name)
    return found


def settle(state: State, name: str, trail: list[int]) -> None:
    """A model that was stopped on another's square goes back to the last free one of its path."""
    model = state.models.get(name)
    if model is None or state.standing.get(model.at) == name:
        return
    free = nearest_free(state, model.at, model.side)
    square = next(
        (square for square in (model.at, *reversed(trail)) if square in free), next(iter(free), model.at)
    )
    state.emit(ModelChanged(model) if square == model.at else Displaced(model._replace(at=square), model.at))
