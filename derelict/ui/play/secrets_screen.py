from derelict.core import Blip, QuestionKind
from derelict.session.game import Game
from derelict.ui.input import Intent, Pointer, is_pad
from derelict.ui.kit import Canvas, Pane, Ui
from derelict.ui.navigation import Navigator

from .front_end import PlayFrontEnd
from .hud import peeking
from .peeking import Peek, RumbleCount, own_seat, peek_intent
from .screen import PlayScreen


class SecretsScreen(PlayScreen):
    """The play screen of a game in which the brood has a seat, so that each side has secrets."""

    def __init__(self, app: Navigator, game: Game, front_end: PlayFrontEnd) -> None:
        super().__init__(app, game, front_end)
        self.peek, self._count = Peek(app, self.runner), RumbleCount(app)
        self._warning = Pane(app, self._compose_warning)

    def update(self, seconds: float) -> None:
        self._count.update(seconds)
        self._follow_peek(seconds)
        super().update(seconds)

    def prepare(self) -> None:
        self._follow_peek(0)
        super().prepare()

    def on_resize(self) -> None:
        super().on_resize()
        self._has_button = self.runner.secrecy.has_two_sides
        if self._has_button:
            # In a small window, cards lie over the board, and must leave the peek button clear too.
            _, mission = self.places.mission.cut_top(peeking.HEIGHT * self.ui.is_small)
            self.places = self.places._replace(
                frame=self.places.frame.cut_top(peeking.HEIGHT)[1], mission=mission
            )

    def on_intent(self, intent: Intent) -> None:
        if intent.name == "count" and is_pad(intent.device):
            self._count_out(intent.device)
        elif self.runner.secrecy.has_two_sides and intent.name == peek_intent(self.app, intent.device):
            self.peek.start(intent)
        else:
            super().on_intent(intent)

    def point(self, pointer: Pointer) -> None:
        """While the mouse holds the peek button, it points as it drags, and presses where it is let go."""
        if not self.peek.is_by_mouse:
            super().point(pointer)
        elif pointer.kind == "release":
            control = self.ui.control_at(pointer.x, pointer.y)
            if control and control.key != "peek" and not self.peek.is_warning:
                self._press(control)
            self.peek.stop()
        elif pointer.kind != "press":
            super().point(pointer._replace(kind="move") if pointer.kind == "drag" else pointer)

    def compose(self, ui: Ui) -> None:
        if self._has_button:
            row = self.places.frame._replace(y=self.places.frame.y - peeking.HEIGHT)
            peeking.peek_button(ui, row, self.peek, self.app.prompt(peek_intent(self.app, self.app.device)))
        super().compose(ui)

    def draw(self) -> None:
        super().draw()
        if self.peek.is_warning:
            self._warning.draw(self.ui.scale, self.peek.side)

    def _compose_warning(self, ui: Canvas) -> None:
        peeking.warning(ui, self.peek.side or "")

    def _read(self) -> None:
        """A card that is opened stays up after the peek, so it is made without the secrets."""
        self.peek.stop()
        self._follow_peek(0)
        super()._read()

    def _follow_peek(self, seconds: float) -> None:
        if self.app.top is not self:
            self.peek.stop()
        self.peek.update(seconds)
        if self.show_sides():
            self.feed.notice = None
        if self._has_button != self.runner.secrecy.has_two_sides:
            self.on_resize()

    def _count_out(self, pad: str) -> None:
        """Count the blip that is being placed, pointed at or selected, or else the command points."""
        runner, seat = self.runner, own_seat(self.runner, pad)
        if seat is None:
            return
        question, square = runner.question, runner.players.cursors.get(seat)
        pointed = runner.flow.piece_at(self.view, square) if square else None
        name = pointed.id if isinstance(pointed, Blip) else self.picker.selected
        if question and question.kind == QuestionKind.REINFORCE:
            name = question.model
        if (number := self.front_end.secret_number(self.game.view_of_seat(seat), name)) is None:
            self.feed.tell("Select a blip, or point at one, to have its value counted out")
        else:
            self._count.start(pad, number)
