"""Scenarios, optional rules and difficulties."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from derelict.catalog import Id, KeyPath, Many, Ref, Schema
from derelict.core import MOST_DICE
from derelict.crawl.definitions.encounters import EncounterId
from derelict.crawl.definitions.rules import RULE_SET, RuleHolder
from derelict.script import BaseVariant, Progress, RuleSetWord, TileId
from derelict.script.looks import PICTURE_OF_ICON, Scene

if TYPE_CHECKING:
    from derelict.crawl.table import State, View


class PerPlayer(Schema):
    """A number that may grow with the players."""

    shorthand = "base"
    base: int = Field(default=0, ge=0, le=200)
    """However many play."""
    per_player: int = Field(default=0, ge=0, le=50)
    """Added for each player."""
    per_extra_player: int = Field(default=0, ge=0, le=50)
    """Added for each player after the first."""

    def at(self, players: int) -> int:
        return self.base + self.per_player * players + self.per_extra_player * (players - 1)


class ThreatPlan(Schema):
    """Threat beyond the usual one for each player in each round. The table's and the scenario's add up."""

    at_start: PerPlayer = PerPlayer()
    """The blips that are in the pool as the game starts."""
    each_round: PerPlayer = PerPlayer()
    """More blips for the pool in each enemy turn. Only squads with a marine aboard count as players."""


class Wall(Schema):
    """What it takes to break through a wall."""

    defense: int = Field(ge=0, le=MOST_DICE)
    """A wall's dice against an attack."""
    hits: int = Field(ge=1, le=20)
    """How many break it."""
    melee_hits: int = Field(default=0, ge=0, le=20)
    """More hits for a melee attack that wins."""
    blast_hits: int = Field(default=0, ge=0, le=20)
    """More hits for a blast that wins."""


WEAK_WALL = Wall(defense=3, hits=3, melee_hits=1, blast_hits=2)


class Breachable(Wall):
    """The side walls at the centre of a three-square corridor can be broken through."""

    becomes: TileId
    """The tile that each breach takes out of the deck."""


class Mechanics(Schema):
    """Changes to the rules that are built in, and only need switching on."""

    breachable: Breachable | None = None
    """Some walls can be broken through."""
    keeps_open: int = Field(default=0, ge=0, le=200)
    """Until a part of the hulk has so many tiles, one that would leave it no room to grow is redrawn."""
    redraws: int = Field(default=0, ge=0, le=20)
    """A tile that does not fit is put back and another is drawn, up to so many times for each connection."""
    play_passes: bool = False
    """Play passes to the next player after each model, not after the whole squad."""
    shared_turn: bool = False
    """All the players take their turn together. It overrides `play_passes`."""
    start_together: bool = False
    """The squads' entries lie side by side, and a passage joins them."""


class Variant(BaseVariant, RuleHolder):
    """Content that changes the whole game. Its actions are every marine's."""

    mechanics: Mechanics = Mechanics()
    """The built-in changes that it switches on."""


class Objectives(Schema):
    """How many objectives there are, and where their markers lie."""

    count: PerPlayer = PerPlayer()
    """How many."""
    where: Literal["middle", "across", "edge", "nowhere"] = "middle"
    """The part of the table in which their markers lie. With `nowhere` there are no markers."""
    distance: int = Field(default=20, ge=6, le=90)
    """How far `across` is from the entries' edge."""
    apart: int = Field(default=5, ge=1, le=90)
    """How far the markers are from each other and from the exits, if the table has room."""
    encounter: EncounterId | None = None
    """The face-up token that a marker turns into when a section takes it."""


class Plant(Schema):
    """Tokens that the encounter deck is sure to hold."""

    encounter: EncounterId
    """What they are."""
    count: PerPlayer
    """How many."""
    instead_of: EncounterId | None = None
    """As many tokens of this encounter are taken out."""
    among_first: PerPlayer | None = None
    """They lie within so many tokens of the top."""
    last: bool = False
    """One of them is the deck's last token."""


class DeckPlan(Schema):
    """How the encounter deck is made up."""

    on_top: Many[EncounterId] = ()
    """Added to the deck, to be drawn first."""
    replace: dict[EncounterId, EncounterId] = Field(default_factory=dict)
    """Each token of the first encounter becomes one of the second."""
    cut_to: PerPlayer | None = None
    """Only so many tokens of the shuffled deck are kept."""
    plant: Plant | None = None
    """Tokens that it is sure to hold."""
    refilled: bool = True
    """An empty deck is made again from its discards."""


class SupplyPlan(Schema):
    """How the blip supply is made up."""

    on_top: Many[Annotated[int, Field(ge=1, le=12)]] = ()
    """The values of blips that are added to the supply, to be drawn first."""
    points: dict[Annotated[int, Field(ge=1, le=4)], Annotated[int, Field(ge=-200, le=200)]] = Field(
        default_factory=dict
    )
    """By number of players: points added to the smallest blips, one at a time, or taken from the largest."""
    extra_decks: PerPlayer = PerPlayer()
    """The table's blips are scaled as if it had so many more `decks`, and keep their mix."""
    reshuffled: bool = True
    """If not, the pool is placed without a roll once the supply is empty."""
    leader_among_first: int | None = Field(default=None, ge=1, le=200)
    """The enemy leader is a blip of its own."""


class LeaderPlan(Schema):
    """What the enemy leader gains when it is a blip of its own."""

    hits: PerPlayer = PerPlayer()
    """Added to its own."""
    escort: PerPlayer = PerPlayer()
    """Points that buy enemies to appear with it."""


Spot = Literal["squad", "first_squad", "objectives", "exits"]


class StartingPiece(Schema):
    """Models or tokens that a scenario brings. Those at a marker appear when the hulk reaches it."""

    unit: Annotated[Id, Ref("units")] | None = None
    """They are models of this unit."""
    encounter: EncounterId | None = None
    """They are tokens of this encounter."""
    at: Spot = "squad"
    """Beside each squad, beside the first player's, or at each objective or exit marker."""
    count: int = Field(default=1, ge=1, le=5)
    """How many at each."""
    name: str = Field(default="", max_length=200)
    """What a model is called, in place of its unit's name."""
    side: Literal["the_squad", "enemies", "nobody"] | None = None
    """Otherwise an enemy unit is the enemy's, and any other the squad's."""
    face: Literal["up", "down"] = "up"
    """Which way up a token lies."""

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if (self.unit is None) == (self.encounter is None):
            raise ValueError("a piece has either a `unit` or an `encounter`")
        return self


class ScenarioStart(Schema):
    """How a scenario starts."""

    start: Literal["entries", "one_edge", "core", "asleep"] = "entries"
    """Where the squads begin: at their entries, along one edge, in the middle, or scattered and asleep."""
    core_tile: TileId | None = None
    """The room in the middle, for `start: core`."""
    entries_are_exits: bool = False
    """Marines can leave by the way that they came."""
    objectives: Objectives = Objectives()
    """The objective markers."""
    exits: int = Field(default=2, ge=0, le=8)
    """How many exit markers there are."""
    tile_share: float = Field(default=1, gt=0, le=1)
    """The part of the shuffled tile deck that is kept."""
    tiles_on_top: Many[TileId] = ()
    """Added to the tile deck, to be drawn first."""
    deck: DeckPlan = DeckPlan()
    """Changes to the encounter deck."""
    supply: SupplyPlan = SupplyPlan()
    """Changes to the blip supply."""
    threat: ThreatPlan = ThreatPlan()
    """More threat, at the start or in each round."""
    leader: LeaderPlan = LeaderPlan()
    """More hits and an escort, for the leader that `supply.leader_among_first` brings."""
    items: dict[EncounterId, Annotated[int, Field(ge=0, le=10)]] = Field(default_factory=dict, max_length=10)
    """How many of each item every squad starts with. An encounter with no `item` is left out."""
    pieces: dict[Id, StartingPiece] = Field(default_factory=dict, max_length=10)
    """Models and tokens beside the squads and at the markers."""

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        if self.start == "core" and self.core_tile is None:
            yield ("start",), "`start: core` needs a `core_tile`"
        if sum(one.count for one in self.pieces.values() if one.at in ("squad", "first_squad")) > 5:
            yield ("pieces",), "there is room for at most 5 pieces beside a squad"
        if self.supply.extra_decks.at(4) > 10:
            yield ("supply", "extra_decks"), "this can come to at most 10 for four players"
        if self.leader != LeaderPlan() and not self.supply.leader_among_first:
            yield ("leader",), "`leader` needs `supply.leader_among_first`, which makes the leader a blip"
        for key in self.items:
            if (item := root.encounters[key].item) and item.held_by == "model":
                yield ("items", key), f"'{key}' is held by one model: hand it out with `give` in a rule"
        count = self.objectives.count
        if count.at(1) and self.objectives.where != "nowhere" and self.objectives.encounter is None:
            yield ("objectives",), "objective markers need an `encounter` to turn into, such as `objective`"
        if count.at(4) > 20:
            yield ("objectives", "count"), "there can be at most 20 objectives"


class Goal(RuleSetWord, family="goal"):
    """One part of what a victory takes."""

    rule_set = RULE_SET
    label: str = ""
    """What the players are told to do, in place of the usual words."""

    def progress(self, view: "View") -> Progress:
        raise NotImplementedError

    def needs(self, state: "State") -> list[int]:
        """The squares of what marines must still get to."""
        return []

    def only_needs_leaving(self, view: "View") -> bool:
        """Whether it is met, or would be if the marines left as they are."""
        return self.progress(view).met

    def needs_tiles(self, state: "State") -> bool:
        """Whether something that it takes is still in the encounter deck."""
        return False

    def protects(self) -> tuple[str, ...]:
        """The encounters that the goal cannot do without."""
        return ()


class Scenario(Variant):
    """A game to play under the Derelict rules: its set-up and its goal."""

    outdated_by = (*RuleHolder.outdated_by, PICTURE_OF_ICON)
    briefing: str = Field(default="", max_length=4000)
    """Shown before the mission starts."""
    picture: Scene | None = None
    """The picture beside its briefing. Without one, its icon is shown."""
    setup: ScenarioStart = ScenarioStart()
    """The start, the markers and the decks."""
    goal: Many[Goal] = Field(min_length=1)
    """A victory takes all of these."""
    ends: Literal["marines_gone", "goal_met"] = "marines_gone"
    """Every game ends when no marine is aboard. With `goal_met` it also ends in victory at once."""
    options: Many[Annotated[Id, Ref("options")]] = ()
    """Optional rules that are on unless they are switched off."""
    names_winner: bool = False
    """The squad with most kills is named the winner."""
    list_place: int = Field(default=100, ge=1, le=1000)
    """Where it stands in the suggested order, the lowest first."""
    tutorial: bool = False
    """The title screen offers it to newcomers, and what it says is shown as lessons."""
    rounds: int = Field(default=15, ge=1, le=200)
    """About how long it lasts."""
