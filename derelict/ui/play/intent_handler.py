from functools import partial

from derelict.bots import hint
from derelict.ui.input import Intent
from derelict.ui.names import player_name

from .board.camera import Camera
from .buttons import Button
from .input_rights import SQUAD_SHORTCUTS, InputRights
from .presenter import QuestionPresenter
from .shared_runner import SeatRunner
from .waiting_players import CYCLES, WAYS, WaitingPlayers

POINTING = (*WAYS, "ping")
"""These intents do not cut an animation short."""
CHOOSING = (*CYCLES, "next_action", "previous_action", "rotate")
"""These intents give no order, so they count even as the question changes hands."""


class IntentHandler:
    """Turns presses of keys and pad buttons into cursor moves, selections and orders."""

    def __init__(self, presenter: QuestionPresenter, rights: InputRights, waiting: WaitingPlayers) -> None:
        self.presenter, self.rights, self.waiting = presenter, rights, waiting
        self.picker, self.row, self.feed = presenter.picker, presenter.row, presenter.feed
        self.runner, self.players = presenter.runner, waiting.players

    @property
    def camera(self) -> Camera:
        return self.presenter.camera

    def on_intent(self, intent: Intent) -> None:
        self.presenter.sync()
        name, asked = intent.name, self.runner.asked
        own = self.runner if isinstance(self.runner, SeatRunner) else None
        is_owner = own is not None and self.players.may_answer(intent.device, own.seat)
        if own and is_owner and own.is_held and name in ("back", "undo"):
            own.drop_kept()
        elif is_owner and name == "undo":
            self.runner.when_free(self._undo)
        elif not self.rights.may_answer(intent):
            seat = self.players.seat_of(intent.device, self.runner.view)
            if asked is None or (self.players.is_bot(asked) and name == "end_turn"):
                self.presenter.catch_up()
            elif seat is not None and not (name == "confirm" and self.presenter.guard.is_up):
                self.waiting.on_intent(seat, name)
        elif self._is_harmless(name) or self.presenter.catch_up() or name in ("undo", "hint"):
            self._answer(intent)
        self.presenter.refresh()

    def _is_harmless(self, name: str) -> bool:
        return name in POINTING or (name in CHOOSING and self.picker.question is not None)

    def _answer(self, intent: Intent) -> None:
        picker, name = self.picker, intent.name
        self.presenter.is_mouse &= intent.device == self.players.seats.pointer
        if name == "confirm" and picker.hint:
            self.presenter.take_hint()
            return
        is_dismissal = name == "back" and picker.hint is not None
        self.presenter.drop_hint()
        if is_dismissal:
            return
        if name in WAYS:
            self._move(name)
        elif name in CYCLES:
            self._cycle(CYCLES[name])
        elif name in ("next_action", "previous_action"):
            self._shift_focus(1 if name == "next_action" else -1)
        elif button := self._button_for(name):
            self.presenter.press(button)
            if picker.mode == "advance":
                self.presenter.is_mouse = False
        elif name == "confirm" and self.presenter.is_mouse and (main := self.row.main_for(name)):
            self.presenter.press(main)
        elif name == "confirm":
            self.presenter.press_board()
        elif name == "end_turn":
            picker.refuse("The turn cannot end until this is answered")
        elif name == "rotate":
            self._rotate()
        elif name == "undo":
            self._undo()
        elif name == "hint" and picker.question:
            self._hint()
        elif name == "cut_in":
            self.waiting.turn_taking.command(picker, partial(self.players.may_answer, intent.device))
        elif name == "ping" and picker.cursor and self.runner.asked is not None:
            self.waiting.ping(self.runner.asked, picker.cursor)
        elif name == "back":
            self._back()

    def _button_for(self, intent: str) -> Button | None:
        if intent in SQUAD_SHORTCUTS:
            self.picker.decline_follow_up()
            self.presenter.refresh()
        return self.row.button_for(intent)

    def _hint(self) -> None:
        picker, (view, question) = self.picker, self.runner.look()
        if self.runner.hides(question.player):
            picker.refuse("A hint could tell a secret, so ask for it while you peek")
            return
        view = self.runner.game.view() if picker.IS_BROODS else view
        picker.suggest(hint(self.runner.game.setup.seed, question, view))
        self.presenter.rebuild()
        assert picker.hint is not None
        self.row.focus_on(picker.hint.order)
        self.presenter.framing.offer()
        if picker.model and not picker.framed_squares:
            self.camera.show(picker.model.at)
        self._follow_cursor()

    def _move(self, name: str) -> None:
        picker, step = self.picker, 1 if name in ("right", "down") else -1
        if picker.steer(WAYS[name]):
            self.presenter.framing.offer()
        elif self.row.bar.is_list or (self.row.focus is not None and name in ("left", "right")):
            self._shift_focus(step)
        else:
            start = picker.cursor or (picker.model.at if picker.model else self.camera.middle_square)
            self.row.focus = None
            picker.point(self.camera.step(start, WAYS[name]))
            self._follow_cursor()

    def _cycle(self, step: int) -> None:
        if self.row.bar.is_list:
            self._shift_focus(step)
            return
        self.row.focus, pointed = None, self.picker.cursor
        self.picker.cycle(step)
        self.presenter.framing.offer()
        if self.picker.cursor != pointed or not self.picker.framed_squares:
            self._follow_cursor()

    def _rotate(self) -> None:
        pointed = self.picker.cursor
        self.picker.rotate()
        self.presenter.framing.offer()
        if self.picker.cursor != pointed:
            self._follow_cursor()

    def _follow_cursor(self) -> None:
        self.presenter.is_mouse, self.feed.inspected = False, self.picker.cursor
        if self.picker.cursor:
            self.camera.show(self.picker.cursor)

    def _shift_focus(self, step: int) -> None:
        self.row.focus = self.row.next_live(step)
        if (button := self.row.focused) and button.square:
            self.camera.show(button.square)
            if self.row.bar.is_list:
                self.picker.point(button.square)

    def _undo(self) -> None:
        if not self.runner.can_undo:
            self.picker.refuse("Undo goes back only to the last roll, draw or flip")
            return
        if not self.runner.undo():
            self.picker.refuse("A friend’s order depends on that one")
            return
        seat = self.runner.seat
        self.feed.write("You take that back" if seat is None else f"{player_name(seat)} takes that back")
        self.presenter.board.settle()

    def _back(self) -> None:
        picker = self.picker
        if picker.shortlist:
            picker.drop_shortlist()
        elif self.row.is_browsed:
            self.row.release_focus()
        elif not picker.can_go_back and (decline := self.row.main_for("back")):
            self.presenter.press(decline)
        else:
            picker.go_back()
