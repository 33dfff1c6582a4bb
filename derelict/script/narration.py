"""The lines for a log that read the same under either rules."""

from collections.abc import Iterable

from derelict.core import BaseView, Event, faces
from derelict.core import events as on
from derelict.script.lessons import lesson_in
from derelict.script.prose import counted


def narrate_shared(event: Event, view: BaseView) -> str | None:
    match event:
        case on.TookOverwatch(model):
            return f"{model.name} goes on overwatch"
        case on.TookGuard(model):
            return f"{model.name} stands guard"
        case on.Jammed(model):
            return f"{model.name}'s weapon jams"
        case on.Unjammed(model):
            return f"{model.name}'s weapon is clear"
        case on.Hurt(model, hits) if model.hits:
            return f"{model.name} takes {counted(hits, 'hit')}"
        case on.Healed(model, hits):
            return f"{model.name} heals {counted(hits, 'hit')}"
        case on.DoorMoved(door):
            return f"A door {'opens' if door.open else 'closes'}"
        case on.Said(text) if not lesson_in(event, view):
            return text
        case on.Revealed(title=title):
            return f"{title}: a hidden rule comes to light"
        case on.GameEnded(outcome):
            return f"The game ends in {outcome}"
        case on.Used(name, title, label):
            return f"{called(view, name)}: {label}" + ("" if title == called(view, name) else f" ({title})")
        case on.Rolled(_, title, dice):
            return f"{title} roll: {faces(dice)}"
        case on.BarrierRemoved(barrier, True):
            return f"{view.name_of(barrier)} is destroyed"
    return None


def called(view: BaseView, piece: str) -> str:
    found = view.piece(piece)
    return view.name_of(found) if found else "Someone"


def score_line(seat: int, honor: int, kills: int, earned: Iterable[tuple[str, int]]) -> str:
    line = f"Player {seat + 1}: {honor} honor, {counted(kills, 'kill')}"
    reasons = ", ".join(f"{reason} {points:+}" for reason, points in earned)
    return f"{line} ({reasons})" if reasons else line
