"""How long each event stays on show."""

from collections.abc import Iterable
from typing import NamedTuple

from derelict.core import events
from derelict.core.questions import Event
from derelict.core.view import AnyView

from .front_end import Flow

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


class Beat(NamedTuple):
    event: Event
    seconds: float


def beats(
    happened: Iterable[Event], view: AnyView, flow: Flow, *, spent: float = 0, together: bool = False
) -> list[Beat]:
    """Time some events, advancing the view past them.

    `spent` is what the enemy turn under way has taken so far. With `together`, marines walk all at once.
    """
    timed: list[tuple[Beat, bool]] = []
    for event in happened:
        event.apply(view)
        timed.append((Beat(event, flow.seconds(event, view, together)), view.enemy_turn))
    wanted = sum(beat.seconds for beat, is_enemy in timed if is_enemy)
    # A turn that stops for a question starts on a fresh half, so that its end is never a blur.
    squeeze = min(1.0, max(ENEMY_TURN - spent, ENEMY_TURN / 2) / wanted) if wanted else 1.0
    return [beat._replace(seconds=beat.seconds * squeeze) if is_enemy else beat for beat, is_enemy in timed]


def usual_seconds(event: Event) -> float:
    """For an event that both rule sets have."""
    match event:
        case events.Rolled():
            return ROLLS[event.purpose]
        case events.StageBegan():
            return STAGES.get(event.stage, 0)
    return SECONDS.get(type(event), 0)
