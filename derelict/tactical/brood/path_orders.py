"""Turning a path of squares into orders, with the free turns that keep each step at its cheapest."""

from collections.abc import Sequence

from derelict.core import CORNERS, DIRECTIONS, turned
from derelict.core.orders import Action
from derelict.tactical.table import Link, Model, View, orders
from derelict.tactical.table.steps import step_cost
from derelict.tactical.table.values import leaps


def orders_along(
    view: View, model: Model, path: Sequence[Link], facing: int, *, must_face: bool
) -> list[Action]:
    """Returns the orders for a path. They end in `facing` if that is free, or if `must_face` is set."""
    name, now, closed = model.id, model.facing, view.closed_doors()
    may_leap = model.leapt_in != view.turn and leaps(view, model)
    plan: list[Action] = []
    left = list(path)
    while left:
        link = left.pop(0)
        if link.to in closed:
            if now not in _ways(link):
                plan.append(orders.Turn(name, now := _ways(link)[0]))
            plan.append(orders.Open(name, link.to))
        if link.kind == "climb":
            plan.append(orders.Climb(name, link.to))
        elif may_leap and len(left) > 1 and _is_leap(link, left[0], now, closed):
            plan.append(orders.Leap(name, left.pop(0).to))
            may_leap = False
        else:
            before, now = now, _facing_after(link, now, _ways(left[0]) if left else (facing,))
            plan.append(orders.Step(name, link.to, None if now == before else now))
    return [*plan, orders.Turn(name, facing)] if must_face and facing and now != facing else plan


def _ways(link: Link) -> tuple[int, ...]:
    """Returns the facings from which a link leads forward."""
    return CORNERS.get(link.way) or ((link.way,) if link.way else DIRECTIONS)


def _facing_after(link: Link, facing: int, wanted: tuple[int, ...]) -> int:
    def price(after: int) -> tuple[int, bool, bool]:
        cost = min(step_cost(link, way, False) or 0 for way in (facing, after))
        return cost, after not in wanted, -after in wanted

    return min((facing, turned(facing), -turned(facing)), key=price)


def _is_leap(first: Link, second: Link, facing: int, closed: set[int]) -> bool:
    return all(one.kind == "step" and one.way == facing and one.to not in closed for one in (first, second))
