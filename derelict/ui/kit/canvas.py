"""Drawing in logical units."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from PIL import Image

from derelict.session.fonts import FontFile
from derelict.ui import art
from derelict.ui.art.palette import BORDER, PANEL, TEXT, WHITE, Colour, fade

from . import lettering
from .box import Box
from .layer import Layer
from .lettering import FontFace
from .quads import TexturePage
from .textures import Textures

Align = Literal["left", "centre", "right"]
SHARE = {"left": 0.0, "centre": 0.5, "right": 1.0}
LEADING = 1.35
CAP_HEIGHT = 0.69
_fade = lru_cache(4096)(fade)


class DrawnText(NamedTuple):
    """A line of text that was drawn, and where it lies."""

    text: str
    box: Box
    layer: int


class RecordedPart(NamedTuple):
    """What one function drew on a canvas, recorded so that it can be repeated."""

    pictures: list[tuple[TexturePage, bytes]]
    lines: list[tuple[TexturePage, bytes]]
    written: list[DrawnText]
    solid: list[Box]


def _panel_slices(height: int, fill: Colour, edge: Colour, cut: int) -> tuple[Image.Image, ...]:
    """Paint a panel's two ends, and a middle to stretch to any width."""
    end = cut + 2
    whole = art.panel(end * 2 + 2, height, fill, edge, cut)
    spans = (0, end), (end, end + 2), (end + 2, whole.width)
    return tuple(whole.crop((left, 0, right, height)) for left, right in spans)


def _pixels(length: float, scale: float) -> int:
    return max(1, round(length * scale))


@lru_cache(256)
def _face(size: float, bold: bool, spacing: float, scale: float, fonts: tuple[FontFile, ...]) -> FontFace:
    return FontFace(_pixels(size, scale), bold, round(spacing * scale), fonts)


@lru_cache(2048)
def _placed(box: Box, scale: float, top: int) -> tuple[int, float, int, int]:
    """Give a box's left edge, the height of its middle, its width and its height, in pixels."""
    height = _pixels(box.h, scale)
    return round(box.x * scale), top - round(box.y * scale) - height / 2, _pixels(box.w, scale), height


@lru_cache(2048)
def _line(
    text: str,
    x: float,
    y: float,
    size: float,
    bold: bool,
    align: Align,
    width: float | None,
    spacing: float,
    scale: float,
    fonts: tuple[FontFile, ...],
) -> tuple[str, FontFace, int, int, Box] | None:
    """Give what fits of a line, its face, its left edge and baseline in pixels, and its box."""
    face, text = _face(size, bold, spacing, scale, fonts), lettering.plain(text)
    if width is not None:
        text = lettering.shorten(text, face, round(width * scale) + 1)
    if not text:
        return None
    pixels = lettering.width_of(text, face)
    left, drop = round(x * scale - pixels * SHARE[align]), round(y * scale + face.pixels * CAP_HEIGHT / 2)
    return text, face, left, drop, Box(left / scale, y - size / 2, pixels / scale, size)


class Canvas:
    """Collects pictures and text in logical units, and draws them in layers."""

    def __init__(self, textures: Textures) -> None:
        self.textures = textures
        self.scale = 1.0
        self.width, self.height = 1280.0, 720.0
        self.written: list[DrawnText] = []
        self.solid: list[Box] = []
        """In these boxes, the pointer does not reach the world beneath."""
        self.incomplete = False
        """Some picture was not painted yet."""
        self._top = 720
        self._layers = [Layer(textures)]
        self._depth = 0
        self._layer = self._layers[0]
        self._parts: dict[Hashable, RecordedPart] = {}
        self._last_parts: dict[Hashable, RecordedPart] = {}

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def is_small(self) -> bool:
        """The interface is so large that a screen has room for little more than one thing at a time."""
        return self.width < 900 or self.height < 500

    def fit(self, pixels: tuple[int, int], scale: float) -> None:
        self.scale, self._top = scale, pixels[1]
        self.width, self.height = pixels[0] / scale, pixels[1] / scale

    def begin(self) -> None:
        self.written, self.solid, self.incomplete, self._depth = [], [], False, 0
        self._last_parts, self._parts = self._parts, {}
        self._layer = self._layers[0]
        for layer in self._layers:
            layer.clear()

    def discard(self) -> None:
        self._parts = {}
        self.begin()

    def draw(self) -> None:
        self._last_parts = {}
        for layer in self._layers:
            layer.draw()

    def layer(self) -> None:
        """Begin a layer, which covers all that went before, text included."""
        self._depth += 1
        if self._depth == len(self._layers):
            self._layers.append(Layer(self.textures))
        self._layer = self._layers[self._depth]

    def part(self, draw: Callable[..., object], *args: Hashable) -> None:
        """Call `draw(self, *args)`, or repeat what it drew last time. It must depend on nothing else."""
        key = draw, args, self.scale, self._top, self._depth, self.textures.pages, self.textures.fonts
        layer = self._layer
        if part := self._last_parts.get(key):
            for page, packed in part.pictures:
                layer.pictures.extend(page, packed)
            layer.lines += part.lines
            self.written += part.written
            self.solid += part.solid
        else:
            first, lines = len(layer.pictures), len(layer.lines)
            written, solid = len(self.written), len(self.solid)
            draw(self, *args)
            part = RecordedPart(
                layer.pictures.since(first), layer.lines[lines:], self.written[written:], self.solid[solid:]
            )
        if not self.incomplete:
            self._parts[key] = part

    def px(self, length: float) -> int:
        """Turn a logical length into pixels, for a painter."""
        return max(1, round(length * self.scale))

    def fill(self, box: Box, colour: Colour, opacity: float = 1) -> None:
        left, y, width, height = _placed(box, self.scale, self._top)
        tint = _fade(colour, opacity)
        self._layer.pictures.add(self.textures.solid, left + width / 2, y, width, height, 0, tint)

    def panel(
        self, box: Box, fill: Colour = PANEL, edge: Colour = BORDER, cut: float = 7, opacity: float = 1
    ) -> None:
        self.solid.append(box)
        left, y, width, height = _placed(box, self.scale, self._top)
        painted = self.textures.find(_panel_slices, (height, fill, edge, self.px(cut)), True)
        if painted is None:
            self.incomplete = True
            self.fill(box, fill, opacity)
            return
        end, tint = painted.textures[0].width, _fade(WHITE, opacity)
        for texture, span in zip(painted.textures, (end, max(0, width - 2 * end), end), strict=True):
            self._layer.pictures.add(texture, left + span / 2, y, span, height, 0, tint)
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
        """Draw a painter's picture, pixel for pixel unless stretched to `size`. Return its width.

        It is centred on the height of `at`. Say `slow` of a large picture, so that it holds up no small ones.
        """
        painted = self.textures.find(painter, args, not slow)
        if painted is None:
            self.incomplete = True
            return 0
        texture = painted.textures[0]
        width, height = (self.px(size[0]), self.px(size[1])) if size else texture.size
        left = round(at[0] * self.scale - width * SHARE[align])
        top = self._top - round(at[1] * self.scale - height / 2)
        colour = _fade(tint, opacity)
        self._layer.pictures.add(texture, left + width / 2, top - height / 2, width, height, angle, colour)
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
        """Draw one line, centred on the height `y` and shortened to `width`. Return its width."""
        line = _line(text, x, y, size, bold, align, width, spacing, self.scale, self.textures.fonts)
        if line is None:
            return 0
        text, face, left, drop, box = line
        self._layer.lines += self.textures.typeset(text, face, left, self._top - drop, _fade(colour, opacity))
        self.written.append(DrawnText(text, box, self._depth))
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
        """Draw text wrapped from the top of a box, and shortened at its bottom. Return the height used."""
        lines, step = list(self.wrap(text, box.w, size, bold)), size * LEADING
        most = max(1, int(box.h / step + 0.01))
        if len(lines) > most:
            lines[most - 1 :] = [f"{lines[most - 1]} {lines[most]}{lettering.ELLIPSIS}"]
        x = box.x + box.w * SHARE[align]
        for number, line in enumerate(lines):
            y = box.y + step * (number + 0.5)
            self.text(line, x, y, size, colour, bold=bold, align=align, width=box.w, opacity=opacity)
        return step * len(lines)

    def caption(self, text: str, box: Box, size: float = 16, colour: Colour = TEXT) -> None:
        """Draw wrapped text that is centred on the height of a box."""
        height = min(box.h, len(self.wrap(text, box.w, size)) * size * LEADING)
        self.paragraph(text, box.centred(box.w, height), size, colour)

    def measure(self, text: str, size: float = 16, bold: bool = False, spacing: float = 0) -> float:
        face = _face(size, bold, spacing, self.scale, self.textures.fonts)
        return lettering.width_of(lettering.plain(text), face) / self.scale

    def wrap(self, text: str, width: float, size: float = 16, bold: bool = False) -> tuple[str, ...]:
        """Split a paragraph into lines, each of which takes `size * LEADING` of height."""
        face = _face(size, bold, 0, self.scale, self.textures.fonts)
        return lettering.wrap(text, face, round(width * self.scale))
