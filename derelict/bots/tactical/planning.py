"""Plans one marine's activation: where he goes, what he does there, and how he is left standing."""

from collections.abc import Iterator
from typing import NamedTuple

from derelict.bots.tactical.analysis import Analysis, EnemyGroup
from derelict.bots.tactical.danger import NO_KILLS, NOTHING, DangerEstimate, Kills
from derelict.bots.tactical.odds_cache import in_a_row
from derelict.bots.tactical.tasks import BATTERING, flamer_of
from derelict.core.orders import Action, Guard, Leave, Overwatch, Shoot
from derelict.tactical.combat import aiming, fighters
from derelict.tactical.moving import FALLS_ON
from derelict.tactical.options import STANCE
from derelict.tactical.previews import odds
from derelict.tactical.routes import Pose, Route, Routes
from derelict.tactical.table import Model, orders, sight
from derelict.tactical.table.steps import FORWARD

# In the lives of plain marines.
PACE = 0.08
"""What it is worth to come one action point nearer to the goal."""
IMPATIENCE = 0.05
"""Each round adds this share to the pace, since the brood only grows."""
COMMAND_POINT, SPARE_POINT, KEPT_POINT, OWN_POINT = 0.07, 0.01, 0.14, 0.001
FUEL, IN_THE_WAY, LEAVING, ACHIEVING = 0.4, 0.1, 0.9, 10.0

MOST_LEAD = 9
"""How many points an escort may be ahead of the key marine."""
MOST_BORROWED, MOST_POSES, MOST_BLOWS = 3, 14, 3


class ScoredPlan(NamedTuple):
    """The orders of one marine's activation, and what the bot thinks that they are worth."""

    orders: list[Action]
    score: float
    is_open: bool = False
    """Whether the plan ends in a roll, after which the marine is planned for again."""
    achieves: bool = False


class FinalAction(NamedTuple):
    """The shots or assaults that a marine could make at the end of his walk, with their cost and gain."""

    orders: tuple[Action, ...] = ()
    cost: int = 0
    gain: float = 0
    kills: Kills = NO_KILLS
    shut: frozenset[int] = NOTHING


class ActivationPlanner:
    """Finds the best activation for one marine, by scoring each square and facing that he can reach."""

    def __init__(self, analysis: Analysis, marine: Model, *, spends_freely: bool = False) -> None:
        self.analysis, self.marine, self.view, self.task = analysis, marine, analysis.view, analysis.task
        view, is_key = self.view, self.task.is_key(marine)
        self.flow = self.task.flow_of(marine)
        haste = 2 if is_key else 4 if marine.id in self.task.posted else 1
        self.pace = PACE * (1 + IMPATIENCE * view.round) * haste
        is_in_reach = self.task.distance(marine) <= marine.actions + view.command
        is_close = is_in_reach and (is_key or self.task.leaving)
        self.points = marine.actions + (view.command if is_close else min(view.command, MOST_BORROWED))
        self.prices = self._prices(SPARE_POINT if spends_freely else COMMAND_POINT)
        self.danger = DangerEstimate(analysis, marine, self.points)
        self.hiding = sight.shot_blockers(view) - {marine.at}
        threats = analysis.threats.values()
        self.hunted = [one for one in threats if one.at in view.terrain.floor and one.strength > 0]
        guns = [arm for arm in aiming.ready_arms(view, marine) if not view.weapon(arm).area]
        common = view.rulebook.enemies.common
        self.gun = min(guns, key=lambda arm: analysis.chances.lives(arm.weapon, common)[2], default=None)
        self.flamer = flamer_of(view, marine)
        self.can_watch = aiming.overwatch_arm(view, marine) is not None
        self._targets: dict[Pose, EnemyGroup | None] = {}

    def best(self) -> ScoredPlan:
        routes = Routes(self.view, self.marine, self.points)
        costs = routes.costs
        merits = {pose: self._merit(pose) for pose in costs}
        ranked = sorted(costs, key=lambda one: self.prices[costs[one]] - merits[one])
        start = self.marine.at, self.marine.facing
        best = self._best_at(start, Route([], 0, []), merits[start], ScoredPlan([], -1000))
        for number, pose in enumerate(ranked):
            has_work = self._has_work(pose)
            if pose == start or (number >= MOST_POSES and costs[pose] > 2 and not has_work):
                continue
            is_hopeful = merits[pose] - self.prices[costs[pose]] > best.score
            if (is_hopeful or has_work or self._target(pose)) and (route := routes.to(*pose)):
                best = self._best_at(pose, route, merits[pose], best)
        return best

    def _prices(self, usual: float) -> list[float]:
        """Returns the price of spending no point, one point, and so on."""
        prices, own = [0.0], self.marine.actions
        for spent in range(1, self.points + 1):
            is_kept = self.view.command - (spent - own) < self.analysis.reserve
            prices.append(prices[-1] + (OWN_POINT if spent <= own else KEPT_POINT if is_kept else usual))
        return prices

    def _merit(self, pose: Pose) -> float:
        task, key_marine = self.task, self.task.key_marine
        merit = self.pace * (task.distance(self.marine) - self.flow.cost(*pose)) if self.flow else 0
        if key_marine and task.flow and not task.is_key(self.marine):
            lead = task.distance(key_marine) - task.flow.cost(*pose)
            merit -= 1.5 * self.pace * max(0, lead - MOST_LEAD)
            merit -= IN_THE_WAY * (pose[0] in task.keep_clear and task.distance(key_marine) <= MOST_LEAD)
        return merit

    def _has_work(self, pose: Pose) -> bool:
        """Whether an exit, a place to burn, a bulkhead or an enemy may add to a pose's worth."""
        ahead = pose[0] + pose[1]
        is_at_end = self.flow is not None and self.flow.cost(*pose) <= 1
        return (
            (is_at_end and (self.task.leaving or self.task.is_key(self.marine)))
            or (ahead in self.view.barriers and self.view.barriers[ahead].kind == "bulkhead")
            or (ahead in self.view.standing and self.view.standing[ahead] in self.analysis.threats)
        )

    def _best_at(self, pose: Pose, route: Route, merit: float, best: ScoredPlan) -> ScoredPlan:
        marine, left = self.marine, self.points - route.cost
        kills = self._free_shots(route)
        merit += self._kills_worth(kills) - self._hazards(route)
        if left >= FORWARD and self._may_leave(pose):
            is_key = self.task.is_key(marine)
            score = merit + (ACHIEVING if is_key else LEAVING) - self.prices[route.cost + FORWARD]
            if score > best.score:
                best = ScoredPlan([*route.orders, Leave(marine.id, pose[0])], score, achieves=is_key)
        standing = marine._replace(at=pose[0], facing=pose[1], overwatch=False, guard=False)
        for final in self._final_actions(standing, left, kills):
            spent = route.cost + final.cost
            stands = self._stands(standing, self.points - spent) if spent else self._stays(standing)
            for posed, stand in stands:
                score = merit + final.gain - self.prices[spent + STANCE * len(stand)]
                if score > best.score:
                    score -= self.danger.loss(posed, final.kills or kills, final.shut)
                if score > best.score:
                    given = [*route.orders, *(final.orders or stand)]
                    best = ScoredPlan(given, score, bool(final.orders), final.gain > ACHIEVING / 2)
        return best

    def _stands(self, marine: Model, left: int) -> Iterator[tuple[Model, tuple[Action, ...]]]:
        yield marine, ()
        if left >= STANCE and self.can_watch:
            yield marine._replace(overwatch=True), (Overwatch(marine.id),)
        if left >= STANCE and self.danger.attacks_on(marine.at):
            yield marine._replace(guard=True), (Guard(marine.id),)

    def _stays(self, marine: Model) -> Iterator[tuple[Model, tuple[Action, ...]]]:
        yield self.marine, ()
        if not (self.marine.overwatch or self.marine.guard):
            yield from self._stands(marine, self.points)

    def _may_leave(self, pose: Pose) -> bool:
        task, key_marine = self.task, self.task.key_marine
        return (
            task.leaving
            and pose in self.view.terrain.exits
            and (key_marine is None or task.distance(key_marine) <= MOST_LEAD or task.is_key(self.marine))
        )

    def _hazards(self, route: Route) -> float:
        view = self.view
        deadly = [at for at in view.holes if not view.terrain.beneath(at)] + [one.at for one in view.clouds]
        rolls = sum(square in deadly for square in route.squares) if deadly else 0
        return rolls * FALLS_ON / 6 * self.analysis.worth(self.marine)

    def _target(self, pose: Pose) -> EnemyGroup | None:
        """Returns the nearest enemy or blip that the marine could shoot from a pose."""
        if pose not in self._targets:
            terrain, found = self.analysis.maps.terrain, []
            cone = terrain.cone(*pose) if self.hunted else {}
            arm = self.gun or self.flamer
            for threat in self.hunted:
                if arm and threat.at in cone and cone[threat.at].is_clear(self.hiding):
                    distance = terrain.range(pose[0], threat.at)
                    found += [(distance, threat)] * (distance <= (self.view.weapon(arm).range or distance))
            self._targets[pose] = min(found)[1] if found else None
        return self._targets[pose]

    def _free_shots(self, route: Route) -> dict[str, float]:
        kills: dict[str, float] = {}
        if not (self.hunted and self.gun and "free_shot" in self.view.weapon(self.gun).traits):
            return kills
        at, facing = self.marine.at, self.marine.facing
        for order in route.orders:
            at = order.to if isinstance(order, orders.Step) else at
            facing = order.facing if isinstance(order, orders.Turn) else facing
            if type(order) in (orders.Step, orders.Turn) and (target := self._target((at, facing))):
                lives = self.analysis.chances.lives(self.gun.weapon, target.unit)[1]
                kills = _with_kill(kills, target, 1 - lives)
        return kills

    def _kills_worth(self, kills: Kills) -> float:
        analysis = self.analysis
        return sum([dead * analysis.kill_worth(analysis.threats[name].unit) for name, dead in kills.items()])

    def _final_actions(self, marine: Model, left: int, kills: Kills) -> Iterator[FinalAction]:
        yield FinalAction()
        if left and self.gun and (target := self._target((marine.at, marine.facing))):
            yield from self._volleys(marine, target, left, kills)
        if self.flamer and left >= self.view.weapon(self.flamer).cost:
            yield from self._flames(marine, self.flamer.weapon, kills)
        if left and self._has_work((marine.at, marine.facing)):
            yield from self._assaults(marine, left, kills)

    def _volleys(self, marine: Model, target: EnemyGroup, left: int, kills: Kills) -> Iterator[FinalAction]:
        assert self.gun
        cost, shot = self.view.weapon(self.gun).cost, Shoot(marine.id, target.id, self.gun.weapon)
        lives = self.analysis.chances.lives(self.gun.weapon, target.unit)
        fired = min(aiming.streak_at(self.marine, target.id), 1) * (left == self.points)
        for shots in range(1, min(left // cost, self.gun.shots or left, MOST_BLOWS) + 1):
            after = _with_kill(kills, target, 1 - lives[shots + fired] / (lives[fired] or 1))
            gain = self._kills_worth(after) - self._kills_worth(kills)
            yield FinalAction((shot,) * shots, shots * cost, gain, after)

    def _assaults(self, marine: Model, left: int, kills: Kills) -> Iterator[FinalAction]:
        view, analysis, flow = self.view, self.analysis, self.flow
        duel = analysis.chances.duel
        for target in fighters.opponents(view, marine):
            cost, blow = fighters.assault_cost(view, marine, target), orders.Assault(marine.id, target.id)
            if cost > left:
                continue
            if isinstance(target, Model):
                is_faced = marine.at in sight.ahead_of(view, target)
                dies, wins = duel(marine, target.unit, faces=True, guard=False, is_faced=is_faced)
                after = _with_kill(kills, analysis.threats[target.id], wins)
                gain = self._kills_worth(after) - self._kills_worth(kills) - dies * analysis.worth(marine)
                yield FinalAction((blow,), cost, gain, after)
            elif flow and flow.cost(target.at, marine.facing) < flow.cost(marine.at, marine.facing):
                falls = float(odds.assault_chances(view, marine, target).wins)
                for tries in range(1, min(left // cost, MOST_BLOWS) + 1):
                    gain = in_a_row(falls, 0, tries) * BATTERING * self.pace
                    yield FinalAction((blow,) * tries, cost * tries, gain)

    def _flames(self, marine: Model, key: str, kills: Kills) -> Iterator[FinalAction]:
        view, analysis, burning = self.view, self.analysis, self.task.burning
        weapon, floor = view.rulebook.content.weapons[key], view.hulk.floor
        wanted = {floor.get(one.at) for one in analysis.threats.values()}
        wanted.update(floor.get(at) for at in self.danger.approaches)
        wanted.update(floor.get(one.side) for _, found in self.danger.attacks_on(marine.at) for one in found)
        assert self.flamer
        if burning and self.flamer.shots is not None and self.flamer.shots <= len(burning):
            wanted.clear()
        wanted.update(floor[place[0]] for place in burning)
        if wanted.isdisjoint(map(floor.get, analysis.maps.terrain.cone(marine.at, marine.facing))):
            return
        trial = view.with_model(marine)
        for square in aiming.targets(trial, marine, weapon):
            if isinstance(square, str) or floor[square] not in wanted or square in view.flames:
                continue
            wanted.discard(floor[square])
            area, after = frozenset(aiming.area_of(view, weapon, square)), dict(kills)
            for threat in (one for one in analysis.threats.values() if one.at in area):
                after[threat.id] = threat.strength * (1 - analysis.chances.lives(key, threat.unit)[1])
            gain = self._kills_worth(after) - self._kills_worth(kills) - FUEL
            gain -= sum(analysis.worth(one) for one in trial.crew() if one.at in area)
            gain += ACHIEVING * any(not area.isdisjoint(place) for place in burning)
            yield FinalAction((Shoot(marine.id, square, key),), weapon.cost, gain, after, area)


def _with_kill(kills: Kills, target: EnemyGroup, chance: float) -> dict[str, float]:
    dead = kills.get(target.id, 0)
    return {**kills, target.id: dead + chance * min(1, target.strength - dead)}
