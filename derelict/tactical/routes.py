"""The cheapest sequence of steps, turns and doors from where a model stands to any square and facing."""

from collections.abc import Container, Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from derelict.core.grid import DIRECTIONS, turned
from derelict.core.orders import Action
from derelict.tactical.table import orders, sight
from derelict.tactical.table.ground import Ground, step_cost
from derelict.tactical.table.pieces import Model
from derelict.tactical.table.terrain import Link
from derelict.tactical.table.view import View

Stance = tuple[int, int]
"""A square and a facing."""


class Route(NamedTuple):
    orders: list[Action]
    cost: int
    squares: list[int]
    """Each one stepped on."""


class _Leg(NamedTuple):
    cost: int
    before: Stance | None = None
    link: Link | None = None
    opens: bool = False


class Routes:
    def __init__(self, view: View, model: Model, points: int, avoiding: Container[int] = ()) -> None:
        """Of equally cheap ways, it takes one with the fewest rolls for flame, plasma, holes and ladders."""
        self.view, self.model, self._ground, self._avoiding = view, model, Ground(view, model), avoiding
        risky = {*view.flames, *view.holes, *(cloud.at for cloud in view.clouds), *dict(view.terrain.ladders)}
        self._legs: dict[Stance, _Leg] = {}
        queue: list[tuple[int, int, int, Stance, _Leg]] = [(0, 0, 0, (model.at, model.facing), _Leg(0))]
        count = 0
        while queue:
            cost, risks, _, stance, leg = heappop(queue)
            if stance in self._legs:
                continue
            self._legs[stance] = leg
            for after, more, link, opens in self._moves(stance) if cost < points else ():
                if cost + more <= points and after not in self._legs:
                    count += 1
                    risk = risks + (link is not None and link.to in risky)
                    heappush(queue, (cost + more, risk, count, after, _Leg(cost + more, stance, link, opens)))

    @property
    def costs(self) -> dict[Stance, int]:
        """Cheapest first."""
        return {stance: leg.cost for stance, leg in self._legs.items()}

    def to(self, square: int, facing: int | None = None) -> Route | None:
        """With no facing, it ends in whichever is cheapest."""
        stance = next((one for one in self._legs if one[0] == square and facing in (None, one[1])), None)
        if stance is None:
            return None
        route = Route([], self._legs[stance].cost, [])
        while (leg := self._legs[stance]).before is not None:
            route.orders[:0] = self._orders(leg, leg.before, stance)
            route.squares[:0] = [stance[0]] if leg.link else []
            stance = leg.before
        return route

    def _orders(self, leg: _Leg, before: Stance, after: Stance) -> list[Action]:
        name, (square, facing) = self.model.id, after
        if leg.link is None:
            return [orders.Turn(name, facing)]
        if leg.link.kind == "climb":
            return [orders.Climb(name, square)]
        step = orders.Step(name, square, facing if facing != before[1] else None)
        return [orders.Open(name, square), step] if leg.opens else [step]

    def _moves(self, stance: Stance) -> Iterator[tuple[Stance, int, Link | None, bool]]:
        (square, facing), ground, is_marine = stance, self._ground, self.model.is_marine
        quarter_turns = (-turned(facing), turned(facing))
        for link in ground.links[square]:
            cost = step_cost(link, facing, is_marine)
            if cost is None or link.kind == "leave" or link.to in self._avoiding:
                continue
            opens = link.to in ground.taken and self._can_open(stance, link)
            if opens or ground.is_open(square, link):
                yield (link.to, facing), cost + opens, link, opens
                for after in () if is_marine or link.kind == "climb" else quarter_turns:
                    yield (
                        (link.to, after),
                        min(cost, step_cost(link, after, False) or cost) + opens,
                        link,
                        opens,
                    )
        if square in self.view.hulk.floor:
            for after in quarter_turns if is_marine else DIRECTIONS:
                yield (square, after), 1, None, False

    def _can_open(self, stance: Stance, link: Link) -> bool:
        view, door = self.view, self.view.barriers.get(link.to)
        return (
            door is not None
            and door.kind == "door"
            and not (door.open or link.to in view.flames or link.kind == "enter")
            and link.to in sight.front_squares(view, *stance)
            and self._ground.is_passable(stance[0], link)
        )
