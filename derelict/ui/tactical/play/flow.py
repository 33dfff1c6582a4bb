"""The timing of events under the tactical rules, and which models take orders."""

from derelict.core import Event, QuestionKind
from derelict.tactical.previews.routines import is_news
from derelict.tactical.previews.status import piece_at
from derelict.tactical.table import Model, View, events
from derelict.tactical.table.sight import watchers
from derelict.ui.play import pacing
from derelict.ui.play.pacing import STEP

__all__ = ["INTERRUPTIBLE", "commanded", "is_news", "piece_at", "seconds"]

ACTING = INTERRUPTIBLE = tuple[str, ...]((QuestionKind.TURN, QuestionKind.SIGHTED, QuestionKind.ATTACKED))
"""The questions that a marine's action answers."""
SECONDS: dict[type[Event], float] = {
    events.Struck: 0.45,
    events.Assaulted: 0.8,
    events.Rerolled: 0.5,
    events.SaveRolled: 0.5,
    events.Fell: 0.5,
    events.Burst: 0.5,
    events.Reloaded: 0.25,
    events.BlipDestroyed: 0.25,
    events.BlipInspected: 0.5,
    events.ObjectMoved: 0.2,
    events.WardRaised: 0.3,
    events.HoleOpened: 0.4,
    events.CardPlayed: 1.2,
    events.CardSettled: 0.2,
}


def commanded(view: View, seat: int | None = None) -> list[Model]:
    return view.marines(seat)


def seconds(event: Event, view: View, together: bool) -> float:
    match event:
        case events.Stepped(model=model) | events.Turned(model=model):
            if model.side >= 0:
                return 0 if together else STEP
            return 2 * STEP if watchers(view, model.at) else 0
        case events.CommandChanged(cause="drawn"):
            return 0.4
    return SECONDS.get(type(event)) or pacing.usual_seconds(event)
