"""Walks the squad up behind a leader, by ordinary orders."""

from collections.abc import Iterator, Mapping

from derelict.core.paths import spread
from derelict.core.play import Order
from derelict.tactical.previews import lanes, routines
from derelict.tactical.previews.plans import Plan, Planner, enemies_seen, hazards
from derelict.tactical.table.orders import Step, Turn
from derelict.tactical.table.pieces import Model
from derelict.tactical.table.view import View


def followers(view: View, seat: int, leader: Model) -> list[Model]:
    """One who was put on overwatch or guard stays at his post."""
    ready = (one for one in view.marines(seat) if one.actions and not (one.overwatch or one.guard))
    return [one for one in ready if one.id != leader.id]


def follow(look: routines.Look, leader: Model, *, stands_to: bool) -> Iterator[Order]:
    """The nearest goes first. It ends when one of them sees an enemy that he did not see before."""
    view, question = look()
    # They keep out of his field of fire, and so never overtake him.
    ahead = lanes.arc(view, leader, leader.at, leader.facing)
    neighbours = {
        square: [link.to for link in links if link.kind == "step"]
        for square, links in view.terrain.marine_links.items()
    }
    distances = spread(neighbours, [leader.at], ahead)
    squad = [one for one in followers(view, question.player, leader) if one.at in distances]
    for marine in sorted(squad, key=lambda one: distances[one.at]):
        view = look()[0]
        if plan := _closer(Planner(view, marine), distances):
            yield from routines.carry_out(look, plan, stands_to=stands_to)
            after = look()[0]
            if enemies_seen(after, after.models[marine.id]) - enemies_seen(view, marine):
                return


def _closer(planner: Planner, distances: Mapping[int, int]) -> Plan | None:
    """On his own points, with no door to open and nothing to roll for."""
    marine, reach = planner.marine, planner.reach
    here = distances[marine.at]
    nearer = [one for one in reach if reach[one] <= marine.actions and distances.get(one, here) < here]
    for square in sorted(nearer, key=lambda one: (distances[one], reach[one], one)):
        plan = planner.walk(square)
        is_plain = plan and all(isinstance(order, Step | Turn) for order in plan.orders)
        if plan and is_plain and not hazards(planner.view, plan.path):
            return plan
    return None
