"""A section of the ship, painted from its shape alone."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageOps

from .furnishings import FURNISHINGS, Furnishing
from .masks import Picture, blur, clouds, coloured, cut_out, gain, grow, shift, stacked
from .palette import BLACK, CONNECTION, DECK, WHITE, Colour, mix, rgb, shade
from .props import Light, PropPen, Surface
from .section_shape import WALL, Opening, SectionShape, SquareEdge, centre
from .shapes import Square, square_box
from .styles import STYLES, Scheme, Style
from .walls import GAP

LAMP_CHANCE = 0.26
FURNISHED_WALLS = 0.85


class Decor(NamedTuple):
    """All that decides how a section is painted, besides its shape."""

    style: str = "plain"
    colours: tuple[tuple[str, str], ...] = ()
    """The colours that replace the style's own, by their names in its `Scheme`."""
    tint: Colour = DECK
    """The floor's colour on a plain hulk. Any other floor is shifted as far."""
    furnishing: str = "none"

    @property
    def scheme(self) -> Scheme:
        scheme = STYLES[self.style].scheme._replace(**dict(self.colours))
        channels = zip(rgb(scheme.floor), rgb(self.tint), rgb(DECK), strict=True)
        floor = rgb(tuple(min(255, own * tint // usual) for own, tint, usual in channels))
        room = FURNISHINGS.get(self.furnishing)
        return scheme._replace(floor=mix(floor, room.floor, 0.6) if room else floor)


PLAIN = Decor()


class PlacedPicture(NamedTuple):
    """A picture, and the pixel of the map where its top left corner goes."""

    image: Picture
    origin: tuple[int, int]


@dataclass(frozen=True, eq=False)
class LitSection:
    """A picture of a whole section in torchlight, from which `torch` cuts one marine's light."""

    image: Picture
    floor: Picture  # a mask
    origin: tuple[int, int]
    squares: frozenset[Square]
    openings: frozenset[Opening]
    decor: Decor


class PaintedSection(NamedTuple):
    """The three pictures of one section of the ship: its walls, its floor, and all of it in torchlight."""

    hull: PlacedPicture  # the walls and their shadow, in cold light
    deck: PlacedPicture  # the floor, in cold light
    lit: LitSection


class _UnlitSection(NamedTuple):
    """A section's colours and masks, before any light falls on it."""

    colours: Picture
    floor: Picture
    solid: Picture
    lamps: list[SquareEdge]
    lights: list[Light]


def section(
    squares: Iterable[Square],
    openings: Iterable[Opening],
    size: int,
    seed: int = 0,
    decor: Decor = PLAIN,
    plate: Picture | None = None,
) -> PaintedSection:
    """Paints a section. `openings` are the sides with no wall: each that meets another section's floor.

    A `plate` is a picture the size of a square, which is laid on each.
    """
    shape = SectionShape(squares, openings, size)
    unlit = _unlit(shape, decor, Random(seed), plate)
    scheme = decor.scheme
    cold, warm = (_lit(shape, unlit, scheme, ambient) for ambient in (scheme.light, scheme.torchlight))
    hull = stacked(
        coloured(gain(blur(shift(unlit.solid, size * 0.06, size * 0.12), size * 0.16), 0.8), BLACK),
        coloured(gain(blur(unlit.solid, size * 0.05), 0.55), "#2C4668"),
        cut_out(cold, unlit.solid),
    )
    lit = LitSection(
        cut_out(warm, unlit.solid), unlit.floor, shape.origin, shape.floor, shape.openings, decor
    )
    return PaintedSection(_trimmed(hull, shape), _trimmed(cut_out(cold, unlit.floor), shape), lit)


def _trimmed(image: Picture, shape: SectionShape) -> PlacedPicture:
    area = image.getbbox() or (0, 0, 1, 1)
    return PlacedPicture(image.crop(area), (shape.origin[0] + area[0], shape.origin[1] + area[1]))


def ghost(
    squares: Iterable[Square], openings: Iterable[Opening], size: int, colour: Colour = CONNECTION
) -> PlacedPicture:
    """Paints a hologram of a section that is not laid yet."""
    shape = SectionShape(squares, openings, size)
    lines = shape.sheet("L")
    for near, far, brightness in ((0, WALL, 45), (0, 7, 215), (17, 20, 100), (WALL - 3, WALL, 190)):
        lines.picture.paste(brightness, mask=shape.wall_band(near, far))
    for square in shape.squares:
        here = lines.at(*centre(square))
        here.fill(square_box(50), 30)
        here.fill(square_box(44, 6), 48)
        here.edge(square_box(44, 6), 105, 2)
    for square in shape.pillars:
        lines.at(*centre(square)).fill(square_box(46, 10), 190)
    for seam in shape.seams:
        for start in range(-46, 46, 20):
            lines.fill(seam.strip(start, start + 12, -6, 0), 255)
    beam = lines.picture.reduce(shape.factor)

    scan = Image.new("L", beam.size, 255)
    for y in range(0, scan.height, 3):
        ImageDraw.Draw(scan).line([(0, y), (scan.width, y)], 190)
    image = stacked(
        coloured(gain(beam, 6, limit=150), shade(colour, 0.1)),
        coloured(gain(blur(beam, size * 0.12), 0.5), colour),
        coloured(ImageChops.multiply(beam, scan), colour),
    )
    return PlacedPicture(image, shape.origin)


def _unlit(shape: SectionShape, decor: Decor, rng: Random, plate: Picture | None = None) -> _UnlitSection:
    style, scheme, room = STYLES[decor.style], decor.scheme, FURNISHINGS.get(decor.furnishing)
    pen = shape.sheet("RGB", "#10151D")
    surface = Surface(pen, shape.sheet("L"), [])
    style.floor(pen, shape, scheme, rng)
    if plate:
        _lay(plate, pen.picture, shape)
    if room:
        room.paint_floor(surface, shape, rng)
    surface.solid.picture.paste(shape.wall_band(0, WALL + 2))
    pen.picture.paste(GAP, mask=surface.solid.picture)
    style.walls(surface, shape, scheme, rng)
    _furnish(surface, shape, style, scheme, room, rng)
    lamps = [wall for wall in shape.walls if rng.random() < LAMP_CHANCE] or shape.walls[:1]
    for wall in lamps:
        style.lamp(surface.at_wall(wall, 4), scheme)
    colours, walls = pen.picture.reduce(shape.factor), surface.solid.picture.reduce(shape.factor)
    floor, size = shape.floor_mask(), shape.size

    shadow = ImageChops.screen(
        gain(blur(shift(walls, size * 0.05, size * 0.12), size * 0.06), 0.66),
        gain(blur(walls, size * 0.06), 0.5),
    )
    colours.paste("#04060E", mask=ImageChops.multiply(shadow, floor))
    colours.paste("#0E1014", mask=gain(clouds(colours.size, size * 0.75, rng), 1.3 * style.grime, 122, 90))
    colours.paste(scheme.stains, mask=gain(clouds(colours.size, size * 0.3, rng), 3 * style.grime, 164, 80))
    # Growing the floor a little closes the hairline between it and the walls, but must not spill past a seam.
    joint = ImageChops.multiply(grow(floor, 1), grow(walls, 1))
    solid = ImageChops.lighter(ImageChops.lighter(floor, walls), joint)
    return _UnlitSection(colours, floor, solid, lamps, surface.lights)


def _furnish(
    surface: Surface, shape: SectionShape, style: Style, scheme: Scheme, room: Furnishing | None, rng: Random
) -> None:
    """Stand furniture in the walls and on the pillars, with at most one piece to a square."""
    props, chance = (room.props, FURNISHED_WALLS) if room else (style.props, style.prop_chance)
    for wall in {wall.outside: wall for wall in shape.walls}.values():
        if props and rng.random() < chance:
            rng.choice(props)(surface.at_wall(wall, 36), rng)
    for square in shape.pillars:
        pen = PropPen(surface, centre(square))
        if room and room.is_stacked:
            pen.block(square_box(50, 5), scheme.walls)
            pen.block(square_box(44, 5), shade(scheme.walls, 0.45))
            x, y = centre(square)
            prop = rng.choice(room.props)
            prop(PropPen(surface, (x, y - 20), 180), rng)
            prop(PropPen(surface, (x, y + 20), 180), rng)
        else:
            style.pillar(pen, scheme, rng)


def _lay(plate: Picture, sheet: Picture, shape: SectionShape) -> None:
    side = shape.size * shape.factor
    plate = plate.resize((side, side), Image.Resampling.NEAREST)
    left, top = (edge * shape.factor for edge in shape.origin)
    for column, row in shape.squares:
        sheet.paste(plate, (column * side - left, row * side - top), plate)


def _lit(shape: SectionShape, unlit: _UnlitSection, scheme: Scheme, ambient: Colour) -> Picture:
    light = shape.final_pen(Image.new("RGB", shape.extent, rgb(ambient)))
    for wall in unlit.lamps:
        light.glow(*wall.point(0, -12), 105, shade(mix(scheme.lamps, WHITE, 0.25), 0.93), 0.75)
    for at, colour, reach in unlit.lights:
        light.glow(*at, reach * 1.4, colour, 0.4)
    pen = shape.final_pen(gain(ImageChops.multiply(unlit.colours, light.picture), 2))
    for wall in unlit.lamps:
        pen.glow(*wall.point(0, 3), 46, scheme.lamps, 0.6)
        pen.fill(wall.strip(-12, 12, 2, 5), mix(scheme.lamps, WHITE, 0.5))
    for at, colour, reach in unlit.lights:
        pen.glow(*at, reach * 0.6, colour, 0.16)
    return pen.picture


def silhouette(squares: Iterable[Square], size: int, seed: int, dark: Colour, light: Colour) -> Picture:
    """Paints a section in two tones, as if seen from far off."""
    unlit = _unlit(SectionShape(squares, (), size), PLAIN, Random(seed))
    return cut_out(ImageOps.colorize(unlit.colours.convert("L"), rgb(dark), rgb(light)), unlit.solid)
