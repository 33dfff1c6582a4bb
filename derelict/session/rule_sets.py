"""The one small protocol through which a session plays either rules."""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from derelict.core.questions import Event, Order, Play, Question
from derelict.core.state import BaseState
from derelict.core.view import BaseRulebook
from derelict.crawl import ending, narration, reporting, starting, steering, texts, turns
from derelict.crawl.table.state import State
from derelict.script.rules import Progress
from derelict.tactical import ending as mission_ending
from derelict.tactical import narration as mission_narration
from derelict.tactical import reporting as mission_reporting
from derelict.tactical import starting as mission_starting
from derelict.tactical import texts as mission_texts
from derelict.tactical import turns as mission_turns
from derelict.tactical.table.state import State as MissionState
from derelict.tactical.table.values import seconds_allowed
from derelict.tactical.walks import typed_walk


class Reporting(Protocol):
    """The game in plain text."""

    LEGEND: str

    def marks_of(self, view: Any) -> dict[int, str]:
        """Two characters for each square of the map."""

    def status(self, view: Any) -> list[str]: ...

    def scores(self, view: Any) -> list[str]: ...

    def card_shown(self, event: Event, view: Any) -> list[str]: ...


class Rules(NamedTuple):
    state: type
    set_up: Callable[[Any, int], BaseState]
    """From a book to the state before the first round."""
    question: Callable[[Any], Question | None]
    """What a state at rest asks, if it is waiting for a player."""
    play: Callable[[Any, Order | None], Play[None]]
    """From one rest to the next."""
    progress: Callable[[Any], list[Progress]]
    honor: Callable[[Any], list[int]]
    narrate: Callable[[Event, Any], str | None]
    rules_text: Callable[[Any, Any], list[str]]
    """From the content and one of its definitions."""
    reporting: Reporting
    usual_answer: Callable[[Any, Question], Order | None] = lambda view, question: question.default
    seconds_allowed: Callable[[Any], int | None] = lambda view: None
    typed_walk: Callable[[Any, str], list[Order]] = lambda view, text: []
    """The orders that one line stands for, if it is short for several."""


RULES = {
    "derelict": Rules(
        State,
        starting.set_up,
        turns.question,
        turns.play,
        ending.progress,
        ending.honor,
        narration.narrate,
        texts.rules_text,
        reporting,
        usual_answer=steering.usual_answer,
    ),
    "tactical": Rules(
        MissionState,
        mission_starting.set_up,
        mission_turns.question,
        mission_turns.play,
        mission_ending.progress,
        mission_ending.honor,
        mission_narration.narrate,
        mission_texts.rules_text,
        mission_reporting,
        seconds_allowed=seconds_allowed,
        typed_walk=typed_walk,
    ),
}


def rules_of(rulebook: BaseRulebook) -> Rules:
    return RULES[rulebook.rules]
