from collections.abc import Mapping
from functools import partial

from derelict.expedition import texts
from derelict.script import counted
from derelict.script.rules import BaseVariant
from derelict.session import service
from derelict.session.service import ExpeditionRecord, MarineRecord, Tally
from derelict.ui.art.palette import BOON, OBJECTIVE, SECONDARY
from derelict.ui.input import Intent
from derelict.ui.kit import Ui
from derelict.ui.kit.focus import TURNS, after
from derelict.ui.kit.page import Passage, titled
from derelict.ui.menus.browser import Browser, Entry
from derelict.ui.menus.navigation import MenuNavigator
from derelict.ui.menus.story import LOST


class ServiceRecordScreen(Browser):
    """Lists your commendations, your expeditions, and your games by scenario and by enemy."""

    def __init__(self, app: MenuNavigator) -> None:
        content, record = app.content.definitions, service.read()
        standings = record.commendations(content)
        self._earned = {key for key, one in standings.items() if one.earned}
        commendations = []
        for key, one in content.commendations.items():
            done, needed, earned = standings[key].done, standings[key].needed, standings[key].earned
            state = f"Earned on {earned.astimezone():%Y-%m-%d}" if earned else f"{done} of {needed} so far"
            lines = [Passage(line, 17) for line in texts.rules_text(content, one)]
            lines.append(Passage(one.text, 16, SECONDARY))
            commendations.append(
                Entry(key, one.name, lines, state, one.icon, OBJECTIVE if earned else SECONDARY)
            )
        scenarios = {
            key: app.content.table(rules, rules.scenario_kind)[key]
            for key, rules in app.content.scenarios.items()
        }
        self._chapters = {
            "Commendations": sorted(commendations, key=lambda entry: entry.key not in self._earned),
            "Expeditions": [_expedition(one) for one in reversed(record.expeditions)],
            "Scenarios": _tallies(record.by_scenario(), scenarios),
            "Enemies": _tallies(record.by_enemies(), content.enemies),
        }
        self._chapter = "Commendations"
        super().__init__(app, self._chapters[self._chapter])
        if record.problems:
            app.say(record.problems[0])

    def compose(self, ui: Ui) -> None:
        room = self.dialog("Service record", 1040, 680, beside=130)
        self.back_button(self.corner)
        tabs, room = room.cut_top(30 if ui.is_small else 38, 8)
        for name, box in zip(self._chapters, tabs.columns(len(self._chapters), 4), strict=True):
            ui.tab(name, box, name, name == self._chapter, partial(self._open, name))
        self.browse(ui, room)
        if not self.entries:
            ui.text("You have finished none yet.", room.cx, room.cy, 18, SECONDARY, align="centre")

    def on_intent(self, intent: Intent) -> None:
        if intent.name in TURNS:
            self._open(after(list(self._chapters), self._chapter, TURNS[intent.name]))
        else:
            super().on_intent(intent)

    def marks(self, entry: Entry) -> bool:
        return self._chapter == "Commendations" and entry.key in self._earned

    def _open(self, chapter: str) -> None:
        self._chapter, self.entries = chapter, self._chapters[chapter]
        self.go_to(0)


def _tallies(tallies: Mapping[str, Tally], table: Mapping[str, BaseVariant]) -> list[Entry]:
    entries = []
    for key, (played, won, best) in tallies.items():
        name, icon = (table[key].name, table[key].icon) if key in table else (key, "puzzle")
        lines = [
            Passage(f"{counted(played, 'game')}, {won} won", 17, icon="trophy"),
            Passage(f"Best honor: {best}", 17, OBJECTIVE, "medal"),
        ]
        entries.append(Entry(key, name, lines, "Single games", icon, notes=(f"{won}/{played}",)))
    return sorted(entries, key=lambda entry: entry.name.casefold())


def _expedition(one: ExpeditionRecord) -> Entry:
    depth = f"depth {one.depth}" if one.depth else "normal depth"
    facts = [counted(one.players, "player"), depth, *["the daily"] * bool(one.daily)]
    lines = [
        Passage(texts.ENDINGS[one.ending], 17),
        Passage(
            f"{one.score} honor, {one.victories} of {counted(one.legs, 'boarding')} won",
            16,
            OBJECTIVE,
            "medal",
        ),
        Passage(", ".join([*facts, *["with a bot"] * one.by_bot]), 16, icon="account_group"),
    ]
    lines += titled("Came home", map(_marine, one.survivors))
    lines += titled("The memorial", map(_marine, one.memorial))
    icon, colour = ("trophy", OBJECTIVE) if one.ending == "won" else ("skull", LOST)
    when = f"{one.finished.astimezone():%Y-%m-%d}"
    return Entry(one.id, one.name, lines, when, icon, colour, notes=(str(one.score),))


def _marine(one: MarineRecord) -> Passage:
    line = ", ".join(filter(None, (one.name, one.rank, counted(one.kills, "kill"))))
    if one.died_on:
        return Passage(f"{line}. Fell on {one.died_on}.", 16, LOST, "candle")
    return Passage(line, 16, BOON, "account")
