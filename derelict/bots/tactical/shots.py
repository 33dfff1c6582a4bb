"""Choosing among the shots that are on offer."""

from collections.abc import Iterable

from derelict.bots.tactical.outlook import KILL, Outlook
from derelict.core.orders import Shoot
from derelict.core.pieces import Barrier, Blip
from derelict.core.questions import Order
from derelict.tactical.previews import odds
from derelict.tactical.table.pieces import Model

CLEARING_A_DOOR = 0.01
A_ROUND_OF_AMMUNITION = 0.04


def best_shot(outlook: Outlook, orders: Iterable[Order]) -> Shoot | None:
    view = outlook.view
    sections = {view.section_of(threat.at) for threat in outlook.threats.values()}
    shots = [
        order
        for order in orders
        if isinstance(order, Shoot)
        and (isinstance(order.target, str) or view.section_of(order.target) in sections)
    ]
    values = {shot: value_of(outlook, shot) for shot in shots}
    return max((shot for shot in shots if values[shot] > 0), key=values.__getitem__, default=None)


def value_of(outlook: Outlook, shot: Shoot) -> float:
    view = outlook.view
    shooter, weapon = view.models[shot.model], view.rulebook.content.weapons[shot.weapon]
    total = -A_ROUND_OF_AMMUNITION * (weapon.shots is not None) * (1 + 2 * bool(weapon.area))
    for victim, chance in odds.shot_chances(view, shot):
        total += float(chance) * _value_dead(outlook, shooter, victim)
    return total


def _value_dead(outlook: Outlook, shooter: Model, victim: Model | Blip | Barrier) -> float:
    if isinstance(victim, Barrier):
        course = outlook.errand.course_of(shooter)
        way = course.way_from((shooter.at, shooter.facing)) if course else []
        is_in_the_way = victim.at in outlook.errand.keep_clear or any(at == victim.at for at, _ in way)
        return (KILL if victim.kind == "bulkhead" else CLEARING_A_DOOR) * is_in_the_way
    if isinstance(victim, Model) and victim.side >= 0:
        return -outlook.worth(victim)
    threat = outlook.threats[victim.id]
    nearness = 0.5 / max(1, outlook.chart.steps(victim.at, shooter.at))
    return threat.strength * (outlook.bounty(threat.unit) + nearness)
