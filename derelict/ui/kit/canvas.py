"""Drawing in logical units."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from PIL import Image

from derelict.ui import art
from derelict.ui.art.palette import BORDER, PANEL, TEXT, WHITE, Colour, fade

from . import lettering
from .box import Box
from .layer import Layer, Line, Stamp
from .lettering import Face
from .textures import Textures, texture_of

Align = Literal["left", "centre", "right"]
SHARE = {"left": 0.0, "centre": 0.5, "right": 1.0}
LEADING = 1.35
CAPITALS = 0.69
"""Their height, as a share of the text's size."""
SOLID = texture_of(Image.new("RGBA", (256, 256), WHITE))
"""Large, because a stretched texture fades in its corner pixels."""
_fade = lru_cache(4096)(fade)


class Written(NamedTuple):
    text: str
    box: Box
    layer: int


def _panel_slices(height: int, fill: Colour, edge: Colour, cut: int) -> tuple[Image.Image, ...]:
    """Its two ends, and a middle to stretch to any width."""
    end = cut + 2
    whole = art.panel(end * 2 + 2, height, fill, edge, cut)
    spans = (0, end), (end, end + 2), (end + 2, whole.width)
    return tuple(whole.crop((left, 0, right, height)) for left, right in spans)


class Canvas:
    def __init__(self, textures: Textures) -> None:
        self.textures = textures
        self.scale = 1.0
        self.width, self.height = 1280.0, 720.0
        self.written: list[Written] = []
        self.solid: list[Box] = []
        """Where the pointer does not reach the world beneath."""
        self.incomplete = False
        """Some picture was not painted yet."""
        self._top = 720
        self._layers = [Layer()]
        self._depth = 0

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    def fit(self, pixels: tuple[int, int], scale: float) -> None:
        self.scale, self._top = scale, pixels[1]
        self.width, self.height = pixels[0] / scale, pixels[1] / scale

    def begin(self) -> None:
        self.written, self.solid, self.incomplete, self._depth = [], [], False, 0
        for layer in self._layers:
            layer.clear()

    def end(self) -> None:
        for unused in self._layers[self._depth + 1 :]:
            unused.discard()

    def discard(self) -> None:
        """Let go of every sprite and label."""
        for layer in self._layers:
            layer.discard()

    def draw(self) -> None:
        for layer in self._layers:
            layer.draw()

    def layer(self) -> None:
        """What follows covers all that went before, text included."""
        self._depth += 1
        if self._depth == len(self._layers):
            self._layers.append(Layer())

    def px(self, length: float) -> int:
        """A length in pixels, for a painter."""
        return max(1, round(length * self.scale))

    def fill(self, box: Box, colour: Colour, opacity: float = 1) -> None:
        self._layers[self._depth].stamps.append(Stamp(SOLID, *self._placed(box), _fade(colour, opacity)))

    def panel(
        self, box: Box, fill: Colour = PANEL, edge: Colour = BORDER, cut: float = 7, opacity: float = 1
    ) -> None:
        self.solid.append(box)
        left, top, (width, height) = self._placed(box)
        painted = self.textures.painted(_panel_slices, height, fill, edge, self.px(cut), small=True)
        if painted is None:
            self.incomplete = True
            self.fill(box, fill, opacity)
            return
        end = painted.textures[0].width
        for texture, span in zip(painted.textures, (end, max(0, width - 2 * end), end), strict=True):
            self._layers[self._depth].stamps.append(
                Stamp(texture, left, top, (span, height), _fade(WHITE, opacity))
            )
            left += span

    def image(
        self,
        painter: Callable[..., Image.Image],
        *args: Any,
        at: tuple[float, float],
        align: Align = "centre",
        size: tuple[float, float] | None = None,
        tint: Colour = WHITE,
        opacity: float = 1,
        angle: float = 0,
        slow: bool = False,
    ) -> float:
        """A painter's picture, pixel for pixel unless stretched to `size`. Returns its width.

        It is centred on the height of `at`. Say `slow` of a large picture, so that it holds up no small ones.
        """
        texture = self.textures.get(painter, *args, small=not slow)
        if texture is None:
            self.incomplete = True
            return 0
        width, height = (self.px(size[0]), self.px(size[1])) if size else texture.size
        left = round(at[0] * self.scale - width * SHARE[align])
        top = self._top - round(at[1] * self.scale - height / 2)
        self._layers[self._depth].stamps.append(
            Stamp(texture, left, top, (width, height), _fade(tint, opacity), angle)
        )
        return width / self.scale

    def icon(self, name: str, x: float, y: float, size: float, colour: Colour = TEXT) -> None:
        self.image(art.icon, name, self.px(size), WHITE, at=(x, y), tint=colour)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float = 16,
        colour: Colour = TEXT,
        *,
        bold: bool = False,
        align: Align = "left",
        width: float | None = None,
        spacing: float = 0,
        opacity: float = 1,
    ) -> float:
        """One line, centred on the height `y`, and shortened if it is over `width`. Returns its width."""
        face, text = self._face(size, bold, spacing), lettering.plain(text)
        if width is not None:
            text = lettering.shorten(text, face, round(width * self.scale) + 1)
        if not text:
            return 0
        pixels = lettering.width_of(text, face)
        left = round(x * self.scale - pixels * SHARE[align])
        baseline = self._top - round(y * self.scale + face.pixels * CAPITALS / 2)
        self._layers[self._depth].lines.append(Line(text, face, left, baseline, _fade(colour, opacity)))
        box = Box(left / self.scale, y - size / 2, pixels / self.scale, size)
        self.written.append(Written(text, box, self._depth))
        return box.w

    def paragraph(
        self,
        text: str,
        box: Box,
        size: float = 16,
        colour: Colour = TEXT,
        *,
        bold: bool = False,
        align: Align = "left",
        opacity: float = 1,
    ) -> float:
        """Wrapped from the top of the box, and shortened at its bottom. Returns the height used."""
        lines, step = list(self.wrap(text, box.w, size, bold)), size * LEADING
        most = max(1, int(box.h / step + 0.01))
        if len(lines) > most:
            lines[most - 1 :] = [f"{lines[most - 1]} {lines[most]}{lettering.ELLIPSIS}"]
        x = box.x + box.w * SHARE[align]
        for number, line in enumerate(lines):
            y = box.y + step * (number + 0.5)
            self.text(line, x, y, size, colour, bold=bold, align=align, width=box.w, opacity=opacity)
        return step * len(lines)

    def measure(self, text: str, size: float = 16, bold: bool = False, spacing: float = 0) -> float:
        return lettering.width_of(lettering.plain(text), self._face(size, bold, spacing)) / self.scale

    def wrap(self, text: str, width: float, size: float = 16, bold: bool = False) -> tuple[str, ...]:
        """A paragraph's lines. Each takes `size * LEADING` of height."""
        return lettering.wrap(text, self._face(size, bold), round(width * self.scale))

    def _face(self, size: float, bold: bool, spacing: float = 0) -> Face:
        return Face(self.px(size), bold, round(spacing * self.scale))

    def _placed(self, box: Box) -> tuple[int, int, tuple[int, int]]:
        return (
            round(box.x * self.scale),
            self._top - round(box.y * self.scale),
            (self.px(box.w), self.px(box.h)),
        )
