"""Scores the shots that are on offer."""

from collections.abc import Iterable

from derelict.bots.tactical.analysis import KILL, Analysis
from derelict.core import Barrier, Blip, Order
from derelict.core.orders import Shoot
from derelict.tactical.previews import odds
from derelict.tactical.table import Model

CLEARING_A_DOOR = 0.01
A_ROUND_OF_AMMUNITION = 0.04


def best_shot(analysis: Analysis, orders: Iterable[Order]) -> Shoot | None:
    view = analysis.view
    sections = {view.section_of(threat.at) for threat in analysis.threats.values()}
    shots = [
        order
        for order in orders
        if isinstance(order, Shoot)
        and (isinstance(order.target, str) or view.section_of(order.target) in sections)
    ]
    values = {shot: value_of(analysis, shot) for shot in shots}
    return max((shot for shot in shots if values[shot] > 0), key=values.__getitem__, default=None)


def value_of(analysis: Analysis, shot: Shoot) -> float:
    view = analysis.view
    shooter, weapon = view.models[shot.model], view.rulebook.content.weapons[shot.weapon]
    total = -A_ROUND_OF_AMMUNITION * (weapon.shots is not None) * (1 + 2 * bool(weapon.area))
    for victim, chance in odds.shot_chances(view, shot):
        total += float(chance) * _value_dead(analysis, shooter, victim)
    return total


def _value_dead(analysis: Analysis, shooter: Model, victim: Model | Blip | Barrier) -> float:
    if isinstance(victim, Barrier):
        flow = analysis.task.flow_of(shooter)
        way = flow.way_from((shooter.at, shooter.facing)) if flow else []
        is_in_the_way = victim.at in analysis.task.keep_clear or any(at == victim.at for at, _ in way)
        return (KILL if victim.kind == "bulkhead" else CLEARING_A_DOOR) * is_in_the_way
    if isinstance(victim, Model) and victim.side >= 0:
        return -analysis.worth(victim)
    threat = analysis.threats[victim.id]
    nearness = 0.5 / max(1, analysis.maps.steps(victim.at, shooter.at))
    return threat.strength * (analysis.kill_worth(threat.unit) + nearness)
