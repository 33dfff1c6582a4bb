"""Light and debris that last a moment. Each effect draws itself at an age from 0 to 1."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from derelict.ui import art
from derelict.ui.art import mod_art, palette
from derelict.ui.play.looks import FigureLook

from .layer import BoardLayer, Point, bearing, between

Effect = Callable[[BoardLayer, float], None]


def warm_up(layer: BoardLayer) -> None:
    """Have the pictures painted before the first shot needs them."""
    size, get = layer.size, partial(layer.textures.get, small=True)
    for frame in range(art.BLAST_FRAMES):
        get(art.blast, size, frame)
    for frame in range(art.FLAME_FRAMES):
        get(art.flames, size, frame)
    for frame in range(art.BLIP_FRAMES):
        get(art.blip, size, frame)
    for painter in (art.muzzle_flash, art.spark, art.ripple):
        get(painter, size)


def _light(layer: BoardLayer, at: Point, colour: str, across: float, opacity: float) -> None:
    layer.put(art.glow, palette.WHITE, layer.size, at=at, scale=across, tint=colour, opacity=opacity)


def shot(origin: Point, target: Point, colour: str) -> Effect:
    angle, length = bearing(origin, target), max(0.1, math.dist(origin, target))
    muzzle = between(origin, target, min(1, 0.55 / length))

    def draw(layer: BoardLayer, age: float) -> None:
        head = between(muzzle, target, min(1, age * 1.3))
        _light(layer, muzzle, palette.POOL, 5, 0.55 * (1 - age))
        _light(layer, head, colour, 2.4, 0.5 * (1 - age**2))
        layer.fill(
            between(muzzle, head, 0.5), (0.04, math.dist(muzzle, head)), colour, 0.7 * (1 - age), angle
        )
        layer.put(art.muzzle_flash, layer.size, at=muzzle, angle=angle, opacity=1.6 - 2 * age)
        layer.put(art.tracer, colour, layer.size, layer.size // 4, at=head, angle=angle, opacity=4 - 4 * age)

    return draw


def flame(points: Sequence[Point]) -> Effect:
    def draw(layer: BoardLayer, age: float) -> None:
        for number, at in enumerate(points):
            if (progress := age * 1.5 - 0.5 * number / len(points)) > 0:
                frame = (int(age * 14) + number) % art.FLAME_FRAMES
                strength = math.sin(math.pi * min(1, progress))
                _light(layer, at, palette.FIRE, 3.5, 0.4 * strength)
                layer.put(
                    art.flames, layer.size, frame, at=at, scale=0.7 + 0.6 * strength, opacity=2 * strength
                )

    return draw


def blast(at: Point, scale: float = 1) -> Effect:
    def draw(layer: BoardLayer, age: float) -> None:
        _light(layer, at, palette.POOL, 8 * scale, 0.6 * (1 - age))
        layer.put(art.blast, layer.size, int(age * art.BLAST_FRAMES), at=at, scale=scale, opacity=4 - 4 * age)

    return draw


def sparks(at: Point, colour: str = palette.WHITE) -> Effect:
    def draw(layer: BoardLayer, age: float) -> None:
        _light(layer, at, colour, 1.8, 0.6 * (1 - age))
        for number in range(7):
            turn, reach = number * 2.4 + at[0], age**0.5 * (0.45 + number % 3 * 0.2)
            where = at[0] + math.cos(turn) * reach, at[1] + math.sin(turn) * reach
            layer.put(art.spark, layer.size, at=where, scale=0.45 * (1 - age), tint=colour)

    return draw


def ripple(at: Point, colour: str, across: float = 1.3) -> Effect:
    def draw(layer: BoardLayer, age: float) -> None:
        for lag in (0, 0.3):
            if (progress := (age - lag) / (1 - lag)) > 0:
                scale = across * progress**0.6
                layer.put(art.ripple, layer.size, at=at, scale=scale, tint=colour, opacity=1 - progress)

    return draw


def vanishing(figure: FigureLook, at: Point, angle: float, tint: str) -> Effect:
    def draw(layer: BoardLayer, age: float) -> None:
        turned, scale = angle + 40 * age, 1 - 0.3 * age
        layer.put(
            mod_art.figure, *figure, layer.size, at=at, angle=turned, scale=scale, tint=tint, opacity=1 - age
        )

    return draw


def spent_token(icon: mod_art.Subject, colour: str, at: Point) -> Effect:
    def draw(layer: BoardLayer, age: float) -> None:
        layer.put(mod_art.token, icon, colour, layer.size, at=at, scale=1 + 0.4 * age, opacity=1 - age)

    return draw


def streak(start: Point, end: Point, colour: str) -> Effect:
    """The trail of a model that is pushed or pulled."""

    def draw(layer: BoardLayer, age: float) -> None:
        tail = between(start, end, age)
        extent = 0.45 * (1 - age), math.dist(tail, end)
        layer.fill(between(tail, end, 0.5), extent, colour, 0.5 * (1 - age), bearing(start, end))

    return draw


def fading_mark(at: Point) -> Effect:
    def draw(layer: BoardLayer, age: float) -> None:
        layer.put(art.warned_square, layer.size, at=at, opacity=1 - age)

    return draw
