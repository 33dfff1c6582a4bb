"""What several props are made of. A prop is about 80 wide and high, and stands at `FLOOR`."""

from ..palette import GUNMETAL, HAZARD, OUTLINE, STEEL, Colour, mix, shade
from ..shapes import Joint, box, limb, oval
from ..solid_sprite import SolidSprite

FLOOR = 40
OLIVE = "#66744A"
RUST = "#A8552E"
WHITE_PAINT = "#C9D6DC"
MARINE = "#3C7CC0"
SKIN = "#D9A583"
FLESH = "#8E3A5C"


def block(
    solid: SolidSprite, left: float, top: float, right: float, bottom: float, colour: Colour = STEEL
) -> None:
    solid.part(box(left, top, right, bottom, min(2, (right - left) / 4, (bottom - top) / 4)), colour, 1.6)


def rod(solid: SolidSprite, colour: Colour, *joints: Joint) -> None:
    solid.part(limb(*joints), colour, 1.8)


def ball(
    solid: SolidSprite, x: float, y: float, radius: float, colour: Colour, down: float | None = None
) -> None:
    solid.part(oval(x, y, radius, down), colour, radius / 3)


def lamp(solid: SolidSprite, x: float, y: float, colour: Colour, radius: float = 2.2) -> None:
    solid.light(oval(x, y, radius), colour)


def screen(solid: SolidSprite, left: float, top: float, right: float, bottom: float, colour: Colour) -> None:
    block(solid, left - 3, top - 3, right + 3, bottom + 3, GUNMETAL)
    solid.rectangle(left, top, right, bottom, mix(OUTLINE, colour, 0.25))


def stripes(solid: SolidSprite, left: int, top: float, right: int, bottom: float) -> None:
    solid.rectangle(left, top, right, bottom, OUTLINE)
    for x in range(left, right - 6, 8):
        solid.fill([(x, bottom), (x + 3, top), (x + 7, top), (x + 4, bottom)], HAZARD)


def case(solid: SolidSprite, left: float, top: float, right: float, bottom: float, colour: Colour) -> None:
    """A crate with a cross brace."""
    block(solid, left, top, right, bottom, colour)
    solid.edge(box(left + 3, top + 3, right - 3, bottom - 3), shade(colour, 0.55), 1.4)
    solid.line([(left + 3, top + 3), (right - 3, bottom - 3)], shade(colour, 0.55), 1.6)
    solid.line([(left + 3, bottom - 3), (right - 3, top + 3)], shade(colour, 0.55), 1.6)


def bench(solid: SolidSprite, colour: Colour = STEEL) -> None:
    """A table whose top is at 16."""
    solid.pair(box(24, 18, 30, FLOOR), GUNMETAL)
    block(solid, -36, 15, 36, 22, colour)


def flame(solid: SolidSprite, x: float, y: float, size: float, colour: Colour) -> None:
    solid.light(
        limb((x, y, size / 5), (x - size / 8, y - size / 3, size / 3), (x + size / 9, y - size, 0)), colour
    )


def spark(solid: SolidSprite, x: float, y: float, across: float, down: float, colour: Colour) -> None:
    """A crooked line of lightning, from a point to one that lies so far across and down."""
    bends = (0, 4, -3, 5, -4, 2, 0)
    points = [(x + across * i / 6 + bend / 2, y + down * i / 6 + bend) for i, bend in enumerate(bends)]
    solid.light([*points, *((u + 1, v + 1.4) for u, v in reversed(points))], colour)
