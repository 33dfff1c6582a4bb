"""The game's window, and the ways from one screen to another."""

from derelict.catalog import ContentError
from derelict.core.setup import Setup
from derelict.session.content import BadSetup, Content
from derelict.session.game import Game

from .input import KEYBOARD, Intent
from .input.pads import Pads
from .input.seats import Seats
from .kit import Overlay, Screen
from .menus.briefing import Briefing
from .menus.codex.screen import Codex
from .menus.controls import Controls
from .menus.notice import Notice
from .menus.pause import Pause
from .menus.result import ResultScreen
from .menus.title import TitleScreen
from .modding import Modding
from .play import PlayScreen
from .saves import Saves
from .settings import load_settings
from .shell import Shell
from .sounds import Sounds


class App(Shell):
    def __init__(self, content: Content, size: tuple[int, int] = (1280, 720)) -> None:
        settings, trouble = load_settings()
        super().__init__(settings, size)
        self.content = content
        self.game: Game | None = None
        """The one that is being played."""
        self.seats = Seats()
        self.sounds = Sounds(settings)
        self.pads = Pads(self)
        self.notice = Notice(self)
        self.saves = Saves(self)
        self._was_warned = False
        self.modding = Modding(self)
        self.show(Screen(self))
        self.say(trouble)

    def say(self, notice: str) -> None:
        """Show a line over everything, for a few seconds."""
        self.notice.say(notice)

    def show_title(self) -> None:
        self.saves.let_go()
        self.game = None
        self.modding.return_to_menus()
        self.show(TitleScreen(self))

    def start(self, setup: Setup) -> None:
        """Begin a new game, with its briefing. The seats stay with their holders."""
        try:
            game = Game.start(self.content, setup)
        except (BadSetup, ContentError) as error:
            self._refuse(error)
            return
        self.seats.reseed(setup.seed)
        self.play(game)
        self.brief(game)

    def brief(self, game: Game) -> None:
        self.open(Briefing(self, game.view()))

    def play(self, game: Game) -> PlayScreen:
        screen = PlayScreen(self, game, bots=self.seats.bots)
        self.saves.look_after(game)
        self.game, self._was_warned = game, False
        self.show(screen)
        return screen

    def pause(self, game: Game) -> None:
        self.open(Pause(self, game))

    def show_result(self, game: Game) -> None:
        self.saves.let_go()
        self.game = None
        self.show(ResultScreen(self, game))
        self.sounds.play("victory" if game.outcome == "victory" else "defeat")

    def change(self, setting: str, value: object) -> None:
        """Change a setting, put it into effect and keep it."""
        setattr(self.settings, setting, value)
        if setting == "interface_scale":
            self.rescale()
        self.keep_settings()
        self.refresh()

    def keep_settings(self) -> None:
        try:
            self.settings.save()
        except OSError as error:
            self.say(f"Your settings could not be saved: {error.strerror}.")

    def deliver(self, intent: Intent) -> None:
        match intent.name:
            case "mute":
                self.change("mute", not self.settings.mute)
                self.say("Sound is off." if self.settings.mute else "Sound is on.")
            case "full_screen":
                self.change("full_screen", not self.settings.full_screen)
            case "controls":
                self._toggle(Controls)
            case "codex":
                self._toggle(Codex)
            case "again":
                self.modding.again()
            case "end_turn" if self.top.navigable and intent.device == KEYBOARD:
                super().deliver(intent._replace(name="confirm"))
            case _:
                super().deliver(intent)

    def plugged(self, device: str) -> None:
        self.seats.lost.discard(device)
        self.say(f"{device} is connected.")
        self.refresh()

    def pulled(self, device: str) -> None:
        self.seats.lost.add(device)
        if self.device == device:
            self.device = KEYBOARD
        seats = " and ".join(f"player {seat + 1}" for seat in self.seats.held_by(device))
        self.say(
            f"{device} is unplugged." + (f" Anyone may play for {seats} until it is back." if seats else "")
        )
        self.refresh()

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        self.modding.update()
        self.saves.keep_up()
        self.notice.update(delta_time)

    def on_draw(self) -> None:
        super().on_draw()
        self.modding.mistakes.draw()
        self.notice.draw()
        if not (self.textures.busy or self.top.ui.incomplete):
            self.sounds.prepare()

    def rescale(self) -> None:
        super().rescale()
        if self.layers:
            self.modding.mistakes.resized()
            self.notice.resized()

    def quit(self) -> None:
        self.dispatch_event("on_close")

    def on_close(self) -> None:
        if self.saves.keep_now() or self._was_warned:
            super().on_close()
        else:
            self._was_warned = True
            self.say(f"{self.notice.text} Close the window again to lose it.")

    def close(self) -> None:
        self.modding.stop()
        super().close()

    def _refuse(self, error: Exception) -> None:
        self.sounds.play("refuse")
        self.say(str(error))

    def _toggle(self, kind: type[Overlay]) -> None:
        """Open an overlay, or close it along with all that lies over it."""
        if not any(isinstance(screen, kind) for screen in self.layers):
            self.open(kind(self))
            return
        while any(isinstance(screen, kind) for screen in self.layers):
            self.close_overlay()
