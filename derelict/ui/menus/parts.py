"""What several menus draw alike."""

from collections.abc import Sequence

from derelict.script.looks import Figure
from derelict.ui.art import own
from derelict.ui.art.palette import BORDER, PANEL, SECONDARY, Colour
from derelict.ui.kit import Box, Ui


def stage(ui: Ui) -> Box:
    """Give the box that a menu is laid out in, in the middle of the window."""
    return ui.box.centred(1280, 720)


def bar(ui: Ui, y: float, height: float) -> None:
    """Draw a band across the whole window."""
    ui.fill(Box(0, y, ui.width, height), PANEL, 0.94)
    for edge in (y, y + height):
        ui.fill(Box(0, edge, ui.width, 1), BORDER)


def portrait(
    ui: Ui, figure: Figure, colour: Colour | None, x: float, y: float, size: float, dim: bool = False
) -> None:
    body = own.subject(figure.image, figure.body)
    looks = body, figure.weapon, figure.gear, colour or figure.colour, ui.px(size)
    ui.image(own.portrait, *looks, at=(x, y), tint="#6A6A74" if dim else "#FFFFFF", slow=size > 100)


def prompts(ui: Ui, x: float, y: float, meanings: Sequence[tuple[str, str]]) -> None:
    """Draw a row of intents' keys, each with what it does here."""
    for intent, meaning in meanings:
        if cap := ui.prompt(intent, x, y):
            x += cap + 7
            x += ui.text(meaning, x, y, 14, SECONDARY) + 20
