"""The motion tracker, and the tension of a game. Both read only the view, so they give nothing away."""

from typing import NamedTuple

from derelict.core import ENEMIES, BaseView, range_between
from derelict.core.grid import steps_between

from .board.layer import bearing, middle

REACH = 15
"""The tracker finds blips within so many squares of a marine."""
QUICKEST, SLOWEST = 0.45, 2.4
"""The seconds between two of its pulses."""
BARS = 5
COMPASS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")


class Contact(NamedTuple):
    """A square on which something is, and the marine who is nearest to it."""

    distance: int
    square: int
    marine: int

    @property
    def nearness(self) -> float:
        """This is 1 next to the marine, and 0 from just beyond the tracker's reach."""
        return max(0, min(1, 1 - (self.distance - 1) / REACH))

    @property
    def interval(self) -> float:
        return float(SLOWEST * (QUICKEST / SLOWEST) ** self.nearness)

    @property
    def way(self) -> str:
        return COMPASS[round(bearing(middle(self.marine), middle(self.square)) / 45) % 8]


def nearest(view: BaseView, squares: list[int]) -> Contact | None:
    """Find the one of these squares that is nearest to any marine, if it is within the tracker's reach."""
    marines = [one.at for one in view.marines()]
    every = [(range_between(marine, at), at, marine) for marine in marines for at in squares]
    least = min(every)[0] if every else REACH + 1
    near = (Contact(*one) for one in every if one[0] == least <= REACH)
    return min(near, key=lambda one: steps_between(one.marine, one.square), default=None)


def nearest_blip(view: BaseView) -> Contact | None:
    return nearest(view, [blip.square for blip in view.blips.values()])


def tension(view: BaseView, threat: float) -> float:
    """Rate a game from 0 to 1, by what is near, by the dead, and by a rule set's own `threat` from 0 to 1."""
    blip = nearest_blip(view)
    enemy = nearest(view, [model.at for model in view.models.values() if model.side == ENEMIES])
    dead = len(view.fallen) / max(1, len(view.fallen) + len(view.marines()))
    near = max(0.7 * blip.nearness if blip else 0, 0.4 + 0.55 * enemy.nearness if enemy else 0)
    return 1 - (1 - near) * (1 - 0.55 * threat) * (1 - 0.4 * dead)
