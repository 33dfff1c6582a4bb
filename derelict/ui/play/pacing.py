"""How long each event stays on show."""

from collections.abc import Iterable
from typing import NamedTuple

from derelict.core.play import Event
from derelict.crawl.table import events
from derelict.crawl.table.space import watchers
from derelict.crawl.table.view import View

STEP = 0.065
ENEMY_TURN = 5.5
"""The most seconds that an enemy turn may take, at the default speed."""
SECONDS: dict[type[Event], float] = {
    events.Fired: 0.2,
    events.Contested: 0.55,
    events.Hurt: 0.2,
    events.Healed: 0.25,
    events.Killed: 0.25,
    events.Departed: 0.35,
    events.Displaced: 0.25,
    events.Jammed: 0.35,
    events.Unjammed: 0.25,
    events.Woke: 0.4,
    events.TookOverwatch: 0.04,
    events.TookGuard: 0.04,
    events.ModelPlaced: 0.08,
    events.BlipPlaced: 0.07,
    events.BlipFlipped: 0.3,
    events.TokenFlipped: 0.7,
    events.TokenTaken: 0.25,
    events.TokenSwitched: 0.2,
    events.BarrierDamaged: 0.2,
    events.BarrierRemoved: 0.25,
    events.DoorMoved: 0.25,
    events.SectionLaid: 0.3,
    events.MarkerTaken: 0.3,
    events.Ignited: 0.25,
    events.ObjectiveCompleted: 0.6,
    events.PoolReleased: 0.6,
    events.Used: 0.2,
    events.Said: 0.3,
    events.GameEnded: 1.6,
}
ROLLS = {"command": 0.35, "threat": 1.0, "unjam": 0.55, "rule": 0.55}
STAGES = {"opening": 0.3, "enemy_opening": 0.35, "closing": 0.25}


class Beat(NamedTuple):
    event: Event
    seconds: float


def beats(happened: Iterable[Event], view: View, *, spent: float = 0, together: bool = False) -> list[Beat]:
    """Time some events, advancing the view past them.

    `spent` is what the enemy turn under way has taken so far. With `together`, marines walk all at once.
    """
    timed: list[tuple[Beat, bool]] = []
    for event in happened:
        event.apply(view)
        timed.append((Beat(event, _seconds(event, view, together)), view.enemy_turn))
    wanted = sum(beat.seconds for beat, is_enemy in timed if is_enemy)
    # A turn that stops for a question starts on a fresh half, so that its end is never a blur.
    squeeze = min(1.0, max(ENEMY_TURN - spent, ENEMY_TURN / 2) / wanted) if wanted else 1.0
    return [beat._replace(seconds=beat.seconds * squeeze) if is_enemy else beat for beat, is_enemy in timed]


def _seconds(event: Event, view: View, together: bool) -> float:
    match event:
        case events.Stepped(model=model) if model.side >= 0:
            return 0 if together else STEP
        case events.Stepped(model=model):
            return STEP if watchers(view, model.at) else 0
        case events.Rolled():
            return ROLLS[event.purpose]
        case events.StageBegan():
            return STAGES.get(event.stage, 0)
        case events.Contested() if event.attacker in view.blips:
            return 0.15
    return SECONDS.get(type(event), 0)
