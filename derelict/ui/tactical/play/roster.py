"""Every marine, under the player who commands him: his points, ammunition, psi and states."""

from functools import partial
from typing import NamedTuple

from derelict.tactical import secrets
from derelict.tactical.table import Model, View
from derelict.tactical.table.values import points_of
from derelict.ui import art
from derelict.ui.art import mod_art
from derelict.ui.art.palette import BORDER, BRASS, OUTLINE, PANEL, PSYCHIC, SECONDARY, TEXT, mix
from derelict.ui.kit import Box, Canvas, Ui
from derelict.ui.kit.widgets import FAINT, RAISED
from derelict.ui.play.hud.contents import HudContext
from derelict.ui.play.hud.panels import player_heading, seat_name
from derelict.ui.play.looks import FigureLook, StatusBadge, figure_of, side_colour

from .pieces import badges_of

HEADING, TALLEST, TWO_LINES, SHORTEST = 22, 54, 38, 18
MOST_PIPS = 6


class RosterEntry(NamedTuple):
    """Everything that one marine's row in the roster is drawn from."""

    model: Model
    figure: FigureLook
    role: str
    points: int
    badges: tuple[StatusBadge, ...]
    fate: str
    is_lit: bool
    is_hot: bool
    psi: str


def roster(ui: Ui, box: Box, context: HudContext[View]) -> None:
    view, seat = context.view, context.seat
    fates = {one.id: "Got out" for one in view.departed} | {one.id: "Fallen" for one in view.fallen}
    aboard, gone = view.marines(), [one for one in (*view.departed, *view.fallen) if one.is_marine]
    room = box.h - HEADING * view.rulebook.players
    fit = int(room // SHORTEST)
    # If there are too many to show, those of the player who is asked come first.
    shown = [*sorted(aboard, key=lambda one: one.side != seat), *gone][:fit]
    height, y = min(TALLEST, room / max(1, len(shown))), box.y
    ui.fill(Box(box.x - 3, y - 2, box.w + 6, box.h - room + height * len(shown) + 1), OUTLINE)
    for player in range(view.rulebook.players):
        is_bot = context.players.shows_bot(player)
        is_active = player == seat or view.rulebook.shared_turn
        state = "done" if player in (*view.ended, *view.done) else "active" if is_active else "waiting"
        state = state if view.rulebook.players > 1 and view.stage == "orders" else ""
        ui.part(_heading, Box(box.x, y, box.w, HEADING - 3), player, seat_name(player, is_bot), state)
        y += HEADING
        for model in (one for one in shown if one.side == player):
            row, fate = Box(box.x, y, box.w, height - 2), fates.get(model.id, "")
            is_hot = not fate and ui.control(
                ("marine", model.id), row, partial(context.click_marine, model.id)
            )
            badges = () if fate else tuple(badges_of(view, model))
            is_lit = not fate and model.id == context.picker.selected
            role, points = view.unit(model).name.split()[-1].capitalize(), points_of(view, model)
            psi = "" if not model.psi else "?" if secrets.hides(view, "marines") else str(model.psi)
            entry = RosterEntry(
                model, figure_of(view, model), role, points, badges, fate, is_lit, is_hot, psi
            )
            ui.part(_row, row, entry)
            y += height


def _heading(ui: Canvas, box: Box, seat: int, name: str, state: str) -> None:
    used = ui.text(state, box.right, box.cy, 14, TEXT if state == "active" else SECONDARY, align="right")
    player_heading(ui, box, seat, name, box.right - used - 4)


def _row(ui: Canvas, box: Box, shown: RosterEntry) -> None:
    model, colour, is_tall = shown.model, side_colour(shown.model.side), box.h >= TWO_LINES
    edge = TEXT if shown.is_lit else colour if shown.is_hot else BORDER
    ui.panel(box, mix(PANEL, colour, 0.3) if shown.is_lit else RAISED, edge, 7 if is_tall else 4)
    side = min(box.h - 3, 44)
    at = box.x + 3 + side / 2, box.cy
    opacity = 0.25 if shown.fate else 1
    ui.image(mod_art.portrait, *shown.figure, ui.px(44), at=at, size=(side, side), opacity=opacity)
    left, right = box.x + side + 7, box.right - 6
    upper, lower = (box.y + box.h * 0.3, box.y + box.h * 0.72) if is_tall else (box.cy, box.cy)
    if shown.fate:
        start = right - ui.text(shown.fate, right, lower, 14, FAINT, align="right")
    elif is_tall:
        _pips(ui, shown, left + 5, lower, 10)
        start = _supplies(ui, shown, right, lower, left + 12 * min(MOST_PIPS, shown.points))
    else:
        start = right - 9 * min(MOST_PIPS, max(shown.points, model.actions))
        _pips(ui, shown, start + 5, lower, 8)
        start = _supplies(ui, shown, start - 2, lower, left + 40)
    width = (right if is_tall else start - 2) - left
    used = ui.text(
        model.name, left, upper, 15 if is_tall else 14, FAINT if shown.fate else TEXT, bold=True, width=width
    )
    if is_tall and not shown.fate and ui.measure(shown.role, 14) < width - used - 5:
        ui.text(shown.role, right, upper, 14, TEXT if shown.is_lit else SECONDARY, align="right")


def _pips(ui: Canvas, shown: RosterEntry, x: float, y: float, size: float) -> None:
    model, step = shown.model, size * 1.15
    for number in range(min(MOST_PIPS, max(shown.points, model.actions))):
        at = x + number * step, y
        ui.image(art.action_pip, number < model.actions, side_colour(model.side), ui.px(size), at=at)


def _supplies(ui: Canvas, shown: RosterEntry, right: float, y: float, least: float) -> float:
    """Draw a marine's badges, ammunition and psi from the right, as room allows, and return the left edge."""
    model = shown.model
    shots = "/".join(str(arm.shots) for arm in model.arms if arm.shots is not None)
    stores = [one for one in ((shots, "ammunition", BRASS), (shown.psi, "creation", PSYCHIC)) if one[0]]
    kept = sum(ui.measure(number, 14, bold=True) + 15 for number, *_ in stores)
    for place, badge in enumerate(shown.badges):
        if not place or right - 16 - kept >= least:
            ui.image(art.status_badge, badge.icon, badge.colour, ui.px(17), at=(right - 8, y))
            right -= 17
    for number, icon, colour in stores:
        right -= (
            ui.text(number, right - 1, y, 14, TEXT if shown.is_lit else colour, bold=True, align="right") + 15
        )
        ui.icon(icon, right + 7, y, 14, colour)
    return right
