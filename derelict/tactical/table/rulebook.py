"""The rules in force for one game under the tactical rules."""

from dataclasses import dataclass
from functools import cached_property

from derelict.core import BaseRulebook, Setup
from derelict.script import Counter
from derelict.tactical.definitions.content import Definitions
from derelict.tactical.definitions.missions import EnemyList, Mechanics, Mission, Variant


@dataclass(frozen=True, repr=False)
class Rulebook(BaseRulebook):
    """The set-up and content of one mission, with cached facts about them."""

    content: Definitions
    rules = "tactical"

    @cached_property
    def scenario(self) -> Mission:
        return self.content.missions[self.setup.scenario]

    @cached_property
    def enemies(self) -> EnemyList:
        return self.content.enemies[self.setup.enemies]

    @cached_property
    def variants(self) -> dict[str, Variant]:
        """Each piece of content that changes the whole game, by its path."""
        return {".".join(path): getattr(self.content, path[1])[path[2]] for path in variant_paths(self.setup)}

    @cached_property
    def counters(self) -> dict[str, Counter]:
        return {name: counter for rules in self.variants.values() for name, counter in rules.counters.items()}

    @cached_property
    def mechanics(self) -> Mechanics:
        """All that any of the variants switches on."""
        each = [rules.mechanics for rules in self.variants.values()]
        switched = {key: value for one in each for key, value in one if value}
        return Mechanics().model_copy(
            update=switched | {"swaps": tuple(swap for one in each for swap in one.swaps)}
        )

    @cached_property
    def shared_turn(self) -> bool:
        return self.players > 1 and self.mechanics.shared_turn

    @cached_property
    def triggers(self) -> frozenset[str]:
        """Every trigger that any rule in this game waits for."""
        holders = (*self.variants.values(), *self.content.units.values())
        return frozenset(trigger for holder in holders for trigger in holder.triggered)

    @cached_property
    def has_standing_actions(self) -> bool:
        return any(rules.actions for rules in self.variants.values())


def variant_paths(setup: Setup) -> list[tuple[str, ...]]:
    """Lists the difficulty, enemy list, scenario and options, in the order that their patches are laid."""
    return [
        ("tactical", "difficulties", setup.difficulty),
        ("tactical", "enemies", setup.enemies),
        ("tactical", "missions", setup.scenario),
        *(("tactical", "options", option) for option in setup.options),
    ]
