"""Taking back one seat's order from among those of a shared turn."""

from collections.abc import Sequence
from typing import NamedTuple

from derelict.core import Event, Order, Question
from derelict.core.events import TurnedToSeat
from derelict.session.history import HistoryStep
from derelict.session.run import Moment


class Deed(NamedTuple):
    """One seat's order in a shared turn, with the answers to all the questions that it led to."""

    seat: int
    before: Moment
    step_before: HistoryStep | None
    orders: tuple[Order, ...] = ()
    events: tuple[Event, ...] = ()
    is_final: bool = False
    """It led to a roll, draw, flip or look, or to another player's answer."""


def with_order(
    deeds: Sequence[Deed], asked: Question, order: Order, events: list[Event], *, has_revealed: bool
) -> tuple[Deed, ...]:
    """Adds an order to the latest deed."""
    *earlier, deed = deeds
    return *earlier, deed._replace(
        orders=(*deed.orders, order),
        events=(*deed.events, *(event for event in events if not isinstance(event, TurnedToSeat))),
        is_final=deed.is_final or has_revealed or not (asked.parts or asked.player == deed.seat),
    )


def last_of(deeds: Sequence[Deed], seat: int) -> int | None:
    """Returns the place of a seat's last deed, unless that deed is final."""
    places = [place for place, deed in enumerate(deeds) if deed.seat == seat]
    return places[-1] if places and not deeds[places[-1]].is_final else None


def are_alike(deeds: Sequence[Deed], others: Sequence[Deed]) -> bool:
    return [deed.events for deed in deeds] == [deed.events for deed in others]
