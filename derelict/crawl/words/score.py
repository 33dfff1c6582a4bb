from derelict.core import Play
from derelict.crawl import ending, tokens
from derelict.crawl.context import Context
from derelict.crawl.definitions.encounters import EncounterId
from derelict.script import Effect, Names, a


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


class UseUp(Effect[Context], word="use_up"):
    """Discard one such item that the model holds, or else one that his squad holds."""

    shorthand = "item"
    needs = ("the_squad",)
    item: EncounterId
    """The encounter that it came from."""

    def _held(self, context: Context) -> list[str]:
        holders = [holder for holder in (context.the_model, context.role("the_squad")) if holder]
        held = [token for holder in holders for token in tokens.held_by(context.view, holder)]
        return [token.id for token in held if token.encounter == self.item]

    def possible(self, context: Context) -> bool:
        return bool(self._held(context))

    def happen(self, context: Context) -> None:
        for token in self._held(context)[:1]:
            tokens.remove(context.state, token)

    def describe(self, names: Names) -> str:
        return f"use up {a(names.get(self.item, self.item))}"
