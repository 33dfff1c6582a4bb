"""Turns the players' presses into what the hand does."""

from functools import partial
from typing import TYPE_CHECKING, Any

from derelict.core.play import Order
from derelict.ui.input import KEYBOARD, Intent
from derelict.ui.play.board import Board
from derelict.ui.play.buttons import Bar, Button
from derelict.ui.play.conductor import Conductor
from derelict.ui.play.feed import Feed
from derelict.ui.play.onlookers import CYCLES, WAYS, Onlookers
from derelict.ui.play.wording import player_name

if TYPE_CHECKING:
    from derelict.ui.app import App

PAGE = 5
"""The answers that the bar shows at once."""
POINTING = (*WAYS, "ping")
"""These go on while an animation plays."""
WHOLE_SQUAD = ("end_turn", "follow", "batter", "undo", "cut_in", "hint")
"""These are not for one who has only borrowed a marine."""
CHORES = ("follow", "batter")
"""The intents that press a button of their own."""


class Controls:
    def __init__(self, app: "App", conductor: Conductor, board: Board, feed: Feed) -> None:
        self.app, self.conductor, self.board, self.feed = app, conductor, board, feed
        self.company, self.edition = conductor.company, board.edition
        self.hand = self.edition.hand(conductor, lambda: app.settings.auto_overwatch, self.refuse)
        self.onlookers = Onlookers(conductor, self.hand, board, feed, app.sounds.play)
        self.bar = Bar()
        self.focus: int | None = None
        """The button that confirm would press. One past the last is the main one."""
        self.is_mouse = True
        """The mouse, not the direction keys, last moved the cursor."""
        self._turn_begun = -1

    @property
    def all_buttons(self) -> list[Button]:
        return [*self.bar.buttons, *filter(None, [self.bar.main])]

    @property
    def focused(self) -> Button | None:
        return None if self.focus is None else self.all_buttons[self.focus]

    @property
    def page(self) -> range:
        """Which buttons are on show."""
        count = len(self.bar.buttons)
        if not self.bar.is_list or count <= PAGE + 1:
            return range(count)
        first = min(self.focus or 0, count - 1) // PAGE * PAGE
        return range(first, min(count, first + PAGE))

    @property
    def inspected(self) -> Any:
        square = self.feed.inspected
        return (self.edition.flow.piece_at(self.conductor.view, square) if square else None) or self.feed.card

    @property
    def marked(self) -> int | None:
        """The square of the hint, or of the button that has the focus."""
        about = self.hand.hint or self.focused
        return about.square if about else None

    def wants_menu(self, device: str) -> bool:
        """With nothing to back out of, the keyboard's back key pauses."""
        hand = self.hand
        is_choosing = (
            hand.hint
            or hand.shortlist
            or hand.can_go_back
            or (self.focus is not None and not self.bar.is_list)
        )
        return device == KEYBOARD and not is_choosing

    def may_interrupt(self, device: str) -> bool:
        """Whether a device may open something over the game, which would stop the player who is asked."""
        asked = self.conductor.asked
        return asked is None or self.company.is_bot(asked) or self.company.may_answer(device, asked)

    def leave_board(self) -> None:
        if self.is_mouse and self._may_answer(Intent("confirm")):
            self.hand.point(None)

    def refuse(self, why: str) -> None:
        self.feed.tell(why)
        self.app.sounds.play("refuse")

    def sync(self) -> bool:
        """Take up a new question, if there is one."""
        selected = self.hand.selected
        is_new = self.hand.take_up()
        if is_new:
            self._rebuild(anew=True)
            self._face(has_moved_on=selected != self.hand.selected)
        return is_new

    def on_intent(self, intent: Intent) -> None:
        self.sync()
        name, asked = intent.name, self.conductor.asked
        if not self._may_answer(intent):
            seat = self.company.seat_of(intent.device, self.conductor.view)
            if asked is None or (self.company.is_bot(asked) and name == "end_turn"):
                self._catch_up()
            elif seat is not None:
                self.onlookers.on_intent(seat, name)
        elif name in POINTING or self._catch_up() or name in ("undo", "hint"):
            self._answer(intent)
        self._settle()

    def press(self, index: int) -> None:
        """A button was clicked."""
        if self._may_click() and index < len(self.all_buttons):
            self._press(self.all_buttons[index])
        self._settle()

    def give(self, order: Order) -> None:
        """Something that stands for one order was clicked."""
        if self._may_click():
            self.hand.give(order)
        self._settle()

    def turn_page(self) -> None:
        self.focus = self.page.stop % len(self.bar.buttons)

    def hover(self, square: int | None) -> None:
        self.is_mouse, self.feed.inspected = True, square
        if (asked := self.conductor.asked) is None or self.company.may_answer(KEYBOARD, asked):
            self.hand.point(square)
            self._rebuild()
        elif square and (seats := self.app.seats.held_by(KEYBOARD)):
            self.company.cursors[seats[0]] = square

    def click(self, square: int | None) -> None:
        view, hand = self.conductor.view, self.hand
        model = view.models.get(view.standing.get(square or 0, ""))
        if not self._may_answer(Intent("confirm")):
            if self.conductor.asked is None:
                self._catch_up()
            elif square and (seat := self.company.seat_of(KEYBOARD, view)) is not None:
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
        if model := self.conductor.view.models.get(name):
            self.board.camera.show(model.at)
            self.feed.inspected = model.at
            if self._may_click() and name in self.conductor.view.models:
                self._choose(self.conductor.view.models[name])
        self._settle()

    def _may_answer(self, intent: Intent) -> bool:
        asked = self.conductor.asked
        if asked is not None and self.company.may_answer(intent.device, asked):
            return True
        is_own = intent.name not in (*WHOLE_SQUAD, *CYCLES) or self.hand.kind not in ("turn", "")
        if intent.name == "confirm" and self.hand.kind == "turn":
            button = self.focused
            is_own = button not in (self.bar.main, *self._chores()) if button else not self.hand.would_select
        return is_own and self.company.has_borrowed(intent.device, self.hand.selected)

    def _chores(self) -> list[Button]:
        return [one for one in self.bar.buttons if one.intent]

    def _may_click(self) -> bool:
        if self._may_answer(Intent("end_turn")) or (
            self._may_answer(Intent("confirm")) and self.hand.question
        ):
            return self._catch_up()
        if self.conductor.asked is not None:
            self.refuse(f"{player_name(self.conductor.asked)} is being asked")
        return False

    def _catch_up(self) -> bool:
        """Finish any animation. The press still counts if that was plain walking, and the turn goes on."""
        if self.hand.question:
            return True
        had_news = self.conductor.finish()
        self.board.settle()
        self.sync()
        return not had_news and self.hand.kind == "turn"

    def _settle(self) -> None:
        if not self.sync():
            self._rebuild()

    def _rebuild(self, *, anew: bool = False) -> None:
        hand, was_list = self.hand, self.bar.is_list
        if hand.question is None:
            self.focus = None
            # A turn's buttons stay up while its marines walk, so that the bar does not flicker.
            self.bar = self.bar if not self.bar.prompt else Bar()
            return
        self.bar = self.edition.bar_for(hand)
        if anew or was_list != self.bar.is_list or (self.focus or 0) >= len(self.all_buttons):
            self.focus = self.bar.first if self.bar.is_list else None

    def _face(self, *, has_moved_on: bool) -> None:
        """Bring what a new question is about into the frame."""
        hand, question = self.hand, self.hand.question
        if question is None:
            return
        self.feed.is_lesson_read = True
        self.company.cursors.pop(question.player, None)
        view, camera = hand.view, self.board.camera
        if hand.on_show:
            self._show()
        elif hand.model and view.turn != self._turn_begun and not view.enemy_turn:
            squad = self.edition.flow.commanded(view, question.player)
            camera.show(hand.model.at, also=[model.at for model in reversed(squad)])
        elif hand.model:
            camera.show(*hand.targets[:1], hand.model.at, margin=4 if has_moved_on else 2.5)
        if question.kind == "turn":
            self._turn_begun = view.turn
        if not self.is_mouse and (square := (self.focused and self.focused.square) or hand.first_square):
            hand.point(square)

    def _show(self) -> None:
        if squares := self.hand.on_show:
            self.board.camera.show(*squares)

    def _answer(self, intent: Intent) -> None:
        hand, name = self.hand, intent.name
        self.is_mouse &= intent.device == KEYBOARD
        if name == "confirm" and hand.hint:
            hand.take_hint()
            return
        is_dismissal = name == "back" and hand.hint is not None
        self._drop_hint()
        if name in WAYS:
            self._move(name)
        elif name in CYCLES:
            self._cycle(CYCLES[name])
        elif name in ("next_action", "previous_action"):
            self._shift_focus(1 if name == "next_action" else -1)
        elif name == "confirm" and self.focused:
            self._press(self.focused)
        elif name == "confirm":
            self._press_board()
        elif name == "end_turn" and self.bar.main:
            self._press(self.bar.main)
        elif name.startswith("action_") and (number := int(name.removeprefix("action_"))) <= len(self.page):
            self._press(self.bar.buttons[self.page[number - 1]])
        elif name in CHORES:
            hand.wave_away()
            self._settle()
            for button in self._chores():
                if button.intent == name:
                    self._press(button)
        elif name == "rotate":
            pointed = hand.cursor
            hand.rotate()
            self._show()
            if hand.cursor != pointed:
                self._follow_cursor()
        elif name == "undo":
            self._undo()
        elif name == "hint" and hand.question:
            self._hint()
        elif name == "cut_in":
            hand.command(partial(self.company.may_answer, intent.device))
        elif name == "ping" and hand.cursor and self.conductor.asked is not None:
            self.onlookers.ping(self.conductor.asked, hand.cursor)
        elif name == "back" and not is_dismissal:
            self._back()

    def _hint(self) -> None:
        hand = self.hand
        hand.ask_for_hint()
        self._rebuild()
        assert hand.hint is not None
        order, buttons = hand.hint.order, enumerate(self.all_buttons)
        self.focus = next((index for index, button in buttons if order in button.orders), None)
        self._show()
        if hand.model and not hand.on_show:
            self.board.camera.show(hand.model.at)
        self._follow_cursor()

    def _drop_hint(self) -> None:
        if self.hand.hint:
            self.hand.drop_hint()
            self.focus = self.focus if self.bar.is_list else None

    def _press(self, button: Button) -> None:
        self._drop_hint()
        if not button.is_live:
            self.refuse(button.detail)
            return
        self.focus = self.focus if self.bar.is_list else None
        button.press()
        self._show()
        if self.hand.mode != "any" and self.hand.cursor:
            self.board.camera.show(self.hand.cursor)

    def _press_board(self) -> None:
        picked = [one for one in self.bar.buttons if self.bar.is_list and one.square == self.hand.cursor]
        if self.hand.cursor and len(picked) == 1:
            self._press(picked[0])
        else:
            self.hand.press()

    def _move(self, name: str) -> None:
        hand, step = self.hand, 1 if name in ("right", "down") else -1
        if hand.steer(WAYS[name]):
            self._show()
        elif self.bar.is_list or (self.focus is not None and name in ("left", "right")):
            self._shift_focus(step)
        else:
            start = hand.cursor or (hand.model.at if hand.model else self.board.camera.middle_square)
            self.focus = None
            hand.point(self.board.camera.step(start, WAYS[name]))
            self._follow_cursor()

    def _cycle(self, step: int) -> None:
        if self.bar.is_list:
            self._shift_focus(step)
            return
        self.focus, pointed = None, self.hand.cursor
        self.hand.cycle(step)
        self._show()
        if self.hand.cursor != pointed or not self.hand.on_show:
            self._follow_cursor()

    def _follow_cursor(self) -> None:
        self.is_mouse, self.feed.inspected = False, self.hand.cursor
        if self.hand.cursor:
            self.board.camera.show(self.hand.cursor)

    def _shift_focus(self, step: int) -> None:
        count = len(self.all_buttons)
        start = self.focus if self.focus is not None else -1 if step > 0 else 0
        ring = [(start + step * number) % count for number in range(1, count + 1)]
        self.focus = next((index for index in ring if self.all_buttons[index].is_live), None)
        if self.focused and self.focused.square:
            self.board.camera.show(self.focused.square)
            if self.bar.is_list:
                self.hand.point(self.focused.square)

    def _choose(self, model: Any) -> None:
        self.hand.choose(model, partial(self.company.may_answer, KEYBOARD))

    def _undo(self) -> None:
        if not self.conductor.can_undo:
            self.refuse("Undo goes back only to the last roll, draw or flip")
            return
        self.conductor.undo()
        self.feed.write("You take that back")
        self.board.settle()

    def _back(self) -> None:
        hand = self.hand
        if hand.shortlist:
            hand.drop_shortlist()
        elif self.focus is not None and not self.bar.is_list:
            self.focus = None
        else:
            hand.go_back()
