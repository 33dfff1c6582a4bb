"""The buttons that answer each kind of question."""

from functools import partial

from derelict.core import PASS, Choose, Order, Question, QuestionKind
from derelict.crawl import gifts, using
from derelict.crawl.combat.stakes import ComingAttack
from derelict.crawl.previews import attacks, courses, placements, reactions, refusals, rules_in_play
from derelict.crawl.table import Model
from derelict.crawl.table import orders as said
from derelict.crawl.words.models import withdraws
from derelict.script.prose import all_of
from derelict.ui.names import player_name
from derelict.ui.play.buttons import (
    Button,
    ButtonSet,
    advance_button,
    end_turn_button,
    follow_button,
    offer_button,
    shortlist,
)
from derelict.ui.play.wording import choice_label, square_of_choice

from . import offers, wording
from .offers import Mode
from .order_picker import OrderPicker

DOES = {
    "Move": "Walk to a square",
    "Shoot": "Pick a target, or a square for a flame or a blast",
    "Melee": "Fight hand to hand, which is free after a move",
    "Overwatch": "Shoot by itself at an enemy that moves in sight",
    "Guard": "One more die in the next melee",
    "Unjam": "Clear a jammed weapon, unless a double is rolled",
    "Use": "Use an ability, a token, an item or an exit",
}
WITHDRAWING = "He leaves for good, and lives. It counts toward no goal"


def buttons_for(picker: OrderPicker, question: Question) -> ButtonSet:
    if picker.shortlist:
        return shortlist((_answer(picker, question, one) for one in picker.shortlist), picker.drop_shortlist)
    if question.kind == QuestionKind.PLACE:
        return _placing(picker, question)
    if question.kind == QuestionKind.TURN:
        label = "End marine" if picker.view.rulebook.play_passes else "End turn"
        end = end_turn_button(label, picker.sender.end_turn, _yet_to_act(picker, question))
        end = end._replace(
            warning=" ".join(filter(None, [*_on_marked_squares(picker, question), end.warning]))
        )
        return ButtonSet("", _actions(picker, question), end, is_actions=True)
    if question.kind == QuestionKind.COMMAND:
        return ButtonSet(question.prompt, _actions(picker, question), is_actions=True)
    passing = _answer(picker, question, PASS)._replace(intent="back") if PASS in question.orders else None
    if question.kind == QuestionKind.MOVE_ON:
        leaves = [_answer(picker, question, one) for one in question.orders if isinstance(one, said.Leave)]
        if passing and question.default and question.default != PASS:
            give = partial(picker.sender.give, question.default)
            label = "Advance" if picker.sender.resumes_advance(question.default) else "Walk on"
            walk_on = Button(label, "", give, square=picker.first_square, intent="confirm")
            return ButtonSet(question.prompt, (passing, *leaves), walk_on)
        return ButtonSet(question.prompt, tuple(leaves), passing)
    if question.kind == QuestionKind.ATTACKED:
        return _reacting(picker, question, passing)
    if offers.asks_for_square(picker.view, question):
        return ButtonSet(question.prompt, (), passing)
    answers = tuple(_answer(picker, question, order) for order in question.orders if order != PASS)
    return ButtonSet(picker.explanation.prompt, answers, passing, is_list=True)


def _yet_to_act(picker: OrderPicker, question: Question) -> list[Model]:
    view = picker.view
    ready = [model for model in view.commanded(question.player) if model.actions]
    idle = [model for model in ready if model.id != view.active]
    # Under Passing play, the button ends only the go of a marine who is acting, if there is one.
    return [] if view.rulebook.play_passes and idle != ready else idle


def _on_marked_squares(picker: OrderPicker, question: Question) -> list[str]:
    view = picker.view
    squad = view.commanded(question.player)
    # Under Passing play, the others can still step away later in the round.
    ending = [model for model in squad if not view.rulebook.play_passes or model.id == view.active]
    caught: dict[str, list[str]] = {}
    for model in ending:
        for coming in rules_in_play.warnings_on(view, model.at):
            caught.setdefault(coming, []).append(model.name)
    return [f"{all_of(names)} would be caught by {coming}." for coming, names in caught.items()]


def _placing(picker: OrderPicker, question: Question) -> ButtonSet:
    def turn() -> None:
        picker.variant += 1

    def show_or_lay(number: int) -> None:
        if number == shown:
            picker.press()
        else:
            picker.variant = number

    assert picker.placement is not None
    count, shown = len(picker.placements), picker.variant % len(picker.placements)
    ways = [
        offer_button(offer, partial(show_or_lay, number))._replace(is_lit=number == shown)
        for number, offer in enumerate(picker.explanation.offers)
    ]
    if count > len(ways):
        ways.append(
            Button("Next", "", turn, f"of all {count} ways", is_lit=shown >= len(ways), intent="right")
        )
    reason = placements.describe(picker.view, question, picker.placement).detail.replace("\n", " · ")
    prompt = f"{question.prompt}, {shown + 1} of {count}: {reason}"
    return ButtonSet(prompt, tuple(ways), Button("Lay tile", "", picker.press, intent="confirm"))


def _reacting(picker: OrderPicker, question: Question, passing: Button | None) -> ButtonSet:
    """The best few things that a point could buy come first, and any other action is a press away."""
    prompt, offered = picker.explanation
    buttons = [offer_button(offer, partial(picker.sender.buy, offer)) for offer in offered]
    uses = {(one.model, one.label): one for one in question.orders if isinstance(one, said.Use)}
    commands = [one for one in question.orders if isinstance(one, said.Command)]
    others: list[Order] = [*commands]
    assert isinstance(question.stakes, ComingAttack)
    for use in uses.values():
        if using.needs_an_action(picker.view, use) or reactions.can_wait(picker.view, question.stakes, use):
            others.append(use)
        elif healed := reactions.risk_if_healed(picker.view, question.stakes, use):
            button = _answer(picker, question, use)
            buttons.append(button._replace(icon="", detail=f"{healed}\n{button.detail}"))
        else:
            buttons.append(_answer(picker, question, use))
    if others:
        # One point is spent at once, but an item is never used unseen.
        show = partial(setattr, picker, "shortlist", others)
        other = partial(picker.pick, others) if commands else show
        detail = "Any action, for a point" if commands else "Items and free actions"
        buttons.append(Button("Other", "", other, detail, orders=tuple(others)))
    buttons.append(_answer(picker, question, said.HOLD))
    return ButtonSet(prompt, tuple(buttons), passing, is_list=True)


def _answer(picker: OrderPicker, question: Question, order: Order) -> Button:
    return _button_for(picker, question, order)._replace(orders=(order,))


def _button_for(picker: OrderPicker, question: Question, order: Order) -> Button:
    view, give = picker.view, partial(picker.sender.give, order)
    match order:
        case said.Melee() | said.Shoot():
            attack = attacks.attack(view, order)
            verb, icon = ("Strike", "sword") if isinstance(order, said.Melee) else ("Shoot", "crosshairs")
            label = f"{verb} {wording.victim_name(view, attack).lower()}"
            square = order.target if isinstance(order.target, int) else attack.victim and attack.victim.at
            detail = wording.odds_line(attack) + " · Risks a marine" * bool(attack.warnings)
            return Button(label, "alert" if attack.warnings else icon, give, detail, square=square)
        case said.Command() if question.kind == QuestionKind.FOCUS:
            return Button("Focus", "chevron_double_up", give, "for a command point")
        case said.Command():
            model = view.models[order.model]
            return Button(model.name, "chevron_double_up", give, "acts for a point", square=model.at)
        case said.GivePoint():
            return Button(
                f"A point to {player_name(order.to)}", "chevron_double_up", give, "One of your command points"
            )
        case said.GiveItem():
            friend, item = view.models[order.to], view.name_of(view.tokens[order.item])
            words = f"{view.models[order.model].name} hands it to {friend.name}"
            return Button(f"{item} to {player_name(friend.side)}", "gift", give, words, square=friend.at)
        case said.Focus():
            return Button("Focus", "bullseye_arrow", give, "for an action")
        case said.Hold():
            return Button("Stop asking", "bell_off", give, "for this turn")
        case said.Leave():
            return Button("Leave the hulk", "exit_run", give, "for good", square=offers.way_out(view, order))
        case said.Unjam():
            return Button(
                view.models[order.owner].name, "wrench", give, "Unjam", square=view.models[order.owner].at
            )
        case said.Use() if question.kind in (QuestionKind.ATTACKED, QuestionKind.SIGHTED):
            model = view.models[order.model]
            return Button(order.label, "hand_back_right", give, f"{model.name} (free)", square=model.at)
        case said.Use() if _withdraws(picker, order):
            return Button(order.label, "undo_variant", give, "for good, and toward no goal")
        case said.Use():
            source = view.piece(order.source)
            title = using.owner_of(view, order).title
            titles = [title] * (title != view.models[order.model].name)
            detail = " · ".join([*titles, *rules_in_play.terms_of(view, order)]) + " (free)" * order.free
            return Button(order.label, "hand_back_right", give, detail.strip(), square=source and source.at)
        case Choose():
            return Button(choice_label(view, order), "", give, square=square_of_choice(view, order))
    return Button(wording.declining(question), "hand_back_left", give)


def _actions(picker: OrderPicker, question: Question) -> tuple[Button, ...]:
    model, view = picker.model, picker.view
    if model is None:
        return ()
    mine = offers.orders_in(question, model.id, "any")
    idle = refusals.why_idle(view, model) if question.kind == QuestionKind.TURN else None

    def some(*kinds: type[Order]) -> list[Order]:
        return [order for order in mine if isinstance(order, kinds)]

    def aim(mode: Mode, icon: str, is_live: bool, why: str) -> Button:
        label = mode.capitalize()
        detail = DOES[label] if is_live else idle or why
        return Button(label, icon, partial(picker.aim, mode), detail, is_live, picker.mode == mode)

    def act(label: str, icon: str, found: list[Order], why: str) -> Button:
        does = DOES[label]
        if len(found) == 1 and isinstance(found[0], said.Use | said.Leave):
            only = _answer(picker, question, found[0])
            does = f"{only.label} · {only.detail}" if only.detail else only.label
        detail = does if found else idle or why
        return Button(label, icon, partial(picker.pick, found), detail, bool(found), orders=tuple(found))

    withdrawals = tuple(order for order in mine if _withdraws(picker, order))
    uses = [order for order in some(said.Use, said.Leave) if order not in withdrawals]
    can_fight = bool(offers.target_squares(view, question, model.id, "melee"))
    return (
        aim("move", "run_fast", bool(some(said.Move, said.Leave)), "There is nowhere to go"),
        aim("shoot", "crosshairs", bool(some(said.Shoot)), refusals.why_no_shot(view, model)),
        aim("melee", "sword", can_fight, refusals.why_no_melee(view, model)),
        act("Overwatch", "eye", some(said.Overwatch), refusals.why_no_overwatch(view, model)),
        act("Guard", "shield_half_full", some(said.Guard), refusals.why_no_melee(view, model)),
        act("Unjam", "wrench", some(said.Unjam), "No jammed weapon is within reach"),
        act("Use", "hand_back_right", uses, refusals.why_no_use(view, model)),
        *(_squad_buttons(picker, question, model) if question.kind == QuestionKind.TURN else ()),
        *_withdrawing(picker, withdrawals),
    )


def _withdraws(picker: OrderPicker, order: Order) -> bool:
    return isinstance(order, said.Use) and withdraws(
        using.owner_of(picker.view, order).holder.actions[order.action]
    )


def _withdrawing(picker: OrderPicker, orders: tuple[Order, ...]) -> list[Button]:
    """A marine at the way back has a button for it, which asks before he goes."""
    ask = partial(setattr, picker, "shortlist", orders)
    return [Button("Withdraw", "undo_variant", ask, WITHDRAWING, orders=orders)] if orders else []


def _squad_buttons(picker: OrderPicker, question: Question, model: Model) -> tuple[Button, ...]:
    leader = picker.view.models.get(picker.sender.leader or "") or model
    can_follow = any(one.actions and one.id != leader.id for one in picker.view.commanded(model.side))
    can_follow &= not picker.view.rulebook.play_passes
    batters = "Attack the door until it falls" if picker.door else f"{model.name} has no door to attack"
    batter = partial(picker.sender.batter, model.id, picker.door or 0)
    why_not, aim = courses.why_not(picker.view, question), picker.sender.destination(question.player)
    return (
        advance_button(picker.advance, why_not, is_under_way=bool(aim), is_lit=picker.mode == "advance"),
        follow_button(partial(picker.sender.follow, leader), leader.name, can_follow),
        Button(
            "Batter", "hammer", batter, batters, picker.door is not None, square=picker.door, intent="batter"
        ),
        *([_give_button(picker, question)] if picker.view.rulebook.players > 1 else []),
    )


def _give_button(picker: OrderPicker, question: Question) -> Button:
    def ask() -> None:
        picker.shortlist = found

    found = gifts.distinct(picker.view, question.orders)
    does = "Hand a friend a command point, or an item if he is near"
    detail = (
        does if found else "You have no point that a friend has room for, and no item for one who is near"
    )
    return Button("Give", "gift", ask, detail, bool(found), orders=tuple(found))
