"""Whose secrets the screen may show, while the brood has a seat."""

from derelict.core import BaseRulebook
from derelict.ui.input.seats import Seats

MARINES, BROOD = "marines", "brood"
BOTH, NEITHER = frozenset((MARINES, BROOD)), frozenset[str]()


class Secrecy:
    """Shows a side's secrets while its player peeks, or always if only the bot is on the other side."""

    def __init__(self, rulebook: BaseRulebook, seats: Seats) -> None:
        self._rulebook, self._seats = rulebook, seats
        self.peeking: str | None = None
        self.in_replay: frozenset[str] | None = None
        """The sides that a replay shows, whoever holds the seats."""

    def side_of(self, seat: int) -> str:
        return BROOD if seat == self._rulebook.brood_seat else MARINES

    @property
    def has_two_sides(self) -> bool:
        """People hold both sides, so each must be kept from the other's secrets."""
        return self.in_replay is None and self._with_people == BOTH

    @property
    def shown(self) -> frozenset[str]:
        if not self._rulebook.keeps_secrets:
            return frozenset([MARINES])
        if self.in_replay is not None:
            return self.in_replay
        if self.has_two_sides:
            return frozenset([self.peeking]) if self.peeking else NEITHER
        return self._with_people

    @property
    def _with_people(self) -> frozenset[str]:
        return frozenset(self.side_of(seat) for seat in self._rulebook.seats if self._seats.is_a_person(seat))
