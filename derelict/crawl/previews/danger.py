"""What the enemy could do in its next turn, as far as the players know."""

from collections import Counter
from fractions import Fraction

from derelict.core import ENEMIES, End, range_between, walk_distances
from derelict.core.sight import is_clear
from derelict.crawl.combat.odds import chance_to_roll_under
from derelict.crawl.enemy.acting import PSYCHIC_RANGE
from derelict.crawl.enemy.blip_actions import BLIP_MOVE
from derelict.crawl.enemy.entry_points import landing_points
from derelict.crawl.enemy.threat import coming_pool, release_chance
from derelict.crawl.table import Model, View
from derelict.crawl.table.space import around, hostile_squares, obstacles
from derelict.crawl.table.values import ACTIONS, actions_of, melee_of, move_of


def threatened(view: View) -> set[int]:
    """The squares that known enemies and blips could attack, if no door fell and nobody moved."""
    neighbours, barred = view.hulk.neighbours, obstacles(view) | hostile_squares(view, ENEMIES)
    stands: set[int] = set()
    squares: set[int] = set()
    for blip in view.blips.values():
        if blip.at not in barred:
            stands.update(
                walk_distances(
                    neighbours, [blip.at], barred, ACTIONS * BLIP_MOVE - (blip.outside is not None)
                )
            )
    for model in view.models.values():
        if model.side == ENEMIES and (actions := actions_of(view, model)):
            move = move_of(view, model)
            if melee_of(view, model):
                stands.update(walk_distances(neighbours, [model.at], barred, actions * move))
            squares |= _ranged_squares(
                view, model, list(walk_distances(neighbours, [model.at], barred, (actions - 1) * move))
            )
    return squares | stands | {near for square in stands for near in around(view, square, ENEMIES)}


def _ranged_squares(view: View, model: Model, stands: list[int]) -> set[int]:
    floor, squares = view.hulk.floor, set()
    if view.rulebook.content.units[model.unit].psychic:
        squares = {one for one in floor if any(range_between(one, at) <= PSYCHIC_RANGE for at in stands)}
    if model.arms:
        longest = max(view.weapon(arm).reach for arm in model.arms)
        blockers = view.closed_doors() | hostile_squares(view, ENEMIES)
        for at in stands:
            in_range = (one for one in view.hulk.in_view(at) if range_between(at, one) <= longest)
            squares.update(
                [one for one in in_range if one not in squares and is_clear(at, one, floor, blockers)]
            )
    return squares


def landings(view: View) -> dict[End, int]:
    """How many blips would come in at each point, if the pool broke loose in the coming enemy turn."""
    return Counter(landing_points(view, coming_pool(view)))


def break_chance(view: View) -> Fraction:
    """The chance that the pool breaks loose at the roll under way, or else at the next."""
    players = len(view.seats_aboard())
    if not players:
        return Fraction(0)
    is_rolled = view.stock.supply or view.rulebook.scenario.setup.supply.reshuffled
    if view.stage == "threat" and is_rolled:
        return chance_to_roll_under(players, view.stock.pool)
    return release_chance(view)
