"""The presses that pass play to another marine or player."""

from derelict.core import AnyModel, Order
from derelict.tactical.table.orders import HandOver
from derelict.ui.names import player_name
from derelict.ui.play.turn_taking import MayAnswer

from .order_picker import OrderPicker

SHARES_TURN = True


def is_clickable(picker: OrderPicker) -> bool:
    return False


def choose(picker: OrderPicker, model: AnyModel, may_answer: MayAnswer) -> None:
    if picker.may_turn_to(model):
        picker.turn_to(model)


def command(picker: OrderPicker, may_answer: MayAnswer) -> None:
    others = [one for one in (picker.question.orders if picker.question else ()) if isinstance(one, HandOver)]
    if orders := others or picker.ways_to_pay:
        picker.pick(orders)
    elif picker.IS_BROODS or not picker.view.command:
        picker.refuse("You have no command points")
    else:
        picker.refuse("Command points are spent by themselves, once a marine’s own points run out")


def cut_in(picker: OrderPicker, seat: int, marine: AnyModel) -> tuple[Order | None, str]:
    picker.wanted = marine.id
    return HandOver(seat), f"{player_name(seat)} takes the turn"
