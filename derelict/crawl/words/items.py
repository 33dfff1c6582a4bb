"""The effects that move an item from one holder to another, or use it up."""

from collections.abc import Iterator
from typing import Any, ClassVar

from derelict.catalog import KeyPath
from derelict.core import Play
from derelict.crawl import tokens, triggers
from derelict.crawl.context import Context
from derelict.crawl.definitions.encounters import EncounterId
from derelict.crawl.table import Model, Token, squad_id
from derelict.crawl.words.tokens import has_room_for_token
from derelict.script import THE_MODEL, Effect, Names, Target, a
from derelict.script.words import AWAKE, MODELS, Accepts


class Take(Effect[Context], word="take"):
    """A model or his squad takes this token, and its `item` comes into force. An item changes hands."""

    accepts: ClassVar[Accepts] = {"by": MODELS}
    shorthand = "by"
    in_person = True
    needs = ("this",)
    by: Target = THE_MODEL
    """Who takes it."""

    def possible(self, context: Context) -> bool:
        return context.any_model(self.by)

    def run(self, context: Context) -> Play[None]:
        for model in (yield from context.models(self.by)):
            if (token := context.view.tokens.get(context.role("this") or "")) and token.encounter:
                yield from _hand_over(context, token, model)
            return

    def describe(self, names: Names) -> str:
        return "take it" if self.by == THE_MODEL else f"{self.by.subject(names)} takes it"


class Give(Effect[Context], word="give"):
    """A model or his squad gets a new item."""

    accepts: ClassVar[Accepts] = {"to": AWAKE}
    shorthand = "item"
    survives_patches = True
    item: EncounterId
    """The encounter whose `item` it is."""
    to: Target = THE_MODEL
    """Who gets it."""

    def possible(self, context: Context) -> bool:
        """An option may have taken the encounter's `item` away."""
        return context.view.rulebook.content.encounters[self.item].item is not None

    def run(self, context: Context) -> Play[None]:
        for model in (yield from context.models(self.to)) if self.possible(context) else ():
            if model.at in context.view.hulk.floor and has_room_for_token(context):
                token = tokens.turn_up(
                    context.state, tokens.lay_face_down(context.state, self.item, model.at, made=True)
                )
                yield from _hand_over(context, token, model)

    def describe(self, names: Names) -> str:
        return f"{self.to.subject(names)} gets {a(names.get(self.item, self.item))}"

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        if root.encounters[self.item].item is None:
            yield (), f"'{self.item}' cannot be carried: it needs an `item`"


class Steal(Effect[Context], word="steal"):
    """This model takes an item from a model or his squad, and drops it when it dies."""

    accepts: ClassVar[Accepts] = {"from_": MODELS}
    shorthand = "from_"
    needs = ("this",)
    from_: Target
    """Who is robbed."""

    def _loot(self, context: Context, victim: Model) -> list[Token]:
        holders = [victim.id, *[squad_id(victim.side)] * victim.is_marine]
        is_thief = context.role("this") in context.view.models and context.role("this") != victim.id
        return [item for holder in holders if is_thief for item in tokens.held_by(context.view, holder)]

    def possible(self, context: Context) -> bool:
        return context.any_model(self.from_, lambda model: bool(self._loot(context, model)))

    def run(self, context: Context) -> Play[None]:
        for victim in (yield from context.models(self.from_)):
            for item in self._loot(context, victim)[:1]:
                tokens.hold(context.state, item.id, context.role("this") or "")

    def describe(self, names: Names) -> str:
        return f"steal an item from {self.from_.describe(names)}"


class Drop(Effect[Context], word="drop"):
    """This item is put down where its bearer is."""

    card_text = "it is dropped"
    needs = ("this",)

    def happen(self, context: Context) -> None:
        token, square = context.view.tokens.get(context.role("this") or ""), context.square
        if token and token.holder and square is not None:
            tokens.drop(context.state, token.id, square)


class UseUp(Effect[Context], word="use_up"):
    """Discard one such item that the model holds, or else one that his squad holds."""

    shorthand = "item"
    needs = ("the_squad",)
    item: EncounterId
    """The encounter that it came from."""

    def possible(self, context: Context) -> bool:
        return bool(context.held(self.item))

    def happen(self, context: Context) -> None:
        for token in context.held(self.item)[:1]:
            tokens.remove(context.state, token.id)

    def describe(self, names: Names) -> str:
        return f"use up {a(names.get(self.item, self.item))}"


def _hand_over(context: Context, token: Token, to: Model) -> Play[None]:
    item = context.view.encounter(token).item
    if to.side >= 0 or (item and item.held_by == "model"):
        tokens.hold(context.state, token.id, to.id if item and item.held_by == "model" else squad_id(to.side))
        yield from triggers.trigger_own(context.state, "taken", context.view.tokens[token.id], to)
