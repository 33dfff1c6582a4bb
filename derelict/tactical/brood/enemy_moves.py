"""Plans an enemy model's turn, by scoring all that it could do with its points."""

from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple

from derelict.core import DIRECTIONS
from derelict.core.orders import Action, Leave, Shoot
from derelict.tactical.brood import marines
from derelict.tactical.brood.approach import FAR, assault_squares
from derelict.tactical.brood.attack_timing import Weights
from derelict.tactical.brood.path_orders import orders_along
from derelict.tactical.combat import aiming, fighters
from derelict.tactical.combat.fighters import Fighter
from derelict.tactical.definitions.forces import Weapon
from derelict.tactical.previews import odds
from derelict.tactical.table import BroodView, Link, Model, orders
from derelict.tactical.table.steps import Obstacles, blip_cost

SEEN, GLIMPSED = 0.8, 0.25
"""The chance of dying in the marines' turn, on a square that they see or easily could."""
HAZARD = 0.6
"""The chance of dying from a step in flame or plasma."""


class Destination(NamedTuple):
    """A square that an enemy can reach in this turn, with the path and the chance of surviving it."""

    square: int
    cost: int
    alive: float
    path: tuple[Link, ...]


class Candidate(NamedTuple):
    """One thing that an enemy could do: a walk, perhaps an action at its end, and what they are worth."""

    worth: float
    way: Destination
    facing: int = 0
    action: Action | None = None


class EnemyPlanner:
    """Scores each move, assault and shot that one enemy model could make, and plans the best."""

    def __init__(
        self,
        view: BroodView,
        model: Model,
        weights: Weights,
        sight: marines.MarineSight,
        approach: dict[int, float],
    ) -> None:
        self.view, self.model, self.weights = view, model, weights
        self.sight, self.approach = sight, approach
        self._odds: dict[tuple[str, int], float] = {}
        self.ways = self._find_ways()

    def plan(self) -> list[Action]:
        candidates = (*self._stops(), *self._assaults(), *self._shots(), *self._exits_and_bulkheads())
        _, way, facing, action = max(candidates, key=lambda candidate: candidate.worth)
        if not way.path and not action:
            return []
        facing = facing if action else facing_onward(self.view, self.approach, way.square)
        plan = orders_along(self.view, self.model, way.path, facing, must_face=action is not None)
        return [*plan, action] if action else plan

    def _find_ways(self) -> list[Destination]:
        """Finds the shortest path to each square, and any longer one that is safer."""
        view, model, obstacles = self.view, self.model, Obstacles(self.view, self.model)
        doors = view.closed_doors().difference(view.bulkheads(), view.flames)
        hazards = {*view.flames, *(cloud.at for cloud in view.clouds)}
        by_cost = [[Destination(model.at, 0, 1, ())], *([] for _ in range(model.actions))]
        safest: dict[int, float] = {}
        found = []
        for way in (way for ways in by_cost for way in ways):
            here, cost, alive, path = way
            if alive <= safest.get(here, -1):
                continue
            safest[here] = alive
            found.append(way)
            for link in obstacles.links[here] if cost < model.actions else ():
                to = link.to
                opens = to in doors and link.kind != "climb"
                more = cost + blip_cost(link) + opens
                is_free = (opens or to not in obstacles.taken) and link.kind != "leave"
                is_better = more <= model.actions and safest.get(to, -1) < alive
                if is_free and is_better and obstacles.is_passable(here, link):
                    after = alive * self._lives(to, alive) ** (1 + opens) if to in self.sight.guns else alive
                    after *= 1 - HAZARD * (to in hazards)
                    by_cost[more].append(Destination(to, more, after, (*path, link)))
        return found

    def _lives(self, square: int, alive: float, but: str = "") -> float:
        """Returns the chance of surviving overwatch. One that was shot at meets sustained fire."""
        lives = 1.0
        for name in self.sight.guns.get(square, ()):
            key = name, int(alive < 1)
            if key not in self._odds:
                shooter = self.view.models[name]
                arm = aiming.overwatch_arm(self.view, shooter)
                assert arm is not None
                chance = odds.wound_chance(self.view, shooter, self.view.weapon(arm), self.model, key[1])
                self._odds[key] = float(chance) / self.model.hits
            lives *= 1 if name == but else 1 - self._odds[key]
        return lives

    def _death_chance(self, square: int) -> float:
        return SEEN if square in self.sight.seen else GLIMPSED if square in self.sight.glimpsed else 0

    def _stops(self) -> Iterator[Candidate]:
        death, hiding_worth, step_worth, _ = self.weights
        for way in self.ways:
            risk = self._death_chance(way.square)
            waiting = hiding_worth * way.alive * (risk < SEEN) - death * (1 - way.alive * (1 - risk))
            yield Candidate(waiting - step_worth * self.approach.get(way.square, FAR), way)

    def _expected_worth(self, way: Destination, gain: float, dies: float) -> float:
        return way.alive * gain - self.weights.death * (1 - way.alive * (1 - dies))

    @cached_property
    def _foes_beside(self) -> dict[int, list[Model]]:
        posts: dict[int, list[Model]] = {}
        terrain, reach = self.view.terrain, self.model.actions + 1
        for foe in (one for one in self.view.crew() if terrain.range(one.at, self.model.at) <= reach):
            for square in assault_squares(terrain, foe.at):
                posts.setdefault(square, []).append(foe)
        return posts

    def _assaults(self) -> Iterator[Candidate]:
        for way in self.ways:
            for foe in self._foes_beside.get(way.square, ()):
                facing = foe.at - way.square if foe.at - way.square in DIRECTIONS else 0
                must_turn = not way.path and facing not in (0, self.model.facing)
                if blows := self.model.actions - way.cost - must_turn:
                    kills, dies = self._fight(way, foe, facing, blows)
                    worth = self._expected_worth(way, kills * marines.worth_of(self.view, foe), dies)
                    yield Candidate(worth, way, facing, orders.Assault(self.model.id, foe.id))

    def _fight(self, way: Destination, foe: Model, facing: int, blows: int) -> tuple[float, float]:
        """Returns the chances of a kill and of death. A foe who survives turns to face the next blow."""
        view, me = self.view, self.model._replace(at=way.square, facing=facing or self.model.facing)
        if not foe.is_marine:
            return 1, SEEN * (way.square in self.sight.seen)
        first, later = (
            _duel(fighters.fighter(view, me, one), fighters.fighter(view, one, me))
            for one in (foe, foe._replace(facing=-facing or foe.facing))
        )
        kills, goes_on, lives = 0.0, 1.0, self._lives(way.square, 0, but=foe.id)
        for wins, is_struck in (first, *[later] * (blows - 1)):
            kills += goes_on * wins
            goes_on *= (1 - wins - is_struck / me.hits) * lives
        return kills, 1 - kills * (1 - GLIMPSED) - goes_on * (1 - SEEN)

    def _shots(self) -> Iterator[Candidate]:
        view, model = self.view, self.model
        for arm in aiming.ready_arms(view, model):
            weapon = view.weapon(arm)
            is_psychic = "psychic" in weapon.traits
            fires_once = is_psychic or weapon.area
            for way in (way for way in self.ways if way.square in view.hulk.floor):
                for facing in (0,) if is_psychic else self._facings_at_foes(way.square):
                    must_turn = len(way.path) < 2 and facing not in (0, model.facing)
                    points = model.actions - way.cost - must_turn
                    shots = min(points // weapon.cost, 1 if fires_once else arm.shots or points)
                    for target, gain in self._targets(weapon, way.square, facing) if shots > 0 else ():
                        worth = self._expected_worth(way, gain * shots, self._death_chance(way.square))
                        yield Candidate(
                            worth + self.weights.hiding_worth,
                            way,
                            facing,
                            Shoot(model.id, target, arm.weapon),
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
            worth = marines.worth_of(self.view, victim)
        return worth * float(odds.wound_chance(self.view, me, weapon, victim))

    def _exits_and_bulkheads(self) -> Iterator[Candidate]:
        view, name, leaving = self.view, self.model.id, marines.worth_of_leaving(self.view)
        exits = {end.square: end.direction for end in view.terrain.exits if leaving}
        bulkheads = view.bulkheads()
        for way in self.ways if exits or bulkheads else ():
            if way.cost >= self.model.actions or way.square not in view.hulk.floor:
                continue
            if way.square in exits:
                yield Candidate(
                    self._expected_worth(way, leaving, 0), way, exits[way.square], Leave(name, way.square)
                )
            for facing in (one for one in DIRECTIONS if way.square + one in bulkheads):
                beyond = self.approach.get(way.square + facing, FAR)
                if beyond < self.approach.get(way.square, FAR):
                    is_safe = way.square + facing not in self.sight.seen
                    worth = self._expected_worth(
                        way, self.weights.hiding_worth * is_safe, SEEN * (not is_safe)
                    )
                    blow = orders.Assault(name, bulkheads[way.square + facing].id)
                    yield Candidate(worth - self.weights.step_worth * beyond, way, facing, blow)


def facing_onward(view: BroodView, approach: Mapping[int, float], square: int) -> int:
    """Returns the facing toward a marine next to the square, or else along the way to one."""
    crew = [model.at for model in view.crew()]
    return min(DIRECTIONS, key=lambda way: -1 if square + way in crew else approach.get(square + way, FAR))


@lru_cache(maxsize=256)
def _duel(attacker: Fighter, defender: Fighter) -> tuple[float, float]:
    wins, is_struck = odds.duel(attacker, defender)
    return float(wins), float(is_struck)
