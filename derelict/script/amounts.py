"""The amounts that both rule sets have."""

from pydantic import Field

from derelict.catalog import Id, Many
from derelict.script.context import BaseContext
from derelict.script.targets import Target
from derelict.script.words import Amount, Names, Role


class PlayerCount(Amount[BaseContext], word="players"):
    """How many players began the game."""

    def describe(self, names: Names) -> str:
        return "1 for each player"

    def value(self, context: BaseContext) -> int:
        return context.view.rulebook.players


class Round(Amount[BaseContext], word="round"):
    """The number of this round, from 1."""

    def value(self, context: BaseContext) -> int:
        return context.view.round


class CommandPoints(Amount[BaseContext], word="command_points"):
    """The squad's command points."""

    needs = ("the_squad",)

    def value(self, context: BaseContext) -> int:
        return context.command_points()


class MarinesOutCount(Amount[BaseContext], word="marines_out"):
    """How many of the squad's marines have left the hulk."""

    needs = ("the_squad",)

    def value(self, context: BaseContext) -> int:
        return sum(model.is_marine and context.is_in_squad(model) for model in context.view.departed)

    def describe(self, names: Names) -> str:
        return "the number of your marines who got out"


class HitsOf(Amount[BaseContext], word="hits_of"):
    """The hits that a piece has left."""

    shorthand = "role"
    role: Role
    """Which piece."""

    def uses(self) -> tuple[str, ...]:
        return (self.role,)

    def value(self, context: BaseContext) -> int:
        return getattr(context.piece(self.role), "hits", 0)

    def describe(self, names: Names) -> str:
        return "the hits that it has left"


class RollResult(Amount[BaseContext], word="rolled"):
    """The result of an earlier roll in this rule, by the name that it was given."""

    shorthand = "name"
    name: Id
    """The roll's `name`."""

    def value(self, context: BaseContext) -> int:
        return context.rolled.get(self.name, 0)

    def describe(self, names: Names) -> str:
        return "that many"


class NumberOf(Amount[BaseContext], word="number_of"):
    """How many pieces a search finds."""

    shorthand = "target"
    target: Target
    """The search."""

    def value(self, context: BaseContext) -> int:
        return len(context.candidates(self.target))

    def describe(self, names: Names) -> str:
        return f"1 for {self.target.describe(names)}"


class Sum(Amount[BaseContext], word="sum"):
    """Several amounts added up."""

    shorthand = "amounts"
    amounts: Many[Amount] = Field(min_length=1)
    """What is added."""

    def value(self, context: BaseContext) -> int:
        context.spend(len(self.amounts))
        return sum(amount.value(context) for amount in self.amounts)

    def describe(self, names: Names) -> str:
        return " plus ".join(amount.describe(names) for amount in self.amounts)
