from collections.abc import Iterable, Iterator, Mapping

from pydantic import Field

from derelict.catalog import Id
from derelict.script import BaseDefinitions, Named
from derelict.tactical.definitions.cards import Card
from derelict.tactical.definitions.forces import Object, Unit, Wargear, Weapon
from derelict.tactical.definitions.missions import EnemyList, Mission, Variant
from derelict.tactical.definitions.rules import TRAITS, VALUES, VERBS, RuleHolder


class Definitions(BaseDefinitions):
    """All the content of the tactical rules, by kind and id."""

    path_prefix = "tactical."
    values = VALUES
    traits = TRAITS
    verbs = VERBS
    durations = ("turn_ends", "round_ends", "full_turn_ends", "lifted")

    missions: dict[Id, Mission] = Field(default_factory=dict)
    """The scenarios of these rules."""
    options: dict[Id, Variant] = Field(default_factory=dict)
    """Optional rules, and the modules."""
    difficulties: dict[Id, Variant] = Field(default_factory=dict)
    """A game has one of these."""
    enemies: dict[Id, EnemyList] = Field(default_factory=dict)
    """The lists of what blips turn into."""
    units: dict[Id, Unit] = Field(default_factory=dict)
    """Marines, enemies and turrets."""
    weapons: dict[Id, Weapon] = Field(default_factory=dict)
    """What units shoot with."""
    wargear: dict[Id, Wargear] = Field(default_factory=dict)
    """What units fight with in an assault."""
    objects: dict[Id, Object] = Field(default_factory=dict)
    """What models carry."""
    cards: dict[Id, Card] = Field(default_factory=dict)
    """The action cards of both sides."""

    def _named_kinds(self) -> Iterable[Mapping[str, Named]]:
        return (self.weapons, self.wargear, self.objects, self.units)

    @property
    def kinds_of_piece(self) -> list[str]:
        return [*self.units, *self.objects]

    def rule_holders(self) -> Iterator[RuleHolder]:
        for kind in (self.units, self.cards, self.missions, self.options, self.difficulties, self.enemies):
            yield from kind.values()
