"""A tutorial's lessons: which events are lessons, and what kind of order the latest asks for."""

from derelict.core import BaseView, Event
from derelict.core.events import Said

ASKED = "lesson"
"""The owner of the counter that bears the asked verb's name. Its value is 1 more than the lesson's turn."""


def lesson_in(event: Event, view: BaseView) -> str | None:
    return event.text if isinstance(event, Said) and view.rulebook.scenario.tutorial else None


def verb_asked_now(view: BaseView) -> str | None:
    return next((verb for verb, turn in view.counters_of(ASKED).items() if turn > view.turn), None)
