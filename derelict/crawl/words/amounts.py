"""The amounts of the Derelict rules."""

from derelict.crawl.context import Context
from derelict.crawl.table import Model
from derelict.crawl.table.values import defense_of
from derelict.script import Amount, Names, Role


class PoolSize(Amount[Context], word="threat"):
    """How many blips are in the pool."""

    def value(self, context: Context) -> int:
        return context.view.stock.pool


class SquadHonor(Amount[Context], word="honor"):
    """The squad's honor."""

    needs = ("the_squad",)

    def value(self, context: Context) -> int:
        return 0 if context.seat is None else context.view.squads[context.seat].total


class ObjectivesDone(Amount[Context], word="objectives_done"):
    """How many objectives have been completed."""

    def value(self, context: Context) -> int:
        return context.view.objectives_done


class ObjectivesLeft(Amount[Context], word="objectives_left"):
    """How many objectives are still to be completed."""

    def value(self, context: Context) -> int:
        return context.view.objectives - context.view.objectives_done


class TokensLeft(Amount[Context], word="tokens_left"):
    """How many tokens are in the encounter deck."""

    def value(self, context: Context) -> int:
        return context.view.stock.tokens


class DefenseOf(Amount[Context], word="defense_of"):
    """A model's defense dice."""

    shorthand = "role"
    role: Role
    """Which model."""

    def uses(self) -> tuple[str, ...]:
        return (self.role,)

    def value(self, context: Context) -> int:
        model = context.piece(self.role)
        return defense_of(context.view, model) if isinstance(model, Model) else 0

    def describe(self, names: Names) -> str:
        return "its defense dice"
