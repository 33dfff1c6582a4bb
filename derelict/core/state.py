"""What is hidden from the players under either rules: chance, and the workings of rules under way."""

from dataclasses import dataclass, field
from typing import Self

from derelict.core.dice import Dice, Stream
from derelict.core.pieces import M
from derelict.core.questions import Event
from derelict.core.setup import Setup
from derelict.core.view import BaseView, Outcome

UNLISTED = ""
"""This lies in a situation's deck, under the draws that the situation lists."""


class Unscripted(Exception):
    """A situation needed a die or a draw that it does not list."""


class GameOver(Exception):
    """Raised to end the game at once, whatever is under way. With no outcome, the goal decides it."""

    def __init__(self, outcome: Outcome | None = None) -> None:
        self.outcome = outcome


@dataclass(slots=True)
class Budget:
    """The steps of work that rules have done, and how far they may go."""

    spent: int = 0
    limit: int = 0
    nesting: int = 0


@dataclass(slots=True)
class Transient:
    """The part of a state that only matters between one rest and the next. It is never copied or saved."""

    events: list[Event] = field(default_factory=list)
    running: list[str] = field(default_factory=list)
    """The chain of rules that led here."""
    budget: Budget | None = None
    stopped: set[str] = field(default_factory=set)
    """What has been said of rules that passed a limit."""
    is_ending: bool = False


@dataclass
class BaseState(BaseView[M]):
    """A whole game under either rule set: the players' view, and what is hidden from them."""

    seed: int = field(default=0, compare=False)
    """Every hidden deck follows from the seed, so no view or rulebook holds it."""
    streams: dict[str, int] = field(default_factory=dict)
    serial: int = 0
    reveals: int = 0
    """Counts rolls, draws, flips and looks, which undo never crosses."""
    stacked_dice: Dice = ()
    """Faces that come up before any is rolled."""
    scripted: bool = False
    """Every die and draw must have been stacked, and nothing is shuffled."""
    steps_spent: int = 0
    """The work that rules did for this order before the last rest, in whole thousands of steps."""
    transient: Transient = field(default_factory=Transient, compare=False)

    @property
    def setup(self) -> Setup:
        return self.rulebook.setup._replace(seed=self.seed)

    def copy(self) -> Self:
        raise NotImplementedError

    def mark(self) -> int:
        """Returns a short digest, which is cheap enough to take after every order."""
        raise NotImplementedError

    @property
    def budget(self) -> Budget:
        if self.transient.budget is None:
            self.transient.budget = Budget(self.steps_spent)
        return self.transient.budget

    def come_to_rest(self) -> None:
        # An order that ends a turn passes many rests before the next is given.
        if self.stage == "orders":
            self.steps_spent = 0
        elif budget := self.transient.budget:
            self.steps_spent = round(budget.spent, -3)
        self.transient = type(self.transient)()

    def emit(self, event: Event) -> None:
        event.apply(self)
        self.transient.events.append(event)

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
        """Returns a stream for one shuffle or pick, split off the named one."""
        self.reveals += 1
        stream = Stream(self.streams[name])
        split = Stream(stream.next())
        self.streams[name] = stream.state
        return split
