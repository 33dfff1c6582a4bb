"""Flame and plasma: what they catch, and what steps into them."""

from derelict.core import Play
from derelict.tactical.combat import aiming, wounds
from derelict.tactical.combat.aiming import Victim
from derelict.tactical.definitions.forces import Weapon
from derelict.tactical.table import Cloud, Model, State, events


def fire(state: State, shooter: Model, key: str, target: int) -> Play[None]:
    weapon = state.rulebook.content.weapons[key]
    squares, is_flame = aiming.area_of(state, weapon, target), weapon.area == "flame"
    traits = ("burn",) if is_flame else ("blast",)
    state.emit(events.Fired(shooter.id, traits, shooter.at, target, squares, sound=weapon.sound))
    state.emit(events.Flamed(squares, key) if is_flame else events.CloudLeft(Cloud(target, key)))
    for victim in aiming.rolled_for(state, weapon, squares):
        yield from _roll_for(state, shooter, weapon, victim.id)


def roll_for_hazards(state: State, name: str, square: int) -> Play[None]:
    """Rolls for the flame and plasma on a square that a piece has stepped onto."""
    keys = [state.flames[square]] if square in state.flames else []
    for key in keys + [cloud.weapon for cloud in state.clouds if cloud.at == square]:
        yield from _roll_for(state, None, state.rulebook.content.weapons[key], name)


def _roll_for(state: State, shooter: Model | None, weapon: Weapon, name: str) -> Play[None]:
    victim = state.piece(name)
    if not isinstance(victim, Victim):
        return
    dice, needs = state.roll(weapon.dice), aiming.needed(state, shooter, weapon, victim)
    hits = sum(die >= needs for die in dice) >= aiming.dice_to_wound(state, victim)
    by = shooter.id if shooter else None
    wounds.show(state, "hazard", by, weapon.name, victim, dice, needs, hits)
    if hits:
        yield from wounds.harm(state, name, by, destroys=aiming.destroys(weapon))
