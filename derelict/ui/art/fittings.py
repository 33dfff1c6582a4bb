"""What a charted hulk is fitted with."""

from random import Random

from .masks import Picture
from .model import Model
from .palette import (
    BRIGHT_STEEL,
    GUNMETAL,
    HAZARD,
    STEEL,
    THREAT,
    WARNING,
    fade,
    shade,
)
from .pen import Canvas
from .shapes import box, jagged, moved, regular, square_box, turned


def bulkhead(size: int) -> Picture:
    model = Model(size, 1.6)
    model.part(box(-56, -27, 56, 27, 4), GUNMETAL, 3)
    model.part(box(-46, -20, 46, 20, 3), "#7C5A4A", 2.4, 0.35)
    for turn in (-22, 22):
        model.part(turned(box(-47, -4.5, 47, 4.5), turn), STEEL, 1.6)
    model.part(regular(0, 0, 14, 6, 30), BRIGHT_STEEL)
    model.pair(box(48, -32, 70, 32, 5), STEEL, 2.4)
    model.light_pair(box(56, -15, 62, 15, 2), WARNING)
    return model.finished()


def ladder(is_top: bool, size: int) -> Picture:
    """Its top is an open shaft, and its foot a lit plate."""
    model = Model(size, 1.2)
    model.part(square_box(44, 10), HAZARD if is_top else STEEL, 1.6, 0.3)
    model.fill(square_box(36, 7), "#04060A" if is_top else shade(STEEL, 0.6))
    for rung in range(5):
        brightness = 1 - rung * 0.17 if is_top else 1
        model.part(box(-17, rung * 13 - 29, 17, rung * 13 - 24), shade(BRIGHT_STEEL, brightness), 1.2)
    model.pair(box(15, -38, 22, 34, 2), BRIGHT_STEEL, 1.6)
    return model.finished(shadow=0.4)


def hole(size: int, seed: int = 0) -> Picture:
    model, rng = Model(size, 1.2), Random(seed)
    rim = jagged(0, 0, 41, 13, rng, 0.17)
    model.part(rim, "#8A7A6A", 2, 0.5)
    for scale, colour in ((0.86, "#241C1C"), (0.72, "#0C0A0E"), (0.55, "#000000")):
        model.fill(moved(rim, 2 * (1 - scale), 5 * (1 - scale), scale), colour)
    for bearing in (40, 165, 280):
        model.part(turned([(-7, -40), (7, -40), (rng.uniform(-4, 4), -19)], bearing), STEEL, 1.2)
    return model.finished(shadow=0.3)


def duct(size: int) -> Picture:
    """A length of it, running up and down."""
    model = Model(size, 1.1)
    model.part(box(-30, -50, 30, 50), "#33283A", 5, 0.25)
    for y in range(-42, 50, 21):
        model.part(box(-34, y - 3, 34, y + 3, 2), "#5C4E62", 1.2, 0.4)
    return model.finished(shadow=0.3)


def entry(size: int) -> Picture:
    """Where the brood waits outside. It points the way in."""
    canvas = Canvas(size, 1.8)
    canvas.glow(0, 0, 88, THREAT, 0.55)
    canvas.fill(square_box(44, 14), fade(shade(THREAT, 0.12), 0.9))
    canvas.edge(square_box(44, 14), fade(THREAT, 0.75), 3)
    for rank, opacity in enumerate((0.9, 0.6, 0.35)):
        y = rank * 19 - 10
        canvas.line([(-20, y), (0, y - 16), (20, y)], fade(THREAT, opacity), 6)
    return canvas.shrunk()
