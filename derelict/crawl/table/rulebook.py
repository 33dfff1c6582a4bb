"""The rules in force for one game under the Derelict rules."""

from dataclasses import dataclass
from functools import cached_property
from math import ceil

from derelict.core import BaseRulebook, Setup
from derelict.crawl.definitions.content import Definitions
from derelict.crawl.definitions.forces import EnemyList
from derelict.crawl.definitions.hulks import HulkKind
from derelict.crawl.definitions.rules import RuleHolder
from derelict.crawl.definitions.scenarios import WEAK_WALL, Breachable, Scenario, Variant, Wall
from derelict.crawl.definitions.tables import TablePlan
from derelict.script import Counter, Modifier


@dataclass(frozen=True, repr=False)
class Rulebook(BaseRulebook):
    """The set-up and content of one game under the Derelict rules, with cached facts about them."""

    content: Definitions
    rules = "derelict"

    @cached_property
    def scenario(self) -> Scenario:
        return self.content.scenarios[self.setup.scenario]

    @cached_property
    def enemies(self) -> EnemyList:
        return self.content.enemies[self.setup.enemies]

    @cached_property
    def hulk_kind(self) -> HulkKind:
        return self.content.hulks[self.setup.hulk]

    @property
    def hulk_name(self) -> str:
        return self.hulk_kind.name

    @cached_property
    def plan(self) -> TablePlan:
        return self.content.table_for(self.players)

    @cached_property
    def blips(self) -> dict[int, int]:
        """How many blips of each value the supply is made from."""
        plan = self.plan
        decks = plan.decks + self.scenario.setup.supply.extra_decks.at(self.players)
        return {value: ceil(count * decks / plan.decks) for value, count in plan.blips.items()}

    @cached_property
    def starting_threat(self) -> int:
        return sum(one.threat.at_start.at(self.players) for one in (self.plan, self.scenario.setup))

    @cached_property
    def starting_items(self) -> dict[str, int]:
        """What each squad starts with. An option may have taken an encounter's `item` away."""
        items = self.scenario.setup.items
        return {key: count for key, count in items.items() if count and self.content.encounters[key].item}

    @cached_property
    def leader_hits(self) -> int:
        """The hits of a leader that is a blip of its own."""
        return self.content.units[self.enemies.leader].hits + self.scenario.setup.leader.hits.at(self.players)

    def threat_each_round(self, squads: int) -> int:
        """How many blips join the pool in an enemy turn, with so many squads aboard."""
        more = sum(one.threat.each_round.at(squads) for one in (self.plan, self.scenario.setup))
        return squads + more if squads else 0

    @cached_property
    def variants(self) -> dict[str, Variant]:
        """Each piece of content that changes the whole game, by its kind and id."""
        return {f"{kind}.{key}": getattr(self.content, kind)[key] for kind, key in variant_paths(self.setup)}

    @cached_property
    def counters(self) -> dict[str, Counter]:
        """The game's own counters."""
        return {name: counter for rules in self.variants.values() for name, counter in rules.counters.items()}

    def squad_counters(self, seat: int) -> dict[str, Counter]:
        choices = self.setup.seats[seat]
        holders = self.content.squads.get(choices.squad), self.content.doctrines.get(choices.doctrine or "")
        return {name: counter for one in holders if one for name, counter in one.counters.items()}

    @property
    def _standing(self) -> list[RuleHolder]:
        return [*self.variants.values(), *self.content.doctrines.values()]

    @cached_property
    def standing_triggers(self) -> frozenset[str]:
        """Every trigger that a rule belonging to no piece waits for."""
        return frozenset(trigger for holder in self._standing for trigger in holder.triggered)

    @cached_property
    def units_with_rules(self) -> frozenset[str]:
        return frozenset(key for key, unit in self.content.units.items() if unit.rules or unit.auras)

    @cached_property
    def units_with_actions(self) -> frozenset[str]:
        return frozenset(key for key, unit in self.content.units.items() if unit.actions)

    @cached_property
    def unit_modifiers(self) -> dict[str, dict[str, list[Modifier]]]:
        """The units' own modifiers, by the value that they change and then by the unit."""
        found: dict[str, dict[str, list[Modifier]]] = {}
        for key, unit in self.content.units.items():
            for modifier in unit.modifiers.values():
                found.setdefault(modifier.value, {}).setdefault(key, []).append(modifier)
        return found

    @cached_property
    def enemies_with_actions(self) -> frozenset[str]:
        return frozenset(key for key, unit in self.content.units.items() if unit.enemy_actions)

    @cached_property
    def weapons_with_rules(self) -> frozenset[str]:
        return frozenset(
            key for key, weapon in self.content.weapons.items() if weapon.rules or weapon.actions
        )

    @cached_property
    def tiles_with_rules(self) -> frozenset[str]:
        return frozenset(key for key, tile in self.content.tiles.items() if tile.rules or tile.actions)

    @cached_property
    def tile_values(self) -> frozenset[str]:
        """The values that some tile's modifier changes."""
        return frozenset(one.value for tile in self.content.tiles.values() for one in tile.modifiers.values())

    @cached_property
    def heavy_weapons(self) -> frozenset[str]:
        return frozenset(key for key, weapon in self.content.weapons.items() if "heavy" in weapon.traits)

    @cached_property
    def asks_on_sighting(self) -> bool:
        return any(seat.ask == "sighted" for seat in self.setup.seats)

    @cached_property
    def has_standing_actions(self) -> bool:
        return any(holder.actions for holder in self._standing)

    @cached_property
    def breachable(self) -> Breachable | None:
        return next(filter(None, (rules.mechanics.breachable for rules in self.variants.values())), None)

    @property
    def wall(self) -> Wall:
        return self.breachable or WEAK_WALL

    @cached_property
    def keeps_open(self) -> int:
        return max(rules.mechanics.keeps_open for rules in self.variants.values())

    @cached_property
    def redraws(self) -> int:
        return max(rules.mechanics.redraws for rules in self.variants.values())

    @property
    def start_together(self) -> bool:
        return any(rules.mechanics.start_together for rules in self.variants.values())

    @cached_property
    def play_passes(self) -> bool:
        is_on = any(rules.mechanics.play_passes for rules in self.variants.values())
        return is_on and self.players > 1 and not self.shared_turn

    @cached_property
    def shared_turn(self) -> bool:
        return self.players > 1 and any(rules.mechanics.shared_turn for rules in self.variants.values())

    @property
    def turns_overlap(self) -> bool:
        """Every squad's turn opens before any acts, and they all end together."""
        return self.play_passes or self.shared_turn

    @cached_property
    def protected(self) -> frozenset[str]:
        """The encounters that the goal needs, which fire does not destroy."""
        return frozenset(encounter for goal in self.scenario.goal for encounter in goal.protects())


def variant_paths(setup: Setup) -> list[tuple[str, ...]]:
    """Lists the hulk, difficulty, enemy list, scenario and options, in the order of their patches."""
    options = [("options", option) for option in setup.options]
    return [
        ("hulks", setup.hulk),
        ("difficulties", setup.difficulty),
        ("enemies", setup.enemies),
        ("scenarios", setup.scenario),
        *options,
    ]
