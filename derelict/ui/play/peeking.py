"""Looking at your side's secrets, and having a pad count one out."""

from derelict.ui.input import KEYBOARD, Intent, is_pad
from derelict.ui.navigation import Navigator

from .game_runner import GameRunner

WARNING = 1.2
"""The seconds that the other side has to look away."""
PULSE, BEAT, LONG_PULSE = 0.18, 0.5, 1.0
"""The seconds of a counted rumble, from one to the next, and of the one that means none."""


def peek_intent(app: Navigator, device: str) -> str:
    """A pad has no button to spare, so until it is given one it peeks with the one that cuts in."""
    return "peek" if device == KEYBOARD or app.prompt("peek", device) else "cut_in"


def own_seat(runner: GameRunner, device: str) -> int | None:
    """Give the seat whose secrets a device may learn. With both sides, it is the one that is asked."""
    players, seats = runner.players, runner.game.moment.rest.rulebook.seats
    own = [seat for seat in seats if players.may_answer(device, seat)]
    if is_pad(device):
        own = [seat for seat in players.seats.held_by(device) if seat in seats] or own
    return runner.asked if runner.asked in own else next(iter(own), None)


class Peek:
    """One hold of a peek button: first the warning, and then the secrets until it is let go."""

    def __init__(self, app: Navigator, runner: GameRunner) -> None:
        self._app, self._runner = app, runner
        self.side: str | None = None
        self._held: Intent | None = None
        """With none, it is the button on the screen that is held."""
        self._age = 0.0

    @property
    def is_warning(self) -> bool:
        return self.side is not None and self._age < WARNING

    @property
    def is_by_mouse(self) -> bool:
        return self.side is not None and self._held is None

    def start(self, held: Intent | None = None) -> None:
        seat = own_seat(self._runner, held.device if held else self._app.seats.pointer)
        if self.side is None and seat is not None:
            self.side, self._held, self._age = self._runner.secrecy.side_of(seat), held, 0
            self._app.sounds.play("ping")

    def stop(self) -> None:
        self.side = self._held = self._runner.secrecy.peeking = None

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self._held and not self._app.router.is_held(self._held):
            self.stop()
        self._runner.secrecy.peeking = None if self.is_warning else self.side


class RumbleCount:
    """Counts a number out on a pad, with nothing on the screen."""

    def __init__(self, app: Navigator) -> None:
        self._app = app
        self._due: dict[str, list[float]] = {}
        """The seconds until each of a pad's rumbles."""

    def start(self, pad: str, number: int) -> None:
        self._due[pad] = [BEAT * place for place in range(number)]
        if not number:
            self._app.pads.rumble(pad, LONG_PULSE)

    def update(self, seconds: float) -> None:
        for pad, due in self._due.items():
            due[:] = [wait - seconds for wait in due]
            if due and due[0] <= 0:
                del due[0]
                self._app.pads.rumble(pad, PULSE)
