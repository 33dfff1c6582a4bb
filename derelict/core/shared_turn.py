"""The turn that all players take together. Orders are still carried out one at a time."""

from collections.abc import Callable
from typing import cast

from derelict.core.events import TurnedToSeat
from derelict.core.orders import END_TURN, Action
from derelict.core.questions import FromSeat, Order, Question, QuestionKind, SeatOrder, from_seat
from derelict.core.state import BaseState
from derelict.core.view import BaseView


def question(
    view: BaseView,
    orders_of: Callable[[int], list[Order]],
    follow_up: Callable[[int], Question | None] = lambda seat: None,
) -> Question:
    """Asks every seat at once.

    `orders_of` lists all that a seat may do but end its turn. `follow_up` gives what a seat is asked first,
    if anything, while the others play on.
    """
    waiting = view.seats_to_end()
    first = view.player if view.player in waiting else waiting[0]
    parts, every = [], []
    for seat in sorted(range(view.rulebook.players), key=lambda seat: seat != first):
        ending = [END_TURN] * (seat in waiting)
        if part := follow_up(seat):
            parts.append(part)
            every += [from_seat(seat, order) for order in (*part.orders, *ending)]
        elif orders := orders_of(seat) + ending:
            prompt, active = f"Player {seat + 1}'s turn", view.for_seat(seat).active
            parts.append(Question(seat, QuestionKind.TURN, prompt, orders, model=active))
            every += [from_seat(seat, order) for order in orders]
    asked = [f"Player {one.player + 1}: {one.prompt}" for one in parts if one.kind != QuestionKind.TURN]
    names = ", ".join(f"player {seat + 1}" for seat in waiting)
    prompt = ". ".join([f"Everyone's turn. Yet to end it: {names}", *asked])
    return Question(first, QuestionKind.TURN, prompt, every, model=parts[0].model, parts=tuple(parts))


def take_up(state: BaseState, order: Order) -> Order:
    """Turns to the seat that gives an order, and returns the order as that seat's own turn would have it."""
    seat = order.seat if isinstance(order, SeatOrder) else state.models[cast("Action", order).model].side
    if seat != state.player:
        state.emit(TurnedToSeat(seat))
    return order.order if isinstance(order, FromSeat) else order
