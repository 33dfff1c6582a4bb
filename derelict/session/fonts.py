"""Which font draws a letter: the game's own, or else a mod's, or else one of the system's."""

import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from derelict.catalog import Problem
from derelict.catalog.assets import read_asset, saved_at
from derelict.catalog.manifest import Mod
from derelict.catalog.nodes import Node, Value, children_of
from derelict.catalog.problems import Place, quote
from derelict.catalog.sources import ASSET_SUFFIXES

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

SYSTEM_FILES = (
    # Linux
    "NotoSansCJK-Regular.ttc", "NotoSansCJK-VF.ttc", "SourceHanSans-Regular.ttc", "wqy-microhei.ttc",
    "wqy-zenhei.ttc", "DroidSansFallbackFull.ttf", "ipag.ttf", "NanumGothic.ttf", "DejaVuSans.ttf",
    # Windows
    "msyh.ttc", "YuGothM.ttc", "msgothic.ttc", "malgun.ttf", "seguisym.ttf",
    # macOS
    "Hiragino Sans GB.ttc", "AppleSDGothicNeo.ttc", "Arial Unicode.ttf",
)  # fmt: skip
"""Pillow finds a font of the system by the name of its file."""
USUAL = frozenset([*map(chr, range(0x180)), *"’“”–—−…•"])
"""The game's own font has these, so most text opens no font here."""
PIXELS = 128
"""Each font is opened at this one size, since Pillow keeps a copy of a mod's file for every size."""
NO_LETTER = "\U0010ffff"
MOST_SHOWN = 8


class FontFile(NamedTuple):
    """A font that a mod brings."""

    path: str
    saved: int | None
    """The file's modification time, by which a cache tells an edited font from the old one."""


def font_files(paths: Iterable[str]) -> tuple[FontFile, ...]:
    return tuple(FontFile(path, saved_at(path)) for path in dict.fromkeys(paths))


def own_file(style: str) -> Path:
    """Finds the game's font among Arcade's without importing Arcade, which wants a screen."""
    spec = find_spec("arcade")
    assert spec is not None and spec.origin is not None
    return Path(spec.origin).parent / f"resources/system/fonts/ttf/Liberation/Liberation_Sans_{style}.ttf"


def is_usual(text: str) -> bool:
    return text.isascii() or USUAL.issuperset(text)


@lru_cache(8192)
def is_own(letter: str) -> bool:
    """Tells whether the game's own font has a letter."""
    return letter in USUAL or _has(_opened(str(own_file("Regular"))), letter)


@lru_cache(8192)
def other_font(letter: str, of_mods: tuple[FontFile, ...]) -> "FreeTypeFont | None":
    """Returns the first font of the mods, or else of the system, that has a letter."""
    return next((font for font in map(_opened, (*of_mods, *SYSTEM_FILES)) if _has(font, letter)), None)


@lru_cache(64)
def _opened(file: FontFile | str) -> "FreeTypeFont | None":
    from PIL import ImageFont

    try:
        source = file if isinstance(file, str) else BytesIO(read_asset(*file))
        return ImageFont.truetype(source, PIXELS, layout_engine=ImageFont.Layout.BASIC)
    except (OSError, ValueError):
        return None


def _has(font: "FreeTypeFont | None", letter: str) -> bool:
    """Pillow does not list a font's letters, but draws all that it lacks alike."""
    try:
        return font is not None and (
            font.getbbox(letter) != font.getbbox(NO_LETTER)
            or bytes(font.getmask(letter)) != bytes(font.getmask(NO_LETTER))
        )
    except OSError:
        return False


def missing_letters(mods: list[Mod]) -> list[Problem]:
    """Warns once for each file whose texts have letters that no font here can draw."""
    fonts = font_files(path for mod in mods if mod.manifest for path in mod.manifest.fonts)
    found: dict[Path, tuple[Place, dict[str, None]]] = {}
    for mod in mods:
        for place, text in (one for tree in (mod.written, mod.content) if tree for one in _texts(tree)):
            for letter in dict.fromkeys(unicodedata.normalize("NFC", text)):
                if _is_missing(letter, fonts):
                    found.setdefault(place.path, (place, {}))[1][letter] = None
    return [Problem(place, _warning("".join(letters))) for place, letters in found.values()]


def _is_missing(letter: str, of_mods: tuple[FontFile, ...]) -> bool:
    is_drawn = is_seen(letter) and unicodedata.category(letter) not in ("Cs", "Zl", "Zp")
    return is_drawn and not is_own(letter) and not other_font(letter, of_mods)


def is_seen(letter: str) -> bool:
    """Tells a letter from a sign that only says which form of the one before it is meant."""
    return not "\ufe00" <= letter <= "\ufe0f" and not "\U000e0100" <= letter <= "\U000e01ef"


def _texts(node: Node) -> Iterator[tuple[Place, str]]:
    """Yields the texts beneath a node that have unusual letters. The path of a file is never shown."""
    text = node.value if isinstance(node, Value) else None
    if isinstance(text, str) and not is_usual(text) and not text.lower().endswith(ASSET_SUFFIXES):
        yield node.place, text
    for _, child in children_of(node):
        yield from _texts(child)


def _warning(letters: str) -> str:
    more = f" and {len(letters) - MOST_SHOWN} more" * (len(letters) > MOST_SHOWN)
    return (
        f"no font was found for {quote(letters[:MOST_SHOWN])}{more} in this file, so expect boxes. "
        "Put a font that has them in the mod, and name it in `mod: {fonts: ...}`."
    )
