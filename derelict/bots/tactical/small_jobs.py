"""Small jobs, such as unjamming and reloading, that a marine does before anything else."""

from derelict.bots.tactical.analysis import Analysis
from derelict.bots.tactical.danger import DangerEstimate
from derelict.bots.tactical.tasks import flamer_of
from derelict.core.orders import Action, Unjam, Use
from derelict.tactical import options
from derelict.tactical.previews import lanes
from derelict.tactical.table import Model, orders
from derelict.tactical.table.steps import BLIP_POINTS

SHORTEST_LANE = 3


def small_job_for(analysis: Analysis, marine: Model) -> Action | None:
    if not _may_have_one(analysis, marine):
        return None
    offered = options.affordable(analysis.view, marine)
    found = next((order for order in offered if _is_due(analysis, marine, order)), None)
    return found or _turret_site(analysis, marine, offered)


def _may_have_one(analysis: Analysis, marine: Model) -> bool:
    """This check is quick. Listing a marine's actions is slow, and most marines have no small job."""
    view = analysis.view
    return bool(
        marine.jammed
        or view.rulebook.scenario.actions
        or view.carried_by(marine.id)
        or analysis.task.is_key(marine)
        or any(arm.shots == 0 for arm in marine.arms)
        or any(not one.is_marine and one.at in view.terrain.around[marine.at] for one in view.crew())
    )


def _is_due(analysis: Analysis, marine: Model, order: Action) -> bool:
    view, task = analysis.view, analysis.task
    match order:
        case Unjam():
            return True
        case orders.Reset():
            return task.is_defence
        case orders.Lift():
            return _is_in_the_way(analysis, view.models[order.target].at)
        case orders.Reload():
            is_empty = any(arm.weapon == order.target and arm.shots == 0 for arm in marine.arms)
            return is_empty and (view.command >= options.STANCE or analysis.nearest_threat(marine.at) > 2)
        case Use():
            # Once in a turn, before he moves, since nothing says that it ever stops being offered.
            is_the_missions = order.action in view.rulebook.scenario.actions
            return is_the_missions and not order.free and task.distance(marine) == 0 and not task.is_defence
        case orders.Open():
            flamer = flamer_of(view, marine)
            is_there = task.is_key(marine) and bool(task.burning) and task.distance(marine) == 1
            can_fire = flamer is not None and marine.actions + view.command > view.weapon(flamer).cost
            return is_there and can_fire and order.door == marine.at + marine.facing
        case orders.Give():
            friend = view.models[order.to]
            is_nearer = task.distance(friend) < task.distance(marine)
            is_safer = analysis.nearest_threat(friend.at) > analysis.nearest_threat(marine.at)
            is_pressed = analysis.nearest_threat(marine.at) <= BLIP_POINTS
            is_wanted = task.is_key(marine) and task.leaving
            return is_wanted and is_nearer and is_safer and is_pressed
    return False


def _is_in_the_way(analysis: Analysis, square: int) -> bool:
    return any(
        at == square
        for marine in analysis.view.marines()
        if (flow := analysis.task.flow_of(marine))
        for at, _ in flow.way_from((marine.at, marine.facing))
    )


def _turret_site(analysis: Analysis, marine: Model, offered: list[Action]) -> Action | None:
    """Picks a site out of the marines' way, with a long view of where the brood will come."""
    view = analysis.view
    sites = [one for one in offered if isinstance(one, orders.SetDown)]
    sites = [site for site in sites if not _is_in_the_way(analysis, site.at)]
    if not sites:
        return None
    coming = DangerEstimate(analysis).approaches
    covered = {one: len(coming.intersection(lanes.arc(view, marine, one.at, one.facing))) for one in sites}
    best = max(sites, key=lambda site: (covered[site], site.at != marine.at + marine.facing))
    return best if covered[best] >= SHORTEST_LANE else None
