"""Turns the players' presses into what the hand does."""

from functools import partial
from typing import TYPE_CHECKING, Any

from derelict.core.questions import Order, Question, QuestionKind
from derelict.ui.input import KEYBOARD, Intent

from .board import Board
from .buttons import Button
from .feed import Feed
from .framing import Framing
from .game_runner import GameRunner
from .onlookers import CYCLES, WAYS, Onlookers
from .row import Row
from .wording import player_name

if TYPE_CHECKING:
    from derelict.ui.app import App

POINTING = (*WAYS, "ping")
"""These go on while an animation plays."""
CHORES = ("follow", "batter")
"""These wave away a small question, to get at their button."""
WHOLE_SQUAD = ("end_turn", *CHORES, "cards", "undo", "cut_in", "hint")
"""These are not for one who has only borrowed a marine."""


class Controls:
    def __init__(self, app: "App", runner: GameRunner, board: Board, feed: Feed) -> None:
        self.app, self.runner, self.board, self.feed = app, runner, board, feed
        self.players, self.front_end = runner.players, board.front_end
        self.hand = self.front_end.hand(runner, lambda: app.settings.auto_overwatch, self.refuse)
        self.onlookers = Onlookers(runner, self.hand, board, feed, app.sounds.play)
        self.framing = Framing(board.camera, self.hand)
        self.row = Row()
        self.is_mouse = app.device == KEYBOARD
        """The mouse, not the direction keys, last moved the cursor."""

    @property
    def inspected(self) -> Any:
        square = self.feed.inspected
        return (self.front_end.flow.piece_at(self.runner.view, square) if square else None) or self.feed.card

    @property
    def marked(self) -> int | None:
        """The square of the hint, or of the button that has the focus."""
        about = self.hand.hint or self.row.focused
        return about.square if about else None

    def wants_menu(self, device: str) -> bool:
        """With nothing to back out of, the keyboard's back key pauses."""
        hand = self.hand
        is_choosing = hand.hint or hand.shortlist or hand.can_go_back or self.row.is_browsed
        return device == KEYBOARD and not is_choosing

    def may_interrupt(self, device: str) -> bool:
        """Whether a device may open something over the game, which would stop the player who is asked."""
        asked = self.runner.asked
        return asked is None or self.players.is_bot(asked) or self.players.may_answer(device, asked)

    def leave_board(self) -> None:
        if self.is_mouse and self._may_answer(Intent("confirm")):
            self.hand.point(None)

    def refuse(self, why: str) -> None:
        self.feed.tell(why)
        self.app.sounds.play("refuse")

    def sync(self) -> bool:
        """Take up a new question, if there is one."""
        selected = self.hand.selected
        if not self.hand.take_up():
            return False
        self._rebuild(anew=True)
        if question := self.hand.question:
            self._greet(question, has_moved_on=selected != self.hand.selected)
        return True

    def on_intent(self, intent: Intent) -> None:
        self.sync()
        name, asked = intent.name, self.runner.asked
        if not self._may_answer(intent):
            seat = self.players.seat_of(intent.device, self.runner.view)
            if asked is None or (self.players.is_bot(asked) and name == "end_turn"):
                self._catch_up()
            elif seat is not None:
                self.onlookers.on_intent(seat, name)
        elif name in POINTING or self._catch_up() or name in ("undo", "hint"):
            self._answer(intent)
        self._settle()

    def press(self, index: int) -> None:
        """A button was clicked."""
        if self._may_click() and index < len(self.row.buttons):
            self._press(self.row.buttons[index])
        self._settle()

    def give(self, order: Order) -> None:
        """Something that stands for one order was clicked."""
        if self._may_click():
            self.hand.give(order)
        self._settle()

    def hover(self, square: int | None) -> None:
        self.is_mouse, self.feed.inspected = True, square
        if (asked := self.runner.asked) is None or self.players.may_answer(KEYBOARD, asked):
            self.hand.point(square)
            self._rebuild()
        elif square and (seats := self.app.seats.held_by(KEYBOARD)):
            self.players.cursors[seats[0]] = square

    def click(self, square: int | None) -> None:
        view, hand = self.runner.view, self.hand
        model = view.models.get(view.standing.get(square or 0, ""))
        if not self._may_answer(Intent("confirm")):
            if self.runner.asked is None:
                self._catch_up()
            elif square and (seat := self.players.seat_of(KEYBOARD, view)) is not None:
                self.onlookers.confirm(seat, square, may_borrow=True)
        elif hand.hint and square and square == hand.hint.square:
            hand.take_hint()
        elif self._catch_up():
            self._drop_hint()
            hand.drop_shortlist()
            hand.point(square)
            if model and model.side >= 0 and hand.is_for_choosing(model):
                self._choose(model)
            else:
                self._press_board()
        self._settle()

    def click_marine(self, name: str) -> None:
        """On his card."""
        if model := self.runner.view.models.get(name):
            self.board.camera.show(model.at)
            self.feed.inspected = model.at
            if self._may_click() and name in self.runner.view.models:
                self._choose(self.runner.view.models[name])
        self._settle()

    def _may_answer(self, intent: Intent) -> bool:
        asked = self.runner.asked
        if asked is not None and self.players.may_answer(intent.device, asked):
            return True
        is_own = intent.name not in (*WHOLE_SQUAD, *CYCLES) or self.hand.kind not in (QuestionKind.TURN, "")
        if intent.name == "confirm" and self.hand.kind == QuestionKind.TURN:
            button = self.row.focused
            is_own = (
                not (button.intent or button is self.row.bar.main) if button else not self.hand.would_select
            )
        return is_own and self.players.has_borrowed(intent.device, self.hand.selected)

    def _may_click(self) -> bool:
        if self._may_answer(Intent("end_turn")) or (
            self._may_answer(Intent("confirm")) and self.hand.question
        ):
            return self._catch_up()
        if self.runner.asked is not None:
            self.refuse(f"{player_name(self.runner.asked)} is being asked")
        return False

    def _catch_up(self) -> bool:
        """Finish any animation. The press still counts if that was plain walking, and the turn goes on."""
        if self.hand.question:
            return True
        had_news = self.runner.finish()
        self.board.settle()
        self.sync()
        return not had_news and self.hand.kind == QuestionKind.TURN

    def _settle(self) -> None:
        if not self.sync():
            self._rebuild()

    def _rebuild(self, *, anew: bool = False) -> None:
        if self.hand.question:
            self.row.put_up(self.front_end.bar_for(self.hand), anew=anew)
        else:
            self.row.take_down()

    def _greet(self, question: Question, *, has_moved_on: bool) -> None:
        self.feed.is_lesson_read = True
        self.players.cursors.pop(question.player, None)
        cursor = None if self.is_mouse else self.marked or self.hand.first_square
        self.framing.question(question, cursor, has_moved_on=has_moved_on)
        if cursor and cursor != self.hand.cursor:
            self.feed.inspected = None
            self.hand.point(cursor)

    def _answer(self, intent: Intent) -> None:
        hand, name = self.hand, intent.name
        self.is_mouse &= intent.device == KEYBOARD
        if name == "confirm" and hand.hint:
            hand.take_hint()
            return
        is_dismissal = name == "back" and hand.hint is not None
        self._drop_hint()
        if is_dismissal:
            return
        if name in WAYS:
            self._move(name)
        elif name in CYCLES:
            self._cycle(CYCLES[name])
        elif name in ("next_action", "previous_action"):
            self._shift_focus(1 if name == "next_action" else -1)
        elif button := self._button_for(name):
            self._press(button)
        elif name == "confirm":
            self._press_board()
        elif name == "rotate":
            self._rotate()
        elif name == "undo":
            self._undo()
        elif name == "hint" and hand.question:
            self._hint()
        elif name == "cut_in":
            hand.command(partial(self.players.may_answer, intent.device))
        elif name == "ping" and hand.cursor and self.runner.asked is not None:
            self.onlookers.ping(self.runner.asked, hand.cursor)
        elif name == "back":
            self._back()

    def _button_for(self, intent: str) -> Button | None:
        if intent in CHORES:
            self.hand.wave_away()
            self._settle()
        return self.row.button_for(intent)

    def _hint(self) -> None:
        hand = self.hand
        hand.ask_for_hint()
        self._rebuild()
        assert hand.hint is not None
        self.row.focus_on(hand.hint.order)
        self.framing.offer()
        if hand.model and not hand.on_show:
            self.board.camera.show(hand.model.at)
        self._follow_cursor()

    def _drop_hint(self) -> None:
        if self.hand.hint:
            self.hand.drop_hint()
            self.row.let_go()

    def _press(self, button: Button) -> None:
        self._drop_hint()
        if not button.is_live:
            self.refuse(button.detail)
            return
        self.row.let_go()
        button.press()
        self.framing.offer()
        if self.hand.mode != "any" and self.hand.cursor:
            self.board.camera.show(self.hand.cursor)

    def _press_board(self) -> None:
        if button := self.row.answer_on(self.hand.cursor):
            self._press(button)
        else:
            self.hand.press()

    def _move(self, name: str) -> None:
        hand, step = self.hand, 1 if name in ("right", "down") else -1
        if hand.steer(WAYS[name]):
            self.framing.offer()
        elif self.row.bar.is_list or (self.row.focus is not None and name in ("left", "right")):
            self._shift_focus(step)
        else:
            start = hand.cursor or (hand.model.at if hand.model else self.board.camera.middle_square)
            self.row.focus = None
            hand.point(self.board.camera.step(start, WAYS[name]))
            self._follow_cursor()

    def _cycle(self, step: int) -> None:
        if self.row.bar.is_list:
            self._shift_focus(step)
            return
        self.row.focus, pointed = None, self.hand.cursor
        self.hand.cycle(step)
        self.framing.offer()
        if self.hand.cursor != pointed or not self.hand.on_show:
            self._follow_cursor()

    def _rotate(self) -> None:
        pointed = self.hand.cursor
        self.hand.rotate()
        self.framing.offer()
        if self.hand.cursor != pointed:
            self._follow_cursor()

    def _follow_cursor(self) -> None:
        self.is_mouse, self.feed.inspected = False, self.hand.cursor
        if self.hand.cursor:
            self.board.camera.show(self.hand.cursor)

    def _shift_focus(self, step: int) -> None:
        self.row.focus = self.row.next_live(step)
        if (button := self.row.focused) and button.square:
            self.board.camera.show(button.square)
            if self.row.bar.is_list:
                self.hand.point(button.square)

    def _choose(self, model: Any) -> None:
        self.hand.choose(model, partial(self.players.may_answer, KEYBOARD))

    def _undo(self) -> None:
        if not self.runner.can_undo:
            self.refuse("Undo goes back only to the last roll, draw or flip")
            return
        self.runner.undo()
        self.feed.write("You take that back")
        self.board.settle()

    def _back(self) -> None:
        hand = self.hand
        if hand.shortlist:
            hand.drop_shortlist()
        elif self.row.is_browsed:
            self.row.let_go()
        else:
            hand.go_back()
