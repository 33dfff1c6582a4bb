from functools import partial

from derelict.script.knowledge import known_content
from derelict.session.rule_sets import RULE_SETS
from derelict.ui.input import Intent
from derelict.ui.kit import Box, Ui
from derelict.ui.kit.focus import TURNS, after

from .browser import Browser
from .navigation import MenuNavigator


class Codex(Browser):
    """The in-game reference to each rule set. In a game, it shows the content as that game has patched it."""

    app: MenuNavigator

    def __init__(self, app: MenuNavigator) -> None:
        super().__init__(app, [])
        self._definitions = {
            name: one.definitions(app.content.definitions) for name, one in RULE_SETS.items()
        }
        view = app.game.view() if app.game else None
        self._definitions |= {view.rulebook.rules: known_content(view)} if view else {}
        self._open(view.rulebook.rules if view else next(iter(RULE_SETS)))

    def compose(self, ui: Ui) -> None:
        room = self.dialog("Codex", 1140, 684, beside=340)
        tabs = self.corner.columns(len(RULE_SETS), 4)
        for name, tab in zip(RULE_SETS, tabs, strict=True):
            ui.tab(name, tab, f"{name.capitalize()} rules", name == self.rules, partial(self._open, name))
        chapters, body = room.cut_top(*((32, 6) if ui.is_small else (38, 14)))
        self._chapter_tabs(ui, chapters)
        self.browse(ui, body._replace(h=body.h - 46))
        self.footer(ui, room, ("right", "Chapter"), ("next_action", "The other rules"), ("down", "Entry"))

    def _chapter_tabs(self, ui: Ui, row: Box) -> None:
        needs = [ui.measure(name, 16, bold=True) + 16 for name in self.chapters]
        if sum(needs) > row.w:
            names = {name: name for name in self.chapters}
            ui.chooser("chapter", row, "Chapter", names, self.chapter, self.turn_to)
            return
        for name, tab in zip(self.chapters, row.share_out(needs, 4), strict=True):
            ui.tab(name, tab, name, name == self.chapter, partial(self.turn_to, name))

    def on_intent(self, intent: Intent) -> None:
        if intent.name in TURNS:
            self.turn_to(after(list(self.chapters), self.chapter, TURNS[intent.name]))
        elif intent.name == "next_action":
            self._open(next(name for name in RULE_SETS if name != self.rules))
        else:
            super().on_intent(intent)

    def _open(self, rules: str) -> None:
        self.rules, self.chapters = rules, self.app.front_ends[rules].chapters(self._definitions[rules])
        self.turn_to(next(iter(self.chapters)))

    def turn_to(self, chapter: str) -> None:
        self.chapter, self.entries = chapter, self.chapters[chapter]
        self.go_to(0)
