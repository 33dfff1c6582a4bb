"""Paints the fittings of a tactical mission's map: bulkheads, ladders, holes, ducts and entries."""

from random import Random

from .masks import Picture
from .palette import BRIGHT_STEEL, GUNMETAL, HAZARD, STEEL, THREAT, WARNING, fade, shade
from .pen import FlatSprite
from .shapes import box, jagged, moved, regular, square_box, turned
from .solid_sprite import SolidSprite


def bulkhead(size: int) -> Picture:
    solid = SolidSprite(size, 1.6)
    solid.part(box(-56, -27, 56, 27, 4), GUNMETAL, 3)
    solid.part(box(-46, -20, 46, 20, 3), "#7C5A4A", 2.4, 0.35)
    for turn in (-22, 22):
        solid.part(turned(box(-47, -4.5, 47, 4.5), turn), STEEL, 1.6)
    solid.part(regular(0, 0, 14, 6, 30), BRIGHT_STEEL)
    solid.pair(box(48, -32, 70, 32, 5), STEEL, 2.4)
    solid.light_pair(box(56, -15, 62, 15, 2), WARNING)
    return solid.finished()


def ladder(is_top: bool, size: int) -> Picture:
    """Paints a ladder's top as an open shaft, or its foot as a lit plate."""
    solid = SolidSprite(size, 1.2)
    solid.part(square_box(44, 10), HAZARD if is_top else STEEL, 1.6, 0.3)
    solid.fill(square_box(36, 7), "#04060A" if is_top else shade(STEEL, 0.6))
    for rung in range(5):
        brightness = 1 - rung * 0.17 if is_top else 1
        solid.part(box(-17, rung * 13 - 29, 17, rung * 13 - 24), shade(BRIGHT_STEEL, brightness), 1.2)
    solid.pair(box(15, -38, 22, 34, 2), BRIGHT_STEEL, 1.6)
    return solid.finished(shadow=0.4)


def hole(size: int, seed: int = 0) -> Picture:
    solid, rng = SolidSprite(size, 1.2), Random(seed)
    rim = jagged(0, 0, 41, 13, rng, 0.17)
    solid.part(rim, "#8A7A6A", 2, 0.5)
    for scale, colour in ((0.86, "#241C1C"), (0.72, "#0C0A0E"), (0.55, "#000000")):
        solid.fill(moved(rim, 2 * (1 - scale), 5 * (1 - scale), scale), colour)
    for bearing in (40, 165, 280):
        solid.part(turned([(-7, -40), (7, -40), (rng.uniform(-4, 4), -19)], bearing), STEEL, 1.2)
    return solid.finished(shadow=0.3)


def duct(size: int) -> Picture:
    """Paints a length of duct that runs up and down."""
    solid = SolidSprite(size, 1.1)
    solid.part(box(-30, -50, 30, 50), "#33283A", 5, 0.25)
    for y in range(-42, 50, 21):
        solid.part(box(-34, y - 3, 34, y + 3, 2), "#5C4E62", 1.2, 0.4)
    return solid.finished(shadow=0.3)


def entry(size: int) -> Picture:
    """Paints the square outside an entry where the brood waits, with arrows that point the way in."""
    canvas = FlatSprite(size, 1.8)
    canvas.glow(0, 0, 88, THREAT, 0.55)
    canvas.fill(square_box(44, 14), fade(shade(THREAT, 0.12), 0.9))
    canvas.edge(square_box(44, 14), fade(THREAT, 0.75), 3)
    for rank, opacity in enumerate((0.9, 0.6, 0.35)):
        y = rank * 19 - 10
        canvas.line([(-20, y), (0, y - 16), (20, y)], fade(THREAT, opacity), 6)
    return canvas.shrunk()
