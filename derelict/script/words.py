"""The three families of words that rules are written in, and the way they point at pieces."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from derelict.catalog import AllOf, Id, KeyPath, Many, Schema, Word, suggest
from derelict.core.questions import Play
from derelict.script.prose import either, spaced

Names = Mapping[str, str]
"""What to call each id in a card's text."""
Role = Literal["this", "the_model", "the_target", "the_bearer", "the_squad"]
Kind = Literal[
    "models", "marines", "enemies", "machines", "sleepers", "blips", "tokens", "items", "doors", "squads"
]
Face = Annotated[int, Field(ge=1, le=6)]
MOST_DICE = 12


class Scoped(Schema):
    """Says which names it uses and which it gives a value, so that `check` can find one that has none."""

    needs: ClassVar[tuple[str, ...]] = ()
    """Roles, or anything else in `scope.MEANINGS`."""
    places: ClassVar[tuple[str, ...]] = ()
    """Target fields in which `this` means no more than where the rule is."""

    def uses(self) -> tuple[str, ...]:
        return self.needs + ("place",) * any(map(self.means_here, self.places))

    def gives(self, field: str) -> tuple[Role, ...]:
        """The roles that have a value inside one of its fields."""
        return ()

    def unknown(self, definitions: Any) -> Iterable[tuple[KeyPath, str]]:
        """What it names that its own rule set does not have."""
        return ()

    def means_here(self, field: str) -> bool:
        return field in self.places and getattr(self, field).named == "this"


class Amount(Word, Scoped, family="amount"):
    """A number, plain or read from the game."""

    if_some: ClassVar[str] = ""
    """How a card says that it is 1 or more, if there is a plainer way."""

    def value(self, context: Any) -> int:
        raise NotImplementedError

    def describe(self, names: Names) -> str:
        return f"the {spaced(self.word)}"


class Number(Amount, word="number", numeric=True):
    """A plain number."""

    shorthand = "number"
    number: int = Field(ge=-1000, le=1000)
    """Its value."""

    def value(self, context: Any) -> int:
        return self.number

    def describe(self, names: Names) -> str:
        return str(self.number)


ONE = Number(number=1)


def _is_a_handful(dice: Amount) -> Amount:
    if isinstance(dice, Number) and not 1 <= dice.number <= MOST_DICE:
        raise ValueError(f"a roll has 1 to {MOST_DICE} dice")
    return dice


DiceCount = Annotated[Amount, AfterValidator(_is_a_handful)]


class Condition(Word, Scoped, family="condition"):
    """Something that is true or not."""

    def holds(self, context: Any) -> bool:
        raise NotImplementedError

    def describe(self, names: Names) -> str:
        raise NotImplementedError


class Effect(Word, Scoped, family="effect"):
    """Something that happens. A word overrides `happen`, or `run` if it may have to ask a question."""

    in_person: ClassVar[bool] = False
    """An action with such an effect cannot be taken from afar."""

    def possible(self, context: Any) -> bool:
        """An action is offered only if its first effect could do something."""
        return True

    def run(self, context: Any) -> Play[None]:
        self.happen(context)
        yield from ()

    def happen(self, context: Any) -> None:
        raise NotImplementedError

    def describe(self, names: Names) -> str:
        """A clause for the card, or nothing for bookkeeping that a player need not read."""
        return ""


Effects = Many[Effect]


class Target(Scoped):
    """One piece by its role, or those that a search finds."""

    shorthand = "named"
    named: Role | None = None
    """One piece, by its role."""
    all: Many[Kind] = ()
    """Every piece of these kinds that passes the filters. Under the tactical rules, `tokens` are the objects
    that lie on the floor, and `items` those that are carried."""
    nearest: Many[Kind] = ()
    """The piece of these kinds that is nearest to where the rule is."""
    random: Many[Kind] = ()
    """Chance picks."""
    chosen: Many[Kind] = ()
    """The player picks."""
    up_to: Amount | None = None
    """How many are nearest, random or chosen; otherwise one. A player may then stop short."""
    id: Many[Id] = ()
    """Only these units or encounters."""
    in_: Literal["this_section", "the_squad"] | None = None
    """Only those in the rule's section, or of the squad."""
    within: int | None = Field(default=None, ge=0, le=100)
    """Range from `this`. 1 means adjacent."""
    face: Literal["up", "down"] | None = None
    """Only tokens that lie this way up. Derelict rules only."""
    except_: Many[Role] = ()
    """Never the pieces in these roles."""
    if_: AllOf[Condition] = ()
    """Tried for each piece in turn, as `the_target`."""

    @model_validator(mode="after")
    def _has_one_way(self) -> Self:
        if sum(map(bool, (self.named, self.all, self.nearest, self.random, self.chosen))) != 1:
            raise ValueError(
                "a target is a role such as the_model, or has one of: all, nearest, random, chosen"
            )
        return self

    def uses(self) -> tuple[str, ...]:
        is_local = self.in_ == "this_section" or self.within is not None or self.nearest
        roles = (*filter(None, [self.named]), *self.except_)
        return roles + ("place",) * bool(is_local) + ("the_squad",) * (self.in_ == "the_squad")

    def gives(self, field: str) -> tuple[Role, ...]:
        return self.roles_given if field == "if_" else ()

    @property
    def roles_given(self) -> tuple[Role, ...]:
        return ("the_target", "the_squad") if "squads" in self.kinds else ("the_target",)

    def unknown(self, definitions: Any) -> Iterator[tuple[KeyPath, str]]:
        for name in (name for name in self.id if name not in definitions.names):
            yield ("id",), f"there is no unit or encounter '{name}'.{suggest(name, definitions.names)}"

    @property
    def kinds(self) -> tuple[Kind, ...]:
        return self.all or self.nearest or self.random or self.chosen

    @property
    def noun(self) -> str:
        return either(map(_singular, self.kinds))

    def describe(self, names: Names) -> str:
        if self.named:
            return names.get(self.named, spaced(self.named))
        ids = [names.get(one, spaced(one)) for one in self.id]
        if self.up_to:
            noun = either([f"{one}s" for one in ids] or self.kinds)
        else:
            noun = either(ids) if ids else self.noun
        if self.face:
            noun = f"face-{self.face} {noun}"
        if self.except_:
            noun = f"other {noun}"
        count = f"up to {self.up_to.describe(names)} " if self.up_to else ""
        if self.all:
            text = f"each {noun}"
        elif self.chosen:
            text = f"{count or 'any one '}{noun}"
        else:
            text = f"{count or 'the '}nearest {noun}" if self.nearest else f"{count or 'a '}random {noun}"
        if self.in_:
            text += " in the section" if self.in_ == "this_section" else " of the squad"
        if self.within is not None:
            text += " next to it" if self.within == 1 else f" within range {self.within}"
        return text + self._filter(names)

    def subject(self, names: Names) -> str:
        """What stands before a verb in the singular."""
        return f"each of {self.describe(names)}" if self.up_to and not self.named else self.describe(names)

    def _filter(self, names: Names) -> str:
        test = describe_conditions(self.if_, {**names, "the_target": "it"})
        if len(self.if_) == 1 and test.startswith("it ") and not test.startswith("it is not so"):
            return test.removeprefix("it is") if test.startswith("it is on ") else f" that{test[2:]}"
        return test and f" (if {test})"


THIS = Target(named="this")
THE_MODEL = Target(named="the_model")


def all_hold(conditions: Iterable[Condition], context: Any) -> bool:
    return all(condition.holds(context) for condition in conditions)


def describe_conditions(conditions: Iterable[Condition], names: Names) -> str:
    return " and ".join(filter(None, (condition.describe(names) for condition in conditions)))


def describe_effects(effects: Iterable[Effect], names: Names) -> str:
    text, joint = "", ""
    for effect in effects:
        if clause := effect.describe(names):
            text += joint + clause
            # What follows a branch must not read as a part of it.
            joint = ". After that, " if re.search(r"^(if|unless|for) |[:;] ", clause) else ", then "
    return text


def _singular(kind: Kind) -> str:
    return "enemy" if kind == "enemies" else kind.removesuffix("s")
