"""Estimates the hits that the marines will take in the coming enemy turn."""

from collections import Counter
from collections.abc import Collection, Container
from math import exp, sqrt
from typing import NamedTuple

from derelict.bots.crawl.distance_maps import DistanceMaps, EnemyPaths
from derelict.bots.crawl.harm_scores import USUAL_DEFENSE, USUAL_HITS, expected_hits
from derelict.bots.crawl.reading import Reading, Traits
from derelict.core import ENEMIES, range_between, steps_between
from derelict.core.sight import is_clear, line
from derelict.crawl.enemy import entry_points, threat
from derelict.crawl.enemy.blip_actions import BLIP_MOVE
from derelict.crawl.table import Model, View
from derelict.crawl.table.space import obstacles

ENEMIES_IN_A_BLIP = 1.6
USUAL_MELEE = 3
DOOR_FALLS = 0.66
SURVIVES_FIRE = 0.35
COVERING_RANGE = 8
STOPPING_POWER = 0.8
"""How fast each overwatch marker for each enemy thins an attack."""
SECOND_ATTACK = 1.4
"""From nearby, an enemy has time to attack twice."""
UNSPENT = 0.5
"""The share of a friend's actions that he is expected to spend on overwatch."""
KEY_MARINE_WORTH = 2
MACHINE_WORTH = 0.2
FAR = 1000


class EnemyGroup(NamedTuple):
    """An enemy, or the enemies that blips are likely to be, near enough to attack in the coming turn."""

    at: int
    strength: float
    """How many enemies it amounts to."""
    chance: float
    bite: float
    """The harm that each of those does, beside a usual enemy."""
    paths: EnemyPaths
    victims: list[tuple[int, str, int]]
    """The distance, id and square of each marine that it could attack, nearest first."""


class LaneAttack(NamedTuple):
    """All the enemies that would come at a marine along one lane, and the harm that they would do."""

    lane: tuple[int, ...]
    crowd: float
    harm: float


class CoveringMarine(NamedTuple):
    """A friendly marine who could fire on overwatch at a lane."""

    at: int
    markers: float
    """The overwatch markers that he has, or may yet take."""
    masks: set[int]
    """The squares on which a marine would hide all of the lane from him."""


def threats(reading: Reading, seat: int, maps: DistanceMaps) -> list[EnemyGroup]:
    """Lists the enemies and blips that are near enough to matter to this squad."""
    view, sources = reading.view, _sources(reading)
    if not sources:
        return []
    blocked = frozenset(obstacles(view))
    squad = [model.at for model in view.commanded(seat)]
    marines = [(model.id, model.at) for model in view.commanded() if model.is_marine]
    found = []
    for at, reach, strength, chance, bite in sources:
        if not any(steps_between(at, one) <= reach + BLIP_MOVE for one in squad):
            continue
        is_shut_out = at in blocked
        paths = maps.paths(at, blocked, BLIP_MOVE if is_shut_out else reach)
        distances = paths.distances
        victims = sorted([(distances[there], name, there) for name, there in marines if there in distances])
        found.append(
            EnemyGroup(at, strength, chance * (DOOR_FALLS if is_shut_out else 1), bite, paths, victims)
        )
    return found


def _sources(reading: Reading) -> list[tuple[int, int, float, float, float]]:
    """Lists the square, reach, strength, chance and bite of all that could come in the enemy turn."""
    view, found = reading.view, []
    for model in view.models.values():
        if traits := reading.traits.get(model.id):
            reach = traits.actions * traits.move + 1
            if traits.chance:
                found.append((model.at, reach, float(model.hits), traits.chance, _bite(view, model, traits)))
        elif model.side == ENEMIES:
            found.append((model.at, 2 * model.profile.move + 1, float(model.hits), 1.0, 1))
    found += [
        (one.squares[0], 2 * BLIP_MOVE, one.newcomers, 1.0, 1) for one in reading.warnings if one.newcomers
    ]
    if view.blips:
        waiting = Counter([(blip.at, blip.outside is None) for blip in view.blips.values()])
        found += [
            (at, 2 * BLIP_MOVE + aboard, count * ENEMIES_IN_A_BLIP, 1.0, 1)
            for (at, aboard), count in waiting.items()
        ]
    if (chance := float(threat.release_chance(view))) > 0.1:
        points = Counter([end.square for end in entry_points.landing_points(view, threat.coming_pool(view))])
        found += [(at, 2 * BLIP_MOVE, count * ENEMIES_IN_A_BLIP, chance, 1) for at, count in points.items()]
    return found


def _bite(view: View, enemy: Model, traits: Traits) -> float:
    """An enemy of several hits is as hard to stop as several, but attacks only as one."""
    dice = max([1, traits.melee, *(view.weapon(arm).dice for arm in enemy.arms)])
    hits = expected_hits(dice, USUAL_DEFENSE, USUAL_HITS)
    return hits / expected_hits(USUAL_MELEE, USUAL_DEFENSE, USUAL_HITS) / sqrt(enemy.hits)


def can_cover(view: View, model: Model) -> bool:
    return any(arm.ready and "thrown" not in view.weapon(arm).traits for arm in model.arms)


class DangerEstimate:
    """Estimates the hits that the enemy turn will cost, for each square that one marine might end on.

    `near` holds those squares. A fight that he could not affect from them is left out.
    """

    def __init__(
        self,
        view: View,
        found: list[EnemyGroup],
        model: Model,
        key_marines: list[Model],
        near: Collection[int],
    ) -> None:
        self.view = view
        self.model = model
        self.key_marines = key_marines
        self.is_armed = can_cover(view, model)
        self.others = [
            one
            for one in view.commanded()
            if steps_between(one.at, model.at) <= 3 * COVERING_RANGE and one.id != model.id and one.is_marine
        ]
        self.blockers = view.closed_doors().union([one.at for one in self.others])
        self.attack_cost = _attack_cost(model, key_marines)
        self.threats = [
            (one, *self._without_him(one)) for one in found if not one.paths.distances.keys().isdisjoint(near)
        ]
        self._gunners: dict[tuple[int, ...], list[CoveringMarine]] = {}

    def costs(self, square: int) -> tuple[float, float, float]:
        """Returns the expected hits if he ends here and takes no more overwatch markers, one, or two."""
        # A marine who covers several approaches has to share his markers between them.
        covered: list[tuple[float, list[CoveringMarine], bool]] = []
        load: dict[int, float] = {square: 0}
        for lane, crowd, harm in self._attacks(square):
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

    def _attacks(self, square: int) -> Collection[LaneAttack]:
        attacks: dict[int, LaneAttack] = {}
        for one, distance, elsewhere in self.threats:
            own = one.paths.distances.get(square, FAR)
            if attack := self._attack(one, own, square, self.attack_cost) if own < distance else elsewhere:
                if earlier := attacks.get(attack.lane[0]):
                    attack = LaneAttack(attack.lane, attack.crowd + earlier.crowd, attack.harm + earlier.harm)
                attacks[attack.lane[0]] = attack
        return attacks.values()

    def _without_him(self, one: EnemyGroup) -> tuple[int, LaneAttack | None]:
        """Returns an enemy's distance from the nearest other marine, and its attack on that marine."""
        for distance, name, at in one.victims:
            if name != self.model.id:
                cost = _attack_cost(self.view.models[name], self.key_marines)
                return distance, self._attack(one, distance, at, cost)
        return FAR, None

    def _attack(self, one: EnemyGroup, distance: int, at: int, attack_cost: float) -> LaneAttack:
        view, lane, strength = self.view, one.paths.lane(at), one.strength
        if view.fires and any(view.hulk.floor[step] in view.fires for step in lane):
            strength *= SURVIVES_FIRE
        harm = (
            strength
            * one.chance
            * one.bite
            * attack_cost
            * (SECOND_ATTACK if distance <= BLIP_MOVE + 1 else 1)
        )
        return LaneAttack(lane, strength * (1 + one.chance) / 2, harm)

    def _cover(self, lane: tuple[int, ...]) -> list[CoveringMarine]:
        if lane not in self._gunners:
            floor = self.view.hulk.floor
            gunners = self._gunners[lane] = []
            for one in self.others:
                markers = one.overwatch + one.actions * UNSPENT
                if markers and range_between(one.at, lane[0]) <= COVERING_RANGE:
                    seen = [step for step in lane if is_clear(one.at, step, floor, self.blockers)]
                    if each := [masks(one.at, step, floor) for step in seen]:
                        gunners.append(CoveringMarine(one.at, markers, set.intersection(*each)))
        return self._gunners[lane]


def masks(origin: int, target: int, floor: Container[int]) -> set[int]:
    """Returns the squares on which one model would block a line of sight that is now clear."""
    return {
        origin + (one if origin + one in floor else other)
        for one, other in line(target - origin)
        if one == other or origin + one not in floor or origin + other not in floor
    }


def _attack_cost(model: Model, key_marines: list[Model]) -> float:
    """Estimates what one attack on this model costs."""
    loss = expected_hits(USUAL_MELEE, max(1, model.profile.melee), model.hits) * (1 + 1 / model.hits) / 1.5
    return loss * model_worth(model, key_marines)


def model_worth(model: Model, key_marines: list[Model]) -> float:
    return KEY_MARINE_WORTH if model in key_marines else 1 if model.is_marine else MACHINE_WORTH
