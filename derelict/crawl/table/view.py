"""All that a player may know."""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, Literal

from derelict.core.grid import Table
from derelict.core.hulk import Hulk
from derelict.core.shapes import End
from derelict.crawl.definitions.encounters import Body, Encounter
from derelict.crawl.definitions.forces import Weapon
from derelict.crawl.table.book import Book
from derelict.crawl.table.fixtures import Fixtures, fixtures_of
from derelict.crawl.table.pieces import (
    ENEMIES,
    Arm,
    Barrier,
    Blip,
    Change,
    Marker,
    Model,
    Squad,
    Stock,
    Token,
)

Stage = Literal[
    "start", "opening", "orders", "enemy_opening", "enemies", "threat", "blips", "closing", "over"
]
Outcome = Literal["victory", "withdrawal", "defeat"]
Piece = Model | Blip | Token | Barrier
ENEMY_STAGES = ("enemy_opening", "enemies", "threat", "blips", "closing")


@dataclass(slots=True)
class View:
    """Only events change a view, so one that is handed each event stays true."""

    book: Book
    table: Table
    hulk: Hulk = field(default_factory=Hulk)
    connections: tuple[End, ...] = ()
    openings: tuple[End, ...] = ()
    """Entry points for good: broken dead ends and the ends of service ways."""
    exits: tuple[End, ...] = ()
    markers: tuple[Marker, ...] = ()
    models: dict[str, Model] = field(default_factory=dict)
    standing: dict[int, str] = field(default_factory=dict)
    """Whose square each is. A model that is only passing over a friend is not listed."""
    fallen: tuple[Model, ...] = ()
    """The squads' dead."""
    departed: tuple[Model, ...] = ()
    blips: dict[str, Blip] = field(default_factory=dict)
    tokens: dict[str, Token] = field(default_factory=dict)
    barriers: dict[int, Barrier] = field(default_factory=dict)
    fires: dict[int, int] = field(default_factory=dict)
    """Each burning section, and the side that lit it."""
    counters: dict[str, int] = field(default_factory=dict)
    """Keyed by `owner.name`."""
    changes: tuple[Change, ...] = ()
    squads: tuple[Squad, ...] = ()
    stock: Stock = field(default_factory=Stock)
    objectives: int = 0
    objectives_done: int = 0
    leader_dead: bool = False
    turn_order: tuple[int, ...] = (0,)
    round: int = 1
    turn: int = 0
    """Counts every player's turn and every enemy turn."""
    stage: Stage = "start"
    player: int = 0
    """Whose turn it is, or last was."""
    active: str | None = None
    """The model that last spent an action of its own in this turn."""
    outcome: Outcome | None = None
    _fixtures: Fixtures | None = field(default=None, compare=False, repr=False)
    _crew: list[Model] | None = field(default=None, compare=False, repr=False)

    def view(self) -> "View":
        """A copy with nothing hidden in it."""
        return View(*unshared(_values(self)))

    @property
    def enemy_turn(self) -> bool:
        return self.stage in ENEMY_STAGES

    def crew(self) -> list[Model]:
        """Every model that is not an enemy. It is kept, so that a crowd of enemies costs the rules little."""
        if self._crew is None:
            self._crew = [model for model in self.models.values() if model.side != ENEMIES]
        return self._crew

    def marines(self, seat: int | None = None) -> list[Model]:
        """Those aboard, asleep or awake."""
        return [model for model in self.crew() if model.is_marine and seat in (None, model.side)]

    def commanded(self, seat: int | None = None) -> list[Model]:
        """The players' models that can act: marines who are awake, and machines."""
        return [
            model
            for model in self.crew()
            if model.side >= 0 and not model.asleep and seat in (None, model.side)
        ]

    def seats_aboard(self) -> list[int]:
        return sorted({model.side for model in self.marines()})

    def piece(self, piece: str) -> Piece | None:
        found = self.models.get(piece) or self.tokens.get(piece) or self.blips.get(piece)
        return found or next((barrier for barrier in self.barriers.values() if barrier.id == piece), None)

    def weapon(self, arm: Arm) -> Weapon:
        return self.book.content.weapons[arm.weapon]

    def encounter(self, token: Token) -> Encounter:
        assert token.encounter is not None
        return self.book.content.encounters[token.encounter]

    def fixtures(self) -> Fixtures:
        if self._fixtures is None:
            self._fixtures = fixtures_of(self.book.content, self.tokens.values(), self.barriers.values())
        return self._fixtures

    def face_up(self) -> list[tuple[int, Token, Encounter]]:
        return self.fixtures().face_up

    def bodies(self) -> list[tuple[int, Token, Body]]:
        return self.fixtures().bodies

    def closed_doors(self) -> set[int]:
        return self.fixtures().closed_doors

    def section_of(self, square: int | None) -> int | None:
        return None if square is None else self.hulk.floor.get(square)

    def seat_of(self, holder: str | None) -> int | None:
        """The seat of a squad or of one of its models, aboard or not."""
        everyone = (*self.models.values(), *self.departed, *self.fallen)
        seats = [squad.seat for squad in self.squads if squad.id == holder]
        return next(
            iter(seats or (model.side for model in everyone if model.id == holder and model.side >= 0)), None
        )

    def name_of(self, piece: Piece) -> str:
        match piece:
            case Model():
                return piece.name
            case Token():
                return self.encounter(piece).name if piece.encounter else "Face-down token"
            case Barrier():
                return piece.kind.replace("_", " ").capitalize()
            case Blip():
                return "Blip"

    def put_fixture(self, piece: Token | Barrier) -> None:
        self._fixtures = None
        if isinstance(piece, Token):
            self.tokens[piece.id] = piece
        else:
            self.barriers[piece.at] = piece

    def take_fixture(self, piece: Token | Barrier) -> None:
        self._fixtures = None
        if isinstance(piece, Token):
            del self.tokens[piece.id]
        else:
            del self.barriers[piece.at]

    def put_model(self, model: Model) -> None:
        if model.side != ENEMIES:
            self._crew = None
        if (before := self.models.get(model.id)) and self.standing.get(before.at) == model.id:
            del self.standing[before.at]
        self.models[model.id] = model
        self.standing.setdefault(model.at, model.id)

    def take_model(self, model: Model) -> None:
        self._crew = None
        if self.standing.get(self.models.pop(model.id).at) == model.id:
            del self.standing[model.at]


def unshared(values: tuple[Any, ...]) -> list[Any]:
    """All that a game holds is immutable but its dictionaries."""
    return [value.copy() if type(value) is dict else value for value in values]


_values = attrgetter(*[one.name for one in fields(View)])
