"""What a player may know under either rules."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, Generic, Literal, TypeVar

from derelict.core.grid import Table
from derelict.core.hulk import Hulk
from derelict.core.pieces import AnyPiece, Barrier, Blip, Change, Delay, M
from derelict.core.rulebook import BaseRulebook

T = TypeVar("T")
Stage = Literal[
    "start", "opening", "orders", "enemy_opening", "enemies", "threat", "blips", "closing", "over"
]
Outcome = Literal["victory", "withdrawal", "defeat"]
ENEMY_STAGES = ("enemy_opening", "enemies", "threat", "blips", "closing")


@dataclass(slots=True)
class BaseView(Generic[M]):
    """What the players may know of a game under either rule set. Only events change it."""

    rulebook: BaseRulebook
    table: Table
    hulk: Hulk = field(default_factory=Hulk)
    models: dict[str, M] = field(default_factory=dict)
    standing: dict[int, str] = field(default_factory=dict)
    """The id of the model on each square. One that is only passing over a friend is not listed."""
    fallen: tuple[M, ...] = ()
    """The players' dead."""
    departed: tuple[M, ...] = ()
    blips: dict[str, Blip] = field(default_factory=dict)
    barriers: dict[int, Barrier] = field(default_factory=dict)
    counters: dict[str, int] = field(default_factory=dict)
    """The value of each counter, keyed by `owner.name`."""
    changes: tuple[Change, ...] = ()
    round: int = 1
    turn: int = 0
    """Counts every player's turn and every enemy turn."""
    stage: Stage = "start"
    player: int = 0
    """The seat whose turn it is, or last was."""
    active: str | None = None
    """The piece that last spent an action of its own in this turn."""
    outcome: Outcome | None = None
    delays: tuple[Delay, ...] = ()

    def view(self) -> "BaseView[M]":
        """Returns a copy with nothing hidden in it."""
        raise NotImplementedError

    def piece(self, piece: str) -> AnyPiece | None:
        """Returns the piece with this id, if it is in play."""
        raise NotImplementedError

    def name_of(self, piece: Any) -> str:
        raise NotImplementedError

    def burning(self) -> Iterable[int]:
        """Returns the squares that are on fire."""
        raise NotImplementedError

    @property
    def enemy_turn(self) -> bool:
        return self.stage in ENEMY_STAGES

    def marines(self, seat: int | None = None) -> list[M]:
        return [model for model in self.models.values() if model.is_marine and seat in (None, model.side)]

    def seats_aboard(self) -> list[int]:
        return sorted({model.side for model in self.marines()})

    def blips_aboard(self) -> dict[int, Blip]:
        """Returns the blips that are on the board, by their squares."""
        return {blip.at: blip for blip in self.blips.values() if blip.outside is None}

    def section_of(self, square: int | None) -> int | None:
        return None if square is None else self.hulk.floor.get(square)

    def put_barrier(self, barrier: Barrier) -> None:
        self.barriers[barrier.at] = barrier

    def take_barrier(self, barrier: Barrier) -> None:
        del self.barriers[barrier.at]

    def put_model(self, model: M) -> None:  # type: ignore[misc]
        if (before := self.models.get(model.id)) and self.standing.get(before.at) == model.id:
            del self.standing[before.at]
        self.models[model.id] = model
        self.standing.setdefault(model.at, model.id)

    def take_model(self, model: M) -> None:  # type: ignore[misc]
        if self.standing.get(self.models.pop(model.id).at) == model.id:
            del self.standing[model.at]


def copier(kind: type[T]) -> Callable[[Any], T]:
    """Returns a function that copies a view's or state's fields into a new `kind`, sharing all but dicts."""
    known = fields(kind)  # type: ignore[arg-type]
    read = attrgetter(*(one.name for one in known))
    dictionaries = [place for place, one in enumerate(known) if one.default_factory is dict]

    def copy(original: Any) -> T:
        values = list(read(original))
        for place in dictionaries:
            values[place] = values[place].copy()
        return kind(*values)

    return copy
