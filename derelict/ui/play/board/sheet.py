"""A layer of pooled sprites on the board."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import arcade
from PIL.Image import Image

from derelict.core.grid import position, vector
from derelict.ui.art.palette import WHITE, Colour, rgb
from derelict.ui.kit import Textures
from derelict.ui.kit.canvas import SOLID

Point = tuple[float, float]
_rgb = lru_cache(512)(rgb)


def middle(square: int) -> Point:
    column, row = position(square)
    return column + 0.5, row + 0.5


def bearing(origin: Point, target: Point) -> float:
    """In degrees, clockwise from up."""
    return math.degrees(math.atan2(target[0] - origin[0], origin[1] - target[1]))


def bearing_of(direction: int) -> float:
    return bearing((0, 0), vector(direction)) if direction else 0


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


class Sheet:
    def __init__(
        self, textures: Textures, size: int, atlas: arcade.DefaultTextureAtlas | None = None
    ) -> None:
        self.textures = textures
        self.size = size
        """The pixels to a square that its pictures are painted at."""
        self._sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(atlas=atlas)
        self._used = 0

    def __enter__(self) -> "Sheet":
        """Lay the sheet out afresh."""
        self._used = 0
        return self

    def __exit__(self, *_: object) -> None:
        while len(self._sprites) > self._used:
            self._sprites.pop()

    def put(
        self,
        painter: Callable[..., Image],
        *args: Any,
        at: Point,
        angle: float = 0,
        scale: float = 1,
        squash: float = 1,
        tint: Colour = WHITE,
        opacity: float = 1,
    ) -> None:
        """A painter's picture, centred on a point, once it has been painted."""
        if texture := self.textures.get(painter, *args, small=True):
            scale /= self.size
            self.place(
                texture, at, (texture.width * scale * squash, texture.height * scale), angle, tint, opacity
            )

    def spread(
        self,
        texture: arcade.Texture,
        origin: Point,
        shift: Point = (0, 0),
        tint: Colour = WHITE,
        opacity: float = 1,
    ) -> None:
        """A picture of part of the ship, by the pixel of its top left corner."""
        width, height = texture.width / self.size, texture.height / self.size
        at = origin[0] / self.size + width / 2 + shift[0], origin[1] / self.size + height / 2 + shift[1]
        self.place(texture, at, (width, height), 0, tint, opacity)

    def fill(self, at: Point, extent: Point, colour: Colour, opacity: float = 1, angle: float = 0) -> None:
        self.place(SOLID, at, extent, angle, colour, opacity)

    def place(
        self, texture: arcade.Texture, at: Point, extent: Point, angle: float, tint: Colour, opacity: float
    ) -> None:
        if self._used == len(self._sprites):
            self._sprites.append(arcade.Sprite(texture))
        sprite = self._sprites[self._used]
        self._used += 1
        sprite.texture = texture
        sprite.size = extent
        sprite.position = at[0], -at[1]
        sprite.angle = angle
        sprite.color = (*_rgb(tint), round(255 * max(0, min(1, opacity))))

    def draw(self) -> None:
        self._sprites.draw()
