"""The cheapest sequence of steps, turns and doors from where a model stands to any square and facing."""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from derelict.core import DIRECTIONS, turned
from derelict.core.orders import Action
from derelict.tactical.table import Link, Model, View, orders, sight
from derelict.tactical.table.steps import Obstacles, step_cost

Pose = tuple[int, int]
"""A square and a facing."""


class Route(NamedTuple):
    """The steps, turns and door openings that take a model somewhere, with their cost and squares."""

    orders: list[Action]
    cost: int
    squares: list[int]


class _Leg(NamedTuple):
    cost: int
    before: Pose | None = None
    link: Link | None = None
    opens: bool = False


class Routes:
    """Finds the cheapest route from one model to each square and facing that its points allow."""

    def __init__(self, view: View, model: Model, points: int) -> None:
        """Of equally cheap ways, it takes one with the fewest rolls for flame, plasma, holes and ladders."""
        self.view, self.model, self._obstacles = view, model, Obstacles(view, model)
        risky = {*view.flames, *view.holes, *(cloud.at for cloud in view.clouds), *dict(view.terrain.ladders)}
        self._legs: dict[Pose, _Leg] = {}
        queue: list[tuple[int, int, int, Pose, _Leg]] = [(0, 0, 0, (model.at, model.facing), _Leg(0))]
        count = 0
        while queue:
            cost, risks, _, pose, leg = heappop(queue)
            if pose in self._legs:
                continue
            self._legs[pose] = leg
            for after, more, link, opens in self._moves(pose) if cost < points else ():
                if cost + more <= points and after not in self._legs:
                    count += 1
                    risk = risks + (link is not None and link.to in risky)
                    heappush(queue, (cost + more, risk, count, after, _Leg(cost + more, pose, link, opens)))

    @property
    def costs(self) -> dict[Pose, int]:
        """The cost of each pose that can be reached, the cheapest first."""
        return {pose: leg.cost for pose, leg in self._legs.items()}

    def to(self, square: int, facing: int | None = None) -> Route | None:
        """Returns the route to a square. With no facing, it ends in whichever is cheapest."""
        pose = next((one for one in self._legs if one[0] == square and facing in (None, one[1])), None)
        if pose is None:
            return None
        route = Route([], self._legs[pose].cost, [])
        while (leg := self._legs[pose]).before is not None:
            route.orders[:0] = self._orders(leg, leg.before, pose)
            route.squares[:0] = [pose[0]] if leg.link else []
            pose = leg.before
        return route

    def _orders(self, leg: _Leg, before: Pose, after: Pose) -> list[Action]:
        name, (square, facing) = self.model.id, after
        if leg.link is None:
            return [orders.Turn(name, facing)]
        if leg.link.kind == "climb":
            return [orders.Climb(name, square)]
        step = orders.Step(name, square, facing if facing != before[1] else None)
        return [orders.Open(name, square), step] if leg.opens else [step]

    def _moves(self, pose: Pose) -> Iterator[tuple[Pose, int, Link | None, bool]]:
        (square, facing), obstacles, is_marine = pose, self._obstacles, self.model.is_marine
        quarter_turns = (-turned(facing), turned(facing))
        for link in obstacles.links[square]:
            cost = step_cost(link, facing, is_marine)
            if cost is None or link.kind == "leave":
                continue
            opens = link.to in obstacles.taken and self._can_open(pose, link)
            if opens or obstacles.is_open(square, link):
                yield (link.to, facing), cost + opens, link, opens
                for after in () if is_marine or link.kind == "climb" else quarter_turns:
                    cheapest = min(cost, step_cost(link, after, False) or cost)
                    yield (link.to, after), cheapest + opens, link, opens
        if square in self.view.hulk.floor:
            for after in quarter_turns if is_marine else DIRECTIONS:
                yield (square, after), 1, None, False

    def _can_open(self, pose: Pose, link: Link) -> bool:
        view, door = self.view, self.view.barriers.get(link.to)
        return (
            door is not None
            and door.kind == "door"
            and not (door.open or link.to in view.flames or link.kind == "enter")
            and link.to in sight.front_squares(view, *pose)
            and self._obstacles.is_passable(pose[0], link)
        )
