"""Plans a blip's turn: it comes nearer unseen, and converts while it still has room."""

from derelict.core import Blip
from derelict.core.orders import Action
from derelict.tactical import options
from derelict.tactical.brood import marines
from derelict.tactical.brood.approach import FAR
from derelict.tactical.brood.attack_timing import LURKING, Weights
from derelict.tactical.table import BroodView, Link, orders
from derelict.tactical.table.steps import BLIP_POINTS, Obstacles, blip_cost, square_of

CONVERTS_WITHIN = 7
"""A blip that is more steps than this from a marine hides its number, and moves as one piece."""
KEEPS_OFF = 3
"""A blip stops no nearer than this, since the marines place the models of a blip that they see."""


def plan_for(
    view: BroodView, blip: Blip, weights: Weights, sight: marines.MarineSight, approach: dict[int, float]
) -> list[Action]:
    here, obstacles = square_of(blip), Obstacles(view, blip)
    steps = marines.steps_from(view, view.crew())
    room = len([link for link in obstacles.ways_from(here) if link.to not in sight.seen]) + 1
    in_play = sum(model.unit == view.rulebook.enemies.common for model in view.models.values())
    spare, value = view.rulebook.enemies.most - in_play, view.values[blip.id]
    loses = value - min(value, spare, value if blip.outside else room)
    may_convert = blip.actions == BLIP_POINTS and spare > 0 and approach.get(here, FAR) < FAR
    if may_convert and not loses and steps[here] <= CONVERTS_WITHIN:
        return [orders.Convert(blip.id)]
    plans = _plans(view, blip, obstacles, sight)
    safe = [
        at for at in plans if at == here or (steps.get(at, FAR) >= KEEPS_OFF and at not in sight.glimpsed)
    ]
    best = min(safe, key=lambda square: approach.get(square, FAR))
    onward = min(obstacles.links[best], key=lambda link: approach.get(link.to, FAR), default=None)
    is_barred = onward is not None and _bars_a_blip(view, onward, sight)
    if may_convert and is_barred and (not loses or (best == here and weights is not LURKING)):
        return [orders.Convert(blip.id)]
    if may_convert and best == here and steps[here] <= KEEPS_OFF + 1 and loses < 2:
        return [orders.Convert(blip.id)]
    return plans[best]


def _bars_a_blip(view: BroodView, link: Link, sight: marines.MarineSight) -> bool:
    """Whether a blip must stop at this link, where a model could go on or force its way."""
    is_exit = link.kind == "leave" or any(end.square == link.to for end in view.terrain.exits)
    is_watched = link.to in sight.seen or link.to in sight.glimpsed
    return is_exit or link.to in view.bulkheads() or is_watched or not options.may_blip_enter(view, link)


def _plans(
    view: BroodView, blip: Blip, obstacles: Obstacles, sight: marines.MarineSight
) -> dict[int, list[Action]]:
    """Returns the orders that lead to each square that the blip can reach."""
    name, terrain = blip.id, view.terrain
    doors = view.closed_doors().difference(view.bulkheads())
    shunned = {near for model in view.crew() for near in terrain.around[model.at]}
    shunned.update(sight.seen, view.flames, [cloud.at for cloud in view.clouds])
    shunned.update([thing.at for thing in view.objects.values() if thing.at])
    no_ducts = view.rulebook.mechanics.blips_are_points
    plans: dict[int, list[Action]] = {square_of(blip): []}
    queue = [(square_of(blip), 0)]
    for here, cost in queue:
        for link in obstacles.links[here]:
            to, opens = link.to, link.to in doors and link.kind != "enter"
            more = cost + blip_cost(link) + opens
            if to in plans or to in shunned or more > blip.actions or (no_ducts and link.kind == "into_duct"):
                continue
            if obstacles.is_passable(here, link) if opens else obstacles.is_open(here, link):
                step = (orders.Climb if link.kind == "climb" else orders.Step)(name, to)
                plans[to] = [*plans[here], *[orders.Open(name, to)] * opens, step]
                queue.append((to, more))
    return plans
