"""The pictures on encounters' cards: a backdrop with up to three props, seen from the side."""

from collections.abc import Callable

from PIL import Image

from ..masks import Picture, darkened_at_the_edges, put
from ..palette import BLACK, Colour, fade
from ..pen import Pen
from ..shapes import oval
from ..solid_sprite import SolidSprite
from . import cargo, creatures, devices, people, structures
from .backdrops import BACKDROPS
from .parts import FLOOR

PROPS: dict[str, Callable[[SolidSprite, Colour], None]] = {
    painter.__name__: painter
    for module in (cargo, creatures, devices, people, structures)
    for painter in module.PROPS
}
ASIDE, SMALLER = 60, 0.72
"""How far from the middle the props at the sides stand, and their size. The picture is 100 high."""


def scene(backdrop: str, props: tuple[str | None, ...], colour: Colour, width: int, height: int) -> Picture:
    """Paints the left, middle and right props before a backdrop, lit in a colour."""
    unit = min(height / 100, width / 150)
    large = Image.new("RGB", (width * 2, height * 2))
    pen = Pen(large, unit * 2, (width, height))
    BACKDROPS[backdrop](pen)
    pen.glow(0, 0, 85, colour, 0.55)
    left, middle, right = props
    placed = [(left, -ASIDE, SMALLER, FLOOR - 6), (right, ASIDE, SMALLER, FLOOR - 6), (middle, 0, 1, FLOOR)]
    for prop, x, size, ground in placed:
        if prop:
            pen.fill(oval(x, ground, 32 * size, 4), fade(BLACK, 0.35))
    picture = large.reduce(2).convert("RGBA")
    for prop, x, size, ground in placed:
        if prop:
            sprite = SolidSprite(max(1, round(100 * unit * size)), 1.5)
            PROPS[prop](sprite, colour)
            put(
                picture,
                sprite.finished(shadow=0.4),
                width / 2 + x * unit,
                height / 2 + (ground - FLOOR * size) * unit,
            )
    return darkened_at_the_edges(picture, 1.8, 1.9, 2.1)
