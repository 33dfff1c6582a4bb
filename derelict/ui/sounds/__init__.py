"""Sounds, synthesised off the main thread once the first screen is up."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from time import monotonic

from pyglet import media
from pyglet.media.codecs.wave import WaveDecoder
from pyglet.util import DecodeException

from derelict.catalog.assets import read_asset, saved_at
from derelict.ui.settings import Settings

from .recipes import RECIPES
from .synth import wave_file

SHORTEST_GAP = 0.05
"""No sound begins again within so many seconds, so that many at once are not deafening."""


class Sounds:
    """Plays the game's sounds by name. They are synthesised on another thread, so they hold up no frame."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._files: dict[str, Future[bytes]] = {}
        self._sources: dict[str, media.Source] = {}
        self._begun: dict[str, float] = {}

    def prepare(self) -> None:
        if not self._files:
            executor = ThreadPoolExecutor(1, "sounds")
            self._files = {name: executor.submit(wave_file, recipe) for name, recipe in RECIPES.items()}
            executor.shutdown(wait=False)

    def play(self, name: str, own: str | None = None) -> None:
        """A definition's `own` sound takes the named one's place, unless its file is gone or spoilt."""
        if own in RECIPES:
            name, own = own, None
        now = monotonic()
        if self._settings.mute or now - self._begun.get(own or name, -SHORTEST_GAP) < SHORTEST_GAP:
            return
        if source := (own and _read(own, saved_at(own))) or self._source(name):
            self._begun[own or name] = now
            source.play().volume = self._settings.volume**2

    def _source(self, name: str) -> media.Source | None:
        self.prepare()
        if name not in self._sources and self._files[name].done():
            self._sources[name] = _decoded(self._files[name].result())
        return self._sources.get(name)


def _decoded(file: bytes) -> media.Source:
    return media.load("sound.wav", BytesIO(file), streaming=False, decoder=WaveDecoder())


@lru_cache(32)
def _read(path: str, saved: int | None) -> media.Source | None:
    with suppress(OSError, EOFError, ZeroDivisionError, DecodeException):
        return _decoded(read_asset(path, saved))
    return None
