"""A section of the ship, painted from its shape alone."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageOps

from .floors import paint_floor
from .masks import Picture, blur, clouds, coloured, cut_out, gain, grow, shift, stacked
from .palette import BLACK, CONNECTION, DECK, LAMP, POOL, Colour, rgb, shade
from .plan import WALL, Edge, Opening, Plan, centre
from .shapes import Square, square_box
from .walls import paint_walls

# Light is painted at half strength and doubled, so that it can brighten as well as dim.
COLD_LIGHT = (62, 74, 99)
WARM_LIGHT = (238, 192, 138)


class Placed(NamedTuple):
    """A picture, and the pixel of the map where its top left corner goes."""

    image: Picture
    origin: tuple[int, int]


@dataclass(frozen=True, eq=False)
class Lit:
    """A whole section in torchlight, for `torch` to cut from."""

    image: Picture
    floor: Picture  # a mask
    origin: tuple[int, int]
    squares: frozenset[Square]
    openings: frozenset[Opening]


class Section(NamedTuple):
    hull: Placed  # the walls and their shadow, in cold light
    deck: Placed  # the floor, in cold light
    lit: Lit


class _Bare(NamedTuple):
    """A section before any light falls on it."""

    colours: Picture
    floor: Picture
    solid: Picture
    lamps: list[Edge]


def section(
    squares: Iterable[Square], openings: Iterable[Opening], size: int, seed: int = 0, tint: Colour = DECK
) -> Section:
    plan = Plan(squares, openings, size)
    bare = _bare(plan, tint, Random(seed))
    cold, warm = _lit(plan, bare, COLD_LIGHT), _lit(plan, bare, WARM_LIGHT)
    hull = stacked(
        coloured(gain(blur(shift(bare.solid, size * 0.06, size * 0.12), size * 0.16), 0.8), BLACK),
        coloured(gain(blur(bare.solid, size * 0.05), 0.55), "#2C4668"),
        cut_out(cold, bare.solid),
    )
    lit = Lit(cut_out(warm, bare.solid), bare.floor, plan.origin, plan.floor, plan.openings)
    return Section(_trimmed(hull, plan), _trimmed(cut_out(cold, bare.floor), plan), lit)


def _trimmed(image: Picture, plan: Plan) -> Placed:
    area = image.getbbox() or (0, 0, 1, 1)
    return Placed(image.crop(area), (plan.origin[0] + area[0], plan.origin[1] + area[1]))


def ghost(
    squares: Iterable[Square], openings: Iterable[Opening], size: int, colour: Colour = CONNECTION
) -> Placed:
    """A hologram of a section that is not laid yet."""
    plan = Plan(squares, openings, size)
    lines = plan.sheet("L")
    for near, far, brightness in ((0, WALL, 45), (0, 7, 215), (17, 20, 100), (WALL - 3, WALL, 190)):
        lines.picture.paste(brightness, mask=plan.wall_band(near, far))
    for square in plan.squares:
        here = lines.at(*centre(square))
        here.fill(square_box(50), 30)
        here.fill(square_box(44, 6), 48)
        here.edge(square_box(44, 6), 105, 2)
    for seam in plan.seams:
        for start in range(-46, 46, 20):
            lines.fill(seam.strip(start, start + 12, -6, 0), 255)
    beam = lines.picture.reduce(plan.factor)

    scan = Image.new("L", beam.size, 255)
    for y in range(0, scan.height, 3):
        ImageDraw.Draw(scan).line([(0, y), (scan.width, y)], 190)
    image = stacked(
        coloured(gain(beam, 6, limit=150), shade(colour, 0.1)),
        coloured(gain(blur(beam, size * 0.12), 0.5), colour),
        coloured(ImageChops.multiply(beam, scan), colour),
    )
    return Placed(image, plan.origin)


def _bare(plan: Plan, tint: Colour, rng: Random) -> _Bare:
    pen = plan.sheet("RGB", "#10151D")
    paint_floor(pen, plan, tint, rng)
    walls, lamps = paint_walls(pen, plan, rng)
    colours, walls = pen.picture.reduce(plan.factor), walls.reduce(plan.factor)
    floor, size = plan.floor_mask(), plan.size

    shadow = ImageChops.screen(
        gain(blur(shift(walls, size * 0.05, size * 0.12), size * 0.06), 0.66),
        gain(blur(walls, size * 0.06), 0.5),
    )
    colours.paste("#04060E", mask=ImageChops.multiply(shadow, floor))
    colours.paste("#0E1014", mask=gain(clouds(colours.size, size * 0.75, rng), 1.3, 122, 90))
    colours.paste("#5E3C28", mask=gain(clouds(colours.size, size * 0.3, rng), 3, 164, 80))
    # Growing the floor a little closes the hairline between it and the walls, but must not spill past a seam.
    joint = ImageChops.multiply(grow(floor, 1), grow(walls, 1))
    return _Bare(colours, floor, ImageChops.lighter(ImageChops.lighter(floor, walls), joint), lamps)


def _lit(plan: Plan, bare: _Bare, ambient: Colour) -> Picture:
    light = plan.final_pen(Image.new("RGB", plan.extent, rgb(ambient)))
    for wall in bare.lamps:
        light.glow(*wall.point(0, -12), 105, WARM_LIGHT, 0.75)
    pen = plan.final_pen(gain(ImageChops.multiply(bare.colours, light.picture), 2))
    for wall in bare.lamps:
        pen.glow(*wall.point(0, 3), 46, POOL, 0.6)
        pen.fill(wall.strip(-12, 12, 2, 5), LAMP)
    return pen.picture


def silhouette(squares: Iterable[Square], size: int, seed: int, dark: Colour, light: Colour) -> Picture:
    """A section in two tones, as if seen from far off."""
    bare = _bare(Plan(squares, (), size), DECK, Random(seed))
    return cut_out(ImageOps.colorize(bare.colours.convert("L"), rgb(dark), rgb(light)), bare.solid)
