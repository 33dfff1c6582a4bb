"""Draws the solid things that stand in a wall or on a pillar, and never on the floor."""

import math
from typing import NamedTuple

from .palette import BLACK, OUTLINE, WHITE, Colour, fade, mix, shade
from .pen import Pen
from .section_shape import SquareEdge
from .shapes import Outline, Point, box, moved, oval, placed


class Light(NamedTuple):
    """A glow at a point of a section, which lights what lies within its reach."""

    at: Point
    colour: Colour
    reach: float


class Surface(NamedTuple):
    """A section being painted: its colours, the mask of what is solid, and the lights so far."""

    pen: Pen
    solid: Pen
    lights: list[Light]

    def at_wall(self, wall: SquareEdge, out: float, along: float = 0) -> "PropPen":
        dx, dy = wall.direction
        return PropPen(self, wall.point(along, out), math.degrees(math.atan2(dx, -dy)))


class PropPen(NamedTuple):
    """Draws about a point, turned so that the floor lies below. Light still comes from the top left."""

    surface: Surface
    origin: Point
    turn: float = 0

    def _placed(self, outline: Outline) -> list[Point]:
        return placed(outline, self.turn, *self.origin)

    def block(self, outline: Outline, colour: Colour) -> None:
        points = self._placed(outline)
        self.surface.solid.fill(points, 255)
        self.surface.pen.edge(points, OUTLINE, 3)
        self.surface.pen.plate(points, colour)

    def dome(self, x: float, y: float, across: float, colour: Colour, down: float | None = None) -> None:
        """Draw something round, such as a tank or an egg."""
        pen, ((left, top),) = self.surface.pen, self._placed([(x, y)])
        outline, depth = placed(oval(0, 0, across, down), self.turn, 0, 0), min(across, down or across)
        self.surface.solid.fill(moved(outline, left, top, 1.06), 255)
        pen.fill(moved(outline, left, top, 1.08), shade(colour, 0.22))
        for scale, ink in (
            (1, shade(colour, 0.6)),
            (0.84, shade(colour, 0.85)),
            (0.6, shade(colour, 1.08)),
            (0.2, mix(colour, WHITE, 0.4)),
        ):
            lift = (1 - scale) * depth * 0.5
            pen.fill(moved(outline, left - lift * 0.7, top - lift, scale), ink)

    def mark(self, outline: Outline, ink: Colour) -> None:
        self.surface.pen.fill(self._placed(outline), ink)

    def slats(self, left: int, top: float, right: int, bottom: float, gap: int = 9) -> None:
        for x in range(left, right, gap):
            self.mark(box(x, top, x + gap * 0.36, bottom), fade(BLACK, 0.36))

    def cross(self, x: float, y: float, reach: float, ink: Colour) -> None:
        for across, down in ((reach, reach / 3), (reach / 3, reach)):
            self.mark(box(x - across, y - down, x + across, y + down), ink)

    def glow(self, x: float, y: float, colour: Colour, reach: float = 70) -> None:
        self.surface.lights.append(Light(self._placed([(x, y)])[0], colour, reach))
