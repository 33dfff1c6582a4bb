"""The brood's player. It is given a `Lair`, so it can know only what a person in its seat would."""

from derelict.core.orders import Action
from derelict.core.play import Order, Question
from derelict.tactical.brood import answers, charging
from derelict.tactical.table.orders import PlayCard
from derelict.tactical.table.state import Lair


def next_plan(lair: Lair) -> list[Action]:
    """Actions for one piece, of which the first must be possible. With none, its turn ends."""
    return charging.next_plan(lair)


def answer(lair: Lair, question: Question) -> Order:
    return answers.answer(lair, question)


def card_to_play(playable: list[PlayCard]) -> str | None:
    return next((order.card for order in playable if order.is_worth_it), None)
