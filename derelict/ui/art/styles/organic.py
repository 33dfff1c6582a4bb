"""Decks sunk under moss and veins, between walls of flesh and bone, lit by glowing sacs."""

from random import Random

from derelict.ui.art import furniture
from derelict.ui.art.masks import SMOOTH, clouds, gain
from derelict.ui.art.palette import BLACK, fade, mix, shade
from derelict.ui.art.pen import Pen
from derelict.ui.art.props import PropPen, Surface
from derelict.ui.art.section_shape import SectionShape, SquareEdge, centre
from derelict.ui.art.shapes import jagged, limb, moved, regular, rounded, square_box
from derelict.ui.art.walls import band

from .style import Scheme, Style


def _floor(pen: Pen, shape: SectionShape, scheme: Scheme, rng: Random) -> None:
    for square in shape.squares:
        here, tone = pen.at(*centre(square)), shade(scheme.floor, rng.uniform(0.86, 1.12))
        here.fill(square_box(50), shade(tone, 0.45))
        scale = rounded([(x + rng.uniform(-3, 3), y + rng.uniform(-3, 3)) for x, y in square_box(47, 13)])
        here.plate(scale, tone)
        for _ in range(5):
            cell = rounded(jagged(rng.uniform(-28, 28), rng.uniform(-28, 28), rng.uniform(6, 14), 5, rng))
            here.fill(moved(cell, 1, 1.5), shade(tone, 1.14))
            here.fill(cell, shade(tone, 0.84))
    moss = gain(clouds(shape.extent, shape.size * 0.6, rng), 7, 140, 130)
    pen.picture.paste(mix(scheme.floor, scheme.lamps, 0.2), mask=moss.resize(pen.picture.size, SMOOTH))
    for wall in shape.walls:
        _root(pen, wall, scheme, rng)


def _root(pen: Pen, wall: SquareEdge, scheme: Scheme, rng: Random) -> None:
    along, joints = rng.uniform(-35, 35), []
    for out, width in ((4, 7), (-12, 4), (-24, 2.4), (-rng.uniform(30, 52), 0.4)):
        joints.append((*wall.point(along, out), width))
        along += rng.uniform(-16, 16)
    pen.fill(moved(limb(*joints), 1, 2), fade(BLACK, 0.4))
    pen.fill(limb(*joints), shade(scheme.walls, 0.7))


def _walls(surface: Surface, shape: SectionShape, scheme: Scheme, rng: Random) -> None:
    band(surface.pen, shape.wall_band(0, 36), shade(scheme.walls, 0.45), 0.1)
    for out, least, most, brightness in ((36, 13, 25, 0.66), (11, 13, 18, 1)):
        for wall in shape.walls:
            for along in (-34, 0, 34):
                lump = surface.at_wall(wall, out + rng.uniform(-2, 5), along + rng.uniform(-6, 6))
                colour = shade(scheme.walls, brightness * rng.uniform(0.8, 1.15))
                lump.dome(0, 0, rng.uniform(20, 27), colour, rng.uniform(least, most))
    for wall in shape.walls:
        if rng.random() < 0.6:
            lean = rng.uniform(-16, 16)
            rib = limb((0, 30, 3), (lean / 3 - 7, 6, 9), (lean, -36, 0.5))
            surface.at_wall(wall, 30, rng.uniform(-36, 36)).block(rib, scheme.trim)
    for seam in shape.seams:
        surface.pen.fill(seam.strip(-50, 50, -5, 0), shade(scheme.walls, 0.7))


def _pillar(pen: PropPen, scheme: Scheme, rng: Random) -> None:
    pen.block(square_box(50, 4), shade(scheme.walls, 0.5))
    for x, y in regular(0, 0, 33, 8, rng.uniform(0, 45)):
        pen.dome(x, y, rng.uniform(16, 21), scheme.walls)
    pen.dome(0, 0, 30, shade(scheme.walls, 1.2))
    for x, y in regular(0, 0, 1, 5, rng.uniform(0, 72)):
        pen.block(
            limb((x * 42, y * 42, 4), (x * 28 - y * 6, y * 28 + x * 6, 6), (x * 9, y * 9, 0.5)), scheme.trim
        )


def _lamp(pen: PropPen, scheme: Scheme) -> None:
    pen.dome(0, -2, 16, scheme.lamps, 10)


STYLE = Style(
    Scheme("#465C48", "#7C4A8C", "#CDC2A2", (82, 92, 98), "#A6F04A", (208, 196, 150), "#33203E"),
    _floor,
    _walls,
    _pillar,
    (furniture.sacs,),
    0.12,
    _lamp,
)
