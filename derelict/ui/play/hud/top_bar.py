"""The round, whose turn it is, the next goal, honor and threat."""

from derelict.crawl import ending
from derelict.crawl.previews.danger import break_chance
from derelict.crawl.table.view import View
from derelict.script.rules import Progress
from derelict.ui import art
from derelict.ui.art.palette import BOON, BORDER, OBJECTIVE, SECONDARY, THREAT
from derelict.ui.kit import Box, Ui
from derelict.ui.play.looks import ENEMY_TEXT, side_colour
from derelict.ui.play.wording import percent, player_name

GROUND = "#0A101A"
SEGMENTS = 10


def ground(ui: Ui, box: Box, rule: float) -> None:
    ui.fill(box, GROUND, 0.96)
    ui.fill(Box(0, rule, box.w, 1), BORDER)
    ui.solid.append(box)


def top_bar(ui: Ui, box: Box, view: View, seat: int) -> None:
    ground(ui, box, box.bottom - 1)
    title = "Your turn" if view.book.players == 1 else f"{player_name(view.player)}’s turn"
    title = "Mission over" if view.outcome else "Enemy turn" if view.enemy_turn else title
    ui.part(_whose_turn, box, view.round, None if view.enemy_turn else view.player, title)
    goal = next((part for part in ending.progress(view) if not part.met), None)
    ui.part(_score, box, view.stock.pool, percent(break_chance(view)), ending.honor(view)[seat], goal)


def _score(ui: Ui, box: Box, pool: int, chance: str, honor: int, goal: Progress | None) -> None:
    y = box.cy
    right = _divide(ui, _threat(ui, box.right - 14, y, pool, chance), y)
    right -= ui.text(str(honor), right, y, 22, bold=True, align="right") + 7
    right -= ui.text("HONOR", right, y, 14, SECONDARY, bold=True, spacing=1, align="right") + 14
    ui.icon("medal", right, y, 22, OBJECTIVE)
    _goal(ui, 400, _divide(ui, right - 10, y), y, goal)


def _divide(ui: Ui, right: float, y: float) -> float:
    ui.fill(Box(right - 14, y - 12, 1, 24), BORDER)
    return right - 28


def _whose_turn(ui: Ui, bar: Box, number: int, player: int | None, title: str) -> None:
    """With no player, it is the enemy's."""
    x = 14 + ui.text("ROUND", 14, bar.cy, 14, SECONDARY, bold=True, spacing=1)
    ui.text(f"{number:02}", x + 6, bar.cy, 24, bold=True)
    box, colour = Box(118, 0, 276, bar.h), THREAT if player is None else side_colour(player)
    ui.image(art.banner, ui.px(box.w), ui.px(box.h), colour, at=(box.cx, box.cy))
    if player is None:
        ui.icon("skull", box.x + 34, box.cy, 22, ENEMY_TEXT)
    else:
        ui.image(art.player_badge, player, ui.px(18), at=(box.x + 34, box.cy))
    ui.text(title.upper(), box.x + 52, box.cy, 19, bold=True, spacing=1)


def _goal(ui: Ui, left: float, right: float, y: float, part: Progress | None) -> None:
    ui.icon("flag_variant" if part else "flag_checkered", left + 10, y, 20, OBJECTIVE if part else BOON)
    if part is None:
        ui.text("Goal met: get your marines out", left + 26, y, 16, BOON, bold=True, width=right - left - 26)
        return
    count = f"{part.done}/{part.needed}"
    room = right - left - 34 - ui.measure(count, 20, bold=True)
    used = ui.text(part.label, left + 26, y, 16, bold=True, width=room)
    ui.text(count, left + 34 + used, y, 20, OBJECTIVE, bold=True)


def _threat(ui: Ui, right: float, y: float, pool: int, chance: str) -> float:
    """Returns its left edge."""
    right -= ui.text("to break loose", right, y + 2, 14, SECONDARY, align="right") + 5
    ui.text(chance, right, y, 21, ENEMY_TEXT, bold=True, align="right")
    right -= ui.measure("100%" if len(chance) > 3 else "00%", 21, bold=True) + 8
    for number in range(SEGMENTS):
        x = right - (SEGMENTS - number) * 10
        ui.image(art.threat_segment, number < pool, ui.px(11), ui.px(20), at=(x + 5, y))
    right -= SEGMENTS * 10 + 8
    right -= ui.text(f"THREAT {pool}", right, y, 14, ENEMY_TEXT, bold=True, spacing=1, align="right") + 14
    ui.icon("radar", right, y, 22, THREAT)
    return right - 10
