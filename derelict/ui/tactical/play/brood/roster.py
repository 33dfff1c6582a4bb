"""The brood's pieces and their points, the nearest to the marines first."""

from functools import partial

from derelict.core import ENEMIES
from derelict.tactical import secrets
from derelict.tactical.previews import brood_plans
from derelict.tactical.table import View
from derelict.ui import art
from derelict.ui.art.palette import BORDER, OUTLINE, PANEL, SECONDARY, TEXT, mix
from derelict.ui.kit import Box, Canvas, Ui
from derelict.ui.kit.widgets import RAISED
from derelict.ui.names import own_name
from derelict.ui.play.hud.contents import HudContext
from derelict.ui.play.hud.panels import player_heading
from derelict.ui.play.looks import ENEMY_TEXT

HEADING, ROW, SMALL_ROW = 22, 27, 21


def roster(ui: Ui, box: Box, context: HudContext[View]) -> None:
    """If there are too many to show, it shows the page that has the selected piece."""
    view, height = context.view, SMALL_ROW if ui.is_small else ROW
    pieces, values = brood_plans.nearest_first(view), secrets.values_shown(view)
    room = int((box.h - HEADING) // height)
    fit = max(1, room if len(pieces) <= room else room - 1)
    place = next((place for place, one in enumerate(pieces) if one.id == context.picker.selected), 0)
    shown = pieces[place // fit * fit :][:fit]
    left_out = len(pieces) - len(shown)
    ui.fill(
        Box(box.x - 3, box.y - 2, box.w + 6, HEADING + height * (len(shown) + bool(left_out)) + 1), OUTLINE
    )
    heading, rows = box.cut_top(HEADING - 3, 3)
    player_heading(ui, heading, ENEMIES, own_name(context.seat) or "The brood", box.right)
    for number, piece in enumerate(shown):
        row = rows.row(number, height - 2, 2)
        is_hot = ui.control(("marine", piece.id), row, partial(context.click_marine, piece.id))
        name = f"Blip of {values[piece.id]}" if piece.id in view.blips and piece.id in values else piece.name
        is_lit, is_outside = piece.id == context.picker.selected, not view.is_aboard(piece)
        ui.part(_row, row, name, piece.actions, is_outside, is_lit, is_hot)
    if left_out:
        ui.text(f"{left_out} more", box.x + 6, rows.row(len(shown), height).cy - 1, 14, SECONDARY)


def _row(ui: Canvas, box: Box, name: str, points: int, is_outside: bool, is_lit: bool, is_hot: bool) -> None:
    edge = TEXT if is_lit else ENEMY_TEXT if is_hot else BORDER
    ui.panel(box, mix(PANEL, ENEMY_TEXT, 0.25) if is_lit else RAISED, edge, 4)
    used = ui.text(
        name, box.x + 6, box.cy, 14, TEXT if points or is_lit else SECONDARY, bold=True, width=box.w - 28
    )
    if is_outside and used + ui.measure("outside", 14) + 40 < box.w:
        ui.text("outside", box.right - 27, box.cy, 14, TEXT if is_lit else SECONDARY, align="right")
    if points:
        ui.image(art.action_pip, True, ENEMY_TEXT, ui.px(17), at=(box.right - 13, box.cy))
        ui.text(str(points), box.right - 13, box.cy, 14, PANEL, bold=True, align="centre")
