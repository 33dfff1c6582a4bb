"""All that turns one player's presses into orders, and which of them a device works."""

from collections.abc import Sequence
from functools import partial

from derelict.core import BaseView
from derelict.ui.input import KEYBOARD
from derelict.ui.names import player_name
from derelict.ui.navigation import Navigator

from .board import Board
from .buttons import Button
from .click_handler import ClickHandler
from .end_turn_dialog import EndTurnDialog
from .feed import EventFeed
from .front_end import PlayFrontEnd
from .game_runner import GameRunner
from .hud.contents import HudContext
from .input_rights import InputRights
from .intent_handler import IntentHandler
from .mouse import BoardMouse
from .presenter import QuestionPresenter
from .shared_runner import Runner, SeatRunner, SharedRunner
from .waiting_players import WaitingPlayers


class Controls:
    """A cursor, a selection and a row of buttons: one seat's in a shared turn, and otherwise everyone's."""

    def __init__(
        self,
        app: Navigator,
        front_end: PlayFrontEnd,
        runner: GameRunner,
        board: Board,
        feed: EventFeed,
        seat: int | None,
    ) -> None:
        self._app, self._feed, self.seat, self.front_end = app, feed, seat, front_end
        self.runner: Runner[BaseView] = runner
        if seat is not None and isinstance(runner, SharedRunner):
            self.runner = SeatRunner(runner, seat, self._refuse)
        sender = front_end.sender(self.runner, lambda: app.settings.auto_overwatch, self._refuse, feed.tell)
        self.picker = front_end.picker(sender)
        # A dialog would stop the other players of a shared turn.
        ask_first = self._ask_first if seat is None else None
        self.presenter = QuestionPresenter(self.picker, front_end.buttons_for, board, feed, ask_first)
        has_mouse = seat is None or app.seats.may_answer(app.seats.pointer, seat)
        self.presenter.is_mouse = has_mouse and app.device == KEYBOARD
        self.rights = InputRights(self.picker, self.presenter.row)
        waiting = WaitingPlayers(self.picker, front_end.turn_taking, board, feed, app.sounds.play)
        self.intents = IntentHandler(self.presenter, self.rights, waiting)
        self.clicks = ClickHandler(self.presenter, self.rights, waiting)
        self.mouse = BoardMouse(self.clicks, self.intents.on_intent)

    def hud_context(self, view: BaseView, seat: int, shows_danger: bool) -> HudContext:
        clicks, presenter = self.clicks, self.presenter
        return HudContext(
            view,
            seat,
            self.runner.players,
            self.picker,
            presenter.row,
            self._feed,
            presenter.is_mouse,
            clicks.click_button,
            clicks.click_order,
            clicks.click_marine,
            lambda intent: self.intents.on_intent(intent._replace(device=clicks.device)),
            shows_danger,
        )

    def _ask_first(self, button: Button) -> None:
        end = partial(self.presenter.press, button._replace(warning=""))
        self._app.open(EndTurnDialog(self._app, button._replace(press=end), self.rights.may_interrupt))

    def _refuse(self, why: str) -> None:
        name = "" if self.seat is None else player_name(self.seat)
        self._feed.tell(why if why.startswith(name) else f"{name}: {why}")
        self._app.sounds.play("refuse")


class TableControls:
    """Every player's controls."""

    def __init__(
        self, app: Navigator, front_end: PlayFrontEnd, runner: GameRunner, board: Board, feed: EventFeed
    ) -> None:
        self._runner, self.is_shared = runner, isinstance(runner, SharedRunner)
        seats: Sequence[int | None] = range(runner.view.rulebook.players) if self.is_shared else [None]
        self.marines = [Controls(app, front_end, runner, board, feed, seat) for seat in seats]
        self._brood: Controls | None = None
        if front_end.brood and runner.view.rulebook.keeps_secrets:
            self._brood = Controls(app, front_end.brood, runner, board, feed, None)
        self.all = [*self.marines, *filter(None, [self._brood])]

    @property
    def _asked_brood(self) -> Controls | None:
        return self._brood if self._runner.asked == self._runner.players.brood_seat else None

    @property
    def answering(self) -> Controls | None:
        """The controls of the player whose answer everyone waits for."""
        if self._asked_brood or not self.is_shared:
            return self._asked_brood or self.all[0]
        question = self._runner.question
        return self.all[question.player] if question and not question.parts else None

    @property
    def lead(self) -> Controls:
        """The controls that the HUD shows in full."""
        return self.answering or self.of_mouse

    @property
    def shown(self) -> list[Controls]:
        """The controls whose previews are on the board, with those of whoever is asked first."""
        answering = self.answering
        if answering and (answering is self._brood or self._runner.view.stage != "orders"):
            return [answering]
        return sorted(self.marines, key=lambda one: one is not answering)

    def plays_on(self, device: str) -> bool:
        """Tell whether a device is choosing an order of a shared turn, whatever is on show."""
        own = self.of(device)
        return self.is_shared and (own.picker.question is not None or own.runner.is_held)

    @property
    def of_mouse(self) -> Controls:
        return self.of(self._runner.players.seats.pointer)

    def of(self, device: str) -> Controls:
        """Return the controls that a device works. One with several seats plays them one after another."""
        if self._asked_brood or not self.is_shared:
            return self._asked_brood or self.all[0]
        runner, players = self._runner, self._runner.players
        question, held = runner.game.question, players.seats.held_by(device)
        to_end = runner.view.seats_to_end()
        asked = question.player if question and not question.parts else None
        seat = min(
            range(len(self.marines)),
            key=lambda seat: (
                not players.may_answer(device, seat),
                players.is_bot(seat),
                seat != asked,
                seat not in to_end,
                seat not in held,
            ),
        )
        return self.all[seat]

    def cursors(self) -> dict[int, int]:
        """Return the squares that get a cursor in a player's colour, by side."""
        side_of = self._runner.view.rulebook.side_of
        waiting = {side_of(seat): square for seat, square in self._runner.players.cursors.items()}
        own = {one.seat: one.picker.cursor for one in self.all if one.runner.asked == one.seat}
        return waiting | {seat: square for seat, square in own.items() if seat is not None and square}
