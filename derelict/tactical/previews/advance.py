"""The squad's advance: each marine's cheapest walk toward a square, until something needs the player."""

from collections.abc import Iterator
from typing import NamedTuple

from derelict.core import Order, Question, QuestionKind, shortest_path, walk_distances
from derelict.script.previews import BaseAdvance, Halt
from derelict.tactical.previews import lanes, routines, status
from derelict.tactical.previews.plans import OrderPlanner, enemies_seen, hazards
from derelict.tactical.previews.routines import Look
from derelict.tactical.table import View


class Course(NamedTuple):
    """The way that the squad would take to a square."""

    aim: int
    distances: dict[int, int]
    path: list[int]
    """The squares of the marine who is nearest, from his own."""
    doors: int
    hazards: list[str]
    """What it would halt before, since a marine would have to roll for it."""


def plot(view: View, seat: int, aim: int) -> Course | None:
    """The course to a square of floor or an exit, round hazards if there is a way round."""
    terrain, squad = view.terrain, view.marines(seat)
    goal = next((end.square for end in terrain.exits if end.outside == aim), aim)
    neighbours = {
        square: [link.to for link in links if link.kind in ("step", "climb")]
        for square, links in terrain.marine_links.items()
    }
    if goal not in neighbours or goal not in view.hulk.floor:
        return None
    walls = set(view.bulkheads())
    risky = {*view.flames, *view.holes, *(cloud.at for cloud in view.clouds)}
    for blocked in (walls | risky, walls):
        distances = walk_distances(neighbours, [goal], blocked)
        if starts := [one.at for one in squad if one.at in distances]:
            start = min(starts, key=distances.__getitem__)
            path = [start, *shortest_path(neighbours, distances, start)]
            doors = len(set(path).intersection(view.closed_doors()))
            return Course(aim, distances, path, doors, hazards(view, tuple(path[1:])))
    return None


def why_not(view: View, question: Question) -> str:
    """Why the squad cannot advance at all."""
    if question.kind != QuestionKind.TURN:
        return "The squad advances in your own turn"
    squad = view.marines(question.player)
    if seen := sorted(name for marine in squad for name in enemies_seen(view, marine)):
        return f"The squad does not advance with the {view.models[seen[0]].name.lower()} in sight"
    return "" if any(map(routines.is_free, squad)) else "Everyone has spent his points, or holds his post"


def suggestions(view: View, seat: int) -> list[int]:
    """The mission's places and then its exits, the nearest first."""
    places = [place.squares[len(place.squares) // 2] for place in status.places(view)]
    groups = places, [end.outside for end in view.terrain.exits]
    found = (filter(None, (plot(view, seat, aim) for aim in group)) for group in groups)
    return [
        one.aim for group in found for one in sorted(group, key=lambda one: len(one.path)) if one.path[1:]
    ]


class Advance(BaseAdvance[View]):
    """One squad's advance toward a square, on the marines' own points."""

    is_news = staticmethod(routines.is_news)
    suggestions = staticmethod(suggestions)

    def _orders(self, look: Look) -> Iterator[Order]:
        if why := why_not(*look()):
            raise Halt(why)
        yield from routines.release(look)
        view = look()[0]
        if (course := plot(view, self.seat, self.aim)) is None:
            raise Halt("No way leads there")
        squad = [
            one for one in view.marines(self.seat) if routines.is_free(one) and one.at in course.distances
        ]
        for marine in sorted(squad, key=lambda one: (one.id != view.active, course.distances[one.at])):
            view = look()[0]
            planner = OrderPlanner(view, marine)
            if plan := routines.closer(planner, course.distances, lanes.danger(view), may_open=True):
                yield from routines.carry_out(look, plan, auto_overwatch=True)
            view, question = look()
            if (now := view.models.get(marine.id)) is None or question.kind != QuestionKind.TURN:
                return
            if seen := sorted(enemies_seen(view, now)):
                raise Halt(f"{now.name} sees the {view.models[seen[0]].name.lower()}")
            if plan and not course.distances[now.at] and now.actions:
                raise Halt(f"{now.name} is there, with points to spend")
            if course.hazards and not plan and now.at == course.path[0]:
                raise Halt(f"The way is barred by {course.hazards[0]}")
            if stance := routines.stance_for(question, now):
                yield stance
