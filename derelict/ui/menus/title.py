"""The title screen."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from derelict.session import folders
from derelict.ui import art
from derelict.ui.art.palette import CONNECTION, SECONDARY, VOID
from derelict.ui.kit import Box, Screen, Ui

from . import parts
from .backdrop import backdrop
from .codex import Codex
from .mods.screen import ModsScreen
from .navigation import MenuNavigator
from .new_game.draft import Draft
from .new_game.screen import NewGameScreen
from .saves.pages import summary
from .saves.screen import SavesScreen
from .settings import SettingsScreen


class TitleButton(NamedTuple):
    """One button of the title screen."""

    label: str
    icon: str
    press: Callable[[], object]
    hint: str


class TitleScreen(Screen):
    app: MenuNavigator

    def __init__(self, app: MenuNavigator) -> None:
        super().__init__(app)
        self._items = self._menu()

    def compose(self, ui: Ui) -> None:
        backdrop(ui)
        top = parts.stage(ui).y
        ui.image(art.logo, ui.px(500), at=(36, top + 106), align="left")
        ui.text("BOARD THE WRECK. BRING THEM HOME.", 58, top + 186, 16, SECONDARY, bold=True, spacing=2)
        menu = Box(56, top + 228 + 16 * max(0, 8 - len(self._items)), 290, 0)
        height = min(46, 436 // len(self._items) - 6)
        for number, (label, icon, press, hint) in enumerate(self._items):
            box, accent = menu.row(number, height, 6), CONNECTION if number == 0 else None
            ui.button(label, box, label, press, icon=icon, hint=hint, accent=accent, size=19)
        ui.fill(Box(0, ui.height - 44, ui.width, 44), VOID, 0.85)
        ui.text(ui.hint, 58, ui.height - 22, 16, width=ui.width - 380)
        parts.prompts(ui, ui.width - 280, ui.height - 22, (("confirm", "Choose"), ("controls", "Controls")))

    def on_back(self) -> None:
        self.ui.focus = "Quit"

    def _menu(self) -> list[TitleButton]:
        app = self.app
        quick_game, new_game = lambda: self._start(app.new_draft()), lambda: app.show(NewGameScreen(app))
        load, codex, mods, settings = (
            partial(self._open, overlay) for overlay in (SavesScreen, Codex, ModsScreen, SettingsScreen)
        )
        items = [
            TitleButton(
                "Quick game", "lightning_bolt", quick_game, "One player, on a hulk that nobody has seen."
            ),
            TitleButton(
                "New game",
                "account_group",
                new_game,
                "Choose the mission, and squads for one to four players.",
            ),
            TitleButton("Tutorial", "school", self._tutorial, "Learn the game by playing it."),
            TitleButton("Load game", "folder_open", load, "Go on with a saved game, or watch one again."),
            TitleButton("Codex", "book_open_variant", codex, "The rules, and all you may meet."),
            TitleButton("Mods", "puzzle", mods, "Switch mods on, or make your own."),
            TitleButton("Settings", "cog", settings, "Speed, sound, display and controls."),
            TitleButton("Quit", "power", app.quit, "Close the window."),
        ]
        if latest := folders.to_continue():
            hint = summary(latest.about) if latest.about else latest.problem
            items.insert(0, TitleButton("Continue", "play", lambda: app.saves.load(latest.path), hint))
        return items

    def _open(self, overlay: Callable[[MenuNavigator], Screen]) -> None:
        self.app.open(overlay(self.app))

    def _start(self, draft: Draft) -> None:
        self.app.seats.clear()
        self.app.start(draft.setup())

    def _tutorial(self) -> None:
        draft = self.app.new_draft()
        if key := next((key for key, one in draft.all_scenarios.items() if one.tutorial), None):
            draft.choose_scenario(key)
            self._start(draft)
        else:
            self.app.say("The mods that are switched on leave no tutorial.")
