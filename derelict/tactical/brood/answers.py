"""The brood's answers to questions."""

from derelict.core.play import Order, Question
from derelict.tactical.table.orders import PlayCard
from derelict.tactical.table.state import Lair


def answer(lair: Lair, question: Question) -> Order:
    orders = question.orders
    if question.kind == "card":
        return next((one for one in orders if isinstance(one, PlayCard) and one.is_worth_it), orders[-1])
    if question.kind == "buy":
        return orders[-1]
    return question.default or orders[(lair.round + len(lair.blips)) % len(orders)]
