"""A small synthesiser: gliding tones and filtered noise that die away."""

import wave
from array import array
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from math import exp, sin, tanh, tau
from random import Random
from typing import Literal, NamedTuple

RATE = 22050


class Voice(NamedTuple):
    shape: Literal["sine", "saw", "square", "noise"]
    pitch: float
    """In hertz. For noise, the pitch above which it is dulled."""
    end_pitch: float
    length: float
    loudness: float = 0.5
    start: float = 0
    attack: float = 0.003


def _samples(voice: Voice) -> Iterator[float]:
    count, luck = int(voice.length * RATE), Random(int(voice.pitch))
    glide = (voice.end_pitch / voice.pitch) ** (1 / count)
    step, phase, level = voice.pitch / RATE, 0.0, 0.0
    for number in range(count):
        step *= glide
        phase = (phase + step) % 1
        if voice.shape == "noise":
            level += (luck.random() * 4 - 2 - level) * min(1, step * 4)
        elif voice.shape == "sine":
            level = sin(phase * tau)
        else:
            raw = phase * 2 - 1 if voice.shape == "saw" else 1 if phase < 0.5 else -1
            level += (raw - level) * min(1, step * 16)
        age = number / count
        yield level * voice.loudness * min(1, number / (voice.attack * RATE)) * exp(-3 * age) * (1 - age)


@cache
def wave_file(voices: tuple[Voice, ...]) -> bytes:
    mixed = [0.0] * (int(max(voice.start + voice.length for voice in voices) * RATE) + 1)
    for voice in voices:
        for place, sample in enumerate(_samples(voice), int(voice.start * RATE)):
            mixed[place] += sample
    file = BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes(array("h", (int(tanh(sample) * 30000) for sample in mixed)).tobytes())
    return file.getvalue()
