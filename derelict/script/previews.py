"""What the previews of both rule sets hand to the window and the terminal."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from typing import ClassVar, Generic, NamedTuple, Self

from typing_extensions import TypeVar

from derelict.core import BaseView, Event, Order, Question, range_between

V = TypeVar("V", bound=BaseView, default=BaseView, contravariant=True)
MOST_OFFERS = 3


class Offer(NamedTuple):
    """One answer worth a player's thought, with the orders that make it up."""

    label: str
    detail: str
    orders: tuple[Order, ...]
    square: int | None = None


class Explanation(NamedTuple):
    """What is at stake in a question, and its best few answers."""

    prompt: str
    offers: tuple[Offer, ...] = ()


class Halt(Exception):
    """An advance leaves the next order to the player, for the reason that this carries."""


class BaseAdvance(ABC, Generic[V]):
    """One squad's advance toward a square, which is made of ordinary orders."""

    EXPECTED: ClassVar[tuple[type[Event], ...]] = ()
    """These events are part of advancing, and so no news."""

    def __init__(self, view: V, question: Question, aim: int, earlier: Self | None = None) -> None:
        """`earlier` is the squad's last advance, whose halts need not be made again."""
        self.seat, self.aim = question.player, aim
        self.halt = ""
        """Why it stopped short, if it chose to."""

    def orders(self, look: Callable[[], tuple[V, Question]]) -> Iterator[Order]:
        """Yields orders until the squad has spent its turn. Whoever gives them stops at any news."""
        self.halt = ""
        return self._until_halted(look)

    def _until_halted(self, look: Callable[[], tuple[V, Question]]) -> Iterator[Order]:
        try:
            yield from self._orders(look)
        except Halt as halt:
            self.halt = str(halt)

    def goes_on_after(self, question: Question, order: Order) -> bool:
        """Tells whether it takes up again once the player has given this answer to what stopped it."""
        return False

    def has_arrived(self, view: V) -> bool:
        squad = view.marines(self.seat)
        is_near = any(range_between(one.at, self.aim) <= 1 for one in squad)
        return is_near and self.aim in view.hulk.floor

    @staticmethod
    @abstractmethod
    def is_news(happened: Iterable[Event], expected: tuple[type[Event], ...] = ()) -> bool: ...

    @staticmethod
    @abstractmethod
    def suggestions(view: V, seat: int) -> list[int]:
        """Lists the squares that are worth sending a squad to, the best first."""

    @abstractmethod
    def _orders(self, look: Callable[[], tuple[V, Question]]) -> Iterator[Order]: ...


def percent(chance: Fraction) -> str:
    """Write a chance as a percentage. Only what is certain shows as 0 or 100."""
    rounded = round(chance * 100)
    return f"{min(99, max(1, rounded)) if 0 < chance < 1 else rounded}%"
