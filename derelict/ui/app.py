"""The game's window, and the ways from one screen to another.

The title is shown before the rules are loaded, so all that needs them is imported late.
"""

from __future__ import annotations

import gc
from concurrent.futures import Future, ThreadPoolExecutor
from importlib import import_module
from typing import TYPE_CHECKING

from .input import KEYBOARD, Intent
from .input.pads import Pads
from .input.seats import Seats
from .kit import Overlay, Screen
from .kit.focus import STEPS
from .menus.controls import Controls
from .menus.notice import Notice
from .menus.title import TitleScreen
from .settings import load_settings
from .shell import Shell
from .sounds import Sounds

if TYPE_CHECKING:
    from derelict.core.questions import Event
    from derelict.core.setup import Setup
    from derelict.core.view import BaseView
    from derelict.session.content import Content
    from derelict.session.game import Game
    from derelict.session.replays import Replay

    from .play.front_end import PlayFrontEnd
    from .play.screen import PlayScreen


def _load_rules() -> Content:
    from derelict.session.content import load_content

    import_module("derelict.ui.modding")
    import_module("derelict.ui.saves")
    return load_content()


class App(Shell):
    def __init__(self, content: Content | None, size: tuple[int, int] = (1280, 720)) -> None:
        """With no content, it loads the rules on a thread once its first screen is whole."""
        settings, trouble = load_settings()
        super().__init__(settings, size)
        self.has_rules = False
        """Until it has, there is no `content`, `saves` or `modding`."""
        self._loading: Future[Content] | None = None
        self._is_whole = False
        """The last frame lacked no picture, so other work holds up nothing."""
        self.game: Game | None = None
        """The one that is being played."""
        self.seats = Seats()
        self.sounds = Sounds(settings)
        self.pads = Pads(self)
        self.notice = Notice(self)
        self._was_warned = False
        if content:
            self._take_up(content)
        self.show(Screen(self))
        self.say(trouble)

    def wait_for_rules(self) -> None:
        if not self.has_rules:
            self._take_up(self._rules().result())
            self.modding.return_to_menus()
            # They stay for good, so the collector need not go through them again.
            gc.freeze()

    def say(self, notice: str) -> None:
        """Show a line over everything, for a few seconds."""
        self.notice.say(notice)

    def show_title(self) -> None:
        self.game = None
        if self.has_rules:
            self.saves.let_go()
            self.modding.return_to_menus()
        self.show(TitleScreen(self))

    def start(self, setup: Setup) -> None:
        """Begin a new game, with its briefing. The seats stay with their holders."""
        from derelict.catalog import ContentError
        from derelict.session.content import BadSetup
        from derelict.session.game import Game

        try:
            game = Game.start(self.content, setup)
        except (BadSetup, ContentError) as error:
            self._refuse(error)
            return
        self.seats.reseed(setup.seed)
        self.play(game)
        self.brief(game)

    def brief(self, game: Game) -> None:
        from .menus.briefing import Briefing

        self.open(Briefing(self, game))

    def front_end_for(self, game: Game) -> PlayFrontEnd:
        from .crawl import play as crawl
        from .tactical import play as tactical

        return {"derelict": crawl.PLAY, "tactical": tactical.PLAY}[game.view().rulebook.rules]

    def play(self, game: Game) -> PlayScreen:
        from .play.screen import PlayScreen

        screen = PlayScreen(self, game, self.front_end_for(game), bots=self.seats.bots)
        self.saves.look_after(game)
        self.game, self._was_warned = game, False
        self.show(screen)
        return screen

    def pause(self, game: Game) -> None:
        from .menus.pause import Pause

        self.open(Pause(self, game))

    def show_result(self, game: Game) -> None:
        from .menus.result import ResultScreen

        self.saves.let_go()
        self.game = None
        self.show(ResultScreen(self, game))
        self.sounds.play("victory" if game.outcome == "victory" else "defeat")

    def show_replay(self, replay: Replay) -> None:
        self.saves.show_replay(replay)

    def rule_line(self, event: Event, view: BaseView) -> str | None:
        return self.modding.rule_line(event, view)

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
        if intent.name not in STEPS:
            self.wait_for_rules()
        match intent.name:
            case "mute":
                self.change("mute", not self.settings.mute)
                self.say("Sound is off." if self.settings.mute else "Sound is on.")
            case "full_screen":
                self.change("full_screen", not self.settings.full_screen)
            case "controls":
                self._toggle(Controls)
            case "codex":
                from .menus.codex.screen import Codex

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

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.wait_for_rules()
        super().on_mouse_press(x, y, button, modifiers)

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        self.notice.update(delta_time)
        if self.has_rules:
            self.modding.update()
            self.saves.keep_up()
            if self._is_whole:
                self.sounds.prepare()
        elif self._is_whole and self._rules().done():
            self.wait_for_rules()

    def on_draw(self) -> None:
        super().on_draw()
        if self.has_rules:
            self.modding.mistakes.draw()
        self.notice.draw()
        self._is_whole = not (self.textures.busy or self.top.ui.incomplete)

    def rescale(self) -> None:
        super().rescale()
        if self.layers:
            self.notice.resized()
            if self.has_rules:
                self.modding.mistakes.resized()

    def quit(self) -> None:
        self.dispatch_event("on_close")

    def on_close(self) -> None:
        if not self.has_rules or self.saves.keep_now() or self._was_warned:
            super().on_close()
        else:
            self._was_warned = True
            self.say(f"{self.notice.text} Close the window again to lose it.")

    def close(self) -> None:
        if self.has_rules:
            self.modding.stop()
        super().close()

    def _rules(self) -> Future[Content]:
        if self._loading is None:
            loader = ThreadPoolExecutor(1, "rules")
            self._loading = loader.submit(_load_rules)
            loader.shutdown(wait=False)
        return self._loading

    def _take_up(self, content: Content) -> None:
        from .modding import Modding
        from .saves import Saves

        self.content = content
        self.saves = Saves(self)
        self.modding = Modding(self)
        self.has_rules = True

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
