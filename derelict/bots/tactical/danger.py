"""Estimates what the brood could do to the marines in its next turn."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from derelict.bots.tactical.analysis import Analysis, EnemyGroup
from derelict.bots.tactical.distance_maps import FAR
from derelict.bots.tactical.odds_cache import MOST_SHOTS, in_a_row
from derelict.core import DIRECTIONS
from derelict.tactical.combat import aiming
from derelict.tactical.table import Model
from derelict.tactical.table.steps import BLIP_POINTS, blip_cost

MOST_THREATS = 7
LANE_WANTED = 5
LATER, ENTRY_PATH_STEPS = 0.2, 10
"""Marines who hold their ground give some weight to each way in that no friend bars within so many steps."""
YET_TO_MOVE = 0.3
NOTHING: frozenset[int] = frozenset()


class EnemyPath(NamedTuple):
    """An enemy's cheapest path to one square."""

    cost: int
    steps: tuple[int, ...]
    needs: tuple[int, ...]
    """The squares that must be free: the first, those stepped on, and corners that are cut."""


class EnemyAttack(NamedTuple):
    """An assault that an enemy could make on a square from one side, and its path there."""

    side: int
    steps: tuple[int, ...]
    needs: tuple[int, ...]
    blows: int
    weight: float


class OverwatchLane(NamedTuple):
    """The squares that one model covers on overwatch, and the weapon that it would fire."""

    weapon: str
    lane: frozenset[int]


Attacks = list[tuple[EnemyGroup, list[EnemyAttack]]]
Kills = Mapping[str, float]
"""How much of each threat is expected to be dead before the brood's turn, by its id."""
NO_KILLS: Kills = MappingProxyType({})


class DangerEstimate:
    """Estimates how many marines the brood's next turn would kill."""

    def __init__(self, analysis: Analysis, mover: Model | None = None, within: int = 0) -> None:
        """The mover is left out, so that he can be tried on any square `within` so many steps."""
        self.analysis, view = analysis, analysis.view
        self._terrain, self._chances = analysis.maps.terrain, analysis.chances
        self._friends = [one for one in view.crew() if not mover or one.id != mover.id]
        self._closed = view.closed_doors()
        stood_on = {one.at for one in self._friends}
        self.hiding = self._closed.union(stood_on, view.flames, view.wards, [one.at for one in view.clouds])
        self._solid = stood_on.union(view.bulkheads(), view.flames, view.wards)
        self._ways = [(threat, self._ways_of(threat)) for threat in self._near(mover, within)]
        self._is_wary = bool(self._ways) or analysis.task.is_defence
        self._attacks: dict[int, Attacks] = {}
        self._victims = [
            (one, found, analysis.worth(one) * (YET_TO_MOVE if mover and one.actions > 2 else 1))
            for one in self._friends
            if (found := self.attacks_on(one.at))
        ]
        attacks = [one for _, found, _ in self._victims for _, each in found for one in each]
        self.approaches = {square for attack in attacks for square in attack.needs}
        """The squares by which the mover's friends would be attacked."""
        self._lanes = [(one, gun) for one in self._friends if self._is_wary and (gun := self.lane_of(one))]
        self._usual = self._friends_loss([gun for _, gun in self._lanes], {}, NOTHING)

    def attacks_on(self, square: int) -> Attacks:
        if square not in self._attacks:
            sides = [square + way for way in DIRECTIONS if square + way in self._terrain.around]
            sides += [self._terrain.other_end[square]] if square in self._terrain.other_end else []
            self._attacks[square] = [
                (threat, found)
                for threat, ways in self._ways
                if (found := [one for side in sides if (one := self._attack(threat, ways, side, square))])
            ] + self._later(square)
        return self._attacks[square]

    def lane_of(self, model: Model, hiding: set[int] | None = None) -> OverwatchLane | None:
        view = self.analysis.view
        arm = aiming.overwatch_arm(view, model) if model.overwatch else None
        if arm is None:
            return None
        reach, hiding = aiming.overwatch_range(view.weapon(arm)), hiding or self.hiding
        cone = self._terrain.cone(model.at, model.facing)
        lane = [square for square, line in cone.items() if line.is_clear(hiding)]
        if len(lane) > reach:
            lane = [square for square in lane if self._terrain.range(model.at, square) <= reach]
        return OverwatchLane(arm.weapon, frozenset(lane))

    def loss(
        self, mover: Model | None = None, kills: Kills = NO_KILLS, shut: frozenset[int] = NOTHING
    ) -> float:
        """Returns the lives lost with the mover as given, and with some squares `shut` to the brood."""
        if not self._is_wary:
            return 0
        guns = [gun for _, gun in self._lanes]
        if mover is None:
            return self._friends_loss(guns, kills, shut)
        at, attacks = mover.at, self.attacks_on(mover.at)
        is_involved = at in self.approaches or bool(kills or shut)
        for number, (friend, gun) in enumerate(self._lanes):
            if at in gun.lane:
                guns[number], is_involved = self.lane_of(friend, self.hiding | {at}) or gun, True
        if (attacks or self._victims) and (own := self.lane_of(mover)):
            guns.append(own)
            is_involved = is_involved or not own.lane.isdisjoint(self.approaches)
        friends = self._friends_loss(guns, kills, shut | {at}) if is_involved else self._usual
        return friends + self.analysis.worth(mover) * self._risk(mover, attacks, guns, kills, shut)

    def _friends_loss(self, guns: list[OverwatchLane], kills: Kills, shut: frozenset[int]) -> float:
        return sum([worth * self._risk(one, found, guns, kills, shut) for one, found, worth in self._victims])

    def _risk(
        self, model: Model, attacks: Attacks, guns: list[OverwatchLane], kills: Kills, shut: frozenset[int]
    ) -> float:
        safe, chances = 1.0, self._chances
        ahead = model.at + model.facing, self._terrain.other_end.get(model.at)
        for threat, found in attacks:
            worst = 0.0
            for side, steps, needs, blows, weight in found:
                if shut and not shut.isdisjoint(needs):
                    continue
                dies, wins = chances.duel(model, threat.unit, faces=side in ahead, guard=model.guard)
                harm = weight * (in_a_row(dies, wins, blows) if blows > 1 else dies)
                for weapon, lane in guns:
                    if shots := len(lane.intersection(steps)):
                        harm *= chances.lives(weapon, threat.unit, on_overwatch=True)[min(shots, MOST_SHOTS)]
                worst = max(worst, harm)
            whole, part = divmod(max(0, threat.strength - kills.get(threat.id, 0)), 1)
            safe *= (1 - worst) ** whole * (1 - worst * part)
        return 1 - safe

    def _later(self, square: int) -> Attacks:
        if not self.analysis.task.is_defence:
            return []
        ways = {way[:LANE_WANTED]: way[:ENTRY_PATH_STEPS] for way in self.analysis.maps.entry_paths(square)}
        threat = EnemyGroup("", self.analysis.view.rulebook.enemies.common, square, 0)
        return [
            (threat, [EnemyAttack(lane[0], lane, way, 2, LATER)])
            for lane, way in ways.items()
            if self._solid.isdisjoint(way)
        ]

    def _near(self, mover: Model | None, within: int) -> list[EnemyGroup]:
        """Lists the threats that matter most to the mover, or with no mover to anyone."""
        analysis = self.analysis
        squares = [mover.at] if mover else [one.at for one in self._friends]
        found = []
        for threat in analysis.threats.values():
            steps = analysis.maps.steps_from(threat.at)
            distance = min([steps.get(square, FAR) for square in squares], default=FAR)
            if distance <= threat.points + within:
                found.append((distance, threat))
        return [threat for _, threat in sorted(found)[: MOST_THREATS + 5 * (mover is None)]]

    def _ways_of(self, threat: EnemyGroup) -> dict[int, EnemyPath]:
        links, solid, closed = self._terrain.brood_links, self._solid, self._closed
        most = threat.points - 1
        ways = {threat.at: EnemyPath(0, (), (threat.at,))}
        queue = [threat.at]
        for here in queue:
            spent, steps, needs = ways[here]
            for link in links[here] if spent < most else ():
                to, _, kind, between = link
                if to in solid or kind == "leave" or (to in ways and ways[to].cost <= spent + 1):
                    continue
                if between and all(one in solid or one in closed for one in between):
                    continue
                cost = spent + blip_cost(link) + (to in closed)
                if cost <= most and (to not in ways or cost < ways[to].cost):
                    cut = between if len(between) == 1 else ()
                    ways[to] = EnemyPath(cost, (*steps, to), (*needs, to, *cut))
                    queue.append(to)
        return ways

    def _attack(
        self, threat: EnemyGroup, ways: dict[int, EnemyPath], side: int, square: int
    ) -> EnemyAttack | None:
        way = ways.get(side)
        if way and square in way.needs:
            way = self._way_round(ways, side, square)
        if way is None or way.cost >= threat.points:
            return None
        return EnemyAttack(side, way.steps, way.needs, min(threat.points - way.cost, BLIP_POINTS), 1)

    def _way_round(self, ways: dict[int, EnemyPath], side: int, square: int) -> EnemyPath | None:
        """Finds another path to `side`, for when the shortest leads over the marine himself."""
        found = [
            way
            for link in self._terrain.brood_links[side]
            if (way := ways.get(link.to)) and square not in way.needs and link.between != (square,)
        ]
        best = min(found, default=None)
        return best and EnemyPath(best.cost + 1, (*best.steps, side), (*best.needs, side))
