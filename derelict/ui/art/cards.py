"""The picture on an encounter's card."""

from PIL import Image

from .masks import Picture, darkened_at_the_edges, put
from .palette import BRIGHT_STEEL, OUTLINE, PIPE, STEEL, Colour, mix, shade
from .pen import Pen
from .sections import silhouette
from .shapes import box, limb, oval, polar, regular
from .solid_sprite import SolidSprite


def card_art(icon: str, colour: Colour, width: int, height: int) -> Picture:
    """Paints an icon on a lit dial that is plumbed into the deck."""
    square = max(8, height // 3)
    room = [(x, y) for x in range(width // square + 3) for y in range(height // square + 3)]
    picture = Image.new("RGB", (width, height))
    floor = silhouette(room, square, sum(icon.encode()), OUTLINE, mix("#8A929C", colour, 0.25))
    put(picture, floor, width / 2, height / 2)
    Pen(picture, 1).glow(width / 2, height / 2, max(width, height) * 0.6, colour, 0.6)

    size = max(1, round(min(width, height) * 0.82))
    span = max(width, height) / size
    put(picture, _dial(icon, colour, size, span), width / 2, height / 2)
    return darkened_at_the_edges(picture, 1.7, 1.7, 1.8)


def _dial(icon: str, colour: Colour, size: int, span: float) -> Picture:
    solid, edge = SolidSprite(size, span), span * 50 + 30
    for row in (-18, 0, 18):
        pipe = limb((30, row, 4), (62, row, 4), (72, row * 2.2, 4), (edge, row * 2.4, 4))
        solid.pair(pipe, PIPE if row else STEEL, 3)
    solid.pair(box(40, -27, 57, 27, 4), STEEL, 1.6)
    solid.part(regular(0, 0, 53, 8, 22.5), "#59657A", 2.4)
    for x, y in regular(0, 0, 47, 8, 22.5):
        solid.part(oval(x, y, 2), BRIGHT_STEEL, 1)
    solid.part(oval(0, 0, 42), "#171A20", 1.5, 0.2)
    for bearing in range(0, 360, 20):
        solid.light(limb((*polar(35, bearing), 2), (*polar(39, bearing), 2.4)), colour)
    solid.light(oval(0, 0, 31), colour)
    picture = solid.finished()
    Pen(picture, size / 100, (picture.width / 2, picture.height / 2)).icon(icon, 46, shade(colour, 0.12))
    return picture
