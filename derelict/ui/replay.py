"""Watching a game again: the play screen, with the recorded orders in every seat."""

from functools import partial

from derelict.core import BaseView, Order, Question, QuestionKind
from derelict.session.replays import Replay, ReplayDiverged

from .art.palette import BORDER, CONNECTION, OBJECTIVE, SECONDARY, THREAT
from .input import Intent
from .kit import Box, Ui
from .navigation import Navigator
from .play.front_end import PlayFrontEnd
from .play.hud.contents import HudContext
from .play.hud.top_bar import ground
from .play.screen import PlayScreen

SPEEDS = (0.5, 1, 2, 4, 8, 16)
LOOKING = ("pan", "zoom", "log", "centre", "danger", "inspect")
"""The intents that only change what you look at, by their first word."""


class ReplayBot:
    """Plays every seat of a replay by giving the recorded orders."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.is_paused = False
        self.may_step = False
        self.difference = ""

    def choose(self, question: Question, view: BaseView) -> Order | None:
        # Answers on the way, such as to Focus, belong to the step that led to them.
        if self.is_paused and question.kind in (QuestionKind.TURN, QuestionKind.PLACE):
            if not self.may_step:
                return None
            self.may_step = False
        return self.next_order()

    def next_order(self) -> Order | None:
        try:
            return self.replay.next_order()
        except ReplayDiverged as difference:
            self.difference = str(difference)
            return None


class ReplayScreen(PlayScreen):
    """Plays a saved game back, with buttons to pause, step and change speed."""

    def __init__(self, app: Navigator, replay: Replay, front_end: PlayFrontEnd) -> None:
        self.replay, self.bot = replay, ReplayBot(replay)
        self._speed: float = 1
        self._is_stepping = False
        self._has_ended = False
        super().__init__(
            app, replay.game, front_end, dict.fromkeys(range(len(replay.game.setup.seats)), self.bot)
        )
        self.runner.players.is_replay = True

    @property
    def speed(self) -> float:
        return self._speed

    def advance(self, seconds: float) -> None:
        runner, bot = self.runner, self.bot
        if seconds and (self._is_stepping or not bot.is_paused):
            runner.update(seconds, self.speed)
            self._is_stepping &= runner.is_busy or bot.may_step
        if not (self._has_ended or runner.is_busy) and bot.next_order() is None:
            self._has_ended = True
            self.refresh()

    def on_game_over(self) -> None:
        """Leave the last position on show."""

    def on_intent(self, intent: Intent) -> None:
        match intent.name:
            case "confirm" | "menu":
                self._pause()
            case "right" | "next":
                self._step()
            case "up" | "down":
                self._change_speed(1 if intent.name == "up" else -1)
            case "undo":
                self._restart()
            case "back":
                self.app.show_title()
            case name if name.partition("_")[0] in LOOKING:
                super().on_intent(intent)

    def compose_actions(self, ui: Ui, context: HudContext) -> None:
        places, is_live = self.places, not self._has_ended
        ground(ui, places.bottom, places.bottom.y)
        row = Box(places.middle.x, places.bottom.y + 14, places.middle.w, places.bottom.h - 27)
        self._progress(ui, row._replace(x=places.log.x, w=places.log.w))
        faster, slower = partial(self._change_speed, 1), partial(self._change_speed, -1)
        buttons = (
            ("pause", "Play" if self.bot.is_paused else "Pause", "confirm", is_live and self._pause),
            ("step", "Step", "right", is_live and self._step),
            ("slower", "Slower", "down", self._speed > SPEEDS[0] and slower),
            ("faster", "Faster", "up", self._speed < SPEEDS[-1] and faster),
            ("restart", "Restart", "undo", self._restart),
        )
        for (key, label, intent, press), box in zip(buttons, row.columns(len(buttons), 5), strict=True):
            accent = CONNECTION if key == "pause" else None
            ui.button(key, box, label, press or None, prompt=intent, accent=accent, size=16)
        leave = row._replace(x=places.dice.x, w=places.dice.w)
        ui.button("leave", leave, "Leave", self.app.show_title, icon="home", prompt="back", size=16)
        if self._has_ended:
            self._ending_note(ui, Box(row.x, places.middle.bottom - 36, row.w, 36))

    def _progress(self, ui: Ui, box: Box) -> None:
        length = self.replay.length
        given = min(self.replay.given, length)
        ui.text("REPLAY", box.x, box.y + 6, 14, OBJECTIVE, bold=True, spacing=1)
        pace = "Paused" if self.bot.is_paused else f"× {self._speed:g}"
        ui.text(pace, box.right, box.y + 6, 15, bold=True, align="right")
        ui.fill(Box(box.x, box.y + 21, box.w, 5), BORDER)
        ui.fill(Box(box.x, box.y + 21, box.w * given / max(1, length), 5), CONNECTION)
        ui.text(f"Order {given} of {length}", box.x, box.y + 41, 14, SECONDARY, width=box.w)

    def _ending_note(self, ui: Ui, box: Box) -> None:
        game, difference = self.game, self.bot.difference
        if difference:
            words = f"The rules have changed. {difference}"
        elif game.outcome:
            words = f"{game.outcome.capitalize()} in round {game.round}."
        else:
            words = "The game was saved here."
        box = box.centred(min(box.w, ui.measure(words, 16, bold=True) + 40), box.h)
        ui.panel(box, edge=THREAT if difference else OBJECTIVE)
        ui.text(words, box.cx, box.cy, 16, bold=True, align="centre", width=box.w - 20)

    def _pause(self) -> None:
        self.bot.is_paused = not self.bot.is_paused
        self._is_stepping = self.bot.may_step = False

    def _step(self) -> None:
        """Show the rest of the order under way at once, and then play one more."""
        self.runner.finish()
        self.bot.is_paused = self.bot.may_step = self._is_stepping = True
        self.runner.update(0, self.speed)

    def _change_speed(self, by: int) -> None:
        self._speed = SPEEDS[max(0, min(SPEEDS.index(self._speed) + by, len(SPEEDS) - 1))]

    def _restart(self) -> None:
        self.app.show(ReplayScreen(self.app, Replay(self.replay.save), self.front_end))
