"""A small schema that uses every feature of the catalog."""

from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from derelict.catalog import AllOf, Id, Many, Patch, Ref, Schema, Word

UnitId = Annotated[Id, Ref("units")]


class Effect(Word, family="effect"):
    pass


class Condition(Word, family="condition"):
    pass


class Amount(Word, family="amount"):
    pass


class Target(Word, family="target"):
    pass


class Rule(Schema):
    when: Literal["flipped", "model_enters"] = "flipped"
    if_: AllOf[Condition] = ()
    do: tuple[Effect, ...] = ()


class Body(Schema):
    defense: int = 1
    hits: int = 1


class Card(Schema):
    """A card."""

    name: str
    """What the card is called."""
    text: str = ""
    count: int = Field(default=1, ge=0, le=99)
    hidden: bool = False
    body: Body | None = None
    rules: dict[Id, Rule] = Field(default={})
    tags: Many[Id] = ()
    guards: dict[UnitId, int] = Field(default={})
    reach: int | Literal["any"] = 1
    at: str | tuple[int, int] | None = None
    notes: dict[str, Any] = Field(default={})

    @cached_property
    def title(self):
        return self.name.upper()

    @model_validator(mode="after")
    def hidden_cards_have_no_body(self):
        if self.hidden and self.body:
            raise ValueError("a hidden card cannot have a body")
        return self

    def faults(self, root):
        if self.count > root.limit:
            yield ("count",), f"the limit is {root.limit}"
        if "escorted" in self.tags and not root.units:
            yield ("tags",), "there is no unit to escort it"


class Unit(Schema):
    name: str


class Option(Schema):
    patch: Patch


class Annex(Schema):
    units: dict[Id, Unit] = Field(default={})
    leader: Annotated[Id, Ref("annex.units")] | None = None


class Root(Schema):
    limit: int = 50
    cards: dict[Id, Card] = Field(default={})
    units: dict[Id, Unit] = Field(default={})
    options: dict[Id, Option] = Field(default={})
    annex: Annex = Annex()


class Number(Amount, word="number", numeric=True):
    shorthand = "value"
    value: int = Field(le=100)


class DefenseOf(Amount, word="defense_of"):
    shorthand = "target"
    target: Target


class TheModel(Target, word="the_model"):
    pass


class All(Target, word="all", inline=True):
    all: Literal["models", "doors"] = "models"
    in_: Literal["this_section", "sight"] | None = None


class InRoom(Condition, word="in_room"):
    pass


class Shows(Condition, word="shows"):
    shorthand = "faces"
    faces: Many[int]


class Counter(Condition, word="counter", inline=True):
    counter: Id
    at_least: int = 1


class Discard(Effect, word="discard"):
    pass


class Gain(Effect, word="gain"):
    """Gain honor."""

    honor: Amount = Number(value=1)


class Targeted(Effect):
    shorthand = "target"
    target: Target = TheModel()


class Heal(Targeted, word="heal"):
    hits: Amount | None = None


class Spawn(Effect, word="spawn"):
    shorthand = "units"
    units: Many[UnitId]


class Roll(Effect, word="roll"):
    dice: Amount
    then: tuple[Effect, ...] = ()


class If(Effect, word="if", inline=True):
    if_: AllOf[Condition]
    then: tuple[Effect, ...]
    else_: tuple[Effect, ...] = ()
