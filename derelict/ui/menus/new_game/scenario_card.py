"""The chosen scenario's story, its length and your best result, on the new-game screen."""

from derelict.script import counted
from derelict.session import records
from derelict.ui.art.palette import OBJECTIVE, SECONDARY
from derelict.ui.kit import Box, Ui
from derelict.ui.kit.canvas import LEADING
from derelict.ui.menus import parts
from derelict.ui.menus.pages import SOFT
from derelict.ui.menus.saves.pages import best

from .draft import Draft


def wide(ui: Ui, box: Box, draft: Draft, played: list[records.Record]) -> None:
    scenario = draft.all_scenarios[draft.scenario]
    ui.panel(box)
    parts.picture(ui, Box(box.x + 10, box.cy - 46, 136, 92), scenario.picture, scenario.icon, "#8CC8F5")
    words = Box(box.x + 164, box.y + 43, box.w - 330, 62)
    if taken := ui.text(_best(draft, played), words.right, box.y + 26, 15, OBJECTIVE, align="right"):
        ui.icon("trophy", words.right - taken - 14, box.y + 26, 18, OBJECTIVE)
    ui.text(scenario.name, words.x, box.y + 25, 24, bold=True, width=words.w - taken - 34 * bool(taken))
    _story(ui, words, draft)
    x = box.right - 86
    ui.icon("clock_outline", x, box.y + 28, 26, OBJECTIVE)
    ui.text(f"About {draft.minutes} min", x, box.y + 60, 18, OBJECTIVE, bold=True, align="centre")
    ui.text(f"{counted(scenario.rounds, 'round')} or so", x, box.y + 86, 14, SECONDARY, align="centre")


def narrow(ui: Ui, box: Box, draft: Draft, played: list[records.Record]) -> None:
    scenario, room = draft.all_scenarios[draft.scenario], box.inset(12, 8)
    ui.panel(box)
    length = f"About {draft.minutes} min, or {counted(scenario.rounds, 'round')}"
    _, room = room.cut_top(ui.paragraph(scenario.name, room, 19, bold=True))
    _, room = room.cut_top(ui.paragraph(f"{length}\n{_best(draft, played)}", room, 15, OBJECTIVE), 4)
    _story(ui, room, draft)


def _story(ui: Ui, box: Box, draft: Draft) -> None:
    scenario = draft.all_scenarios[draft.scenario]
    fits = scenario.briefing and len(ui.wrap(scenario.briefing, box.w, 15)) * 15 * LEADING <= box.h
    ui.paragraph(scenario.briefing if fits else scenario.text, box, 15, SOFT)


def _best(draft: Draft, played: list[records.Record]) -> str:
    """Word your best result with this scenario, difficulty and number of players, if you have one."""
    standing = records.standing(played, draft.scenario, draft.difficulty, draft.players)
    return best(standing) if standing else ""
