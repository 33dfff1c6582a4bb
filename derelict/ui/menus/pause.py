from functools import partial

from derelict.core import MOST_PLAYERS
from derelict.session import folders, save_list
from derelict.session.game import Game
from derelict.ui import art
from derelict.ui.art.palette import SECONDARY
from derelict.ui.input import Intent
from derelict.ui.kit import Box, Overlay, Ui
from derelict.ui.kit.text_entry import TextEntry
from derelict.ui.names import player_name

from . import holders, parts
from .codex import Codex
from .controls import ControlsScreen
from .navigation import MenuNavigator, opener
from .parts import Button, column
from .settings import SettingsScreen

AGAIN = "From the beginning, with your files as they now are."


class BasePauseMenu(Overlay):
    """A menu that closes on the button that opened it. If saving fails, quitting takes a second press."""

    app: MenuNavigator
    _cannot_save = False

    def on_intent(self, intent: Intent) -> None:
        super().on_intent(intent._replace(name="back") if intent.name == "menu" else intent)

    def _quit(self) -> None:
        if self._cannot_save or self.app.saves.autosave_now():
            self.app.show_title()
        self._cannot_save = True


class PauseMenu(BasePauseMenu):
    """The pause menu, where you save, quit, or change who plays each seat."""

    def __init__(self, app: MenuNavigator, game: Game) -> None:
        super().__init__(app)
        self.game = game

    def compose(self, ui: Ui) -> None:
        app = self.app
        again = [Button("Start again", "restart", app.modding.again, AGAIN)] * bool(app.modding.live_reload)
        room = self.dialog("Paused", 760, 558 + 50 * len(again))
        save, brief = partial(app.saves.save, self.game), partial(app.brief, self.game)
        controls, settings = opener(app, ControlsScreen), opener(app, SettingsScreen)
        buttons = (
            Button("Resume", "play", self.on_back, "Back to the hulk."),
            *again,
            Button("Save", "content_save", save, "Keep the game as it stands, beside your other saves."),
            Button("Save as", "content_save_edit", self._save_as, "Keep the game under a name of your own."),
            Button("Briefing", "flag", brief, "What you came for, and how far along you are."),
            Button("Codex", "book_open_variant", opener(app, Codex), "The rules, and all you may meet."),
            Button("Controls", "keyboard", controls, "See and change the keys and buttons."),
            Button("Settings", "cog", settings, "Automatic overwatch, speed, sound and display."),
            Button("Quit to title", "exit_run", self._quit, self._leaving()),
        )
        hint, room = room.cut_bottom(44)
        left, right = room.cut_left(300 if ui.is_small else 290, 14 if ui.is_small else 30)
        facts = {
            "Scenario": self.game.view().rulebook.scenario.name,
            "Round": str(self.game.round),
            "Seed": self.game.seed_text,
        }
        if ui.is_small:
            column(ui, left._replace(h=min(38, 176 // -(-len(buttons) // 2) - 4)), 4, buttons, 15, split=2)
            parts.facts(ui, Box(left.x, left.bottom - 66, left.w, 22), facts)
        else:
            column(ui, left._replace(h=min(44, left.h / len(buttons) - 6)), 6, buttons)
            ui.heading("This game", right.x, right.y + 240, right.w)
            parts.facts(ui, Box(right.x, right.y + 256, right.w, 27), facts, 16)
        self._seats(ui, right)
        ui.caption(ui.hint, hint, 16, SECONDARY)

    def _seats(self, ui: Ui, box: Box) -> None:
        app, rulebook, seed = self.app, self.game.view().rulebook, self.game.setup.seed
        ui.heading("Who plays", box.x, box.y + 10, box.w)
        height, gap = (42, 6) if len(rulebook.seats) <= MOST_PLAYERS else (35, 4)
        for seat in rulebook.seats:
            row = Box(box.x + 30, box.y + 30, box.w - 30, 0).row(seat, height, gap)
            holder, is_broods = app.seats.holder(seat), seat == rulebook.brood_seat
            ui.image(art.player_badge, rulebook.side_of(seat), ui.px(18), at=(box.x + 10, row.cy))
            name = "Unplugged" if holder in app.seats.lost else holder
            pick = partial(holders.pick, app, player_name(seat), seat, seed, is_broods=is_broods)
            own, row = row.cut_left(max(holders.NAME_WIDTH, row.w * 0.46), 6)
            holders.name_entry(app, ui, own, seat, "The brood" if is_broods else f"Player {seat + 1}")
            ui.entry(("holder", seat), row, "", name, pick, hint=holders.explain(holder, is_broods=is_broods))

    def _save_as(self) -> None:
        name, save = save_list.default_name(self.game), partial(self.app.saves.save, self.game)
        self.app.open(TextEntry(self.app, "Save as", name, save, folders.LONGEST_NAME))

    def _leaving(self) -> str:
        if self._cannot_save:
            return "The game could not be saved, and will be lost."
        return "A trial is not kept." if self.app.saves.is_trial else "The game is kept: choose Continue."
