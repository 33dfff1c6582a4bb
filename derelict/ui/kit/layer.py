"""Pooled sprites and labels, drawn in two calls."""

import arcade
import pyglet
from pyglet.text import Label

from derelict.ui import art
from derelict.ui.art.palette import Rgba

from .lettering import POINTS, Face

SHARP = pyglet.gl.GL_NEAREST, pyglet.gl.GL_LINEAR
"""With both filters linear, Arcade insets each texture by half a pixel, which blurs it."""
Labels = dict[tuple[str, Face], list[Label]]


class Layer:
    """Positions are pixels, with y going up."""

    def __init__(self) -> None:
        self._sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
        self._used = 0
        self._batch = pyglet.graphics.Batch()
        self._labels: Labels = {}
        self._spare: Labels = {}

    def begin(self) -> None:
        self._used = 0
        self._spare, self._labels = self._labels, {}

    def sprite(
        self,
        texture: arcade.Texture,
        left: int,
        top: int,
        size: tuple[int, int],
        tint: Rgba,
        angle: float = 0,
    ) -> None:
        if self._used == len(self._sprites):
            self._sprites.append(arcade.Sprite(texture))
        sprite = self._sprites[self._used]
        self._used += 1
        sprite.texture = texture
        sprite.size = size
        sprite.position = left + size[0] / 2, top - size[1] / 2
        sprite.angle = angle
        sprite.color = tint

    def label(self, text: str, face: Face, left: int, baseline: int, colour: Rgba) -> None:
        if spare := self._spare.get((text, face)):
            label = spare.pop(0)
            if (label.x, label.y) != (left, baseline):
                label.position = left, baseline, 0
            if label.color != colour:
                label.color = colour
        else:
            label = Label(
                text,
                left,
                baseline,
                font_name=art.FONT_NAME,
                font_size=face.pixels * POINTS,
                weight=face.weight,
                color=colour,
                dpi=96,
                batch=self._batch,
            )
            if face.spacing:
                label.set_style("kerning", face.spacing)
        self._labels.setdefault((text, face), []).append(label)

    def end(self) -> None:
        while len(self._sprites) > self._used:
            self._sprites.pop()
        for labels in self._spare.values():
            for label in labels:
                label.delete()
        self._spare = {}

    def draw(self) -> None:
        self._sprites.draw(filter=SHARP)
        if self._labels:
            self._batch.draw()
