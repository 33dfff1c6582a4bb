"""Situations in which marines have perks and gear, and relics are in force."""

from collections.abc import Iterator
from typing import Any

from pydantic import Field

from derelict.catalog import KeyPath, Many
from derelict.crawl import models
from derelict.crawl.situations import definition, staging
from derelict.crawl.table import Rulebook, State
from derelict.expedition import outfitting
from derelict.expedition.definitions.content import Definitions
from derelict.expedition.definitions.kit import AdaptationId, GearId, PerkId, RelicId


class Situation(definition.Situation):
    """A rule case: a small map, some orders with the dice that they roll, and what must come of it."""

    perks: dict[str, Many[PerkId]] = Field(default_factory=dict)
    """By the letters of the marines who have them."""
    gear: dict[str, Many[GearId]] = Field(default_factory=dict)
    """By the letters of the marines who carry it."""
    relics: Many[RelicId] = ()
    """Those in force."""
    adaptations: Many[AdaptationId] = ()
    """Those in force."""

    @property
    def has_kit(self) -> bool:
        return bool(self.perks or self.gear or self.relics or self.adaptations)

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        yield from super().faults(root)
        for key, table in (("perks", self.perks), ("gear", self.gear)):
            for name in (name for name in table if name not in self.pieces or not self.pieces[name].unit):
                yield (key, name), f"'{name}' is no model of this situation. Letter case matters here"


def stage(rulebook: Rulebook, situation: definition.Situation, scripted: bool) -> State:
    if not (isinstance(situation, Situation) and situation.has_kit):
        return staging.stage(rulebook, situation, scripted)
    content = rulebook.content
    assert isinstance(content, Definitions)
    perks, gear = (
        [key for keys in table.values() for key in keys] for table in (situation.perks, situation.gear)
    )
    in_force = [
        *(("relics", key) for key in situation.relics),
        *(("adaptations", key) for key in situation.adaptations),
    ]
    state = staging.stage(outfitting.with_kit(rulebook, perks, gear, in_force), situation, scripted)
    for name in {**situation.perks, **situation.gear}:
        outfitting.outfit(state, content, name, situation.perks.get(name, ()), situation.gear.get(name, ()))
        state.put_model(models.ready_to_act(state, state.models[name]))
    state.come_to_rest()
    return state
