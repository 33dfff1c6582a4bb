"""A hint: what the tactician would do, and why."""

from typing import NamedTuple

from derelict.core import Order


class Advice(NamedTuple):
    """The order that the tactician would give, and its reason."""

    order: Order
    reason: str
    """A clause, such as "it bars the way"."""
    destination: tuple[int, int] | None = None
    """The square and the facing of the walk that the order begins, if it begins one of several orders."""
    rest: tuple[Order, ...] = ()
    """The orders that the brood would follow it with."""
