"""The words that give, end and test statuses."""

from pydantic import Field

from derelict.catalog import Many
from derelict.core import Play
from derelict.crawl import statuses
from derelict.crawl.context import Context
from derelict.crawl.definitions.statuses import StatusId
from derelict.crawl.table import Model
from derelict.script import ONE, Amount, Condition, Names, Role, Statement, counted, either, spaced
from derelict.script.effects import OnModels
from derelict.script.words import status_name


class GiveStatus(OnModels[Context, Model], word="give_status"):
    """Give models a status. If the rule belongs to a model, that one is `the_giver`."""

    shorthand = "status"
    status: StatusId
    """Which one."""
    stacks: Amount = ONE
    """How many are added, up to the status's own `stacks`."""
    rounds: int | None = Field(default=None, ge=1, le=100)
    """In place of the status's own `rounds`."""

    def suits(self, context: Context, model: Model) -> bool:
        held, status = context.view.status(model.id, self.status), context.view.rulebook.content.statuses
        return held is None or held.last_round is not None or held.stacks < status[self.status].stacks

    def change(self, context: Context, model: Model) -> Play[None]:
        this = context.role("this")
        giver = this if this in context.view.models else context.the_model
        if (stacks := self.stacks.value(context)) > 0:
            yield from statuses.give(context.state, model, self.status, giver, stacks, self.rounds)

    def describe(self, names: Names) -> str:
        text = f"{self.target.subject(names)} is {status_name(names, self.status)}"
        text += "" if self.stacks == ONE else f" ({counted(self.stacks.describe(names), 'stack')})"
        return text + (f" for {counted(self.rounds, 'round')}" if self.rounds else "")


class EndStatus(OnModels[Context, Model], word="end_status"):
    """End statuses of models."""

    shorthand = "status"
    status: Many[StatusId] = Field(min_length=1)
    """Which ones."""
    stacks: Amount | None = None
    """How many stacks of each. Otherwise all."""

    def suits(self, context: Context, model: Model) -> bool:
        return any(context.view.status(model.id, status) for status in self.status)

    def change(self, context: Context, model: Model) -> Play[None]:
        stacks = max(0, self.stacks.value(context)) if self.stacks else None
        for status in self.status:
            statuses.end(context.state, model.id, status, stacks)
        yield from ()

    def describe(self, names: Names) -> str:
        subject, ended = self.target.subject(names), either(status_name(names, key) for key in self.status)
        if self.stacks:
            return f"{subject} loses {counted(self.stacks.describe(names), 'stack')} of {ended}"
        return f"{subject} is no longer {ended}"


class HasStatus(Condition[Context], word="has_status"):
    """A model has one of these statuses."""

    shorthand = "status"
    status: Many[StatusId] = Field(min_length=1)
    """One is enough."""
    of: Role = "this"
    """Which model."""

    def uses(self) -> tuple[str, ...]:
        return (self.of,)

    def holds(self, context: Context) -> bool:
        return any(context.view.status(context.role(self.of) or "", status) for status in self.status)

    def describe(self, names: Names) -> Statement:
        states = either(status_name(names, key) for key in self.status)
        return Statement(names.get(self.of, spaced(self.of)), "is", states)


class Stacks(Amount[Context], word="stacks"):
    """How many stacks of a status a model has."""

    shorthand = "status"
    status: StatusId
    """Which status."""
    of: Role = "this"
    """Which model."""

    def uses(self) -> tuple[str, ...]:
        return (self.of,)

    def value(self, context: Context) -> int:
        held = context.view.status(context.role(self.of) or "", self.status)
        return held.stacks if held else 0

    def describe(self, names: Names) -> str:
        return f"its stacks of {status_name(names, self.status)}"
