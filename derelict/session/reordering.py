"""Taking one seat's order out from among those of a shared turn, or putting one in."""

from collections.abc import Sequence
from typing import NamedTuple

from derelict.core import Event, Order, Question, QuestionKind
from derelict.core.events import Contested, ModelPlaced, TurnedToSeat
from derelict.session.history import HistoryStep
from derelict.session.rule_driver import Moment


class GivenOrder(NamedTuple):
    """One seat's order in a shared turn, with the answers to all the questions that it led to."""

    seat: int
    before: Moment
    step_before: HistoryStep | None
    orders: tuple[Order, ...] = ()
    events: tuple[Event, ...] = ()
    is_final: bool = False
    """It led to a roll, draw, flip or look, or to another player's answer."""


def with_answer(
    given: Sequence[GivenOrder], asked: Question, order: Order, events: list[Event], *, has_revealed: bool
) -> tuple[GivenOrder, ...]:
    """Adds an answer, and what came of it, to the latest order."""
    *earlier, last = given
    return *earlier, last._replace(
        orders=(*last.orders, order),
        events=(*last.events, *(event for event in events if not isinstance(event, TurnedToSeat))),
        is_final=last.is_final or has_revealed or not (asked.parts or asked.player == last.seat),
    )


def last_of(given: Sequence[GivenOrder], seat: int) -> int | None:
    """Returns the place of a seat's last order, unless that is final."""
    places = [place for place, one in enumerate(given) if one.seat == seat]
    return places[-1] if places and not given[places[-1]].is_final else None


def are_alike(given: Sequence[GivenOrder], others: Sequence[GivenOrder]) -> bool:
    return [one.events for one in given] == [one.events for one in others]


def may_be_overtaken(last: GivenOrder, question: Question) -> bool:
    """Tells whether a friend's order may go before this one. Nobody steps out of an ambush or a trap so."""
    if question.parts:
        return True
    is_own_attack = isinstance(question.about, Contested) and question.about.attacker == question.model
    is_safe = is_own_attack or question.kind in (QuestionKind.PLACE, QuestionKind.SECOND_SHOT)
    return is_safe and not any(isinstance(event, ModelPlaced) for event in last.events)
