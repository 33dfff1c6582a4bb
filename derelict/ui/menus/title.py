"""The title screen. It is shown before the rules are loaded, so it imports them only once you choose."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from derelict.session import folders
from derelict.ui import art
from derelict.ui.art.palette import CONNECTION, SECONDARY, VOID
from derelict.ui.kit import Box, Screen, Ui

from . import parts
from .preferences import Preferences
from .saves.summary import summary
from .scenery import backdrop

if TYPE_CHECKING:
    from derelict.ui.app import App


class Item(NamedTuple):
    label: str
    icon: str
    press: Callable[[], object]
    hint: str


class TitleScreen(Screen):
    app: "App"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._items = self._menu()

    def compose(self, ui: Ui) -> None:
        backdrop(ui)
        top = parts.stage(ui).y
        ui.image(art.logo, ui.px(500), at=(36, top + 106), align="left")
        ui.text("BOARD THE WRECK. BRING THEM HOME.", 58, top + 186, 16, SECONDARY, bold=True, spacing=2)
        menu = Box(56, top + 228 + 16 * max(0, 8 - len(self._items)), 290, 0)
        height = min(46, 436 // len(self._items) - 6)
        for number, item in enumerate(self._items):
            accent = CONNECTION if number == 0 else None
            box = menu.row(number, height, 6)
            ui.button(
                item.label,
                box,
                item.label,
                item.press,
                icon=item.icon,
                hint=item.hint,
                accent=accent,
                size=19,
            )
        ui.fill(Box(0, ui.height - 44, ui.width, 44), VOID, 0.85)
        ui.text(ui.hint, 58, ui.height - 22, 16, width=ui.width - 380)
        parts.prompts(ui, ui.width - 280, ui.height - 22, (("confirm", "Choose"), ("controls", "Controls")))

    def on_back(self) -> None:
        self.ui.focus = "Quit"

    def _menu(self) -> list[Item]:
        app = self.app
        items = [
            Item("Quick game", "lightning_bolt", self._start, "One player, on a hulk that nobody has seen."),
            Item(
                "New game",
                "account_group",
                self._new_game,
                "Choose the mission, and squads for one to four players.",
            ),
            Item("Tutorial", "school", self._tutorial, "Learn the game by playing it."),
            Item("Load game", "folder_open", self._load, "Go on with a saved game, or watch one again."),
            Item("Codex", "book_open_variant", self._codex, "The rules, and all you may meet."),
            Item("Mods", "puzzle", self._mods, "Switch mods on, or make your own."),
            Item(
                "Settings", "cog", lambda: app.open(Preferences(app)), "Speed, sound, display and controls."
            ),
            Item("Quit", "power", app.quit, "Close the window."),
        ]
        if latest := folders.to_continue():
            hint = summary(latest.about) if latest.about else latest.problem
            items.insert(0, Item("Continue", "play", lambda: app.saves.load(latest.path), hint))
        return items

    def _start(self, scenario: str | None = None) -> None:
        from .new_game.draft import Draft

        draft = Draft(self.app.content.definitions)
        if scenario:
            draft.choose_scenario(scenario)
        self.app.seats.clear()
        self.app.start(draft.setup())

    def _tutorial(self) -> None:
        scenarios = self.app.content.definitions.scenarios
        if key := next((key for key, one in scenarios.items() if one.tutorial), None):
            self._start(key)
        else:
            self.app.say("The mods that are switched on leave no tutorial.")

    def _new_game(self) -> None:
        from .new_game.screen import NewGameScreen

        self.app.show(NewGameScreen(self.app))

    def _load(self) -> None:
        from .saves.screen import LoadGame

        self.app.open(LoadGame(self.app))

    def _codex(self) -> None:
        from .codex.screen import Codex

        self.app.open(Codex(self.app))

    def _mods(self) -> None:
        from .mods.screen import ModsScreen

        self.app.open(ModsScreen(self.app))
