"""The words that read and change counters, and compare amounts."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

from derelict.catalog import Id, KeyPath, suggest
from derelict.script.amounts import HitsOf, RollResult
from derelict.script.card_text import Statement
from derelict.script.context import BaseContext
from derelict.script.prose import spaced
from derelict.script.words import ONE, Amount, Condition, Effect, Names, Number, Role, Scoped

if TYPE_CHECKING:
    from derelict.script.definitions import BaseDefinitions

GAME = "the_game"
LARGEST_COUNT = 1_000_000


def game_counter(name: str) -> str:
    """The key of one of the game's own counters, in a view's `counters`."""
    return f"{GAME}.{name}"


class Counted(Scoped):
    """A word that reads or changes one counter."""

    counter: Id
    """Its name."""
    of: Literal[Role, "the_game"] | None = None
    """Whose counter it is: `this` if the rule belongs to a piece, and otherwise the game's."""

    def uses(self) -> tuple[str, ...]:
        return (self.of,) if self.of and self.of != GAME else ()

    def unknown(self, definitions: "BaseDefinitions") -> Iterator[tuple[KeyPath, str]]:
        if not isinstance(self, SetCounter | CountUp) and self.counter not in definitions.counter_names:
            hint = suggest(self.counter, definitions.counter_names)
            yield (), f"nothing ever sets a counter '{self.counter}'.{hint}"

    @property
    def called(self) -> str:
        return f"the {spaced(self.counter)} count"

    def owner(self, context: BaseContext) -> str:
        return GAME if self.of == GAME else context.role(self.of or "this") or GAME

    def read(self, context: BaseContext) -> int:
        return context.counter(self.owner(context), self.counter)

    def write(self, context: BaseContext, value: int) -> None:
        context.set_counter(self.owner(context), self.counter, max(0, min(LARGEST_COUNT, value)))


class CounterValue(Amount[BaseContext], Counted, word="counter", inline=True):
    """What a counter stands at. One that was never set stands at 0."""

    def value(self, context: BaseContext) -> int:
        return self.read(context)

    def describe(self, names: Names) -> str:
        return self.called


class SetCounter(Effect[BaseContext], Counted, word="set"):
    """Set a counter. None goes below 0."""

    to: Amount
    """Its new value."""

    def happen(self, context: BaseContext) -> None:
        self.write(context, self.to.value(context))

    def describe(self, names: Names) -> str:
        return f"set {self.called} to {self.to.describe(names)}"


class CountUp(Effect[BaseContext], Counted, word="count_up"):
    """Add to a counter."""

    shorthand = "counter"
    by: Amount | None = None
    """Otherwise 1."""

    def happen(self, context: BaseContext) -> None:
        self.write(context, self.read(context) + (self.by.value(context) if self.by else 1))

    def describe(self, names: Names) -> str:
        return f"add {self.by.describe(names) if self.by else 1} to {self.called}"


class CountDown(Effect[BaseContext], Counted, word="count_down"):
    """Take from a counter."""

    shorthand = "counter"
    by: Amount | None = None
    """Otherwise 1."""

    def happen(self, context: BaseContext) -> None:
        self.write(context, self.read(context) - (self.by.value(context) if self.by else 1))

    def describe(self, names: Names) -> str:
        return f"take {self.by.describe(names) if self.by else 1} from {self.called}"


class Compare(Condition[BaseContext], word="compare"):
    """An amount lies within these bounds."""

    amount: Amount
    """What is measured."""
    at_least: Amount | None = None
    """It must reach this."""
    at_most: Amount | None = None
    """It must not pass this."""
    equals: Amount | None = None
    """It must be just this."""

    def holds(self, context: BaseContext) -> bool:
        value = self.amount.value(context)
        return (
            (self.at_least is None or value >= self.at_least.value(context))
            and (self.at_most is None or value <= self.at_most.value(context))
            and (self.equals is None or value == self.equals.value(context))
        )

    def describe(self, names: Names) -> Statement:
        if self.amount.if_some and (self.at_least, self.at_most, self.equals) == (ONE, None, None):
            return self.amount.if_some
        at_most = "" if isinstance(self.amount, Counted) and self.at_most == Number(number=0) else "at most "
        bounds = (("at least ", self.at_least), (at_most, self.at_most), ("", self.equals))
        said = " and ".join(words + bound.describe(names) for words, bound in bounds if bound)
        if said and isinstance(self.amount, HitsOf):
            return Statement("it", "has", f"{said} {'hit' if said.split()[-1] == '1' else 'hits'} left")
        subject = "the result" if isinstance(self.amount, RollResult) else self.amount.describe(names)
        if subject.startswith("1 for "):
            subject = f"the count of {subject.removeprefix('1 for ')}"
        return Statement(subject, "is", said or "anything")
