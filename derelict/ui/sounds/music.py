"""Plays the drone and the music, which follow the tension of a game."""

from concurrent.futures import Future, ThreadPoolExecutor

from pyglet import media
from pyglet.media.codecs.base import AudioData, AudioFormat

from derelict.ui.settings import Settings

from .score import LOOPS
from .speakers import Speakers
from .synth import RATE, loop_samples

RISE, FALL, STOP = 2.0, 6.0, 1.0
"""The seconds that a layer takes to come in, to die down, and to stop when the game is left."""


class EndlessSource(media.StreamingSource):
    """Repeats its samples for ever. A player's own `loop` stops and starts again, which leaves a gap."""

    def __init__(self, samples: bytes) -> None:
        self.audio_format = AudioFormat(1, 16, RATE)  # type: ignore[assignment]
        self._samples, self._place = samples, 0

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData:
        data, wanted = b"", max(2, num_bytes - num_bytes % 2)
        while len(data) < wanted:
            part = self._samples[self._place : self._place + wanted - len(data)]
            data, self._place = data + part, (self._place + len(part)) % len(self._samples)
        return AudioData(data, len(data))


class Music:
    """Fades the layers of the score in and out. Each is synthesised on another thread, when first wanted."""

    def __init__(self, settings: Settings, speakers: Speakers) -> None:
        self._settings, self._speakers = settings, speakers
        self._executor = ThreadPoolExecutor(1, "music")
        self._samples: dict[str, Future[bytes]] = {}
        self._levels = dict.fromkeys(LOOPS, 0.0)
        self.players: dict[str, media.Player] = {}
        """A layer has one only while it can be heard."""

    def update(self, tension: float | None, seconds: float) -> None:
        """Follow a tension from 0 to 1. It is None outside a game."""
        for name, loop in LOOPS.items():
            gain, level = self._settings.gain(loop.channel), self._levels[name]
            is_ready = tension is not None and gain > 0 and self._is_made(name)
            goal = loop.level(tension or 0) if is_ready else 0
            lowest = level - seconds / (STOP if tension is None else FALL)
            self._levels[name] = level = max(lowest, min(goal, level + seconds / RISE))
            self._set_volume(name, level * gain)

    def stop(self) -> None:
        for name in LOOPS:
            self._set_volume(name, 0)

    def _is_made(self, name: str) -> bool:
        # One is made at a time, so that quitting never waits for more.
        if name not in self._samples and all(made.done() for made in self._samples.values()):
            self._samples[name] = self._executor.submit(loop_samples, LOOPS[name].tones, LOOPS[name].seconds)
        return name in self._samples and self._samples[name].done()

    def _set_volume(self, name: str, volume: float) -> None:
        player = self.players.get(name)
        if player and not volume:
            self._speakers.stop(self.players.pop(name))
        elif player and player.volume != volume:
            self._speakers.set_volume(player, volume)
        elif volume and not player:
            source = EndlessSource(self._samples[name].result())
            if player := self._speakers.play(source, volume):
                self.players[name] = player
