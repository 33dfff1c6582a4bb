"""The words about cards, and about a blip as it converts."""

from collections.abc import Iterator
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from derelict.catalog import KeyPath, Many
from derelict.core import ENEMIES, Play
from derelict.script import Case, Clause, Runs, Statement, a, either
from derelict.script.words import ONE, Amount, Condition, Effect, Effects, Names, Role, clauses_of
from derelict.tactical import cards, models
from derelict.tactical.context import Context
from derelict.tactical.definitions.cards import Kind, Side
from derelict.tactical.definitions.forces import UnitId
from derelict.tactical.table import Model, events
from derelict.tactical.table.values import points_of

THE_MARINES = "the marines"


class _HandEffect(Effect[Context]):
    """An effect on the hand of cards of one side."""

    shorthand = "cards"
    cards: int = Field(default=1, ge=1, le=10)
    """How many."""
    side: Literal["own", "other"] = "own"
    """A rule's own side is the marines, unless it is an enemy's."""

    def whose(self, context: Context) -> Side:
        own: Side = "brood" if context.seat == ENEMIES else "marines"
        return own if self.side == "own" else cards.other(own)

    def _clause(self, verb: str, names: Names) -> str:
        """A card's holder is told what to do, unless `names` calls that side something."""
        who = names.get(f"{self.side} side", "" if self.side == "own" else "the other side")
        cards = "a card" if self.cards == 1 else f"{self.cards} cards"
        return f"{who} {verb}{'' if who == THE_MARINES else 's'} {cards}" if who else f"{verb} {cards}"


class DrawCard(_HandEffect, word="draw_card"):
    """Draw action cards."""

    def happen(self, context: Context) -> None:
        for _ in range(self.cards):
            cards.draw(context.state, self.whose(context))

    def describe(self, names: Names) -> str:
        return self._clause("draw", names)


class DiscardCard(_HandEffect, word="discard_card"):
    """Discard action cards at random."""

    def possible(self, context: Context) -> bool:
        return bool(context.view.hand if self.whose(context) == "marines" else context.view.enemy_cards)

    def happen(self, context: Context) -> None:
        state, side = context.state, self.whose(context)
        for card in state.chance("dice").shuffled(cards.hand_of(state, side))[: self.cards]:
            cards.give_up(state, events.CardDiscarded(side, card))

    def describe(self, names: Names) -> str:
        return f"{self._clause('discard', names)} at random"


class Cancel(Effect[Context], word="cancel"):
    """The card that was just played has no effect."""

    card_text = "cancel that card"
    needs = ("card",)

    def possible(self, context: Context) -> bool:
        return bool(context.view.pending)

    def happen(self, context: Context) -> None:
        if pending := context.view.pending:
            context.state.emit(events.CardSettled(pending[-1], cancelled=True))


class CardIs(Condition[Context], word="card_is"):
    """The card that was just played is of one of these kinds."""

    needs = ("card",)
    shorthand = "kinds"
    kinds: Many[Kind] = Field(min_length=1)
    """It must be of one."""

    def holds(self, context: Context) -> bool:
        view = context.view
        return any(view.rulebook.content.cards[card].kind in self.kinds for card in view.pending[-1:])

    def describe(self, names: Names) -> Statement:
        return Statement("it", "is", either(map(a, self.kinds)))


class RaiseValue(Effect[Context], word="raise_value"):
    """Add to the value of the blip that is converting. It needs `when: blip_converts`."""

    needs = ("blip",)
    shorthand = "by"
    by: Amount = ONE
    """A negative number lowers it."""

    def possible(self, context: Context) -> bool:
        return context.the_target in context.view.blips

    def happen(self, context: Context) -> None:
        if context.the_target in (raised := context.state.transient.raised):
            raised[context.the_target] += self.by.value(context)

    def describe(self, names: Names) -> str:
        return f"add {self.by.describe(names)} to its value"


class Mutate(Effect[Context], word="mutate"):
    """Change the models of the blip that has just converted. It needs `when: blip_converted`."""

    needs = ("arrivals",)
    stalkers: int = Field(default=1, ge=1, le=12)
    """How many it changes. A model counts for its `counts_as`."""
    do: Effects = ()
    """Done for each, as `the_target`."""
    into: UnitId | None = None
    """Just so many of the common unit become one of this."""

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if bool(self.do) == bool(self.into):
            raise ValueError("a mutation has `do` or `into`, and not both")
        return self

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        if self.into and root.tactical.units[self.into].kind != "enemy":
            yield ("into",), f"'{self.into}' must have `kind: enemy`"

    def gives(self, field: str) -> tuple[Role, ...]:
        return ("the_target",) if field == "do" else ()

    def changed(self, context: Context) -> list[Model]:
        view, room, found = context.view, self.stalkers, []
        for model in filter(None, map(view.models.get, context.state.transient.arrivals)):
            size = view.unit(model).counts_as
            is_common = model.unit == view.rulebook.enemies.common
            if size <= room and (is_common if self.into else self.do[0].possible(context.about(model.id))):
                found.append(model)
                room -= size
        return [] if self.into and room else found

    def possible(self, context: Context) -> bool:
        return bool(self.changed(context))

    def run(self, context: Context) -> Play[None]:
        state, changed = context.state, self.changed(context)
        for model in changed:
            if self.into:
                state.emit(events.Removed(model))
            else:
                yield from context.about(model.id).run(self.do)
        if self.into and changed:
            first = changed[0]
            model = models.new_model(state, first.id, self.into, context.asked, first.at, first.facing)
            state.emit(events.ModelPlaced(model._replace(actions=first.actions and points_of(state, model))))
            for thing in [thing for one in changed for thing in state.carried_by(one.id)]:
                state.emit(events.ObjectMoved(thing._replace(holder=first.id)))

    def clauses(self, names: Names, runs: Runs) -> list[Clause]:
        if self.into:
            return [
                Clause(f"replace {self.stalkers} of its stalkers with {a(names.get(self.into, self.into))}")
            ]
        is_one = self.stalkers == 1
        clause = "one of its stalkers mutates" if is_one else f"up to {self.stalkers} of its stalkers mutate"
        clauses = clauses_of(self.do, {**names, "the_target": "it" if is_one else "each"}, runs)
        return [Clause(clause, [Case("", clauses)])]
