"""One marine's activation: where he goes, what he does there, and how he is left standing."""

from collections.abc import Iterator
from typing import NamedTuple

from derelict.bots.tactical.chances import in_a_row
from derelict.bots.tactical.danger import NO_KILLS, NOTHING, Danger, Kills
from derelict.bots.tactical.errands import BATTERING, flamer_of
from derelict.bots.tactical.outlook import Outlook, Threat
from derelict.core.orders import Action, Guard, Leave, Overwatch, Shoot
from derelict.tactical.combat import aiming, fighters
from derelict.tactical.moving import FALLS_ON
from derelict.tactical.options import STANCE
from derelict.tactical.previews import odds
from derelict.tactical.routes import Route, Routes, Stance
from derelict.tactical.table import orders, sight
from derelict.tactical.table.ground import FORWARD
from derelict.tactical.table.pieces import Model

# In the lives of plain marines.
PACE = 0.08
"""One action point nearer to the goal."""
IMPATIENCE = 0.05
"""Each round adds this share to the pace, since the brood only grows."""
COMMAND_POINT, SPARE_POINT, KEPT_POINT, OWN_POINT = 0.07, 0.01, 0.14, 0.001
FUEL, IN_THE_WAY, LEAVING, ACHIEVING = 0.4, 0.1, 0.9, 10.0

LEASH = 9
"""How many points an escort may be ahead of the key man."""
MOST_BORROWED, MOST_STANCES, MOST_BLOWS = 3, 14, 3


class Plan(NamedTuple):
    orders: list[Action]
    score: float
    is_open: bool = False
    """It ends in a roll, after which he thinks again."""
    achieves: bool = False


class Deed(NamedTuple):
    """What he does at the end of his way."""

    orders: tuple[Action, ...] = ()
    cost: int = 0
    gain: float = 0
    kills: Kills = NO_KILLS
    shut: frozenset[int] = NOTHING


class Planner:
    def __init__(self, outlook: Outlook, marine: Model, *, spends_freely: bool = False) -> None:
        self.outlook, self.marine, self.view, self.errand = outlook, marine, outlook.view, outlook.errand
        view, is_key = self.view, self.errand.is_key(marine)
        self.course = self.errand.course_of(marine)
        haste = 2 if is_key else 4 if marine.id in self.errand.posted else 1
        self.pace = PACE * (1 + IMPATIENCE * view.round) * haste
        is_close = self.errand.distance(marine) <= marine.actions + view.command and (
            is_key or self.errand.leaving
        )
        self.points = marine.actions + (view.command if is_close else min(view.command, MOST_BORROWED))
        self.prices = self._prices(SPARE_POINT if spends_freely else COMMAND_POINT)
        self.danger = Danger(outlook, marine, self.points)
        self.hiding = sight.shot_blockers(view) - {marine.at}
        self.quarry = [
            one for one in outlook.threats.values() if one.at in view.terrain.floor and one.strength > 0
        ]
        guns = [arm for arm in aiming.ready_arms(view, marine) if not view.weapon(arm).area]
        common = view.rulebook.enemies.common
        self.gun = min(guns, key=lambda arm: outlook.chances.lives(arm.weapon, common)[2], default=None)
        self.flamer = flamer_of(view, marine)
        self.can_watch = aiming.overwatch_arm(view, marine) is not None
        self._targets: dict[Stance, Threat | None] = {}

    def best(self) -> Plan:
        routes = Routes(self.view, self.marine, self.points)
        costs = routes.costs
        merits = {stance: self._merit(stance) for stance in costs}
        ranked = sorted(costs, key=lambda one: self.prices[costs[one]] - merits[one])
        start = self.marine.at, self.marine.facing
        best = self._best_at(start, Route([], 0, []), merits[start], Plan([], -1000))
        for number, stance in enumerate(ranked):
            has_work = self._has_work(stance)
            if stance == start or (number >= MOST_STANCES and costs[stance] > 2 and not has_work):
                continue
            is_hopeful = merits[stance] - self.prices[costs[stance]] > best.score
            if (is_hopeful or has_work or self._target(stance)) and (route := routes.to(*stance)):
                best = self._best_at(stance, route, merits[stance], best)
        return best

    def _prices(self, usual: float) -> list[float]:
        """Of spending no point, one, and so on."""
        prices, own = [0.0], self.marine.actions
        for spent in range(1, self.points + 1):
            is_kept = self.view.command - (spent - own) < self.outlook.reserve
            prices.append(prices[-1] + (OWN_POINT if spent <= own else KEPT_POINT if is_kept else usual))
        return prices

    def _merit(self, stance: Stance) -> float:
        errand, key_man = self.errand, self.errand.key_man
        merit = self.pace * (errand.distance(self.marine) - self.course.cost(*stance)) if self.course else 0
        if key_man and errand.course and not errand.is_key(self.marine):
            lead = errand.distance(key_man) - errand.course.cost(*stance)
            merit -= 1.5 * self.pace * max(0, lead - LEASH)
            merit -= IN_THE_WAY * (stance[0] in errand.keep_clear and errand.distance(key_man) <= LEASH)
        return merit

    def _has_work(self, stance: Stance) -> bool:
        """An exit, a place to burn, a bulkhead or an enemy may make it worth more than its distance says."""
        ahead = stance[0] + stance[1]
        is_at_end = self.course is not None and self.course.cost(*stance) <= 1
        return (
            (is_at_end and (self.errand.leaving or self.errand.is_key(self.marine)))
            or (ahead in self.view.barriers and self.view.barriers[ahead].kind == "bulkhead")
            or (ahead in self.view.standing and self.view.standing[ahead] in self.outlook.threats)
        )

    def _best_at(self, stance: Stance, route: Route, merit: float, best: Plan) -> Plan:
        marine, left = self.marine, self.points - route.cost
        kills = self._free_shots(route)
        merit += self._bounties(kills) - self._hazards(route)
        if left >= FORWARD and self._may_leave(stance):
            is_key = self.errand.is_key(marine)
            score = merit + (ACHIEVING if is_key else LEAVING) - self.prices[route.cost + FORWARD]
            if score > best.score:
                best = Plan([*route.orders, Leave(marine.id, stance[0])], score, achieves=is_key)
        standing = marine._replace(at=stance[0], facing=stance[1], overwatch=False, guard=False)
        for deed in self._deeds(standing, left, kills):
            spent = route.cost + deed.cost
            for posed, stand in (
                self._stands(standing, self.points - spent) if spent else self._stays(standing)
            ):
                score = merit + deed.gain - self.prices[spent + STANCE * len(stand)]
                if score > best.score:
                    score -= self.danger.loss(posed, deed.kills or kills, deed.shut)
                if score > best.score:
                    rest = deed.orders or stand
                    best = Plan([*route.orders, *rest], score, bool(deed.orders), deed.gain > ACHIEVING / 2)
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

    def _may_leave(self, stance: Stance) -> bool:
        errand, key_man = self.errand, self.errand.key_man
        return (
            errand.leaving
            and stance in self.view.terrain.exits
            and (key_man is None or errand.distance(key_man) <= LEASH or errand.is_key(self.marine))
        )

    def _hazards(self, route: Route) -> float:
        view = self.view
        deadly = [at for at in view.holes if not view.terrain.beneath(at)] + [one.at for one in view.clouds]
        rolls = sum(square in deadly for square in route.squares) if deadly else 0
        return rolls * FALLS_ON / 6 * self.outlook.worth(self.marine)

    def _target(self, stance: Stance) -> Threat | None:
        """The nearest enemy or blip that he could shoot from there."""
        if stance not in self._targets:
            terrain, found = self.outlook.chart.terrain, []
            cone = terrain.cone(*stance) if self.quarry else {}
            arm = self.gun or self.flamer
            for threat in self.quarry:
                if arm and threat.at in cone and cone[threat.at].is_clear(self.hiding):
                    distance = terrain.range(stance[0], threat.at)
                    found += [(distance, threat)] * (distance <= (self.view.weapon(arm).range or distance))
            self._targets[stance] = min(found)[1] if found else None
        return self._targets[stance]

    def _free_shots(self, route: Route) -> dict[str, float]:
        kills: dict[str, float] = {}
        if not (self.quarry and self.gun and "free_shot" in self.view.weapon(self.gun).traits):
            return kills
        at, facing = self.marine.at, self.marine.facing
        for order in route.orders:
            at = order.to if isinstance(order, orders.Step) else at
            facing = order.facing if isinstance(order, orders.Turn) else facing
            if type(order) in (orders.Step, orders.Turn) and (target := self._target((at, facing))):
                lives = self.outlook.chances.lives(self.gun.weapon, target.unit)[1]
                kills = _with_kill(kills, target, 1 - lives)
        return kills

    def _bounties(self, kills: Kills) -> float:
        outlook = self.outlook
        return sum([dead * outlook.bounty(outlook.threats[name].unit) for name, dead in kills.items()])

    def _deeds(self, marine: Model, left: int, kills: Kills) -> Iterator[Deed]:
        yield Deed()
        if left and self.gun and (target := self._target((marine.at, marine.facing))):
            yield from self._volleys(marine, target, left, kills)
        if self.flamer and left >= self.view.weapon(self.flamer).cost:
            yield from self._flames(marine, self.flamer.weapon, kills)
        if left and self._has_work((marine.at, marine.facing)):
            yield from self._assaults(marine, left, kills)

    def _volleys(self, marine: Model, target: Threat, left: int, kills: Kills) -> Iterator[Deed]:
        assert self.gun
        cost = self.view.weapon(self.gun).cost
        lives = self.outlook.chances.lives(self.gun.weapon, target.unit)
        fired = min(aiming.streak_at(self.marine, target.id), 1) * (left == self.points)
        for shots in range(1, min(left // cost, self.gun.shots or left, MOST_BLOWS) + 1):
            after = _with_kill(kills, target, 1 - lives[shots + fired] / (lives[fired] or 1))
            gain = self._bounties(after) - self._bounties(kills)
            yield Deed((Shoot(marine.id, target.id, self.gun.weapon),) * shots, shots * cost, gain, after)

    def _assaults(self, marine: Model, left: int, kills: Kills) -> Iterator[Deed]:
        view = self.view
        for target in fighters.opponents(view, marine):
            cost, blow = fighters.assault_cost(view, marine, target), orders.Assault(marine.id, target.id)
            if cost > left:
                continue
            if isinstance(target, Model):
                is_faced = marine.at in sight.ahead_of(view, target)
                dies, wins = self.outlook.chances.duel(
                    marine, target.unit, faces=True, guard=False, is_faced=is_faced
                )
                after = _with_kill(kills, self.outlook.threats[target.id], wins)
                gain = self._bounties(after) - self._bounties(kills) - dies * self.outlook.worth(marine)
                yield Deed((blow,), cost, gain, after)
            elif self.course and self.course.cost(target.at, marine.facing) < self.course.cost(
                marine.at, marine.facing
            ):
                falls = float(odds.assault_chances(view, marine, target).wins)
                for tries in range(1, min(left // cost, MOST_BLOWS) + 1):
                    yield Deed(
                        (blow,) * tries, cost * tries, in_a_row(falls, 0, tries) * BATTERING * self.pace
                    )

    def _flames(self, marine: Model, key: str, kills: Kills) -> Iterator[Deed]:
        view, outlook, burning = self.view, self.outlook, self.errand.burning
        weapon, floor = view.rulebook.content.weapons[key], view.hulk.floor
        wanted = {floor.get(one.at) for one in outlook.threats.values()}
        wanted.update(floor.get(at) for at in self.danger.approaches())
        wanted.update(floor.get(one.side) for _, found in self.danger.attacks_on(marine.at) for one in found)
        assert self.flamer
        if burning and self.flamer.shots is not None and self.flamer.shots <= len(burning):
            wanted.clear()
        wanted.update(floor[place[0]] for place in burning)
        if wanted.isdisjoint(map(floor.get, outlook.chart.terrain.cone(marine.at, marine.facing))):
            return
        trial = view.view()
        trial.put_model(marine)
        for square in aiming.targets(trial, marine, weapon):
            if isinstance(square, str) or floor[square] not in wanted or square in view.flames:
                continue
            wanted.discard(floor[square])
            area, after = frozenset(aiming.area_of(view, weapon, square)), dict(kills)
            for threat in (one for one in outlook.threats.values() if one.at in area):
                after[threat.id] = threat.strength * (1 - outlook.chances.lives(key, threat.unit)[1])
            gain = self._bounties(after) - self._bounties(kills) - FUEL
            gain -= sum(outlook.worth(one) for one in trial.crew() if one.at in area)
            gain += ACHIEVING * any(not area.isdisjoint(place) for place in burning)
            yield Deed((Shoot(marine.id, square, key),), weapon.cost, gain, after, area)


def _with_kill(kills: Kills, target: Threat, chance: float) -> dict[str, float]:
    dead = kills.get(target.id, 0)
    return {**kills, target.id: dead + chance * min(1, target.strength - dead)}
