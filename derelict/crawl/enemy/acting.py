"""What a revealed enemy does with its actions."""

from functools import partial
from typing import NamedTuple

from derelict.core import ENEMIES, Play, range_between
from derelict.crawl import command, moving
from derelict.crawl.combat import aiming, fighters, hazards, melee, overwatch, shooting
from derelict.crawl.definitions.forces import Weapon
from derelict.crawl.enemy import blips
from derelict.crawl.enemy.routes import Routes
from derelict.crawl.table import Model, State, View
from derelict.crawl.table.space import obstacles, watchers
from derelict.crawl.table.values import melee_of, move_of

PSYCHIC_RANGE = 6
PSYCHIC = ""
"""Stands for a psychic's attack where a weapon's id would be."""


class EnemyAttack(NamedTuple):
    """The attack that an enemy has chosen to make."""

    target: str
    weapon: str | None = None
    """None for melee."""


def spring_ambush(state: State, enemies: list[str]) -> Play[None]:
    """An ambush: enemies that have just been placed meet overwatch, and take one action each."""
    if enemies:
        state.transient.ambushes += 1
        yield from blips.meet_overwatch(state, enemies)
        for enemy in enemies:
            yield from act(state, enemy, 1)
        state.transient.ambushes -= 1


def act(state: State, name: str, actions: int, steps: int | None = None) -> Play[None]:
    """Finish a blip's move, if one is under way with so many steps left, and then spend some actions."""
    if steps is not None and name in state.models:
        yield from _finish_move(state, name, steps, retreats=not actions)
    may_use_psychic = True
    while actions and (model := state.models.get(name)):
        routes = Routes(state)
        if attack := _choose_attack(routes, model, may_use_psychic):
            if not (yield from _attack(state, name, attack)):
                continue
            may_use_psychic &= attack.weapon != PSYCHIC
        elif model.jammed:
            yield from shooting.unjam(state, name, name)
        elif not (yield from _advance(state, routes, model, move_of(state, model))):
            return
        actions -= 1


def _finish_move(state: State, name: str, steps: int, *, retreats: bool) -> Play[None]:
    model, routes = state.models[name], Routes(state)
    if model.arms and retreats:
        yield from _walk(state, name, routes.retreat(model.at, steps))
        return
    is_there = _is_in_position(routes, model, model.at)
    if is_there or not (yield from _advance(state, routes, model, steps, is_under_way=True)):
        yield from _free_melee(state, name)


def _choose_attack(routes: Routes, model: Model, may_use_psychic: bool) -> EnemyAttack | None:
    is_psychic = may_use_psychic and model.unit in routes.view.rulebook.psychics
    if (is_psychic or model.arms) and not routes.is_lured(model.at):
        if is_psychic:
            marines = (one for one in routes.prey if one.is_marine)
            near = [one for one in marines if range_between(one.at, model.at) <= PSYCHIC_RANGE]
            if near:
                return EnemyAttack(
                    min(near, key=lambda one: (range_between(one.at, model.at), one.at)).id, PSYCHIC
                )
        if shot := _shot_from(routes, model, model.at):
            return shot
    return _melee_attack(routes, model)


def _shot_from(routes: Routes, model: Model, square: int) -> EnemyAttack | None:
    if not model.arms or square not in routes.view.hulk.in_view_of(routes.goals):
        return None
    aim = aiming.Aim(routes.view, ENEMIES)
    for arm in model.arms:
        weapon = routes.view.weapon(arm)
        seen = [one for one in routes.prey if arm.ready and aim.can_hit(weapon, square, one.at, model.at)]
        if seen:
            return EnemyAttack(_best_target(routes, weapon, square, seen).id, arm.weapon)
    return None


def _best_target(routes: Routes, weapon: Weapon, square: int, seen: list[Model]) -> Model:
    """The nearest model, unless a flame or a blast aimed at another would catch more."""

    def merit(target: Model) -> tuple[int, int, int]:
        caught = aiming.caught_squares(routes.view, weapon, square, target.at)
        return -sum(one.at in caught for one in routes.prey), range_between(target.at, square), target.at

    return min(seen, key=merit)


def _melee_attack(routes: Routes, model: Model) -> EnemyAttack | None:
    """An attack on an adjacent model, or else on whatever bars the enemy's way."""
    view = routes.view
    if (beside := routes.beside(model.at)) and not routes.is_lured(model.at):
        return EnemyAttack(beside[0].id) if melee_of(view, model) else None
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


def _is_in_position(routes: Routes, model: Model, square: int) -> bool:
    if (square not in routes.near_prey and not model.arms) or routes.is_lured(square):
        return False
    return bool(routes.beside(square) or _shot_from(routes, model, square))


def _advance(
    state: State, routes: Routes, model: Model, steps: int, *, is_under_way: bool = False
) -> Play[bool]:
    """Make one move and its free melee. Tells whether there was anywhere to go."""
    in_ambush = state.transient.ambushes > 0
    walk = routes.walk(model.at, steps, partial(_is_in_position, routes, model), spare_lures=in_ambush)
    if not walk.squares:
        return False
    if (is_under_way or (yield from moving.start_move(state, model.id))) and (
        yield from _walk(state, model.id, walk.squares)
    ):
        yield from _free_melee(state, model.id)
    return True


def _walk(state: State, name: str, squares: list[int]) -> Play[bool]:
    """Step along a path under overwatch fire. Tells whether the enemy is still free to attack."""
    trail = [state.models[name].at]
    for square in squares:
        # A rule or a commanded marine may have blocked the way since it was planned.
        if square in obstacles(state) or square in state.roster().prey().solid:
            break
        was_unseen = state.rulebook.asks_on_sighting and not watchers(state, trail[-1])
        yield from moving.step(state, name, square)
        if moving.is_at(state, name, square):
            yield from overwatch.fire_on(state, name)
        if was_unseen:
            yield from command.on_sighting(state, [name])
        if not moving.is_at(state, name, square):
            return False
        trail.append(square)
    moving.settle(state, name, trail)
    return True


def _free_melee(state: State, name: str) -> Play[None]:
    if attack := _melee_attack(Routes(state), state.models[name]):
        yield from _attack(state, name, attack)


def _attack(state: State, name: str, attack: EnemyAttack) -> Play[bool]:
    """Overwatch and command points come first. Tells whether the attack could still be made after them."""
    model, victim = state.models[name], state.piece(attack.target)
    assert victim is not None and victim.at is not None
    events_before = len(state.transient.events)
    yield from overwatch.fire_on(state, name)
    if isinstance(victim, Model):
        yield from command.before_attack(state, name, attack.target)
    # If nothing has changed, giving up would only have the same attack chosen again.
    if len(state.transient.events) > events_before and not _is_still_possible(
        state, model, attack, victim.at
    ):
        return False
    if attack.weapon is None:
        yield from melee.fight(state, name, attack.target)
    elif attack.weapon == PSYCHIC:
        psychic = fighters.Attacker(
            name, model.name, state.rulebook.content.units[model.unit].psychic, ENEMIES
        )
        yield from hazards.strike(state, psychic, [state.models[attack.target]], "psychic")
    else:
        yield from shooting.fire_at_will(state, name, attack.weapon, attack.target)
    return True


def _is_still_possible(state: State, model: Model, attack: EnemyAttack, square: int) -> bool:
    victim = state.piece(attack.target)
    if not moving.is_at(state, model.id, model.at) or victim is None or victim.at != square:
        return False
    return not attack.weapon or aiming.Aim(state, ENEMIES).can_hit(
        state.rulebook.content.weapons[attack.weapon], model.at, square
    )
