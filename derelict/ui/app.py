from pathlib import Path

from derelict.catalog import ContentError
from derelict.core import BadSetup, BaseView, Event, Setup
from derelict.core.rulebook import ModInfo
from derelict.session import expedition_saves, failures, save_list
from derelict.session.content import Content
from derelict.session.expedition import Expedition
from derelict.session.expedition_autosaver import ExpeditionAutosaver
from derelict.session.fonts import font_files
from derelict.session.game import Game
from derelict.session.replays import Replay
from derelict.session.saves import BadSave

from . import names
from .expedition.flow import ExpeditionFlow
from .expedition.menu import ExpeditionMenu
from .expedition.start import StartScreen
from .front_ends import FRONT_ENDS, new_draft
from .input import KEYBOARD, Intent
from .input.pads import Pads
from .input.seats import Seats
from .kit import Screen
from .menus.briefing import Briefing
from .menus.codex import Codex
from .menus.controls import ControlsScreen
from .menus.lost_pad import LostPadDialog
from .menus.mods.screen import ModsScreen
from .menus.new_game.draft import Draft
from .menus.notice import Notice
from .menus.pause import PauseMenu
from .menus.result import ResultScreen
from .menus.saves.messages import BadSaveMessage, FailureScreen
from .menus.title import TitleScreen
from .modding import ModManager
from .play.screen import PlayScreen
from .play.secrets_screen import SecretsScreen
from .replay import ReplayScreen
from .saves import SaveManager
from .settings import load_settings
from .sounds import Sounds
from .window import LONGEST_FRAME, ScreenWindow


class App(ScreenWindow):
    """The game's window. It knows every screen, and they reach it as a `Navigator`."""

    def __init__(self, content: Content, size: tuple[int, int] | None = (1280, 720)) -> None:
        settings, warning = load_settings()
        super().__init__(settings, size)
        self.content, self.front_ends = content, FRONT_ENDS
        self.game: Game | None = None
        self.expedition: ExpeditionFlow | None = None
        self._mods_played: tuple[ModInfo, ...] = ()
        """A save or a replay may have been played with mods that are not switched on."""
        self.seats = Seats()
        names.use(lambda seat: self.settings.name_of(seat) if self.seats.is_a_person(seat) else "")
        self.sounds = Sounds(settings)
        self.pads = Pads(self)
        self.notice = Notice(self)
        self.modding = ModManager(self)
        self.saves = SaveManager(self, self.modding)
        self._is_painted = False
        """The last frame lacked no picture, so making the sounds holds up nothing."""
        self._was_warned = False
        self.show(Screen(self))
        self._warning = warning
        self.say(warning)

    def say(self, notice: str) -> None:
        """Show a line over everything, for a few seconds."""
        self.notice.say(notice)

    def show_title(self) -> None:
        self._leave_game()
        self.modding.return_to_menus()
        self.show(TitleScreen(self))

    def welcome(self) -> None:
        """Show the title, and offer the tutorials to someone who has never played."""
        self.show_title()
        if isinstance(title := self.top, TitleScreen) and title.is_for_newcomer:
            title.offer_tutorials()

    def new_draft(self, last: Setup | None = None, seed: int | None = None) -> Draft:
        return new_draft(self.content, last, seed)

    def next_game(self, last: Setup) -> Setup:
        """Give a game for the same players that is not the one just played."""
        draft = self.new_draft(last)
        if last.scenario in draft.tutorials:
            draft.choose_scenario(last.scenario)
        draft.follow_devices(self.seats.have_own_devices(draft.players))
        draft.follow_on()
        return draft.setup()

    def start(self, setup: Setup) -> None:
        """Begin a new game, with its briefing. The seats stay with their holders."""
        try:
            game = Game.start(self.content, setup)
        except (BadSetup, ContentError) as error:
            self.sounds.play("refuse")
            self.say(str(error))
            return
        self.seats.reseed(setup.seed)
        self.play(game)
        self.brief(game)

    def offer_expedition(self) -> None:
        self._leave_game()
        self.show(StartScreen(self))

    def play_expedition(self, expedition: Expedition) -> None:
        self._leave_game()
        self._mods_played = expedition.content.mods
        self.saves.expedition_saver = ExpeditionAutosaver(expedition, self.say)
        self.expedition = ExpeditionFlow(self, expedition)
        self.expedition.show()

    def resume_expedition(self, path: Path) -> None:
        try:
            expedition = expedition_saves.read(path, self.content)
        except BadSave as error:
            self.sounds.play("refuse")
            self.open(BadSaveMessage(self, error, None))
        else:
            self.play_expedition(expedition)

    def brief(self, game: Game) -> None:
        if self.expedition:
            self.expedition.brief()
        else:
            self.open(Briefing(self, game))

    def play(self, game: Game, *, is_reloaded: bool = False) -> PlayScreen:
        """Show a game. One that is reloaded keeps the log and the camera of the screen that it replaces."""
        rulebook = game.view().rulebook
        earlier, self._mods_played = self.layers[0], rulebook.mods
        kind = SecretsScreen if rulebook.keeps_secrets else PlayScreen
        screen = kind(self, game, FRONT_ENDS[rulebook.rules].play)
        self.saves.start_autosaving(game)
        self.game, self._was_warned = game, False
        self.show(screen)
        if is_reloaded and isinstance(earlier, PlayScreen):
            screen.follow_on_from(earlier)
        return screen

    def pause(self, game: Game) -> None:
        self.open(ExpeditionMenu(self.expedition.party) if self.expedition else PauseMenu(self, game))

    def show_result(self, game: Game) -> None:
        if self.expedition:
            self.expedition.come_back()
            return
        self._leave_game()
        self.show(ResultScreen(self, game))
        rulebook = game.view().rulebook
        is_person = {seat: self.seats.is_a_person(seat) for seat in rulebook.seats}
        is_win = game.outcome == "victory"
        if rulebook.brood_seat is not None and is_person.pop(rulebook.brood_seat):
            is_win = not is_win or any(is_person.values())
        self.sounds.play("victory" if is_win else "defeat")

    def show_replay(self, replay: Replay) -> None:
        self._leave_game()
        self._mods_played = replay.game.view().rulebook.mods
        self.show(ReplayScreen(self, replay, FRONT_ENDS[replay.game.view().rulebook.rules].play))

    def show_bad_save(self, error: BadSave) -> None:
        self.sounds.play("refuse")
        self.open(BadSaveMessage(self, error, save_list.newest_good_autosave()))

    def show_failure(self, error: Exception) -> None:
        """Report a failure of our own code. Raises `ReportedCrash` if that has failed too."""
        screen = self.layers[0]
        game = screen.game if isinstance(screen, ReplayScreen) else self.game
        doing = f"In the window, at {self.size}: {', '.join(type(layer).__name__ for layer in self.layers)}"
        failure = failures.report(error, game, doing)
        if isinstance(screen, FailureScreen):
            raise failures.ReportedCrash(failure) from error
        self.saves.autosaver = self.saves.expedition_saver = self.game = self.expedition = None
        self.modding.stop()
        self.show(FailureScreen(self, failure))

    def rule_line(self, event: Event, view: BaseView) -> str | None:
        return self.modding.rule_line(event, view)

    def change(self, setting: str, value: object) -> None:
        """Change a setting, put it into effect and keep it."""
        setattr(self.settings, setting, value)
        if setting in ("interface_scale", "tv"):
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
                self._toggle(ControlsScreen)
            case "codex":
                self._toggle(Codex)
            case "again":
                self.modding.again()
            case _:
                super().deliver(intent)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        added, said = self.modding.add([Path(path) for path in paths if path])
        if not added:
            self.sounds.play("refuse")
        elif isinstance(self.layers[0], TitleScreen):
            self.show_title()
            self.open(ModsScreen(self, added[-1]))
        else:
            said += " Mods take effect when you go back to the title screen."
        self.say(said or "Drop a mod here: a zip, a folder or a YAML file.")

    def on_pad_connected(self, device: str) -> None:
        self.seats.take_back(device)
        # Pads that are there from the start must not hide a warning.
        if not self._warning_on_show:
            self.say(f"{device} is connected.")
        self.refresh()

    def on_pad_trouble(self, warning: str) -> None:
        if warning not in self._warning_on_show:
            self._warning = f"{self._warning_on_show} {warning}".strip()
            self.say(self._warning)

    @property
    def _warning_on_show(self) -> str:
        return self._warning if self.notice.text == self._warning else ""

    def on_pad_disconnected(self, device: str) -> None:
        self.seats.lost.add(device)
        held, was_in_use = self.seats.held_by(device), self.device == device
        if was_in_use:
            self.device = KEYBOARD
        if self.game and (was_in_use or (held and held[0] in self.game.view().rulebook.seats)):
            self.sounds.play("refuse")
            self.open(LostPadDialog(self, self.game, device))
        else:
            seats = " and ".join(names.player_name(seat, begins=False) for seat in held)
            stand_in = f" Anyone may play for {seats} until it is back." if seats else ""
            self.say(f"{device} is unplugged.{stand_in}")
        self.refresh()

    def on_update(self, delta_time: float) -> None:
        self._follow_fonts()
        super().on_update(delta_time)
        self.notice.update(min(delta_time, LONGEST_FRAME))
        self.modding.update()
        if self.expedition:
            self.expedition.update(min(delta_time, LONGEST_FRAME))
        self.saves.update()
        if self._is_painted:
            self.sounds.prepare()
        screen = self.layers[0]
        tension = screen.atmosphere.tension if isinstance(screen, PlayScreen) else None
        self.sounds.music.update(tension, min(delta_time, LONGEST_FRAME))

    def on_draw(self) -> None:
        self._follow_fonts()
        super().on_draw()
        self.modding.problem_panel.draw()
        self.notice.draw()
        self._is_painted = not (self.textures.busy or self.top.ui.incomplete)

    def rescale(self) -> None:
        super().rescale()
        if self.layers:
            self.notice.resized()
            self.modding.problem_panel.resized()

    def quit(self) -> None:
        self.dispatch_event("on_close")

    def on_close(self) -> None:
        if self.saves.autosave_now() or self._was_warned:
            super().on_close()
        else:
            self._was_warned = True
            self.say(f"{self.notice.text} Close the window again to lose it.")

    def on_shutdown(self) -> None:
        self.saves.autosave_now()

    def close(self) -> None:
        names.use(None)
        self.sounds.stop()
        self.modding.stop()
        super().close()

    def _follow_fonts(self) -> None:
        fonts = font_files(
            path for mod in (*self.content.mod_infos, *self._mods_played) for path in mod.fonts
        )
        if fonts != self.textures.fonts:
            self.textures.fonts = fonts
            self.refresh()

    def _leave_game(self) -> None:
        self.saves.stop_autosaving()
        self.game = self.expedition = self.saves.expedition_saver = None

    def _toggle(self, kind: type[ControlsScreen | Codex]) -> None:
        """Open an overlay, or close it along with all that lies over it."""
        if not any(isinstance(screen, kind) for screen in self.layers):
            self.open(kind(self))
            return
        while any(isinstance(screen, kind) for screen in self.layers):
            self.close_overlay()
