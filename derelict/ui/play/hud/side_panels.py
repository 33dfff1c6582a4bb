from collections.abc import Callable

from derelict.core import AnyPiece, QuestionKind
from derelict.core.events import Contested, Rolled
from derelict.ui.kit import Box, Ui
from derelict.ui.play.card_queue import reading_time
from derelict.ui.play.feed import EventFeed
from derelict.ui.play.order_picker import BaseOrderPicker

from . import card, panels
from .contents import HudContents, HudContext
from .layout import HudLayout

LEAST_WIDTH = 440
"""A card never narrows the frame below this, which the title of a moment needs."""


def open_roll(picker: BaseOrderPicker) -> Contested | Rolled | None:
    """Give the roll that the question is about, if it is about one."""
    about = picker.question.about if picker.question else None
    return about if isinstance(about, Contested | Rolled) else None


class SidePanels:
    """Decides which of the log, the mission, a card and the dice have room, and draws all but the dice."""

    def __init__(self, hud: HudContents, feed: EventFeed, read: Callable[[], None]) -> None:
        self._hud, self._feed, self._read = hud, feed, read
        self.reading_time = 0.0
        """The seconds that the found card on show takes to read, or 0 if none is on show."""
        self._covers_dice = False
        self._card_since: tuple[str, object] = "", None
        self._found_from: tuple[AnyPiece, float] | None = None
        """The found card that was last on show, and its left edge. A small window has no room to give it."""

    def beside_card(self, frame: Box) -> Box:
        """Give the part of the frame that a wide found card leaves clear, even while another card shows."""
        if self._found_from and self._found_from[0] is self._feed.found.first:
            return frame._replace(w=min(frame.w, max(LEAST_WIDTH, self._found_from[1] - frame.x)))
        return frame

    def shows_dice(self, ui: Ui, picker: BaseOrderPicker) -> bool:
        """A small window has room for a roll only while it is made, or may be changed."""
        is_fresh = bool(open_roll(picker) or (self._feed.tumbling and not self._feed.fight))
        return not self._covers_dice and (is_fresh or not ui.is_small)

    def compose(self, ui: Ui, places: HudLayout, context: HudContext, piece: AnyPiece | None) -> None:
        """In a folded layout, a card takes the place of the mission."""
        room, self._covers_dice, self.reading_time = places.mission, False, 0
        if not places.is_folded:
            panels.log(ui, places.log, self._feed)
            _, room = room.cut_top(self._mission(ui, room, context) - room.y, 8)
        if not ui.is_small:
            ui.solid.append(places.dice)
        elif open_roll(context.picker):
            return
        if self._hud.in_place_of_card(ui, room, context):
            self._covers_dice = ui.is_small
        elif piece and (piece is self._feed.found.first or not ui.is_small):
            self._card(ui, room, places.dice, context, piece)
        elif places.is_folded and not ui.is_small:
            self._mission(ui, room, context)

    def _mission(self, ui: Ui, room: Box, context: HudContext) -> float:
        return panels.mission(
            ui, room, context.view.rulebook.scenario.name, self._hud.mission_rows(context.view)
        )

    def _card(self, ui: Ui, room: Box, dice: Box, context: HudContext, piece: AnyPiece) -> None:
        """Draw a piece's card. A long one covers the last roll, but a fresh roll only if it must."""
        feed, shown = self._feed, self._hud.card_of(context.view, piece)
        if self._card_since[0] != piece.id:
            self._card_since = piece.id, feed.roll
        is_roll_old = context.picker.kind == QuestionKind.TURN and self._card_since[1] is feed.roll
        is_long = card.wanted_height(ui, room.w, shown) > room.h
        self._covers_dice = ui.is_small or (is_long and (is_roll_old or not card.fits(ui, room, shown)))
        room = room._replace(h=dice.bottom - room.y) if self._covers_dice else room
        if piece is feed.found.first:
            self._found_from = None if ui.is_small else (piece, card.widened(ui, room, shown).x)
            self.reading_time = reading_time(" ".join([shown.flavour, *shown.lines]))
            if waiting := len(feed.found.cards) - 1:
                shown = shown._replace(kind=f"{shown.kind} · {waiting} more")
        card.card(ui, room, shown, self._read)
