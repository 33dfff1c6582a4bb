"""Where the squad could be sent, and by which way it would go."""

from fractions import Fraction
from typing import NamedTuple

from derelict.core import ENEMIES, End, Question, QuestionKind, range_between
from derelict.core.paths import GoalMap
from derelict.crawl import reach, tile_advice
from derelict.crawl.previews.walks import ambush_chance, hazards_on, unflipped
from derelict.crawl.table import Model, Token, View
from derelict.crawl.table.space import hostile_squares, obstacles, watchers


class Course(NamedTuple):
    """The way that the squad would take toward a square, as far as the hulk is laid."""

    aim: int
    """The square that was pointed at, which may be a marker's or lie beyond a connection."""
    name: str
    goal: int
    """The square of floor that it makes for."""
    map: GoalMap
    path: list[int]
    """The squares of the marine who is nearest, from his own."""
    doors: int
    flips: list[Token]
    """The tokens of the first section on the way that has any left to flip."""
    ambush: Fraction
    hazards: list[str]
    """The known dangers that it would halt before."""


def plot(view: View, seat: int, aim: int) -> Course | None:
    """The course to a square of floor, a marker, a connection or an exit, if any way leads toward it."""
    squad, floor = view.commanded(seat), view.hulk.floor
    ends = [end for end in (*view.connections, *view.exits) if end.outside == aim]
    goal = ends[0].square if ends and aim not in floor else aim
    way = _way(view, squad, goal) if goal in floor else None
    if way is None and aim in _far_goals(view):
        goal = _best_connection(view, squad, aim) or goal
        way = _way(view, squad, goal) if goal in floor else None
    if way is None:
        return None
    front = min((one for one in squad if one.at in way.distances), key=lambda one: way.distances[one.at])
    path = [front.at, *way.path(view.hulk.neighbours, front.at, len(floor))]
    entered = [number for number in dict.fromkeys(floor[at] for at in path) if number != floor[front.at]]
    flips = next(filter(None, (unflipped(view, number) for number in entered)), [])
    doors = len(set(path).intersection(view.closed_doors()))
    hazards = hazards_on(view, front, path[1:], set(entered))
    return Course(aim, _name(view, aim), goal, way, path, doors, flips, ambush_chance(view, flips), hazards)


def in_contact(view: View, seat: int) -> Model | None:
    """An enemy that one of the squad sees. While there is one, each order is the player's own."""
    enemies = (one for one in view.models.values() if one.side == ENEMIES and not one.asleep)
    return next((one for one in enemies if any(by.side == seat for by in watchers(view, one.at))), None)


def why_not(view: View, question: Question) -> str:
    """Why the squad cannot advance at all."""
    if question.kind != QuestionKind.TURN:
        return "The squad advances between two actions"
    if enemy := in_contact(view, question.player):
        return f"The squad does not advance with the {enemy.name.lower()} in sight"
    return "" if any(one.actions for one in view.commanded(question.player)) else "Nobody has an action left"


def suggestions(view: View, seat: int) -> list[int]:
    """Where the squad could be sent: to what the goal needs, nearest first, and then to connections."""
    squad = view.commanded(seat)
    if not squad:
        return []
    here = squad[0].at
    objectives, exits = tile_advice.destinations_from(view, here)
    objectives += [at for at, token, _ in view.face_up() if token.objective]
    exits = [*(end.outside for end in view.exits), *(one for one in exits if one not in view.hulk.floor)]
    groups = objectives, [end.outside for end in view.connections], exits
    groups = groups if objectives or not tile_advice.is_time_to_leave(view) else (exits, *groups[:2])
    ordered = (at for group in groups for at in sorted(group, key=lambda at: range_between(here, at)))
    return [at for at in dict.fromkeys(ordered) if plot(view, seat, at)]


def _far_goals(view: View) -> set[int]:
    """What may be pointed at although no passage leads there yet."""
    sleepers = (one.at for one in view.marines() if one.asleep)
    return {
        *view.hulk.floor,
        *(one.at for one in view.markers),
        *(end.outside for end in view.exits),
        *sleepers,
    }


def _way(view: View, squad: list[Model], goal: int) -> GoalMap | None:
    """The map to a goal, round hazards and enemies if it can be. A door counts as several steps."""
    doors = frozenset(view.closed_doors())
    walls = frozenset(obstacles(view) - doors)
    held = walls | (hostile_squares(view, 0) - doors)
    risky = reach.hazards(view) - {one.at for one in squad}
    for blocked in (held | risky, held, walls):
        way = view.hulk.goal_map(frozenset([goal]), blocked, doors)
        if any(one.at in way.distances for one in squad):
            return way
    return None


def _best_connection(view: View, squad: list[Model], aim: int) -> int | None:
    parts = view.hulk.parts
    if not squad or parts.get(aim) in {parts.get(one.at) for one in squad}:
        return None
    origins = frozenset(one.at for one in squad if one.at in parts)
    walked = view.hulk.goal_map(origins, frozenset(obstacles(view).difference(view.closed_doors()))).distances

    def cost(end: End) -> float:
        return tile_advice.distance_to_lay(view, end, aim) + tile_advice.WALKING * walked[end.square]

    best = min((end for end in view.connections if end.square in walked), key=cost, default=None)
    return best.square if best else None


def _name(view: View, aim: int) -> str:
    names = [f"the {one.kind}" for one in view.markers if one.at == aim]
    names += ["the exit" for end in view.exits if end.outside == aim]
    names += ["the connection" for end in view.connections if end.outside == aim]
    names += [f"the {view.name_of(token).lower()}" for at, token, _ in view.face_up() if at == aim]
    return next(iter(names), "that square")
