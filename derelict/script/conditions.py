"""The amounts and conditions that read the game under either rules."""

from collections.abc import Iterator
from typing import Any, ClassVar

from pydantic import Field

from derelict.catalog import Id, KeyPath, Many, suggest
from derelict.script.context import BaseContext
from derelict.script.prose import a, either, spaced
from derelict.script.words import Amount, Condition, Names, Role

STATES = ("hurt", "jammed", "asleep", "switched_on", "on_overwatch", "on_guard")


class Players(Amount, word="players"):
    """How many players began the game."""

    def describe(self, names: Names) -> str:
        return "1 for each player"

    def value(self, context: BaseContext) -> int:
        return context.view.rulebook.players


class Round(Amount, word="round"):
    """The number of this round, from 1."""

    def value(self, context: BaseContext) -> int:
        return context.view.round


class CommandPoints(Amount, word="command_points"):
    """The squad's command points."""

    needs = ("the_squad",)

    def value(self, context: BaseContext) -> int:
        return context.command_points()


class MarinesOut(Amount, word="marines_out"):
    """How many of the squad's marines have left the hulk."""

    needs = ("the_squad",)

    def value(self, context: BaseContext) -> int:
        return sum(model.is_marine and context.is_in_squad(model) for model in context.view.departed)

    def describe(self, names: Names) -> str:
        return "the number of the squad's marines out"


class HitsOf(Amount, word="hits_of"):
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


class _Is(Condition):
    shorthand = "any_of"
    role: ClassVar[Role]
    any_of: Many[Id] = Field(min_length=1)
    """Ids of units or encounters, or: marine, enemy, machine, leader, bearer (of this item), hurt, jammed,
    asleep, switched_on; and under the tactical rules, on_overwatch and on_guard."""

    def holds(self, context: BaseContext) -> bool:
        piece = context.piece(self.role)
        if piece and "bearer" in self.any_of and piece.id == context.role("the_bearer"):
            return True
        return piece is not None and any(trait in self.any_of for trait in context.traits(piece))

    def describe(self, names: Names) -> str:
        kinds = [spaced(one) if one in STATES else a(names.get(one, one)) for one in self.any_of]
        return f"{names.get(self.role, spaced(self.role))} is {either(kinds)}".replace(
            "a bearer", "its bearer"
        )

    def unknown(self, definitions: Any) -> Iterator[tuple[KeyPath, str]]:
        known = [*definitions.traits, *definitions.kinds_of_piece]
        for name in self.any_of:
            if name not in known:
                yield (), f"'{name}' is no unit, encounter or state.{suggest(name, known)}"


class TheModelIs(_Is, word="the_model_is"):
    """The model that set the rule off is one of these."""

    role = "the_model"
    needs = ("the_model",)


class TheTargetIs(_Is, word="the_target_is"):
    """The target is one of these."""

    role = "the_target"
    needs = ("the_target",)


class ThisIs(_Is, word="this_is"):
    """The piece whose rule this is, is one of these."""

    role = "this"
    needs = ("this",)


class ActionIs(Condition, word="action_is"):
    """The action that set the rule off is one of these."""

    shorthand = "any_of"
    needs = ("action",)
    any_of: Many[Id] = Field(min_length=1)
    """The first word of its order, such as move or shoot."""

    def unknown(self, definitions: Any) -> Iterator[tuple[KeyPath, str]]:
        for verb in (verb for verb in self.any_of if verb not in definitions.verbs):
            yield (), f"there is no action '{verb}'.{suggest(verb, definitions.verbs)}"

    def holds(self, context: BaseContext) -> bool:
        return context.verb in self.any_of

    def describe(self, names: Names) -> str:
        return f"it is {either(self.any_of)}"
