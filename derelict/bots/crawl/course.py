"""Which errand a party of marines takes on, and how far each square is from it."""

from math import inf
from typing import NamedTuple

from derelict.bots.crawl.mission import PATIENCE, Errand, Mission
from derelict.core.grid import steps_between
from derelict.core.shapes import End
from derelict.crawl.exploring.placing import can_breach
from derelict.crawl.table.pieces import Model
from derelict.crawl.table.view import View

LAYING = 1.8
"""A square that is still to be laid takes this many times as long as one that is there."""
BREACHING = 9
CLAIMED = 14
"""The delay on an errand that another squad is nearer to."""
DELIVERY = 6
"""The delay on carrying an objective out while others are still to be fetched."""
DETOUR = 6
"""The most steps that a party adds to its way to keep out of a trap."""
OFF_COURSE = 1000
PARTY_SPREAD = 14
SEARCH_FOR_GROUND = 5
"""The last round in which a squad that must wait looks for a room to do it in."""


class Course(NamedTuple):
    errand: Errand
    party: list[Model]
    distances: dict[int, int]
    ward: Model | None
    """The marine who must get there first."""
    is_retreat: bool
    """None of the work that is left, if any, can be reached."""

    def path(self, view: View, start: int) -> list[int]:
        path, neighbours, distances = [], view.hulk.neighbours, self.distances
        while distances[start]:
            start = min(neighbours[start], key=distances.__getitem__)
            path.append(start)
        return path


class Growth(NamedTuple):
    """A place from which the hulk could grow."""

    walk: int
    end: End
    wall: str
    """The id of the wall to breach, if it is not a connection."""


def party_of(mission: Mission, model: Model) -> list[Model]:
    """The squad's marines who are near enough to this model to go with it."""
    near = mission.charts.walks(frozenset([model.at]), steps=PARTY_SPREAD)
    return [one for one in mission.view.commanded(model.side) if one.at in near and one.is_marine] or [model]


def set_course(mission: Mission, party: list[Model]) -> Course:
    view = mission.view
    work = mission.work
    if work and any(map(mission.has_cargo, party)):
        work = work + [one._replace(delay=DELIVERY) for one in mission.ways_out if one.kind == "leave"]
    errand = _nearest(mission, party, work)
    if errand and errand.kind == "hold":
        errand = _ground(mission, party)
    is_retreat = errand is None
    errand = (
        errand
        or _nearest(mission, party, mission.ways_out)
        or _nearest(mission, party, mission.hunt() + mission.search())
        or _stand_fast(party)
    )
    wards = [one for one in party if one in mission.wards]
    if errand.item:
        wards = [one for one in party if mission.carries(one, errand.item)]
    elif not is_retreat or view.round >= PATIENCE or mission.deadline:
        wards = []
    distances = _distances(mission, party, errand)
    ward = min(wards, key=lambda one: distances[one.at], default=None)
    return Course(errand, party, distances, ward, is_retreat)


def _distances(mission: Mission, party: list[Model], errand: Errand) -> dict[int, int]:
    """By the shortest way, or round the traps if that is little longer for them all."""
    direct = mission.charts.walks(errand.squares)
    if not mission.traps or not mission.traps.isdisjoint(errand.squares):
        return direct
    safe = mission.charts.walks(errand.squares, mission.traps)
    if any(safe.get(one.at, OFF_COURSE) > direct[one.at] + DETOUR for one in party):
        return direct
    return {square: distance + OFF_COURSE for square, distance in direct.items()} | safe


def _nearest(mission: Mission, party: list[Model], errands: list[Errand]) -> Errand | None:
    """Measured from whoever is nearest, so that going there can only confirm the choice."""
    if not errands:
        return None
    if len(errands) == 1 and party[0].at in _walks_to(mission, errands[0]):
        return errands[0]
    view = mission.view
    ours = [one.at for one in party]
    walks = mission.charts.walks(frozenset(ours))
    rivals = [one.at for one in view.commanded() if one.side != party[0].side and one.is_marine]
    growth: list[Growth] | None = None
    best, least = None, inf
    for errand in errands:
        if not errand.squares:
            return errand
        spot, delay = min(errand.squares), errand.delay
        if errand.item and not any(mission.carries(one, errand.item) for one in party):
            delay += 100
        if spot in walks:
            cost, way = float(min([walks[square] for square in errand.squares])), errand
        elif errand.kind == "open":
            continue
        else:
            growth = _growth(view, walks) if growth is None else growth
            cost, way = _way_toward(mission, growth, spot, least - delay) or (inf, errand)
        if cost + delay >= least:
            continue
        if rivals and errand.kind != "leave" and _range_of(rivals, spot) < _range_of(ours, spot):
            delay += CLAIMED
        if cost + delay < least:
            best, least = way, cost + delay
    return best


def _walks_to(mission: Mission, errand: Errand) -> dict[int, int]:
    is_laid = errand.squares and min(errand.squares) in mission.view.hulk.floor
    return mission.charts.walks(errand.squares) if is_laid else {}


def _range_of(squares: list[int], spot: int) -> int:
    return min([steps_between(square, spot) for square in squares])


def _growth(view: View, walks: dict[int, int]) -> list[Growth]:
    """The nearest first."""
    found = [Growth(walks[end.square], end, "") for end in view.connections if end.square in walks]
    for wall in view.barriers.values() if view.stock.breaches else ():
        inside = wall.at - wall.direction
        if wall.kind == "wall" and inside in walks:
            found.append(Growth(walks[inside] + BREACHING, End(wall.at, wall.direction), wall.id))
    return sorted(found)


def _way_toward(
    mission: Mission, growth: list[Growth], spot: int, least: float
) -> tuple[float, Errand] | None:
    """The cheapest place from which to lay tiles to a square, if it costs less than `least`."""
    view, best = mission.view, None
    for walk, end, wall in growth:
        if walk + LAYING * steps_between(end.square, spot) >= least:
            continue
        cost = walk + LAYING * mission.charts.to_lay(end, spot)
        if cost < least and not wall:
            best, least = Errand("open", frozenset([end.square])), cost
        elif cost < least and can_breach(view, view.barriers[end.square]):
            best, least = Errand("destroy", frozenset([end.square - end.direction]), wall), cost
    return (least, best) if best else None


def _ground(mission: Mission, party: list[Model]) -> Errand:
    """Somewhere to wait: a room, where all can fire, with few ways in."""
    view = mission.view
    walks = mission.charts.walks(frozenset([one.at for one in party]))
    harmful = {view.section_of(at) for at, _, one in view.face_up() if one.entry_point or one.triggered}
    rooms = [
        Errand("hold", frozenset(room.squares) - {end.square for end in room.ends}, None, 5 * len(room.ends))
        for room in view.hulk.sections
        if room.kind == "room" and room.squares[0] in walks and room.number not in harmful
    ]
    if not rooms and view.round <= SEARCH_FOR_GROUND:
        rooms = [one for one in mission.search() if one.kind == "open"]
    return _nearest(mission, party, [one for one in rooms if one.squares]) or _stand_fast(party)


def _stand_fast(party: list[Model]) -> Errand:
    return Errand("hold", frozenset([party[len(party) // 2].at]))
