"""The result screen."""

from collections.abc import Callable, Sequence
from functools import partial

from derelict.core import ENEMIES, BaseView
from derelict.expedition.texts import rules_text
from derelict.script import counted
from derelict.session import codes, folders, match, records, service
from derelict.session.game import Game
from derelict.session.replays import Replay
from derelict.session.story import Story, story_of
from derelict.ui import art
from derelict.ui.art.palette import BOON, BROOD, CONNECTION, OBJECTIVE, PANEL, PLAYERS, SECONDARY, THREAT, mix
from derelict.ui.input import Intent, Pointer
from derelict.ui.kit import Box, Host, Screen, Ui
from derelict.ui.kit.focus import after
from derelict.ui.kit.page import Page, Passage, heading
from derelict.ui.kit.widgets import Press
from derelict.ui.names import player_name

from . import holders, parts
from .backdrop import backdrop
from .match_report import match_passages, match_verdict
from .navigation import MenuNavigator
from .new_game.seat_panel import TEAMS
from .report import GameReport, Score, goal_line, with_kills
from .story import LOST, draw_map, draw_threat, story_passages
from .text_overlay import TextOverlay

COLOURS = {"victory": CONNECTION, "withdrawal": "#FFC55A", "defeat": THREAT}
HEAD, SQUADS, BROOD_ROW, FOOT, GAP = 92, 76, 30, 62, 10
WIDEST = 1400
SHORT_LABELS = {"picture": "Picture", "next": "Next game", "report": "Report", "sides": "Swap"}
TURNING_POINTS = range(8, 2, -1)
"""As many as fit are told, but no fewer than the last of these."""


class ResultScreen(Screen):
    """Tells how a game ended and how it went, and offers the next."""

    app: MenuNavigator

    def __init__(self, app: MenuNavigator, game: Game) -> None:
        super().__init__(app)
        self.game, self.view, self.page = game, game.view(), Page()
        self.report = app.front_ends[self.view.rulebook.rules].report(self.view)
        if verdict := match_verdict(game):
            self.report = self.report._replace(explanation=verdict)
        self.comparison = match_passages(game)
        self.story, self.best = story_of(game), records.new_best(game)
        known = app.content.definitions
        self.awards = [
            Passage(f"Commendation: {one.name}. {' '.join(rules_text(known, one))}", 16, OBJECTIVE, one.icon)
            for one in service.brought_by_game(known, game)
        ]
        self.code = codes.of_game(game)
        self.next_game = app.next_game(game.setup)
        self._is_picture = False
        self._panel = "Story"
        """A small screen shows only this one."""
        # A press that was meant for the game must not leave this screen, so the report has the focus,
        # and lies where the end of the turn did.
        self.ui.focus = "report"

    def compose(self, ui: Ui) -> None:
        backdrop(ui, dim=0.82)
        room = ui.box.centred(min(ui.width - (12 if ui.is_small else 32), WIDEST), ui.height)
        head, body = room.cut_top(HEAD, GAP)
        foot, body = body.cut_bottom(46 if ui.is_small else FOOT, GAP)
        parts.bar(ui, 0, HEAD)
        self._outcome(ui, head)
        if ui.is_small:
            self._panels()[self._panel](ui, body)
        else:
            squads, body = body.cut_bottom(SQUADS + (BROOD_ROW + GAP) * bool(self.report.brood), GAP)
            left, right = body.columns(2, GAP)
            chart, story = right.cut_bottom(max(100, right.h * 0.27), GAP)
            for draw, box in zip(self._panels().values(), (story, left, chart, squads), strict=True):
                draw(ui, box)
        parts.bar(ui, foot.y, foot.h + 1)
        foot = foot.inset(0, 5 if ui.is_small else 9)
        if self._is_picture:
            ui.text("DERELICT", foot.cx, foot.cy, 22, SECONDARY, bold=True, spacing=8, align="centre")
        else:
            self._buttons(ui, foot)

    def on_back(self) -> None:
        self.app.show_title()

    def on_intent(self, intent: Intent) -> None:
        if not self.page.on_intent(intent):
            super().on_intent(intent)

    def on_pointer(self, pointer: Pointer) -> None:
        self.page.on_pointer(pointer)

    def _panels(self) -> dict[str, Callable[[Ui, Box], None]]:
        return {
            "Story": self._story,
            "Map": partial(draw_map, story=self.story),
            "Threat": partial(draw_threat, story=self.story),
            "Squads": self._squads,
        }

    def _squads(self, ui: Ui, box: Box) -> None:
        scores = self.report.scores
        across = min(2, len(scores)) if ui.is_small else len(scores)
        for number, squad in enumerate(scores):
            row, column = divmod(number, across)
            self._squad(ui, box.row(row, SQUADS, GAP).columns(across, GAP)[column], squad)
        if brood := self.report.brood:
            top = box.row(-(-len(scores) // across), SQUADS, GAP).y
            self._brood(ui, box._replace(y=top, h=BROOD_ROW), brood)

    def _brood(self, ui: Ui, box: Box, score: Score) -> None:
        ui.panel(box, edge=mix(PANEL, BROOD.colour, 0.7))
        ui.image(art.player_badge, ENEMIES, ui.px(16), at=(box.x + 20, box.cy))
        used = ui.text(player_name(score.seat).upper(), box.x + 34, box.cy, 16, BROOD.colour, bold=True)
        ui.text(f"The brood  ·  {score.about}", box.x + 46 + used, box.cy, 14, SECONDARY)
        ui.text(f"{score.total} honor", box.right - 12, box.cy, 16, OBJECTIVE, bold=True, align="right")

    def _change_sides(self) -> None:
        holders.change_sides(self.app, self.view.rulebook.players)
        self.app.start(match.second_game(self.game))

    def _buttons(self, ui: Ui, row: Box) -> None:
        app, key = self.app, self.next_game.scenario
        rules = app.content.rule_set_for(key)
        coming = app.content.table(rules, rules.scenario_kind)[key].name
        has_match = match.has_second_game(self.game)
        buttons: tuple[tuple[str, str, str, Press], ...] = (
            ("title", "Title", "home", self.on_back),
            ("watch", "Watch", "movie_open", lambda: app.show_replay(Replay.of(self.game))),
            ("picture", "Save picture", "camera", self._save_picture),
            ("sides", "Change sides", "swap_horizontal", self._change_sides)
            if has_match
            else ("again", "Same seed", "replay", partial(app.start, self.game.setup)),
            ("next", f"Next: {coming}", "play", partial(app.start, self.next_game)),
            ("report", "Full report", "text_box", self._open_report),
        )
        if ui.is_small:
            other = after(list(self._panels()), self._panel, 1)
            turn = "panel", other, "", partial(setattr, self, "_panel", other)
            buttons = (
                turn,
                *((key, SHORT_LABELS.get(key, label), "", press) for key, label, _, press in buttons),
            )
        elif sum(ui.measure(label, 16, bold=True) + 70 for _, label, _, _ in buttons) > row.w:
            buttons = tuple(
                (key, SHORT_LABELS.get(key, label), icon, press) for key, label, icon, press in buttons
            )
        needs = [60 if key == "panel" else ui.measure(label, 16, bold=True) for key, label, _, _ in buttons]
        for (key, label, icon, press), box in zip(buttons, row.share_out(needs, 6), strict=True):
            accent = CONNECTION if key == ("sides" if has_match else "next") else None
            ui.button(key, box, label, press, icon=icon, accent=accent, size=16)

    def _open_report(self) -> None:
        self.app.open(FullReport(self.app, self.view, self.report, self.story, self.code))

    def _save_picture(self) -> None:
        self.app.say("")
        self._is_picture = True
        self.refresh()
        picture = self.app.picture()
        self._is_picture = False
        self.refresh()
        try:
            path = folders.new_picture(self.view.rulebook.scenario.name)
            picture.save(path, "PNG")
        except OSError as error:
            self.app.say(f"The picture could not be saved in {folders.pictures()}: {error.strerror}.")
        else:
            self.app.say(f"Saved as {path}")

    def _outcome(self, ui: Ui, box: Box) -> None:
        view, colour = self.view, COLOURS[self.view.outcome or "defeat"]
        ui.image(art.glow, colour, ui.px(128), at=(box.x + 150, box.cy), size=(700, 150), opacity=0.28)
        rulebook, verdict = view.rulebook, self.report.verdict.upper()
        facts = rulebook.scenario.name, rulebook.hulk_name, counted(view.round, "round")
        best = ui.text(self.best, box.right, box.y + 18, 16, OBJECTIVE, bold=True, align="right")
        if best:
            ui.icon("trophy", box.right - best - 16, box.y + 18, 20, OBJECTIVE)
        line = [
            *filter(None, facts),
            f"seed {self.game.setup.seed}",
            *[f"code {self.code}"] * bool(self.code),
        ]
        while line and ui.measure("  ·  ".join(line).upper(), 14, True, 1) > box.w - best - 40:
            line.pop()
        ui.text("  ·  ".join(line).upper(), box.x + 2, box.y + 18, 14, SECONDARY, bold=True, spacing=1)
        size = 26 if ui.is_small else 36 if " " in verdict else 46
        used = ui.text(verdict, box.x, box.y + 59, size, colour, bold=True, spacing=4)
        words = Box(box.x + used + 20, box.y + 29, box.w - used - 20, 62)
        ui.caption(self.report.explanation, words, 15 if ui.is_small else 17)

    def _story(self, ui: Ui, box: Box) -> None:
        ui.panel(box)
        room = box.inset(14, 10)
        for most in TURNING_POINTS:
            passages = [
                *self.comparison,
                *goal_passages(self.report),
                *self.awards,
                *story_passages(self.story, most),
            ]
            if Page.height(ui, room.w, passages) <= room.h:
                break
        self.page.draw(ui, room, passages)

    def _squad(self, ui: Ui, box: Box, squad: Score) -> None:
        seat, colour = squad.seat, PLAYERS[squad.seat].colour
        ui.panel(box, edge=mix(PANEL, colour, 0.7), cut=10)
        room = box.inset(12, 8)
        ui.image(art.player_badge, seat, ui.px(16), at=(room.x + 8, room.y + 10))
        name = ui.text(player_name(seat).upper(), room.x + 22, room.y + 10, 16, colour, bold=True) + 34
        total = f"{squad.total} honor"
        if ui.measure(total, 16, bold=True) > room.w - name:
            total = str(squad.total)
            ui.icon("medal", room.right - ui.measure(total, 16, bold=True) - 10, room.y + 10, 16, OBJECTIVE)
        honor = ui.text(total, room.right, room.y + 10, 16, OBJECTIVE, bold=True, align="right")
        if (spare := room.w - name - honor - 12) > 200:
            reasons = ", ".join(line.reason for line in squad.honor)
            about = f"{squad.about}  ·  {reasons}"
            is_whole = reasons and ui.measure(about, 14) <= spare
            ui.text(
                about if is_whole else squad.about, room.x + name, room.y + 10, 14, SECONDARY, width=spare
            )
        cells = Box(room.x, room.y + 24, room.w, 38).columns(max(5, len(squad.fates)))
        for (marine, words, lives), cell in zip(squad.fates, cells, strict=False):
            figure, size = self.view.rulebook.content.units[marine.unit].figure, min(cell.h, cell.w)
            parts.portrait(ui, figure, colour, cell.x + size / 2, cell.cy, size, not lives)
            if not lives:
                ui.icon("skull", cell.x + size - 8, cell.bottom - 8, 16, LOST)
            x, width = cell.x + size + 6, cell.w - size - 10
            if width >= max(70, ui.measure(words, 14)):
                whole = with_kills(words, marine.kills)
                ui.text(marine.name, x, cell.cy - 9, 15, bold=True, width=width)
                fate = whole if ui.measure(whole, 14) <= width else words
                ui.text(fate, x, cell.cy + 9, 14, BOON if lives else LOST, width=width)


def goal_passages(report: GameReport) -> list[Passage]:
    return [
        Passage(goal_line(part), 16, *((BOON, "check_bold") if part.met else (LOST, "close_thick")))
        for part in report.all_goals
    ]


def honor_passages(who: str, earned: Sequence[tuple[str, int]]) -> list[Passage]:
    lines = (Passage(f"{points:+}  {reason}", 16, OBJECTIVE, "medal") for reason, points in earned)
    return [heading(f"{who}: {sum(points for _, points in earned)} honor"), *lines]


class FullReport(TextOverlay):
    """The overlay that gives a game's whole result, with nothing shortened."""

    def __init__(self, app: Host, view: BaseView, report: GameReport, story: Story, code: str = "") -> None:
        super().__init__(app)
        self.view, self.report, self.story, self.code = view, report, story, code

    def compose(self, ui: Ui) -> None:
        room = self.dialog("Full report", 760, 668)
        self.page.draw(ui, room._replace(h=room.h - 56), self.passages())
        self.back_button(Box(room.right - 150, room.bottom - 40, 150, 44))

    def passages(self) -> list[Passage]:
        view, report = self.view, self.report
        passages = [Passage(report.explanation, 17), heading("The goal"), *goal_passages(report)]
        if self.code:
            passages += [
                heading("Share it"),
                Passage(f"A friend gets the same game with the code {self.code}.", 16),
            ]
        seats = view.rulebook.setup.seats
        for squad in report.scores:
            passages += honor_passages(player_name(squad.seat), squad.honor)
            if (team := seats[squad.seat].team) is not None:
                pooled = sum(one.total for one in report.scores if seats[one.seat].team == team)
                passages.append(
                    Passage(f"{TEAMS.get(team, 'Team')}, pooled: {pooled}", 16, OBJECTIVE, "sigma")
                )
            for marine, words, lives in squad.fates:
                role = view.rulebook.content.units[marine.unit].name.lower()
                line = f"{marine.name}, {role}: {with_kills(words.lower(), marine.kills)}"
                passages.append(Passage(line, icon="account" if lives else "skull"))
        if brood := report.brood:
            passages += honor_passages(f"{player_name(brood.seat)}, the brood", brood.honor)
        return passages + story_passages(self.story, len(self.story.happenings))
