"""What a player may know under either rules."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar, cast

from derelict.core.grid import Table
from derelict.core.hulk import Hulk
from derelict.core.pieces import AnyPiece, Barrier, Blip, Change, Delay, M
from derelict.core.rulebook import BaseRulebook
from derelict.core.setup import Outcome as Outcome

T = TypeVar("T")
Stage = Literal[
    "start", "opening", "orders", "enemy_opening", "enemies", "threat", "blips", "closing", "over"
]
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
    """The seat whose turn it is, or last was. In a shared turn it is the last to have given an order."""
    active: str | None = None
    """The piece that last spent an action of its own in this turn."""
    outcome: Outcome | None = None
    delays: tuple[Delay, ...] = ()
    done: tuple[int, ...] = ()
    """The seats that have ended a shared turn."""
    set_aside: tuple[tuple[str | None, ...], ...] = ()
    """In a shared turn, the `SEAT_FIELDS` of each seat other than `player`."""
    SEAT_FIELDS: ClassVar[tuple[str, ...]] = ("active",)
    """The fields that each seat has its own of in a shared turn."""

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

    def seats_to_end(self) -> list[int]:
        """Returns the seats that a shared turn still waits for."""
        return [seat for seat in self.seats_aboard() if seat not in self.done]

    def turn_to(self, seat: int) -> None:
        """Makes a seat `player` in a shared turn, with its own active model."""
        blank = (None,) * len(self.SEAT_FIELDS)
        kept = list(self.set_aside or [blank] * self.rulebook.players)
        kept[self.player] = tuple([getattr(self, name) for name in self.SEAT_FIELDS])
        for name, value in zip(self.SEAT_FIELDS, kept[seat], strict=True):
            setattr(self, name, value)
        kept[seat] = blank
        self.player, self.set_aside = seat, tuple(kept)

    def for_seat(self, seat: int) -> Self:
        """Returns the view as if a shared turn were this seat's alone. At any other time it is the same."""
        if seat == self.player or self.stage != "orders" or not self.rulebook.shared_turn:
            return self
        twin = self.view()
        twin.turn_to(seat)
        return cast("Self", twin)

    def blips_aboard(self) -> dict[int, Blip]:
        """Returns the blips that are on the board, by their squares."""
        return {blip.at: blip for blip in self.blips.values() if blip.outside is None}

    def closed_doors(self) -> set[int]:
        """Returns the squares of the closed doors and of the bulkheads."""
        return {at for at, barrier in self.barriers.items() if not barrier.open}

    def counters_of(self, owner: str) -> dict[str, int]:
        """Returns the counters of a piece, a squad or the game, by their names."""
        start = f"{owner}."
        return {key.removeprefix(start): n for key, n in self.counters.items() if key.startswith(start)}

    def with_model(self, model: M) -> Self:  # type: ignore[misc]
        """Returns a copy of the view in which a model stands otherwise, for trying something out."""
        twin = self.view()
        twin.put_model(model)
        return cast("Self", twin)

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
