"""Controls, and how the focus moves between them."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from .box import Box

Item = TypeVar("Item")
STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
TURNS = {"left": -1, "previous": -1, "right": 1, "next": 1}


class Control(NamedTuple):
    """An area of a screen that can be pressed or take the focus."""

    key: Hashable
    box: Box
    press: Callable[[], object] | None
    """This is None while the control is disabled."""
    adjust: Callable[[int], object] | None = None
    """This is called with -1 for left, and 1 for right."""
    hint: str = ""
    focusable: bool = True


def neighbour(controls: Iterable[Control], start: Control, direction: str) -> Control | None:
    """Find the nearest control in a direction, favouring those in line, and wrapping at the end."""
    dx, dy = STEPS[direction]

    def ahead(other: Control) -> float:
        return (other.box.cx - start.box.cx) * dx + (other.box.cy - start.box.cy) * dy

    def gaps(other: Control) -> tuple[float, float]:
        across = max(other.box.x - start.box.right, start.box.x - other.box.right)
        down = max(other.box.y - start.box.bottom, start.box.y - other.box.bottom)
        return (across, down) if dx else (down, across)

    def cost(other: Control) -> float:
        along, aside = gaps(other)
        offset = abs(other.box.y - start.box.y if dx else other.box.x - start.box.x)
        return along + 3 * max(0, aside + 1) + offset / 100

    others = [other for other in controls if other.focusable and gaps(other)[0] > -1]
    if onward := [other for other in others if ahead(other) > 0]:
        return min(onward, key=cost)
    return min((other for other in others if gaps(other)[1] < 0), key=ahead, default=None)


def after(ring: Sequence[Item], current: Item | None, step: int) -> Item:
    if current is None or current not in ring:
        return ring[0]
    return ring[(ring.index(current) + step) % len(ring)]
