"""The effect that completes an objective."""

from derelict.core import Play
from derelict.crawl import ending
from derelict.crawl.context import Context
from derelict.script import Effect


class CompleteObjective(Effect[Context], word="complete_objective"):
    """The squad completes an objective, for 3 honor."""

    card_text = "complete the objective"
    must_be_aboard: bool = False
    """If the squad has no marine aboard, the first that has one completes it instead."""

    def run(self, context: Context) -> Play[None]:
        seat, aboard = context.asked, context.view.seats_aboard()
        if self.must_be_aboard and seat not in aboard:
            if not aboard:
                return
            seat = aboard[0]
        yield from ending.complete_objective(context.state, seat)
