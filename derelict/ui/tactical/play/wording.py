"""Orders, plans and their costs in words."""

from itertools import groupby
from typing import NamedTuple

from derelict.core import DIRECTION_NAMES, PASS, Barrier, Choose, Order, Question, QuestionKind
from derelict.script import counted
from derelict.script.previews import percent
from derelict.tactical.previews.plans import AttackPreview, OrderPlan, square_of
from derelict.tactical.table import Model, View
from derelict.tactical.table import orders as said
from derelict.tactical.words import fuel
from derelict.ui.names import player_name
from derelict.ui.play.order_picker import Hint, choice_hint
from derelict.ui.play.wording import choice_label, square_of_choice

DECLINING = {
    QuestionKind.SIGHTED: "Carry on",
    QuestionKind.ATTACKED: "Carry on",
    QuestionKind.FREE_SHOT: "Hold fire",
    QuestionKind.REDRAW: "Keep it",
    QuestionKind.PARRY: "Keep roll",
    QuestionKind.GUARD: "Keep roll",
    QuestionKind.PSI: "Spend none",
    QuestionKind.TURN_TO: "Stay as he is",
    QuestionKind.CARD: "No card",
    QuestionKind.SPECIALS: "No more",
}


class Caption(NamedTuple):
    """The label and icon that name an order on a button."""

    label: str
    icon: str = ""


def words_for(view: View, question: Question, order: Order) -> Caption:
    match order:
        case said.Action():
            return _action(view, order)
        case Choose():
            return Caption(choice_label(view, order))
        case said.PlayCard():
            card = view.rulebook.content.cards[order.card]
            return Caption(f"Play {card.name}", card.icon)
        case said.BuyCard():
            return Caption("Draw a card", "cards")
        case said.HandOver():
            return Caption(f"Hand over to {player_name(order.seat, begins=False)}", "account_arrow_right")
        case said.Command():
            return Caption("Act on command points", "chevron_double_up")
        case said.Release():
            return Caption("Back to own points", "walk")
        case said.Hold():
            return Caption("Stop asking", "bell_off")
    return Caption(DECLINING.get(question.kind, "Decline") if order == PASS else "End turn")


def _action(view: View, order: said.Action) -> Caption:
    def the(name: str | int) -> str:
        piece = view.piece(name) if isinstance(name, str) else None
        if isinstance(piece, Model) and piece.is_marine:
            return piece.name
        return f"the {view.name_of(piece).lower()}" if piece else "the section"

    match order:
        case said.Climb():
            return Caption("Climb the ladder", "ladder")
        case said.Leap():
            return Caption("Leap ahead", "run_fast")
        case said.Step():
            return Caption("Step here", "walk")
        case said.Turn():
            return Caption(f"Turn {DIRECTION_NAMES[order.facing]}", "rotate_right")
        case said.Open() | said.Close():
            return Caption(f"{order.verb.capitalize()} the door", "door_sliding")
        case said.Shoot():
            weapon = view.rulebook.content.weapons[order.weapon].name.lower()
            return Caption(f"Fire the {weapon} at {the(order.target)}", "crosshairs")
        case said.Assault():
            return Caption(f"Assault {the(order.target)}", "sword")
        case said.Convert():
            return Caption("Convert", "radar")
        case said.Overwatch():
            return Caption("Go on overwatch", "eye")
        case said.Guard():
            return Caption("Stand on guard", "shield_half_full")
        case said.Unjam():
            return Caption(
                "Clear the jam" if order.owner == order.model else f"Clear {the(order.owner)}", "wrench"
            )
        case said.Reload():
            return Caption(f"Reload the {view.rulebook.content.names[order.target]}", "ammunition")
        case said.Give():
            return Caption(f"Hand {the(order.object)} to {the(order.to)}", "hand_extended")
        case said.SetDown():
            return Caption(f"Set down {the(order.object)}", "cctv")
        case said.TargetedAction():
            return Caption(f"{order.verb.capitalize()} {the(order.target)}", "hand_back_right")
        case said.Use():
            return Caption(order.label, "bomb" if fuel.blast_of(view, order) else "creation")
    return Caption("Leave the hulk", "exit_run")


def square_for(view: View, order: Order) -> int | None:
    """Return the square that an order is about, if it has one."""
    if isinstance(order, said.Action):
        return square_of(view, order)
    return square_of_choice(view, order) if isinstance(order, Choose) else None


def hint_for(view: View, question: Question, order: Order) -> Hint:
    label, square = words_for(view, question, order).label, square_for(view, order)
    lowered = label[:1].lower() + label[1:]
    if isinstance(order, said.Action):
        marine = view.models[order.model]
        action = f"use “{label}”" if isinstance(order, said.Use) else lowered
        way = f", facing {DIRECTION_NAMES[order.facing]}" if isinstance(order, said.SetDown) else ""
        return Hint(order, f"have {marine.name} {action}{way}", square or marine.at)
    if isinstance(order, Choose):
        return choice_hint(view, order)
    return Hint(order, f"choose “{label}”" if order == PASS else lowered)


def walk_hint(marine: Model, walk: OrderPlan) -> Hint:
    doing = f"move {marine.name} here, facing" if walk.path else f"turn {marine.name} to face"
    return Hint(walk.orders[0], f"{doing} {DIRECTION_NAMES[walk.facing]}", walk.at)


def cost_text(own_points: int, cost: int) -> str:
    own = min(cost, own_points)
    parts = [
        counted(points, kind)
        for points, kind in ((own, "action point"), (cost - own, "command point"))
        if points
    ]
    return " + ".join(parts) or "Free"


def sequence(plan: OrderPlan) -> str:
    """Describe a plan's orders, as in "turn south, 2 steps, open"."""
    words = (
        f"turn {DIRECTION_NAMES[order.facing]}" if isinstance(order, said.Turn) else order.verb
        for order in plan.orders
    )
    runs = ((word, len(list(run))) for word, run in groupby(words))
    return ", ".join(counted(count, word) if word == "step" else word for word, count in runs).capitalize()


def success_word(strike: AttackPreview) -> str:
    """Return the word for success against a strike's first victim."""
    victim = strike.chances[0][0]
    if isinstance(victim, Barrier):
        return "Break"
    return "Wound" if isinstance(victim, Model) and victim.hits > 1 and not strike.destroys else "Kill"


def odds_line(strike: AttackPreview) -> str:
    return f"{success_word(strike)} {percent(strike.chances[0][1])}" if strike.chances else ""
