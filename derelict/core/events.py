"""What can happen under either rules. Applying an event is the only way in which a view changes."""

from typing import Generic, Literal

from derelict.core.dice import Dice
from derelict.core.pieces import Barrier, Blip, Change, Delay, M
from derelict.core.questions import Event
from derelict.core.view import BaseView, Outcome, Stage

Contest = Literal["shot", "melee", "psychic", "hazard"]
REVEALED = "revealed"
"""The owner of the counters that mark each hidden rule that has shown, by its path."""


class ModelChanged(Event, Generic[M]):
    """A model's actions, markers, ammunition or kills changed. Subclasses say more of what happened."""

    model: M

    def apply(self, view: BaseView) -> None:
        view.put_model(self.model)


class ModelPlaced(ModelChanged[M]): ...


class TookOverwatch(ModelChanged[M]): ...


class TookGuard(ModelChanged[M]): ...


class Jammed(ModelChanged[M]): ...


class Unjammed(ModelChanged[M]): ...


class Healed(ModelChanged[M]):
    hits: int


class Stepped(ModelChanged[M]):
    """A model walked one square."""

    origin: int


class Displaced(ModelChanged[M]):
    """A model was pushed, fell or was sent to another square."""

    origin: int


class Hurt(ModelChanged[M]):
    hits: int


class Killed(Event, Generic[M]):
    model: M

    def apply(self, view: BaseView) -> None:
        view.take_model(self.model)
        if self.model.side >= 0:
            view.fallen += (self.model,)


class Departed(Event, Generic[M]):
    """A model left the hulk alive."""

    model: M

    def apply(self, view: BaseView) -> None:
        view.take_model(self.model)
        view.departed += (self.model,)


class BlipPlaced(Event):
    blip: Blip

    def apply(self, view: BaseView) -> None:
        view.blips[self.blip.id] = self.blip


class BlipStepped(BlipPlaced):
    origin: int


class BlipFlipped(Event):
    """A blip was turned over and left play. Its enemies are placed by events of their own."""

    blip: Blip
    value: int

    def apply(self, view: BaseView) -> None:
        del view.blips[self.blip.id]


class BarrierPlaced(Event):
    barrier: Barrier

    def apply(self, view: BaseView) -> None:
        view.put_barrier(self.barrier)


class DoorMoved(BarrierPlaced):
    """A door opened or closed."""


class BarrierRemoved(Event):
    barrier: Barrier
    destroyed: bool = False

    def apply(self, view: BaseView) -> None:
        view.take_barrier(self.barrier)


class CounterSet(Event):
    key: str
    value: int

    def apply(self, view: BaseView) -> None:
        if self.value:
            view.counters[self.key] = self.value
        else:
            view.counters.pop(self.key, None)


class Revealed(Event):
    """A hidden card, rule or action fired for the first time, and the players may read it."""

    path: str
    owner: str
    """The path of the definition that it belongs to."""
    title: str

    def apply(self, view: BaseView) -> None:
        view.counters[f"{REVEALED}.{self.path}"] = 1


class DelaysChanged(Event):
    delays: tuple[Delay, ...]

    def apply(self, view: BaseView) -> None:
        view.delays = self.delays


class ModifiersChanged(Event):
    changes: tuple[Change, ...]

    def apply(self, view: BaseView) -> None:
        view.changes = self.changes


class StageBegan(Event):
    """A new stage of a turn began."""

    stage: Stage
    round: int
    turn: int
    player: int

    def apply(self, view: BaseView) -> None:
        view.stage, view.round, view.turn, view.player = self.stage, self.round, self.turn, self.player
        view.active, view.done, view.set_aside = None, (), ()


class TurnedToSeat(Event):
    """In a shared turn, what follows is another seat's doing."""

    seat: int

    def apply(self, view: BaseView) -> None:
        view.turn_to(self.seat)


class SeatDone(Event):
    """A seat ended its part of a shared turn."""

    seat: int

    def apply(self, view: BaseView) -> None:
        view.done = tuple(sorted((*view.done, self.seat)))


class Activated(Event):
    """A piece began to spend its own actions."""

    model: str

    def apply(self, view: BaseView) -> None:
        view.active = self.model


class GameEnded(Event):
    outcome: Outcome

    def apply(self, view: BaseView) -> None:
        view.outcome, view.stage = self.outcome, "over"


class Fired(Event):
    """A shot, a flame or a throw was let off. A contest follows for each thing that it catches."""

    shooter: str | None
    traits: tuple[str, ...]
    origin: int
    target: int
    caught: tuple[int, ...]
    """The squares that it attacks."""
    overwatch: bool = False
    sound: str | None = None
    """The weapon's own, if it has one."""


class Contested(Event):
    """An attacker's dice were compared with a defender's."""

    kind: Contest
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


class Rolled(Event):
    """Dice were rolled for something other than a contest."""

    purpose: Literal["command", "threat", "unjam", "rule"]
    title: str
    dice: Dice
    side: int


class Used(Event):
    """A model took an action that content gives it."""

    model: str
    title: str
    label: str


class RuleFired(Event):
    """A rule or an action of the content began to run."""

    path: str
    """Where the rule is in the content: its keys, joined by dots."""


class Said(Event):
    """A line was added to the log."""

    text: str
