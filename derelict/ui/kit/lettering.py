"""Measuring, shortening, wrapping and setting plain text, in pixels."""

import sys
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

import pyglet
from PIL.Image import Transpose
from PIL.ImageFont import FreeTypeFont

from derelict.session import fonts
from derelict.ui import art
from derelict.ui.art.lettering import letter as paint_letter
from derelict.ui.art.palette import Rgba

from .quads import QUAD, TexturePage

ELLIPSIS = "…"
NEVER_FIRST, NEVER_LAST = ("Pe", "Pf", "Po", "Lm", "Mn"), ("Ps", "Pi")
"""Unicode's categories: a line does not begin with a stop or a closing mark, or end with an opening one."""
POINTS_PER_PIXEL = 0.75
SMALL, SMALL_PAGE = 28, 256
"""Letters up to this size fit on a page of this side, which is a quarter of pyglet's own."""
_fonts: dict[tuple[int, bool], object] = {}
"""Pyglet forgets a font that nothing is using, and would then render its glyphs all over again."""
PlacedGlyph = tuple[pyglet.font.base.Glyph, pyglet.font.base.GlyphPosition]


class FontFace(NamedTuple):
    """The size, weight and letter spacing of some text, in pixels."""

    pixels: int
    bold: bool = False
    spacing: int = 0
    of_mods: tuple[fonts.FontFile, ...] = ()
    """The first fonts to try for a letter that the game's own lacks."""

    @property
    def weight(self) -> str:
        return "bold" if self.bold else "normal"

    @property
    def font_name(self) -> str:
        """On macOS, pyglet picks among the fonts that were added by their names alone."""
        return f"{art.FONT_NAME} Bold" if self.bold and sys.platform == "darwin" else art.FONT_NAME


@cache
def load_fonts() -> None:
    for file in art.FONT_FILES:
        pyglet.font.add_file(str(file))


@lru_cache(4096)
def plain(text: str) -> str:
    """Make a text one line, with spaces in place of its control characters."""
    unseen = ("Cc", "Cs", "Zl", "Zp")
    text = unicodedata.normalize("NFC", text)
    return "".join(
        " " if unicodedata.category(letter) in unseen else letter for letter in text if fonts.is_seen(letter)
    )


def _font(face: FontFace) -> pyglet.font.base.Font:
    font = pyglet.font.load(face.font_name, face.pixels * POINTS_PER_PIXEL, weight=face.weight, dpi=96)
    _fonts[face.pixels, face.bold] = font
    if face.pixels <= SMALL:
        font.texture_width = font.texture_height = SMALL_PAGE
    return font


def _glyphs(text: str, face: FontFace) -> list[PlacedGlyph]:
    return _glyphs_in(_font(face), text, face)


@lru_cache(256)
def _glyphs_in(font: pyglet.font.base.Font, text: str, face: FontFace) -> list[PlacedGlyph]:
    def other_font(letter: str) -> FreeTypeFont | None:
        return None if fonts.is_own(letter) else fonts.other_font(letter, face.of_mods)

    glyphs: list[PlacedGlyph] = []
    for other, run in [(None, text)] if fonts.is_usual(text) else groupby(text, other_font):
        if other:
            glyphs += [_other_glyph(letter, other, font, face.pixels, face.bold) for letter in run]
        else:
            glyphs += zip(*font.get_glyphs("".join(run)), strict=True)
    return glyphs


@cache
def _other_glyph(
    letter: str, other: FreeTypeFont, font: pyglet.font.base.Font, pixels: int, bold: bool
) -> PlacedGlyph:
    """Put a letter of another font on a page of the game's own."""
    picture, left, below, advance = paint_letter(letter, other, pixels, bold)
    rows = picture.transpose(Transpose.FLIP_TOP_BOTTOM).tobytes()
    glyph = font.create_glyph(pyglet.image.ImageData(*picture.size, "RGBA", rows))
    glyph.set_bearings(below, left, advance)
    return glyph, pyglet.font.base.GlyphPosition(0, 0, 0, 0)


def typeset(
    text: str, face: FontFace, left: int, baseline: int, colour: Rgba
) -> list[tuple[TexturePage, bytes]]:
    """Give a line's quads, for each page of the font that it needs."""
    quads: dict[TexturePage, list[bytes]] = {}
    for glyph, place in _glyphs(text, face):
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
    advance = sum(glyph.advance + place.x_advance for glyph, place in _glyphs(text, face))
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


def _is_unspaced(letter: str) -> bool:
    """Tell whether a letter is of Chinese or Japanese. Korean is as wide, but has spaces between words."""
    return unicodedata.east_asian_width(letter) in "WF" and "HANGUL" not in unicodedata.name(letter, "")


def _may_break(before: str, after: str) -> bool:
    return (
        (_is_unspaced(before) or _is_unspaced(after))
        and unicodedata.category(before) not in NEVER_LAST
        and unicodedata.category(after) not in NEVER_FIRST
        and "LETTER SMALL" not in unicodedata.name(after, "")
    )


def _unbroken(paragraph: str) -> Iterator[tuple[str, str]]:
    """Yield each part that a line should not break, after the space or nothing that comes before it."""
    for word in paragraph.split():
        gap, start = " ", 0
        for end, (before, after) in enumerate(() if word.isascii() else pairwise(word), 1):
            if _may_break(before, after):
                yield gap, word[start:end]
                gap, start = "", end
        yield gap, word[start:]


@lru_cache(1024)
def wrap(text: str, face: FontFace, width: float) -> tuple[str, ...]:
    """Lines break at spaces or between Chinese or Japanese letters, and else only in too long a word."""
    lines = []
    for paragraph in text.strip().splitlines():
        line = ""
        for gap, word in _unbroken(plain(paragraph)):
            if line and width_of(line + gap + word, face) <= width:
                line += gap + word
                continue
            lines += [line] if line else []
            line = word
            while len(line) > 1 and width_of(line, face) > width:
                cut = max(1, _fitting(line, face, width))
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)
