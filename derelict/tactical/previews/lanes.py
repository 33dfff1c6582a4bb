"""Arcs, overwatch lanes, and where the brood could strike."""

from derelict.core import walk_distances
from derelict.tactical.combat import aiming
from derelict.tactical.table import Model, View, sight
from derelict.tactical.table.steps import BLIP_POINTS, square_of
from derelict.tactical.table.values import points_of


def arc(view: View, model: Model, at: int, facing: int) -> list[int]:
    """Returns the squares that a model would see from this square and facing."""
    return sight.seen_from(view, at, facing, sight.blockers(view) - {model.at})


def lane(view: View, model: Model) -> list[int]:
    """The squares that a model covers when it is on overwatch."""
    arm = aiming.overwatch_arm(view, model)
    reach = aiming.overwatch_range(view.weapon(arm)) if arm else 0
    return aiming.in_line_of_fire(view, model.at, model.facing, reach) if reach else []


def lanes(view: View) -> dict[str, list[int]]:
    """Returns the lane of each model that is on overwatch and could fire."""
    return {model.id: lane(view, model) for model in view.crew() if model.overwatch and not model.jammed}


def danger(view: View) -> set[int]:
    """The squares that an enemy or blip could walk up to and assault in one turn, were the way clear."""
    walls = set(view.bulkheads())
    reach = {square_of(blip): BLIP_POINTS for blip in view.blips.values()}
    reach |= {enemy.at: points_of(view, enemy) for enemy in view.enemies()}
    around, floor = view.terrain.around, view.terrain.floor
    return {
        one for at, points in reach.items() for one in walk_distances(around, [at], walls, points)
    } & floor
