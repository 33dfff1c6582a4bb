"""What a weapon can be fired at, and what its dice must show."""

from derelict.core import ENEMIES, Barrier, Blip, walk_distances
from derelict.tactical.definitions.forces import Weapon
from derelict.tactical.table import Arm, Model, View, sight
from derelict.tactical.table.values import bonus_for, value_for

Victim = Model | Blip | Barrier
OVERWATCH_RANGE = 12
USUAL_DEFENSE = SIX = 6
ANY_RANGE = 1000


def ready_arms(view: View, model: Model) -> list[Arm]:
    """A jam stops only a weapon that can jam."""
    ready = []
    for arm in model.arms:
        weapon = view.weapon(arm)
        is_spent = arm.shots == 0 or ("psychic" in weapon.traits and arm.fired_in == view.turn)
        if not is_spent and not (model.jammed and weapon.jams_on):
            ready.append(arm)
    return ready


def overwatch_arm(view: View, model: Model) -> Arm | None:
    return next(
        (arm for arm in model.arms if arm.shots != 0 and "overwatch" in view.weapon(arm).traits), None
    )


def overwatch_range(weapon: Weapon) -> int:
    return min(OVERWATCH_RANGE, weapon.range or OVERWATCH_RANGE)


def in_line_of_fire(
    view: View, at: int, facing: int, reach: int | None, among: set[int] | None = None
) -> list[int]:
    lines = [one for one in view.terrain.cone(at, facing).items() if among is None or one[0] in among]
    hiding, within = sight.shot_blockers(view) if lines else set(), view.terrain.range
    seen = [square for square, line in lines if square not in view.wards and line.is_clear(hiding)]
    return [square for square in seen if within(at, square) <= reach] if reach else seen


def targets(view: View, model: Model, weapon: Weapon) -> list[str | int]:
    """Lists what a weapon can be fired at: the ids of pieces, or squares for an area weapon."""
    if "psychic" in weapon.traits:
        foes = [one for one in view.models.values() if is_foe(model, one) and view.is_aboard(one)]
        return [one.id for one in foes if view.terrain.range(model.at, one.at) <= (weapon.range or ANY_RANGE)]
    # Most weapons are aimed at a piece, so most of the arc need not be traced.
    among = None if weapon.area else view.standing.keys() | view.barriers.keys()
    squares = in_line_of_fire(view, model.at, model.facing, weapon.range, among)
    if weapon.area == "flame":
        closed = view.closed_doors()
        return [*(square for square in squares if square not in closed), *_duct_ahead(view, model, weapon)]
    if weapon.area:
        return list(squares)
    found: list[str | int] = []
    for square in squares:
        if square in view.standing and is_foe(model, view.models[view.standing[square]]):
            found.append(view.standing[square])
        elif (door := view.barriers.get(square)) and not door.open and _harms(view, weapon, door):
            found.append(door.id)
    return found


def is_foe(one: Model, other: Model) -> bool:
    return (one.side == ENEMIES) != (other.side == ENEMIES)


def _harms(view: View, weapon: Weapon, door: Barrier) -> bool:
    return door.kind == "door" or (view.rulebook.mechanics.heavy_weapons_breach and "heavy" in weapon.traits)


def _duct_ahead(view: View, model: Model, weapon: Weapon) -> list[int]:
    if not view.terrain.ducts:
        return []
    square, hiding = model.at + model.facing, sight.shot_blockers(view)
    while square in view.terrain.floor and square not in hiding:
        square += model.facing
    is_in_range = view.terrain.range(model.at, square) <= (weapon.range or ANY_RANGE)
    return [square] if square in view.terrain.ducts and is_in_range and square not in view.wards else []


def area_of(view: View, weapon: Weapon, target: int) -> tuple[int, ...]:
    """Returns the squares hit: the target's section. Flame reaches a closed door, but goes no further."""
    squares = view.hulk.section_at(target).squares
    if weapon.area != "flame":
        return squares
    closed = view.closed_doors()
    beside = {
        one: [] if one in closed else [near for near in view.hulk.neighbours[one] if near in squares]
        for one in squares
    }
    return tuple(sorted(walk_distances(beside, [target])))


def caught_in(view: View, squares: tuple[int, ...], *, doors: bool) -> list[Victim]:
    """Lists the pieces on some squares in reading order, a model before the open door that it is in."""
    blips = view.blips_aboard()
    found: list[Victim] = []
    for square in sorted(squares):
        if square in view.standing:
            found.append(view.models[view.standing[square]])
        elif square in blips:
            found.append(blips[square])
        if doors and square in view.barriers:
            found.append(view.barriers[square])
    return found


def rolled_for(view: View, weapon: Weapon, squares: tuple[int, ...]) -> list[Victim]:
    """Lists what an area weapon rolls against. Flame harms no door, and none harms a bulkhead."""
    caught = caught_in(view, squares, doors=weapon.area != "flame")
    return [one for one in caught if not (isinstance(one, Barrier) and one.kind == "bulkhead")]


def destroys(weapon: Weapon) -> bool:
    """Whether a hit from this weapon takes all of a model's wounds."""
    return weapon.area == "plasma"


def may_burst(weapon: Weapon, arm: Arm) -> bool:
    return weapon.blows_up is not None and (arm.reloads > 0 or not weapon.blows_up.after_reload)


def dice_for(view: View, shooter: Model, weapon: Weapon) -> int:
    return weapon.dice if weapon.area else value_for(view, shooter, "shot_dice", weapon.dice, least=1)


def needed(view: View, shooter: Model | None, weapon: Weapon, victim: Victim, streak: int = 0) -> int:
    """What a die must show, after so many shots in a row. Above 6, nothing can harm it."""
    face = weapon.kills_on[min(streak, len(weapon.kills_on) - 1)]
    if isinstance(victim, Model):
        unit = view.unit(victim)
        if unit.kind == "machine":
            return SIX
        if victim.is_marine and weapon.kills_marines_on:
            face = weapon.kills_marines_on
        face += value_for(view, victim, "defense", unit.defense) - USUAL_DEFENSE
    elif isinstance(victim, Barrier) and victim.kind == "bulkhead":
        return SIX
    return face - bonus_for(view, shooter, "shot_bonus") if shooter else face


def dice_to_wound(view: View, victim: Victim) -> int:
    return 2 if isinstance(victim, Model) and "tough" in view.unit(victim).traits else 1


def streak_at(model: Model, target: str | int) -> int:
    return model.streak if model.aim == target else 0
