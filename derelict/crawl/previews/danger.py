"""What the enemy could do in its next turn, as far as the players know."""

from collections import Counter
from fractions import Fraction

from derelict.catalog import walk
from derelict.core import ENEMIES, FAR, End, range_between, walk_distances
from derelict.core.sight import is_clear
from derelict.crawl import using, warned_attacks
from derelict.crawl.combat import risks
from derelict.crawl.combat.odds import chance_to_roll_under
from derelict.crawl.definitions.rules import Action
from derelict.crawl.enemy import actions as enemy_actions
from derelict.crawl.enemy.blip_actions import BLIP_MOVE
from derelict.crawl.enemy.entry_points import landing_points
from derelict.crawl.enemy.threat import coming_pool, release_chance
from derelict.crawl.table import Model, View
from derelict.crawl.table.space import around, hostile_squares, obstacles
from derelict.crawl.table.values import ACTIONS, actions_of, melee_of, move_of
from derelict.script import Effect, Target


def threatened(view: View) -> set[int]:
    """The squares that enemies have marked, or could attack if no door fell and nobody moved."""
    neighbours, barred = view.hulk.neighbours, obstacles(view) | hostile_squares(view, ENEMIES)
    stands: set[int] = set()
    squares = set(warned_attacks.marked_squares(view))
    for blip in view.blips.values():
        if blip.at not in barred:
            steps = ACTIONS * BLIP_MOVE - (blip.outside is not None)
            stands.update(walk_distances(neighbours, [blip.at], barred, steps))
    for model in view.models.values():
        if model.side == ENEMIES and (actions := actions_of(view, model)):
            move = move_of(view, model)
            if melee_of(view, model):
                stands.update(walk_distances(neighbours, [model.at], barred, actions * move))
            reach = list(walk_distances(neighbours, [model.at], barred, (actions - 1) * move))
            squares |= _ranged_squares(view, model, reach)
            for action in _harmful_actions(view, model):
                if action.target and action.target.is_measured:
                    steps = (actions - action.costs.actions) * move
                    origins = walk_distances(neighbours, [model.at], barred, steps)
                    squares |= _squares_aimed_at(view, action.target, list(origins))
    return squares | stands | {near for square in stands for near in around(view, square, ENEMIES)}


def uncounted(view: View) -> list[str]:
    """The names of the enemies that could harm a marine in a way that `threatened` cannot foresee."""
    names = (
        model.name
        for model in view.models.values()
        if model.side == ENEMIES
        for action in _harmful_actions(view, model)
        if not _is_plain(action)
    )
    return list(dict.fromkeys(names))


def _harmful_actions(view: View, model: Model) -> list[Action]:
    """The actions that an enemy has ready for its next turn, and that do harm with no warning."""
    return [
        offer.action
        for offer in enemy_actions.all_of(view, model)
        if not using.rounds_to_wait(view, model.id, offer.name)
        and using.uses_left(view, model.id, offer.name, offer.action) != 0
        and any(_harms(effect) for effect in offer.action.do if effect.word != enemy_actions.WARNING)
    ]


def harms_on_death(view: View, model: Model, path: str) -> bool:
    """Whether the rule at a path is one by which a model does harm as it dies."""
    rules = view.rulebook.content.units[model.unit].triggered.get("destroyed", ())
    return any(
        path == f"units.{model.unit}.rules.{name}" and any(map(_harms, rule.do)) for name, rule in rules
    )


def _harms(effect: Effect) -> bool:
    return any(getattr(part, "word", "") in (*risks.HARMFUL, *risks.HINDERING) for _, part in walk(effect))


def _is_plain(action: Action) -> bool:
    """Whether an action touches nobody but its target, whom it finds by range."""
    searches = (part for effect in action.do for _, part in walk(effect) if isinstance(part, Target))
    is_aimed = action.target is not None and action.target.is_measured and action.target.of == "this"
    return is_aimed and all(one.named or one.kinds == ("enemies",) for one in searches)


def _squares_aimed_at(view: View, target: Target, origins: list[int]) -> set[int]:
    floor, doors = view.hulk.floor, view.closed_doors()
    if not {"marines", "models", "squares"} & set(target.kinds):
        return set()
    near = (
        floor
        if target.steps is None
        else walk_distances(view.hulk.neighbours, origins, obstacles(view), target.steps)
    )
    longest = FAR if target.within is None else target.within
    return {
        square
        for square in near
        if any(
            (target.beyond or 0) < range_between(at, square) <= longest
            and (not target.in_sight or is_clear(at, square, floor, doors))
            for at in origins
        )
    }


def _ranged_squares(view: View, model: Model, stands: list[int]) -> set[int]:
    floor, squares = view.hulk.floor, set[int]()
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
