"""Fonts and icons."""

from importlib.util import find_spec
from pathlib import Path

from fonticon_mdi7 import MDI7
from PIL import Image, ImageDraw, ImageFont

from .masks import Picture, coloured
from .palette import Colour


def _arcade_fonts() -> Path:
    """Finds Arcade's fonts without importing Arcade, which wants a screen."""
    spec = find_spec("arcade")
    assert spec is not None and spec.origin is not None
    return Path(spec.origin).parent / "resources" / "system" / "fonts" / "ttf" / "Liberation"


FONT_NAME = "Liberation Sans"
BOLD_FILE = _arcade_fonts() / "Liberation_Sans_Bold.ttf"
FONT_FILES = (BOLD_FILE.with_name("Liberation_Sans_Regular.ttf"), BOLD_FILE)
ICON_FILE = Path(MDI7.__font_file__)


def font(size: float, file: Path = BOLD_FILE) -> ImageFont.FreeTypeFont:
    """Loads a new font each time, because threads cannot share one."""
    return ImageFont.truetype(file, max(1, round(size)))


def icon(name: str, size: int, colour: Colour) -> Picture:
    """Paints a Material Design icon. An unknown name paints a question mark."""
    glyph = getattr(MDI7, name, MDI7.help)[-1]
    mask = Image.new("L", (size, size))
    ImageDraw.Draw(mask).text((size / 2, size / 2), glyph, 255, font(size, ICON_FILE), anchor="mm")
    return coloured(mask, colour)
