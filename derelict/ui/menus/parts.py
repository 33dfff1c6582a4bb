"""What several menus draw alike."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from derelict.script import Figure
from derelict.script.looks import Scene
from derelict.ui.art import mod_art
from derelict.ui.art.palette import BORDER, CONNECTION, PANEL, SECONDARY, Colour
from derelict.ui.kit import Box, Ui
from derelict.ui.kit.widgets import Press


class Button(NamedTuple):
    """One choice in a column of them. With no `press`, it is disabled."""

    label: str
    icon: str
    press: Press | None
    hint: str


def column(
    ui: Ui, first: Box, gap: float, buttons: Sequence[Button], size: float = 17, split: int = 1
) -> None:
    """Draw buttons one under another, in `split` columns, with the first marked as the usual choice."""
    columns, rows = first.columns(split, gap), -(-len(buttons) // split)
    for number, (label, icon, press, hint) in enumerate(buttons):
        box = columns[number // rows].row(number % rows, first.h, gap)
        accent = CONNECTION if number == 0 else None
        ui.button(label, box, label, press, icon=icon, hint=hint, accent=accent, size=size)


def facts(ui: Ui, first: Box, values: Mapping[str, str], size: float = 15) -> None:
    """Draw rows that each have a label at one end and its value at the other."""
    for number, (label, value) in enumerate(values.items()):
        row = first.row(number, first.h)
        used = ui.text(label, row.x, row.cy, size, SECONDARY)
        ui.text(value, row.right, row.cy, size, bold=True, align="right", width=row.w - used - 10)


def bar(ui: Ui, y: float, height: float) -> None:
    """Draw a band across the whole window."""
    ui.fill(Box(0, y, ui.width, height), PANEL, 0.94)
    for edge in (y, y + height):
        ui.fill(Box(0, edge, ui.width, 1), BORDER)


def picture(
    ui: Ui, box: Box, scene: Scene | None, icon: str, colour: Colour, image: str | None = None
) -> None:
    """Fill a box with a definition's own image, or else its scene, or else its icon."""
    subject, size = mod_art.card_subject(image, scene, icon), (ui.px(box.w), ui.px(box.h))
    ui.image(mod_art.card_art, subject, colour, *size, at=(box.cx, box.cy), slow=True)


def portrait(
    ui: Ui, figure: Figure, colour: Colour | None, x: float, y: float, size: float, dim: bool = False
) -> None:
    body = mod_art.subject(figure.image, figure.body)
    looks = body, figure.weapon, figure.gear, colour or figure.colour, ui.px(size)
    ui.image(mod_art.portrait, *looks, at=(x, y), tint="#6A6A74" if dim else "#FFFFFF", slow=size > 100)


def prompts(ui: Ui, x: float, y: float, meanings: Sequence[tuple[str, str]], right: float = math.inf) -> None:
    """Draw a row of intents' keys, each with what it does here, for as long as there is room."""
    for intent, meaning in meanings:
        if x + ui.measure(f"{ui.app.prompt(intent)}{meaning}", 14, bold=True) + 22 > right:
            return
        if cap := ui.prompt(intent, x, y):
            x += cap + 7
            x += ui.text(meaning, x, y, 14, SECONDARY) + 20
