"""Pooled sprites and labels, drawn in two calls."""

from typing import NamedTuple

import arcade
import pyglet
from pyglet.text import Label

from derelict.ui import art
from derelict.ui.art.palette import Rgba

from .lettering import POINTS, Face

SHARP = pyglet.gl.GL_NEAREST, pyglet.gl.GL_LINEAR
"""With both filters linear, Arcade insets each texture by half a pixel, which blurs it."""


class Stamp(NamedTuple):
    texture: arcade.Texture
    left: int
    top: int
    size: tuple[int, int]
    tint: Rgba
    angle: float = 0


class Line(NamedTuple):
    text: str
    face: Face
    left: int
    baseline: int
    colour: Rgba


class Layer:
    """Positions are pixels, with y going up. Only what differs from the last drawing is touched."""

    def __init__(self) -> None:
        self.stamps: list[Stamp] = []
        self.lines: list[Line] = []
        self._stamped: list[Stamp] = []
        self._lettered: list[Line] = []
        self._sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(lazy=True)
        self._labels: list[Label] = []
        self._batch = pyglet.graphics.Batch()

    def clear(self) -> None:
        self.stamps, self.lines = [], []

    def draw(self) -> None:
        if self.stamps is not self._stamped:
            self._update_sprites()
        if self.lines is not self._lettered:
            self._update_labels()
        self._sprites.draw(filter=SHARP)
        if self._labels:
            self._batch.draw()

    def discard(self) -> None:
        self.clear()
        self._update_sprites()
        self._update_labels()

    def _update_sprites(self) -> None:
        while len(self._sprites) > len(self.stamps):
            self._sprites.pop()
        for number, stamp in enumerate(self.stamps):
            if number >= len(self._stamped):
                self._sprites.append(arcade.Sprite(stamp.texture))
            elif stamp == self._stamped[number]:
                continue
            sprite = self._sprites[number]
            sprite.texture = stamp.texture
            sprite.size = stamp.size
            sprite.position = stamp.left + stamp.size[0] / 2, stamp.top - stamp.size[1] / 2
            sprite.angle = stamp.angle
            sprite.color = stamp.tint
        self._stamped = self.stamps

    def _update_labels(self) -> None:
        """Making a label is slow, so one with the same words is moved and recoloured instead."""
        spare: dict[tuple[str, Face], list[tuple[Line, Label]]] = {}
        for line, label in zip(self._lettered, self._labels, strict=True):
            spare.setdefault((line.text, line.face), []).append((line, label))
        self._labels = []
        for line in self.lines:
            alike = spare.get((line.text, line.face))
            old, label = alike.pop(0) if alike else (line, self._new_label(line))
            if (old.left, old.baseline) != (line.left, line.baseline):
                label.position = line.left, line.baseline, 0
            if old.colour != line.colour:
                label.color = line.colour
            self._labels.append(label)
        for unused in spare.values():
            for _, label in unused:
                label.delete()
        self._lettered = self.lines

    def _new_label(self, line: Line) -> Label:
        label = Label(
            line.text,
            line.left,
            line.baseline,
            font_name=art.FONT_NAME,
            font_size=line.face.pixels * POINTS,
            weight=line.face.weight,
            color=line.colour,
            dpi=96,
            batch=self._batch,
        )
        if line.face.spacing:
            label.set_style("kerning", line.face.spacing)
        return label
