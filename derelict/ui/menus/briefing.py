from derelict.session.game import Game
from derelict.ui.art.palette import CONNECTION, OBJECTIVE, SECONDARY
from derelict.ui.kit import Box, Ui
from derelict.ui.kit.page import Page, Passage, heading, titled
from derelict.ui.play.secrecy import Secrecy

from . import parts
from .navigation import MenuNavigator
from .pages import SOFT
from .report import GameReport, goal_line
from .text_overlay import TextOverlay

BROOD_NOTES = (
    ("star", "The brood wins if the marines do not."),
    ("radar", "Bring blips in at the entries, and keep them out of sight. Each hides what it is worth."),
    ("sword", "Convert them round a corner, then rush: the brood wins up close, and dies in long corridors."),
)
PEEKING = "Hold Peek, above the board, to see your own secrets, while the other side looks away."


class Briefing(TextOverlay):
    """The overlay that tells a game's story, goals and optional rules."""

    def __init__(self, app: MenuNavigator, game: Game) -> None:
        super().__init__(app)
        self.view, self.seed = game.view(), game.seed_text
        self.report = app.front_ends[self.view.rulebook.rules].report(self.view)
        self._is_duel = Secrecy(self.view.rulebook, app.seats).has_two_sides

    def compose(self, ui: Ui) -> None:
        rulebook, passages = self.view.rulebook, self._passages()
        scenario = rulebook.scenario
        height = min(680, max(465, 180 + Page.height(ui, 640, passages)))
        room = self.dialog(scenario.name, 960, height)
        foot, room = room.cut_bottom(40 if ui.is_small else 46, 8)
        facts = {"Hulk": rulebook.hulk_name} if rulebook.hulk_name else {}
        facts |= {
            "Enemies": rulebook.content.enemies[rulebook.setup.enemies].name,
            "Difficulty": rulebook.content.difficulties[rulebook.setup.difficulty].name,
            "Players": str(len(rulebook.seats)),
            "Seed": self.seed,
        }
        if ui.is_small:
            passages += [heading("This game"), *(Passage(f"{one}: {facts[one]}", 15, SOFT) for one in facts)]
        else:
            side, room = room.cut_left(240, 28)
            parts.picture(ui, side._replace(y=side.y + 2, h=164), scenario.picture, scenario.icon, OBJECTIVE)
            parts.facts(ui, Box(side.x, side.y + 178, side.w, 25), facts)
        self.page.draw(ui, room, passages)
        parts.prompts(ui, foot.x, foot.cy, (("controls", "Controls"), ("codex", "Rules")))
        begin, _ = foot.cut_right(220)
        ui.button("begin", begin, "MOVE OUT", self.on_back, accent=CONNECTION, prompt="confirm", size=19)

    def _passages(self) -> list[Passage]:
        rulebook, report = self.view.rulebook, self.report
        passages = [
            Passage(rulebook.scenario.briefing or rulebook.scenario.text, 17),
            *titled("For the marines to win" if rulebook.keeps_secrets else "To win", how_to_win(report)),
        ]
        if rulebook.keeps_secrets:
            passages += titled("The brood", (Passage(line, 15, SOFT, icon) for icon, line in BROOD_NOTES))
            passages += [Passage(PEEKING, 15, SOFT, "eye_off")] * self._is_duel
        if report.trait:
            passages += [heading(rulebook.hulk_name), Passage(report.trait, 15, SOFT, "star_four_points")]
        passages += titled("What to expect", (Passage(line, 15, SOFT, "radar") for line in report.to_expect))
        options = (rulebook.content.options[key] for key in rulebook.setup.options)
        optional = (Passage(f"{one.name}. {one.text}", 15, SOFT, one.icon) for one in options)
        return passages + titled("Optional rules", optional)


def how_to_win(report: GameReport) -> list[Passage]:
    goals = (
        Passage(goal_line(part), 17, OBJECTIVE, "rhombus" if part.met else "rhombus_outline")
        for part in report.all_goals
    )
    return [*goals, Passage(report.ends, 15, SECONDARY, "flag_checkered")]
