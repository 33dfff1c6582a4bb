"""Pictures and sounds that a layer brings, from inside its own folder only."""

import unicodedata
import warnings
import wave
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path, PureWindowsPath
from typing import Annotated

from derelict.catalog.names import fold, suggest
from derelict.catalog.problems import quote
from derelict.catalog.sources import BadFile, Source, outer_file, read_file

MOST_PIXELS = 2048


class BadAsset(Exception):
    """A picture or sound cannot be used. The message is worded to follow the file's name."""


@dataclass(frozen=True)
class Asset:
    """Marks text that names a file. Loading puts the file's full path in its place."""

    suffixes: tuple[str, ...]
    decode: Callable[[bytes], None]
    megabytes: int = 8
    built_in: tuple[str, ...] = ()
    """The names of the game's own, which may be written in place of a file."""

    @property
    def suffix(self) -> str:
        return " or ".join(self.suffixes)

    def resolve(self, source: Source, written: str) -> str:
        """Returns the built-in name or the full path that is meant, or raises `BadAsset`."""
        if fold(written) in self.built_in:
            return fold(written)
        if self.built_in and not PureWindowsPath(written.strip()).suffix:
            hint = suggest(written, self.built_in)
            raise BadAsset(f"must be a {self.suffix} file, or the name of one of the game's own.{hint}")
        return str(self._find(source, written))

    def _find(self, source: Source, written: str) -> Path:
        """Returns the file that is meant, or raises `BadAsset` if it cannot be used."""
        # Windows' paths take either slash, so a mod reads the same on every system.
        name = PureWindowsPath(written.strip())
        if name.anchor or ".." in name.parts:
            raise BadAsset(
                f"must be inside the mod's folder. Name it from there, as in 'art/mine{self.suffixes[0]}'."
            )
        if name.suffix.lower() not in self.suffixes:
            raise BadAsset(f"must be a {self.suffix} file.")
        try:
            path = source.root
            for part in name.parts:
                path = _entry(source, path, part)
                if not path.resolve().is_relative_to(source.root.resolve()):
                    raise BadAsset("is a link to something outside the mod's folder. Copy the file in.")
            if path.exists() and not path.is_file():
                raise BadAsset("is not a file.")
            data = source.read(path, self.megabytes << 20)
        except (OSError, RuntimeError, BadFile) as error:
            raise BadAsset("cannot be read.") from error
        if len(data) > self.megabytes << 20:
            raise BadAsset(f"is larger than {self.megabytes} MB.")
        self.decode(data)
        saved_at.cache_clear()
        return path.resolve()


@cache
def saved_at(path: str) -> int | None:
    """Returns when a file or its zip was saved, or None if it has gone.

    Every frame asks, so the answer stands until the next load of content, or of a game's screen.
    """
    try:
        return outer_file(Path(path)).stat().st_mtime_ns
    except (OSError, ValueError):
        return None


@lru_cache(16)
def read_asset(path: str, saved: int | None) -> bytes:
    """Returns a file's bytes, or none if it has gone or been spoilt. `saved` tells an edited file apart."""
    try:
        return b"" if saved is None else read_file(Path(path))
    except BadFile:
        return b""


def _entry(source: Source, folder: Path, name: str) -> Path:
    """Finds a name in a folder in any letter case, as the systems on which most mods are made do."""
    names = source.names_in(folder)
    matches = [name] if name in names else [each for each in names if _caseless(each) == _caseless(name)]
    if not matches:
        alike = [each for each in names if Path(each).suffix.lower() == Path(name).suffix.lower()]
        raise BadAsset(
            f"is missing: there is no {quote(name)} in {quote(folder.resolve().name)}.{suggest(name, alike)}"
        )
    return folder / matches[0]


def _caseless(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _decode_picture(data: bytes) -> None:
    # Most content has no pictures, and need not wait for this import.
    from PIL import Image

    too_large = BadAsset(f"is more than {MOST_PIXELS} pixels wide or high.")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(data), formats=["PNG"]) as picture:
            if max(picture.size) > MOST_PIXELS:
                raise too_large
            picture.load()
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError) as error:
        raise BadAsset("is not a PNG picture, or it is damaged. Export it again as PNG.") from error


def decode_sound(data: bytes) -> None:
    unplayable = BadAsset("is not a plain WAV sound, or it is damaged. Export it again as 16-bit PCM WAV.")
    try:
        with wave.open(BytesIO(data)) as sound:
            plain = sound.getsampwidth() <= 2 and sound.getnchannels() <= 2 and sound.getframerate() > 0
            if not (plain and sound.readframes(1)):
                raise unplayable
    except (OSError, EOFError, RuntimeError, wave.Error) as error:
        raise unplayable from error


def _decode_font(data: bytes) -> None:
    from PIL import ImageFont

    try:
        ImageFont.truetype(BytesIO(data))
    except (OSError, ValueError) as error:
        raise BadAsset("is not a TrueType or OpenType font, or it is damaged.") from error


Picture = Annotated[str, Asset((".png",), _decode_picture)]
"""The full path of a PNG file. It was there when the content was loaded, and may be gone since."""

Font = Annotated[str, Asset((".ttf", ".otf"), _decode_font, megabytes=32)]
"""The full path of a font file, likewise."""
