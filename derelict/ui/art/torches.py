"""A marine's light: a warm pool and a cone, both stopped by walls."""

import math
from collections.abc import Callable, Collection, Iterable

from PIL import Image, ImageChops

from .masks import SMOOTH, Picture, blur, gain, radial
from .palette import LAMP
from .pen import Pen
from .sections import LitSection, PlacedPicture
from .shapes import Direction, Point, Square, polar

POOL_REACH = 2.8  # in squares
CONE_REACH = 5
CONE_SPREAD = 24  # degrees to each side
WALL_DEPTH = 0.3  # how far light climbs over the wall that stops it
RAY_STEP = 0.1
GRAIN = 12  # pixels to a square in the light's mask, which is soft enough to stretch

CanPass = Callable[[Square, Square], bool]


def torch(
    sections: Iterable[LitSection],
    square: Square,
    facing: Direction,
    size: int,
    blocked: Collection[Square] = (),
) -> PlacedPicture:
    """Paints one marine's light, from the `lit` of each section. It stops at the `blocked` squares."""
    reach = CONE_REACH + 1
    near = [part for part in sections if any(math.dist(square, other) <= reach for other in part.squares)]
    can_pass = _pass_test(near, set(blocked) - {square})
    bearing = round(math.degrees(math.atan2(facing[0], -facing[1])))
    pool = _beam(square, can_pass, POOL_REACH, range(0, 360, 4))
    cone = _beam(square, can_pass, CONE_REACH, range(bearing - CONE_SPREAD, bearing + CONE_SPREAD + 1, 2))
    light = ImageChops.screen(gain(pool, 1.15), cone)

    left, top, right, bottom = area = light.getbbox() or (0, 0, 1, 1)
    extent = round((right - left) * size / GRAIN), round((bottom - top) * size / GRAIN)
    origin = (
        round((square[0] + 0.5 - reach + left / GRAIN) * size),
        round((square[1] + 0.5 - reach + top / GRAIN) * size),
    )
    ship = _lit_ship(near, origin, extent)
    shape = ImageChops.multiply(ship.getchannel("A"), light.resize(extent, SMOOTH, area))
    ship.paste(LAMP, mask=gain(cone, 0.2).resize(extent, SMOOTH, area))
    ship.putalpha(shape)
    return PlacedPicture(ship, origin)


def _lit_ship(sections: list[LitSection], origin: tuple[int, int], extent: tuple[int, int]) -> Picture:
    ship = Image.new("RGBA", extent)
    corners = [(part.origin[0] - origin[0], part.origin[1] - origin[1]) for part in sections]
    for part, corner in zip(sections, corners, strict=True):
        ship.alpha_composite(part.image, corner)
    for part, corner in zip(sections, corners, strict=True):
        ship.paste(part.image, corner, part.floor)
    return ship


def _pass_test(sections: list[LitSection], blocked: set[Square]) -> CanPass:
    owners = {square: part for part in sections for square in part.squares if square not in blocked}

    def passable(start: Square, end: Square) -> bool:
        if start not in owners or end not in owners:
            return False
        way = end[0] - start[0], end[1] - start[1]
        return owners[start] is owners[end] or (start, way) in owners[start].openings

    return passable


def _beam(square: Square, can_pass: CanPass, reach: float, bearings: range) -> Picture:
    side = 2 * (CONE_REACH + 1) * GRAIN
    pen = Pen(Image.new("L", (side, side)), GRAIN, (side / 2, side / 2))
    ends = [_ray(square, can_pass, reach, bearing) for bearing in bearings]
    whole_circle = bearings.stop - bearings.start == 360
    pen.fill(ends if whole_circle else [(0, 0), *ends], 255)
    falloff = Image.new("L", (side, side))
    spot = radial(2 * reach * GRAIN, 2 * reach * GRAIN, 1.15)
    falloff.paste(spot, ((side - spot.width) // 2,) * 2)
    return ImageChops.multiply(blur(pen.picture, GRAIN / 10), falloff)


def _ray(square: Square, can_pass: CanPass, reach: float, bearing: float) -> Point:
    """Where a ray ends, measured from the middle of its square."""
    dx, dy = polar(1, bearing)
    here, length = square, 0.0
    while length < reach:
        length += RAY_STEP
        column, row = square[0] + round(dx * length), square[1] + round(dy * length)
        for onward in ((column, here[1]), (column, row)):
            if onward != here and not can_pass(here, onward):
                return polar(length + WALL_DEPTH - RAY_STEP, bearing)
            here = onward
    return polar(reach, bearing)
