"""The presses that pass play to another marine or player."""

from derelict.core import AnyModel, Order, QuestionKind
from derelict.core.orders import Use
from derelict.crawl.previews.refusals import why_helpless
from derelict.crawl.table.orders import Command
from derelict.ui.names import player_name
from derelict.ui.play.turn_taking import MayAnswer

from .order_picker import FOLLOW_UPS, OrderPicker

SHARES_TURN = False


def is_clickable(picker: OrderPicker) -> bool:
    return not picker.offer.move and picker.kind in (QuestionKind.TURN, *FOLLOW_UPS)


def choose(picker: OrderPicker, model: AnyModel, may_answer: MayAnswer) -> None:
    """Select one of the squad, or offer another squad's marine a command point or a free action."""
    picker.decline_follow_up()
    if picker.question is None:
        return
    if picker.kind == QuestionKind.TURN and model.side == picker.question.player:
        picker.select(model.id)
    elif may_answer(model.side):
        orders = picker.question.orders
        picker.shortlist = tuple(
            one for one in orders if isinstance(one, Command | Use) and one.model == model.id
        )


def command(picker: OrderPicker, may_answer: MayAnswer) -> None:
    view, pointed = picker.view, picker.pointed
    is_other = pointed and pointed.side >= 0 and pointed.side != picker.runner.asked
    model = pointed if pointed and is_other and may_answer(pointed.side) else picker.model
    if picker.question and model and Command(model.id) in picker.question.orders:
        picker.sender.give(Command(model.id))
    elif model and (why := why_helpless(view, model)):
        picker.refuse(why)
    elif model and model.side >= 0 and not view.squads[model.side].command:
        picker.refuse(f"{player_name(model.side)} has no command point")
    else:
        picker.refuse("A command point can be spent between two actions")


def cut_in(picker: OrderPicker, seat: int, marine: AnyModel) -> tuple[Order | None, str]:
    if not picker.view.squads[seat].command:
        return None, f"{player_name(seat)} has no command point"
    return Command(marine.id), f"{player_name(seat)} cuts in with {marine.name}"
