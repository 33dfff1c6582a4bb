"""The one small protocol through which a session plays either rules."""

from collections.abc import Callable
from typing import Any, NamedTuple

from derelict.core.play import Event, Order, Play, Question
from derelict.core.state import AnyState
from derelict.core.view import AnyBook
from derelict.crawl import ending, marks, narration, starting, turns
from derelict.crawl.table.state import State
from derelict.script.rules import Progress


class Rules(NamedTuple):
    state: type
    set_up: Callable[[Any], AnyState]
    """From a book to the state before the first round."""
    question: Callable[[Any], Question | None]
    """What a state at rest asks, if it is waiting for a player."""
    play: Callable[[Any, Order | None], Play[None]]
    """From one rest to the next."""
    progress: Callable[[Any], list[Progress]]
    honor: Callable[[Any], list[int]]
    narrate: Callable[[Event, Any], str | None]
    marks: Callable[[Any], dict[int, str]]
    """Two characters for each square of the text map."""
    legend: str


RULES = {
    "derelict": Rules(
        State,
        starting.set_up,
        turns.question,
        turns.play,
        ending.progress,
        ending.honor,
        narration.narrate,
        marks.marks_of,
        marks.LEGEND,
    ),
}


def rules_of(book: AnyBook) -> Rules:
    return RULES[book.rules]
