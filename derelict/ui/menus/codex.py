"""The codex: the rules, and everything that is loaded."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from derelict.crawl.definitions.content import Definitions
from derelict.ui.input import Intent
from derelict.ui.kit import Box, Ui
from derelict.ui.kit.page import Passage

from . import entries
from .browser import Browser, Entry
from .rulebook import TOPICS

if TYPE_CHECKING:
    from derelict.ui.app import App

TURNS = {"left": -1, "previous": -1, "right": 1, "next": 1}


def chapters(definitions: Definitions) -> dict[str, list[Entry]]:
    def pages(describe: Callable[[Definitions, str], Entry], keys: Iterable[str]) -> list[Entry]:
        return sorted((describe(definitions, key) for key in keys), key=lambda entry: entry.name.casefold())

    enemies = [key for key, unit in definitions.units.items() if unit.kind == "enemy"]
    return {
        "Rules": [
            Entry(name, name, [Passage(line, 18, icon=entries.BULLET) for line in lines], icon=icon)
            for name, icon, lines in TOPICS
        ],
        "Encounters": pages(entries.encounter, definitions.encounters),
        "Marines": pages(entries.unit, (key for key in definitions.units if key not in enemies)),
        "Enemies": pages(entries.unit, enemies),
        "Weapons": pages(entries.weapon, definitions.weapons),
        "Doctrines": pages(entries.doctrine, definitions.doctrines),
        "Scenarios": pages(entries.scenario, definitions.scenarios),
        "Options": pages(entries.option, definitions.options),
    }


class Codex(Browser):
    """In a game, it tells of the content as that game has patched it."""

    def __init__(self, app: "App") -> None:
        self.chapters = chapters(app.game.view().book.content if app.game else app.content.definitions)
        self.chapter = next(iter(self.chapters))
        super().__init__(app, self.chapters[self.chapter])

    def compose(self, ui: Ui) -> None:
        room = self.dialog("Codex", 1140, 684)
        for name, tab in zip(self.chapters, room.row(0, 38).columns(len(self.chapters), 4), strict=True):
            ui.tab(name, tab, name, name == self.chapter, partial(self.turn_to, name))
        self.browse(ui, Box(room.x, room.y + 52, room.w, room.h - 100))
        self.footer(ui, room, ("down", "Entry"), ("right", "Chapter"))

    def on_intent(self, intent: Intent) -> None:
        if intent.name in TURNS:
            names = list(self.chapters)
            self.turn_to(names[(names.index(self.chapter) + TURNS[intent.name]) % len(names)])
        else:
            super().on_intent(intent)

    def turn_to(self, chapter: str) -> None:
        self.chapter, self.entries = chapter, self.chapters[chapter]
        self.go_to(0)
