"""Effects that are put off until a later round."""

from collections.abc import Callable, Container
from typing import Any

from derelict.core import BaseState, Play
from derelict.core.events import DelaysChanged
from derelict.core.pieces import Delay
from derelict.script.card_text import Case, Clause, Runs
from derelict.script.context import BaseContext, Owner
from derelict.script.words import ONE, Amount, Effect, Effects, Names, Number, Scoped, clauses_of

MOST_DELAYS = 200


class PutsOff(Scoped):
    """A word whose effects are done later."""

    do: Effects
    """Done then, with the same roles and named rolls."""


class AfterRounds(Effect[BaseContext], PutsOff, word="after_rounds", inline=True):
    """Do something in a later round, as the squad's turn starts. A piece that has gone by then is skipped
    as a target, but the rule keeps its place."""

    after_rounds: Amount
    """How many rounds later. It is at least 1, which is the next."""

    def happen(self, context: BaseContext) -> None:
        if delay := put_off(context, self, max(1, self.after_rounds.value(context))):
            context.state.emit(DelaysChanged((*context.state.delays, delay)))

    def clauses(self, names: Names, runs: Runs) -> list[Clause]:
        if self.after_rounds == ONE:
            when = "next round"
        elif isinstance(self.after_rounds, Number):
            when = f"{self.after_rounds.number} rounds later"
        else:
            when = f"some rounds later ({self.after_rounds.describe(names)})"
        clauses = clauses_of(self.do, names, runs)
        return [Clause(cases=[Case(when, clauses)])] if clauses else []


def put_off(context: BaseContext, word: PutsOff, rounds: int) -> Delay | None:
    """Returns all that a word's effects will need later, unless too many are waiting already."""
    state, owner = context.state, context.owner
    if not context.has_room(len(state.delays), MOST_DELAYS, "effects that are put off"):
        return None
    return Delay(
        round=state.round + rounds,
        rule=state.transient.running[-1],
        owner=owner.path,
        keys=next(keys for keys, one in owner.holder.delayed.items() if one is word),
        title=owner.title,
        seat=context.seat,
        acting=context.acting,
        this=context.role("this"),
        model=context.the_model,
        target=context.the_target,
        pieces=tuple(filter(None, map(context.piece, ("this", "the_model", "the_target")))),
        rolled=tuple(context.rolled.items()),
    )


def run_due(
    state: BaseState, context_of: Callable[..., BaseContext], waiting: Container[int] = ()
) -> Play[None]:
    """Does what was put off until this round, oldest first, but for the seats whose turn is yet to come."""
    for delay in state.delays:
        if delay.round <= state.round and delay.seat not in waiting and not delay.marked:
            state.emit(DelaysChanged(tuple(one for one in state.delays if one is not delay)))
            yield from run(state, context_of, delay)


def run(state: BaseState, context_of: Callable[..., BaseContext], delay: Delay) -> Play[None]:
    holder = state.rulebook.content.holders.get(delay.owner)
    # A live reload may have taken the effect away.
    if holder is None or delay.keys not in holder.delayed:
        return
    pieces: dict[str | None, Any] = {one.id: state.piece(one.id) or one for one in delay.pieces}
    context = context_of(state, Owner(delay.owner, delay.title, holder, pieces.get(delay.this), delay.seat))
    context.known = {one.id: one for one in pieces.values()}
    context.the_model, context.the_target = delay.model, delay.target
    context.rolled, context.acting, context.marked = dict(delay.rolled), delay.acting, delay.marked
    yield from context.run_as(delay.rule, holder.delayed[delay.keys].do)
