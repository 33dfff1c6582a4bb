"""Attacks that are shown on the board a turn before they land."""

from derelict.core import Play
from derelict.core.events import DelaysChanged
from derelict.crawl import context as contexts
from derelict.crawl.table import Model, State, View, events
from derelict.script import delays
from derelict.script.delays import PutsOff


def announce(context: "contexts.Context", word: PutsOff, squares: list[int], label: str) -> None:
    state = context.state
    if delay := delays.put_off(context, word, rounds=1):
        this = state.piece(delay.this or "")
        warning = delay._replace(marked=tuple(squares), label=label, origin=this.at if this else None)
        state.emit(events.Warned((*state.delays, warning)))


def is_preparing(view: View, model: str) -> bool:
    """Whether a model has warned of an attack that has yet to land."""
    return any(delay.marked and delay.this == model for delay in view.delays)


def marked_squares(view: View) -> dict[int, list[str]]:
    """What is coming to each marked square."""
    marked: dict[int, list[str]] = {}
    for delay in view.delays:
        for square in delay.marked:
            marked.setdefault(square, []).append(delay.label)
    return marked


def stop(state: State, piece: str) -> None:
    """Call off what a piece has warned of."""
    for warning in [one for one in state.delays if one.marked and one.this == piece]:
        others = tuple(one for one in state.delays if one is not warning)
        state.emit(events.WarningStopped(others, warning.label))


def stop_the_disturbed(state: State) -> None:
    """Call off the warnings of each model that has been moved, and of each piece that has gone."""
    for warning in [one for one in state.delays if one.origin is not None and one.this]:
        piece = state.piece(name := warning.this or "")
        if piece is None or (isinstance(piece, Model) and piece.at != warning.origin):
            stop(state, name)


def land(state: State) -> Play[None]:
    for warning in [one for one in state.delays if one.marked and one.round <= state.round]:
        stop_the_disturbed(state)
        if any(one is warning for one in state.delays):
            state.emit(DelaysChanged(tuple(one for one in state.delays if one is not warning)))
            state.emit(events.WarningLanded(warning.this, warning.label, warning.marked))
            yield from delays.run(state, contexts.Context, warning)
