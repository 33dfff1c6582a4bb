"""What one model could do with its points, and which of those things is worth most."""

from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple

from derelict.core.grid import DIRECTIONS
from derelict.core.orders import Action, Leave, Shoot
from derelict.tactical.brood import prey
from derelict.tactical.brood.approach import FAR, posts_around
from derelict.tactical.brood.attack_timing import Temper
from derelict.tactical.brood.path_orders import stride
from derelict.tactical.combat import aiming, fighters
from derelict.tactical.combat.fighters import Fighter
from derelict.tactical.definitions.forces import Weapon
from derelict.tactical.previews import odds
from derelict.tactical.table import orders
from derelict.tactical.table.ground import Ground, blip_cost
from derelict.tactical.table.pieces import Model
from derelict.tactical.table.state import BroodView
from derelict.tactical.table.terrain import Link

SEEN, GLIMPSED = 0.8, 0.25
"""The chance of dying in the marines' turn, on a square that they see or easily could."""
HAZARD = 0.6
"""The chance of dying from a step in flame or plasma."""


class Way(NamedTuple):
    square: int
    cost: int
    alive: float
    """The chance of getting there."""
    path: tuple[Link, ...]


class Aim(NamedTuple):
    worth: float
    way: Way
    facing: int = 0
    deed: Action | None = None


class Weighing:
    def __init__(
        self, view: BroodView, model: Model, temper: Temper, watch: prey.Watch, approach: dict[int, float]
    ) -> None:
        self.view, self.model, self.temper, self.approach = view, model, temper, approach
        self.watch = watch
        self._odds: dict[tuple[str, int], float] = {}
        self.ways = self._find_ways()

    def plan(self) -> list[Action]:
        aims = (*self._halts(), *self._assaults(), *self._shots(), *self._ways_on())
        _, way, facing, deed = max(aims, key=lambda aim: aim.worth)
        if not way.path and not deed:
            return []
        facing = facing if deed else self._onward(way.square)
        plan = stride(self.view, self.model, way.path, facing, must_face=deed is not None)
        return [*plan, deed] if deed else plan

    def _find_ways(self) -> list[Way]:
        """To each square the shortest, and any longer one that is safer."""
        view, model, ground = self.view, self.model, Ground(self.view, self.model)
        doors = {at for at, one in view.barriers.items() if one.kind == "door" and not one.open}
        doors.difference_update(view.flames)
        hazards = {*view.flames, *(cloud.at for cloud in view.clouds)}
        by_cost: list[list[Way]] = [[Way(model.at, 0, 1, ())], *([] for _ in range(model.actions))]
        safest: dict[int, float] = {}
        found = []
        for way in (way for ways in by_cost for way in ways):
            here, cost, alive, path = way
            if alive <= safest.get(here, -1):
                continue
            safest[here] = alive
            found.append(way)
            for link in ground.links[here] if cost < model.actions else ():
                to = link.to
                opens = to in doors and link.kind != "climb"
                more = cost + blip_cost(link) + opens
                is_free = (opens or to not in ground.taken) and link.kind != "leave"
                if (
                    more <= model.actions
                    and is_free
                    and safest.get(to, -1) < alive
                    and ground.is_passable(here, link)
                ):
                    after = alive * self._lives(to, alive) ** (1 + opens) if to in self.watch.guns else alive
                    by_cost[more].append(Way(to, more, after * (1 - HAZARD * (to in hazards)), (*path, link)))
        return found

    def _lives(self, square: int, alive: float, but: str = "") -> float:
        """The chance of living through overwatch there. One that was shot at before meets sustained fire."""
        lives = 1.0
        for name in self.watch.guns.get(square, ()):
            key = name, int(alive < 1)
            if key not in self._odds:
                shooter = self.view.models[name]
                arm = aiming.overwatch_arm(self.view, shooter)
                assert arm is not None
                chance = odds.wound_chance(self.view, shooter, self.view.weapon(arm), self.model, key[1])
                self._odds[key] = float(chance) / self.model.hits
            lives *= 1 if name == but else 1 - self._odds[key]
        return lives

    def _peril(self, square: int) -> float:
        return SEEN if square in self.watch.seen else GLIMPSED if square in self.watch.glimpsed else 0

    def _halts(self) -> Iterator[Aim]:
        life, patience, haste, _ = self.temper
        for way in self.ways:
            peril = self._peril(way.square)
            waiting = patience * way.alive * (peril < SEEN) - life * (1 - way.alive * (1 - peril))
            yield Aim(waiting - haste * self.approach.get(way.square, FAR), way)

    def _gamble(self, way: Way, gain: float, dies: float) -> float:
        return way.alive * gain - self.temper.life * (1 - way.alive * (1 - dies))

    @cached_property
    def _posts(self) -> dict[int, list[Model]]:
        posts: dict[int, list[Model]] = {}
        reach = self.model.actions + 1
        for foe in (
            one for one in self.view.crew() if self.view.terrain.range(one.at, self.model.at) <= reach
        ):
            for square in posts_around(self.view.terrain, foe.at):
                posts.setdefault(square, []).append(foe)
        return posts

    def _assaults(self) -> Iterator[Aim]:
        for way in self.ways:
            for foe in self._posts.get(way.square, ()):
                facing = foe.at - way.square if foe.at - way.square in DIRECTIONS else 0
                must_turn = not way.path and facing not in (0, self.model.facing)
                if blows := self.model.actions - way.cost - must_turn:
                    kills, dies = self._fight(way, foe, facing, blows)
                    worth = self._gamble(way, kills * prey.worth_of(self.view, foe), dies)
                    yield Aim(worth, way, facing, orders.Assault(self.model.id, foe.id))

    def _fight(self, way: Way, foe: Model, facing: int, blows: int) -> tuple[float, float]:
        """The chances of a kill and of death. A foe who is not killed turns to face the next blow."""
        view, me = self.view, self.model._replace(at=way.square, facing=facing or self.model.facing)
        if not foe.is_marine:
            return 1, SEEN * (way.square in self.watch.seen)
        first, later = (
            _duel(fighters.fighter(view, me, one), fighters.fighter(view, one, me))
            for one in (foe, foe._replace(facing=-facing or foe.facing))
        )
        kills, goes_on, lives = 0.0, 1.0, self._lives(way.square, 0, but=foe.id)
        for wins, is_struck in (first, *[later] * (blows - 1)):
            kills += goes_on * wins
            goes_on *= (1 - wins - is_struck / me.hits) * lives
        return kills, 1 - kills * (1 - GLIMPSED) - goes_on * (1 - SEEN)

    def _shots(self) -> Iterator[Aim]:
        view, model = self.view, self.model
        for arm in aiming.ready_arms(view, model):
            weapon = view.weapon(arm)
            is_psychic = "psychic" in weapon.traits
            for way in (way for way in self.ways if way.square in view.hulk.floor):
                for facing in (0,) if is_psychic else self._facings_at_foes(way.square):
                    points = (
                        model.actions - way.cost - (len(way.path) < 2 and facing not in (0, model.facing))
                    )
                    shots = min(
                        points // weapon.cost, 1 if is_psychic or weapon.area else arm.shots or points
                    )
                    for target, gain in self._targets(weapon, way.square, facing) if shots > 0 else ():
                        worth = self._gamble(way, gain * shots, self._peril(way.square))
                        yield Aim(
                            worth + self.temper.patience, way, facing, Shoot(model.id, target, arm.weapon)
                        )

    def _facings_at_foes(self, square: int) -> list[int]:
        crew, cone = [foe.at for foe in self.view.crew()], self.view.terrain.cone
        return [way for way in DIRECTIONS if not cone(square, way).keys().isdisjoint(crew)]

    def _targets(self, weapon: Weapon, square: int, facing: int) -> Iterator[tuple[str | int, float]]:
        view, me = self.view, self.model._replace(at=square, facing=facing or self.model.facing)
        for target in aiming.targets(view, me, weapon):
            if target in view.models:
                caught: list[aiming.Victim] = [view.models[str(target)]]
            elif isinstance(target, int) and target in view.standing and target not in view.flames:
                area = aiming.area_of(view, weapon, target)
                caught = [] if square in area else aiming.caught_in(view, area, doors=False)
            else:
                continue
            if (gain := sum(self._harm(me, weapon, victim) for victim in caught)) > 0:
                yield target, gain

    def _harm(self, me: Model, weapon: Weapon, victim: aiming.Victim) -> float:
        worth = -1.0
        if isinstance(victim, Model) and aiming.is_foe(me, victim):
            worth = prey.worth_of(self.view, victim)
        return worth * float(odds.wound_chance(self.view, me, weapon, victim))

    def _ways_on(self) -> Iterator[Aim]:
        """Out by an exit, or through a bulkhead that bars the way."""
        view, name, leaving = self.view, self.model.id, prey.worth_of_leaving(self.view)
        exits = {end.square: end.direction for end in view.terrain.exits if leaving}
        bulkheads = {at: one for at, one in view.barriers.items() if one.kind == "bulkhead"}
        for way in self.ways if exits or bulkheads else ():
            if way.cost >= self.model.actions or way.square not in view.hulk.floor:
                continue
            if way.square in exits:
                yield Aim(self._gamble(way, leaving, 0), way, exits[way.square], Leave(name, way.square))
            for facing in (one for one in DIRECTIONS if way.square + one in bulkheads):
                beyond = self.approach.get(way.square + facing, FAR)
                if beyond < self.approach.get(way.square, FAR):
                    is_safe = way.square + facing not in self.watch.seen
                    worth = self._gamble(way, self.temper.patience * is_safe, SEEN * (not is_safe))
                    blow = orders.Assault(name, bulkheads[way.square + facing].id)
                    yield Aim(worth - self.temper.haste * beyond, way, facing, blow)

    def _onward(self, square: int) -> int:
        return facing_onward(self.view, self.approach, square)


def facing_onward(view: BroodView, approach: Mapping[int, float], square: int) -> int:
    """Toward a marine who is next to it, or else the way to one."""
    crew = [model.at for model in view.crew()]
    return min(DIRECTIONS, key=lambda way: -1 if square + way in crew else approach.get(square + way, FAR))


@lru_cache(maxsize=256)
def _duel(attacker: Fighter, defender: Fighter) -> tuple[float, float]:
    wins, is_struck = odds.duel(attacker, defender)
    return float(wins), float(is_struck)
