"""Small jobs that a marine does before anything else, if they are on offer."""

from derelict.bots.tactical.danger import Danger
from derelict.bots.tactical.errands import flamer_of
from derelict.bots.tactical.outlook import Outlook
from derelict.core.orders import Action, Unjam, Use
from derelict.tactical import options
from derelict.tactical.previews import lanes
from derelict.tactical.table import orders
from derelict.tactical.table.ground import BLIP_POINTS
from derelict.tactical.table.pieces import Model

SHORTEST_LANE = 3


def chore_for(outlook: Outlook, marine: Model) -> Action | None:
    if not _may_have_one(outlook, marine):
        return None
    offered = options.affordable(outlook.view, marine)
    found = next((order for order in offered if _is_due(outlook, marine, order)), None)
    return found or _turret_site(outlook, marine, [one for one in offered if isinstance(one, orders.SetDown)])


def _may_have_one(outlook: Outlook, marine: Model) -> bool:
    """Listing his actions is dear, and most marines have no chore."""
    view = outlook.view
    return bool(
        marine.jammed
        or view.rulebook.has_standing_actions
        or view.carried_by(marine.id)
        or outlook.errand.is_key(marine)
        or any(arm.shots == 0 for arm in marine.arms)
        or any(not one.is_marine and one.at in view.terrain.around[marine.at] for one in view.crew())
    )


def _is_due(outlook: Outlook, marine: Model, order: Action) -> bool:
    view, errand = outlook.view, outlook.errand
    match order:
        case Unjam():
            return True
        case orders.Reset():
            return errand.is_defence
        case orders.Lift():
            return _is_in_the_way(outlook, view.models[order.target].at)
        case orders.Reload():
            is_empty = any(arm.weapon == order.target and arm.shots == 0 for arm in marine.arms)
            return is_empty and (view.command >= options.STANCE or outlook.nearest_threat(marine.at) > 2)
        case Use():
            # Once in a turn, before he moves, since nothing says that it ever stops being offered.
            is_the_missions = order.action in view.rulebook.scenario.actions
            return (
                is_the_missions and not order.free and errand.distance(marine) == 0 and not errand.is_defence
            )
        case orders.Open():
            flamer = flamer_of(view, marine)
            is_there = errand.is_key(marine) and bool(errand.burning) and errand.distance(marine) == 1
            can_fire = flamer is not None and marine.actions + view.command > view.weapon(flamer).cost
            return is_there and can_fire and order.door == marine.at + marine.facing
        case orders.Give():
            friend = view.models[order.to]
            is_nearer = errand.distance(friend) < errand.distance(marine)
            is_safer = outlook.nearest_threat(friend.at) > outlook.nearest_threat(marine.at)
            is_pressed = outlook.nearest_threat(marine.at) <= BLIP_POINTS
            is_wanted = errand.is_key(marine) and errand.leaving
            return is_wanted and is_nearer and is_safer and is_pressed
    return False


def _is_in_the_way(outlook: Outlook, square: int) -> bool:
    return any(
        at == square
        for marine in outlook.view.marines()
        if (course := outlook.errand.course_of(marine))
        for at, _ in course.way_from((marine.at, marine.facing))
    )


def _turret_site(outlook: Outlook, marine: Model, sites: list[orders.SetDown]) -> Action | None:
    """Out of the marines' way and their lanes, with a long view of where the brood will come."""
    view = outlook.view
    sites = [site for site in sites if not _is_in_the_way(outlook, site.at)]
    if not sites:
        return None
    coming = Danger(outlook).approaches()
    covered = {
        site: len(coming.intersection(lanes.arc(view, marine, site.at, site.facing))) for site in sites
    }
    best = max(sites, key=lambda site: (covered[site], site.at != marine.at + marine.facing))
    return best if covered[best] >= SHORTEST_LANE else None
