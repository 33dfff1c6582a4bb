"""Fonts and icons."""

import math
from pathlib import Path
from typing import NamedTuple

from fonticon_mdi7 import MDI7
from PIL import Image, ImageDraw, ImageFont

from derelict.session.fonts import own_file

from .masks import Picture, coloured
from .palette import WHITE, Colour

FONT_NAME = "Liberation Sans"
BOLD_FILE = own_file("Bold")
FONT_FILES = (own_file("Regular"), BOLD_FILE)
ICON_FILE = Path(MDI7.__font_file__)
PLAIN_STROKE, BOLD_STROKE = 0.004, 0.018
"""What is added round a letter of another font, as a share of its size."""


def font(size: float, file: Path = BOLD_FILE) -> ImageFont.FreeTypeFont:
    """Loads a new font each time, because threads cannot share one."""
    return ImageFont.truetype(file, max(1, round(size)))


class PaintedLetter(NamedTuple):
    """A white letter, and where its picture lies from its start on the baseline, in pixels."""

    picture: Picture
    left: int
    below: int
    advance: int


def letter(text: str, large: ImageFont.FreeTypeFont, pixels: int, bold: bool) -> PaintedLetter:
    """Paints a letter at a font's own size and scales it. Bold is a thicker stroke, so one file is enough."""
    factor, stroke = large.size / pixels, large.size * (BOLD_STROKE if bold else PLAIN_STROKE)
    west, north, east, south = (
        edge / factor for edge in large.getbbox(text, anchor="ls", stroke_width=stroke)
    )
    left, top = math.floor(west), math.floor(north)
    width, height = max(1, math.ceil(east) - left), max(1, math.ceil(south) - top)
    mask = Image.new("L", (math.ceil(width * factor), math.ceil(height * factor)))
    ImageDraw.Draw(mask).text((-left * factor, -top * factor), text, 255, large, "ls", stroke_width=stroke)
    mask = mask.resize((width, height), Image.Resampling.LANCZOS, (0, 0, width * factor, height * factor))
    return PaintedLetter(coloured(mask, WHITE), left, top + height, round(large.getlength(text) / factor))


def icon(name: str, size: int, colour: Colour) -> Picture:
    """Paints a Material Design icon. An unknown name paints a question mark."""
    glyph = getattr(MDI7, name, MDI7.help)[-1]
    mask = Image.new("L", (size, size))
    ImageDraw.Draw(mask).text((size / 2, size / 2), glyph, 255, font(size, ICON_FILE), anchor="mm")
    return coloured(mask, colour)
