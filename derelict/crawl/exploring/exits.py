"""Which exit belongs to which token, where tokens open exits of their own."""

from derelict.core import End, steps_between
from derelict.core.events import CounterSet
from derelict.crawl.table import State, Token, View


def assign(state: State, way_out: End, near: int) -> None:
    """Remember an exit as that of the token which has just opened it from a square."""
    for token in _openers(state, near):
        if token.at == near and not state.counters.get(_key(token)):
            state.emit(CounterSet(_key(token), way_out.square))


def unused_openers(view: View, square: int) -> list[str]:
    """The tokens whose exit a model on a square is not leaving by. He uses that of one token at most."""
    openers = _openers(view, square)
    here = [token for token in openers if _exit_of(view, token) == square]
    used = min(here, key=lambda token: steps_between(token.at or 0, square), default=None)
    return [token.id for token in openers if token != used]


def _openers(view: View, square: int) -> list[Token]:
    """The tokens in a square's section that open an exit, and wait for a model to leave."""
    return [
        token
        for at, token, encounter in view.face_up()
        if "model_exits" in encounter.triggered and view.section_of(at) == view.section_of(square)
        if any(getattr(part, "word", None) == "open_exit" for _, part in encounter.parts)
    ]


def _exit_of(view: View, token: Token) -> int | None:
    """A situation or an older save does not say which exit a token opened, so there it is the nearest."""
    near = [end.square for end in view.exits if view.section_of(end.square) == view.section_of(token.at)]
    nearest = min(near, key=lambda square: steps_between(square, token.at or 0), default=None)
    return view.counters.get(_key(token)) or nearest


def _key(token: Token) -> str:
    return f"{token.id}.its exit"
