"""How any rules are played: a question, the orders that answer it, and the events that follow."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, field, fields
from enum import StrEnum, auto
from functools import lru_cache
from inspect import get_annotations
from typing import Any, ClassVar, NamedTuple, ParamSpec, TypeVar, cast

from typing_extensions import dataclass_transform

from derelict.core.grid import square_name

T = TypeVar("T")
P = ParamSpec("P")
ORDERS_KEPT = 1 << 13


class IllegalOrder(ValueError):
    """The order does not answer the question that the game is waiting on."""


class _Printed:
    """Shows its fields as a dataclass does. To compile that for each order and event would slow the start."""

    def __repr__(self) -> str:
        values = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__qualname__}({values})"


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
@dataclass(frozen=True, repr=False)
class Order(_Printed):
    """One thing that a player can say in answer to a question. Each subclass is a frozen dataclass."""

    verb: ClassVar[str]
    least_words: ClassVar[int] = 2
    """How many words after the verb must be typed. The first order that fits them is meant."""
    walks: ClassVar[bool] = False
    """A name in its text means the square that bears it, not the piece."""
    is_gift: ClassVar[bool] = False
    """It hands something to another player."""
    _compared: ClassVar[Sequence[str]] = ()

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, repr=False)(cls)
        cls._compared = [one.name for one in fields(cls) if one.compare]

    def words(self) -> tuple[str | int, ...]:
        """Returns what follows the verb in the text form: by default, its fields. A number is a square."""
        return tuple([getattr(self, name) for name in self._compared])

    def __str__(self) -> str:
        return " ".join(
            [self.verb, *(word if isinstance(word, str) else square_name(word) for word in self.words())]
        )


class SeatOrder(Order):
    """An order that names the seat that gives it."""

    seat: int


class FromSeat(SeatOrder):
    """In a shared turn, an order that names no model, such as `end`. The player's number ends its text."""

    order: Order

    @property
    def verb(self) -> str:  # type: ignore[override]
        return self.order.verb

    @property
    def least_words(self) -> int:  # type: ignore[override]
        return len(self.order.words())

    def words(self) -> tuple[str | int, ...]:
        return *self.order.words(), str(self.seat + 1)


def from_seat(seat: int, order: Order) -> Order:
    """Returns a seat's order as a shared turn lists it, so that it tells whose it is."""
    return order if isinstance(order, SeatOrder) or hasattr(order, "model") else FromSeat(seat, order)


class Pass(Order):
    """The answer that declines an optional question."""

    verb = "pass"


class Choose(Order):
    """The answer that picks one of the options on offer."""

    verb = "choose"
    choice: str | int
    """A piece's id, a name, or a square."""
    label: str

    def words(self) -> tuple[str | int, ...]:
        return (self.choice,)


PASS = Pass()


def interned(kind: Callable[P, T]) -> Callable[P, T]:
    """Caches the orders of one kind, since listing orders is the hot path and making one is dear."""
    return cast("Callable[P, T]", lru_cache(ORDERS_KEPT)(kind))


@dataclass_transform()
@dataclass(repr=False, eq=False)
class Event(_Printed):
    """Something that happened. Each subclass is a dataclass of the new values, and can advance a view."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if get_annotations(cls):
            dataclass(cls, repr=False, eq=False)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def apply(self, view: Any) -> None:
        """Change the view as the event changed the game."""


class QuestionKind(StrEnum):
    """What a question asks for. Each member equals its name in lower case, which the API shows."""

    __repr__ = str.__repr__

    TURN = auto()
    CHOOSE = auto()  # a choice that content offers
    SIGHTED = auto()  # whether to spend a command point on an enemy that was seen
    ATTACKED = auto()  # the same, as an enemy is about to attack

    # Under the Derelict rules only.
    PLACE = auto()  # how to lay a tile
    COMMAND = auto()  # the action that a command point has bought
    FOCUS = auto()
    MOVE_ON = auto()  # whether to finish a move that was interrupted
    FREE_MELEE = auto()
    SECOND_SHOT = auto()
    AMMUNITION = auto()  # whether overwatch may use a shot that is counted
    OVERWATCH = auto()  # whether it may take a shot that could hurt a marine

    # Under the tactical rules only.
    FREE_SHOT = auto()
    REDRAW = auto()  # of the command counter
    PSI = auto()
    PARRY = auto()
    GUARD = auto()
    TURN_TO = auto()  # whether to face an attacker
    CARD = auto()
    DISCARD = auto()
    SPECIALS = auto()  # a special unit for the brood's pool
    REINFORCE = auto()  # a new blip's entry
    BUY = auto()  # a unit, with a blip's value
    DEPLOY = auto()  # a new model's square
    FACE = auto()
    HOLE = auto()
    BARRIER = auto()
    STORM = auto()

    # Between the boardings of an expedition.
    ROUTE = auto()
    DEBRIEF = auto()
    SHIP = auto()
    EVENT = auto()


class Question(NamedTuple):
    """What the game waits on: who must answer, and the orders that are legal answers."""

    player: int
    """The seat that must answer, from 0. In a shared turn it is one of those that have yet to end it."""
    kind: QuestionKind
    prompt: str
    orders: Sequence[Order]
    default: Order | None = None
    """The answer that lets play go on as it was going, if there is one."""
    model: str | None = None
    """The model that the question is about."""
    about: Event | None = None
    """What is about to happen, such as a roll that Focus could change."""
    stakes: object = None
    """What the rule set's previews need to tell what hangs on the answer."""
    parts: tuple["Question", ...] = ()
    """In a shared turn, what each seat is asked, as if the turn were its alone. `orders` holds them all."""

    def for_seat(self, seat: int) -> "Question | None":
        """Returns the part of the question that a seat may answer, if any."""
        return next((part for part in self.parts or (self,) if part.player == seat), None)

    def seat_of(self, order: Order) -> int:
        """Returns the seat that gives a legal order."""
        if isinstance(order, SeatOrder):
            return order.seat
        return next((part.player for part in self.parts if order in part.orders), self.player)


Play = Generator[Question, Order, T]
"""A stretch of rules that may stop to ask questions."""
