import re
from dataclasses import dataclass, field
from typing import ClassVar

from derelict.core import ENEMIES, Barrier, BaseView, Blip, End, Hulk, Section, copier, square_at
from derelict.core.pieces import Delay
from derelict.crawl.definitions.encounters import Body, Encounter
from derelict.crawl.definitions.forces import Weapon
from derelict.crawl.table.fixtures import Fixtures
from derelict.crawl.table.pieces import (
    Arm,
    HeldStatus,
    Marker,
    Model,
    Squad,
    Square,
    Stock,
    Token,
    Unfinished,
)
from derelict.crawl.table.roster import Roster
from derelict.crawl.table.rulebook import Rulebook

Piece = Model | Blip | Token | Barrier | Square
_SQUARE_NAME = re.compile(r"(-?\d+),(-?\d+)")


@dataclass(slots=True)
class View(BaseView[Model]):
    """All that a player may know of a game under the Derelict rules. Only events change it."""

    rulebook: Rulebook
    models: dict[str, Model] = field(default_factory=dict)
    fallen: tuple[Model, ...] = ()
    delays: tuple[Delay[Piece], ...] = ()
    departed: tuple[Model, ...] = ()
    connections: tuple[End, ...] = ()
    openings: tuple[End, ...] = ()
    """Entry points for good: broken dead ends and the ends of service ways."""
    exits: tuple[End, ...] = ()
    markers: tuple[Marker, ...] = ()
    tokens: dict[str, Token] = field(default_factory=dict)
    fires: dict[int, int] = field(default_factory=dict)
    """Each burning section, and the side that lit it."""
    squads: tuple[Squad, ...] = ()
    stock: Stock = field(default_factory=Stock)
    objectives: int = 0
    objectives_done: int = 0
    statuses: dict[str, tuple[HeldStatus, ...]] = field(default_factory=dict)
    """By the id of the model that has them."""
    leader_dead: bool = False
    turn_order: tuple[int, ...] = (0,)
    free_melee: str | None = None
    """In a shared turn, the model whose move may still end with an attack."""
    unfinished: tuple[Unfinished, ...] = ()
    SEAT_FIELDS: ClassVar[tuple[str, ...]] = ("active", "free_melee")
    _fixtures: Fixtures | None = field(default=None, compare=False, repr=False)
    _roster: Roster | None = field(default=None, compare=False, repr=False)

    def view(self) -> "View":
        return _copy(self)

    def roster(self) -> Roster:
        if self._roster is None:
            self._roster = Roster(self.models.values())
        return self._roster

    def crew(self) -> list[Model]:
        """Every model that is not an enemy."""
        return self.roster().models

    def marines(self, seat: int | None = None) -> list[Model]:
        """The marines aboard, asleep or awake."""
        marines = self.roster().marines
        return marines.copy() if seat is None else [model for model in marines if model.side == seat]

    def commanded(self, seat: int | None = None) -> list[Model]:
        """The players' models that can act: marines who are awake, and machines."""
        models = self.roster().commanded
        return models.copy() if seat is None else [model for model in models if model.side == seat]

    def piece(self, piece: str) -> Piece | None:
        if found := self.models.get(piece) or self.tokens.get(piece) or self.blips.get(piece):
            return found
        for barrier in self.barriers.values():
            if barrier.id == piece:
                return barrier
        if named := _SQUARE_NAME.fullmatch(piece):
            at = square_at(int(named[1]), int(named[2]))
            return Square(at) if at in self.hulk.floor else None
        return None

    def status(self, model: str, status: str) -> HeldStatus | None:
        return next((held for held in self.statuses.get(model, ()) if held.status == status), None)

    def weapon(self, arm: Arm) -> Weapon:
        return self.rulebook.content.weapons[arm.weapon]

    def encounter(self, token: Token) -> Encounter:
        assert token.encounter is not None
        return self.rulebook.content.encounters[token.encounter]

    def fixtures(self) -> Fixtures:
        if self._fixtures is None:
            self._fixtures = Fixtures(self)
        return self._fixtures

    def face_up(self) -> list[tuple[int, Token, Encounter]]:
        return self.fixtures().face_up

    def bodies(self) -> list[tuple[int, Token, Body]]:
        return self.fixtures().bodies

    def closed_doors(self) -> set[int]:
        return self.fixtures().closed_doors

    def seat_of(self, holder: str | None) -> int | None:
        """The seat of a squad or of one of its models, aboard or not."""
        for squad in self.squads:
            if squad.id == holder:
                return squad.seat
        gone = (model for model in (*self.departed, *self.fallen) if model.id == holder)
        model = self.models.get(holder or "") or next(gone, None)
        return model.side if model and model.side >= 0 else None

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
            case Square():
                return "The square"

    def put_fixture(self, piece: Token | Barrier) -> None:
        if isinstance(piece, Token):
            # A token that is laid face down amounts to nothing yet.
            if piece.encounter or piece.id in self.tokens:
                self._fixtures = None
            self.tokens[piece.id] = piece
        else:
            if piece.kind == "door" or piece.at in self.barriers:
                self._fixtures = None
            self.barriers[piece.at] = piece

    def take_fixture(self, piece: Token | Barrier) -> None:
        self._fixtures = None
        if isinstance(piece, Token):
            del self.tokens[piece.id]
        else:
            del self.barriers[piece.at]

    def put_barrier(self, barrier: Barrier) -> None:
        self.put_fixture(barrier)

    def take_barrier(self, barrier: Barrier) -> None:
        self.take_fixture(barrier)

    def put_statuses(self, model: str, statuses: tuple[HeldStatus, ...]) -> None:
        self._fixtures = None
        self.statuses[model] = statuses
        if not statuses:
            del self.statuses[model]

    def put_section(self, section: Section, hulk: Hulk) -> None:
        if section.tile in self.rulebook.tiles_with_rules:
            self._fixtures = None
        self.hulk = hulk

    def put_model(self, model: Model) -> None:
        name, standing = model.id, self.standing
        before = self.models.get(name)
        if before is None:
            if model.encounter or model.unit in self.rulebook.units_with_rules:
                self._fixtures = None
        elif standing.get(before.at) == name:
            del standing[before.at]
        if model.side != ENEMIES:
            self._roster = None
        self.models[name] = model
        standing.setdefault(model.at, name)

    def take_model(self, model: Model) -> None:
        if model.side != ENEMIES:
            self._roster = None
        if model.encounter or model.unit in self.rulebook.units_with_rules or model.id in self.statuses:
            self._fixtures = None
        BaseView.take_model(self, model)

    def burning(self) -> list[int]:
        return [square for number in self.fires for square in self.hulk.sections[number].squares]


_copy = copier(View)
