"""Everything that can happen. Applying an event is the only way in which a view changes."""

from dataclasses import dataclass
from typing import Literal

from derelict.core.dice import Dice
from derelict.core.hulk import Hulk, Section
from derelict.core.play import Event
from derelict.core.shapes import End
from derelict.crawl.table.pieces import Barrier, Blip, Change, Marker, Model, Squad, Stock, Token
from derelict.crawl.table.view import Outcome, Stage, View

# Models


@dataclass(slots=True)
class ModelChanged(Event):
    """By itself, bookkeeping: actions, markers, ammunition and kills."""

    model: Model

    def apply(self, view: View) -> None:
        view.put_model(self.model)


class ModelPlaced(ModelChanged): ...


class TookOverwatch(ModelChanged): ...


class TookGuard(ModelChanged): ...


class Jammed(ModelChanged): ...


class Unjammed(ModelChanged): ...


class Woke(ModelChanged): ...


@dataclass(slots=True)
class Stepped(ModelChanged):
    origin: int


@dataclass(slots=True)
class Displaced(ModelChanged):
    """Pushed, fallen or sent."""

    origin: int


@dataclass(slots=True)
class Hurt(ModelChanged):
    hits: int


@dataclass(slots=True)
class Healed(ModelChanged):
    hits: int


@dataclass(slots=True)
class Killed(Event):
    model: Model

    def apply(self, view: View) -> None:
        view.take_model(self.model)
        if self.model.side >= 0:
            view.fallen += (self.model,)


@dataclass(slots=True)
class Departed(Event):
    model: Model

    def apply(self, view: View) -> None:
        view.take_model(self.model)
        view.departed += (self.model,)


# Blips


@dataclass(slots=True)
class BlipPlaced(Event):
    blip: Blip

    def apply(self, view: View) -> None:
        view.blips[self.blip.id] = self.blip


@dataclass(slots=True)
class BlipStepped(BlipPlaced):
    origin: int


@dataclass(slots=True)
class BlipReturned(Event):
    """It went back to the pool."""

    blip: Blip

    def apply(self, view: View) -> None:
        del view.blips[self.blip.id]


@dataclass(slots=True)
class BlipFlipped(Event):
    blip: Blip
    value: int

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


@dataclass(slots=True)
class BarrierPlaced(Event):
    barrier: Barrier

    def apply(self, view: View) -> None:
        view.put_fixture(self.barrier)


class BarrierDamaged(BarrierPlaced): ...


class DoorMoved(BarrierPlaced):
    """It opened or closed."""


@dataclass(slots=True)
class BarrierRemoved(Event):
    barrier: Barrier
    destroyed: bool = False

    def apply(self, view: View) -> None:
        view.take_fixture(self.barrier)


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
    """The squad's last entry of honor is new."""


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


@dataclass(slots=True)
class CounterSet(Event):
    key: str
    value: int

    def apply(self, view: View) -> None:
        if self.value:
            view.counters[self.key] = self.value
        else:
            view.counters.pop(self.key, None)


@dataclass(slots=True)
class ModifiersChanged(Event):
    changes: tuple[Change, ...]

    def apply(self, view: View) -> None:
        view.changes = self.changes


# The order of play


@dataclass(slots=True)
class StageBegan(Event):
    stage: Stage
    round: int
    turn: int
    player: int

    def apply(self, view: View) -> None:
        view.stage, view.round, view.turn, view.player = self.stage, self.round, self.turn, self.player
        view.active = None


@dataclass(slots=True)
class Activated(Event):
    model: str

    def apply(self, view: View) -> None:
        view.active = self.model


@dataclass(slots=True)
class GameEnded(Event):
    outcome: Outcome

    def apply(self, view: View) -> None:
        view.outcome, view.stage = self.outcome, "over"


# Dice and narration, which change nothing


@dataclass(slots=True)
class Fired(Event):
    """A shot, a flame or a throw. A contest follows for each thing that it catches."""

    shooter: str | None
    traits: tuple[str, ...]
    origin: int
    target: int
    caught: tuple[int, ...]
    """The squares that it attacks."""
    overwatch: bool = False


@dataclass(slots=True)
class Contested(Event):
    kind: Literal["shot", "melee", "psychic", "hazard"]
    attacker: str | None
    """An id, or None for a trap or a hazard."""
    attacker_name: str
    defender: str
    defender_name: str
    at: int
    attack: Dice
    defense: Dice
    hits: int
    hits_back: int = 0


@dataclass(slots=True)
class Rolled(Event):
    """Any roll that is not a contest."""

    purpose: Literal["command", "threat", "unjam", "rule"]
    title: str
    dice: Dice
    side: int


@dataclass(slots=True)
class PoolReleased(Event):
    blips: int


@dataclass(slots=True)
class Focused(Event):
    model: str


@dataclass(slots=True)
class Used(Event):
    model: str
    title: str
    label: str


@dataclass(slots=True)
class RuleFired(Event):
    path: str
    """Where the rule is in the content: its keys, joined by dots."""


@dataclass(slots=True)
class Said(Event):
    text: str
