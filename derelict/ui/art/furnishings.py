"""Named rooms. Their floors get only flat paint, so that no square looks blocked when it is not."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from . import furniture
from .floors import painted_line
from .lettering import icon
from .masks import SMOOTH, clouds, gain, put
from .palette import HAZARD, fade
from .pen import Pen
from .props import Surface
from .section_shape import SectionShape, centre
from .styles.style import Prop

EMBLEM_OPACITY = 0.3


def _border(pen: Pen, shape: SectionShape, colour: str, _rng: Random) -> None:
    painted_line(pen, shape, 22, 26, colour, 0.5)


def _dashes(pen: Pen, shape: SectionShape, colour: str, _rng: Random) -> None:
    # Slanted stripes would look like a warned square.
    for wall in shape.walls:
        for along in (-42, 8):
            pen.fill(wall.strip(along, along + 34, -28, -22), fade(colour, 0.4))


def _bays(pen: Pen, shape: SectionShape, colour: str, _rng: Random) -> None:
    for square in filter(shape.in_room, shape.squares):
        if not square[0] % 2:
            pen.at(*centre(square)).rectangle(-49, -30, -44, 30, fade(colour, 0.45))
        if not square[1] % 2:
            pen.at(*centre(square)).rectangle(-30, -49, 30, -44, fade(colour, 0.45))


def _patches(pen: Pen, shape: SectionShape, colour: str, rng: Random) -> None:
    """Paint frost, slime or moss."""
    patches = gain(clouds(shape.extent, shape.size * 0.8, rng), 5, 124, 70)
    pen.picture.paste(colour, mask=patches.resize(pen.picture.size, SMOOTH))


class Furnishing(NamedTuple):
    """What makes a room look like what it is."""

    colour: str
    """The colour of its paint."""
    floor: str
    """The colour that is mixed into the hulk's own floor."""
    emblem: str
    markings: Callable[[Pen, SectionShape, str, Random], None]
    props: tuple[Prop, ...]
    is_stacked: bool = False
    """Its pillars are stacks of its furniture."""

    def paint_floor(self, surface: Surface, shape: SectionShape, rng: Random) -> None:
        self.markings(surface.pen, shape, self.colour, rng)
        middle, span = shape.clearing()
        if self.emblem and span > 1:
            emblem = icon(self.emblem, round(span * 78 * surface.pen.scale), self.colour).copy()
            emblem.putalpha(gain(emblem.getchannel("A"), EMBLEM_OPACITY))
            put(surface.pen.picture, emblem, *surface.pen.pixels([middle])[0])


FURNISHINGS = {
    "cargo": Furnishing(
        HAZARD,
        "#625C50",
        "forklift",
        _bays,
        (furniture.container, furniture.container, furniture.crates),
        True,
    ),
    "engine": Furnishing(
        "#FF9A48", "#3C4048", "engine", _dashes, (furniture.turbine, furniture.turbine, furniture.tank), True
    ),
    "fuel": Furnishing(HAZARD, "#54484A", "barrel", _dashes, (furniture.tank, furniture.drums), True),
    "cold": Furnishing("#D4ECFF", "#4078B4", "snowflake", _patches, (furniture.freezer,), True),
    "magazine": Furnishing(HAZARD, "#5C5238", "ammunition", _dashes, (furniture.shells,), True),
    "guns": Furnishing(
        "#D8DCE4", "#4C4644", "crosshairs", _bays, (furniture.turret, furniture.turret, furniture.shells)
    ),
    "bridge": Furnishing("#8CC4F0", "#34486A", "compass_rose", _border, (furniture.screens,)),
    "barracks": Furnishing("#D0D0A0", "#535C3C", "chevron_triple_up", _border, (furniture.bunk,), True),
    "hangar": Furnishing(
        "#E8E8E0", "#50565C", "rocket", _bays, (furniture.drums, furniture.crates, furniture.tank)
    ),
    "theatre": Furnishing(
        "#E8FFF8",
        "#3E8474",
        "heart_pulse",
        _border,
        (furniture.surgical_arm, furniture.screens, furniture.cabinet),
    ),
    "ward": Furnishing("#F0F8FF", "#808C9C", "hospital", _border, (furniture.cot,)),
    "lab": Furnishing(
        "#E4D8FF", "#726E94", "dna", _border, (furniture.vats, furniture.vats, furniture.screens)
    ),
    "morgue": Furnishing("#C0CCD8", "#3C4654", "coffin", _bays, (furniture.drawers,), True),
    "quarantine": Furnishing(HAZARD, "#84845A", "biohazard", _dashes, (furniture.freezer, furniture.vats)),
    "hatchery": Furnishing("#D8B060", "#6A5A34", "", _patches, (furniture.eggs,), True),
    "gullet": Furnishing("#A04858", "#5C3440", "", _patches, (furniture.teeth,)),
    "garden": Furnishing("#58B878", "#2E6250", "", _patches, (furniture.fungi,), True),
    "pool": Furnishing("#A8D040", "#466A2C", "", _patches, (furniture.sacs, furniture.fungi)),
}
