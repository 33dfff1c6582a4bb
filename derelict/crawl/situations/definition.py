"""What a situation says."""

from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from derelict.catalog import Id, KeyPath, Many, Ref, Schema
from derelict.core import MOST_DICE, Seat, Setup, outward, read_drawing, square_at
from derelict.crawl.definitions.content import Definitions
from derelict.crawl.definitions.encounters import EncounterId
from derelict.crawl.definitions.forces import UnitId, Weapon
from derelict.crawl.definitions.statuses import StatusId
from derelict.crawl.situations.readings import READINGS
from derelict.script import TileId
from derelict.script.expectations import misspellings
from derelict.script.situation import BaseSituation, Count

WIDEST_MAP = 60
Stat = Annotated[int, Field(ge=0, le=MOST_DICE)]
Coordinate = Annotated[int, Field(ge=-20, le=WIDEST_MAP + 20)]


class Piece(Schema):
    """One thing on the map. It has one of: unit, encounter, blip, door, marker, end."""

    unit: UnitId | None = None
    """A model of this unit."""
    encounter: EncounterId | None = None
    """A token of this encounter."""
    blip: int | None = Field(default=None, ge=0, le=12)
    """Its value, or 0 for the enemy leader."""
    door: Literal["closed", "damaged", "open"] | None = None
    """A door in this state."""
    marker: Literal["objective", "exit"] | None = None
    """An objective on the floor has been taken by its section."""
    end: Literal["connection", "door", "dead_end", "opening", "exit"] | None = None
    """What kind of end the square is. `door` is a closed door with no tile beyond it."""
    at: tuple[Coordinate, Coordinate] | None = None
    """For a piece with no letter on the map: one off the floor, or one that shares a square."""
    face: Literal["up", "down"] = "down"
    """Which way up a token lies."""
    waiting: bool = False
    """A blip waits off the board at this point."""
    held_by: str | None = None
    """The model that holds an item, or whose squad does."""
    player: int = Field(default=1, ge=1, le=4)
    """Whose marine it is."""
    defense: Stat | None = None
    """In place of its unit's."""
    melee: Stat | None = None
    """In place of its unit's."""
    hits: int | None = Field(default=None, ge=1, le=20)
    """Both its full hits and those left."""
    hits_left: int | None = Field(default=None, ge=1, le=20)
    """Otherwise it is unhurt."""
    command: Stat | None = None
    """In place of its unit's."""
    move: int | None = Field(default=None, ge=0, le=20)
    """In place of its unit's."""
    weapon: Weapon | None = None
    """Replaces all its arms."""
    shots: Count | None = None
    """Left in its first weapon."""
    jammed: bool = False
    """Its weapon is jammed."""
    overwatch: Count = 0
    """How many overwatch markers it has."""
    guard: Count = 0
    """How many guard markers it has."""
    asleep: bool = False
    """It has yet to wake."""
    statuses: Many[StatusId] = ()
    """Beside its unit's own. Name one twice for two stacks."""
    counters: dict[Id, Count] = Field(default_factory=dict)
    """Its own."""

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        kinds = (self.unit, self.encounter, self.blip, self.door, self.marker, self.end)
        if sum(kind is not None for kind in kinds) != 1:
            raise ValueError("a piece has just one of: unit, encounter, blip, door, marker, end")
        return self


class Start(Schema):
    """How things stand."""

    turn: Literal["marines", "command"] = "marines"
    """With `command`, the turn opens as in a game: with the command roll and the `turn_starts` rules."""
    threat: Count = 0
    """How many blips are in the pool."""
    command: Many[Count] = ()
    """By seat."""
    honor: Many[Count] = ()
    """What each player has earned."""
    round: int = Field(default=1, ge=1, le=200)
    """The number of this round."""
    objectives_done: Count = 0
    """How many are completed."""
    buffers: Count | None = None
    """How many buffer tiles are left. Otherwise all."""
    crossing: bool = True
    """Each squad still has its crossing."""
    discards: Many[EncounterId] = ()
    """The tokens on the discards."""
    counters: dict[Id, Count] = Field(default_factory=dict)
    """The game's own."""
    burning: Many[str] = ()
    """A named square of each section that is on fire."""
    exhausted: Many[Literal["tiles", "tokens", "blips"]] = ()
    """These decks hold only the draws that are listed."""


class Situation(BaseSituation):
    """A rule case: a small map, some orders with the dice that they roll, and what must come of it."""

    readings: ClassVar = READINGS
    map: str
    """`.` is floor, `D` a closed door and `+` a connection. Any other letter names a square and its piece."""
    sections: str = ""
    """The map again, with one letter for each section. Otherwise the map is one section."""
    laid_from: dict[str, TileId] = Field(default_factory=dict)
    """The tile whose rules each of those letters has. With no `sections`, the letter is 1."""
    pieces: dict[str, Piece] = Field(default_factory=dict)
    """By their letters on the map."""
    scenario: Annotated[Id, Ref("scenarios")] | None = None
    """Its goal and rules apply. Otherwise there is none."""
    options: Many[Annotated[Id, Ref("options")]] = ()
    """The optional rules in force."""
    doctrine: Annotated[Id, Ref("doctrines")] | None = None
    """The squads' doctrine. Otherwise they have none."""
    enemies: Annotated[Id, Ref("enemies")] | None = None
    """Otherwise blips buy only the common unit."""
    hulk: Annotated[Id, Ref("hulks")] | None = None
    """The kind of hulk, whose trait applies. Otherwise it is the default."""
    service_way: bool = False
    """Weak walls and service ways may open, as in a game."""
    from_the_start: bool = False
    """Play the rules for the game's start, and the first command roll."""
    margin: int = Field(default=20, ge=0, le=20)
    """How far the table reaches beyond the map."""
    start: Start = Start()
    """How things stand."""
    tiles: Many[TileId] = ()
    """The next tiles drawn."""
    tokens: Many[EncounterId] = ()
    """The next tokens drawn."""

    @property
    def floor(self) -> dict[int, str]:
        return read_drawing(self.map)

    @property
    def places(self) -> dict[str, int]:
        """The square of each name. Of several with one letter, it is the first."""
        named = {mark: square for square, mark in reversed(self.floor.items()) if mark not in ".+"}
        return named | {name: square_at(*piece.at) for name, piece in self.pieces.items() if piece.at}

    @property
    def piece_names(self) -> list[str]:
        return list(self.pieces)

    def setup(self, definitions: Definitions) -> Setup:
        own = definitions.scenarios[self.scenario].options if self.scenario else ()
        seats, usual = (Seat(ask=self.ask, doctrine=self.doctrine),) * self.players, Setup()
        return Setup(
            seats,
            self.scenario or usual.scenario,
            (*own, *self.options),
            self.enemies or usual.enemies,
            hulk=self.hulk or usual.hulk,
        )

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        floor, rows = self.floor, self.map.splitlines()
        if not floor or max(len(rows), *map(len, rows)) > WIDEST_MAP:
            yield ("map",), f"a map has some floor, and is at most {WIDEST_MAP} squares each way"
            return
        if any(mark == "+" and outward(square, floor) is None for square, mark in floor.items()):
            yield ("map",), "a connection ('+') must point one way: give it floor behind it and wall ahead"
        if self.sections and read_drawing(self.sections).keys() != floor.keys():
            yield ("sections",), "this must have one letter on each floor square of the map, and no others"
        for letter in self.laid_from.keys() - set(self.sections or "1"):
            yield ("laid_from", letter), f"no section has the letter '{letter}'"
        places = self.places
        for name, piece in self.pieces.items():
            if fault := self._fault_in(name, piece, places):
                yield ("pieces", name), fault
        for name in self.start.burning:
            if places.get(name) not in floor:
                yield ("start", "burning"), f"no square is named '{name}'"
        for path, message in misspellings(READINGS, self.expect, self.pieces.keys() | places.keys()):
            yield ("expect", *path), message

    def _fault_in(self, name: str, piece: Piece, places: dict[str, int]) -> str | None:
        floor, square = self.floor, places.get(name)
        if piece.held_by is not None:
            holder = self.pieces.get(piece.held_by)
            may_be_held = holder and holder.unit and piece.encounter
            return None if may_be_held else "only an encounter is held, and only by a unit"
        if square is None:
            return f"'{name}' is not on the map. Letter case matters here"
        if list(floor.values()).count(name) > 1:
            return f"'{name}' is on the map more than once"
        if square not in floor and not (piece.marker or piece.asleep):
            return "only a marker or a sleeper can be off the floor"
        if piece.end and outward(square, floor) is None:
            return "an end must point one way: give it floor behind it and wall ahead"
        return f"there is no player {piece.player}: set `players`" if piece.player > self.players else None
