"""The pieces that both rule sets have. Each is immutable, and replaced when it changes."""

from typing import Generic, Literal, NamedTuple, Protocol

from typing_extensions import TypeVar

ENEMIES = -1
NOBODY = -2
"""A model's side is one of these, or the seat of its player."""
Until = Literal["turn_ends", "round_ends", "full_turn_ends", "lifted"]


class AnyPiece(Protocol):
    """A model, blip, token, object or door of either rule set."""

    @property
    def id(self) -> str: ...
    @property
    def at(self) -> int | None: ...


class AnyModel(Protocol):
    """What can be read of a marine, an enemy or a machine under either rule set."""

    @property
    def id(self) -> str: ...
    @property
    def unit(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def side(self) -> int: ...
    @property
    def at(self) -> int: ...
    @property
    def hits(self) -> int: ...
    @property
    def actions(self) -> int: ...
    @property
    def kills(self) -> int: ...
    @property
    def overwatch(self) -> int: ...
    @property
    def guard(self) -> int: ...
    @property
    def jammed(self) -> bool: ...
    @property
    def is_marine(self) -> bool: ...


M = TypeVar("M", bound=AnyModel, default=AnyModel, covariant=True)
"""Stands for a rule set's own model. Its default makes a bare `BaseView` the view of either rule set."""


class Blip(NamedTuple):
    """A contact on the tracker, which hides a number of enemies until it is seen."""

    id: str
    at: int
    outside: int | None = None
    """The square on which the blip waits while it is off the board. Its entry point is then `at`."""
    actions: int = 0
    """The blip's action points, under rules that count them."""

    @property
    def square(self) -> int:
        """The square on which the blip is shown, which is outside its entry point while it waits there."""
        return self.at if self.outside is None else self.outside


class Barrier(NamedTuple):
    """A door or bulkhead, the far wall of a dead end, or a side wall that can be breached."""

    id: str
    kind: Literal["door", "bulkhead", "dead_end", "wall", "weak_wall"]
    at: int
    hits: int
    direction: int
    """The way that one would pass through it, outward."""
    open: bool = False


class Change(NamedTuple):
    """A modifier that is in force, and whose it is."""

    name: str
    owner: str
    """A model's or squad's id, "squads" or "enemies"."""
    value: str
    add: int = 0
    set: int | None = None
    at_most: int | None = None
    until: Until = "lifted"
    item: str | None = None
    """The token that gives it for as long as it is held."""


P = TypeVar("P", bound=AnyPiece, default=AnyPiece, covariant=True)


class Delay(NamedTuple, Generic[P]):
    """Effects that are put off until a round, with all that their rule was about."""

    round: int
    rule: str
    """The path of the rule, action or card that put them off."""
    owner: str
    """The path of the definition that holds them."""
    keys: tuple[str | int, ...]
    """Where they are in that definition."""
    title: str
    seat: int | None
    acting: bool
    this: str | None
    model: str | None
    target: str | None
    pieces: tuple[P, ...]
    """The pieces in those roles as they then were, for any that leave play in the meantime."""
    rolled: tuple[tuple[str, int], ...]
    marked: tuple[int, ...] = ()
    """The squares of a warning, which lands as the enemy turn starts."""
    label: str = ""
    """What the players are told is coming to them."""
    origin: int | None = None
    """Where `this` was as it gave the warning, if it was in play."""
