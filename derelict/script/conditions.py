"""The conditions that both rule sets have."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar

from pydantic import Field

from derelict.catalog import AllOf, Id, KeyPath, Many, suggest
from derelict.script.card_text import Statement, join_alternatives
from derelict.script.context import BaseContext
from derelict.script.prose import a, either, spaced
from derelict.script.targets import PieceId, Target
from derelict.script.words import Condition, Names, Role, all_hold, describe_conditions

if TYPE_CHECKING:
    from derelict.script.definitions import BaseDefinitions

STANCES = ("on_overwatch", "on_guard")
STATES = ("hurt", "jammed", "asleep", "switched_on", *STANCES)


class _RoleIs(Condition[BaseContext]):
    """The piece in a role is of one of some kinds, or in one of some states."""

    shorthand = "any_of"
    role: ClassVar[Role]
    any_of: Many[PieceId] = Field(min_length=1)
    """Ids of units or encounters, or: marine, enemy, machine, leader, bearer (of this item), hurt, jammed,
    asleep, switched_on; and under the tactical rules, on_overwatch and on_guard."""

    def holds(self, context: BaseContext) -> bool:
        piece = context.piece(self.role)
        if piece and "bearer" in self.any_of and piece.id == context.role("the_bearer"):
            return True
        return piece is not None and any(trait in self.any_of for trait in context.traits(piece))

    def describe(self, names: Names) -> Statement:
        states = {one: spaced(one) for one in STATES} | {"bearer": "its bearer"}
        kinds = either(states.get(one) or a(names.get(one, one)) for one in self.any_of)
        return Statement(names.get(self.role, spaced(self.role)), "is", kinds, self.any_of[0] in STANCES)

    def unknown(self, definitions: "BaseDefinitions") -> Iterator[tuple[KeyPath, str]]:
        known = [*definitions.traits, *definitions.kinds_of_piece]
        for name in self.any_of:
            if name not in known:
                yield (), f"'{name}' is no unit, encounter or state.{suggest(name, known)}"


class TheModelIs(_RoleIs, word="the_model_is"):
    """The model that set the rule off is one of these."""

    role = "the_model"
    needs = ("the_model",)


class TheTargetIs(_RoleIs, word="the_target_is"):
    """The target is one of these."""

    role = "the_target"
    needs = ("the_target",)


class ThisIs(_RoleIs, word="this_is"):
    """The piece whose rule this is, is one of these."""

    role = "this"
    needs = ("this",)


class ActionIs(Condition[BaseContext], word="action_is"):
    """The action that set the rule off is one of these."""

    shorthand = "any_of"
    needs = ("action",)
    any_of: Many[Id] = Field(min_length=1)
    """The first word of its order, such as move or shoot."""

    def unknown(self, definitions: "BaseDefinitions") -> Iterator[tuple[KeyPath, str]]:
        for verb in (verb for verb in self.any_of if verb not in definitions.verbs):
            yield (), f"there is no action '{verb}'.{suggest(verb, definitions.verbs)}"

    def holds(self, context: BaseContext) -> bool:
        return context.verb in self.any_of

    def describe(self, names: Names) -> Statement:
        return Statement("it", "is", either(self.any_of))


class Exists(Condition[BaseContext], word="exists"):
    """A search finds something."""

    shorthand = "target"
    target: Target
    """The search."""

    def holds(self, context: BaseContext) -> bool:
        return bool(context.candidates(self.target))

    def describe(self, names: Names) -> Statement:
        if self.target.named:
            return Statement(self.target.describe(names), "is", "in play")
        if self.target.all:
            return Statement("there", "is any", self.target.noun_phrase(names))
        return Statement("there", "is", self.target.describe(names))


class Not(Condition[BaseContext], word="not"):
    """These conditions do not all hold."""

    shorthand = "conditions"
    conditions: AllOf[Condition] = Field(min_length=1)
    """At least one must fail."""

    def holds(self, context: BaseContext) -> bool:
        return not all_hold(self.conditions, context)

    def describe(self, names: Names) -> Statement:
        return describe_conditions(self.conditions, names).negated()


class AnyOf(Condition[BaseContext], word="any"):
    """At least one of these conditions holds."""

    shorthand = "conditions"
    conditions: AllOf[Condition] = Field(min_length=1)
    """One must hold."""

    def holds(self, context: BaseContext) -> bool:
        return any(all_hold([condition], context) for condition in self.conditions)

    def describe(self, names: Names) -> Statement:
        return join_alternatives(*(condition.describe(names) for condition in self.conditions))
