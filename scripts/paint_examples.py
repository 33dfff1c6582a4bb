"""Paint the example mods' pictures and ring their bell: python -m scripts.paint_examples"""

import math
import struct
import wave
from pathlib import Path

from PIL import Image, ImageDraw

EXAMPLES = Path(__file__).parent.parent / "examples"
SIZE, OVERSIZE = 128, 4
INK, STEEL, RUST, BRASS, GLOW = "#14161A", "#8E99A4", "#B5562E", "#D9A93F", "#FFE98A"

Point = tuple[float, float]


class Sheet:
    """A square picture, measured from -1 to 1. Figures face up."""

    def __init__(self) -> None:
        self.image = Image.new("RGBA", (SIZE * OVERSIZE,) * 2)
        self.draw = ImageDraw.Draw(self.image)

    def shape(self, points: list[Point], fill: str) -> None:
        half = SIZE * OVERSIZE / 2
        corners = [(half + x * half, half + y * half) for x, y in points]
        self.draw.polygon(corners, fill, INK, 2 * OVERSIZE)

    def disc(self, x: float, y: float, radius: float, fill: str, sides: int = 48) -> None:
        turns = [math.tau * (side + 0.5) / sides for side in range(sides)]
        self.shape([(x + radius * math.cos(turn), y + radius * math.sin(turn)) for turn in turns], fill)

    def pair(self, points: list[Point], fill: str) -> None:
        for side in (1, -1):
            self.shape([(side * x, y) for x, y in points], fill)

    def save(self, name: str) -> None:
        (EXAMPLES / name).parent.mkdir(exist_ok=True)
        self.image.resize((SIZE, SIZE), Image.Resampling.LANCZOS).save(EXAMPLES / name, optimize=True)


def riveter() -> Sheet:
    sheet = Sheet()
    for y in (-0.25, 0.1, 0.45):
        sheet.pair([(0.2, y * 0.5), (0.6, y - 0.2), (0.88, y * 1.6), (0.58, y), (0.2, y * 0.5 + 0.2)], STEEL)
    sheet.shape([(-0.11, -0.3), (-0.07, -0.88), (0.07, -0.88), (0.11, -0.3)], STEEL)
    sheet.disc(0, 0.1, 0.48, RUST, sides=6)
    sheet.disc(0, -0.05, 0.16, GLOW)
    return sheet


def boiler() -> Sheet:
    sheet = Sheet()
    sheet.pair([(0.5, -0.6), (0.85, -0.6), (0.85, 0.7), (0.5, 0.7)], STEEL)
    sheet.disc(0, 0.05, 0.7, RUST)
    for rivet in range(10):
        turn = math.tau * rivet / 10
        sheet.disc(0.55 * math.cos(turn), 0.05 + 0.55 * math.sin(turn), 0.07, BRASS)
    sheet.disc(0, 0.05, 0.36, STEEL, sides=8)
    sheet.disc(0, 0.05, 0.22, "#FF8A3C")
    return sheet


def foreman() -> Sheet:
    sheet = Sheet()
    sheet.pair([(0.45, 0.2), (0.92, -0.1), (0.85, -0.7), (0.4, -0.95), (0.62, -0.55), (0.45, -0.2)], STEEL)
    sheet.pair([(0.15, 0.5), (0.55, 0.5), (0.5, 0.92), (0.2, 0.92)], STEEL)
    sheet.disc(0, 0.12, 0.68, BRASS, sides=8)
    sheet.disc(0, 0.05, 0.42, RUST, sides=8)
    for x, y in ((-0.17, -0.08), (0.17, -0.08), (0, 0.18)):
        sheet.disc(x, y, 0.12, GLOW)
    return sheet


def bell() -> Sheet:
    sheet = Sheet()
    sheet.disc(0, -0.7, 0.17, STEEL)
    sheet.disc(0.1, 0.68, 0.18, STEEL)
    side = [(0.2, -0.62), (0.38, -0.48), (0.46, -0.2), (0.5, 0.15), (0.62, 0.42), (0.8, 0.6)]
    sheet.shape([*side, *[(-x, y) for x, y in reversed(side)]], BRASS)
    sheet.shape([(-0.54, 0.24), (0.54, 0.24), (0.6, 0.38), (-0.6, 0.38)], RUST)
    return sheet


def ring(name: str, seconds: float = 1.2, rate: int = 16000) -> None:
    """A bell's partials are not harmonic, and the higher ones die first."""

    def level(time: float) -> float:
        tones = (
            math.sin(math.tau * 620 * k * time) * math.exp(-2 * k * time) for k in (1, 1.19, 1.5, 2, 2.74)
        )
        return sum(tones) * min(1, time * 400) * (1 - time / seconds)

    samples = [round(4000 * level(frame / rate)) for frame in range(round(seconds * rate))]
    (EXAMPLES / name).parent.mkdir(exist_ok=True)
    with wave.open(str(EXAMPLES / name), "wb") as sound:
        sound.setparams((1, 2, rate, 0, "NONE", ""))
        sound.writeframes(struct.pack(f"{len(samples)}h", *samples))


if __name__ == "__main__":
    for painter in (riveter, boiler, foreman):
        painter().save(f"night_shift/art/{painter.__name__}.png")
    bell().save("curios/art/bell.png")
    ring("curios/sounds/bell.wav")
