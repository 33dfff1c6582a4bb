"""The title screen."""

from functools import partial
from pathlib import Path

from derelict.session import expedition_saves, folders, recent, save_list, service
from derelict.ui import art
from derelict.ui.art.palette import SECONDARY, VOID
from derelict.ui.kit import Box, Screen, Ui

from . import parts
from .backdrop import backdrop
from .codex import Codex
from .mods.screen import ModsScreen
from .navigation import MenuNavigator, opener
from .new_game.draft import Draft
from .new_game.screen import NewGameScreen
from .parts import Button
from .saves.pages import summary
from .saves.screen import SavesScreen
from .settings import SettingsScreen
from .tutorial_list import TutorialList


class TitleScreen(Screen):
    app: MenuNavigator

    def __init__(self, app: MenuNavigator) -> None:
        super().__init__(app)
        has_played = recent.games() or expedition_saves.in_progress() or service.read().expeditions
        self.is_for_newcomer = not has_played and bool(app.new_draft().tutorials)
        """Nothing has been played yet, so the tutorials and single games come first."""
        self._items = self._menu()
        self._tutorials: TutorialList | None = None

    def compose(self, ui: Ui) -> None:
        backdrop(ui, dim=0.6 * ui.is_small)
        foot, room = ui.box.cut_bottom(44)
        room = room.centred(room.w, min(room.h, 676))
        left, logo = (24, 280) if ui.is_small else (56, 500 if room.h > 600 else 400)
        top = room.y + (0 if room.h > 600 else -logo * 0.04)
        ui.image(art.logo, ui.px(logo), at=(left - logo * 0.04, top + logo * 0.212), align="left")
        motto, size = "BOARD THE WRECK. BRING THEM HOME.", 14 if ui.is_small else 16
        ui.text(motto, left + 2, top + logo * 0.372, size, SECONDARY, bold=True, spacing=2)
        top += logo * 0.456
        if self._tutorials:
            self._tutorials.compose(ui, Box(left, top, 440, room.bottom - top - 6))
        else:
            split = 1 if room.h > 600 else 2
            height = min(46, (room.bottom - top - 6) // -(-len(self._items) // split) - 6)
            menu = Box(left, top, 290 if split == 1 else 440, height)
            parts.column(ui, menu, 6, self._items, 19 if split == 1 else 17, split)
        ui.fill(foot, VOID, 0.85)
        keys, words = foot.inset(left, 0).cut_right(0 if ui.is_small else 230)
        ui.caption(ui.hint, words)
        parts.prompts(ui, keys.x, keys.cy, (("confirm", "Choose"), ("controls", "Controls")), foot.right)

    def on_back(self) -> None:
        self.ui.focus = None if self._tutorials else "Quit"
        self._tutorials = None

    def _menu(self) -> list[Button]:
        app = self.app
        dealing = "One player, with a scenario, hulk and enemy that you have not just played."
        choosing = "Choose the mission, and squads for one to four players."
        loading = "Go on with a saved game, or watch one again."
        items = [
            Button("Quick game", "lightning_bolt", self._quick_game, dealing),
            Button("New game", "account_group", lambda: app.show(NewGameScreen(app)), choosing),
            Button("Tutorial", "school", self.offer_tutorials, "Learn either way to play, by playing it."),
            Button("Load game", "folder_open", opener(app, SavesScreen), loading),
            Button("Codex", "book_open_variant", opener(app, Codex), "The rules, and all you may meet."),
            Button("Mods", "puzzle", opener(app, ModsScreen), "Switch mods on, or make your own."),
            Button("Settings", "cog", opener(app, SettingsScreen), "Speed, sound, display and controls."),
            Button("Quit", "power", app.quit, "Close the window."),
        ]
        if app.content.definitions.expeditions:
            voyage = "A run of boardings with the same marines, for one to four players."
            items.insert(
                2 if self.is_for_newcomer else 0,
                Button("Expedition", "map_marker_path", app.offer_expedition, voyage),
            )
        return [*self._to_continue(), *items]

    def _to_continue(self) -> list[Button]:
        """Give a button for the game or the expedition that was saved last, if there is one."""
        app, saved = self.app, dict[Path, Button]()
        if game := save_list.to_continue():
            hint = summary(game.about) if game.about else game.problem
            saved[game.path] = Button("Continue", "play", partial(app.saves.load, game.path), hint)
        for one in expedition_saves.in_progress()[:1]:
            hint = one.about.line if one.about else one.problem
            saved[one.path] = Button("Continue", "play", partial(self._resume, one.path), hint)
        return [saved[path] for path in folders.in_order(saved)[:1]]

    def _resume(self, expedition: Path) -> None:
        self.app.seats.clear()
        self.app.resume_expedition(expedition)

    def _start(self, draft: Draft) -> None:
        self.app.seats.clear()
        self.app.start(draft.setup())

    def _quick_game(self) -> None:
        draft = self.app.new_draft()
        draft.deal()
        self._start(draft)

    def offer_tutorials(self) -> None:
        draft = self.app.new_draft()
        if draft.tutorials:
            self._tutorials = TutorialList(self.app, draft, self._start, self.on_back)
            self.refresh()
        else:
            self.app.say("The mods that are switched on leave no tutorial.")
