"""The overwatch shots that an enemy's plan would draw, and its exact chance of living through them."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from derelict.core import every_roll
from derelict.core.orders import Action
from derelict.tactical.combat import aiming, shooting
from derelict.tactical.previews import odds
from derelict.tactical.previews.foresight import pretend
from derelict.tactical.table import Model, View, orders, sight

WATCHED_ACTIONS = (orders.Step, orders.Turn, orders.Open, orders.Close)
Survivor = tuple[int, frozenset[str]]
"""The wounds that the enemy has left, and the shooters whose guns have jammed or burst."""


class Shot(NamedTuple):
    """One overwatch shot that a plan would draw, unless the gun had jammed by then."""

    shooter: str
    at: int
    """Where the enemy then stands."""


class OverwatchRisk(NamedTuple):
    """What a plan risks before its attack, if it has one. No command point or card is counted."""

    shots: tuple[Shot, ...] = ()
    gets_through: Fraction = Fraction(1)

    @property
    def by_square(self) -> Counter[int]:
        return Counter(shot.at for shot in self.shots)


def risk(view: View, plan: Sequence[Action]) -> OverwatchRisk:
    """Counts jams, bursts, sustained fire, ammunition, wounds and saves. A blip draws no fire."""
    if not plan or plan[0].model not in view.models:
        return OverwatchRisk()
    then, name = view.view(), plan[0].model
    shots: list[Shot] = []
    alive: dict[Survivor, Fraction] = {(then.models[name].hits, frozenset()): Fraction(1)}
    for order in (one for one in plan if isinstance(one, WATCHED_ACTIONS)):
        pretend(then, order)
        enemy = then.models[name]
        for shooter in _volley(then, enemy):
            fired = sum(shot.shooter == shooter.id for shot in shots)
            arm = aiming.overwatch_arm(then, shooter)
            if arm and (arm.shots is None or fired < arm.shots):
                alive = _after_shot(alive, shooter.id, _outcomes(then, shooter, enemy, fired))
                shots.append(Shot(shooter.id, enemy.at))
    return OverwatchRisk(tuple(shots), sum(alive.values(), Fraction(0)))


def _volley(view: View, enemy: Model) -> list[Model]:
    hiding = sight.shot_blockers(view)
    watching = (model for model in sight.watchers(view, enemy.at) if model.overwatch)
    return [model for model in watching if shooting.covers(view, model, enemy.at, hiding)]


def _after_shot(
    alive: dict[Survivor, Fraction], shooter: str, outcomes: dict[tuple[bool, bool], Fraction]
) -> dict[Survivor, Fraction]:
    after: dict[Survivor, Fraction] = defaultdict(Fraction)
    for (hits, stopped), chance in alive.items():
        for (wounds, stops), share in ({(False, True): 1} if shooter in stopped else outcomes).items():
            if hits > wounds:
                after[hits - wounds, stopped | {shooter} if stops else stopped] += chance * share
    return after


def _outcomes(view: View, shooter: Model, enemy: Model, fired: int) -> dict[tuple[bool, bool], Fraction]:
    """The chances of one shot, by whether it wounds, and whether it stops the gun."""
    arm = aiming.overwatch_arm(view, shooter)
    assert arm is not None
    weapon, unsaved = view.weapon(arm), odds.unsaved(view, enemy)
    needs = aiming.needed(view, shooter, weapon, enemy, aiming.streak_at(shooter, enemy.id) + fired)
    count, to_wound = aiming.dice_for(view, shooter, weapon), aiming.dice_to_wound(view, enemy)
    ways: Counter[tuple[bool, bool]] = Counter()
    for dice, times in every_roll(count).items():
        stops = shooting.jams(weapon, dice) or shooting.bursts(weapon, arm, dice)
        ways[sum(die >= needs for die in dice) >= to_wound, stops] += times
    found: dict[tuple[bool, bool], Fraction] = defaultdict(Fraction)
    for (hits, stops), times in ways.items():
        found[True, stops] += Fraction(times, 6**count) * unsaved * hits
        found[False, stops] += Fraction(times, 6**count) * (1 - unsaved * hits)
    return found
