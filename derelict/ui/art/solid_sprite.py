import math

from PIL import Image, ImageChops, ImageDraw

from .masks import Picture, blur, coloured, downward, gain, grow, shift, stacked
from .palette import BLACK, OUTLINE, WHITE, Colour, mix, shade
from .pen import FlatSprite, Pen
from .shapes import SIDES, Outline, flipped, moved


class SolidSprite(FlatSprite):
    """A sprite that is built up from shaded parts, lit from the top left. A square is 100 units wide."""

    def __init__(self, size: int, span: float = 2, zoom: float = 1) -> None:
        super().__init__(size, span)
        self.scale *= zoom
        self._lights = Pen(Image.new("RGBA", self.picture.size), self.scale, self.origin)

    def part(self, outline: Outline, colour: Colour, depth: float = 2.2, gloss: float = 0.55) -> None:
        """Lay a part on top. The greater its `depth`, the rounder it looks."""
        points = self.pixels(outline)
        xs, ys = zip(*points, strict=True)
        margin = math.ceil(7 * self.scale)
        left, top = int(min(xs)) - margin, int(min(ys)) - margin
        area = left, top, int(max(xs)) + margin, int(max(ys)) + margin
        mask = Image.new("L", (area[2] - left, area[3] - top))
        ImageDraw.Draw(mask).polygon(moved(points, -left, -top), 255)

        patch = self.picture.crop(area)
        shadow = blur(shift(mask, 1.2 * self.scale, 2 * self.scale), 1.8 * self.scale)
        patch.paste(OUTLINE, mask=ImageChops.multiply(patch.getchannel("A"), gain(shadow, 0.6)))
        patch.alpha_composite(coloured(grow(mask, 1.2 * self.scale), mix(colour, OUTLINE, 0.88)))
        patch.paste(self._shaded(mask, colour, depth * self.scale, gloss), mask=mask)
        self.picture.paste(patch, area)

    def pair(self, outline: Outline, colour: Colour, depth: float = 2.2, gloss: float = 0.55) -> None:
        """Lay a part and its mirror image on top."""
        for side in SIDES:
            self.part(flipped(outline, side), colour, depth, gloss)

    def fill_pair(self, outline: Outline, colour: Colour) -> None:
        for side in SIDES:
            self.fill(flipped(outline, side), colour)

    def light(self, outline: Outline, colour: Colour) -> None:
        self.fill(outline, mix(colour, WHITE, 0.35))
        self._lights.fill(outline, colour)

    def light_pair(self, outline: Outline, colour: Colour) -> None:
        for side in SIDES:
            self.light(flipped(outline, side), colour)

    def finished(self, halo: Colour | None = None, shadow: float = 0.8, height: float = 3) -> Picture:
        """The sprite, with a dark edge, the shadow it casts from `height` and the glow of its lights."""
        unit = self.scale / self.factor
        edge = grow(self.picture.getchannel("A"), 1.8 * self.scale).reduce(self.factor)
        cast = gain(blur(shift(edge, height * unit / 2, height * unit), 3 * unit), shadow)
        layers = [coloured(cast, BLACK), coloured(edge, OUTLINE), self.shrunk()]
        if halo:
            layers.insert(0, coloured(gain(blur(edge, 6 * unit), 0.7), halo))
        bloom = blur(self._lights.picture.convert("RGBa").reduce(self.factor), 3.2 * unit)
        return stacked(*layers, bloom.convert("RGBA"))

    def _shaded(self, mask: Picture, colour: Colour, depth: float, gloss: float) -> Picture:
        surface = Image.new("RGB", mask.size, colour)
        dome = blur(mask, depth * 0.7)
        dark = mix(shade(colour, 0.36), "#141038", 0.25)
        turned_away = gain(ImageChops.invert(shift(dome, -0.6 * depth, -0.9 * depth)), 0.8)
        surface.paste(dark, mask=ImageChops.screen(turned_away, gain(downward(mask.size), 0.16)))
        sheen = ImageChops.subtract(
            shift(dome, -0.2 * depth, -0.3 * depth), shift(dome, 0.6 * depth, 0.9 * depth)
        )
        surface.paste(mix(shade(colour, 1.3), WHITE, 0.5), mask=gain(sheen, gloss * 2))
        rim = ImageChops.subtract(mask, shift(mask, max(1, 0.6 * self.scale), max(1, 0.9 * self.scale)))
        surface.paste(mix(colour, WHITE, 0.75), mask=gain(rim, gloss * 0.9))
        return surface
