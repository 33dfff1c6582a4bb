"""Measures every sound and loop. Give a PNG's path to have spectrograms painted too. It needs a display."""

import cmath
import sys
import wave
from array import array
from io import BytesIO
from itertools import pairwise
from math import cos, hypot, log10, tau
from statistics import median
from time import perf_counter, process_time

from PIL import Image, ImageDraw

from derelict.ui.sounds.recipes import AMBIENT, RECIPES
from derelict.ui.sounds.score import LOOPS
from derelict.ui.sounds.synth import RATE, loop_samples, wave_file

STINGS = ("ambush", "fallen")
WINDOW = 1024
WIDTH, HEIGHT = 600, 150


def samples_of(name):
    with wave.open(BytesIO(wave_file(RECIPES[name]))) as reader:
        return array("h", reader.readframes(reader.getnframes()))


def decibels(level):
    return 20 * log10(max(level, 1e-3) / 2**15)


def peak(samples):
    return decibels(max(map(abs, samples)))


def loudness(samples):
    """Of the loudest tenth of a second."""
    tenth = RATE // 10
    most = max(hypot(*samples[start : start + tenth]) for start in range(0, len(samples), tenth // 4))
    return decibels(most / tenth**0.5)


def seam(samples):
    """The step from the last sample to the first, and the largest in the hundredth of a second each side."""
    near = RATE // 100
    steps = [abs(a - b) for part in (samples[-near:], samples[:near]) for a, b in pairwise(part)]
    return abs(samples[0] - samples[-1]), max(steps)


def spectrum(values):
    if len(values) == 1:
        return values
    even, odd = spectrum(values[::2]), spectrum(values[1::2])
    odd = [value * cmath.exp(-1j * tau * number / len(values)) for number, value in enumerate(odd)]
    return [a + sign * b for sign in (1, -1) for a, b in zip(even, odd, strict=True)]


def spectrogram(name, samples):
    """Pitch goes up from 40 Hz to 10 kHz by octaves, and black is -90 dB."""
    picture = Image.new("L", (WIDTH // 2, HEIGHT))
    taper = [1 - cos(tau * number / WINDOW) for number in range(WINDOW)]
    for x in range(picture.width):
        start = x * (len(samples) - WINDOW) // picture.width
        bins = spectrum([a * b for a, b in zip(samples[start : start + WINDOW], taper, strict=True)])
        for y in range(HEIGHT):
            level = abs(bins[round(10000 * 250 ** (-y / HEIGHT) * WINDOW / RATE)]) * 2 / WINDOW
            picture.putpixel((x, y), max(0, int((decibels(level) + 90) * 3)))
    picture = picture.resize((WIDTH, HEIGHT))
    ImageDraw.Draw(picture).text((4, 2), f"{name}, {len(samples) / RATE:.1f} s", 255)
    return picture


def main():
    sounds = {name: samples_of(name) for name in RECIPES}
    for title, names in (("effects", RECIPES.keys() - AMBIENT), ("ambient", AMBIENT), ("stings", STINGS)):
        levels = sorted((round(loudness(sounds[name]), 1), name) for name in names)
        top = max(peak(sounds[name]) for name in names)
        middle = median(level for level, _ in levels)
        print(f"{len(names)} {title}: peak {top:.1f} dB, {levels[0]} to {levels[-1]}, median {middle:.1f}")
    loops = {}
    for name, loop in LOOPS.items():
        began, used = perf_counter(), process_time()
        loops[name] = samples = array("h", loop_samples(loop.tones, loop.seconds))
        cost = f"{process_time() - used:.1f} CPU s in {perf_counter() - began:.1f} s"
        print(
            f"{name}: peak {peak(samples):.1f} dB, loudness {loudness(samples):.1f}, seam {seam(samples)}",
            cost,
        )
    print(f"all loops' peaks together: {decibels(sum(max(map(abs, one)) for one in loops.values())):.1f} dB")
    for path in sys.argv[1:]:
        # Each loop is turned half round, so that its seam is in the middle.
        shown = {name: one[len(one) // 2 :] + one[: len(one) // 2] for name, one in loops.items()}
        shown |= {name: sounds[name] for name in (*STINGS, *AMBIENT)}
        sheet = Image.new("L", (2 * WIDTH, (len(shown) + 1) // 2 * HEIGHT))
        for number, one in enumerate(shown.items()):
            sheet.paste(spectrogram(*one), (number % 2 * WIDTH, number // 2 * HEIGHT))
        sheet.save(path)


if __name__ == "__main__":
    main()
