"""Light and debris that last a moment. Each effect draws itself at an age from 0 to 1."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from derelict.ui import art
from derelict.ui.art import own, palette
from derelict.ui.play.looks import Looks

from .sheet import Point, Sheet, bearing, between

Effect = Callable[[Sheet, float], None]


def warm_up(sheet: Sheet) -> None:
    """Have the pictures painted before the first shot needs them."""
    size, get = sheet.size, partial(sheet.textures.get, small=True)
    for frame in range(art.BLAST_FRAMES):
        get(art.blast, size, frame)
    for frame in range(art.FLAME_FRAMES):
        get(art.flames, size, frame)
    for frame in range(art.BLIP_FRAMES):
        get(art.blip, size, frame)
    for painter in (art.muzzle_flash, art.spark, art.ripple):
        get(painter, size)


def _light(sheet: Sheet, at: Point, colour: str, across: float, opacity: float) -> None:
    sheet.put(art.glow, palette.WHITE, sheet.size, at=at, scale=across, tint=colour, opacity=opacity)


def shot(origin: Point, target: Point, colour: str) -> Effect:
    angle, length = bearing(origin, target), max(0.1, math.dist(origin, target))
    muzzle = between(origin, target, min(1, 0.55 / length))

    def draw(sheet: Sheet, age: float) -> None:
        head = between(muzzle, target, min(1, age * 1.3))
        _light(sheet, muzzle, palette.POOL, 5, 0.55 * (1 - age))
        _light(sheet, head, colour, 2.4, 0.5 * (1 - age**2))
        sheet.fill(
            between(muzzle, head, 0.5), (0.04, math.dist(muzzle, head)), colour, 0.7 * (1 - age), angle
        )
        sheet.put(art.muzzle_flash, sheet.size, at=muzzle, angle=angle, opacity=1.6 - 2 * age)
        sheet.put(art.tracer, colour, sheet.size, sheet.size // 4, at=head, angle=angle, opacity=4 - 4 * age)

    return draw


def flame(points: Sequence[Point]) -> Effect:
    def draw(sheet: Sheet, age: float) -> None:
        for number, at in enumerate(points):
            if (progress := age * 1.5 - 0.5 * number / len(points)) > 0:
                frame = (int(age * 14) + number) % art.FLAME_FRAMES
                strength = math.sin(math.pi * min(1, progress))
                _light(sheet, at, palette.FIRE, 3.5, 0.4 * strength)
                sheet.put(
                    art.flames, sheet.size, frame, at=at, scale=0.7 + 0.6 * strength, opacity=2 * strength
                )

    return draw


def blast(at: Point, scale: float = 1) -> Effect:
    def draw(sheet: Sheet, age: float) -> None:
        _light(sheet, at, palette.POOL, 8 * scale, 0.6 * (1 - age))
        sheet.put(art.blast, sheet.size, int(age * art.BLAST_FRAMES), at=at, scale=scale, opacity=4 - 4 * age)

    return draw


def sparks(at: Point, colour: str = palette.WHITE) -> Effect:
    def draw(sheet: Sheet, age: float) -> None:
        _light(sheet, at, colour, 1.8, 0.6 * (1 - age))
        for number in range(7):
            turn, reach = number * 2.4 + at[0], age**0.5 * (0.45 + number % 3 * 0.2)
            where = at[0] + math.cos(turn) * reach, at[1] + math.sin(turn) * reach
            sheet.put(art.spark, sheet.size, at=where, scale=0.45 * (1 - age), tint=colour)

    return draw


def ripple(at: Point, colour: str, across: float = 1.3) -> Effect:
    def draw(sheet: Sheet, age: float) -> None:
        for lag in (0, 0.3):
            if (progress := (age - lag) / (1 - lag)) > 0:
                sheet.put(
                    art.ripple,
                    sheet.size,
                    at=at,
                    scale=across * progress**0.6,
                    tint=colour,
                    opacity=1 - progress,
                )

    return draw


def vanishing(figure: Looks, at: Point, angle: float, tint: str) -> Effect:
    def draw(sheet: Sheet, age: float) -> None:
        sheet.put(
            own.figure,
            *figure,
            sheet.size,
            at=at,
            angle=angle + 40 * age,
            scale=1 - 0.3 * age,
            tint=tint,
            opacity=1 - age,
        )

    return draw


def spent_token(icon: own.Subject, colour: str, at: Point) -> Effect:
    def draw(sheet: Sheet, age: float) -> None:
        sheet.put(own.token, icon, colour, sheet.size, at=at, scale=1 + 0.4 * age, opacity=1 - age)

    return draw
