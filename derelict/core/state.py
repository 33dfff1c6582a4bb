"""What is hidden from the players under either rules: chance, and the workings of rules under way."""

from dataclasses import dataclass, field
from typing import Any, Self

from derelict.core.dice import Dice, Stream
from derelict.core.play import Event
from derelict.core.view import Outcome

UNLISTED = ""
"""Lies in a situation's deck under the draws that it lists."""


class Unscripted(Exception):
    """A situation needed a die or a draw that it does not list."""


class Ended(Exception):
    """Stops whatever is going on. With no outcome, the goal decides it."""

    def __init__(self, outcome: Outcome | None = None) -> None:
        self.outcome = outcome


@dataclass(slots=True)
class Passing:
    """What only matters between one rest and the next. It is never copied or saved."""

    events: list[Event] = field(default_factory=list)
    running: list[str] = field(default_factory=list)
    """The chain of rules that led here."""
    effects: int = 0
    is_ending: bool = False


@dataclass
class Hidden:
    """A state is a view and this, with whatever else its rules hide."""

    streams: dict[str, int] = field(default_factory=dict)
    serial: int = 0
    reveals: int = 0
    """Counts rolls, draws, flips and looks, which undo never crosses."""
    stacked_dice: Dice = ()
    """Faces that come up before any is rolled."""
    scripted: bool = False
    """Every die and draw must have been stacked, and nothing is shuffled."""
    passing: Passing = field(default_factory=Passing, compare=False)

    def copy(self) -> Self:
        raise NotImplementedError

    def mark(self) -> int:
        """A short digest, cheap enough to take after every order."""
        raise NotImplementedError

    def come_to_rest(self) -> None:
        self.passing = type(self.passing)()

    def emit(self, event: Event) -> None:
        event.apply(self)
        self.passing.events.append(event)

    def new_id(self, prefix: str) -> str:
        self.serial += 1
        return f"{prefix}{self.serial}"

    def roll(self, count: int) -> Dice:
        self.reveals += 1
        if stacked := self.stacked_dice:
            stacked, self.stacked_dice = stacked[:count], stacked[count:]
        if len(stacked) == count:
            return stacked
        if self.scripted:
            raise Unscripted(f"too few dice: a roll of {count} found {len(stacked)} left")
        stream = Stream(self.streams["dice"])
        dice = stacked + stream.roll(count - len(stacked))
        self.streams["dice"] = stream.state
        return dice

    def chance(self, name: str) -> Stream:
        """A stream for one shuffle or pick, split off the named one."""
        self.reveals += 1
        stream = Stream(self.streams[name])
        split = Stream(stream.next())
        self.streams[name] = stream.state
        return split


AnyState = Any
"""A state of either rules. Python cannot write its type, which is a view and `Hidden` at once."""
