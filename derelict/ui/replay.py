"""Watching a game again: the play screen, with the recorded orders in every seat."""

from functools import partial

from derelict.core import BaseView, Order, Question
from derelict.session.recap import Recalled
from derelict.session.replays import STOPS, Replay, ReplayDiverged

from .art.palette import BORDER, CONNECTION, OBJECTIVE, SECONDARY, TEXT, THREAT
from .input import Intent
from .kit import Box, Ui
from .navigation import Navigator
from .play.front_end import PlayFrontEnd
from .play.hud.contents import HudContext
from .play.hud.top_bar import ground
from .play.screen import PlayScreen
from .play.secrecy import BOTH, NEITHER

SPEEDS = (0.5, 1, 2, 4, 8, 16)
ROUND_WIDTH = 40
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
        if self.is_paused and question.kind in STOPS:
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
    """Plays a saved game back, with buttons to pause, step either way, jump to a round and change speed."""

    takes_orders = False

    def __init__(self, app: Navigator, replay: Replay, front_end: PlayFrontEnd) -> None:
        self.replay, self.bot = replay, ReplayBot(replay)
        self._speed: float = 1
        self._is_stepping = False
        self._has_ended = False
        super().__init__(
            app, replay.game, front_end, dict.fromkeys(replay.save.rest.rulebook.seats, self.bot)
        )
        self.runner.players.is_replay = True
        self.runner.secrecy.in_replay = BOTH if replay.save.rest.outcome else NEITHER
        self.show_sides()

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
            case "right":
                self._step()
            case "left":
                self._step_back()
            case "next":
                self._go_to_round(self.view.round + 1)
            case "previous":
                self._go_to_round(self.view.round - 1)
            case "up" | "down":
                self._change_speed(1 if intent.name == "up" else -1)
            case "undo":
                self._restart()
            case "back":
                self.app.show_title()
            case name if name.partition("_")[0] in LOOKING:
                super().on_intent(intent)

    def compose_actions(self, ui: Ui, context: HudContext) -> float:
        places, is_live = self.places, not self._has_ended
        ground(ui, places.bottom, places.bottom.y)
        row = places.bottom.inset(places.roster.x, 14)
        progress, row = row.cut_left(places.roster.w, 10)
        self._progress(ui, progress)
        faster, slower = partial(self._change_speed, 1), partial(self._change_speed, -1)
        buttons = (
            ("step_back", "Back", "left", self.replay.given > 0 and self._step_back),
            ("pause", "Play" if self.bot.is_paused else "Pause", "confirm", is_live and self._pause),
            ("step", "Step", "right", is_live and self._step),
            ("slower", "Slower", "down", self._speed > SPEEDS[0] and slower),
            ("faster", "Faster", "up", self._speed < SPEEDS[-1] and faster),
            ("restart", "Restart", "undo", self._restart),
        )
        leave, row = row.cut_right(0 if ui.is_small else 150, 0 if ui.is_small else 10)
        for (key, label, intent, press), box in zip(buttons, row.columns(len(buttons), 5), strict=True):
            accent = CONNECTION if key == "pause" else None
            if box.w > 115:
                ui.button(key, box, label, press or None, prompt=intent, accent=accent, size=15)
            else:
                ui.button(key, box.inset(0, -8), "", press or None, accent=accent)
                ui.text(
                    label, box.cx, box.y + 10, 15, TEXT if press else SECONDARY, bold=True, align="centre"
                )
                ui.prompt(intent, box.cx, box.bottom - 11, "centre")
        rounds = Box(places.middle.x, places.middle.bottom - 26, places.middle.w, 30)
        if ui.is_small:
            leave, rounds = rounds.cut_right(150, 5)
        ui.button("leave", leave, "Leave", self.app.show_title, icon="home", prompt="back", size=16)
        self._rounds(ui, rounds)
        if self._has_ended:
            self._ending_note(ui, Box(places.middle.x, rounds.y - 42, places.middle.w, 36))
        return rounds.y

    def _rounds(self, ui: Ui, box: Box) -> None:
        """Draw a tab for each round, or for as many round this one as there is room for."""
        last, now = max(1, self.replay.save.rest.round), max(1, self.view.round)
        ui.panel(box, opacity=0.94)
        x = box.x + 18 + ui.text("ROUND", box.x + 10, box.cy, 14, SECONDARY, bold=True, spacing=1)
        x += ui.prompt("previous", x, box.cy) + 6
        count = min(last, int((box.right - x - 56) // ROUND_WIDTH))
        first = max(1, min(now - count // 2, last - count + 1))
        for number in range(first, first + count):
            tab = Box(x, box.y + 2, ROUND_WIDTH - 2, box.h - 4)
            ui.tab(("round", number), tab, str(number), number == now, partial(self._go_to_round, number))
            x += ROUND_WIDTH
        ui.prompt("next", x + 4, box.cy)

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

    def _step_back(self) -> None:
        self.bot.is_paused = True
        self._jump(self.replay.step_back())

    def _go_to_round(self, number: int) -> None:
        self._jump(self.replay.go_to_round(number))

    def _jump(self, past: list[Recalled]) -> None:
        """Show the replay's game where it has been moved to."""
        self.game, self.bot.difference = self.replay.game, ""
        self._has_ended = self._is_stepping = self.bot.may_step = False
        self.animator.start_again(past, self.game.marines_view())
        self.runner.jump_to(self.game, self.animator.story.met)
        self.board.sync_pieces(self.view, self.runner.revision)
        self.board.settle()
        self.board.camera.held = ()
        self.board.camera.show(*(marine.at for marine in self.view.marines(self.view.player)))
        self.refresh()

    def _change_speed(self, by: int) -> None:
        self._speed = SPEEDS[max(0, min(SPEEDS.index(self._speed) + by, len(SPEEDS) - 1))]

    def _restart(self) -> None:
        self.app.show(ReplayScreen(self.app, Replay(self.replay.save), self.front_end))
