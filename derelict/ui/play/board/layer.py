"""A layer of pictures on the board."""

import math
from collections.abc import Callable
from functools import lru_cache

from PIL.Image import Image

from derelict.core import position, vector
from derelict.ui.art.palette import WHITE, Colour, Rgba, fade
from derelict.ui.kit import Painted, Textures
from derelict.ui.kit.atlas import Atlas, Texture

Point = tuple[float, float]


@lru_cache(1024)
def _faded(tint: Colour, opacity: float) -> Rgba:
    return fade(tint, max(0, min(1, opacity)))


@lru_cache(4096)
def middle(square: int) -> Point:
    column, row = position(square)
    return column + 0.5, row + 0.5


def bearing(origin: Point, target: Point) -> float:
    """Return the angle from one point to another, in degrees clockwise from up."""
    return math.degrees(math.atan2(target[0] - origin[0], origin[1] - target[1]))


@lru_cache(16)
def bearing_of(direction: int) -> float:
    return bearing((0, 0), vector(direction)) if direction else 0


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


class BoardLayer:
    """A batch of pictures on the board that are laid out and drawn together."""

    def __init__(self, textures: Textures, size: int, atlas: Atlas | None = None) -> None:
        self.textures = textures
        self.size = size
        """The pixels to a square that its pictures are painted at."""
        self._quads = textures.quads(atlas)
        self._missed: int | None = None
        """The version of the textures at which some picture was not painted yet."""
        self._page = textures.pages

    @property
    def is_behind(self) -> bool:
        """Whether a missing picture may have arrived, or the layer keeps a full page from being freed."""
        return self._missed not in (None, self.textures.version) or self._page != self.textures.pages

    def clear(self) -> None:
        self._quads.clear()
        self._missed, self._page = None, self.textures.pages

    def painted(self, painter: Callable[..., object], args: tuple[object, ...]) -> Painted | None:
        painted = self.textures.find(painter, args, True)
        if painted is None:
            self._missed = self.textures.version
        return painted

    def put(
        self,
        painter: Callable[..., Image],
        *args: object,
        at: Point,
        angle: float = 0,
        scale: float = 1,
        squash: float = 1,
        tint: Colour = WHITE,
        opacity: float = 1,
    ) -> None:
        """Centre a painter's picture on a point, once it has been painted."""
        if painted := self.painted(painter, args):
            texture, scale = painted.textures[0], scale / self.size
            width, height = texture.width * scale * squash, texture.height * scale
            self._quads.add(texture, at[0], -at[1], width, height, angle, _faded(tint, opacity))

    def ship_part(
        self, texture: Texture, origin: Point, shift: Point = (0, 0), tint: Colour = WHITE, opacity: float = 1
    ) -> None:
        """Place a picture of part of the ship by the pixel of its top left corner."""
        width, height = texture.width / self.size, texture.height / self.size
        x, y = origin[0] / self.size + width / 2 + shift[0], origin[1] / self.size + height / 2 + shift[1]
        self._quads.add(texture, x, -y, width, height, 0, _faded(tint, opacity))

    def fill(self, at: Point, extent: Point, colour: Colour, opacity: float = 1, angle: float = 0) -> None:
        self._quads.add(self.textures.solid, at[0], -at[1], *extent, angle, _faded(colour, opacity))

    def draw(self) -> None:
        self._quads.draw()
