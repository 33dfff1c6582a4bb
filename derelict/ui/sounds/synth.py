"""A small synthesiser: gliding tones and filtered noise that die away."""

import wave
from array import array
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from itertools import islice
from math import exp, sin, tanh, tau
from random import Random
from time import sleep
from typing import Literal, NamedTuple

RATE = 22050
STINT, REST = 2048, 0.0005
"""A loop is made so many samples at a time, with so many seconds' rest, to leave the frames their time."""


class Tone(NamedTuple):
    """One gliding tone or burst of noise. A sound is a mix of these."""

    shape: Literal["sine", "saw", "square", "noise"]
    pitch: float
    """The pitch in hertz. For noise, it is the pitch above which the noise is dulled."""
    end_pitch: float
    length: float
    loudness: float = 0.5
    start: float = 0
    attack: float = 0.003


def _samples(tone: Tone) -> Iterator[float]:
    count, rng = int(tone.length * RATE), Random(int(tone.pitch))
    glide = (tone.end_pitch / tone.pitch) ** (1 / count)
    step, phase, level = tone.pitch / RATE, 0.0, 0.0
    for number in range(count):
        step *= glide
        phase = (phase + step) % 1
        if tone.shape == "noise":
            level += (rng.random() * 4 - 2 - level) * min(1, step * 4)
        elif tone.shape == "sine":
            level = sin(phase * tau)
        else:
            raw = phase * 2 - 1 if tone.shape == "saw" else 1 if phase < 0.5 else -1
            level += (raw - level) * min(1, step * 16)
        age = number / count
        yield level * tone.loudness * min(1, number / (tone.attack * RATE)) * exp(-3 * age) * (1 - age)


@cache
def wave_file(tones: tuple[Tone, ...]) -> bytes:
    mixed = [0.0] * (int(max(tone.start + tone.length for tone in tones) * RATE) + 1)
    for tone in tones:
        for place, sample in enumerate(_samples(tone), int(tone.start * RATE)):
            mixed[place] += sample
    file = BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes(array("h", map(_sixteen_bits, mixed)).tobytes())
    return file.getvalue()


def loop_samples(tones: tuple[Tone, ...], seconds: float) -> bytes:
    """Returns 16-bit samples with no seam, since a tone that runs past the end goes on at the start."""
    count = int(seconds * RATE)
    mixed = array("f", bytes(4 * count))
    for tone in tones:
        for place, sample in enumerate(_resting(_samples(tone)), int(tone.start * RATE)):
            mixed[place % count] += sample
    return array("h", map(_sixteen_bits, _resting(iter(mixed)))).tobytes()


def _resting(samples: Iterator[float]) -> Iterator[float]:
    while stint := list(islice(samples, STINT)):
        yield from stint
        sleep(REST)


def _sixteen_bits(sample: float) -> int:
    return int(tanh(sample) * 30000)
