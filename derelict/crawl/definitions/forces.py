"""Weapons, units, squads, doctrines and enemy lists."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import Field

from derelict.catalog import Id, KeyPath, Many, Ref, Schema
from derelict.core import MOST_DICE
from derelict.crawl.definitions.rules import OF_ATTACKERS, Action, RuleHolder
from derelict.crawl.definitions.scenarios import Variant
from derelict.crawl.definitions.statuses import ModelRules, StatusId
from derelict.script import Counter, Figure, Modifier, Named, Sound

UnitId = Annotated[Id, Ref("units")]
WeaponId = Annotated[Id, Ref("weapons")]
Trait = Literal[
    "rapid_fire", "burn", "persistent", "blast", "thrown",
    "heavy", "knockback", "reroll", "used_up", "unreliable"
]  # fmt: skip
THROWING_RANGE = 6
PSYCHIC_RANGE = 6
ANY_RANGE = 1000


class Weapon(Named, RuleHolder):
    """A weapon that shoots. Its rules hear of its own attacks, and `this` is the model that holds it."""

    must_be_named = True

    name: str = "Weapon"
    """What the players see it called."""
    dice: int = Field(ge=1, le=MOST_DICE)
    """For each shot."""
    range: int | None = Field(default=None, ge=1, le=100)
    """In squares. Otherwise as far as can be seen."""
    shots: int | None = Field(default=None, ge=1, le=100)
    """Counted ammunition."""
    traits: Many[Trait] = ()
    """`used_up`: gone after its last shot. `unreliable`: jams on any double, even its first shot."""
    sound: Sound | None = None
    """Played when it is fired."""

    @cached_property
    def reach(self) -> int:
        return self.range or (THROWING_RANGE if "thrown" in self.traits else ANY_RANGE)

    @cached_property
    def aims_at_squares(self) -> bool:
        return "burn" in self.traits or "blast" in self.traits

    def roles(self) -> frozenset[str]:
        return frozenset(["this", "the_squad"])

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        yield from super().faults(root)
        for name, rule in self.rules.items():
            if not set(rule.when) <= set(OF_ATTACKERS):
                yield ("rules", name, "when"), f"a weapon's rules wait for: {', '.join(OF_ATTACKERS)}"


class Unit(Named, ModelRules):
    """A kind of model."""

    must_be_named = True

    kind: Literal["marine", "enemy", "machine"] = "marine"
    """Whether it is a marine, an enemy or a machine."""
    defense: int = Field(default=2, ge=0, le=MOST_DICE)
    """Its dice when it is shot at."""
    melee: int = Field(default=2, ge=0, le=MOST_DICE)
    """With none, it neither attacks in melee nor hits back."""
    hits: int = Field(default=1, ge=1, le=20)
    """How many it takes to kill."""
    move: int = Field(default=6, ge=0, le=20)
    """Squares for one action."""
    command: int = Field(default=0, ge=0, le=MOST_DICE)
    """Its command value."""
    arms: Many[WeaponId] = ()
    """The weapons that it shoots with."""
    psychic: int = Field(default=0, ge=0, le=MOST_DICE)
    """An enemy's rank. It is short for an action, `psychic_attack`, with so many dice against a marine within
    6 squares, seen or not."""
    cost: float = Field(default=1, ge=0.5, le=20, multiple_of=0.5)
    """What an enemy costs in a blip's points."""
    unobtrusive: bool = False
    """For a squad's machine: it passes enemies, and blocks neither them nor sight."""
    counters: dict[Id, Counter] = Field(default_factory=dict)
    """Numbers that each such model keeps for itself."""
    statuses: Many[StatusId] = ()
    """It comes aboard with these."""
    figure: Figure = Figure()
    """How it looks."""
    sound: Sound | None = None
    """Played when it comes into play, attacks or takes an action."""
    own_triggers = ("destroyed", "appears")

    def roles(self) -> frozenset[str]:
        return frozenset(["this"] if self.kind == "enemy" else ["this", "the_squad"])

    @cached_property
    def enemy_actions(self) -> dict[str, Action]:
        """The actions that it takes on the enemy's side."""
        attack = {"dice": self.psychic, "target": {"named": "the_target"}, "kind": "psychic"}
        psychic = {"target": {"chosen": ["marines"], "within": PSYCHIC_RANGE}, "do": [{"attack": attack}]}
        actions = {"psychic_attack": Action.model_validate(psychic)} if self.psychic else {}
        return actions | self.actions if self.kind == "enemy" else actions


class Specialists(Schema):
    """Who may stand in for a squad's plain marines."""

    instead_of: UnitId
    """The unit that they replace."""
    at_most: int = Field(ge=0, le=5)
    """How many a squad may have."""
    choices: Many[UnitId]
    """The units to choose from."""


class Squad(Named):
    """A squad that a player may lead."""

    models: Many[UnitId] = Field(min_length=1, max_length=5)
    """The default line-up, in marching order, front first."""
    specialists: Specialists | None = None
    """Who may be swapped in before the mission."""
    doctrine: Annotated[Id, Ref("doctrines")] | None = None
    """The default doctrine."""
    names: Many[str] = ()
    """Names for its marines."""
    counters: dict[Id, Counter] = Field(default_factory=dict)
    """Numbers that the squad keeps. Rules reach them with `of: the_squad`."""

    def allows(self, models: Sequence[str]) -> bool:
        """Whether a line-up is this squad, in some order and with some choice of specialists."""
        if self.specialists is None:
            return sorted(models) == sorted(self.models)
        plain = dict.fromkeys(self.specialists.choices, self.specialists.instead_of)
        chosen, usual = (sorted(plain.get(unit, unit) for unit in each) for each in (models, self.models))
        return chosen == usual and sum(unit in plain for unit in models) <= self.specialists.at_most

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        if not self.allows(self.models):
            yield ("models",), "this line-up has more specialists than the squad allows"
        for unit in (*self.models, *(self.specialists.choices if self.specialists else ())):
            if unit in root.units and root.units[unit].kind != "marine":
                yield ("models",), f"a squad is made of marines, and {unit!r} is not one"


class Doctrine(Named, RuleHolder):
    """A way of fighting. Its rules, actions and modifiers are one squad's."""

    modifiers: dict[Id, Modifier] = Field(default_factory=dict)
    """In force for the squad from the start."""
    counters: dict[Id, Counter] = Field(default_factory=dict)
    """Numbers that the squad keeps. Rules reach them with `of: the_squad`."""

    def roles(self) -> frozenset[str]:
        return frozenset(["the_squad"])


class Special(Schema):
    """A special unit in an enemy list."""

    weight: int = Field(default=1, ge=0, le=1000)
    """How often it is bought, beside the other units that the points would cover."""
    per_player: int = Field(default=2, ge=0, le=100)
    """The pool for the whole mission."""


class EnemyList(Variant):
    """What blips turn into."""

    common: UnitId
    """The unit that blips buy without limit."""
    common_weight: int = Field(default=10, ge=1, le=1000)
    """How often it is bought, beside the specials."""
    specials: dict[UnitId, Special] = Field(default_factory=dict)
    """Units of which there are only so many."""
    leader: UnitId
    """The unit that leads them."""
    leader_weight: int = Field(default=1, ge=0, le=1000)
    """How likely a blip is to buy the leader, beside the other weights."""

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        yield from super().faults(root)
        places = [(("common",), self.common), (("leader",), self.leader)]
        for path, unit in (*places, *((("specials", unit), unit) for unit in self.specials)):
            if unit in root.units and root.units[unit].kind != "enemy":
                yield path, f"{unit!r} needs `kind: enemy` to be in an enemy list"
