"""Chooses the task that a party of marines takes on, and measures how far each square is from it."""

from math import inf
from typing import NamedTuple

from derelict.bots.crawl.reading import Reading
from derelict.bots.crawl.tasks import PATIENCE, MissionTasks, Task
from derelict.core import End, steps_between
from derelict.crawl.exploring.placing import can_breach
from derelict.crawl.table import Model, View

LAYING = 1.8
"""A square that is still to be laid takes this many times as long as one that is there."""
BREACHING = 9
CLAIMED = 14
"""A task that another squad is nearer to counts as this many steps farther."""
DELIVERY = 6
"""Carrying an objective out counts as this many steps farther while others are still to be fetched."""
DETOUR = 6
"""The most steps that a party adds to its way to keep out of a trap."""
SALLY = 12
"""The most steps that a waiting party goes after an enemy that it need not kill."""
OFF_ROUTE = 1000
PARTY_SPREAD = 14
LAST_ROOM_SEARCH = 5
"""The last round in which a squad that must wait looks for a room to do it in."""


class PartyRoute(NamedTuple):
    """The task that a party of marines is heading for, and each square's distance from it."""

    task: Task
    party: list[Model]
    distances: dict[int, int]
    key_marine: Model | None
    """The marine who must get there first."""
    is_retreat: bool
    """None of the work that is left, if any, can be reached."""

    def path(self, view: View, start: int) -> list[int]:
        path, neighbours, distances = [], view.hulk.neighbours, self.distances
        while distances[start]:
            start = min(neighbours[start], key=distances.__getitem__)
            path.append(start)
        return path


class Frontier(NamedTuple):
    """A connection or a breachable wall from which more tiles could be laid."""

    walk: int
    end: End
    wall: str
    """The id of the wall to breach, if it is not a connection."""


def party_of(mission: MissionTasks, model: Model) -> list[Model]:
    """Returns the squad's marines who are near enough to this model to go with it."""
    near = mission.maps.walks(frozenset([model.at]), steps=PARTY_SPREAD)
    return [one for one in mission.view.commanded(model.side) if one.at in near and one.is_marine] or [model]


def choose_route(mission: MissionTasks, reading: Reading, party: list[Model]) -> PartyRoute:
    view = mission.view
    work = mission.work
    if work and any(map(mission.has_cargo, party)):
        work = work + [one._replace(delay=DELIVERY) for one in mission.ways_out if one.kind == "leave"]
    task = _nearest(mission, party, work)
    is_waiting = task is not None and task.kind == "hold"
    if is_waiting:
        task = _waiting_place(mission, party)
    is_retreat = task is None
    task = (
        _quarry(mission, reading, party, is_waiting=is_waiting)
        or task
        or _nearest(mission, party, mission.ways_out)
        or _nearest(mission, party, mission.hunt() + mission.search())
        or _stand_fast(party)
    )
    key_marines = [one for one in party if one in mission.key_marines]
    if task.item:
        key_marines = [one for one in party if mission.carries(one, task.item)]
    elif not is_retreat or view.round >= PATIENCE or mission.deadline:
        key_marines = []
    distances = _distances(mission, party, task)
    key_marine = min(key_marines, key=lambda one: distances[one.at], default=None)
    return PartyRoute(task, party, distances, key_marine, is_retreat)


def _quarry(mission: MissionTasks, reading: Reading, party: list[Model], *, is_waiting: bool) -> Task | None:
    """Picks an enemy that will not come by itself, and is worth going after."""
    view = mission.view
    if not reading.traits or view.round >= PATIENCE or mission.deadline:
        return None
    walks = mission.maps.walks(frozenset([one.at for one in party]))
    # On the move it pays to leave behind those who stay back, but a party that waits has to fetch them.
    sally = (inf if mission.needs_kills else SALLY) if is_waiting else 0
    found = [
        (walks[at], at, name)
        for name, traits in reading.traits.items()
        if (at := view.models[name].at) in walks
        if walks[at] <= max(traits.chase, sally if traits.stays_back else 0)
    ]
    if not found:
        return None
    _, at, name = min(found)
    return Task("destroy", frozenset([at]), name)


def _distances(mission: MissionTasks, party: list[Model], task: Task) -> dict[int, int]:
    """Measures by the shortest way, or round the traps if that is little longer for the whole party."""
    direct = mission.maps.walks(task.squares)
    if not mission.traps or not mission.traps.isdisjoint(task.squares):
        return direct
    safe = mission.maps.walks(task.squares, mission.traps)
    if any(safe.get(one.at, OFF_ROUTE) > direct[one.at] + DETOUR for one in party):
        return direct
    return {square: distance + OFF_ROUTE for square, distance in direct.items()} | safe


def _nearest(mission: MissionTasks, party: list[Model], tasks: list[Task]) -> Task | None:
    """Each task is measured from the marine nearest to it, so going there can only confirm the choice."""
    if not tasks:
        return None
    if len(tasks) == 1 and party[0].at in _walks_to(mission, tasks[0]):
        return tasks[0]
    view = mission.view
    ours = [one.at for one in party]
    walks = mission.maps.walks(frozenset(ours))
    rivals = [one.at for one in view.commanded() if one.side != party[0].side and one.is_marine]
    frontiers: list[Frontier] | None = None
    best, least = None, inf
    for task in tasks:
        if not task.squares:
            return task
        spot, delay = min(task.squares), task.delay
        if task.item and not any(mission.carries(one, task.item) for one in party):
            delay += 100
        if spot in walks:
            cost, way = float(min([walks[square] for square in task.squares])), task
        elif task.kind == "open":
            continue
        else:
            frontiers = _frontiers(view, walks) if frontiers is None else frontiers
            cost, way = _way_toward(mission, frontiers, spot, least - delay) or (inf, task)
        if cost + delay >= least:
            continue
        if rivals and task.kind != "leave" and _range_of(rivals, spot) < _range_of(ours, spot):
            delay += CLAIMED
        if cost + delay < least:
            best, least = way, cost + delay
    return best


def _walks_to(mission: MissionTasks, task: Task) -> dict[int, int]:
    is_laid = task.squares and min(task.squares) in mission.view.hulk.floor
    return mission.maps.walks(task.squares) if is_laid else {}


def _range_of(squares: list[int], spot: int) -> int:
    return min([steps_between(square, spot) for square in squares])


def _frontiers(view: View, walks: dict[int, int]) -> list[Frontier]:
    found = [Frontier(walks[end.square], end, "") for end in view.connections if end.square in walks]
    for wall in view.barriers.values():
        inside = wall.at - wall.direction
        if (wall.kind == "weak_wall" or (wall.kind == "wall" and view.stock.breaches)) and inside in walks:
            found.append(Frontier(walks[inside] + BREACHING, End(wall.at, wall.direction), wall.id))
    return sorted(found)


def _way_toward(
    mission: MissionTasks, frontiers: list[Frontier], spot: int, least: float
) -> tuple[float, Task] | None:
    """Finds the cheapest place from which to lay tiles to a square, if it costs less than `least`."""
    view, best = mission.view, None
    for walk, end, wall in frontiers:
        if walk + LAYING * steps_between(end.square, spot) >= least:
            continue
        cost = walk + LAYING * mission.maps.to_lay(end, spot)
        if cost < least and not wall:
            best, least = Task("open", frozenset([end.square])), cost
        elif cost < least and can_breach(view, view.barriers[end.square]):
            best, least = Task("destroy", frozenset([end.square - end.direction]), wall), cost
    return (least, best) if best else None


def _waiting_place(mission: MissionTasks, party: list[Model]) -> Task:
    """Picks a room to wait in, since all can fire there. The fewer ways in, the better."""
    view = mission.view
    walks = mission.maps.walks(frozenset([one.at for one in party]))
    harmful = {view.section_of(at) for at, _, one in view.face_up() if one.entry_point or one.triggered}
    rooms = [
        Task("hold", frozenset(room.squares) - {end.square for end in room.ends}, None, 5 * len(room.ends))
        for room in view.hulk.sections
        if room.kind == "room" and room.squares[0] in walks and room.number not in harmful
    ]
    if not rooms and view.round <= LAST_ROOM_SEARCH:
        rooms = [one for one in mission.search() if one.kind == "open"]
    return _nearest(mission, party, [one for one in rooms if one.squares]) or _stand_fast(party)


def _stand_fast(party: list[Model]) -> Task:
    return Task("hold", frozenset([party[len(party) // 2].at]))
