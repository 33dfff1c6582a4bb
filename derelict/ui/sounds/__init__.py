"""Sounds, synthesised off the main thread once the first screen is up."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from time import monotonic

from pyglet import clock, media
from pyglet.media.codecs.wave import WaveDecoder
from pyglet.util import DecodeException

from derelict.catalog.assets import read_asset, saved_at
from derelict.ui.settings import Settings

from .enemies import ENEMY_RECIPES
from .music import Music
from .recipes import AMBIENT, RECIPES
from .speakers import Speakers
from .synth import wave_file

SHORTEST_GAP = 0.05
"""No sound begins again within so many seconds, so that many at once are not deafening."""
RETRY = 0.02
"""An enemy's sound that is still being synthesised is tried again after so many seconds."""


class Sounds:
    """Plays the game's sounds by name. They are synthesised on another thread, so they hold up no frame."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._speakers = Speakers()
        self.music = Music(settings, self._speakers)
        self._executor = ThreadPoolExecutor(1, "sounds")
        self._files: dict[str, Future[bytes]] = {}
        self._sources: dict[str, media.Source] = {}
        self._begun: dict[str, float] = {}

    def prepare(self) -> None:
        """Begin on the sounds of every game. An enemy's is left until it is first played."""
        for name in RECIPES:
            if name not in ENEMY_RECIPES:
                self._file(name)

    def play(self, name: str, own: str | None = None) -> None:
        """A definition's `own` sound takes the named one's place, unless its file is gone or spoilt."""
        if own in RECIPES:
            name, own = own, None
        now = monotonic()
        gain = self._settings.gain("ambience" if name in AMBIENT and not own else "effects")
        if not gain or now - self._begun.get(own or name, -SHORTEST_GAP) < SHORTEST_GAP:
            return
        if source := (own and _read(own, saved_at(own))) or self._source(name):
            self._begun[own or name] = now
            self._speakers.play(source, gain)
        elif name in ENEMY_RECIPES:
            clock.schedule_once(lambda _: self.play(name), RETRY)

    def stop(self) -> None:
        self.music.stop()
        self._speakers.stop_all()

    def _file(self, name: str) -> Future[bytes]:
        if name not in self._files:
            self._files[name] = self._executor.submit(wave_file, RECIPES[name])
        return self._files[name]

    def _source(self, name: str) -> media.Source | None:
        if name not in self._sources and self._file(name).done():
            self._sources[name] = _decoded(self._files[name].result())
        return self._sources.get(name)


def _decoded(file: bytes) -> media.Source:
    return media.load("sound.wav", BytesIO(file), streaming=False, decoder=WaveDecoder())


@lru_cache(32)
def _read(path: str, saved: int | None) -> media.Source | None:
    with suppress(OSError, EOFError, ZeroDivisionError, DecodeException):
        return _decoded(read_asset(path, saved))
    return None
