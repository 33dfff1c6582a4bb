"""The result screen."""

from functools import partial

from derelict.core import BaseView
from derelict.script import counted
from derelict.session.game import Game
from derelict.session.replays import Replay
from derelict.ui import art
from derelict.ui.art.palette import BOON, CONNECTION, OBJECTIVE, PANEL, PLAYERS, SECONDARY, TEXT, THREAT, mix
from derelict.ui.kit import Box, Host, Screen, Ui
from derelict.ui.kit.page import Passage, heading

from . import parts
from .backdrop import backdrop
from .navigation import MenuNavigator
from .new_game.screen import NewGameScreen
from .new_game.seat_panel import TEAMS
from .report import Report, Score, goal_line, tally
from .text_overlay import TextOverlay

COLOURS = {"victory": CONNECTION, "withdrawal": "#FFC55A", "defeat": THREAT}
LOST = "#FF8FAC"
GOALS_SHOWN = 4
MARINE_ROW, HONOR_ROW = 36, 23


class ResultScreen(Screen):
    app: MenuNavigator

    def __init__(self, app: MenuNavigator, game: Game) -> None:
        super().__init__(app)
        self.game, self.view = game, game.view()
        self.report = app.front_ends[self.view.rulebook.rules].report(self.view)
        # A press that was meant for the game must not leave this screen, so the report has the focus,
        # and lies where the end of the turn did.
        self.ui.focus = "report"

    def compose(self, ui: Ui) -> None:
        backdrop(ui, dim=0.76)
        stage, squads = parts.stage(ui), self.report.scores
        parts.bar(ui, stage.y + 24, 148)
        self._outcome(ui, Box(stage.x + 40, stage.y + 24, 660, 148))
        self._goal(ui, Box(stage.x + 740, stage.y + 34, 500, 132))
        cards = Box(stage.x + 32, stage.y + 190, 1216, 438)
        cards = cards.centred(min(cards.w, 760 if len(squads) == 1 else 480 * len(squads)), cards.h)
        for squad, card in zip(squads, cards.columns(len(squads), 12), strict=True):
            self._squad(ui, card, squad)
        parts.bar(ui, stage.bottom - 76, stage.y + 77)
        title, watch, new, again, full = Box(stage.x + 32, stage.bottom - 62, 1216, 48).columns(5, 12)
        app = self.app
        ui.button("title", title, "Title", self.on_back, icon="home", prompt="back")
        ui.button("watch", watch, "Watch again", self._watch, icon="movie_open")
        ui.button("new", new, "New game", lambda: app.show(NewGameScreen(app)), icon="account_group")
        replay = partial(app.start, self.game.setup)
        ui.button("again", again, "Same seed again", replay, icon="replay", accent=CONNECTION)
        ui.button("report", full, "Full report", self._open_report, icon="text_box")

    def on_back(self) -> None:
        self.app.show_title()

    def _watch(self) -> None:
        self.app.show_replay(Replay.of(self.game))

    def _open_report(self) -> None:
        self.app.open(FullReport(self.app, self.view, self.report))

    def _outcome(self, ui: Ui, box: Box) -> None:
        view, outcome = self.view, self.view.outcome or "defeat"
        colour, rulebook = COLOURS[outcome], view.rulebook
        ui.image(art.glow, colour, ui.px(128), at=(box.x + 170, box.y + 70), size=(760, 200), opacity=0.28)
        facts = rulebook.scenario.name, counted(view.round, "round"), f"seed {self.game.setup.seed}"
        line = "  ·  ".join(facts).upper()
        ui.text(line, box.x + 2, box.y + 22, 14, SECONDARY, bold=True, spacing=1, width=box.w)
        verdict = self.report.verdict.upper()
        ui.text(verdict, box.x, box.y + 70, 54 if " " in verdict else 62, colour, bold=True, spacing=5)
        ui.text(self.report.explanation, box.x + 2, box.y + 122, 17, width=box.w + 20)

    def _goal(self, ui: Ui, box: Box) -> None:
        ui.heading("The goal", box.x, box.y + 12, box.w)
        for number, part in enumerate(self.report.all_goals[:GOALS_SHOWN]):
            y, colour = box.y + 40 + number * 25, BOON if part.met else LOST
            ui.icon("check_bold" if part.met else "close_thick", box.x + 10, y, 20, colour)
            used = ui.text(tally(part), box.right, y, 16, colour, bold=True, align="right")
            ui.text(part.label, box.x + 30, y, 16, width=box.w - used - 42)

    def _squad(self, ui: Ui, box: Box, squad: Score) -> None:
        seat, colour = squad.seat, PLAYERS[squad.seat].colour
        ui.panel(box, edge=mix(PANEL, colour, 0.7), cut=10)
        room = box.inset(16, 14)
        ui.image(art.player_badge, seat, ui.px(18), at=(room.x + 9, room.y + 12))
        ui.text(f"PLAYER {seat + 1}", room.x + 28, room.y + 12, 18, colour, bold=True, spacing=1)
        ui.text(squad.about, room.x, room.y + 38, 14, SECONDARY, width=room.w - 80)
        ui.text(str(squad.total), room.right, room.y + 12, 30, OBJECTIVE, bold=True, align="right")
        ui.text("HONOR", room.right, room.y + 38, 14, OBJECTIVE, bold=True, align="right")
        body = Box(room.x, room.y + 62, room.w, room.h - 62)
        if body.w > 600:
            marines, honor = body.columns(2, 32)
        else:
            marines = body._replace(h=24 + MARINE_ROW * 5)
            honor = Box(body.x, marines.bottom + 8, body.w, body.h - marines.h - 8)
        self._marines(ui, marines, squad)
        self._honor(ui, honor, squad)

    def _marines(self, ui: Ui, box: Box, squad: Score) -> None:
        ui.heading("Marines", box.x, box.y + 8, box.w - 50)
        ui.text("KILLS", box.right, box.y + 8, 14, SECONDARY, bold=True, align="right")
        fates, rows = squad.fates, box._replace(y=box.y + 24, h=box.h - 24)
        height = max(20, min(60, rows.h // max(5, len(fates))))
        for number, (marine, words, lives) in enumerate(fates[: int(rows.h // height)]):
            row, figure = rows.row(number, height), self.view.rulebook.content.units[marine.unit].figure
            parts.portrait(
                ui, figure, PLAYERS[squad.seat].colour, row.x + height / 2 - 2, row.cy, height - 4, not lives
            )
            ui.text(str(marine.kills), row.right, row.cy, 16, bold=True, align="right")
            used = ui.text(words, row.right - 36, row.cy, 14, BOON if lives else LOST, align="right")
            width, colour = row.w - height - used - 48, TEXT if lives else SECONDARY
            ui.text(marine.name, row.x + height + 4, row.cy, 16, colour, bold=True, width=width)

    def _honor(self, ui: Ui, box: Box, squad: Score) -> None:
        ui.heading("Honor", box.x, box.y + 8, box.w)
        lines = [(reason, f"{points:+}") for reason, points in squad.honor] or [("None earned", "")]
        team = self.view.rulebook.setup.seats[squad.seat].team
        pooled = (
            [] if team is None else [(f"{TEAMS.get(team, 'Team')}, pooled", str(self.game.honor[squad.seat]))]
        )
        fit = int((box.h - 20) // HONOR_ROW) - len(pooled)
        if len(lines) > fit:
            rest = sum(honor.points for honor in squad.honor[fit - 1 :])
            lines[fit - 1 :] = [("More in the full report", f"{rest:+}")]
        for number, (reason, points) in enumerate(lines + pooled):
            y, is_total = box.y + 34 + number * HONOR_ROW, number == len(lines)
            ui.text(reason, box.x, y, 15, OBJECTIVE if is_total else TEXT, bold=is_total, width=box.w - 44)
            ui.text(points, box.right, y, 16, OBJECTIVE, bold=True, align="right")


class FullReport(TextOverlay):
    """The overlay that gives a game's whole result, with nothing shortened."""

    def __init__(self, app: Host, view: BaseView, report: Report) -> None:
        super().__init__(app)
        self.view, self.report = view, report

    def compose(self, ui: Ui) -> None:
        view, report, room = self.view, self.report, self.dialog("Full report", 760, 668)
        passages = [Passage(report.explanation, 17), heading("The goal")]
        for part in report.all_goals:
            colour, icon = (BOON, "check_bold") if part.met else (LOST, "close_thick")
            passages.append(Passage(goal_line(part), 16, colour, icon))
        for squad in report.scores:
            passages.append(heading(f"Player {squad.seat + 1}: {squad.total} honor"))
            passages += [
                Passage(f"{one.points:+}  {one.reason}", 16, OBJECTIVE, "medal") for one in squad.honor
            ]
            for marine, words, lives in squad.fates:
                role = view.rulebook.content.units[marine.unit].name.lower()
                line = f"{marine.name}, {role}: {words.lower()}, with {counted(marine.kills, 'kill')}"
                passages.append(Passage(line, icon="account" if lives else "skull"))
        self.page.draw(ui, room._replace(h=room.h - 56), passages)
        self.back_button(Box(room.right - 150, room.bottom - 40, 150, 44))
