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
    s: SolidSprite, left: float, top: float, right: float, bottom: float, colour: Colour = STEEL
) -> None:
    s.part(box(left, top, right, bottom, min(2, (right - left) / 4, (bottom - top) / 4)), colour, 1.6)


def rod(s: SolidSprite, colour: Colour, *joints: Joint) -> None:
    s.part(limb(*joints), colour, 1.8)


def ball(
    s: SolidSprite, x: float, y: float, radius: float, colour: Colour, down: float | None = None
) -> None:
    s.part(oval(x, y, radius, down), colour, radius / 3)


def lamp(s: SolidSprite, x: float, y: float, colour: Colour, radius: float = 2.2) -> None:
    s.light(oval(x, y, radius), colour)


def screen(s: SolidSprite, left: float, top: float, right: float, bottom: float, colour: Colour) -> None:
    block(s, left - 3, top - 3, right + 3, bottom + 3, GUNMETAL)
    s.rectangle(left, top, right, bottom, mix(OUTLINE, colour, 0.25))


def stripes(s: SolidSprite, left: int, top: float, right: int, bottom: float) -> None:
    s.rectangle(left, top, right, bottom, OUTLINE)
    for x in range(left, right - 6, 8):
        s.fill([(x, bottom), (x + 3, top), (x + 7, top), (x + 4, bottom)], HAZARD)


def case(s: SolidSprite, left: float, top: float, right: float, bottom: float, colour: Colour) -> None:
    """A crate with a cross brace."""
    block(s, left, top, right, bottom, colour)
    s.edge(box(left + 3, top + 3, right - 3, bottom - 3), shade(colour, 0.55), 1.4)
    s.line([(left + 3, top + 3), (right - 3, bottom - 3)], shade(colour, 0.55), 1.6)
    s.line([(left + 3, bottom - 3), (right - 3, top + 3)], shade(colour, 0.55), 1.6)


def bench(s: SolidSprite, colour: Colour = STEEL) -> None:
    """A table whose top is at 16."""
    s.pair(box(24, 18, 30, FLOOR), GUNMETAL)
    block(s, -36, 15, 36, 22, colour)


def flame(s: SolidSprite, x: float, y: float, size: float, colour: Colour) -> None:
    s.light(
        limb((x, y, size / 5), (x - size / 8, y - size / 3, size / 3), (x + size / 9, y - size, 0)), colour
    )


def spark(s: SolidSprite, x: float, y: float, across: float, down: float, colour: Colour) -> None:
    """A crooked line of lightning, from a point to one that lies so far across and down."""
    bends = (0, 4, -3, 5, -4, 2, 0)
    points = [(x + across * i / 6 + bend / 2, y + down * i / 6 + bend) for i, bend in enumerate(bends)]
    s.light([*points, *((u + 1, v + 1.4) for u, v in reversed(points))], colour)
