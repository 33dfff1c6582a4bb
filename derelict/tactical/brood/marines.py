"""What the brood makes of the marines: where they are going, what they see, and which of them matter."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from derelict.core import DIRECTIONS
from derelict.tactical.combat import aiming
from derelict.tactical.table import Model, Terrain, View
from derelict.tactical.words import goals

MARINE, TURRET, INDISPENSABLE = 5, 1.5, 12
"""What the brood thinks that each kind of target is worth, in stalkers."""


class MarineSight(NamedTuple):
    """The squares that the marines see and cover, as if the brood's own models were out of the way."""

    seen: frozenset[int]
    glimpsed: frozenset[int]
    """The squares that a step and a turn would show them."""
    guns: dict[int, list[str]]
    """Who would fire on overwatch at each square."""


def sight_of(view: View) -> MarineSight:
    crew = view.crew()
    hiding = view.closed_doors().union(view.flames, [one.at for one in crew], [one.at for one in view.clouds])
    posts = tuple([(model.id, model.at, model.facing, _overwatch_range(view, model)) for model in crew])
    return _sight(view.terrain, posts, frozenset(hiding), view.wards)


def _overwatch_range(view: View, model: Model) -> int:
    arm = aiming.overwatch_arm(view, model) if model.overwatch and not model.jammed else None
    return aiming.overwatch_range(view.weapon(arm)) if arm else 0


@lru_cache(maxsize=8)
def _sight(
    terrain: Terrain,
    posts: tuple[tuple[str, int, int, int], ...],
    hidden_by: frozenset[int],
    wards: tuple[int, ...],
) -> MarineSight:
    hiding = set(hidden_by)

    def seen_from(at: int, facing: int, blockers: set[int] = hiding) -> list[int]:
        return [square for square, line in terrain.cone(at, facing).items() if line.is_clear(blockers)]

    guns: dict[int, list[str]] = {}
    for name, at, facing, reach in posts:
        for square in seen_from(at, facing, hiding.union(wards)) if reach else ():
            if terrain.range(at, square) <= reach:
                guns.setdefault(square, []).append(name)
    seen = frozenset(square for _, at, facing, _ in posts for square in seen_from(at, facing))
    origins = {one for _, at, facing, _ in posts for one in (at, at + facing * (at + facing not in hiding))}
    glimpsed = frozenset(square for at in origins for way in DIRECTIONS for square in seen_from(at, way))
    return MarineSight(seen, glimpsed, guns)


def steps_from(view: View, models: Iterable[Model]) -> dict[int, int]:
    """Returns the steps from these models to every square, ignoring what is in the way."""
    return steps_to(view.terrain, frozenset(model.at for model in models))


@lru_cache(maxsize=32)
def steps_to(terrain: Terrain, squares: frozenset[int]) -> dict[int, int]:
    return terrain.steps_to(squares)


def goal_squares(view: View) -> list[int]:
    """Returns the squares that the marines must get to."""
    squares: list[int] = []
    exits = [end.square for end in view.terrain.exits]
    for goal in view.rulebook.scenario.goal:
        match goal:
            case goals.Burn():
                squares += [square for name in goal.unburnt(view) for square in view.terrain.place(name)]
            case goals.BringOut():
                lying = [one.at for one in view.objects.values() if one.kind == goal.object and one.at]
                squares += lying or exits
            case goals.GetOut() if len(view.rulebook.scenario.goal) == 1 or not squares:
                squares += exits
    return [square for square in squares if square in view.terrain.around]


def indispensable(view: View) -> list[str]:
    """Returns the ids of the marines without whom the mission is lost."""
    if not any(type(goal) is goals.Burn for goal in view.rulebook.scenario.goal):
        return []
    return [one.id for one in view.marines() for arm in one.arms if view.weapon(arm).area == "flame"]


def worth_of(view: View, model: Model) -> float:
    if not model.is_marine:
        return TURRET
    if model.id in indispensable(view):
        return INDISPENSABLE
    return MARINE + view.unit(model).command + bool(view.carried_by(model.id)) * MARINE / 2


def worth_of_leaving(view: View) -> float:
    """Scores one enemy's leaving by an exit."""
    limits = [goal.at_most for goal in view.rulebook.scenario.goal if type(goal) is goals.KeepIn]
    return INDISPENSABLE / (min(limits) + 1) if limits else 0
