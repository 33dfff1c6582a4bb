"""The cheapest sequence of steps, turns and doors from where a model stands to any square and facing."""

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from derelict.core import DIRECTIONS, NORTH, Blip, turned
from derelict.core.orders import Action
from derelict.tactical.options import may_blip_enter
from derelict.tactical.table import Link, Model, View, orders, sight
from derelict.tactical.table.steps import Obstacles, blip_cost, step_cost

Pose = tuple[int, int]
"""A square and a facing."""


class Route(NamedTuple):
    """The steps, turns and door openings that take a model somewhere, with their cost and squares."""

    orders: list[Action]
    cost: int
    squares: list[int]


class _Leg(NamedTuple):
    """The last step of the cheapest route to a pose, with the cost of that whole route."""

    cost: int
    before: Pose | None = None
    link: Link | None = None
    opens: bool = False


class Routes:
    """Finds the cheapest route from one model to each square and facing that its points allow."""

    def __init__(self, view: View, model: Model, points: int, shunned: Iterable[int] = ()) -> None:
        """Of equally cheap ways, it takes one with the fewest `shunned` squares and rolls for hazards."""
        self.view, self.model, self._obstacles = view, model, Obstacles(view, model)
        risky = {*view.flames, *(cloud.at for cloud in view.clouds), *shunned}
        risky.update((*view.holes, *dict(view.terrain.ladders)) if model.is_marine else ())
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


class BlipRoutes:
    """Finds a blip's cheapest route to each square. A blip has no facing, so each pose has `NORTH`."""

    def __init__(self, view: View, blip: Blip) -> None:
        self._blip = blip
        self._routes: dict[int, Route] = {}
        queue, count = [(0, 0, blip.square, Route([], 0, []), view)], 0
        while queue:
            _, _, square, route, then = heappop(queue)
            if self._routes.setdefault(square, route) is not route or route.cost == blip.actions:
                continue
            for onward, after in self._moves(then, square, route):
                if onward.cost <= blip.actions:
                    count += 1
                    heappush(queue, (onward.cost, count, onward.squares[-1], onward, after))

    @property
    def costs(self) -> dict[Pose, int]:
        return {(square, NORTH): route.cost for square, route in self._routes.items()}

    def to(self, square: int, facing: int | None = None) -> Route | None:
        return self._routes.get(square)

    def _moves(self, view: View, square: int, route: Route) -> Iterator[tuple[Route, View]]:
        """Yields each longer route with its view. None opens a door through which the blip would be seen."""
        name = self._blip.id
        for link in (one for one in view.terrain.brood_links[square] if one.to not in self._routes):
            door, then, opening = view.barriers.get(link.to), view, list[Action]()
            if door and door.kind == "door" and not door.open and link.kind != "enter":
                then, opening = view.view(), [orders.Open(name, link.to)]
                then.put_barrier(door._replace(open=True))
                if link.to in view.flames or sight.watchers(then, square):
                    continue
            if Obstacles(then, self._blip).is_open(square, link) and may_blip_enter(then, link):
                step = (orders.Climb if link.kind == "climb" else orders.Step)(name, link.to)
                cost = route.cost + len(opening) + blip_cost(link)
                yield Route([*route.orders, *opening, step], cost, [*route.squares, link.to]), then
