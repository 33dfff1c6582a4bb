"""The bar that shows the enemy leader's hits and phase."""

from derelict.crawl.previews.rules_in_play import phases_of
from derelict.crawl.table import Model, View
from derelict.ui.art import mod_art
from derelict.ui.art.palette import BORDER, PANEL, THREAT, mix
from derelict.ui.kit import Box, Ui
from derelict.ui.play.looks import ENEMY_TEXT, figure_of

WIDTH, HEIGHT = 460, 46


def leader_bar(ui: Ui, frame: Box, view: View, leader: Model) -> Box:
    """Draw the bar at the top of the frame, and return what is left of the frame."""
    box, phases = Box(frame.cx - WIDTH / 2, frame.y, WIDTH, HEIGHT), phases_of(view, leader)
    colour, most = phases[-1].colour if phases else THREAT, max(leader.hits, leader.profile.hits)
    ui.panel(box, mix(PANEL, colour, 0.12), colour, opacity=0.96)
    ui.image(mod_art.portrait, *figure_of(view, leader), ui.px(40), at=(box.x + 27, box.cy))
    left, right, y = box.x + 54, box.right - 12, box.y + 15
    used = ui.text(f"{leader.hits}/{most}", right, y, 16, bold=True, align="right")
    if phases:
        phase = f"Phase {len(phases) + 1}: {phases[-1].name}"
        used += 12 + ui.text(phase, right - used - 12, y, 14, colour, bold=True, align="right", width=190)
    ui.text(leader.name.upper(), left, y, 16, ENEMY_TEXT, bold=True, spacing=1, width=right - left - used - 8)
    for number, cell in enumerate(Box(left, box.y + 28, right - left, 10).columns(most, min(3, 60 / most))):
        ui.fill(cell, colour if number < leader.hits else BORDER)
    return frame._replace(y=box.bottom, h=frame.h - box.h)
