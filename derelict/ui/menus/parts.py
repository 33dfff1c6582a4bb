"""What several menus draw alike."""

from collections.abc import Sequence
from functools import cache

from PIL import Image, ImageOps

from derelict.script.looks import Figure
from derelict.ui import art
from derelict.ui.art.palette import BORDER, PANEL, SECONDARY, VOID, Colour
from derelict.ui.kit import Box, Ui

LARGEST = 1920


@cache
def _title_picture(large: bool) -> Image.Image:
    return art.title_picture(*((1920, 1080) if large else (1280, 720)))


def _covering(width: int, height: int) -> Image.Image:
    return ImageOps.fit(_title_picture(height > 720), (width, height), centering=(0.3, 0.5))


def backdrop(ui: Ui, dim: float = 0) -> None:
    """The title picture, covering the window."""
    share = min(ui.scale, LARGEST / ui.width)
    pixels = round(ui.width * share), round(ui.height * share)
    ui.image(_covering, *pixels, at=(ui.box.cx, ui.box.cy), size=(ui.width, ui.height), slow=True)
    if dim:
        ui.fill(ui.box, VOID, dim)


def stage(ui: Ui) -> Box:
    """The middle of a window that is wider or taller than a menu."""
    return ui.box.centred(1280, 720)


def bar(ui: Ui, y: float, height: float) -> None:
    """A band across the whole window."""
    ui.fill(Box(0, y, ui.width, height), PANEL, 0.94)
    for edge in (y, y + height):
        ui.fill(Box(0, edge, ui.width, 1), BORDER)


def portrait(
    ui: Ui, figure: Figure, colour: Colour | None, x: float, y: float, size: float, dim: bool = False
) -> None:
    looks = figure.body, figure.weapon, figure.gear, colour or figure.colour, ui.px(size)
    ui.image(art.portrait, *looks, at=(x, y), tint="#6A6A74" if dim else "#FFFFFF", slow=size > 100)


def prompts(ui: Ui, x: float, y: float, meanings: Sequence[tuple[str, str]]) -> None:
    """A row of intents' keys, each with what it does here."""
    for intent, meaning in meanings:
        if cap := ui.prompt(intent, x, y):
            x += cap + 7
            x += ui.text(meaning, x, y, 14, SECONDARY) + 20
