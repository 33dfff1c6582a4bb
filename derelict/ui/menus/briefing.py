from derelict.session.game import Game
from derelict.ui import art
from derelict.ui.art.palette import CONNECTION, OBJECTIVE, SECONDARY
from derelict.ui.kit import Box, Ui
from derelict.ui.kit.page import Page, Passage, heading

from . import parts
from .navigation import MenuNavigator
from .pages import SOFT
from .report import goal_line
from .text_overlay import TextOverlay


class Briefing(TextOverlay):
    """The overlay that tells a game's story, goals and optional rules."""

    def __init__(self, app: MenuNavigator, game: Game) -> None:
        super().__init__(app)
        self.view, self.seed = game.view(), game.setup.seed
        self.report = app.front_ends[self.view.rulebook.rules].report(self.view)

    def compose(self, ui: Ui) -> None:
        rulebook, passages = self.view.rulebook, self._passages()
        scenario = rulebook.scenario
        height = min(680, max(465, 180 + Page.height(ui, 640, passages)))
        room = self.dialog(scenario.name, 960, height)
        at = room.x + 120, room.y + 84
        ui.image(art.card_art, scenario.icon, OBJECTIVE, ui.px(240), ui.px(164), at=at)
        facts = {"Hulk": rulebook.hulk_name} if rulebook.hulk_name else {}
        facts |= {
            "Enemies": rulebook.content.enemies[rulebook.setup.enemies].name,
            "Difficulty": rulebook.content.difficulties[rulebook.setup.difficulty].name,
            "Players": str(rulebook.players),
            "Seed": str(self.seed),
        }
        for number, (label, value) in enumerate(facts.items()):
            y = room.y + 190 + number * 25
            ui.text(label, room.x, y, 15, SECONDARY)
            ui.text(value, room.x + 240, y, 15, bold=True, align="right", width=160)
        self.page.draw(ui, Box(room.x + 268, room.y, 640, room.h - 58), passages)
        parts.prompts(ui, room.x, room.bottom - 20, (("controls", "Controls"), ("codex", "Rules")))
        begin = Box(room.right - 220, room.bottom - 44, 220, 48)
        ui.button("begin", begin, "MOVE OUT", self.on_back, accent=CONNECTION, prompt="confirm", size=19)

    def _passages(self) -> list[Passage]:
        rulebook, report = self.view.rulebook, self.report
        passages = [Passage(rulebook.scenario.briefing or rulebook.scenario.text, 17), heading("To win")]
        for part in report.all_goals:
            icon = "rhombus" if part.met else "rhombus_outline"
            passages.append(Passage(goal_line(part), 17, OBJECTIVE, icon))
        passages.append(Passage(report.ends, 15, SECONDARY, "flag_checkered"))
        passages += (
            [heading(rulebook.hulk_name), Passage(report.trait, 15, SOFT, "star_four_points")]
            if report.trait
            else []
        )
        passages += [heading("What to expect")] if report.to_expect else []
        passages += [Passage(line, 15, SOFT, "radar") for line in report.to_expect]
        options = [rulebook.content.options[key] for key in rulebook.setup.options]
        passages += [heading("Optional rules")] if options else []
        return passages + [
            Passage(f"{option.name}. {option.text}", 15, SOFT, option.icon) for option in options
        ]
