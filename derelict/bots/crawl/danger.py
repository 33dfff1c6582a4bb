"""What the coming enemy turn is likely to cost, in marines' hits, by where one marine ends his own."""

from collections import Counter
from collections.abc import Collection, Container
from functools import cache
from math import exp
from typing import NamedTuple

from derelict.bots.crawl.charts import Approach, Charts
from derelict.core.grid import range_between, steps_between
from derelict.core.pieces import ENEMIES
from derelict.core.sight import is_clear, line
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
COVERING_RANGE = 8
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
    approach: Approach
    """To each square that it could attack in the coming turn."""
    victims: list[tuple[int, str, int]]
    """The distance, id and square of each marine that it could attack, nearest first."""


class Rush(NamedTuple):
    """All who would come at a marine from one side."""

    lane: tuple[int, ...]
    crowd: float
    harm: float


class Gunner(NamedTuple):
    """A friend who can see a lane."""

    at: int
    markers: float
    """Those that he has, or may yet take."""
    masks: set[int]
    """The squares on which a marine would hide all of the lane from him."""


def threats(view: View, seat: int, charts: Charts) -> list[Threat]:
    """Those that are near enough to matter to this squad."""
    sources = _sources(view)
    if not sources:
        return []
    blocked = frozenset(obstacles(view))
    squad = [model.at for model in view.commanded(seat)]
    marines = [(model.id, model.at) for model in view.commanded() if model.is_marine]
    found = []
    for at, reach, strength, chance in sources:
        if not any(steps_between(at, one) <= reach + BLIP_MOVE for one in squad):
            continue
        is_shut_out = at in blocked
        approach = charts.approach(at, blocked, BLIP_MOVE if is_shut_out else reach)
        distances = approach.distances
        victims = sorted([(distances[there], name, there) for name, there in marines if there in distances])
        found.append(Threat(at, strength, chance * (DOOR_FALLS if is_shut_out else 1), approach, victims))
    return found


def _sources(view: View) -> list[tuple[int, int, float, float]]:
    """The square, reach, strength and chance of all that could come in the enemy turn."""
    found = [
        (model.at, 2 * model.profile.move + 1, float(model.hits), 1.0)
        for model in view.models.values()
        if model.side == ENEMIES
    ]
    if view.blips:
        waiting = Counter([(blip.at, blip.outside is None) for blip in view.blips.values()])
        found += [
            (at, 2 * BLIP_MOVE + aboard, count * ENEMIES_IN_A_BLIP, 1.0)
            for (at, aboard), count in waiting.items()
        ]
    if (chance := float(threat.release_chance(view))) > 0.1:
        points = Counter([end.square for end in entry_points.landing_points(view, threat.coming_pool(view))])
        found += [(at, 2 * BLIP_MOVE, count * ENEMIES_IN_A_BLIP, chance) for at, count in points.items()]
    return found


@cache
def expected_hits(attack: int, defense: int, most: int, reroll: bool = False) -> float:
    return float(sum(min(hits, most) * chance for hits, chance in odds(attack, defense, reroll).hits.items()))


def can_cover(view: View, model: Model) -> bool:
    return any(arm.ready and "thrown" not in view.weapon(arm).traits for arm in model.arms)


class Danger:
    """`near` is the squares that he might end on. A fight that he could not touch from them is left out."""

    def __init__(
        self, view: View, found: list[Threat], model: Model, wards: list[Model], near: Collection[int]
    ) -> None:
        self.view = view
        self.model = model
        self.wards = wards
        self.is_armed = can_cover(view, model)
        self.others = [
            one
            for one in view.commanded()
            if steps_between(one.at, model.at) <= 3 * COVERING_RANGE and one.id != model.id and one.is_marine
        ]
        self.blockers = view.closed_doors().union([one.at for one in self.others])
        self.frailty = _frailty(model, wards)
        self.threats = [
            (one, *self._without_him(one))
            for one in found
            if not one.approach.distances.keys().isdisjoint(near)
        ]
        self._gunners: dict[tuple[int, ...], list[Gunner]] = {}

    def costs(self, square: int) -> tuple[float, float, float]:
        """With him on this square, taking no more overwatch markers, or one, or two."""
        # A marine who covers several approaches has to share his markers between them.
        covered: list[tuple[float, list[Gunner], bool]] = []
        load: dict[int, float] = {square: 0}
        for lane, crowd, harm in self._rushes(square):
            gunners = [one for one in self._cover(lane) if square not in one.masks]
            for one in gunners:
                load[one.at] = load.get(one.at, 0) + crowd
            if covers_it := self.is_armed and self._sees(square, lane):
                load[square] += crowd
            covered.append((harm, gunners, covers_it))
        within = beyond = 0.0
        for harm, gunners, covers_it in covered:
            cost = harm * exp(-STOPPING_POWER * sum([one.markers / load[one.at] for one in gunners]))
            within, beyond = (within + cost, beyond) if covers_it else (within, beyond + cost)
        thinning = exp(-STOPPING_POWER / load[square]) if within else 1
        within *= thinning**self.model.overwatch
        return beyond + within, beyond + within * thinning, beyond + within * thinning**2

    def _sees(self, square: int, lane: tuple[int, ...]) -> bool:
        floor = self.view.hulk.floor
        return any(is_clear(square, step, floor, self.blockers) for step in lane)

    def _rushes(self, square: int) -> Collection[Rush]:
        rushes: dict[int, Rush] = {}
        for one, distance, elsewhere in self.threats:
            own = one.approach.distances.get(square, FAR)
            if rush := self._rush(one, own, square, self.frailty) if own < distance else elsewhere:
                if earlier := rushes.get(rush.lane[0]):
                    rush = Rush(rush.lane, rush.crowd + earlier.crowd, rush.harm + earlier.harm)
                rushes[rush.lane[0]] = rush
        return rushes.values()

    def _without_him(self, one: Threat) -> tuple[int, Rush | None]:
        """How far it is from the nearest other marine, and what it would do to him."""
        for distance, name, at in one.victims:
            if name != self.model.id:
                return distance, self._rush(one, distance, at, _frailty(self.view.models[name], self.wards))
        return FAR, None

    def _rush(self, one: Threat, distance: int, at: int, frailty: float) -> Rush:
        view, lane, strength = self.view, one.approach.lane(at), one.strength
        if view.fires and any(view.hulk.floor[step] in view.fires for step in lane):
            strength *= SURVIVES_FIRE
        harm = strength * one.chance * frailty * (SECOND_ATTACK if distance <= BLIP_MOVE + 1 else 1)
        return Rush(lane, strength * (1 + one.chance) / 2, harm)

    def _cover(self, lane: tuple[int, ...]) -> list[Gunner]:
        if lane not in self._gunners:
            floor = self.view.hulk.floor
            gunners = self._gunners[lane] = []
            for one in self.others:
                markers = one.overwatch + one.actions * UNSPENT
                if markers and range_between(one.at, lane[0]) <= COVERING_RANGE:
                    seen = [step for step in lane if is_clear(one.at, step, floor, self.blockers)]
                    if each := [masks(one.at, step, floor) for step in seen]:
                        gunners.append(Gunner(one.at, markers, set.intersection(*each)))
        return self._gunners[lane]


def masks(origin: int, target: int, floor: Container[int]) -> set[int]:
    """The squares on which one model would cut a line that is clear."""
    return {
        origin + (one if origin + one in floor else other)
        for one, other in line(target - origin)
        if one == other or origin + one not in floor or origin + other not in floor
    }


def _frailty(model: Model, wards: list[Model]) -> float:
    """What one attack on him is likely to cost."""
    loss = expected_hits(USUAL_MELEE, max(1, model.profile.melee), model.hits) * (1 + 1 / model.hits) / 1.5
    return loss * (WARD_WORTH if model in wards else 1 if model.is_marine else MACHINE_WORTH)
