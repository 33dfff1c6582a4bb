"""The roster of a small window: your marines by name, and of the others only their health and who can act."""

from functools import partial

from derelict.core import AnyModel
from derelict.ui import art
from derelict.ui.art.palette import BORDER, PANEL, TEXT, mix
from derelict.ui.kit import Box, Ui
from derelict.ui.kit.widgets import RAISED
from derelict.ui.play.looks import side_colour, stance_badges

from .contents import HudContext
from .panels import health

TALLEST, SHORTEST, SQUAD = 28, 17, 24


def small_roster(ui: Ui, box: Box, context: HudContext) -> None:
    view, seat = context.view, context.seat
    others = [other for other in range(view.rulebook.players) if other != seat]
    room = box.h - SQUAD * len(others)
    own = view.marines(seat)[: int(room // SHORTEST)]
    for model in own:
        row, box = box.cut_top(min(TALLEST, room / len(own)) - 1, 1)
        _marine(ui, row, context, model)
    for other in others:
        row, box = box.cut_top(SQUAD - 1, 1)
        ui.panel(row, edge=side_colour(other), cut=4)
        ui.image(art.player_badge, other, ui.px(14), at=(row.x + 12, row.cy))
        marines = view.marines(other)
        for model, cell in zip(marines, row.cut_left(22)[1].columns(max(5, len(marines))), strict=False):
            ui.control(("marine", model.id), cell, partial(context.click_marine, model.id), hint=model.name)
            ui.text(str(model.hits), cell.cx - 3, cell.cy, 15, bold=True, align="centre")
            if model.actions:
                ui.image(art.action_pip, True, side_colour(other), ui.px(7), at=(cell.cx + 6, cell.y + 7))


def _marine(ui: Ui, row: Box, context: HudContext, model: AnyModel) -> None:
    colour, is_lit = side_colour(model.side), model.id == context.picker.selected
    is_hot = ui.control(("marine", model.id), row, partial(context.click_marine, model.id))
    edge = TEXT if is_lit else colour if is_hot else BORDER
    ui.panel(row, mix(PANEL, colour, 0.3) if is_lit else RAISED, edge, cut=4)
    health(ui, model.hits, row.right - 26, row.cy)
    x = row.right - 36
    if badges := stance_badges(model):
        ui.image(art.status_badge, badges[0].icon, badges[0].colour, ui.px(16), at=(x, row.cy))
    elif model.actions:
        ui.image(art.action_pip, True, colour, ui.px(17), at=(x, row.cy))
        ui.text(str(model.actions), x, row.cy, 14, PANEL, bold=True, align="centre")
    ui.text(model.name, row.x + 5, row.cy, 14, bold=True, width=row.w - 51)
