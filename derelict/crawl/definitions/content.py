from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any

from pydantic import Field

from derelict.catalog import Id, KeyPath
from derelict.core import DEFAULTS, MOST_PLAYERS
from derelict.crawl.definitions.encounters import Encounter
from derelict.crawl.definitions.forces import Doctrine, EnemyList, Squad, Unit, Weapon
from derelict.crawl.definitions.hulks import HulkKind
from derelict.crawl.definitions.presets import Preset
from derelict.crawl.definitions.rules import TRAITS, VALUES, VERBS, RuleHolder
from derelict.crawl.definitions.scenarios import Scenario, Variant
from derelict.crawl.definitions.statuses import Status
from derelict.crawl.definitions.tables import TablePlan
from derelict.crawl.definitions.tiles import Tile
from derelict.script import BaseDefinitions, Named, missing_default


class Definitions(BaseDefinitions):
    """All the content of the Derelict rules, by kind and id."""

    values = VALUES
    traits = TRAITS
    verbs = VERBS
    durations = ("turn_ends", "round_ends", "lifted")
    knows_space = True
    has_turncoats = True

    encounters: dict[Id, Encounter] = Field(default_factory=dict)
    """The tokens that you find in the hulk."""
    scenarios: dict[Id, Scenario] = Field(default_factory=dict)
    """What you came aboard to do."""
    options: dict[Id, Variant] = Field(default_factory=dict)
    """Optional rules."""
    difficulties: dict[Id, Variant] = Field(default_factory=dict)
    """A game has one of these."""
    hulks: dict[Id, HulkKind] = Field(default_factory=dict)
    """The kinds of ship that you can board."""
    presets: dict[Id, Preset] = Field(default_factory=dict)
    """The ways to play that the new-game screen offers."""
    tiles: dict[Id, Tile] = Field(default_factory=dict)
    """The pieces that a hulk is laid from."""
    tables: dict[Id, TablePlan] = Field(default_factory=dict)
    """The table and the decks, by the number of players."""
    units: dict[Id, Unit] = Field(default_factory=dict)
    """Marines, enemies and machines."""
    weapons: dict[Id, Weapon] = Field(default_factory=dict)
    """What units and items shoot with."""
    statuses: dict[Id, Status] = Field(default_factory=dict)
    """The states that rules can put a model in."""
    squads: dict[Id, Squad] = Field(default_factory=dict)
    """What a player may lead."""
    doctrines: dict[Id, Doctrine] = Field(default_factory=dict)
    """A squad has one of these."""
    enemies: dict[Id, EnemyList] = Field(default_factory=dict)
    """The lists of what blips turn into."""

    def _named_kinds(self) -> Iterable[Mapping[str, Named]]:
        return (self.weapons, self.encounters, self.units)

    @property
    def kinds_of_piece(self) -> list[str]:
        return [*self.units, *self.encounters]

    @property
    def status_ids(self) -> list[str]:
        return list(self.statuses)

    @cached_property
    def names(self) -> dict[str, str]:
        return super().names | {f"status {key}": one.name.lower() for key, one in self.statuses.items()}

    @cached_property
    def counter_names(self) -> set[str]:
        return super().counter_names.union(*(squad.counters for squad in self.squads.values()))

    def rule_holders(self) -> Iterator[RuleHolder]:
        variants = (self.scenarios, self.options, self.difficulties, self.enemies, self.hulks)
        for kind in (
            self.encounters,
            self.units,
            self.weapons,
            self.statuses,
            self.tiles,
            self.doctrines,
            *variants,
        ):
            yield from kind.values()

    def table_for(self, players: int) -> TablePlan:
        """The last one defined for this many players, so that a mod's own table wins."""
        return [table for table in self.tables.values() if players in table.players][-1]

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        for kind, key in DEFAULTS.items():
            if key not in getattr(self, kind):
                yield (kind,), missing_default(kind)
        for players in range(1, MOST_PLAYERS + 1):
            if not any(players in table.players for table in self.tables.values()):
                yield ("tables",), f"no table has `players: {players}`"
        buffers = {table.buffer for table in self.tables.values()}
        if not any(tile.count for key, tile in self.tiles.items() if key not in buffers):
            yield ("tiles",), "the tile deck has nothing in it"
        if not any(encounter.count for encounter in self.encounters.values()):
            yield ("encounters",), "the encounter deck has nothing in it"
