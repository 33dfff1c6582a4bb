"""The bot's answer to each kind of question."""

from derelict.bots.crawl.analysis import Analysis
from derelict.bots.crawl.attack_scores import AttackScorer, enemy_worth
from derelict.bots.crawl.order_scores import OrderScorer
from derelict.bots.crawl.use_scores import (
    ESSENTIAL,
    afar_value,
    can_use_from_afar,
    crushing_value,
    door_ahead,
    finding_value,
    use_value,
)
from derelict.core import ENEMIES, PASS, Choose, Order, Question, QuestionKind, range_between
from derelict.core.events import Contested
from derelict.core.orders import END_TURN, HOLD, Action, Shoot, Use
from derelict.core.sight import is_clear
from derelict.crawl import command
from derelict.crawl.actions import ActionLister, is_free
from derelict.crawl.table import Model
from derelict.crawl.table.orders import FOCUS, Command
from derelict.crawl.table.values import command_limit

WORTH_A_POINT = 1.1
"""An action must gain this much to be bought, since a kept command point can still stop an attack."""
WORTH_A_SPARE_POINT = 0.5
WORTH_A_REACTION = 0.9
WORTH_AN_ITEM = 0.45
AILING = 10
"""Of several marines, one with a bad status is chosen first, since the choice is likely to be a cure."""


def answer(analysis: Analysis, question: Question) -> Order:
    model = analysis.view.models.get(question.model or "")
    match question.kind:
        case QuestionKind.TURN:
            return _turn(analysis, question)
        case QuestionKind.FOCUS:
            return _focus(analysis, question)
        case QuestionKind.ATTACKED | QuestionKind.SIGHTED:
            return _react(analysis, question)
        case QuestionKind.CHOOSE:
            return max(question.orders, key=lambda order: _choice_value(analysis, model, order))
        case QuestionKind.COMMAND if model:
            return _bought_action(OrderScorer(analysis, model, 0), list(question.orders))[0]
        case QuestionKind.MOVE_ON if model:
            return OrderScorer(analysis, model, model.actions).best(question.orders)[0]
        case QuestionKind.OVERWATCH if _is_a_decoy(analysis, question):
            return PASS
        case (
            QuestionKind.FREE_MELEE
            | QuestionKind.SECOND_SHOT
            | QuestionKind.AMMUNITION
            | QuestionKind.OVERWATCH
        ) if model:
            order, value = _best_attack(AttackScorer(analysis, model), list(question.orders))
            return order if value > 0 else PASS
    return question.default or question.orders[0]


def _turn(analysis: Analysis, question: Question) -> Order:
    view = analysis.view
    menus: dict[str, list[Order]] = {}
    for order in question.orders:
        if isinstance(order, Use) and order.free:
            if view.models[order.model].side == analysis.seat and _is_time_for(analysis, order):
                return order
        elif isinstance(order, Action):
            menus.setdefault(order.model, []).append(order)
    for model in _in_turn(analysis, [view.models[name] for name in menus]):
        order, gain = OrderScorer(analysis, model, model.actions - 1).best(menus[model.id])
        if gain > 0 or model.is_marine:
            return order
    return _spend_point(analysis, question) or END_TURN


def _in_turn(analysis: Analysis, waiting: list[Model]) -> list[Model]:
    active = analysis.view.active
    if len(waiting) == 1 or any(model.id == active for model in waiting):
        return sorted(waiting, key=lambda model: model.id != active)
    return sorted(waiting, key=lambda model: _precedence(analysis, model))


def _precedence(analysis: Analysis, model: Model) -> tuple[bool, bool, int]:
    """Marines who have a shot act first. Then the front moves, to make room for the rest."""
    route = analysis.route(model)
    return not _has_shot(analysis, model), model != route.key_marine, route.distances[model.at]


def _has_shot(analysis: Analysis, model: Model) -> bool:
    view = analysis.view
    return any(
        analysis.aim.can_hit(view.weapon(arm), model.at, enemy.at)
        for enemy in analysis.enemies
        if is_clear(model.at, enemy.at, view.hulk.floor)
        for arm in model.arms
        if arm.ready
    )


def _is_time_for(analysis: Analysis, order: Use) -> bool:
    value = use_value(analysis, analysis.view.models[order.model], order)
    token = analysis.view.tokens.get(order.source)
    item = analysis.view.encounter(token).item if token and token.holder else None
    # An item with several uses is kept for a good one.
    return value > (WORTH_AN_ITEM if item and len(item.actions) > 1 else 0)


def _own_commands(analysis: Analysis, question: Question) -> list[Model]:
    models = [analysis.view.models[order.model] for order in question.orders if isinstance(order, Command)]
    return [model for model in models if model.side == analysis.seat and model.is_marine]


def _spend_point(analysis: Analysis, question: Question) -> Order | None:
    view = analysis.view
    is_spare = view.squads[analysis.seat].command >= max(2, command_limit(view, analysis.seat))
    best, most = None, WORTH_A_SPARE_POINT if is_spare else WORTH_A_POINT
    menu = ActionLister(view, analysis.seat)
    for model in _own_commands(analysis, question):
        scorer, steps = OrderScorer(analysis, model, 0), command.commanded_move(view, model.id)
        if scorer.most_to_gain(steps) <= most:
            continue
        orders = [one for one in menu.actions(model, steps) if not is_free(one)]
        gain = _bought_action(scorer, orders)[1] if orders else 0
        if gain > most:
            best, most = Command(model.id), gain
    return best


def _bought_action(scorer: OrderScorer, orders: list[Order]) -> tuple[Order, float]:
    analysis, model = scorer.analysis, scorer.model
    attack, value = _best_attack(scorer.targets, orders)
    if value > WORTH_A_REACTION:
        return attack, value
    # A point that bought a Use that earned a point could go round for ever.
    needed = [
        one for one in orders if not isinstance(one, Use) or use_value(analysis, model, one) >= ESSENTIAL / 2
    ]
    return scorer.best(needed or orders)


def _best_attack(targets: AttackScorer, orders: list[Order]) -> tuple[Order, float]:
    best = max(orders, key=targets.value)
    return best, targets.value(best)


def _react(analysis: Analysis, question: Question) -> Order:
    for order in question.orders:
        if isinstance(order, Use) and _helps_now(analysis, question, order):
            return order
    best: Order = PASS
    most = WORTH_A_REACTION
    for model in _own_commands(analysis, question) if question.kind == QuestionKind.ATTACKED else ():
        if not _has_shot(analysis, model):
            continue
        value = _best_attack(AttackScorer(analysis, model), [PASS, *analysis.aim.shots(model)])[1]
        if value > most:
            best, most = Command(model.id), value
    return best


def _is_a_decoy(analysis: Analysis, question: Question) -> bool:
    """Whether overwatch is asked for by an enemy that draws fire, while others are near enough to attack."""
    view, shot = analysis.view, question.orders[0]
    if not isinstance(shot, Shoot) or HOLD in question.orders:
        return False
    decoy = view.models[view.standing[shot.target] if isinstance(shot.target, int) else shot.target]
    others = [one for one in analysis.threats if one.at != decoy.at and one.victims and one.chance > 1 / 2]
    return decoy.id in analysis.reading.traits and bool(others)


def _helps_now(analysis: Analysis, question: Question, order: Use) -> bool:
    """Whether a free action is worth taking for the marine under attack, or for one who could then fire."""
    model = analysis.view.models[order.model]
    could_fire = model.overwatch or Command(model.id) in question.orders
    is_concerned = model.id == question.model or (could_fire and not any(arm.ready for arm in model.arms))
    return bool(is_concerned) and _is_time_for(analysis, order)


def _focus(analysis: Analysis, question: Question) -> Order:
    """Focus is offered only where it changes the result, and a sure result beats another try."""
    view, roll = analysis.view, question.about
    is_at_a_thing = isinstance(roll, Contested) and roll.defender not in view.models
    only_saves_a_jam = isinstance(roll, Contested) and roll.attacker == question.model and roll.hits > 0
    if FOCUS in question.orders:
        return PASS if only_saves_a_jam else FOCUS
    has_plenty = view.squads[analysis.seat].command >= 2
    if only_saves_a_jam or (is_at_a_thing and not has_plenty):
        return PASS
    return next((order for order in question.orders if isinstance(order, Command)), PASS)


def _choice_value(analysis: Analysis, chooser: Model | None, order: Order) -> float:
    view = analysis.view
    if not isinstance(order, Choose):
        return 0
    enemies = analysis.enemies
    if isinstance(order.choice, int):
        return sum(enemy_worth(analysis, one) for one in enemies if range_between(one.at, order.choice) <= 1)
    if model := view.models.get(order.choice):
        if model.side == ENEMIES:
            return enemy_worth(analysis, model)
        friends = [range_between(model.at, one.at) for one in view.marines() if one != model]
        # A sleeper is best woken where he can soon wake others.
        remoteness = sum(sorted(friends)[:2]) if model.asleep else 0
        sturdiness = model.profile.melee + model.profile.command + model.hits
        return sturdiness * 20 / (20 + remoteness) + AILING * analysis.reading.burden_on(model)
    if chooser and chooser.side >= 0 and not chooser.asleep:
        token = view.tokens.get(order.choice)
        if token and token.encounter and can_use_from_afar(analysis, chooser):
            return afar_value(analysis, chooser, token)
        face = token.encounter if token else order.choice if order.choice in view.stock.discards else None
        if face:
            return finding_value(analysis, chooser, face)
        if crushed := crushing_value(analysis, order.choice):
            return 1 + crushed
        if order.choice == door_ahead(analysis, chooser):
            return 1
    return 0.1 if view.piece(order.choice) else 0
