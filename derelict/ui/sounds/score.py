"""What the drone and the music are made of, and how loud each is at a given tension."""

from typing import NamedTuple

from derelict.ui.settings import Channel

from .synth import Tone

BEAT = 0.5


class Loop(NamedTuple):
    """One layer of the score. All are in A, and only one has a beat, so they need not keep in step."""

    channel: Channel
    seconds: float
    tones: tuple[Tone, ...]
    rises: tuple[float, float]
    """The tensions at which it is first heard, and at which it is at its full."""

    def level(self, tension: float) -> float:
        first, full = self.rises
        return max(0, min(1, (tension - first) / (full - first)))


_ENGINES = tuple(
    tone._replace(start=start, attack=2)
    for start in range(0, 10, 2)
    for tone in (Tone("saw", 55, 55, 5, 0.3), Tone("sine", 82.5, 82.5, 5, 0.14))
)
_AIR = (Tone("noise", 120, 420, 7, 0.8, 1, 3), Tone("noise", 380, 110, 7, 0.7, 6, 3))

_BELLS = tuple(
    Tone("sine", pitch * overtone, pitch * overtone, length, loudness, start, 0.03)
    for start, pitch in ((0, 440), (3, 466.2), (7, 329.6), (9.5, 311.1), (14, 440), (16, 349.2), (19, 329.6))
    for overtone, length, loudness in ((1, 4, 0.13), (2.01, 1.5, 0.04))
)
_BOWS = tuple(
    Tone("saw", pitch, pitch * 0.995, 8, 0.24, start, 3)
    for start, pitch in ((1, 110), (6.5, 116.5), (12, 130.8), (17.5, 103.8))
)

_HEART = tuple(
    Tone("sine", 96, 44, 0.24, loudness, 2 * BEAT * bar + late, 0.006)
    for bar in range(8)
    for late, loudness in ((0, 0.26), (BEAT / 2, 0.17))
)
_FIGURE = (110, 110, 116.5, 110, 110, 110, 155.6, 146.8, 110, 110, 116.5, 110, 130.8, 116.5, 110, 103.8)
_BASS = tuple(
    Tone("saw", pitch, pitch, 0.3, 0.13 if number % 2 else 0.17, number * BEAT / 2, 0.01)
    for number, pitch in enumerate(_FIGURE * 2)
)
_STRINGS = tuple(
    Tone("saw", pitch, pitch * 1.03, 4, 0.07, start, 2)
    for start, pitch in ((1, 880), (1, 932.3), (5, 1244.5), (5, 1318.5))
)

LOOPS = {
    "drone": Loop("ambience", 10, _ENGINES + _AIR, (-1, 1)),
    "unease": Loop("music", 23, _BELLS + _BOWS, (0, 0.45)),
    "pursuit": Loop("music", 16 * BEAT, _HEART + _BASS + _STRINGS, (0.5, 0.95)),
}
