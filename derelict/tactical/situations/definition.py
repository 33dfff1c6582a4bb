"""What a situation says under the tactical rules."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from derelict.catalog import Id, KeyPath, Many, Ref, Schema
from derelict.core import MOST_DICE, Seat, Setup, outward
from derelict.script.expectations import misspellings
from derelict.script.situation import BaseSituation, Count
from derelict.tactical.definitions import plans
from derelict.tactical.definitions.content import Definitions
from derelict.tactical.definitions.forces import UnitId, Weapon
from derelict.tactical.definitions.missions import OptionId
from derelict.tactical.situations.readings import READINGS

CardId = Annotated[Id, Ref("tactical.cards")]
MADE_IN_PLAY = re.compile(r"[beo]\d+")
"""The id of a blip, enemy or object that is not on the map at the start."""


class Piece(plans.Piece):
    """One thing on the map. It has one of: unit, object, blip, door."""

    door: Literal["closed", "open", "bulkhead"] | None = None
    """A door in this state, or a bulkhead."""
    player: int = Field(default=1, ge=1, le=4)
    """Whose marine it is."""
    waiting: bool = False
    """A blip or an enemy waits outside its square, which is then an entry."""
    points: Count | None = None
    """Action points left. Otherwise all of them, if it is its side's turn."""
    defense: int | None = Field(default=None, ge=1, le=12)
    """In place of its unit's."""
    melee: int | None = Field(default=None, ge=1, le=MOST_DICE)
    """In place of its unit's."""
    weapon: Weapon | None = None
    """Replaces all its arms."""
    hits: int | None = Field(default=None, ge=1, le=20)
    """Both its full wounds and those left."""
    hits_left: int | None = Field(default=None, ge=1, le=20)
    """Otherwise it is unhurt."""
    shots: Count | None = None
    """Left in its first weapon that counts them."""
    reloads: Count = 0
    """How often that has been reloaded."""
    psi: Count | None = None
    """Psi points left. Otherwise as its unit says."""
    jammed: bool = False
    """Its weapon is jammed."""
    overwatch: bool | None = None
    """It is on overwatch. Otherwise only a turret is."""
    guard: bool = False
    """He is on guard."""

    @property
    def kinds(self) -> dict[str, bool]:
        return super().kinds | {"door": self.door is not None}


class Cards(Schema):
    """Some cards for each side."""

    marines: Many[CardId] = ()
    """The marines' cards."""
    brood: Many[CardId] = ()
    """The brood's cards."""


class Start(Schema):
    """How things stand."""

    turn: Literal["marines", "brood", "command"] = "marines"
    """Whose turn it is, or `command` for the start of a round."""
    command: Count = 0
    """The marines' command points."""
    round: int = Field(default=1, ge=1, le=200)
    """The number of this round."""
    kills: Count = 0
    """How many enemies have been killed."""
    counters: dict[Id, Count] = Field(default_factory=dict)
    """The game's own."""
    hands: Cards = Cards()
    """The cards that each side holds."""
    specials: dict[UnitId, Count] | None = None
    """The leader and special units yet to come. Otherwise as the mission and the enemy list say."""


class Situation(plans.Plan, BaseSituation):
    """A case of the tactical rules. Each command counter that is drawn is one of its `dice`."""

    readings: ClassVar = READINGS
    pieces: dict[str, Piece] = Field(default_factory=dict)
    """By their letters on the map."""
    mission: Annotated[Id, Ref("tactical.missions")] | None = None
    """Its goals, blips, leader and rules apply, but not its map or forces."""
    options: Many[OptionId] = ()
    """The modules and optional rules in force."""
    enemies: Annotated[Id, Ref("tactical.enemies")] | None = None
    """The enemy list. Otherwise the default."""
    brood: Literal["automated", "scripted"] = "automated"
    """If it is scripted, `play` gives its orders and answers too, and `end` ends its turn."""
    start: Start = Start()
    """How things stand."""
    cards: Cards = Cards()
    """The next cards drawn. With none listed, a side draws none."""

    @property
    def places(self) -> dict[str, int]:
        """The square of each mark. Of several with one, it is the first."""
        return {mark: square for square, mark in reversed(self.marks.items()) if mark != plans.FLOOR}

    @property
    def piece_names(self) -> list[str]:
        return list(self.pieces)

    def setup(self, definitions: Definitions) -> Setup:
        own = definitions.missions[self.mission].options if self.mission else ()
        seats = (Seat(ask=self.ask),) * self.players
        return Setup(seats, self.mission or "", (*own, *self.options), self.enemies or Setup().enemies)

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        if not self.marks:
            yield ("map",), "a map has some floor"
            return
        yield from self.plan_faults()
        for name, piece in self.pieces.items():
            if piece.player > self.players:
                yield ("pieces", name), f"there is no player {piece.player}: set `players`"
            elif piece.waiting and name in self.places and outward(self.places[name], self.marks) is None:
                yield ("pieces", name), "an entry must point one way: give it floor behind it and wall ahead"
        names = {*self.pieces, *self.places, *filter(MADE_IN_PLAY.fullmatch, self.expect)}
        for path, message in misspellings(READINGS, self.expect, names):
            yield ("expect", *path), message
