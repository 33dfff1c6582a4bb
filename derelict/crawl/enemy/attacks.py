"""What an enemy could attack from a square."""

from typing import NamedTuple

from derelict.core import ENEMIES, range_between
from derelict.crawl.combat import aiming, fighters
from derelict.crawl.definitions.behaviour import Behaviour
from derelict.crawl.definitions.forces import Weapon
from derelict.crawl.enemy import behaviour as behaviours
from derelict.crawl.enemy.routes import Routes
from derelict.crawl.table import Model, View
from derelict.crawl.table.values import melee_of


class EnemyAttack(NamedTuple):
    """The attack that an enemy has chosen to make."""

    target: str
    weapon: str | None = None
    """None for melee."""


def shot_from(routes: Routes, model: Model, square: int, behaviour: Behaviour) -> EnemyAttack | None:
    if not model.arms or square not in routes.view.hulk.in_view_of(routes.goals):
        return None
    aim = aiming.Aim(routes.view, ENEMIES)
    for arm in model.arms:
        weapon = routes.view.weapon(arm)
        seen = [one for one in routes.prey if arm.ready and aim.can_hit(weapon, square, one.at, model.at)]
        if seen:
            return EnemyAttack(_best_target(routes, weapon, square, seen, behaviour).id, arm.weapon)
    return None


def _best_target(
    routes: Routes, weapon: Weapon, square: int, seen: list[Model], behaviour: Behaviour
) -> Model:
    """Of the preferred models the nearest, unless a flame or a blast aimed at another would catch more."""

    def merit(target: Model) -> tuple[int, int, int, int]:
        caught = aiming.caught_squares(routes.view, weapon, square, target.at)
        rank = behaviours.rank(routes.view, behaviour, target)
        crowd = sum(one.at in caught for one in routes.prey)
        return rank, -crowd, range_between(target.at, square), target.at

    return min(seen, key=merit)


def melee_attack(routes: Routes, model: Model, behaviour: Behaviour) -> EnemyAttack | None:
    """An attack on an adjacent model, or else on whatever bars the enemy's way."""
    view = routes.view
    if (beside := routes.beside(model.at)) and not routes.is_lured(model.at):
        target = min(beside, key=lambda one: behaviours.rank(view, behaviour, one))
        return EnemyAttack(target.id) if melee_of(view, model) else None
    blocked_by = routes.blocked_by(model.at)
    barring = None if blocked_by is None else barring_at(view, blocked_by)
    return EnemyAttack(barring.id) if barring and melee_of(view, model) else None


def barring_at(view: View, square: int) -> fighters.Victim | None:
    """The closed door, barricade or model that keeps the enemy from a square."""
    if (door := view.barriers.get(square)) and not door.open:
        return door
    model = view.models.get(view.standing.get(square, ""))
    if model and model.side != ENEMIES and not model.asleep:
        return model
    barricades = (token for at, token, body in view.bodies() if at == square and "movement" in body.blocks)
    return next((token for token in barricades if token.switched_on), None)


def is_in_position(routes: Routes, model: Model, behaviour: Behaviour, square: int) -> bool:
    if (square not in routes.near_prey and not model.arms) or routes.is_lured(square):
        return False
    return bool(routes.beside(square) or shot_from(routes, model, square, behaviour))
