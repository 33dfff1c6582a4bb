"""How long each event stays on show."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from derelict.core import AnyModel, Event, events

from .generics import T_co, V, V_contra

STEP = 0.065
ENEMY_TURN = 5.5
"""The most seconds that an enemy turn may take, at the default speed."""
SECONDS: dict[type[Event], float] = {
    events.Fired: 0.2,
    events.Contested: 0.55,
    events.Hurt: 0.2,
    events.Killed: 0.25,
    events.Departed: 0.35,
    events.Displaced: 0.25,
    events.Jammed: 0.35,
    events.Unjammed: 0.25,
    events.TookOverwatch: 0.04,
    events.TookGuard: 0.04,
    events.ModelPlaced: 0.08,
    events.BlipPlaced: 0.07,
    events.BlipFlipped: 0.3,
    events.BarrierRemoved: 0.25,
    events.DoorMoved: 0.25,
    events.Used: 0.2,
    events.Said: 0.3,
    events.GameEnded: 1.6,
}
ROLLS = {"command": 0.35, "threat": 1.0, "unjam": 0.55, "rule": 0.55}
STAGES = {"opening": 0.3, "enemy_opening": 0.35, "closing": 0.25}


class GameFlow(Protocol[V_contra, T_co]):
    """Tells the play screen how a rule set's events are timed, and which of its models take orders."""

    INTERRUPTIBLE: tuple[str, ...]
    """The kinds of question at which a waiting player's order is given."""

    def is_news(self, happened: Iterable[Event], expected: tuple[type[Event], ...] = ()) -> bool:
        """Tell whether anything happened that should stop a run of orders."""

    def seconds(self, event: Event, view: V_contra, together: bool) -> float:
        """Return how long an event stays on show. The view has it already."""

    def commanded(self, view: V_contra, seat: int | None = None) -> Sequence[AnyModel]:
        """List the models that take orders."""

    def piece_at(self, view: V_contra, square: int) -> T_co | None: ...


class TimedEvent(NamedTuple):
    """An event, and how long it stays on show."""

    event: Event
    seconds: float


def timed_events(
    happened: Iterable[Event], view: V, flow: GameFlow[V], *, spent: float = 0, together: bool = False
) -> list[TimedEvent]:
    """Time some events, advancing the view past them.

    `spent` is what the enemy turn under way has taken so far. With `together`, marines walk all at once.
    """
    timed: list[tuple[TimedEvent, bool]] = []
    for event in happened:
        event.apply(view)
        timed.append((TimedEvent(event, flow.seconds(event, view, together)), view.enemy_turn))
    wanted = sum(one.seconds for one, is_enemy in timed if is_enemy)
    # A turn that stops for a question starts on a fresh half, so that its end is never a blur.
    squeeze = min(1.0, max(ENEMY_TURN - spent, ENEMY_TURN / 2) / wanted) if wanted else 1.0
    return [one._replace(seconds=one.seconds * squeeze) if is_enemy else one for one, is_enemy in timed]


def usual_seconds(event: Event) -> float:
    """Return the seconds on show of an event that both rule sets have."""
    match event:
        case events.Rolled():
            return ROLLS[event.purpose]
        case events.StageBegan():
            return STAGES.get(event.stage, 0)
    return SECONDS.get(type(event), 0)
