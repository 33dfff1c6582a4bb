"""Measuring what a mod changes."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from threading import Event
from typing import Any

from derelict.bots.comparison import CONFIDENCE, GamePair
from derelict.bots.measurement import Measurement
from derelict.bots.workers import usable_cores
from derelict.catalog import ContentError
from derelict.core import BadSetup
from derelict.core.setup import GameChoices
from derelict.script import counted
from derelict.session import mods
from derelict.session.content import Content, load_content
from derelict.session.rule_sets import RULE_SETS
from derelict.session.watching import Watcher
from derelict.ui.art.palette import BORDER, CONNECTION, DANGER, OBJECTIVE, SECONDARY, TEXT
from derelict.ui.kit import Box, Ui
from derelict.ui.kit.page import Passage
from derelict.ui.kit.widgets import Press
from derelict.ui.menus import parts
from derelict.ui.menus.browser import Entry, Picker
from derelict.ui.menus.navigation import MenuNavigator
from derelict.ui.menus.text_overlay import PageOverlay

from . import chart
from .pages import written_in

SEEDS_A_RUN = 100
MOST_JOBS = 8
"""More would take much memory to save a few seconds."""
LEGEND = (
    f"The dot is the change that was measured. The bar shows how sure that is: it holds the true change "
    f"{CONFIDENCE:.0%} of the time. If it crosses the middle line, the change may be luck. "
    "More games make the bars shorter."
)


def games_for(mod: Path, content: Content) -> dict[GameChoices, str]:
    """Name the games that can be measured, beginning with those in which the mod has a part."""
    own: dict[GameChoices, str] = {}
    touched: dict[GameChoices, str] = {}
    every: dict[GameChoices, str] = {}
    for rules in RULE_SETS.values():
        written, table = written_in(mod, content, rules), content.table(rules, rules.scenario_kind)
        games = {
            GameChoices(scenario=key, seed=0): one.name for key, one in table.items() if not one.tutorial
        }
        if not games:
            continue
        usual = GameChoices(seed=0) if GameChoices(seed=0) in games else next(iter(games))
        own |= {
            game: name
            for game, name in games.items()
            if game.scenario in written.get(rules.scenario_kind, ())
        }
        for kind in ("enemies", "difficulties", "hulks", "options", "squads"):
            field = {"difficulties": "difficulty", "hulks": "hulk"}.get(kind, kind)
            for key, name in written.get(kind, {}).items():
                choice: dict[str, Any] = {field: (key,) if field in ("options", "squads") else key}
                own[usual._replace(**choice)] = f"{games[usual]}, with {name}"
        touched |= {usual: games[usual]} if written else {}
        every |= {usual: games[usual]} | games
    return own | touched | every


class MeasureScreen(PageOverlay):
    """Lets a bot play with some mods and without them, and draws the changes as the games come in."""

    app: MenuNavigator

    def __init__(self, app: MenuNavigator, needed: Sequence[Path], title: str) -> None:
        """The mod to measure is the last of those `needed`."""
        super().__init__(app)
        self._needed, self._title = needed, title
        self.games: dict[GameChoices, str] = {}
        self.game: GameChoices | None = None
        self.measurement: Measurement | None = None
        self._names: dict[str, str] = {}
        self._tab = "Chart"
        """A low screen shows either the chart or the notes."""
        self._trouble = ""
        """This says why the measuring must start afresh."""
        self._saved = Event()
        self._watcher = Watcher(needed, self._saved.set)
        self.ui.focus = "run"
        self._start()

    def update(self, seconds: float) -> None:
        if self._saved.is_set():
            self._saved.clear()
            self._give_up("The mod has changed since these games were played.")
        try:
            if self.measurement and self.measurement.collect():
                self.refresh()
        except (ChildProcessError, ContentError, BadSetup) as error:
            self._give_up(str(error))

    def compose(self, ui: Ui) -> None:
        is_folded = ui.height < 600
        room = self.dialog(f"What {self._title} changes", 1220, 690, beside=170 * is_folded)
        report = self.measurement.report if self.measurement else None
        name = self.games[self.game] if self.game else ""
        choose, hint = self._pick_game if self.games else None, "Choose the game that the bot plays."
        top, body = room.cut_top(34 if ui.is_small else 44, 4)
        run, game = top.cut_right(200, 8)
        ui.entry("game", game, "Game", name, choose, hint=hint)
        self._draw_run(ui, run)
        progress, body = body.cut_top(28, 4)
        self._draw_progress(ui, progress)
        foot, body = body.cut_bottom(34 if ui.is_small else 42, 4)
        plot, notes = (body, body) if is_folded else body.cut_top(min(chart.HEIGHT, body.h * 0.6), 10)
        if is_folded:
            for name, tab in zip(("Chart", "Notes"), self.corner.columns(2, 4), strict=True):
                ui.tab(name, tab, name, name == self._tab, partial(setattr, self, "_tab", name))
        if not is_folded or self._tab == "Chart":
            chart.draw_chart(ui, plot, report)
        if not is_folded or self._tab == "Notes":
            self.page.draw(ui, notes, self._notes(report))
        back, words = foot.cut_right(130, 10)
        ui.button("back", back, "Back", self.on_back, prompt="back", hint="Leaving stops the games.")
        if self.page.overflows:
            keys, words = words.cut_right(150)
            parts.prompts(ui, keys.x, keys.cy, [("log_down", "Read on")])
        ui.caption(ui.hint, words, 14 if ui.is_small else 16, SECONDARY)

    def discard(self) -> None:
        self._stop()
        self._watcher.close()
        super().discard()

    def _draw_progress(self, ui: Ui, box: Box) -> None:
        if not (measurement := self.measurement):
            return
        played, wanted = measurement.played, measurement.wanted
        state = "Playing" if measurement.is_running else "Stopped" if played < wanted else "Done"
        text = f"{state}: {played} of {wanted} games, each without mods and with this one"
        ui.text(text, box.x, box.y + 10, 16, width=box.w)
        ui.fill(Box(box.x, box.bottom - 6, box.w, 6), BORDER)
        ui.fill(Box(box.x, box.bottom - 6, box.w * played / wanted, 6), CONNECTION)

    def _draw_run(self, ui: Ui, box: Box) -> None:
        run = self.measurement
        press: Press
        if self._trouble or not run:
            label, icon, press, hint = "Measure again", "refresh", self._start, "Start afresh."
        elif run.is_running:
            label, icon, press, hint = "Stop", "stop", self._stop, "Stop, and keep what has been measured."
        elif run.played < run.wanted:
            label, icon, hint = "Go on", "play", "Play the rest of the games."
            press = partial(run.play_up_to, run.wanted)
        else:
            label, icon = f"{SEEDS_A_RUN} more games", "plus"
            hint = "Four times the games make a bar half as long."
            press = partial(run.play_up_to, run.wanted + SEEDS_A_RUN)
        ui.button("run", box, label, press, icon=icon, accent=CONNECTION, hint=hint)

    def _notes(self, report: dict[str, Any] | None) -> list[Passage]:
        notes = [Passage(self._trouble, 16, DANGER, "alert")] if self._trouble else []
        if not report or report["games"] < chart.FEWEST_GAMES:
            return [*notes, Passage(f"The changes show after {chart.FEWEST_GAMES} games.", 16, SECONDARY)]
        notes.append(Passage(LEGEND, 15, SECONDARY))
        remarks = []
        if all(one["interval"] == [0, 0] for name, one in report["changes"].items() if name != "wins"):
            remarks.append(
                "Each game ended the same both ways. The mod may have no part in this kind of game."
            )
        if unfinished := report["with"]["outcomes"]["unfinished"]:
            remarks.append(f"With the mod, {counted(unfinished, 'game')} never ended.")
        if (plain := report["without"]["setup"]["scenario"]) != report["with"]["setup"]["scenario"]:
            stand_in = self.games.get(GameChoices(scenario=plain, seed=0), plain)
            remarks.append(f"Without the mod, the bot plays {stand_in}.")
        if len(self._needed) > 1:
            remarks.append("The games with the mod also have the mods that it requires.")
        notes += [Passage(remark, 16, OBJECTIVE, "information") for remark in remarks]
        for key, tally in report["encounters"].items():
            text = (
                f"{self._names.get(key, key)} turned up in {counted(tally['games'], 'game')}. "
                f"The bot used it {counted(tally['used'], 'time')}, "
                f"and its rules fired {counted(tally['rules_fired'], 'time')}."
            )
            notes.append(Passage(text, 16, TEXT, "cards"))
        return notes

    def _pick_game(self) -> None:
        about = [
            Passage("The bot plays this game alone, once without mods and once with this one, for each seed.")
        ]
        entries = [Entry(game, name, about) for game, name in self.games.items()]
        self.app.open(Picker(self.app, "Game to measure", entries, self.game, self._start))

    def _start(self, game: GameChoices | None = None) -> None:
        self._stop()
        self.measurement, self._trouble = None, ""
        try:
            content = load_content(*self._needed)
            self.games = games_for(self._needed[-1], content)
            self.game = next((one for one in (game, self.game, *self.games) if one in self.games), None)
            pair = GamePair(content, self.game or GameChoices(seed=0))
        except (BadSetup, ContentError) as error:
            self._give_up(str(error))
            return
        self._names = {key: one.name for key, (one, _) in mods.encounters(content).items()}
        # One core is left to the window.
        jobs = min(MOST_JOBS, max(1, usable_cores() - 1))
        self.measurement = self.app.modding.measurement = Measurement(pair, jobs)
        self.measurement.play_up_to(SEEDS_A_RUN)

    def _stop(self) -> None:
        if self.measurement:
            self.measurement.stop()

    def _give_up(self, why: str) -> None:
        self._stop()
        self._trouble, self._tab = why, "Notes"
        self.refresh()
