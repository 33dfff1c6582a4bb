"""The last roll."""

from derelict.core import ENEMIES
from derelict.ui import art
from derelict.ui.art.palette import BORDER, OUTLINE, OVERKILL, SECONDARY
from derelict.ui.kit import Box, Canvas
from derelict.ui.play.feed import RollDisplay, SideDice
from derelict.ui.play.looks import side_colour

DIE = 34
LONGEST_NAME = 96
FACES_A_SECOND = 16


def last_roll(ui: Canvas, box: Box, roll: RollDisplay | None, tumbling: float, *, is_open: bool) -> None:
    """Draw the panel of dice. `is_open` says that the roll could still be changed."""
    ui.panel(box, edge=OVERKILL if is_open else BORDER, opacity=0.94)
    ui.text(
        "THIS ROLL" if is_open else "LAST ROLL", box.x + 10, box.y + 17, 14, SECONDARY, bold=True, spacing=1
    )
    well = Box(box.x + 7, box.y + 31, box.w - 14, box.h - 62)
    ui.fill(well, OUTLINE, 0.85)
    if roll is None:
        ui.text("No dice yet", well.cx, well.cy, 14, SECONDARY, align="centre")
        return
    for number, throw in enumerate(roll.throws):
        colour, width = side_colour(throw.side), min(well.w - 8, (DIE + 4) * len(throw.dice))
        if len(roll.throws) == 1:
            ui.text(throw.name, well.cx, well.y + 20, 15, colour, bold=True, align="centre", width=well.w - 8)
            dice(ui, Box(well.cx - width / 2, well.y + 42, width, DIE), throw, tumbling)
            continue
        name = min(LONGEST_NAME, ui.measure(throw.name, 14, bold=True) + 1)
        y, width = well.y + well.h * (number + 0.5) / 2, min(width, well.w - name - 12)
        ui.text(throw.name, well.x + 5, y, 14, colour, bold=True, width=well.w - width - 12)
        dice(ui, Box(well.right - width - 3, y - DIE / 2, width, DIE), throw, tumbling)
    if not tumbling:
        y = box.bottom - 16
        ui.text(roll.verdict, box.x + 10, y, 15, bold=True, width=box.w - (104 if roll.tag else 20))
        if roll.tag:
            ui.fill(Box(box.right - 92, y - 10, 82, 20), OVERKILL)
            ui.text(roll.tag, box.right - 51, y, 14, OUTLINE, bold=True, align="centre")


def dice(ui: Canvas, box: Box, throw: SideDice, tumbling: float) -> None:
    step = min(box.h + 4, box.w / max(1, len(throw.dice)))
    side = min(box.h, step - 1)
    for number, face in enumerate(throw.dice):
        at = box.x + step * (number + 0.5), box.cy
        style, angle, opacity = "enemy" if throw.side == ENEMIES else "marine", 0.0, 1.0
        if tumbling:
            face = (int(tumbling * FACES_A_SECOND) * 5 + number * 2 + face) % 6 + 1
            angle = tumbling * (900 if number % 2 else -700)
        elif number < throw.lit:
            style = "overkill"
            ui.image(art.glow, OVERKILL, ui.px(48), at=at, size=(side * 2, side * 2), opacity=0.6)
        elif throw.has_lost:
            opacity = 0.6
        ui.image(
            art.die, min(face, 7), style, ui.px(box.h), at=at, size=(side, side), angle=angle, opacity=opacity
        )
