from collections.abc import Iterator

from pydantic import Field

from derelict.catalog import Id
from derelict.crawl.definitions import content
from derelict.crawl.definitions.rules import RuleHolder
from derelict.expedition.definitions.commendations import Commendation
from derelict.expedition.definitions.events import ExpeditionEvent
from derelict.expedition.definitions.kit import Adaptation, Danger, Depth, Gear, Perk, Relic
from derelict.expedition.definitions.plans import ExpeditionPlan


class Definitions(content.Definitions):
    """The content of the Derelict rules, and that of the expeditions."""

    expeditions: dict[Id, ExpeditionPlan] = Field(default_factory=dict)
    """Runs of boardings with the same marines."""
    perks: dict[Id, Perk] = Field(default_factory=dict)
    """What marines choose as they rise in rank."""
    gear: dict[Id, Gear] = Field(default_factory=dict)
    """What the store sells."""
    relics: dict[Id, Relic] = Field(default_factory=dict)
    """Prizes that change a rule for the whole party."""
    adaptations: dict[Id, Adaptation] = Field(default_factory=dict)
    """What the enemy gains as the alarm rises."""
    dangers: dict[Id, Danger] = Field(default_factory=dict)
    """How hard a wreck can be."""
    depths: dict[Id, Depth] = Field(default_factory=dict)
    """The hardships that wins open."""
    events: dict[Id, ExpeditionEvent] = Field(default_factory=dict)
    """What happens between two boardings."""
    commendations: dict[Id, Commendation] = Field(default_factory=dict)
    """What the service record awards."""

    def rule_holders(self) -> Iterator[RuleHolder]:
        yield from super().rule_holders()
        for kind in (
            self.expeditions,
            self.perks,
            self.gear,
            self.relics,
            self.adaptations,
            self.dangers,
            self.depths,
        ):
            yield from kind.values()

    def depths_to(self, level: int) -> dict[str, Depth]:
        return {key: depth for key, depth in self.depths.items() if depth.level <= level}


KINDS = frozenset(Definitions.model_fields.keys() - content.Definitions.model_fields.keys())
"""The kinds of content that a single game has no use for."""
