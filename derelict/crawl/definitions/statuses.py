"""Statuses, and what they have in common with units."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import Field

from derelict.catalog import Id, KeyPath, Many, Ref
from derelict.crawl.definitions.behaviour import Behaviour
from derelict.crawl.definitions.rules import RuleHolder
from derelict.script import Colour, Icon, Modifier, Named
from derelict.script.own_text import WORDED_KEYS
from derelict.script.scope import ScopeChecker

StatusId = Annotated[Id, Ref("statuses")]


class AreaModifier(Modifier):
    """A change to a named value of whoever is in some place."""

    applies_to: Literal["squads", "enemies", "everyone"] = "everyone"  # type: ignore[assignment]
    """Which of the models there have it."""


class Aura(AreaModifier):
    """A change to a named value of the other models nearby. Auras of one name do not add up."""

    within: int = Field(ge=1, le=20)
    """Its range."""


class ModelRules(RuleHolder):
    """What a unit or a status gives to a model."""

    modifiers: dict[Id, Modifier] = Field(default_factory=dict)
    """In force for the model."""
    auras: dict[Id, Aura] = Field(default_factory=dict)
    """In force for those near it."""
    behaviour: Many[Behaviour] = ()
    """For an enemy. Of several that set one key, a status's wins, and then the first that holds."""

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        yield from super().faults(root)
        for number, behaviour in enumerate(self.behaviour):
            yield from ScopeChecker({}).unbound_in(("behaviour", number), behaviour, self.roles())


class Status(Named, ModelRules):
    """A state that a marine or an enemy can be in. In its rules, `this` is the model that has it."""

    must_be_named = True

    outdated_by = (("rules_text", (*WORDED_KEYS, "rounds")),)
    icon: Icon = "alert_circle"
    """A name from Material Design Icons, which is shown on the model."""
    colour: Colour = "#F4E27A"
    """Six hexadecimal digits in quotes, such as "#F4E27A"."""
    on_figure: bool = True
    """Its icon is shown on the model, and not only on its card."""
    rounds: int | None = Field(default=None, ge=1, le=100)
    """How many of its model's turns it lasts. Giving it again starts the count again. Otherwise it stays."""
    stacks: int = Field(default=1, ge=1, le=20)
    """How many of it a model can have. Each stack counts a modifier's `add` again."""
    helpless: bool = False
    """The model loses its actions, overwatch and guard, and cannot be commanded. Free actions are left."""
    ends_with_giver: bool = False
    """It ends when the model that gave it dies or leaves."""
    own_triggers = ("given", "wears_off", "destroyed")

    def roles(self) -> frozenset[str]:
        return frozenset(["this", "the_giver", "the_squad"])
