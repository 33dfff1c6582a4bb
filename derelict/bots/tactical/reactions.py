"""Decides how the bot spends command points in the brood's turn."""

from derelict.bots.tactical.analysis import Analysis
from derelict.bots.tactical.last_resort import winning_blast
from derelict.bots.tactical.odds_cache import in_a_row
from derelict.bots.tactical.shots import best_shot
from derelict.core import PASS, Order, Question
from derelict.core.orders import Action, Guard, Overwatch, Shoot, Unjam
from derelict.tactical import options
from derelict.tactical.combat import aiming
from derelict.tactical.table import Model, sight
from derelict.tactical.table.orders import HandOver, Turn

WORTH_A_GUARD = 0.15
SAFE_IN_ASSAULT = 0.2


def react(analysis: Analysis, question: Question) -> Order:
    view = analysis.view
    if blast := winning_blast(view, question):
        return blast
    enemy = view.models.get(question.model or "")
    marines = sorted(view.marines(), key=lambda one: analysis.maps.steps(enemy.at, one.at) if enemy else 0)
    for marine in marines if view.command else ():
        order = _clear_jam(analysis, marine) or (enemy and _meet(analysis, marine, enemy))
        if order and order in question.orders:
            return order
        # Seats are only ever handed on to the first marine with something to do, so they cannot go round.
        if order and HandOver(marine.side) in question.orders and order in options.affordable(view, marine):
            return HandOver(marine.side)
    return PASS


def _clear_jam(analysis: Analysis, marine: Model) -> Action | None:
    view, steps = analysis.view, analysis.maps.steps
    if not (marine.jammed and marine.overwatch):
        return None
    pieces = [(one.at, one.actions) for one in view.enemies()]
    pieces += [(one.at, one.actions) for one in view.blips.values()]
    is_needed = any(points and steps(at, marine.at) <= points + 1 for at, points in pieces)
    return Unjam(marine.id, marine.id) if is_needed else None


def _meet(analysis: Analysis, marine: Model, enemy: Model) -> Action | None:
    view = analysis.view
    steps = analysis.maps.steps(enemy.at, marine.at)
    if not enemy.actions or steps > enemy.actions + 2:
        return None
    is_beside = enemy.at - marine.at in (marine.facing, -marine.facing) or steps == 1
    faces = enemy.at in sight.ahead_of(view, marine) or not is_beside
    if marine not in sight.watchers(view, enemy.at):
        turn = Turn(marine.id, enemy.at - marine.at)
        return turn if steps == 1 and turn in options.affordable(view, marine) else None
    if marine.overwatch and not marine.jammed and steps > 1:
        return None
    dies, wins = analysis.chances.duel(marine, enemy.unit, faces=faces, guard=marine.guard)
    risk = in_a_row(dies, wins, enemy.actions)
    if marine.guard and risk < 2 * SAFE_IN_ASSAULT:
        return None
    if steps > 2 and view.command >= options.STANCE and aiming.overwatch_arm(view, marine):
        return Overwatch(marine.id) if steps <= enemy.actions else None
    if steps > enemy.actions or (steps == 1 and risk < SAFE_IN_ASSAULT and marine.overwatch):
        return None
    offered = options.affordable(view, marine)
    shot = best_shot(analysis, [one for one in offered if _may_fire(analysis, marine, one)])
    if shot and (steps <= view.command or isinstance(shot.target, int)):
        return shot
    return Guard(marine.id) if not shot and steps == 1 and risk > WORTH_A_GUARD else None


def _may_fire(analysis: Analysis, marine: Model, order: Action) -> bool:
    """Whether the order is a shot that leaves the fuel that a goal needs."""
    if not isinstance(order, Shoot):
        return False
    shots = next(arm.shots for arm in marine.arms if arm.weapon == order.weapon)
    is_flame = analysis.view.rulebook.content.weapons[order.weapon].area == "flame"
    return not (is_flame and shots is not None and shots <= len(analysis.task.burning))
