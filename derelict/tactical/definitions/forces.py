"""Weapons, wargear, units and objects."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import Field

from derelict.catalog import Id, KeyPath, Many, Picture, Ref, Schema
from derelict.core import MOST_DICE
from derelict.script import Colour, Face, Figure, Icon, Named, Sound, either
from derelict.tactical.definitions.rules import RuleHolder

UnitId = Annotated[Id, Ref("tactical.units")]
WeaponId = Annotated[Id, Ref("tactical.weapons")]
GearId = Annotated[Id, Ref("tactical.wargear")]
ObjectId = Annotated[Id, Ref("tactical.objects")]
Rank = Literal["plain", "sergeant", "captain", "psion"]
Bonus = Annotated[int, Field(ge=0, le=12)]


class Reloading(Schema):
    """How a weapon is filled again."""

    cost: int = Field(default=4, ge=1, le=12)
    """Action points."""
    times: int | None = Field(default=None, ge=1, le=100)
    """Otherwise without limit."""
    when_empty: bool = False
    """Otherwise at any time."""


class Bursting(Schema):
    """A triple bursts the weapon. The shot counts, and the shooter dies."""

    after_reload: bool = False
    """It is safe until then."""
    reach: Literal["section", "adjacent"] = "section"
    """What the burst rolls for: all in the shooter's section, or all next to him."""
    destroys_on: Face = 4
    """What a die must show against each piece and door."""
    marines_on: Face | None = None
    """Otherwise as the rest."""
    bulkheads_on: Face | None = None
    """Otherwise they are unharmed."""


class Weapon(Named):
    """A gun, or anything else that a unit shoots with."""

    must_be_named = True

    dice: int = Field(default=1, ge=1, le=MOST_DICE)
    """An `area` weapon rolls these for each piece."""
    kills_on: Many[Face] = Field(default=(6,), min_length=1)
    """What a die must show: for the first shot, and then for each sustained one. The last number stays."""
    cost: int = Field(default=1, ge=1, le=12)
    """Action points."""
    range: int | None = Field(default=None, ge=1, le=100)
    """In squares. Otherwise without limit."""
    shots: int | None = Field(default=None, ge=1, le=100)
    """Otherwise without limit."""
    traits: Many[Literal["free_shot", "overwatch", "heavy", "psychic"]] = ()
    """`free_shot`: it may fire as part of a step or turn. `psychic`: once a turn, and without sight."""
    jams_on: Literal["double", "one"] | None = None
    """On overwatch only."""
    area: Literal["flame", "plasma"] | None = None
    """It is aimed at a square, and rolls for each piece in that section."""
    kills_marines_on: Face | None = None
    """Otherwise as anything else."""
    reload: Reloading | None = None
    """Otherwise it cannot be reloaded."""
    blows_up: Bursting | None = None
    """Otherwise it never bursts."""
    only_for: Many[Rank] = ()
    """The ranks that may carry it. Otherwise anyone."""
    sound: Sound | None = None
    """Played when it is fired. A `psychic` weapon makes its unit's sound instead."""

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        for trait in ("overwatch", "psychic") if self.area else ():
            if trait in self.traits:
                yield ("traits",), f"an `area` weapon is aimed at a square, so it cannot have `{trait}`"


class Wargear(Named):
    """Something that counts in an assault, and only against an enemy straight ahead."""

    must_be_named = True

    bonus: Bonus = 0
    """Added to the model's score."""
    dice: int | None = Field(default=None, ge=1, le=MOST_DICE)
    """In place of the model's own."""
    enemy_dice: int = Field(default=0, ge=-MOST_DICE, le=0)
    """Added to the enemy's dice, of which it keeps at least one."""
    parry: Literal["highest", "any"] | None = None
    """Which of its dice the enemy may be made to roll again."""
    psi: Literal["after_rolls", "before_roll"] | None = None
    """When psi points are spent, for +1 each."""
    cuts: bool = False
    """It destroys a door without a roll, and a bulkhead for 2 points."""
    only_for: Many[Rank] = ()
    """The ranks that may carry it. Otherwise anyone."""


class Unit(Named, RuleHolder):
    """A kind of model. Its actions are its own."""

    must_be_named = True

    kind: Literal["marine", "enemy", "machine"] = "marine"
    """A machine is a turret: it has no points, and stays on overwatch."""
    rank: Rank = "plain"
    """A sergeant aboard lets the marines draw their command counter again."""
    points: int = Field(default=4, ge=0, le=12)
    """Action points in each turn."""
    melee: int = Field(default=1, ge=1, le=MOST_DICE)
    """Dice in an assault."""
    melee_bonus: Bonus = 0
    """From every side."""
    front_bonus: Bonus = 0
    """Against an enemy straight ahead."""
    defense: int = Field(default=6, ge=1, le=12)
    """What a die and its bonus must reach to wound it."""
    hits: int = Field(default=1, ge=1, le=20)
    """The wounds that it takes to kill it."""
    save: Face | None = None
    """It ignores a wound if a die reaches this."""
    arms: Many[WeaponId] = ()
    """Its guns. It uses the first that can for overwatch."""
    wargear: Many[GearId] = ()
    """What it fights with."""
    traits: Many[Literal["tough", "mighty", "warded", "leaps"]] = ()
    """`tough`: a shot needs two killing dice. `mighty`: to its front it scores its highest and its lowest
    die. `warded`: a storm does not touch it."""
    command: int = Field(default=0, ge=0, le=12)
    """More command points in each round that he starts alive."""
    clock: int = Field(default=0, ge=0, le=600)
    """More seconds on the clock."""
    psi: Many[Annotated[int, Field(ge=0, le=100)]] = ()
    """His psi points. Of several numbers, one is drawn in secret."""
    cost: float = Field(default=1, ge=0.5, le=12, multiple_of=0.5)
    """In a blip's points."""
    counts_as: int = Field(default=1, ge=1, le=12)
    """So many stalkers, for a mutation."""
    figure: Figure = Figure()
    """How it looks."""
    sound: Sound | None = None
    """Played when it comes into play, attacks or takes an action."""

    def roles(self) -> frozenset[str]:
        return super().roles() | {"this"}

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        yield from super().faults(root)
        for name in sorted({name for name in self.arms if self.arms.count(name) > 1}):
            yield ("arms",), f"'{name}' is listed twice"
        for key, known in (("arms", root.tactical.weapons), ("wargear", root.tactical.wargear)):
            for carried in (known[name] for name in getattr(self, key)):
                if carried.only_for and self.rank not in carried.only_for:
                    yield (key,), f"the {carried.name.lower()} is only for `rank: {either(carried.only_for)}`"


class Object(Named):
    """Something that a model picks up by stepping on it."""

    must_be_named = True

    icon: Icon = "package_variant_closed"
    """Shown on the board."""
    colour: Colour = "#FFF0B0"
    """Of its icon."""
    image: Picture | None = None
    """A PNG file in the mod's folder, which is shown in place of the icon."""
    sets_up: UnitId | None = None
    """The machine that it becomes when its carrier sets it down."""

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        if self.sets_up and root.tactical.units[self.sets_up].kind != "machine":
            yield ("sets_up",), "only a unit with `kind: machine` can be set down"
