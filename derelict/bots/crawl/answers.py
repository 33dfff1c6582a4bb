"""The answer to each kind of question."""

from derelict.bots.crawl.fighting import Targets, enemy_worth
from derelict.bots.crawl.outlook import Outlook
from derelict.bots.crawl.planning import Plan
from derelict.bots.crawl.using import (
    ESSENTIAL,
    afar_value,
    door_ahead,
    finding_value,
    is_at_a_relay,
    use_value,
)
from derelict.core.events import Contested
from derelict.core.grid import range_between
from derelict.core.orders import END_TURN, Action, Use
from derelict.core.pieces import ENEMIES
from derelict.core.questions import PASS, Choose, Order, Question, QuestionKind
from derelict.core.sight import is_clear
from derelict.crawl import command
from derelict.crawl.actions import Menu, is_free
from derelict.crawl.table.orders import FOCUS, Command
from derelict.crawl.table.pieces import Model
from derelict.crawl.table.values import command_limit

WORTH_A_POINT = 1.1
"""A command point is kept for less, since it can still stop an attack in the enemy turn."""
WORTH_A_SPARE_POINT = 0.5
WORTH_A_REACTION = 0.9
WORTH_AN_ITEM = 0.45


def answer(outlook: Outlook, question: Question) -> Order:
    model = outlook.view.models.get(question.model or "")
    match question.kind:
        case QuestionKind.TURN:
            return _turn(outlook, question)
        case QuestionKind.FOCUS:
            return _focus(outlook, question)
        case QuestionKind.ATTACKED | QuestionKind.SIGHTED:
            return _react(outlook, question)
        case QuestionKind.CHOOSE:
            return max(question.orders, key=lambda order: _choice_value(outlook, model, order))
        case QuestionKind.COMMAND if model:
            return _bought_action(Plan(outlook, model, 0), list(question.orders))[0]
        case QuestionKind.MOVE_ON if model:
            return Plan(outlook, model, model.actions).best(question.orders)[0]
        case QuestionKind.FREE_MELEE | QuestionKind.SECOND_SHOT | QuestionKind.AMMUNITION if model:
            order, value = _best_attack(Targets(outlook, model), list(question.orders))
            return order if value > 0 else PASS
    return question.default or question.orders[0]


def _turn(outlook: Outlook, question: Question) -> Order:
    view = outlook.view
    menus: dict[str, list[Order]] = {}
    for order in question.orders:
        if isinstance(order, Use) and order.free:
            if _is_time_for(outlook, order):
                return order
        elif isinstance(order, Action):
            menus.setdefault(order.model, []).append(order)
    for model in _in_turn(outlook, [view.models[name] for name in menus]):
        order, gain = Plan(outlook, model, model.actions - 1).best(menus[model.id])
        if gain > 0 or model.is_marine:
            return order
    return _spend_point(outlook, question) or END_TURN


def _in_turn(outlook: Outlook, waiting: list[Model]) -> list[Model]:
    active = outlook.view.active
    if len(waiting) == 1 or any(model.id == active for model in waiting):
        return sorted(waiting, key=lambda model: model.id != active)
    return sorted(waiting, key=lambda model: _precedence(outlook, model))


def _precedence(outlook: Outlook, model: Model) -> tuple[bool, bool, int]:
    """Those who have an enemy in their sights go first. Then the front moves, to make room for the rest."""
    course = outlook.course(model)
    return not _has_shot(outlook, model), model != course.ward, course.distances[model.at]


def _has_shot(outlook: Outlook, model: Model) -> bool:
    view = outlook.view
    return any(
        outlook.aim.can_hit(view.weapon(arm), model.at, enemy.at)
        for enemy in outlook.enemies
        if is_clear(model.at, enemy.at, view.hulk.floor)
        for arm in model.arms
        if arm.ready
    )


def _is_time_for(outlook: Outlook, order: Use) -> bool:
    value = use_value(outlook, outlook.view.models[order.model], order)
    token = outlook.view.tokens.get(order.source)
    item = outlook.view.encounter(token).item if token and token.holder else None
    # An item with several uses is kept for a good one.
    return value > (WORTH_AN_ITEM if item and len(item.actions) > 1 else 0)


def _own_commands(outlook: Outlook, question: Question) -> list[Model]:
    models = [outlook.view.models[order.model] for order in question.orders if isinstance(order, Command)]
    return [model for model in models if model.side == outlook.seat and model.is_marine]


def _spend_point(outlook: Outlook, question: Question) -> Order | None:
    view = outlook.view
    is_spare = view.squads[outlook.seat].command >= max(2, command_limit(view, outlook.seat))
    best, most = None, WORTH_A_SPARE_POINT if is_spare else WORTH_A_POINT
    menu = Menu(view, outlook.seat)
    for model in _own_commands(outlook, question):
        plan, steps = Plan(outlook, model, 0), command.commanded_move(view, model.id)
        if plan.most_to_gain(steps) <= most:
            continue
        orders = [one for one in menu.actions(model, steps) if not is_free(one)]
        gain = _bought_action(plan, orders)[1] if orders else 0
        if gain > most:
            best, most = Command(model.id), gain
    return best


def _bought_action(plan: Plan, orders: list[Order]) -> tuple[Order, float]:
    outlook, model = plan.outlook, plan.model
    attack, value = _best_attack(plan.targets, orders)
    if value > WORTH_A_REACTION:
        return attack, value
    # A point that bought a Use that earned a point could go round for ever.
    needed = [
        one for one in orders if not isinstance(one, Use) or use_value(outlook, model, one) >= ESSENTIAL / 2
    ]
    return plan.best(needed or orders)


def _best_attack(targets: Targets, orders: list[Order]) -> tuple[Order, float]:
    best = max(orders, key=targets.value)
    return best, targets.value(best)


def _react(outlook: Outlook, question: Question) -> Order:
    best: Order = PASS
    most = WORTH_A_REACTION
    for model in _own_commands(outlook, question) if question.kind == QuestionKind.ATTACKED else ():
        if not _has_shot(outlook, model):
            continue
        value = _best_attack(Targets(outlook, model), [PASS, *outlook.aim.shots(model)])[1]
        if value > most:
            best, most = Command(model.id), value
    return best


def _focus(outlook: Outlook, question: Question) -> Order:
    """It is only offered where it changes the result, and a sure result beats another try."""
    view, roll = outlook.view, question.about
    is_at_a_thing = isinstance(roll, Contested) and roll.defender not in view.models
    only_saves_a_jam = isinstance(roll, Contested) and roll.attacker == question.model and roll.hits > 0
    if FOCUS in question.orders:
        return PASS if only_saves_a_jam else FOCUS
    has_plenty = view.squads[outlook.seat].command >= 2
    if only_saves_a_jam or (is_at_a_thing and not has_plenty):
        return PASS
    return next((order for order in question.orders if isinstance(order, Command)), PASS)


def _choice_value(outlook: Outlook, chooser: Model | None, order: Order) -> float:
    view = outlook.view
    if not isinstance(order, Choose):
        return 0
    enemies = outlook.enemies
    if isinstance(order.choice, int):
        return sum(enemy_worth(outlook, one) for one in enemies if range_between(one.at, order.choice) <= 1)
    if model := view.models.get(order.choice):
        if model.side == ENEMIES:
            return enemy_worth(outlook, model)
        friends = [range_between(model.at, one.at) for one in view.marines() if one != model]
        # A sleeper is best woken where he can soon wake others.
        remoteness = sum(sorted(friends)[:2]) if model.asleep else 0
        sturdiness = model.profile.melee + model.profile.command + model.hits
        return sturdiness * 20 / (20 + remoteness)
    if chooser and chooser.side >= 0 and not chooser.asleep:
        token = view.tokens.get(order.choice)
        if token and token.encounter and is_at_a_relay(outlook, chooser):
            return afar_value(outlook, chooser, token)
        face = token.encounter if token else order.choice if order.choice in view.stock.discards else None
        if face:
            return finding_value(outlook, chooser, face)
        if order.choice == door_ahead(outlook, chooser):
            return 1
    return 0.1 if view.piece(order.choice) else 0
