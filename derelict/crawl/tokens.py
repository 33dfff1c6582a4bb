"""What happens to tokens: laid, flipped, taken, dropped and discarded."""

from collections.abc import Callable

from derelict.core import ENEMIES, Event, Play, Section, position, steps_between
from derelict.crawl import models, stock, triggers
from derelict.crawl.enemy import blips, entry_points
from derelict.crawl.exploring import exposing, service_way
from derelict.crawl.table import Model, State, Token, View, events
from derelict.crawl.table.space import first_free
from derelict.script import change_from
from derelict.script.budget import MOST_MODELS


def held_by(view: View, holder: str) -> list[Token]:
    return [token for token in view.tokens.values() if token.holder == holder]


def lay_face_down(
    state: State, encounter: str, at: int, *, objective: bool = False, made: bool = False
) -> str:
    token = Token(state.new_id("t"), at, objective=objective, made=made)
    state.faces[token.id] = encounter
    state.emit(events.TokenPlaced(token))
    return token.id


def lay_face_up(state: State, encounter: str, at: int) -> None:
    """Lay a token that is not from the deck, without flipping it."""
    body = state.rulebook.content.encounters[encounter].body
    token = Token(state.new_id("t"), at, encounter=encounter, hits=body.hits if body else 0, made=True)
    state.emit(events.TokenPlaced(token))
    start_counters(state, token)


def deal(state: State, section: Section, squares: list[int]) -> list[str]:
    """A face-down token from the deck on each square, while the deck lasts."""
    return [lay_face_down(state, face, at) for at in squares if (face := stock.draw_token(state, section))]


def turn_up(state: State, token_id: str, *, waiting: bool = False) -> Token:
    """Show a token's face, and no more."""
    state.reveals += 1
    encounter = state.faces.pop(token_id)
    body = state.rulebook.content.encounters[encounter].body
    token = state.tokens[token_id]._replace(
        encounter=encounter, hits=body.hits if body else 0, waiting=waiting
    )
    state.emit(events.TokenFlipped(token))
    start_counters(state, token)
    return token


def start_counters(state: State, token: Token) -> None:
    for name, counter in state.encounter(token).counters.items():
        state.emit(events.CounterSet(f"{token.id}.{name}", counter.start))


def flip(
    state: State, token_id: str, seat: int, finder: Model | None, *, from_afar: bool = False
) -> Play[None]:
    """Flip a token for a squad, or let one that has been waiting take effect."""
    token = state.tokens.get(token_id)
    if token and token.encounter is None:
        waits = from_afar and state.rulebook.content.encounters[state.faces[token_id]].waits
        token = turn_up(state, token_id, waiting=waits)
        if not waits:
            yield from take_effect(state, token, seat, finder)
    elif token and token.waiting and not from_afar:
        state.emit(events.TokenChanged(token := token._replace(waiting=False)))
        yield from take_effect(state, token, seat, finder)


def flip_and_enter(state: State, token_id: str, seat: int, finder: Model | None) -> Play[None]:
    """Flip a token that has just been put down. A finder in its section meets it as if he had walked in."""
    yield from flip(state, token_id, seat, finder)
    if finder is None:
        return
    for when in ("model_enters", "marine_enters") if finder.is_marine else ("model_enters",):
        found, model = state.tokens.get(token_id) or state.models.get(token_id), state.models.get(finder.id)
        if found and found.at and model and state.section_of(found.at) == state.section_of(model.at):
            yield from triggers.trigger_own(state, when, found, model, seat)


def take_effect(state: State, token: Token, seat: int, finder: Model | None) -> Play[None]:
    encounter = state.encounter(token)
    if encounter.becomes and not _has_room(state, token, models.side_called(encounter.becomes.side, seat)):
        state.emit(events.TokenChanged(token._replace(waiting=True)))
        return
    doorway = _replace_farthest_door(state, token) if encounter.placement == "farthest_door" else None
    piece = become_model(state, token, seat) if encounter.becomes else state.tokens[token.id]
    if isinstance(piece, Token) and encounter.lure:
        _clear_lure(state, piece)
    if piece:
        yield from triggers.trigger_own(state, "flipped", piece, finder, seat)
    if isinstance(piece, Model) and piece.side == ENEMIES:
        yield from blips.meet_overwatch(state, [piece.id])
    elif isinstance(piece, Model):
        yield from service_way.follow_marine(state, piece.id)
    yield from triggers.trigger(state, "token_flipped", finder, seat=seat, target=token)
    if doorway is not None:
        yield from exposing.all_look(state, through=doorway)


def _has_room(view: View, token: Token, side: int) -> bool:
    assert token.at is not None
    return len(view.models) < MOST_MODELS and bool(first_free(view, token.at, side))


def retry_crowded_out(state: State, seat: int) -> Play[None]:
    """Each token that had no room to become a model tries again."""
    for token in [token for token in state.tokens.values() if token.waiting and token.at is not None]:
        encounter, section = state.encounter(token), state.section_of(token.at)
        finder = next((one for one in state.commanded(seat) if state.section_of(one.at) == section), None)
        if encounter.becomes and (finder or not encounter.waits):
            yield from flip(state, token.id, seat, finder)


def become_model(state: State, token: Token, seat: int) -> Model | None:
    """The model keeps the token's id. With no room for it, the token stays."""
    becomes = state.encounter(token).becomes
    assert becomes is not None and token.at is not None
    side = models.side_called(becomes.side, seat)
    room = first_free(state, token.at, side)
    if not room:
        return None
    state.emit(events.TokenRemoved(token))
    model = models.new_model(state.rulebook.content, token.id, becomes.unit, side, room[0])
    taken = {one.name for one in (*state.models.values(), *state.fallen, *state.departed)}
    free = [name for name in becomes.names if name not in taken] or [state.encounter(token).name]
    # The square picks the name, so that no die is rolled for it.
    name, hits = free[sum(position(token.at)) % len(free)], becomes.hits or model.hits
    models.bring_aboard(
        state, model._replace(name=name, hits=hits, encounter=token.encounter, made=token.made)
    )
    return state.models[token.id]


def _clear_lure(state: State, lure: Token) -> None:
    """An enemy or a blip that a lure turns up under is put beside it, so that it has yet to step on it."""
    assert lure.at is not None
    model = state.models.get(state.standing.get(lure.at, ""))
    blip = state.blips_aboard().get(lure.at)
    for square in first_free(state, lure.at, ENEMIES):
        if blip:
            state.emit(events.BlipStepped(blip._replace(at=square), lure.at))
        elif model and model.side == ENEMIES:
            state.emit(events.Displaced(model.moved_to(square), lure.at))


def _replace_farthest_door(state: State, token: Token) -> int | None:
    assert token.at is not None
    section = state.hulk.section_at(token.at)
    doors = [
        end.square for end in section.ends if end in state.connections and end.square in state.closed_doors()
    ]
    if section.kind != "room" or not doors:
        return None
    way_in = section.way_in or token.at
    doorway = max(doors, key=lambda door: steps_between(door, way_in))
    state.emit(events.BarrierRemoved(state.barriers[doorway]))
    state.emit(events.TokenMoved(token._replace(at=doorway), token.at))
    return doorway


def hold(
    state: State, token_id: str, holder: str, event: Callable[[Token], Event] = events.TokenTaken
) -> None:
    """Give a token to a model or a squad."""
    token = state.tokens[token_id]._replace(at=None, holder=holder, waiting=False)
    _lift_changes(state, token_id)
    state.emit(event(token))
    item = state.encounter(token).item
    if item and item.modifiers:
        given = [
            change_from(name, holder, one)._replace(item=token_id) for name, one in item.modifiers.items()
        ]
        state.emit(events.ModifiersChanged((*state.changes, *given)))


def drop(state: State, token_id: str, at: int) -> None:
    """An item that a sleeper drops where no tile is laid yet is discarded."""
    if at not in state.hulk.floor:
        remove(state, token_id)
        return
    _lift_changes(state, token_id)
    state.emit(events.TokenPlaced(state.tokens[token_id]._replace(at=at, holder=None)))


def remove(state: State, token_id: str, *, discarded: bool = True, destroyed: bool = False) -> None:
    token = state.tokens[token_id]
    state.emit(events.TokenRemoved(token, destroyed))
    _lift_changes(state, token_id)
    for name in state.counters_of(token_id):
        state.emit(events.CounterSet(f"{token_id}.{name}", 0))
    encounter = token.encounter or state.faces.pop(token_id)
    if discarded and not token.made:
        stock.discard(state, encounter)
    elif not token.made:
        state.out_of_game += (encounter,)
    entry_points.rehouse_blips(state)


def _lift_changes(state: State, token_id: str) -> None:
    kept = tuple(change for change in state.changes if change.item != token_id)
    if kept != state.changes:
        state.emit(events.ModifiersChanged(kept))
