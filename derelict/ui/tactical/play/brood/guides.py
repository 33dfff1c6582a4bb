"""Draws what helps the brood's player choose: where a blip may not step, the group, and overwatch shots."""

from derelict.core import DIRECTIONS
from derelict.tactical.previews import brood_plans
from derelict.ui import art
from derelict.ui.art import mod_art, palette
from derelict.ui.play.board.figures import FIGURE
from derelict.ui.play.board.guides import arrows, hatch
from derelict.ui.play.board.layer import BoardLayer, bearing_of, middle
from derelict.ui.play.looks import figure_of

from .order_picker import SEVERAL, BroodPicker

BAR_ICONS = {"seen": "eye", "beside": "account_alert", "object": "cube_outline", "duct": "cancel"}


def draw_barred(layer: BoardLayer, picker: BroodPicker) -> None:
    barred = brood_plans.barred_to_blips(picker.view) if picker.planner and picker.is_blip else {}
    hatch(layer, barred, palette.DANGER)
    for square, why in barred.items():
        x, y = middle(square)
        layer.put(art.icon, BAR_ICONS[why], round(layer.size * 0.3), palette.WHITE, at=(x + 0.25, y - 0.27))


def draw_aim(layer: BoardLayer, picker: BroodPicker) -> None:
    size = layer.size
    for piece in filter(None, map(picker.find, picker.group if picker.mode == SEVERAL else ())):
        x, y = middle(piece.at)
        layer.put(art.status_badge, "check_bold", palette.BOON, round(size * 0.45), at=(x + 0.32, y - 0.32))
    for square, shots in picker.risk.by_square.items():
        x, y = middle(square)
        layer.put(art.status_badge, "crosshairs", palette.WARNING, round(size * 0.5), at=(x - 0.22, y - 0.25))
        if shots > 1:
            layer.put(art.count, shots, palette.WARNING, round(size * 0.42), at=(x + 0.2, y - 0.25))
    if model := picker.arrival:
        arrows(layer, model.at, DIRECTIONS, picker.facing)
        at, angle = middle(model.at), bearing_of(picker.facing or model.facing)
        layer.put(mod_art.figure, *figure_of(picker.view, model), size, at=at, angle=angle, scale=FIGURE)
