"""What a player is still to answer of his last order in a shared turn, while the others play on."""

from derelict.core import PASS, Order, Play, Question
from derelict.core.orders import Action, Leave
from derelict.crawl import actions, command, moving
from derelict.crawl.table import State, Unfinished, View
from derelict.crawl.table.events import UnfinishedChanged
from derelict.crawl.table.orders import Move
from derelict.crawl.table.values import is_helpless


def question(view: View, seat: int) -> Question | None:
    """Asks for the rest of a move, the action that a command point bought, or a free attack."""
    left = _left_by(view, seat)
    model = view.models.get(left.model if left else view.for_seat(seat).free_melee or "")
    if not model or model.side != seat or seat not in view.seats_to_end() or is_helpless(view, model):
        return None
    if left is None:
        return moving.free_melee(view, model)
    if left.move is None:
        return command.bought_action(view, model)
    return moving.move_on(view, model, left.steps, left.move)


def finish(state: State, order: Order) -> Play[bool]:
    """Finish what the player had left of an action, and tell whether his order is spent on that."""
    if (left := _left_by(state, state.player)) is None:
        return False
    is_asked = question(state, state.player) is not None
    state.emit(UnfinishedChanged(tuple([one for one in state.unfinished if one != left])))
    if not is_asked:
        return False
    if left.move is not None:
        onward = order if isinstance(order, Move | Leave) else None
        yield from actions.finish_move(state, left, onward)
    elif isinstance(order, Action):
        yield from actions.perform(state, order, command.commanded_move(state, left.model), may_wait=True)
    return isinstance(order, Action) or order == PASS


def _left_by(view: View, seat: int) -> Unfinished | None:
    return next((one for one in view.unfinished if one.seat == seat), None)
