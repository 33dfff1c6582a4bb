"""Shots, overwatch, jams and bursts."""

from collections.abc import Collection

from derelict.core import Barrier, Dice, Play, has_double
from derelict.tactical import models, triggers
from derelict.tactical.combat import aiming, areas, wounds
from derelict.tactical.combat.aiming import Victim
from derelict.tactical.definitions.forces import Bursting, Weapon
from derelict.tactical.table import Arm, Model, State, View, events, sight

TRIPLE = 3


def shoot(state: State, name: str, key: str, target: str | int) -> Play[None]:
    victim = state.piece(target) if isinstance(target, str) else None
    if not (yield from _takes_aim(state, name, key)):
        return
    if isinstance(target, int):
        yield from areas.fire(state, _record_shot(state, name, key, None), key, target)
    elif isinstance(victim, Victim):
        yield from _fire_at(state, name, key, victim, on_overwatch=False)


def _takes_aim(state: State, name: str, key: str) -> Play[bool]:
    """Runs the rules and cards that wait for a shot, and returns whether the model can still fire."""
    if name in state.models:
        yield from triggers.trigger(state, "model_shoots", state.models[name], looks=False)
    model = state.models.get(name)
    return model is not None and any(arm.weapon == key for arm in aiming.ready_arms(state, model))


def overwatch(state: State, name: str, watchers: list[Model], unplaced: Collection[int] = ()) -> Play[int]:
    """Everyone who can fires, even at an enemy that an earlier shot has killed. Returns the jams."""
    enemy = state.models.get(name)
    watching = [model for model in watchers if model.overwatch]
    if not enemy or not watching:
        return 0
    hiding = sight.shot_blockers(state).difference(unplaced)
    volley = [(model.id, key) for model in watching if (key := covers(state, model, enemy.at, hiding))]
    jammed = 0
    for shooter, key in volley:
        if (yield from _takes_aim(state, shooter, key)):
            yield from _fire_at(state, shooter, key, state.models.get(name, enemy), on_overwatch=True)
            jammed += shooter in state.models and state.models[shooter].jammed
    return jammed


def covers(view: View, model: Model, square: int, hiding: set[int]) -> str | None:
    """Gives the weapon that a model on overwatch would fire at a square that it sees."""
    arm = aiming.overwatch_arm(view, model)
    if arm is None or arm not in aiming.ready_arms(view, model):
        return None
    is_in_range = view.terrain.range(model.at, square) <= aiming.overwatch_range(view.weapon(arm))
    is_unwarded = view.terrain.cone(model.at, model.facing)[square].is_clear(hiding)
    return arm.weapon if is_in_range and is_unwarded else None


def _record_shot(state: State, name: str, key: str, target: str | None) -> Model:
    model = state.models[name]
    arm = models.arm_of(model, key)
    arm = arm._replace(shots=arm.shots and arm.shots - 1, fired_in=state.turn)
    aim = target if len(state.weapon(arm).kills_on) > 1 else None
    fired = models.with_arm(model, arm)._replace(aim=aim, streak=aiming.streak_at(model, aim or "") + 1)
    state.emit(events.ModelChanged(fired))
    return fired


def _fire_at(state: State, name: str, key: str, victim: Victim, *, on_overwatch: bool) -> Play[None]:
    weapon, shooter = state.rulebook.content.weapons[key], state.models[name]
    needs = aiming.needed(state, shooter, weapon, victim, aiming.streak_at(shooter, victim.id))
    shooter = _record_shot(state, name, key, victim.id)
    is_psychic = "psychic" in weapon.traits
    if not is_psychic:
        state.emit(events.Fired(name, (), shooter.at, victim.at, (victim.at,), on_overwatch, weapon.sound))
    dice = state.roll(aiming.dice_for(state, shooter, weapon))
    hits = sum(die >= needs for die in dice) >= aiming.dice_to_wound(state, victim)
    wounds.show(state, "psychic" if is_psychic else "shot", name, shooter.name, victim, dice, needs, hits)
    if hits:
        yield from wounds.harm(state, victim.id, name)
    if name in state.models and weapon.blows_up and bursts(weapon, models.arm_of(shooter, key), dice):
        yield from _burst(state, state.models[name], weapon, weapon.blows_up)
    elif name in state.models and on_overwatch and jams(weapon, dice):
        yield from jam(state, state.models[name])


def bursts(weapon: Weapon, arm: Arm, dice: Dice) -> bool:
    return aiming.may_burst(weapon, arm) and max(map(dice.count, dice)) >= TRIPLE


def jams(weapon: Weapon, dice: Dice) -> bool:
    return has_double(dice) if weapon.jams_on == "double" else weapon.jams_on == "one" and 1 in dice


def jam(state: State, model: Model) -> Play[None]:
    """A marine keeps his overwatch for when it is cleared. A turret does not."""
    state.emit(events.Jammed(model._replace(jammed=True, overwatch=model.overwatch and model.is_marine)))
    yield from triggers.trigger(state, "weapon_jams", state.models[model.id], looks=False)


def _burst(state: State, shooter: Model, weapon: Weapon, burst: Bursting) -> Play[None]:
    at = shooter.at
    squares = state.hulk.section_at(at).squares if burst.reach == "section" else state.terrain.around[at]
    state.emit(events.Burst(shooter, squares))
    yield from wounds.kill(state, shooter.id, None)
    for victim in aiming.caught_in(state, squares, doors=True):
        needs: int | None = burst.destroys_on
        if isinstance(victim, Barrier) and victim.kind == "bulkhead":
            needs = burst.bulkheads_on
        elif isinstance(victim, Model) and victim.is_marine:
            needs = burst.marines_on or needs
        if needs and state.piece(victim.id):
            yield from wounds.hazard(state, f"Burst {weapon.name.lower()}", None, victim, needs)


def reload(state: State, model: Model, key: str) -> None:
    arm = models.arm_of(model, key)
    filled = arm._replace(shots=state.weapon(arm).shots, reloads=arm.reloads + 1)
    state.emit(events.Reloaded(models.with_arm(model, filled)))
