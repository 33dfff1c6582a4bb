"""What a style of hulk is made of."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from derelict.ui.art.palette import Colour
from derelict.ui.art.pen import Pen
from derelict.ui.art.props import PropPen, Surface
from derelict.ui.art.section_shape import SectionShape
from derelict.ui.art.shapes import box
from derelict.ui.art.walls import GAP


class Scheme(NamedTuple):
    """A style's colours. Light is painted at half strength and doubled, so that it can also brighten."""

    floor: Colour
    walls: Colour
    trim: Colour
    light: Colour
    lamps: Colour
    torchlight: Colour
    stains: Colour


Prop = Callable[[PropPen, Random], None]
"""Draws a piece of furniture, at most 90 units wide and 54 deep."""


def _housing(pen: PropPen, _scheme: Scheme) -> None:
    pen.mark(box(-18, -7, 18, 7), GAP)


class Style(NamedTuple):
    """The colours and the painters of one kind of ship."""

    scheme: Scheme
    floor: Callable[[Pen, SectionShape, Scheme, Random], None]
    walls: Callable[[Surface, SectionShape, Scheme, Random], None]
    pillar: Callable[[PropPen, Scheme, Random], None]
    props: tuple[Prop, ...] = ()
    """What stands along its walls outside the named rooms."""
    prop_chance: float = 0
    lamp: Callable[[PropPen, Scheme], None] = _housing
    """Draws what holds a lamp."""
    grime: float = 1
