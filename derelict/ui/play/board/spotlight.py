"""Effects that draw the eye to one place."""

from PIL import Image

from derelict.ui.art import palette

from .effects import Effect
from .layer import BoardLayer, Point

ACROSS = 10
"""The width in squares of the pool of light."""
FAR = 400
DARKEST = 0.78


def _hole(size: int) -> Image.Image:
    """Paint a white square that is clear in its middle."""
    picture = Image.new("RGBA", (size, size), palette.WHITE)
    ramp = Image.radial_gradient("L").point(lambda value: max(0, min(255, (value - 50) * 2)))
    picture.putalpha(ramp.resize((size, size)))
    return picture


def spotlight(at: Point, colour: str) -> Effect:
    """Darken all but the squares round a point."""

    def draw(layer: BoardLayer, age: float) -> None:
        opacity, away = DARKEST * min(1, 8 * age, 5 * (1 - age)), (ACROSS + FAR) / 2
        layer.put(_hole, 2 * layer.size, at=at, scale=ACROSS / 2, tint=colour, opacity=opacity)
        for sign in (-1, 1):
            layer.fill((at[0] + sign * away, at[1]), (FAR, ACROSS), colour, opacity)
            layer.fill((at[0], at[1] + sign * away), (2 * FAR, FAR), colour, opacity)

    return draw


def delayed(effect: Effect, share: float) -> Effect:
    """Hold an effect back for a share of its time."""

    def draw(layer: BoardLayer, age: float) -> None:
        if age >= share:
            effect(layer, (age - share) / (1 - share))

    return draw
