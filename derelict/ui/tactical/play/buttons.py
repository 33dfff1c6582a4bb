"""The buttons that answer each kind of question."""

from collections.abc import Sequence
from functools import partial

from derelict.core import PASS, Choose, Order, Question, QuestionKind
from derelict.tactical import secrets
from derelict.tactical.combat.aiming import OVERWATCH_RANGE
from derelict.tactical.previews import advance, plans, routines, status
from derelict.tactical.table import orders as said
from derelict.ui.play.buttons import (
    Button,
    ButtonSet,
    advance_button,
    end_turn_button,
    follow_button,
    offer_button,
    shortlist,
)

from . import wording
from .cards import face_of, side_of
from .flow import ACTING
from .order_picker import ON_THE_BOARD, OrderPicker

DOES = {
    "Face": "Pick a facing, on the spot or at the square that is pointed at",
    "Shoot": "Pick a target, or a square for flame or plasma",
    "Assault": "Fight what stands straight ahead",
    "Overwatch": f"Fire for free after each enemy action in his arc, within range {OVERWATCH_RANGE}",
    "Guard": "Roll one of his dice again in each assault of this round",
    "Door": "Open or close a door in one of his three front squares",
    "Other": "Powers, objects, turrets, ladders, exits, command points and handing over",
    "Cards": "Read or play your cards, or draw one for a command point",
}
PEEKED_AT = {
    QuestionKind.PSI: "his psi",
    QuestionKind.REDRAW: "the counter",
    QuestionKind.REINFORCE: "its value",
    QuestionKind.BUY: "your pool",
    QuestionKind.SPECIALS: "the units",
}
OTHERS = (
    said.Use, said.Leave, said.Climb, said.Leap, said.Give, said.Drop, said.SetDown, said.Lift, said.Reset,
    said.Command, said.Release, said.HandOver, said.Hold,
)  # fmt: skip


def buttons_for(picker: OrderPicker, question: Question) -> ButtonSet:
    if picker.shortlist:
        asking = shortlist(_answers(picker, question, picker.shortlist), picker.drop_shortlist)
        warning = len(picker.shortlist) == 1 and status.blast_warning(picker.view, picker.shortlist[0])
        # A hasty confirm must not blow a marine up.
        return asking._replace(prompt=f"{warning}. Are you sure?", first=1) if warning else asking
    if question.kind == QuestionKind.TURN:
        view = picker.view
        idle = [one for one in view.marines(question.player) if one.actions and one.id != view.active]
        end = end_turn_button("End turn", picker.sender.end_turn, idle)
        if picker.planner is None:
            rest = [order for order in question.orders if order != said.END_TURN]
            return ButtonSet("You have no marine aboard", _answers(picker, question, rest), end, is_list=True)
        return ButtonSet("", _actions(picker, question), end, is_actions=True)
    passing = _answer(picker, question, PASS)._replace(intent="back") if PASS in question.orders else None
    if picker.shows_offers:
        return ButtonSet(picker.explanation.prompt, _offered(picker, question), passing, is_list=True)
    if question.kind in ACTING:
        return ButtonSet(picker.explanation.prompt, _actions(picker, question), passing, is_actions=True)
    if question.kind in ON_THE_BOARD:
        return ButtonSet(question.prompt)
    answers = _answers(picker, question, [order for order in question.orders if order != PASS])
    if question.kind in secrets.FOR_THE_OWNER and secrets.hides(picker.view, side_of(picker)):
        return _with_peek(question, answers, passing)
    # A hasty confirm must not throw away a good counter.
    keeps = question.kind == QuestionKind.REDRAW and question.default == PASS
    return ButtonSet(question.prompt, answers, passing, is_list=True, first=len(answers) if keeps else 0)


def _with_peek(question: Question, answers: tuple[Button, ...], passing: Button | None) -> ButtonSet:
    """Return the answers that both sides may see, and a button that says how to see the rest."""
    how = f"Hold peek to see {PEEKED_AT.get(question.kind, 'your cards')}"
    peek = Button("Peek", "eye_off", lambda: None, how, is_live=False)
    is_safe = question.kind == QuestionKind.CARD
    first = 1 if is_safe else len(answers) if passing else 0
    return ButtonSet(question.prompt, (*answers, peek), passing, is_list=True, first=first)


def _offered(picker: OrderPicker, question: Question) -> tuple[Button, ...]:
    """Return the best few reactions, and the way to every other. A marine is still picked on the board."""
    offers = (one._replace(square=None) for one in picker.explanation.offers)
    cards = [order for order in question.orders if isinstance(order, said.PlayCard)]
    return (
        *(offer_button(one, partial(picker.sender.give, one.orders[0])) for one in offers),
        *_answers(picker, question, cards),
        Button("Other", "", partial(picker.select, picker.selected or ""), "Any marine, any action"),
    )


def _answers(picker: OrderPicker, question: Question, orders: Sequence[Order]) -> tuple[Button, ...]:
    """Return a button for each order, but only one for a turret, which then asks where it goes."""
    turrets = [order for order in orders if isinstance(order, said.SetDown)]
    return tuple(_answer(picker, question, one) for one in orders if one not in turrets[1:])


def _answer(picker: OrderPicker, question: Question, order: Order) -> Button:
    view = picker.view
    label, icon = wording.words_for(view, question, order)
    give = partial(picker.sender.give, order)
    button = Button(label, icon, give, square=wording.square_for(view, order), orders=(order,))
    match order:
        case said.SetDown():
            return button._replace(
                press=partial(picker.aim, "set_down"), detail="Pick a square and a facing", square=None
            )
        case said.Shoot() if strike := plans.strike(view, order):
            victim = view.name_of(strike.chances[0][0]) if strike.chances else "Section"
            return button._replace(
                label=f"Shoot {victim.lower()}", detail=f"{strike.name} · {wording.odds_line(strike)}"
            )
        case said.Use() if warning := status.blast_warning(view, order):
            ask = partial(setattr, picker, "shortlist", (order,))
            if tuple(picker.shortlist) != (order,):
                return button._replace(press=ask, detail=f"{warning}.")
            return button._replace(detail="The section burns, and loses its doors")
        case said.Action() if picker.planner and order in picker.planner.prices:
            psi = status.psi_for(view, order)
            cost = wording.cost_text(picker.planner.own_points, picker.planner.prices[order])
            return button._replace(detail=cost if not psi else f"{psi} psi" + f" · {cost}" * (cost != "Free"))
        case said.PlayCard():
            when, *does = face_of(view, order.card).lines
            if order in question.orders:
                return button._replace(detail=" ".join(does))
            name = view.rulebook.content.cards[order.card].name
            return button._replace(label=name, press=partial(picker.refuse, when), detail="Not now")
        case said.Command():
            return button._replace(detail="He finishes nobody")
        case said.BuyCard():
            return button._replace(detail="1 command point")
        case said.Hold():
            return button._replace(detail="until one is close, or a gun jams")
        case Choose() if question.kind == QuestionKind.DISCARD:
            return button._replace(label=f"Discard {label}", square=None)
    return button


def listed(picker: OrderPicker, button: Button) -> Button:
    """Make a button list its orders first, even a single one, as its label does not say what they are."""
    return button._replace(press=partial(setattr, picker, "shortlist", button.orders), cost=0)


def cards_button(picker: OrderPicker, question: Question) -> list[Button]:
    """Return the button for a side's cards, if the game has any."""
    view, side = picker.view, side_of(picker)
    hand = map(said.PlayCard, dict.fromkeys(secrets.hand_shown(view, side)))
    held = sorted(hand, key=lambda card: card not in question.orders)
    orders = (*held, *[said.BUY_CARD] * (said.BUY_CARD in question.orders))
    does = DOES["Cards"] if side == "marines" else "Read or play your cards"
    does = (
        "Hold peek to see your cards" if secrets.hides(view, side) else does if orders else "You hold no card"
    )
    cards = Button(
        "Cards", "cards", picker.decline_follow_up, does, bool(orders), orders=orders, intent="cards"
    )
    return [listed(picker, cards)] * view.rulebook.mechanics.cards


def _actions(picker: OrderPicker, question: Question) -> tuple[Button, ...]:
    if picker.planner is None:
        return ()
    view, marine, prices = picker.view, picker.planner.marine, picker.planner.prices
    for_anyone = (
        one for one in question.orders if not isinstance(one, said.Action | said.Command | said.Release)
    )
    shared = [*picker.ways_to_pay, *for_anyone]

    def act(label: str, icon: str, why: str, *kinds: type, intent: str = "") -> Button:
        found = [order for order in (*prices, *shared) if isinstance(order, kinds)]
        if not found:
            why = status.why_not(view, marine, *kinds) or why
            return Button(label, icon, picker.decline_follow_up, why, False, intent=intent)
        does = DOES.get(label) or wording.words_for(view, question, found[0]).label
        cost = min(prices[order] if isinstance(order, said.Action) else 0 for order in found)
        return Button(
            label, icon, partial(picker.pick, found), does, orders=tuple(found), intent=intent, cost=cost
        )

    def aimed(button: Button, mode: str) -> Button:
        return button._replace(press=partial(picker.aim, mode), is_lit=picker.mode == mode)

    face = act("Face", "compass_outline", "", said.Turn)._replace(
        press=picker.face, is_lit=picker.pinned is not None
    )
    reloads = not marine.jammed and any(view.weapon(arm).reload for arm in marine.arms)
    other = act("Other", "dots_horizontal_circle", "He has no power, object, ladder or exit to use", *OTHERS)
    if marine.psi and view.unit(marine).actions:
        other = other._replace(label="Powers", icon="creation")
    no_door = "No door that he can work is in his front squares"
    leader = picker.view.models.get(picker.sender.leader or "") or marine
    has_followers = question.kind == QuestionKind.TURN and bool(
        routines.followers(view, question.player, leader)
    )
    why_not, aim = advance.why_not(view, question), picker.sender.destination(question.player)
    return (
        face,
        aimed(act("Shoot", "crosshairs", "", said.Shoot), "shoot"),
        aimed(act("Assault", "sword", "", said.Assault), "melee"),
        act("Overwatch", "eye", "", said.Overwatch),
        act("Guard", "shield_half_full", "", said.Guard),
        act("Reload", "ammunition", "It cannot be reloaded now", said.Reload, said.Unjam)
        if reloads
        else act("Unjam", "wrench", "No jammed weapon is within reach", said.Unjam, said.Reload),
        listed(picker, other),
        advance_button(picker.advance, why_not, is_under_way=bool(aim), is_lit=picker.mode == "advance"),
        follow_button(partial(picker.sender.follow, leader), leader.name, has_followers),
        act("Door", "door_sliding", no_door, said.Open, said.Close, intent="batter"),
        *cards_button(picker, question),
    )
