"""The models and tokens that a scenario puts beside the squads and at its markers."""

from derelict.core import ENEMIES, Play
from derelict.crawl import models, tokens, triggers
from derelict.crawl.definitions.scenarios import Spot, StartingPiece
from derelict.crawl.table import Square, State, Token, View, events
from derelict.crawl.table.space import first_free
from derelict.script.budget import MOST_MODELS


def room_needed(view: View, seat: int) -> int:
    """How many free squares a squad's entry needs for the pieces beside it."""
    return sum(piece.count for piece in _pieces(view, "squad", seat))


def _pieces(view: View, spot: Spot, seat: int) -> list[StartingPiece]:
    wanted = (spot, "first_squad") if spot == "squad" and seat == 0 else (spot,)
    return [piece for piece in view.rulebook.scenario.setup.pieces.values() if piece.at in wanted]


def place_at_start(state: State) -> Play[None]:
    """Start the first tiles and the marines, and put each squad's pieces behind its last marine."""
    state.transient.newcomers += [Square(one.centre).id for one in state.hulk.sections if one.tile]
    for model in list(state.models.values()):
        if model.side >= 0:
            models.start(state, model)
    for squad in state.squads:
        squares = [one.at for one in state.marines(squad.seat) if one.at in state.hulk.floor]
        for square in (squares or list(state.hulk.floor))[-1:]:
            yield from place(state, "squad", square, squad.seat)
        _issue_items(state, squad.id)
    yield from triggers.greet_newcomers(state)


def _issue_items(state: State, squad: str) -> None:
    for item, count in state.rulebook.starting_items.items():
        for _ in range(count):
            token = Token(state.new_id("t"), None, item, holder=squad, made=True)
            state.emit(events.TokenChanged(token))
            tokens.start_counters(state, token)
            tokens.hold(state, token.id, squad)


def place(state: State, spot: Spot, square: int, seat: int) -> Play[None]:
    """Put all that belongs at a spot on the free squares nearest to it."""
    for piece in _pieces(state, spot, seat):
        for _ in range(piece.count):
            if piece.unit:
                _place_model(state, piece, piece.unit, square, seat)
            elif piece.encounter:
                at = next(iter(first_free(state, square)), square)
                token = tokens.lay_face_down(state, piece.encounter, at, made=True)
                if piece.face == "up":
                    yield from tokens.flip(state, token, seat, None)


def _place_model(state: State, piece: StartingPiece, unit: str, square: int, seat: int) -> None:
    content = state.rulebook.content
    side = models.side_called(piece.side or models.usual_side(content, unit), seat)
    for free in first_free(state, square, side)[: len(state.models) < MOST_MODELS]:
        model = models.new_model(content, state.new_id("e" if side == ENEMIES else "m"), unit, side, free)
        models.bring_aboard(state, model._replace(name=piece.name or model.name))
