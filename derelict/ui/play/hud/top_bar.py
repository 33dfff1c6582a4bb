"""The round, whose turn it is, the next goal and the clock."""

from derelict.core import BaseView
from derelict.script import Progress
from derelict.session.rule_sets import rule_set_of
from derelict.ui import art
from derelict.ui.art.palette import BOON, BORDER, OBJECTIVE, SECONDARY, TEXT, THREAT, WARNING, WHITE, mix
from derelict.ui.kit import Box, Ui
from derelict.ui.names import player_name
from derelict.ui.play.calling import Call
from derelict.ui.play.looks import ENEMY_TEXT, side_colour

from .contents import HudContents
from .layout import WHOLE

GROUND = "#0A101A"
HURRY = 20


def ground(ui: Ui, box: Box, rule: float) -> None:
    ui.fill(box, GROUND, 0.96)
    ui.fill(Box(0, rule, box.w, 1), BORDER)
    ui.solid.append(box)


def top_bar(
    ui: Ui, box: Box, view: BaseView, seat: int, hud: HudContents, seconds_left: int | None, call: Call
) -> None:
    ground(ui, box, box.bottom - 1)
    ui.part(_whose_turn, box, view.round, call)
    right = divide(ui, hud.score(ui, box, view, seat), box.cy)
    if seconds_left is not None:
        right = divide(ui, _clock(ui, right, box.cy, seconds_left), box.cy)
    goal = next((part for part in rule_set_of(view.rulebook).progress(view) if not part.met), None)
    ui.part(_goal, _banner(ui, box).right + 6, right, box.cy, goal, hud.GOAL_MET)


def tally(ui: Ui, right: float, y: float, icon: str, colour: str, label: str, number: str) -> float:
    """Draw a labelled number, and return its left edge."""
    right -= ui.text(number, right, y, 22, bold=True, align="right") + (0 if ui.is_small else 7)
    label = "" if ui.is_small else label
    right -= ui.text(label, right, y, 14, SECONDARY, bold=True, spacing=1, align="right") + 14
    ui.icon(icon, right, y, 22, colour)
    return right - 10


def _clock(ui: Ui, right: float, y: float, seconds: int) -> float:
    colour = WARNING if seconds <= HURRY else TEXT
    ui.text(f"{seconds // 60}:{seconds % 60:02}", right, y, 22, colour, bold=True, align="right")
    right -= ui.measure(f"{seconds // 60}:00", 22, bold=True) + 16
    ui.icon("timer_outline", right, y, 22, colour)
    return right - 10


def divide(ui: Ui, right: float, y: float) -> float:
    gap = 7 if ui.width < WHOLE[0] else 14
    ui.fill(Box(right - gap, y - 12, 1, 24), BORDER)
    return right - 2 * gap


def _banner(ui: Ui, bar: Box) -> Box:
    return Box(96, 0, 256, bar.h) if ui.is_small else Box(118, 0, 276, bar.h)


def _whose_turn(ui: Ui, bar: Box, number: int, call: Call) -> None:
    """Draw the round, and a banner in the colour of whoever is waited for."""
    x = 14 + ui.text("ROUND", 14, bar.cy, 14, SECONDARY, bold=True, spacing=1)
    ui.text(f"{number:02}", x + 6, bar.cy, 20 if ui.is_small else 24, bold=True)
    box, (title, seats) = _banner(ui, bar), call
    colour = side_colour(seats[0]) if len(seats) == 1 else SECONDARY if seats else THREAT
    ui.image(art.banner, ui.px(box.w), ui.px(box.h), colour, at=(box.cx, box.cy))
    if not seats:
        ui.icon("skull", box.x + 34, box.cy, 22, ENEMY_TEXT)
    side = 18 if len(seats) < 2 else 14
    for place, seat in enumerate(seats):
        ui.image(art.player_badge, seat, ui.px(side), at=(box.x + 34 + place * (side + 2), box.cy))
    x = box.x + 52 + (side + 2) * max(0, len(seats) - 1)
    room, ink = box.right - 18 - x, mix(colour, WHITE, 0.45) if len(seats) == 1 else TEXT
    if ui.measure(title.upper(), 19, True, 1) <= room:
        ui.text(title.upper(), x, box.cy, 19, ink, bold=True, spacing=1)
    else:
        fits = ui.measure(title, 17, bold=True) <= room or len(seats) != 1
        ui.text(title if fits else player_name(seats[0]), x, box.cy, 17, ink, bold=True, width=room)


def _goal(ui: Ui, left: float, right: float, y: float, part: Progress | None, when_met: str) -> None:
    """Draw the next goal. Where its words have no room, the mission's panel has them."""
    words, count = (part.label, f"{part.done}/{part.needed}") if part else (when_met, "")
    room = right - left - 34 - ui.measure(count, 20, bold=True)
    if room < 0:
        return
    ui.icon("flag_variant" if part else "flag_checkered", left + 10, y, 20, OBJECTIVE if part else BOON)
    words = next(
        (one for one in (words, "Goal" if part else "Goal met") if ui.measure(one, 16, True) <= room), ""
    )
    used = ui.text(words, left + 26, y, 16, TEXT if part else BOON, bold=True)
    ui.text(count, left + 26 + used + 8 * bool(used), y, 20, OBJECTIVE, bold=True)
