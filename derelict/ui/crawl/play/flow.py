"""The timing of events under the Derelict rules, and which models take orders."""

from derelict.core import Event, QuestionKind
from derelict.crawl.previews import status
from derelict.crawl.previews.routines import is_news
from derelict.crawl.table import Model, Piece, Square, View, events
from derelict.crawl.table.space import watchers
from derelict.ui.play import pacing
from derelict.ui.play.pacing import STEP

__all__ = ["INTERRUPTIBLE", "commanded", "is_news", "piece_at", "seconds"]

INTERRUPTIBLE: tuple[str, ...] = (QuestionKind.TURN,)
SECONDS: dict[type[Event], float] = {
    events.Healed: 0.25,
    events.Woke: 0.4,
    events.TokenFlipped: 0.7,
    events.TokenTaken: 0.25,
    events.TokenSwitched: 0.2,
    events.BarrierDamaged: 0.2,
    events.SectionLaid: 0.3,
    events.MarkerTaken: 0.3,
    events.Ignited: 0.25,
    events.ObjectiveCompleted: 0.6,
    events.PoolReleased: 0.2,
    events.StatusGiven: 0.3,
    events.Warned: 0.5,
    events.WarningLanded: 0.45,
    events.WarningStopped: 0.3,
    events.Escaped: 0.5,
}


def commanded(view: View, seat: int | None = None) -> list[Model]:
    return view.commanded(seat)


def piece_at(view: View, square: int) -> Piece | None:
    """Return what is on a square, or else the middle of its section if the tile has rules or is furnished."""
    if (piece := status.piece_at(view, square)) or square not in view.hulk.floor:
        return piece
    section = view.hulk.section_at(square)
    tile = view.rulebook.content.tiles.get(section.tile)
    has_card = tile and (tile.rules or tile.actions or tile.modifiers or tile.furnishing != "none")
    return Square(section.centre) if has_card else None


def seconds(event: Event, view: View, together: bool) -> float:
    match event:
        case events.Stepped(model=model) if model.side >= 0:
            return 0 if together else STEP
        case events.Stepped(model=model):
            return STEP if watchers(view, model.at) else 0
        case events.Contested() if event.attacker in view.blips:
            return 0.15
        case events.Rolled(purpose="command") | events.StageBegan(stage="opening") if (
            view.rulebook.shared_turn
        ):
            # The squads roll for command in the time that one takes.
            return pacing.usual_seconds(event) / view.rulebook.players
    return SECONDS.get(type(event)) or pacing.usual_seconds(event)
