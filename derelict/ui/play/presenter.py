from collections.abc import Callable

from derelict.core import AnyPiece, Question, QuestionKind
from derelict.core.orders import END_TURN
from derelict.ui.input import KEYBOARD

from .board import Board
from .board.camera import Camera
from .button_row import ButtonRow
from .buttons import Button, ButtonSet, confirming
from .feed import EventFeed
from .framing import CameraFraming
from .order_picker import BaseOrderPicker
from .press_guard import PressGuard


class QuestionPresenter:
    """Keeps the order picker, the row of buttons and the camera in step with the open question."""

    def __init__(
        self,
        picker: BaseOrderPicker,
        buttons_for: Callable[[BaseOrderPicker, Question], ButtonSet],
        board: Board,
        feed: EventFeed,
        ask_first: Callable[[Button], None] | None,
    ) -> None:
        self.picker, self.runner, self.board, self.feed = picker, picker.runner, board, feed
        self._buttons_for, self._ask_first = buttons_for, ask_first
        self.guard = PressGuard()
        self._unconfirmed: Button | None = None
        """With no `ask_first`, the button that the row itself is asking about."""
        self.framing = CameraFraming(board.views, picker)
        self.row = ButtonRow()
        self.is_mouse = True
        """The mouse, not the direction keys, last moved the cursor."""

    @property
    def camera(self) -> Camera:
        """The camera through which this player sees the board."""
        return self.framing.camera

    @property
    def inspected(self) -> AnyPiece | None:
        square = self.feed.inspected
        return (
            self.runner.flow.piece_at(self.runner.view, square) if square else None
        ) or self.feed.found.first

    @property
    def marked(self) -> int | None:
        """The square of the hint, or of the button that has the focus."""
        about = self.picker.hint or self.row.focused
        return about.square if about else None

    @property
    def is_choosing(self) -> bool:
        """Whether the player is part of the way through a choice, and can back out of it."""
        picker = self.picker
        return bool(picker.hint or picker.shortlist or picker.can_go_back or self.row.is_browsed)

    def wants_menu(self, device: str) -> bool:
        """Tell whether the back key should pause, as the keyboard's does with nothing to back out of."""
        return device == KEYBOARD and not (self.is_choosing or self.row.main_for("back"))

    def sync(self) -> bool:
        """Take up a new question, and tell whether there was one."""
        selected = self.picker.selected
        self.guard.watch(self.runner.asked, self.runner.view)
        if self.picker.carry_on():
            self.rebuild()
            return True
        if not self.picker.sync_question():
            return False
        self._unconfirmed = None
        self.rebuild(anew=True)
        self.framing.come_back()
        if question := self.picker.question:
            self._introduce(question, has_moved_on=selected != self.picker.selected)
        return True

    def start_over(self) -> None:
        """Drop all that was worked out from the question, once secrets are put into it or taken out."""
        picker = self.picker
        if picker.hint:
            picker.selected = picker.cursor = None
        selected, was_asked, picker.question = picker.selected, picker.question is not None, None
        if was_asked:
            if not picker.sync_question():
                picker.take_up(None)
            elif selected and picker.selected != selected and picker.find(selected):
                picker.select(selected)
        self._unconfirmed = None
        self.row.show(ButtonSet(), anew=True)
        self.rebuild(anew=True)

    def catch_up(self) -> bool:
        """Finish any animation, and tell whether the press still counts, as it does after plain walking."""
        if self.picker.question:
            return not self.guard.is_up
        if self.runner.is_held:
            return False
        had_news = self.runner.finish()
        self.board.settle()
        self.sync()
        return not (had_news or self.guard.is_up) and self.picker.kind == QuestionKind.TURN

    def refresh(self) -> None:
        if not self.sync():
            self.rebuild()

    def rebuild(self, *, anew: bool = False) -> None:
        if self._unconfirmed:
            self.row.show(confirming(self._unconfirmed, self._stop_asking), anew=anew)
        elif self.picker.question:
            self.row.show(self._buttons_for(self.picker, self.picker.question), anew=anew)
        else:
            self.row.hide()

    def press(self, button: Button) -> None:
        self.drop_hint()
        if not button.is_live:
            self.picker.refuse(button.detail)
            return
        self.row.release_focus()
        if button.warning and self.runner.players.settings.confirm_end_turn:
            if self._ask_first:
                self._ask_first(button)
            else:
                self._unconfirmed = button
            return
        if button.intent == "end_turn":
            self.guard.start_at_next_question()
        button.press()
        self.framing.offer()
        if self.picker.mode != "any" and self.picker.cursor:
            self.camera.show(self.picker.cursor)

    def press_board(self) -> None:
        if self._unconfirmed:
            self._stop_asking()
        elif button := self.row.answer_on(self.picker.cursor):
            self.press(button)
        else:
            self.picker.press()

    def take_hint(self) -> None:
        assert self.picker.hint is not None
        if self.picker.hint.order == END_TURN and self.row.bar.main:
            self.press(self.row.bar.main)
        else:
            self.picker.take_hint()

    def drop_hint(self) -> None:
        if self.picker.hint:
            self.picker.drop_hint()
            self.row.release_focus()

    def _stop_asking(self) -> None:
        self._unconfirmed = None

    def _introduce(self, question: Question, *, has_moved_on: bool) -> None:
        self.guard.on_question(self.runner.view, question)
        self.feed.is_lesson_read = True
        self.runner.players.cursors.pop(question.player, None)
        cursor = None if self.is_mouse else self.marked or self.picker.first_square
        self.framing.question(question, cursor, has_moved_on=has_moved_on)
        if cursor and cursor != self.picker.cursor:
            self.feed.inspected = None
            self.picker.point(cursor)
