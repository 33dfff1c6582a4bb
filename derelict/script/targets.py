"""How a rule points at pieces: by a role, or by a search."""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Literal, Self

from pydantic import Field, model_validator

from derelict.catalog import AllOf, Id, KeyPath, Many, Mention, Ref, suggest
from derelict.script.prose import counted, either, spaced
from derelict.script.words import (
    Amount,
    Condition,
    Kind,
    Names,
    Role,
    Scoped,
    describe_conditions,
    status_name,
)

if TYPE_CHECKING:
    from derelict.script.definitions import BaseDefinitions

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


def _singular(kind: Kind) -> str:
    return "enemy" if kind == "enemies" else spaced(kind.removesuffix("s"))
