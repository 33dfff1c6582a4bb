"""Who sits at the table: bots, the player who is asked, and those who wait."""

from collections.abc import Mapping
from typing import Protocol

from derelict.core.questions import Order, Question, QuestionKind
from derelict.core.view import BaseView
from derelict.ui.input.seats import Seats
from derelict.ui.settings import Settings

UNASKED = {
    "sighted": (),
    "attacked": (QuestionKind.SIGHTED,),
    "never": (QuestionKind.SIGHTED, QuestionKind.ATTACKED),
}


class SeatBot(Protocol):
    def choose(self, question: Question, view: BaseView) -> Order | None:
        """With no answer, the game waits and asks again."""


class SeatedPlayers:
    def __init__(self, seats: Seats, bots: Mapping[int, SeatBot], settings: Settings) -> None:
        self.seats, self.bots, self.settings = seats, bots, settings
        self.is_replay = False
        """The bots only repeat what players did."""
        self.cursors: dict[int, int] = {}
        """The square that each waiting player points at."""
        self.borrowed: dict[int, str] = {}
        """The friend's marine that each player with nobody aboard has taken over."""

    def is_bot(self, seat: int) -> bool:
        return seat in self.bots

    def declines(self, question: Question, view: BaseView) -> bool:
        """Whether the player has chosen not to be asked this."""
        if self.is_bot(question.player):
            return False
        is_aside = question.kind == QuestionKind.FOCUS and view.enemy_turn and self.settings.ask == "never"
        return is_aside or question.kind in UNASKED[self.settings.ask]

    def may_answer(self, device: str, seat: int) -> bool:
        return not self.is_bot(seat) and self.seats.may_answer(device, seat)

    def has_borrowed(self, device: str, model: str | None) -> bool:
        return model is not None and any(
            self.borrowed.get(seat) == model for seat in self.seats.held_by(device)
        )

    def seat_of(self, device: str, view: BaseView) -> int | None:
        """The seat that a device speaks for while it waits: its own, or else one that anyone may play."""
        free = [seat for seat in range(view.rulebook.players) if self.may_answer(device, seat)]
        return next(iter(self.seats.held_by(device) or free), None)
