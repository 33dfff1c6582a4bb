"""The pieces that both rule sets have. Each is immutable, and replaced when it changes."""

from typing import Literal, NamedTuple, Protocol

from typing_extensions import TypeVar

ENEMIES = -1
NOBODY = -2
"""A model's side is one of these, or the seat of its player."""
Until = Literal["turn_ends", "round_ends", "full_turn_ends", "lifted"]


class AnyModel(Protocol):
    """What can be read of a model under either rules."""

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
"""A rule set's own model. So a bare `BaseView` stands for the view of either rule set."""


class Blip(NamedTuple):
    id: str
    at: int
    outside: int | None = None
    """Where it waits, while it is off the board. Its point is then `at`."""
    actions: int = 0
    """Its action points, under rules that count them."""

    @property
    def square(self) -> int:
        """Where it is shown: outside its point, while it waits there."""
        return self.at if self.outside is None else self.outside


class Barrier(NamedTuple):
    """A door or bulkhead, the far wall of a dead end, or a side wall that can be breached."""

    id: str
    kind: Literal["door", "bulkhead", "dead_end", "wall"]
    at: int
    hits: int
    direction: int
    """The way that one would pass through it, outward."""
    open: bool = False


class Change(NamedTuple):
    """A modifier in force."""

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
