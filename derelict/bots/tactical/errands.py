"""What the mission's goals ask of the marines now."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from derelict.bots.tactical.chart import FAR, Chart, Course, Ends, Tolls
from derelict.core.grid import DIRECTIONS
from derelict.core.paths import spread
from derelict.tactical import using
from derelict.tactical.combat import aiming, fighters
from derelict.tactical.definitions.missions import Goal
from derelict.tactical.routes import Stance
from derelict.tactical.table.pieces import Arm, Model
from derelict.tactical.table.terrain import Line
from derelict.tactical.table.view import View
from derelict.tactical.words import goals
from derelict.tactical.words.conditions import IsAt

CUTTING, BATTERING, DEADLY_HOLE, HOLE = 2, 7, 9, 2
"""Tolls, in action points."""
POSTS_WITHIN = 7
HUNTING_DISTANCE = 5
URGENCY = (goals.Burn, goals.CounterReaches, goals.KillLeader, goals.Kill, goals.KeepIn, goals.HoldOut)
"""Goals that take a marine off the hulk come after all of these."""


@dataclass
class Errand:
    course: Course | None = None
    """With none, the marines hold their ground."""
    key_man: Model | None = None
    """The one without whom it fails."""
    courses: dict[str, Course] = field(default_factory=dict)
    """For those who go another way than `course`."""
    leaving: bool = False
    burning: tuple[tuple[int, ...], ...] = ()
    """The places that are yet to burn."""
    keep_clear: frozenset[int] = frozenset()
    """The key man's way, and his line of fire."""
    is_defence: bool = False
    posted: set[str] = field(default_factory=set)
    """Those who bar an exit, and must not be drawn off it."""

    def course_of(self, marine: Model) -> Course | None:
        return self.courses.get(marine.id, self.course)

    def distance(self, marine: Model) -> int:
        course = self.course_of(marine)
        return course.cost(marine.at, marine.facing) if course else 0

    def is_key(self, marine: Model) -> bool:
        return self.key_man is not None and self.key_man.id == marine.id


def errand_for(view: View, chart: Chart) -> Errand:
    mission = view.rulebook.scenario
    for wanted in (mission.goal, mission.major_goal) if view.marines() else ():
        for goal in sorted(wanted, key=_urgency):
            is_open = isinstance(goal, goals.KeepIn) or not goal.progress(view).met
            if is_open and not goal.is_lost(view) and (errand := _errand(view, chart, goal)):
                return errand
    return Errand(is_defence=True)


def flamer_of(view: View, marine: Model) -> Arm | None:
    return next((arm for arm in aiming.ready_arms(view, marine) if view.weapon(arm).area == "flame"), None)


def _urgency(goal: Goal) -> int:
    return URGENCY.index(type(goal)) if type(goal) in URGENCY else len(URGENCY) + (type(goal) is goals.GetOut)


def _errand(view: View, chart: Chart, goal: Goal) -> Errand | None:
    match goal:
        case goals.Burn():
            return _burn(view, chart, tuple(view.terrain.place(name) for name in goal.unburnt(view)))
        case goals.GetOut():
            return Errand(_to_exits(view, chart), leaving=True)
        case goals.BringOut():
            return _bring_out(view, chart, goal.object)
        case goals.KillLeader():
            leaders = [one for one in view.enemies() if one.unit == view.rulebook.scenario.leader]
            return _hunt(view, chart, [one.at for one in leaders or view.enemies()], 1 if leaders else None)
        case goals.Kill():
            return _hunt(view, chart, [one.at for one in view.enemies()], None)
        case goals.KeepIn() if view.terrain.exits:
            return _bar_exits(view, chart)
        case goals.CounterReaches():
            squares = _workplaces(view)
            return Errand(_to_squares(view, chart, squares)) if squares else None
    return Errand(is_defence=True)


def _tolls(view: View, chart: Chart) -> Tolls:
    """A saw counts only if its bearer would be the first to get there."""
    bulkheads = []
    for at in (at for at, door in view.barriers.items() if door.kind == "bulkhead"):
        first = min(view.marines(), key=lambda one: chart.steps(at, one.at))
        bulkheads.append((at, CUTTING if fighters.cuts(view, first) else BATTERING))
    holes = [(at, HOLE if view.terrain.beneath(at) else DEADLY_HOLE) for at in view.holes]
    return (*bulkheads, *holes)


def _facing_any_way(costs: Iterable[tuple[int, int]]) -> Ends:
    return tuple(((square, facing), cost) for square, cost in costs for facing in DIRECTIONS)


def _to_squares(view: View, chart: Chart, squares: Iterable[int]) -> Course:
    return chart.course(_facing_any_way((square, 0) for square in sorted(squares)), _tolls(view, chart))


def _to_exits(view: View, chart: Chart) -> Course:
    return chart.course(
        tuple(((end.square, end.direction), 1) for end in view.terrain.exits), _tolls(view, chart)
    )


def _bring_out(view: View, chart: Chart, kind: str) -> Errand | None:
    things = [thing for thing in view.objects.values() if thing.kind == kind]
    holders = [view.models[thing.holder] for thing in things if thing.holder in view.models]
    if carrier := next((one for one in holders if one.is_marine), None):
        return Errand(_to_exits(view, chart), carrier, leaving=True)
    if lying := [thing.at for thing in things if thing.at in view.terrain.floor]:
        return Errand(_to_squares(view, chart, lying))
    return _hunt(view, chart, [one.at for one in holders], 1) if holders else None


def _hunt(view: View, chart: Chart, quarry: list[int], within: int | None) -> Errand:
    """With no distance given, they go only so near that the brood will come to them."""
    quarry = quarry or [blip.at for blip in view.blips.values()]
    near = spread(view.terrain.around, quarry, steps=within or HUNTING_DISTANCE)
    squares = view.terrain.floor.intersection(near)
    return Errand(_to_squares(view, chart, squares)) if squares else Errand(is_defence=True)


def _bar_exits(view: View, chart: Chart) -> Errand:
    """Each exit in turn takes the nearest marine who is left. The first has his back to it."""
    errand, left, exits = Errand(is_defence=True), view.marines(), view.terrain.exits
    for number in range(len(left)):
        end = exits[number % len(exits)]
        if number < len(exits):
            course = chart.course((((end.square, -end.direction), 0),), _tolls(view, chart))
        else:
            course = _to_squares(view, chart, spread(view.terrain.around, [end.square], steps=POSTS_WITHIN))
        nearest = min(left, key=lambda one: course.cost(one.at, one.facing))
        errand.courses[nearest.id] = course
        errand.posted.update([nearest.id] * (number < len(exits)))
        left.remove(nearest)
    return errand


def _workplaces(view: View) -> list[int]:
    """The named squares where the mission offers an action, or else those that its rules speak of."""
    trial, marine = view.view(), view.marines()[0]
    offers: dict[int, set[str]] = {}
    for square in (one for _, squares in view.terrain.places for one in squares if one in view.terrain.floor):
        trial.put_model(moved := marine._replace(at=square))
        offers[square] = {use.action for use, _ in using.uses(trial, moved)} - set(view.unit(marine).actions)
    everywhere = set.intersection(*offers.values()) if offers else set()
    tests = [
        one for rule in view.rulebook.scenario.rules.values() for one in rule.if_ if isinstance(one, IsAt)
    ]
    spoken_of = [square for test in tests for name in test.letters for square in view.terrain.place(name)]
    return [square for square, actions in offers.items() if actions - everywhere] or spoken_of


def _burn(view: View, chart: Chart, places: tuple[tuple[int, ...], ...]) -> Errand | None:
    flamers = {marine: arm for marine in view.marines() if (arm := flamer_of(view, marine))}
    if not flamers:
        return None
    closed = view.closed_doors()
    reach = min(view.weapon(arm).range or FAR for arm in flamers.values())
    rooms = frozenset(one for place in places for at in place for one in view.hulk.section_at(at).squares)
    lines: dict[Stance, tuple[int, Line]] = {}
    for stance, target, line in _lines_into(chart, rooms, reach):
        ahead = stance[0] + stance[1]
        door = view.barriers.get(ahead)
        opens = door is not None and door.kind == "door" and not door.open
        shut = closed - {ahead} if opens else closed
        if stance not in lines and target not in shut and line.is_clear(shut):
            lines[stance] = int(opens), line
    if not lines:
        return Errand(_to_squares(view, chart, rooms), next(iter(flamers)), burning=places)
    course = chart.course(tuple((stance, cost) for stance, (cost, _) in lines.items()), _tolls(view, chart))
    flamer = min(flamers, key=lambda one: course.cost(one.at, one.facing))
    way = course.way_from((flamer.at, flamer.facing))
    line = lines[way[-1]][1] if way[-1] in lines else Line()
    keep_clear = line.crossed.union(chart.squares_of(way))
    # Once he is near, an escort who is ahead of him must find a post without going back past him.
    barred = flamer.at if len(way) <= POSTS_WITHIN else None
    posts = chart.course(_posts(chart, way[-1][0], keep_clear, rooms), _tolls(view, chart), barred)
    escorts = {one.id: posts for one in view.marines() if one.id != flamer.id and posts.costs}
    return Errand(course, flamer, escorts, burning=places, keep_clear=keep_clear | rooms)


@lru_cache(8)
def _lines_into(chart: Chart, rooms: frozenset[int], reach: int) -> list[tuple[Stance, int, Line]]:
    terrain = chart.terrain
    near = spread(terrain.around, rooms, steps=reach)
    return [
        ((square, facing), target, line)
        for square in terrain.walkways
        if square in near and square not in rooms
        for facing in DIRECTIONS
        for target, line in terrain.cone(square, facing).items()
        if target in rooms and terrain.range(square, target) <= reach
    ]


def _posts(chart: Chart, spot: int, way: frozenset[int], rooms: frozenset[int]) -> Ends:
    """Near the spot, but off the way to it, and far enough in for a second man to follow."""
    aside = spread(chart.terrain.around, way, steps=2)
    costs = [
        (square, 2 * steps + 4 * (aside.get(square) == 1) + 12 * (square in rooms))
        for square, steps in chart.steps_from(spot).items()
        if steps <= POSTS_WITHIN and square not in way
    ]
    return _facing_any_way(costs)
