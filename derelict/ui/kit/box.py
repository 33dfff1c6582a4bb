from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple


class Box(NamedTuple):
    """A rectangle in logical units, measured from the top left corner."""

    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def overlaps(self, other: "Box") -> bool:
        return (
            self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom
        )

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def centred(self, w: float, h: float) -> "Box":
        return Box(self.cx - w / 2, self.cy - h / 2, w, h)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        w = (self.w - gap * (count - 1)) / count
        return [Box(self.x + n * (w + gap), self.y, w, self.h) for n in range(count)]

    def cut_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        """Give a strip from the top, and what is left."""
        return self._replace(h=h), Box(self.x, self.y + h + gap, self.w, self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.x, self.bottom - h, self.w, h), self._replace(h=self.h - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(w=w), Box(self.x + w + gap, self.y, self.w - w - gap, self.h)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.right - w, self.y, w, self.h), self._replace(w=self.w - w - gap)

    def share_out(self, needs: Sequence[float], gap: float = 0) -> list["Box"]:
        """Give columns as wide as they need to be, each with an equal share of what is left."""
        spare = (self.w + gap - sum(needs)) / len(needs)
        lefts = accumulate((need + spare for need in needs), initial=self.x)
        return [Box(x, self.y, need + spare - gap, self.h) for x, need in zip(lefts, needs, strict=False)]

    def row(self, number: int, h: float, gap: float = 0) -> "Box":
        """Give one of a stack of rows that starts at the top."""
        return Box(self.x, self.y + number * (h + gap), self.w, h)
