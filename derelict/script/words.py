"""The three families of words that rules are written in, and the way they point at pieces."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from types import GenericAlias
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, Literal, Self, get_args

from pydantic import AfterValidator, Field, model_validator
from typing_extensions import TypeVar

from derelict.catalog import AllOf, Id, KeyPath, Many, Mention, Ref, Schema, Word, suggest
from derelict.core import MOST_DICE, Play
from derelict.script.card_text import Clause, Runs, Statement, join_statements
from derelict.script.prose import counted, either, spaced

if TYPE_CHECKING:
    from derelict.script.context import BaseContext
    from derelict.script.rules import BaseDefinitions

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
PieceId = Annotated[Id, Mention(("units", "encounters", "objects"))]
DERELICT_KEYS = ("farthest", "beyond", "steps", "in_sight", "status", "given_by")
DERELICT_VALUES = ("objectives", "squares", "free_squares", "neighbouring_sections", "marked_squares")
"""These two are the parts of a search that only the Derelict rules have."""
WHERE = {
    "this_section": "in the section",
    "neighbouring_sections": "in the neighbouring sections",
    "marked_squares": "on the marked squares",
    "the_squad": "of the squad",
}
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


class Target(Scoped):
    """One piece by its role, or those that a search finds."""

    shorthand = "named"
    named: Role | None = None
    """One piece, by its role."""
    all: Many[Kind] = ()
    """Every piece of these kinds that passes the filters. Under the tactical rules, `tokens` are the objects
    that lie on the floor, and `items` those that are carried. Only the Derelict rules have `objectives`,
    `squares` and `free_squares`."""
    nearest: Many[Kind] = ()
    """The piece of these kinds that is nearest to where the rule is."""
    farthest: Many[Kind] = ()
    """The one that is the longest walk away. Derelict rules only."""
    random: Many[Kind] = ()
    """Chance picks."""
    chosen: Many[Kind] = ()
    """The player picks."""
    up_to: Amount | None = None
    """How many are nearest, farthest, random or chosen; otherwise one. A player may then stop short."""
    id: Many[PieceId] = ()
    """Only these units or encounters."""
    in_: Literal["this_section", "the_squad", "neighbouring_sections", "marked_squares"] | None = None
    """Only those in the rule's section, or of the squad. Under the Derelict rules, also those in the sections
    next to it, or on the squares that a `warn` marked."""
    within: int | None = Field(default=None, ge=0, le=100)
    """Range from `this`. 1 means adjacent."""
    beyond: int | None = Field(default=None, ge=0, le=100)
    """Only those at a greater range than this. Derelict rules only."""
    steps: int | None = Field(default=None, ge=0, le=100)
    """Walking distance, by a way that no closed door or barricade bars. Derelict rules only."""
    in_sight: bool | None = None
    """Only those that no wall or closed door hides, or with `false` the others. Derelict rules only."""
    of: Role = "this"
    """The piece that `in`, `within`, `beyond`, `steps` and `in_sight` measure from. Derelict rules only."""
    status: Many[Annotated[Id, Ref("statuses")]] = ()
    """Only models that have one of these. Derelict rules only."""
    given_by: Role | None = None
    """Only models that have a status from this model. Derelict rules only."""
    face: Literal["up", "down"] | None = None
    """Only tokens that lie this way up. Derelict rules only."""
    except_: Many[Role] = ()
    """Never the pieces in these roles."""
    if_: AllOf[Condition] = ()
    """Tried for each piece in turn, as `the_target`."""

    @model_validator(mode="after")
    def _has_one_way(self) -> Self:
        if sum(map(bool, (self.named, self.all, self.nearest, self.farthest, self.random, self.chosen))) != 1:
            raise ValueError(
                "a target is a role such as the_model, or has one of: all, nearest, farthest, random, chosen"
            )
        return self

    @cached_property
    def is_measured(self) -> bool:
        return any(one is not None for one in (self.within, self.beyond, self.steps, self.in_sight))

    @cached_property
    def is_local(self) -> bool:
        """Whether it asks where a piece is."""
        return self.is_measured or self.in_ not in (None, "the_squad")

    def uses(self) -> tuple[str, ...]:
        needs = {
            self.of if self.of != "this" else "place": self.is_local and self.in_ != "marked_squares",
            "the_squad": self.in_ == "the_squad",
            "marked": self.in_ == "marked_squares",
        }
        place = ["place"] if self.nearest or self.farthest or (self.is_measured and self.of == "this") else []
        roles = [self.named, self.given_by, *self.except_, *place, *(name for name in needs if needs[name])]
        return tuple(dict.fromkeys(filter(None, roles)))

    def gives(self, field: str) -> tuple[Role, ...]:
        return self.roles_given if field == "if_" else ()

    @property
    def roles_given(self) -> tuple[Role, ...]:
        return ("the_target", "the_squad") if "squads" in self.kinds else ("the_target",)

    def unknown(self, definitions: "BaseDefinitions") -> Iterator[tuple[KeyPath, str]]:
        for name in (name for name in self.id if name not in definitions.names):
            yield ("id",), f"there is no unit or encounter '{name}'.{suggest(name, definitions.names)}"
        if not definitions.knows_space:
            used = [key for key in DERELICT_KEYS if getattr(self, key) not in (None, ())]
            used += [one for one in (*self.kinds, self.in_) if one and one in DERELICT_VALUES]
            for key in [*used, *["of"] * (self.of != "this")]:
                yield (), f"`{key}` means nothing here: only the Derelict rules can search by it"

    @property
    def kinds(self) -> tuple[Kind, ...]:
        return self.all or self.nearest or self.farthest or self.random or self.chosen

    @property
    def noun(self) -> str:
        return either(map(_singular, self.kinds))

    def describe(self, names: Names) -> str:
        if self.named:
            return names.get(self.named, spaced(self.named))
        count = f"up to {self.up_to.describe(names)}" if self.up_to else ""
        if self.all or self.chosen:
            determiner = "each" if self.all else count or "any one"
        elif self.random:
            determiner = f"{count or 'a'} random"
        else:
            determiner = f"{count or 'the'} {'nearest' if self.nearest else 'farthest'}"
        return f"{determiner} {self.noun_phrase(names)}"

    def noun_phrase(self, names: Names) -> str:
        """What a search looks for, such as "other marine in the section"."""
        ids = [names.get(one, spaced(one)) for one in self.id]
        if self.up_to:
            noun = either([f"{one}s" for one in ids] or map(spaced, self.kinds))
        else:
            noun = either(ids) if ids else self.noun
        words = ["other"] if self.except_ else []
        words += [either(status_name(names, key) for key in self.status)] if self.status else []
        words += [f"face-{self.face}", noun] if self.face else [noun]
        words += self._where(names)
        if self.if_:
            words.append(describe_conditions(self.if_, {**names, "the_target": "it"}).after_noun())
        return " ".join(words)

    def _where(self, names: Names) -> list[str]:
        centre = names.get(self.of, spaced(self.of))
        words = [WHERE[self.in_]] if self.in_ else []
        words += [] if self.in_sight is None else ["in sight" if self.in_sight else "out of sight"]
        words += [] if self.beyond is None else [f"beyond range {self.beyond}"]
        words += [] if self.steps is None else [f"within {counted(self.steps, 'step')}"]
        if self.within == 1:
            return [*words, "next to it" if self.of == "this" else f"next to {centre}"]
        words += [] if self.within is None else [f"within range {self.within}"]
        return [*words, f"of {centre}"] if words and self.of != "this" else words

    def subject(self, names: Names) -> str:
        """The target in words that take a singular verb."""
        return f"each of {self.describe(names)}" if self.up_to and not self.named else self.describe(names)


THIS = Target(named="this")
THE_MODEL = Target(named="the_model")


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


def _singular(kind: Kind) -> str:
    return "enemy" if kind == "enemies" else spaced(kind.removesuffix("s"))
