"""Everything that can happen under these rules: the shared events, and these."""

from dataclasses import dataclass

from derelict.core.events import *  # noqa: F403
from derelict.core.events import BarrierPlaced, ModelChanged
from derelict.core.hulk import Hulk, Section
from derelict.core.pieces import Blip
from derelict.core.questions import Event
from derelict.core.shapes import End
from derelict.crawl.table.pieces import Marker, Model, Squad, Stock, Token
from derelict.crawl.table.view import View

# Models


class Woke(ModelChanged[Model]): ...


@dataclass(slots=True)
class Healed(ModelChanged[Model]):
    hits: int


# Blips


@dataclass(slots=True)
class BlipReturned(Event):
    """A blip went back to the pool."""

    blip: Blip

    def apply(self, view: View) -> None:
        del view.blips[self.blip.id]


# Tokens


@dataclass(slots=True)
class TokenChanged(Event):
    token: Token

    def apply(self, view: View) -> None:
        view.put_fixture(self.token)


class TokenPlaced(TokenChanged): ...


class TokenFlipped(TokenChanged): ...


class TokenTaken(TokenChanged): ...


class TokenDamaged(TokenChanged): ...


class TokenSwitched(TokenChanged): ...


@dataclass(slots=True)
class TokenMoved(TokenChanged):
    origin: int


@dataclass(slots=True)
class TokenRemoved(Event):
    token: Token
    destroyed: bool = False

    def apply(self, view: View) -> None:
        view.take_fixture(self.token)


# Doors and walls


class BarrierDamaged(BarrierPlaced): ...


# The hulk


@dataclass(slots=True)
class TileDrawn(Event):
    tile: str
    end: End


@dataclass(slots=True)
class SectionLaid(Event):
    """A new section, or one that a breach has enlarged."""

    section: Section
    hulk: Hulk

    def apply(self, view: View) -> None:
        view.hulk = self.hulk


@dataclass(slots=True)
class EndsChanged(Event):
    """The hulk's connections, openings or exits changed."""

    connections: tuple[End, ...]
    openings: tuple[End, ...]
    exits: tuple[End, ...]

    def apply(self, view: View) -> None:
        view.connections, view.openings, view.exits = self.connections, self.openings, self.exits


@dataclass(slots=True)
class MarkerTaken(Event):
    marker: Marker

    def apply(self, view: View) -> None:
        view.markers = tuple(marker for marker in view.markers if marker != self.marker)


@dataclass(slots=True)
class Ignited(Event):
    section: int
    side: int

    def apply(self, view: View) -> None:
        view.fires[self.section] = self.side


class FiresOut(Event):
    def apply(self, view: View) -> None:
        view.fires.clear()


# Squads and the score


@dataclass(slots=True)
class SquadChanged(Event):
    squad: Squad

    def apply(self, view: View) -> None:
        view.squads = tuple([self.squad if squad.seat == self.squad.seat else squad for squad in view.squads])


@dataclass(slots=True)
class CommandChanged(SquadChanged):
    points: int


class HonorEarned(SquadChanged):
    """A squad earned or lost honor, which is the last entry of its `honor`."""


@dataclass(slots=True)
class ObjectiveCompleted(Event):
    seat: int
    done: int

    def apply(self, view: View) -> None:
        view.objectives_done = self.done


class LeaderKilled(Event):
    def apply(self, view: View) -> None:
        view.leader_dead = True


@dataclass(slots=True)
class StockChanged(Event):
    stock: Stock

    def apply(self, view: View) -> None:
        view.stock = self.stock


@dataclass(slots=True)
class ThreatRose(StockChanged):
    blips: int


# Narration, which changes nothing


@dataclass(slots=True)
class PoolReleased(Event):
    blips: int


@dataclass(slots=True)
class Focused(Event):
    model: str
