"""The bot's advice, in words."""

from derelict.core import PASS, Choose, Order, Question, QuestionKind
from derelict.crawl.combat.shooting import square_of
from derelict.crawl.previews import attacks
from derelict.crawl.table import View
from derelict.crawl.table import orders as said
from derelict.ui.play.order_picker import Hint, choice_hint

from . import offers, wording


def describe(view: View, question: Question, order: Order) -> Hint:
    match order:
        case said.Action():
            return Hint(order, *_action(view, order))
        case said.Command() if question.kind == QuestionKind.FOCUS:
            return Hint(order, "spend a command point on Focus")
        case said.Command():
            model = view.models[order.model]
            return Hint(order, f"spend a command point on {model.name}", model.at)
        case Choose():
            return choice_hint(view, order)
    plain = {
        said.Place: "lay the tile like this",
        said.Seal: "seal this way off",
        said.Focus: "spend an action on Focus",
        said.Hold: "carry on for the rest of this turn",
        said.EndTurn: "end this marine’s go" if view.rulebook.play_passes else "end the turn",
    }
    return Hint(order, f"choose “{wording.declining(question)}”" if order == PASS else plain[type(order)])


def _action(view: View, order: said.Action) -> tuple[str, int | None]:
    model = view.models[order.model]
    name = model.name
    match order:
        case said.Move():
            return f"move {name} here", order.to
        case said.Leave():
            return f"take {name} out of the hulk", offers.way_out(view, order)
        case said.Melee() | said.Shoot() | said.Burst():
            return _attack(view, name, order), square_of(view, order.target)
        case said.Overwatch():
            return f"put {name} on overwatch", model.at
        case said.Guard():
            return f"put {name} on guard", model.at
        case said.Unjam():
            owner = view.models[order.owner]
            whose = "his" if owner == model else f"{owner.name}’s"
            return f"have {name} unjam {whose} weapon", owner.at
    assert isinstance(order, said.Use)
    source = view.piece(order.source)
    return f"have {name} use “{order.label}”", (source and source.at) or model.at


def _attack(view: View, name: str, order: said.Melee | said.Shoot | said.Burst) -> str:
    if isinstance(order, said.Melee):
        return f"have {name} strike this {wording.victim_name(view, attacks.attack(view, order)).lower()}"
    weapon = view.rulebook.content.weapons[order.weapon].name.lower()
    shots = f"a burst from the {weapon}" if isinstance(order, said.Burst) else f"the {weapon}"
    target = None if isinstance(order.target, int) else view.piece(order.target)
    return f"have {name} fire {shots} " + (f"at this {view.name_of(target).lower()}" if target else "here")
