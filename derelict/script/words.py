"""The three families of words that rules are written in: effects, conditions and amounts."""

from collections.abc import Iterable, Mapping
from types import GenericAlias
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, Literal, get_args

from pydantic import AfterValidator, Field
from typing_extensions import TypeVar

from derelict.catalog import KeyPath, Many, Schema, Word
from derelict.core import MOST_DICE, Play
from derelict.script.card_text import Clause, Runs, Statement, join_statements
from derelict.script.prose import spaced

if TYPE_CHECKING:
    from derelict.script.context import BaseContext
    from derelict.script.definitions import BaseDefinitions

C = TypeVar("C", bound="BaseContext", default=Any)
"""The context that a word runs in. Content holds bare words, whose rule set is checked as it loads."""
Names = Mapping[str, str]
"""What to call each id in a card's text."""
Role = Literal["this", "the_model", "the_target", "the_bearer", "the_giver", "the_squad"]
Kind = Literal[
    "models", "marines", "enemies", "machines", "sleepers", "blips", "tokens", "items", "doors", "squads",
    "objectives", "squares", "free_squares",
]  # fmt: skip
Accepts = Mapping[str, tuple[Kind, ...]]
MODELS: tuple[Kind, ...] = ("models", "marines", "enemies", "machines", "sleepers")
AWAKE: tuple[Kind, ...] = ("models", "marines", "enemies", "machines")
TOKENS: tuple[Kind, ...] = ("tokens", "items", "objectives")
PLACED: tuple[Kind, ...] = (*MODELS, "blips", "tokens", "objectives", "doors", "squares", "free_squares")
"""The kinds of piece that have a square of their own."""
Face = Annotated[int, Field(ge=1, le=6)]


class Scoped(Schema):
    """A part of a rule that declares the names it uses and gives, so `check` can find one with no value."""

    needs: ClassVar[tuple[str, ...]] = ()
    """Roles, or anything else in `scope.MEANINGS`."""
    places: ClassVar[tuple[str, ...]] = ()
    """Target fields in which `this` means no more than where the rule is."""
    accepts: ClassVar[Accepts] = {}
    """For each target field, the kinds of search that can find a piece on which the word has an effect.
    A field that is not listed takes any piece."""

    def uses(self) -> tuple[str, ...]:
        return self.needs + ("place",) * any(map(self.means_here, self.places))

    def gives(self, field: str) -> tuple[str, ...]:
        """The roles that have a value inside one of its fields."""
        return ()

    def unknown(self, definitions: "BaseDefinitions") -> Iterable[tuple[KeyPath, str]]:
        """A fault for each name in this part that its rule set does not define."""
        return ()

    def means_here(self, field: str) -> bool:
        """Whether a target field only points at the place where the rule is."""
        return field in self.places and getattr(self, field).named == "this"


class RuleSetWord(Word):
    """A word that belongs to one rule set, or to both."""

    rule_set: ClassVar[str | None] = None


class ContextWord(RuleSetWord, Scoped, Generic[C]):
    """A word that runs in a context. `Effect[Context]` belongs to the rule set of that `Context`."""

    if not TYPE_CHECKING:
        # Pydantic would build a model for each subscript, which slows the start.
        __class_getitem__ = classmethod(GenericAlias)

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: object) -> None:
        super().__pydantic_init_subclass__(**kwargs)
        for base in vars(cls).get("__orig_bases__", ()):
            for context in get_args(base)[:1]:
                cls.rule_set = getattr(context, "rule_set", None)


class Amount(ContextWord[C], family="amount"):
    """A number, plain or read from the game."""

    if_some: ClassVar[Statement | None] = None
    """How a card says that the amount is 1 or more, if there is a plainer way."""

    def value(self, context: C) -> int:
        raise NotImplementedError

    def describe(self, names: Names) -> str:
        return f"the {spaced(self.word)}"


class Number(Amount["BaseContext"], word="number", numeric=True):
    """A plain number."""

    shorthand = "number"
    number: int = Field(ge=-1000, le=1000)
    """Its value."""

    def value(self, context: "BaseContext") -> int:
        return self.number

    def describe(self, names: Names) -> str:
        return str(self.number)


ONE = Number(number=1)


def _check_dice_count(dice: Amount) -> Amount:
    if isinstance(dice, Number) and not 1 <= dice.number <= MOST_DICE:
        raise ValueError(f"a roll has 1 to {MOST_DICE} dice")
    return dice


DiceCount = Annotated[Amount, AfterValidator(_check_dice_count)]


class Condition(ContextWord[C], family="condition"):
    """Something that is true or not."""

    def holds(self, context: C) -> bool:
        raise NotImplementedError

    def describe(self, names: Names) -> Statement:
        raise NotImplementedError


class Effect(ContextWord[C], family="effect"):
    """Something that happens. A word overrides `happen`, or `run` if it may have to ask a question."""

    in_person: ClassVar[bool] = False
    """An action with such an effect cannot be taken from afar."""
    card_text: ClassVar[str] = ""
    """What a card says, unless `describe` works it out. It is empty for bookkeeping."""

    def possible(self, context: C) -> bool:
        """Whether the effect could do something now. An action is offered only if its first one could."""
        return True

    def run(self, context: C) -> Play[None]:
        self.happen(context)
        yield from ()

    def happen(self, context: C) -> None:
        raise NotImplementedError

    def describe(self, names: Names) -> str:
        return self.card_text

    def clauses(self, names: Names, runs: Runs) -> list[Clause]:
        """The effect's card text. One that holds other effects overrides this instead of `describe`."""
        return [Clause(text)] if (text := self.describe(names)) else []


Effects = Many[Effect]


def all_hold(conditions: Iterable[Condition], context: "BaseContext") -> bool:
    for condition in conditions:
        context.spend(1)
        if not condition.holds(context):
            return False
    return True


def describe_conditions(conditions: Iterable[Condition], names: Names) -> Statement:
    return join_statements([condition.describe(names) for condition in conditions])


def clauses_of(effects: Iterable[Effect], names: Names, runs: Runs) -> list[Clause]:
    return [clause for effect in effects for clause in effect.clauses(names, runs)]


def status_name(names: Names, status: str) -> str:
    return names.get(f"status {status}", spaced(status))
