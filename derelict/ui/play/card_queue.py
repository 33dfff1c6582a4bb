"""The cards that have been found, and wait to be read."""

from collections.abc import Callable
from typing import NamedTuple

from derelict.core import AnyPiece, BaseView

LEAST_SECONDS, WORDS_A_SECOND = 3, 3.5


class Found(NamedTuple):
    """A piece that was turned up, and the round in which it was."""

    piece: AnyPiece
    round: int


def reading_time(text: str) -> float:
    return LEAST_SECONDS + len(text.split()) / WORDS_A_SECOND


class CardQueue:
    """Shows each card for long enough to read it. The last one stays until the game moves on after that."""

    def __init__(self) -> None:
        self.cards: list[Found] = []
        self._shown_for = 0.0

    @property
    def first(self) -> AnyPiece | None:
        return self.cards[0].piece if self.cards else None

    def add(self, piece: AnyPiece, view: BaseView) -> None:
        self.cards.append(Found(piece, view.round))

    def drop(self, is_needless: Callable[[Found], bool]) -> None:
        """Drop the cards that you have no more need to read."""
        if self.cards and is_needless(self.cards[0]):
            self._shown_for = 0
        self.cards = [one for one in self.cards if not is_needless(one)]

    def put_away(self) -> None:
        self.cards, self._shown_for = self.cards[1:], 0

    def update(self, seconds: float, needed: float, *, has_moved_on: bool) -> None:
        """Count the time for which the first card has been on show, out of what it needs."""
        was_read = self._shown_for >= needed
        self._shown_for += seconds
        if was_read and (has_moved_on or len(self.cards) > 1):
            self.put_away()

    def drop_stale(self, view: BaseView) -> None:
        """Drop the cards from before the last round, and the last round's whose pieces have gone."""
        self.drop(lambda one: view.round - one.round not in ((0, 1) if view.piece(one.piece.id) else (0,)))

    def keep_latest(self, view: BaseView) -> None:
        """Keep only the last card, and that only if its piece is still as it was found."""
        self.cards = [one for one in self.cards[-1:] if view.piece(one.piece.id) == one.piece]
        self._shown_for = 0
