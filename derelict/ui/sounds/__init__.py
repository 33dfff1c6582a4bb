"""Sounds, synthesised off the main thread once the first screen is up."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from time import monotonic

from pyglet import media
from pyglet.media.codecs.wave import WaveDecoder
from pyglet.util import DecodeException

from derelict.ui.settings import Settings

from .recipes import RECIPES
from .synth import wave_file

NAMES = tuple(RECIPES)
CROWDING = 0.05
"""No sound begins again within so many seconds, so that many at once are not deafening."""


class Sounds:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._files: dict[str, Future[bytes]] = {}
        self._sources: dict[str, media.Source] = {}
        self._begun: dict[str, float] = {}

    def prepare(self) -> None:
        if not self._files:
            workshop = ThreadPoolExecutor(1, "sounds")
            self._files = {name: workshop.submit(wave_file, recipe) for name, recipe in RECIPES.items()}
            workshop.shutdown(wait=False)

    def play(self, name: str, own: str | None = None) -> None:
        """A mod's `own` WAV file takes the named sound's place, unless it has gone or been spoilt."""
        if own and not self._settings.mute:
            with suppress(OSError, EOFError, ZeroDivisionError, DecodeException):
                source = media.load("own.wav", BytesIO(Path(own).read_bytes()), False, WaveDecoder())
                source.play().volume = self._settings.volume**2
                return
        self.prepare()
        file, now = self._files[name], monotonic()
        if self._settings.mute or not file.done() or now - self._begun.get(name, -CROWDING) < CROWDING:
            return
        if name not in self._sources:
            self._sources[name] = media.load(f"{name}.wav", BytesIO(file.result()), streaming=False)
        self._begun[name] = now
        self._sources[name].play().volume = self._settings.volume**2
