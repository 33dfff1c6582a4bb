"""Turns the mission's goals into what the marines should do now."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from derelict.bots.tactical.distance_maps import FAR, DistanceMaps, Ends, FlowField, Tolls
from derelict.core import DIRECTIONS, walk_distances
from derelict.tactical import using
from derelict.tactical.combat import aiming, fighters
from derelict.tactical.definitions.missions import Goal
from derelict.tactical.routes import Pose
from derelict.tactical.table import Arm, Model, SightLine, View
from derelict.tactical.words import goals
from derelict.tactical.words.conditions import IsAt

CUTTING, BATTERING, DEADLY_HOLE, HOLE = 2, 7, 9, 2
"""These are the extra action points that a bulkhead or a hole is taken to cost."""
POSTS_WITHIN = 7
HUNTING_DISTANCE = 5
URGENCY = (goals.Burn, goals.CounterReaches, goals.KillLeader, goals.Kill, goals.KeepIn, goals.HoldOut)
"""Goals that take a marine off the hulk come after all of these."""


@dataclass
class Task:
    """Where the marines should go, and who matters most, for the mission's most urgent goal."""

    flow: FlowField | None = None
    """With no flow field, the marines hold their ground."""
    key_marine: Model | None = None
    """The marine without whom the task fails."""
    flows: dict[str, FlowField] = field(default_factory=dict)
    """The flow fields of the marines who go another way, by their ids."""
    leaving: bool = False
    burning: tuple[tuple[int, ...], ...] = ()
    """The places that are yet to burn."""
    keep_clear: frozenset[int] = frozenset()
    """The squares of the key marine's way, and of his line of fire."""
    is_defence: bool = False
    posted: set[str] = field(default_factory=set)
    """The marines who bar an exit, and must not be drawn off it."""

    def flow_of(self, marine: Model) -> FlowField | None:
        return self.flows.get(marine.id, self.flow)

    def distance(self, marine: Model) -> int:
        flow = self.flow_of(marine)
        return flow.cost(marine.at, marine.facing) if flow else 0

    def is_key(self, marine: Model) -> bool:
        return self.key_marine is not None and self.key_marine.id == marine.id


def task_for(view: View, maps: DistanceMaps) -> Task:
    mission = view.rulebook.scenario
    for wanted in (mission.goal, mission.major_goal) if view.marines() else ():
        for goal in sorted(wanted, key=_urgency):
            is_open = isinstance(goal, goals.KeepIn) or not goal.progress(view).met
            if is_open and not goal.is_lost(view) and (task := _errand(view, maps, goal)):
                return task
    return Task(is_defence=True)


def flamer_of(view: View, marine: Model) -> Arm | None:
    return next((arm for arm in aiming.ready_arms(view, marine) if view.weapon(arm).area == "flame"), None)


def _urgency(goal: Goal) -> int:
    return URGENCY.index(type(goal)) if type(goal) in URGENCY else len(URGENCY) + (type(goal) is goals.GetOut)


def _errand(view: View, maps: DistanceMaps, goal: Goal) -> Task | None:
    match goal:
        case goals.Burn():
            return _burn(view, maps, tuple(view.terrain.place(name) for name in goal.unburnt(view)))
        case goals.GetOut():
            return Task(_to_exits(view, maps), leaving=True)
        case goals.BringOut():
            return _bring_out(view, maps, goal.object)
        case goals.KillLeader():
            leaders = [one for one in view.enemies() if one.unit == view.rulebook.scenario.leader]
            return _hunt(view, maps, [one.at for one in leaders or view.enemies()], 1 if leaders else None)
        case goals.Kill():
            return _hunt(view, maps, [one.at for one in view.enemies()], None)
        case goals.KeepIn() if view.terrain.exits:
            return _bar_exits(view, maps)
        case goals.CounterReaches():
            squares = _action_squares(view)
            return Task(_to_squares(view, maps, squares)) if squares else None
    return Task(is_defence=True)


def _tolls(view: View, maps: DistanceMaps) -> Tolls:
    """Prices each bulkhead and hole. A saw counts only if its bearer would be the first to get there."""
    bulkheads = []
    for at in view.bulkheads():
        first = min(view.marines(), key=lambda one: maps.steps(at, one.at))
        bulkheads.append((at, CUTTING if fighters.cuts(view, first) else BATTERING))
    holes = [(at, HOLE if view.terrain.beneath(at) else DEADLY_HOLE) for at in view.holes]
    return (*bulkheads, *holes)


def _facing_any_way(costs: Iterable[tuple[int, int]]) -> Ends:
    return tuple(((square, facing), cost) for square, cost in costs for facing in DIRECTIONS)


def _to_squares(view: View, maps: DistanceMaps, squares: Iterable[int]) -> FlowField:
    return maps.flow(_facing_any_way((square, 0) for square in sorted(squares)), _tolls(view, maps))


def _to_exits(view: View, maps: DistanceMaps) -> FlowField:
    ends = tuple(((end.square, end.direction), 1) for end in view.terrain.exits)
    return maps.flow(ends, _tolls(view, maps))


def _bring_out(view: View, maps: DistanceMaps, kind: str) -> Task | None:
    things = [thing for thing in view.objects.values() if thing.kind == kind]
    holders = [view.models[thing.holder] for thing in things if thing.holder in view.models]
    if carrier := next((one for one in holders if one.is_marine), None):
        return Task(_to_exits(view, maps), carrier, leaving=True)
    if lying := [thing.at for thing in things if thing.at in view.terrain.floor]:
        return Task(_to_squares(view, maps, lying))
    return _hunt(view, maps, [one.at for one in holders], 1) if holders else None


def _hunt(view: View, maps: DistanceMaps, hunted: list[int], within: int | None) -> Task:
    """Heads for enemies. With no distance given, the marines go only so near that the brood comes to them."""
    hunted = hunted or [blip.at for blip in view.blips.values()]
    near = walk_distances(view.terrain.around, hunted, steps=within or HUNTING_DISTANCE)
    squares = view.terrain.floor.intersection(near)
    return Task(_to_squares(view, maps, squares)) if squares else Task(is_defence=True)


def _bar_exits(view: View, maps: DistanceMaps) -> Task:
    """Each exit in turn takes the nearest marine who is left. The first has his back to it."""
    task, left, exits = Task(is_defence=True), view.marines(), view.terrain.exits
    for number in range(len(left)):
        end = exits[number % len(exits)]
        if number < len(exits):
            flow = maps.flow((((end.square, -end.direction), 0),), _tolls(view, maps))
        else:
            flow = _to_squares(
                view, maps, walk_distances(view.terrain.around, [end.square], steps=POSTS_WITHIN)
            )
        nearest = min(left, key=lambda one: flow.cost(one.at, one.facing))
        task.flows[nearest.id] = flow
        task.posted.update([nearest.id] * (number < len(exits)))
        left.remove(nearest)
    return task


def _action_squares(view: View) -> list[int]:
    """Lists the named squares where the mission offers an action, or else those that its rules name."""
    trial, marine = view.view(), view.marines()[0]
    offers: dict[int, set[str]] = {}
    for square in (one for _, squares in view.terrain.places for one in squares if one in view.terrain.floor):
        trial.put_model(moved := marine._replace(at=square))
        offers[square] = {use.action for use, _ in using.uses(trial, moved)} - set(view.unit(marine).actions)
    everywhere = set.intersection(*offers.values()) if offers else set()
    parts = view.rulebook.scenario.parts
    tests = [one for path, one in parts if isinstance(one, IsAt) and path[0] == "rules"]
    spoken_of = [square for test in tests for name in test.letters for square in view.terrain.place(name)]
    return [square for square, actions in offers.items() if actions - everywhere] or spoken_of


def _burn(view: View, maps: DistanceMaps, places: tuple[tuple[int, ...], ...]) -> Task | None:
    flamers = {marine: arm for marine in view.marines() if (arm := flamer_of(view, marine))}
    if not flamers:
        return None
    closed = view.closed_doors()
    reach = min(view.weapon(arm).range or FAR for arm in flamers.values())
    rooms = frozenset(one for place in places for at in place for one in view.hulk.section_at(at).squares)
    lines: dict[Pose, tuple[int, SightLine]] = {}
    for pose, target, line in _lines_into(maps, rooms, reach):
        ahead = pose[0] + pose[1]
        door = view.barriers.get(ahead)
        opens = door is not None and door.kind == "door" and not door.open
        shut = closed - {ahead} if opens else closed
        if pose not in lines and target not in shut and line.is_clear(shut):
            lines[pose] = int(opens), line
    if not lines:
        return Task(_to_squares(view, maps, rooms), next(iter(flamers)), burning=places)
    flow = maps.flow(tuple((pose, cost) for pose, (cost, _) in lines.items()), _tolls(view, maps))
    flamer = min(flamers, key=lambda one: flow.cost(one.at, one.facing))
    way = flow.way_from((flamer.at, flamer.facing))
    line = lines[way[-1]][1] if way[-1] in lines else SightLine()
    keep_clear = line.crossed.union(maps.squares_of(way))
    # Once he is near, an escort who is ahead of him must find a post without going back past him.
    barred = flamer.at if len(way) <= POSTS_WITHIN else None
    posts = maps.flow(_posts(maps, way[-1][0], keep_clear, rooms), _tolls(view, maps), barred)
    escorts = {one.id: posts for one in view.marines() if one.id != flamer.id and posts.costs}
    return Task(flow, flamer, escorts, burning=places, keep_clear=keep_clear | rooms)


@lru_cache(8)
def _lines_into(maps: DistanceMaps, rooms: frozenset[int], reach: int) -> list[tuple[Pose, int, SightLine]]:
    terrain = maps.terrain
    near = walk_distances(terrain.around, rooms, steps=reach)
    return [
        ((square, facing), target, line)
        for square in terrain.walkways
        if square in near and square not in rooms
        for facing in DIRECTIONS
        for target, line in terrain.cone(square, facing).items()
        if target in rooms and terrain.range(square, target) <= reach
    ]


def _posts(maps: DistanceMaps, spot: int, way: frozenset[int], rooms: frozenset[int]) -> Ends:
    """Picks escorts' posts near a spot, off the way to it, and far enough in for a second to follow."""
    aside = walk_distances(maps.terrain.around, way, steps=2)
    costs = [
        (square, 2 * steps + 4 * (aside.get(square) == 1) + 12 * (square in rooms))
        for square, steps in maps.steps_from(spot).items()
        if steps <= POSTS_WITHIN and square not in way
    ]
    return _facing_any_way(costs)
