"""Measuring, shortening, wrapping and setting plain text, in pixels."""

import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

import pyglet

from derelict.ui import art
from derelict.ui.art.palette import Rgba

from .quads import QUAD, TexturePage

ELLIPSIS = "…"
POINTS_PER_PIXEL = 0.75
SMALL, SMALL_PAGE = 28, 256
"""Letters up to this size fit on a page of this side, which is a quarter of pyglet's own."""
_fonts: dict[tuple[int, bool], object] = {}
"""Pyglet forgets a font that nothing is using, and would then render its glyphs all over again."""


class FontFace(NamedTuple):
    """The size, weight and letter spacing of some text, in pixels."""

    pixels: int
    bold: bool = False
    spacing: int = 0

    @property
    def weight(self) -> str:
        return "bold" if self.bold else "normal"


@cache
def load_fonts() -> None:
    for file in art.FONT_FILES:
        pyglet.font.add_file(str(file))


@lru_cache(4096)
def plain(text: str) -> str:
    """Make a text one line, with spaces in place of its control characters."""
    unseen = ("Cc", "Cs", "Zl", "Zp")
    text = unicodedata.normalize("NFC", text)
    return "".join(" " if unicodedata.category(letter) in unseen else letter for letter in text)


def _font(face: FontFace) -> pyglet.font.base.Font:
    font = pyglet.font.load(art.FONT_NAME, face.pixels * POINTS_PER_PIXEL, weight=face.weight, dpi=96)
    _fonts[face.pixels, face.bold] = font
    if face.pixels <= SMALL:
        font.texture_width = font.texture_height = SMALL_PAGE
    return font


def typeset(
    text: str, face: FontFace, left: int, baseline: int, colour: Rgba
) -> list[tuple[TexturePage, bytes]]:
    """Give a line's quads, for each page of the font that it needs."""
    quads: dict[TexturePage, list[bytes]] = {}
    for glyph, place in zip(*_font(face).get_glyphs(text), strict=True):
        left += face.spacing
        x, y = left + round(place.x_offset), baseline + round(place.y_offset)
        west, south, east, north = glyph.vertices
        box = x + (west + east) / 2, y + (south + north) / 2, east - west, north - south
        region = *glyph.tex_coords[:2], *glyph.tex_coords[6:8]
        quads.setdefault(glyph.owner, []).append(QUAD.pack(*box, 0, *region, *colour))
        left += round(glyph.advance + place.x_advance)
    return [(page, b"".join(packed)) for page, packed in quads.items()]


@lru_cache(16384)
def width_of(text: str, face: FontFace) -> int:
    glyphs, places = _font(face).get_glyphs(text)
    advance = sum(glyph.advance for glyph in glyphs) + sum(place.x_advance for place in places)
    return round(advance) + face.spacing * len(text)


def _fitting(text: str, face: FontFace, width: float, ending: str = "") -> int:
    """Count the letters that fit in a width."""
    low, high = 0, len(text)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if width_of(text[:middle] + ending, face) <= width else (low, middle - 1)
    return low


@lru_cache(4096)
def shorten(text: str, face: FontFace, width: float) -> str:
    if width_of(text, face) <= width:
        return text
    return text[: _fitting(text, face, width, ELLIPSIS)].rstrip() + ELLIPSIS


@lru_cache(1024)
def wrap(text: str, face: FontFace, width: float) -> tuple[str, ...]:
    """Lines break at spaces, and within a word only if it is longer than a line."""
    lines = []
    for paragraph in text.strip().splitlines():
        line = ""
        for word in plain(paragraph).split():
            if line and width_of(f"{line} {word}", face) <= width:
                line += f" {word}"
                continue
            lines += [line] if line else []
            line = word
            while len(line) > 1 and width_of(line, face) > width:
                cut = max(1, _fitting(line, face, width))
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)
