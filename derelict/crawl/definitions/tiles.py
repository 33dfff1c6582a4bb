from pydantic import Field

from derelict import script
from derelict.catalog import Id
from derelict.crawl.definitions.rules import RuleHolder
from derelict.crawl.definitions.statuses import AreaModifier


class Tile(script.Tile, RuleHolder):
    """A piece of the hulk. In its rules, `this` is the middle square of the section."""

    modifiers: dict[Id, AreaModifier] = Field(default_factory=dict)
    """In force for whoever is in its section."""
    own_triggers = ("appears",)

    def roles(self) -> frozenset[str]:
        return frozenset(["this"])
