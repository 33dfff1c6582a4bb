"""The amounts of the tactical rules."""

from derelict.script import Amount, Names, Statement
from derelict.tactical.context import Context


class CommandSpent(Amount[Context], word="command_spent"):
    """The command points that the marines have spent in this round."""

    if_some = Statement("a command point", "has been", "spent")

    def value(self, context: Context) -> int:
        return context.view.command_spent

    def describe(self, names: Names) -> str:
        return "the number of command points spent"


class Kills(Amount[Context], word="kills"):
    """How many enemies have been killed."""

    def value(self, context: Context) -> int:
        return context.view.kills

    def describe(self, names: Names) -> str:
        return "the number of kills"
