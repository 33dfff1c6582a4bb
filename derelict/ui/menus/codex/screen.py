"""The codex: the rules, and everything that is loaded."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Any

from derelict.crawl.definitions.content import Definitions
from derelict.tactical.definitions.content import Definitions as TacticalDefinitions
from derelict.ui.input import Intent
from derelict.ui.kit import Box, Ui
from derelict.ui.kit.page import Passage
from derelict.ui.menus.browser import Browser, Entry

from . import entries, mission_entries, rulebook, tactical_rulebook
from .rulebook import Topic

if TYPE_CHECKING:
    from derelict.ui.app import App

TURNS = {"left": -1, "previous": -1, "right": 1, "next": 1}


Chapters = dict[str, list[Entry]]


def _pages(describe: Callable[[Any, str], Entry], definitions: object, keys: Iterable[str]) -> list[Entry]:
    return sorted((describe(definitions, key) for key in keys), key=lambda entry: entry.name.casefold())


def _topics(topics: Iterable[Topic]) -> list[Entry]:
    return [
        Entry(name, name, [Passage(line, 18, icon=entries.BULLET) for line in lines], icon=icon)
        for name, icon, lines in topics
    ]


def chapters(known: Definitions) -> Chapters:
    enemies = [key for key, unit in known.units.items() if unit.kind == "enemy"]
    return {
        "Rules": _topics(rulebook.TOPICS),
        "Encounters": _pages(entries.encounter, known, known.encounters),
        "Marines": _pages(entries.unit, known, (key for key in known.units if key not in enemies)),
        "Enemies": _pages(entries.unit, known, enemies),
        "Weapons": _pages(entries.weapon, known, known.weapons),
        "Doctrines": _pages(entries.doctrine, known, known.doctrines),
        "Scenarios": _pages(entries.scenario, known, known.scenarios),
        "Options": _pages(entries.option, known, known.options),
    }


def tactical_chapters(known: TacticalDefinitions) -> Chapters:
    enemies = [key for key, unit in known.units.items() if unit.kind == "enemy"]
    cards = sorted(
        _pages(mission_entries.card, known, known.cards),
        key=lambda one: known.cards[str(one.key)].deck == "brood",
    )
    return {
        "Rules": _topics(tactical_rulebook.TOPICS),
        "Missions": _pages(mission_entries.mission, known, known.missions),
        "Marines": _pages(mission_entries.unit, known, (key for key in known.units if key not in enemies)),
        "Enemies": _pages(mission_entries.unit, known, enemies),
        "Weapons": _pages(mission_entries.weapon, known, known.weapons),
        "Wargear": _pages(mission_entries.wargear, known, known.wargear)
        + _pages(mission_entries.thing, known, known.objects),
        "Cards": cards,
        "Options": _pages(mission_entries.option, known, known.options),
    }


VOLUMES: dict[str, Callable[[Any], Chapters]] = {"derelict": chapters, "tactical": tactical_chapters}


class Codex(Browser):
    """It has a volume for each rule set. In a game, it tells of the content as that game has patched it."""

    def __init__(self, app: "App") -> None:
        known = app.content.definitions
        self._known: dict[str, object] = {"derelict": known, "tactical": known.tactical}
        rulebook = app.game.view().rulebook if app.game else None
        self._known |= {rulebook.rules: rulebook.content} if rulebook else {}
        super().__init__(app, [])
        self._open(rulebook.rules if rulebook else next(iter(VOLUMES)))

    def compose(self, ui: Ui) -> None:
        room = self.dialog("Codex", 1140, 684)
        for rules, tab in zip(
            VOLUMES, Box(room.right - 380, room.y - 60, 380, 40).columns(2, 4), strict=True
        ):
            ui.tab(
                rules, tab, f"{rules.capitalize()} rules", rules == self.volume, partial(self._open, rules)
            )
        for name, tab in zip(self.chapters, room.row(0, 38).columns(len(self.chapters), 4), strict=True):
            ui.tab(name, tab, name, name == self.chapter, partial(self.turn_to, name))
        self.browse(ui, Box(room.x, room.y + 52, room.w, room.h - 100))
        self.footer(ui, room, ("down", "Entry"), ("right", "Chapter"), ("next_action", "The other rules"))

    def on_intent(self, intent: Intent) -> None:
        if intent.name in TURNS:
            names = list(self.chapters)
            self.turn_to(names[(names.index(self.chapter) + TURNS[intent.name]) % len(names)])
        elif intent.name == "next_action":
            self._open(next(rules for rules in VOLUMES if rules != self.volume))
        else:
            super().on_intent(intent)

    def _open(self, volume: str) -> None:
        self.volume, self.chapters = volume, VOLUMES[volume](self._known[volume])
        self.turn_to(next(iter(self.chapters)))

    def turn_to(self, chapter: str) -> None:
        self.chapter, self.entries = chapter, self.chapters[chapter]
        self.go_to(0)
