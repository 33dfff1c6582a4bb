"""The lists of scenarios and of missions."""

from functools import partial

from derelict.script import counted
from derelict.script.rule_set import RuleSet
from derelict.session import records
from derelict.session.rule_sets import RULE_SETS
from derelict.ui.input import Intent
from derelict.ui.kit import Ui
from derelict.ui.kit.focus import TURNS, after
from derelict.ui.menus.browser import Entry, Picker
from derelict.ui.menus.navigation import MenuNavigator

from .draft import Draft

LIST_WIDTH = 440


def length_and_wins(draft: Draft, key: str, played: list[records.Record]) -> tuple[str, str]:
    """Word a scenario's length, and your wins at any difficulty."""
    own = [one for one in played if one.scenario == key and one.is_yours]
    wins = counted(sum(one.outcome == "victory" for one in own), "win") if own else "new"
    return f"{draft.minutes_of(key)} min", wins


class ScenarioPicker(Picker):
    """Lists each rule set's scenarios under a tab of its own, in their suggested order."""

    list_width = LIST_WIDTH

    def __init__(self, app: MenuNavigator, draft: Draft) -> None:
        self._lists: dict[RuleSet, list[Entry]] = {}
        played = records.read()
        for rules in RULE_SETS.values():
            page = app.front_ends[rules.name].scenario_page
            known = rules.definitions(draft.content.definitions)
            if keys := draft.suggested(rules):
                self._lists[rules] = [
                    page(known, key)._replace(notes=length_and_wins(draft, key, played)) for key in keys
                ]
        self._rules = draft.rules
        super().__init__(
            app, "In a suggested order", self._lists[draft.rules], draft.scenario, draft.choose_scenario
        )

    def compose(self, ui: Ui) -> None:
        room = self.dialog(self._title, 1140, 696, beside=330 if ui.is_small else 460)
        tabs = self.corner.columns(len(self._lists), 4)
        for rules, tab in zip(self._lists, tabs, strict=True):
            label = f"{rules.title.capitalize()} {rules.scenario_kind}"
            ui.tab(rules.scenario_kind, tab, label, rules is self._rules, partial(self._show, rules))
        self.browse(ui, room._replace(h=room.h - 48))
        self.footer(ui, room, ("confirm", "Choose"), ("right", "Other rules"))

    def on_intent(self, intent: Intent) -> None:
        if intent.name in TURNS:
            self._show(after(list(self._lists), self._rules, 1))
        else:
            super().on_intent(intent)

    def _show(self, rules: RuleSet) -> None:
        self._rules, self.entries = rules, self._lists[rules]
        self.go_to(next((place for place, entry in enumerate(self.entries) if self.marks(entry)), 0))
