"""Flat drawing in units of one's own choosing."""

from PIL import Image, ImageDraw

from .lettering import icon
from .masks import Picture, coloured, gain, put, radial
from .palette import BLACK, WHITE, Colour, fade
from .shapes import Outline, Point, box, moved

Ink = Colour | int


def oversampling(size: float) -> int:
    """How many times too large to paint something, so that its edges are smooth once shrunk."""
    return 3 if size <= 56 else 2


class Pen:
    """Draws shapes on a picture, in units of one's own choosing.

    A see-through ink blends into an RGB picture, and replaces what is on an RGBA one.
    """

    def __init__(self, picture: Picture, scale: float, origin: Point = (0, 0)) -> None:
        self.picture = picture
        self.scale = scale
        self.origin = origin
        self.draw = ImageDraw.Draw(picture, "RGBA" if picture.mode == "RGB" else None)

    def pixels(self, outline: Outline) -> list[Point]:
        return moved(outline, *self.origin, self.scale)

    def at(self, x: float, y: float) -> "Pen":
        """A pen on the same picture, with its origin at this point."""
        return Pen(self.picture, self.scale, self.pixels([(x, y)])[0])

    def fill(self, outline: Outline, ink: Ink) -> None:
        self.draw.polygon(self.pixels(outline), ink)

    def line(self, points: Outline, ink: Ink, width: float) -> None:
        self.draw.line(self.pixels(points), ink, self._width(width), "curve")

    def edge(self, outline: Outline, ink: Ink, width: float) -> None:
        self.line([*outline, *outline[:2]], ink, width)

    def disc(self, x: float, y: float, radius: float, ink: Ink) -> None:
        self.draw.ellipse(self._bounds(x, y, radius), ink)

    def ring(self, radius: float, ink: Ink, width: float, start: float = 0, end: float = 360) -> None:
        """An arc about the origin, between two bearings."""
        self.draw.arc(self._bounds(0, 0, radius), start - 90, end - 90, ink, self._width(width))

    def plate(self, outline: Outline, colour: Colour, bevel: float = 2) -> None:
        """A raised shape, catching the light at its top left."""
        self.fill(moved(outline, bevel * 0.8, bevel), fade(BLACK, 0.5))
        self.fill(outline, colour)
        self.fill(outline, fade(WHITE, 0.22))
        xs, ys = zip(*outline, strict=True)
        left, top = min(xs) + bevel * 0.7, min(ys) + bevel
        self.fill([(max(x, left), max(y, top)) for x, y in outline], colour)

    def rectangle(self, left: float, top: float, right: float, bottom: float, ink: Ink) -> None:
        self.fill(box(left, top, right, bottom), ink)

    def icon(self, name: str, size: float, colour: Colour) -> None:
        put(self.picture, icon(name, max(1, round(size * self.scale)), colour), *self.origin)

    def glow(self, x: float, y: float, radius: float, colour: Colour, strength: float = 1) -> None:
        across = 2 * radius * self.scale
        light = coloured(gain(radial(across, across), round(strength, 2)), colour)
        put(self.picture, light, *self.pixels([(x, y)])[0])

    def _width(self, width: float) -> int:
        return max(1, round(width * self.scale))

    def _bounds(self, x: float, y: float, radius: float) -> list[Point]:
        return self.pixels([(x - radius, y - radius), (x + radius, y + radius)])


class FlatSprite(Pen):
    """A transparent sprite for flat shapes. Its origin is its middle, and 100 units are `size` pixels."""

    def __init__(self, size: int, span: float = 1) -> None:
        self.factor = oversampling(size)
        # An even margin keeps the sprite's pixels in line with the square's.
        side = (size + 2 * round(size * (span - 1) / 2)) * self.factor
        super().__init__(Image.new("RGBA", (side, side)), size * self.factor / 100, (side / 2, side / 2))

    def shrunk(self) -> Picture:
        return self.picture.reduce(self.factor)
