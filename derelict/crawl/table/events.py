"""Everything that can happen under these rules: the shared events, and these."""

from derelict.core import Blip, End, Event, Hulk, Section
from derelict.core.events import *  # noqa: F403
from derelict.core.events import BarrierPlaced, DelaysChanged, Killed, ModelChanged
from derelict.crawl.table.pieces import HeldStatus, Marker, Model, Squad, Stock, Token, Unfinished
from derelict.crawl.table.view import View

# Models


class Woke(ModelChanged[Model]): ...


class Escaped(Killed[Model]):
    """A model that is not the players' left the hulk."""


class FreeMeleeChanged(Event):
    model: str | None

    def apply(self, view: View) -> None:
        view.free_melee = self.model


class UnfinishedChanged(Event):
    unfinished: tuple[Unfinished, ...]

    def apply(self, view: View) -> None:
        view.unfinished = self.unfinished


class StatusesChanged(Event):
    model: str
    statuses: tuple[HeldStatus, ...]

    def apply(self, view: View) -> None:
        view.put_statuses(self.model, self.statuses)


class StatusGiven(StatusesChanged):
    status: str


class StatusEnded(StatusesChanged):
    status: str


# Warnings


class Warned(DelaysChanged):
    """Squares were marked. The warning is the last of the delays."""


class WarningStopped(DelaysChanged):
    label: str


class WarningLanded(Event):
    """What was warned of is about to happen."""

    by: str | None
    label: str
    squares: tuple[int, ...]


# Blips


class BlipReturned(Event):
    """A blip went back to the pool."""

    blip: Blip

    def apply(self, view: View) -> None:
        del view.blips[self.blip.id]


# Tokens


class TokenChanged(Event):
    token: Token

    def apply(self, view: View) -> None:
        view.put_fixture(self.token)


class TokenPlaced(TokenChanged): ...


class TokenFlipped(TokenChanged): ...


class TokenTaken(TokenChanged): ...


class ItemGiven(TokenTaken):
    """A marine handed an item to another squad's."""

    by: str
    to: str


class TokenDamaged(TokenChanged): ...


class TokenSwitched(TokenChanged): ...


class TokenMoved(TokenChanged):
    origin: int


class TokenRemoved(Event):
    token: Token
    destroyed: bool = False

    def apply(self, view: View) -> None:
        view.take_fixture(self.token)


# Doors and walls


class BarrierDamaged(BarrierPlaced): ...


# The hulk


class TileDrawn(Event):
    """A tile came off the deck, to be laid at this end."""

    tile: str
    end: End


class SectionLaid(Event):
    """A new section, or one that a breach has enlarged."""

    section: Section
    hulk: Hulk

    def apply(self, view: View) -> None:
        view.put_section(self.section, self.hulk)


class EndsChanged(Event):
    """The hulk's connections, openings or exits changed."""

    connections: tuple[End, ...]
    openings: tuple[End, ...]
    exits: tuple[End, ...]

    def apply(self, view: View) -> None:
        view.connections, view.openings, view.exits = self.connections, self.openings, self.exits


class MarkerTaken(Event):
    marker: Marker

    def apply(self, view: View) -> None:
        view.markers = tuple(marker for marker in view.markers if marker != self.marker)


class Ignited(Event):
    section: int
    side: int

    def apply(self, view: View) -> None:
        view.fires[self.section] = self.side


class FiresOut(Event):
    def apply(self, view: View) -> None:
        view.fires.clear()


# Squads and the score


class SquadChanged(Event):
    squad: Squad

    def apply(self, view: View) -> None:
        view.squads = tuple([self.squad if squad.seat == self.squad.seat else squad for squad in view.squads])


class CommandChanged(SquadChanged):
    points: int


class PointGiven(Event):
    """One squad handed another a command point."""

    giver: Squad
    taker: Squad

    def apply(self, view: View) -> None:
        SquadChanged(self.giver).apply(view)
        SquadChanged(self.taker).apply(view)


class HonorEarned(SquadChanged):
    """A squad earned or lost honor, which is the last entry of its `honor`."""


class ObjectiveCompleted(Event):
    seat: int
    done: int

    def apply(self, view: View) -> None:
        view.objectives_done = self.done


class LeaderKilled(Event):
    def apply(self, view: View) -> None:
        view.leader_dead = True


class StockChanged(Event):
    stock: Stock

    def apply(self, view: View) -> None:
        view.stock = self.stock


class ThreatRose(StockChanged):
    blips: int


# Narration, which changes nothing


class PoolReleased(Event):
    blips: int


class Focused(Event):
    model: str
