"""Who plays each seat."""

from collections.abc import Mapping
from typing import Protocol

from derelict.core import PASS, BaseView, Order, Question, QuestionKind
from derelict.core.orders import HOLD
from derelict.session.rule_sets import rule_set_of
from derelict.ui.input import is_pad
from derelict.ui.input.seats import ANYONE, Seats
from derelict.ui.settings import Settings

UNASKED = {
    "sighted": (),
    "attacked": (QuestionKind.SIGHTED,),
    "never": (QuestionKind.SIGHTED, QuestionKind.ATTACKED),
}


class SeatBot(Protocol):
    """Anything that answers for a seat in place of a person."""

    def choose(self, question: Question, view: BaseView) -> Order | None:
        """Return an order, or None to have the game wait and ask again."""


class SeatedPlayers:
    """Knows which bot or device answers for each seat, and what the waiting players are doing."""

    def __init__(
        self, seats: Seats, bots: Mapping[int, SeatBot], settings: Settings, brood_seat: int | None = None
    ) -> None:
        self.seats, self.bots, self.settings = seats, bots, settings
        self.brood_seat = brood_seat
        self.is_replay = False
        """The bots only repeat what players did."""
        self.cursors: dict[int, int] = {}
        """The square that each waiting player points at."""
        self.borrowed: dict[int, str] = {}
        """The friend's marine that each player with nobody aboard has taken over."""

    def is_bot(self, seat: int) -> bool:
        return seat in self.bots

    def shows_bot(self, seat: int) -> bool:
        return self.is_bot(seat) and not self.is_replay

    def answer_unasked(self, question: Question, view: BaseView) -> Order | None:
        """Answer a question that the player has chosen not to be asked, or that cannot matter."""
        if self.is_bot(question.player):
            return None
        is_aside = question.kind == QuestionKind.FOCUS and view.enemy_turn and self.settings.ask == "never"
        is_unasked = is_aside or question.kind in UNASKED[self.settings.ask]
        # Such a question comes only to keep a secret, and the other side is the bot's.
        is_unasked |= view.rulebook.keeps_secrets and list(question.orders) == [PASS, HOLD]
        return PASS if is_unasked else rule_set_of(view.rulebook).plain_answer(view, question)

    def may_answer(self, device: str, seat: int) -> bool:
        """A seat that anyone may play is still not for a pad of the other side."""
        seats, brood = self.seats, self.brood_seat
        own = [one for one in seats.held_by(device) if one <= brood] if brood and is_pad(device) else []
        if seats.holder(seat) == ANYONE and any((one == brood) != (seat == brood) for one in own):
            return False
        return not self.is_bot(seat) and seats.may_answer(device, seat)

    def has_borrowed(self, device: str, model: str | None) -> bool:
        return model is not None and any(
            self.borrowed.get(seat) == model for seat in self.seats.held_by(device)
        )

    def seat_of(self, device: str, view: BaseView) -> int | None:
        """Return the seat that a waiting device speaks for: its own, or else one that anyone may play."""
        free = [seat for seat in view.rulebook.seats if self.may_answer(device, seat)]
        return next(iter(self.seats.held_by(device) or free), None)
