"""Missions, options, difficulties and enemy lists."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Field

from derelict.catalog import Id, KeyPath, Many, Ref, Schema
from derelict.script import BaseVariant, Progress, RuleSetWord
from derelict.script.looks import PICTURE_OF_ICON, Scene
from derelict.tactical.definitions.forces import Rank, Unit, UnitId
from derelict.tactical.definitions.plans import ENTRY, EXIT, Piece, Plan
from derelict.tactical.definitions.rules import RULE_SET, RuleHolder

if TYPE_CHECKING:
    from derelict.tactical.table import View

OptionId = Annotated[Id, Ref("tactical.options")]
BlipCount = Annotated[int, Field(ge=0, le=30)]
GENERATED_PLACE = "x"
MOST_MARINES = 24


class Swap(Schema):
    """One unit that takes the place of another in a mission's forces."""

    unit: UnitId | None = None
    """The unit that is taken out."""
    rank: Rank | None = None
    """In place of `unit`: any marine of this rank is taken out."""
    becomes: UnitId
    """The unit that takes its place."""
    at_most: int = Field(default=MOST_MARINES, ge=1, le=MOST_MARINES)
    """Counting those that the mission has already. With `rank`, that is all who hold the new rank."""

    def takes_out(self, name: str, units: Mapping[str, Unit]) -> bool:
        is_of_rank = units[name].kind == "marine" and units[name].rank == self.rank
        return name != self.becomes and (name == self.unit or is_of_rank)

    def counts(self, name: str, units: Mapping[str, Unit]) -> bool:
        """Whether a unit that the mission has already counts toward `at_most`."""
        rank = units[self.becomes].rank
        return name == self.becomes or (self.rank not in (None, rank) and units[name].rank == rank)

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        if (self.unit is None) == (self.rank is None):
            yield (), "a swap has a `unit` or a `rank`, and not both"
            return
        kind = root.tactical.units[self.unit].kind if self.unit else "marine"
        if root.tactical.units[self.becomes].kind != kind:
            replaced = f"'{self.unit}'" if self.unit else f"`rank: {self.rank}`"
            yield ("becomes",), f"'{self.becomes}' must have `kind: {kind}`, as {replaced} has"


class Mechanics(Schema):
    """Settings for the optional rules that the game has built in."""

    clock: int = Field(default=0, ge=0, le=3600)
    """Seconds for the marines' turn, before those that their units add."""
    shared_turn: bool = False
    """All the players give orders at once, and each has an active marine of their own."""
    bulkheads: bool = False
    """Without this, a bulkhead on a map is a door."""
    heavy_weapons_breach: bool = False
    """A bulkhead falls to a 6 from a heavy weapon with a single target."""
    ducts: bool = False
    """Without this, a duct on a map is wall."""
    holes: bool = False
    """Without this, a hole on a map is floor."""
    blips_are_points: bool = False
    """A blip buys from the enemy list's `specials`, may convert after its move, and enters no duct."""
    cards: bool = False
    """Each side has a deck of `cards`."""
    brood_charges: bool = False
    """The brood has no plan but to run at the nearest marine."""
    swaps: Many[Swap] = ()
    """Units that take the place of others in a mission's forces."""


class Variant(BaseVariant, RuleHolder):
    """Content that changes the whole game. Its actions are every marine's."""

    mechanics: Mechanics = Mechanics()
    """The built-in changes that it switches on."""


class EnemyList(Variant):
    """What blips turn into."""

    common: UnitId
    """The unit that any blip can turn into. Its dead return to the pool."""
    most: int = Field(default=22, ge=1, le=100)
    """How many of the common unit can be in play."""
    blips: dict[Annotated[int, Field(ge=1, le=12)], Annotated[int, Field(ge=0, le=100)]]
    """The stack: how many blips have each value."""
    specials: dict[UnitId, Annotated[int, Field(ge=0, le=50)]] = Field(default_factory=dict)
    """The most of each special unit, where blips are points. The automatic brood picks by these weights."""

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        yield from super().faults(root)
        if not any(self.blips.values()):
            yield ("blips",), "the stack of blips has nothing in it"
        for key, units in (("common", [self.common]), ("specials", self.specials)):
            for unit in (unit for unit in units if root.tactical.units[unit].kind != "enemy"):
                yield (key,), f"'{unit}' must have `kind: enemy`"


class Blips(Schema):
    """The brood's reinforcements."""

    start: BlipCount = 0
    """Placed outside the entries before the first round."""
    each_round: Many[BlipCount] = Field(default=(0,), min_length=1)
    """For round 1, round 2 and so on. The last number stays."""

    def in_round(self, number: int) -> int:
        return self.each_round[min(number, len(self.each_round)) - 1]


class Generated(Schema):
    """A hulk that is laid from the tile deck, by the seed. Its farthest room is the place `x`."""

    tiles: int = Field(default=24, ge=1, le=80)
    """How many are laid."""
    entries: int = Field(default=4, ge=1, le=12)
    """How many the brood has."""


class Goal(RuleSetWord, family="mission goal"):
    """One part of what a victory takes."""

    rule_set = RULE_SET
    label: str = ""
    """What the players are told to do, in place of the usual words."""

    def progress(self, view: "View") -> Progress:
        raise NotImplementedError

    def is_lost(self, view: "View") -> bool:
        """Whether the goal can no longer be met."""
        return False

    def marines_needed(self) -> int:
        return 1

    def lacks(self, mission: "Mission") -> str | None:
        """What the mission would need for it to be met."""
        return None


class Mission(Plan, Variant):
    """A scenario under the tactical rules."""

    outdated_by = (*RuleHolder.outdated_by, PICTURE_OF_ICON)
    list_place: int = Field(default=100, ge=1, le=1000)
    """Where it stands in the suggested order, the lowest first."""
    tutorial: bool = False
    """The title screen offers it to newcomers, and what it says is shown as lessons."""
    briefing: str = Field(default="", max_length=4000)
    """Shown before the mission starts."""
    picture: Scene | None = None
    """The picture beside its briefing. Without one, its icon is shown."""
    generated: Generated | None = None
    """In place of a `map`. The marines stand in one file, the first in front, and anything else at `x`."""
    pieces: dict[str, Piece]
    """By their letters on the map. With several players, the marines are dealt out in this order."""
    blips: Blips = Blips()
    """What the brood gets, and when."""
    leader: UnitId | None = None
    """Once, a blip of its cost may convert into this."""
    specials_budget: float | None = Field(default=None, ge=0, le=200)
    """Where blips are points, the brood picks special units that cost so much. Otherwise it has them all."""
    goal: Many[Goal] = Field(min_length=1)
    """A victory takes all of these."""
    major_goal: Many[Goal] = ()
    """With these too it is a major victory, and without them a marginal one."""
    exits_for: Many[Literal["marines", "enemies"]] = ("marines",)
    """Who may step off the map at an exit."""
    last_round: int = Field(default=40, ge=1, le=200)
    """The mission ends with this round."""
    options: Many[OptionId] = ()
    """Options that are on unless they are switched off."""
    rounds: int = Field(default=12, ge=1, le=200)
    """About how long it lasts."""

    def has(self, mark: str) -> bool:
        return mark in ((ENTRY, EXIT, GENERATED_PLACE) if self.generated else self.marks.values())

    def marines(self, root: Any) -> list[str]:
        units = root.tactical.units
        return [name for name, one in self.pieces.items() if one.unit and units[one.unit].kind == "marine"]

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        yield from Variant.faults(self, root)
        if bool(self.marks) == bool(self.generated):
            yield (), "a mission has a `map` or is `generated`, and not both"
            return
        yield from self.plan_faults()
        marines = self.marines(root)
        if not 1 <= len(marines) <= MOST_MARINES:
            yield ("pieces",), f"a mission has 1 to {MOST_MARINES} marines"
        others = [name for name, one in self.pieces.items() if not one.object and name not in marines]
        for name in others[1:] if self.generated else ():
            yield ("pieces", name), "a generated hulk has room for one blip or unit besides the marines"
        if (self.blips.start or any(self.blips.each_round)) and not self.has(ENTRY):
            yield ("blips",), f"the map has no entry ('{ENTRY}') for them"
        if self.leader and root.tactical.units[self.leader].kind != "enemy":
            yield ("leader",), f"'{self.leader}' must have `kind: enemy`"
        for key in ("goal", "major_goal"):
            for number, goal in enumerate(getattr(self, key)):
                if marines and len(marines) < goal.marines_needed():
                    yield (key, number), f"this goal needs {goal.marines_needed()} marines among the `pieces`"
                elif lack := goal.lacks(self):
                    yield (key, number), f"this goal needs {lack}"

    def fault_in(self, name: str, piece: Piece) -> str | None:
        return None if self.generated and piece.held_by is None else super().fault_in(name, piece)
