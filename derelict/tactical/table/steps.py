"""Where a piece can step, and what each step costs."""

from derelict.core import AROUND, DIRECTIONS, Blip, vector
from derelict.tactical.table.pieces import Model
from derelict.tactical.table.terrain import Link
from derelict.tactical.table.view import View

FORWARD, SIDEWAYS, BACKWARD = 1, 1, 2
MARINE_CLIMB, INTO_DUCT, LEAP = 2, 2, 2
BLIP_POINTS = 6
_AHEAD = {
    (facing, way): sum(one * other for one, other in zip(vector(facing), vector(way), strict=True))
    for facing in DIRECTIONS
    for way in AROUND
}


def square_of(piece: Model | Blip) -> int:
    """Returns a piece's square, which is outside its entry for a blip that waits there."""
    return piece.at if isinstance(piece, Model) else piece.square


def blip_cost(link: Link) -> int:
    return INTO_DUCT if link.kind == "into_duct" else 1


def step_cost(link: Link, facing: int, is_marine: bool) -> int | None:
    """Returns a step's cost in points, or None if it cannot be taken with this facing."""
    if link.kind == "climb":
        return MARINE_CLIMB if is_marine else 1
    if link.kind not in ("step", "leave"):
        return blip_cost(link)
    if ahead := _AHEAD[facing, link.way]:
        return FORWARD if ahead > 0 else BACKWARD
    return None if is_marine else SIDEWAYS


class Obstacles:
    """What is in the way of one piece as it moves. Its own square counts as free, so it can plan ahead."""

    def __init__(self, view: View, mover: Model | Blip) -> None:
        is_crew = isinstance(mover, Model) and mover.side >= 0
        self.view = view
        self.links = view.terrain.marine_links if is_crew else view.terrain.brood_links
        self.may_leave = isinstance(mover, Model) and (
            ("marines" if is_crew else "enemies") in view.rulebook.scenario.exits_for
        )
        self.solid = view.closed_doors().union(view.standing, view.wards) - {square_of(mover)}
        self.taken = self.solid.union(view.blips_aboard()) - {square_of(mover)}

    def is_open(self, origin: int, link: Link) -> bool:
        if link.kind == "leave":
            return self.may_leave
        return link.to not in self.taken and self.is_passable(origin, link)

    def is_passable(self, origin: int, link: Link) -> bool:
        """Whether corners and flames allow this step, whatever stands where it leads."""
        if link.between and self.solid.issuperset(link.between):
            return False
        flames, floor = self.view.flames, self.view.hulk.floor
        return link.to not in flames or (origin in flames and floor[origin] == floor[link.to])

    def ways_from(self, origin: int) -> list[Link]:
        return [link for link in self.links[origin] if self.is_open(origin, link)]
