"""What the coming enemy turn is likely to cost, in marines' hits, by where one marine ends his own."""

from collections import Counter
from functools import cache
from math import exp
from typing import NamedTuple

from derelict.core.grid import range_between
from derelict.core.paths import descend, spread
from derelict.core.pieces import ENEMIES
from derelict.core.sight import is_clear
from derelict.crawl.combat.odds import odds
from derelict.crawl.enemy import entry_points, threat
from derelict.crawl.enemy.lurking import BLIP_MOVE
from derelict.crawl.table.pieces import Model
from derelict.crawl.table.space import obstacles
from derelict.crawl.table.view import View

ENEMIES_IN_A_BLIP = 1.6
USUAL_MELEE = 3
DOOR_FALLS = 0.66
SURVIVES_FIRE = 0.35
LANE = 4
"""How many squares of an approach are looked at."""
STOPPING_POWER = 0.8
"""How fast each overwatch marker for each enemy thins a rush."""
SECOND_ATTACK = 1.4
"""From nearby, an enemy has time to attack twice."""
UNSPENT = 0.5
"""The share of a friend's actions that he is expected to spend on overwatch."""
WARD_WORTH = 2
MACHINE_WORTH = 0.2
FAR = 1000


class Threat(NamedTuple):
    at: int
    strength: float
    """How many enemies it amounts to."""
    chance: float
    distances: dict[int, int]
    """To each square that it could attack in the coming turn."""


class Rush(NamedTuple):
    """All who would come at a marine from one side."""

    lane: tuple[int, ...]
    crowd: float
    harm: float


def threats(view: View) -> list[Threat]:
    blocked = obstacles(view)
    sure: Counter[tuple[int, int]] = Counter()
    for model in view.models.values():
        if model.side == ENEMIES:
            sure[model.at, 2 * model.profile.move + 1] += model.hits
    found = [(at, reach, float(count), 1.0) for (at, reach), count in sure.items()]
    waiting = Counter((blip.at, blip.outside is None) for blip in view.blips.values())
    found += [
        (at, 2 * BLIP_MOVE + aboard, count * ENEMIES_IN_A_BLIP, 1.0)
        for (at, aboard), count in waiting.items()
    ]
    if (chance := float(threat.release_chance(view))) > 0.1:
        points = Counter(end.square for end in entry_points.landing_points(view, threat.coming_pool(view)))
        found += [(at, 2 * BLIP_MOVE, count * ENEMIES_IN_A_BLIP, chance) for at, count in points.items()]
    marines = [model.at for model in view.commanded()]
    return [
        Threat(at, strength, chance, spread(view.hulk.neighbours, [at], blocked, reach))
        if at not in blocked
        else Threat(at, strength, chance * DOOR_FALLS, spread(view.hulk.neighbours, [at], blocked, BLIP_MOVE))
        for at, reach, strength, chance in found
        if any(range_between(at, marine) <= reach + BLIP_MOVE for marine in marines)
    ]


@cache
def expected_hits(attack: int, defense: int, most: int, reroll: bool = False) -> float:
    return float(sum(min(hits, most) * chance for hits, chance in odds(attack, defense, reroll).hits.items()))


def can_cover(view: View, model: Model) -> bool:
    return any(arm.ready and "thrown" not in view.weapon(arm).traits for arm in model.arms)


class Danger:
    def __init__(self, view: View, found: list[Threat], model: Model, wards: list[Model]) -> None:
        self.view = view
        self.model = model
        self.is_armed = can_cover(view, model)
        self.others = [one for one in view.commanded() if one.id != model.id and one.is_marine]
        self.frailty = {one.id: _frailty(one, wards) for one in (model, *self.others)}
        self.blockers = view.closed_doors() | {one.at for one in self.others}
        self.threats = [(one, *self._victim(one)) for one in found]
        self._lanes: dict[tuple[int, int], tuple[int, ...]] = {}
        self._covering: dict[tuple[int, ...], list[tuple[int, float, list[int]]]] = {}

    def costs(self, square: int) -> tuple[float, float, float]:
        """With him on this square, taking no more overwatch markers, or one, or two."""
        floor = self.view.hulk.floor
        rushes = self._rushes(square)
        # A marine who covers several approaches has to share his markers between them.
        gunners: list[list[tuple[int, float]]] = []
        load: dict[int, float] = {}
        for rush in rushes:
            covering = [
                (at, markers)
                for at, markers, seen in self._cover(rush.lane)
                if any(is_clear(at, step, floor, (square,)) for step in seen)
            ]
            if self.is_armed and any(is_clear(square, step, floor, self.blockers) for step in rush.lane):
                covering.append((square, self.model.overwatch))
            gunners.append(covering)
            for at, _ in covering:
                load[at] = load.get(at, 0) + rush.crowd
        bare = once = twice = 0.0
        for rush, covering in zip(rushes, gunners, strict=True):
            cost = rush.harm * exp(-STOPPING_POWER * sum([markers / load[at] for at, markers in covering]))
            thinning = exp(-STOPPING_POWER / load[square]) if covering and covering[-1][0] == square else 1
            bare, once, twice = bare + cost, once + cost * thinning, twice + cost * thinning**2
        return bare, once, twice

    def _rushes(self, square: int) -> list[Rush]:
        view = self.view
        rushes: dict[int, Rush] = {}
        for one, distance, victim in self.threats:
            if (own := one.distances.get(square, FAR)) < distance:
                distance, victim, at = own, self.model, square
            elif victim:
                at = victim.at
            else:
                continue
            lane = self._lane(one, at)
            strength = one.strength
            if view.fires and any(view.hulk.floor[step] in view.fires for step in lane):
                strength *= SURVIVES_FIRE
            crowd = strength * (1 + one.chance) / 2
            harm = strength * one.chance * self.frailty[victim.id]
            harm *= SECOND_ATTACK if distance <= BLIP_MOVE + 1 else 1
            if rush := rushes.get(lane[0]):
                crowd, harm = crowd + rush.crowd, harm + rush.harm
            rushes[lane[0]] = Rush(lane, crowd, harm)
        return list(rushes.values())

    def _victim(self, one: Threat) -> tuple[int, Model | None]:
        near = [model for model in self.others if model.at in one.distances]
        victim = min(near, key=lambda model: one.distances[model.at], default=None)
        return one.distances[victim.at] if victim else FAR, victim

    def _lane(self, one: Threat, at: int) -> tuple[int, ...]:
        """The last squares of its way to a marine, the nearest to him first."""
        if (one.at, at) not in self._lanes:
            self._lanes[one.at, at] = tuple(descend(self.view.hulk.neighbours, one.distances, at)[:LANE]) or (
                at,
            )
        return self._lanes[one.at, at]

    def _cover(self, lane: tuple[int, ...]) -> list[tuple[int, float, list[int]]]:
        """Each other marine's square, the markers that he has or may yet take, and what he sees of a lane."""
        if lane not in self._covering:
            floor = self.view.hulk.floor
            self._covering[lane] = [
                (one.at, markers, [step for step in lane if is_clear(one.at, step, floor, self.blockers)])
                for one in self.others
                if (markers := one.overwatch + one.actions * UNSPENT) and range_between(one.at, lane[0]) <= 8
            ]
        return self._covering[lane]


def _frailty(model: Model, wards: list[Model]) -> float:
    """What one attack on him is likely to cost."""
    loss = expected_hits(USUAL_MELEE, max(1, model.profile.melee), model.hits) * (1 + 1 / model.hits) / 1.5
    return loss * (WARD_WORTH if model in wards else 1 if model.is_marine else MACHINE_WORTH)
