"""Which errand a party of marines takes on, and how far each square is from it."""

from collections.abc import Iterator
from typing import NamedTuple

from derelict.bots.tactician.mission import PATIENCE, Errand, Mission
from derelict.core.grid import steps_between
from derelict.core.paths import descend
from derelict.core.shapes import End
from derelict.crawl.exploring.placing import can_breach
from derelict.crawl.steering import distance_to_lay
from derelict.crawl.table.pieces import Model
from derelict.crawl.table.view import View

LAYING = 1.8
"""A square that is still to be laid takes this many times as long as one that is there."""
BREACHING = 9
CLAIMED = 14
"""The delay on an errand that another squad is nearer to."""
DELIVERY = 6
"""The delay on carrying an objective out while others are still to be fetched."""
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
        return descend(view.hulk.neighbours, self.distances, start)


def party_of(view: View, model: Model) -> list[Model]:
    """The squad's marines who are near enough to this model to go with it."""
    near = view.hulk.slope(frozenset([model.at])).distances
    friends = [one for one in view.commanded(model.side) if one.is_marine]
    return [one for one in friends if near.get(one.at, PARTY_SPREAD + 1) <= PARTY_SPREAD] or [model]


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
    distances = view.hulk.slope(errand.squares).distances
    ward = min(wards, key=lambda one: distances[one.at], default=None)
    return Course(errand, party, distances, ward, is_retreat)


def _nearest(mission: Mission, party: list[Model], errands: list[Errand]) -> Errand | None:
    """Measured from whoever is nearest, so that going there can only confirm the choice."""
    view = mission.view
    walks = view.hulk.slope(frozenset(one.at for one in party)).distances
    rivals = [one for one in view.commanded() if one.side != party[0].side and one.is_marine]
    best, least = None, 0.0
    for errand in errands:
        if not errand.squares:
            return errand
        if errand.item and not any(mission.carries(one, errand.item) for one in party):
            errand = errand._replace(delay=errand.delay + 100)
        spot = min(errand.squares)
        delay = errand.delay
        if rivals and errand.kind != "leave" and _range_of(rivals, spot) < _range_of(party, spot):
            delay += CLAIMED
        if spot in walks:
            ways = [(float(min(walks[square] for square in errand.squares)), errand)]
        else:
            ways = [] if errand.kind == "open" else list(_ways_toward(view, walks, spot))
        for cost, way in ways:
            if best is None or cost + delay < least:
                best, least = way, cost + delay
    return best


def _range_of(models: list[Model], square: int) -> int:
    return min([steps_between(model.at, square) for model in models])


def _ways_toward(view: View, walks: dict[int, int], spot: int) -> Iterator[tuple[float, Errand]]:
    """The places from which the hulk could grow toward a square."""
    for end in view.connections:
        if end.square in walks:
            cost = walks[end.square] + LAYING * distance_to_lay(view, end, spot)
            yield cost, Errand("open", frozenset([end.square]))
    for wall in view.barriers.values() if view.stock.breaches else ():
        inside = wall.at - wall.direction
        if wall.kind == "wall" and inside in walks and can_breach(view, wall):
            cost = walks[inside] + LAYING * distance_to_lay(view, End(wall.at, wall.direction), spot)
            yield cost + BREACHING, Errand("destroy", frozenset([inside]), wall.id)


def _ground(mission: Mission, party: list[Model]) -> Errand:
    """Somewhere to wait: a room, where all can fire, with few ways in."""
    view = mission.view
    walks = view.hulk.slope(frozenset(one.at for one in party)).distances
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
