"""What a press on a square would do."""

from typing import Literal, NamedTuple

from derelict.core import Choose, Order, Question, QuestionKind
from derelict.core.orders import Leave, Shoot, Use
from derelict.crawl.previews import attacks, courses, refusals, status, walks
from derelict.crawl.previews.attacks import Attack
from derelict.crawl.previews.courses import Course
from derelict.crawl.previews.routines import orders_of
from derelict.crawl.table import Model, Square, View
from derelict.crawl.table.orders import Burst, Melee, Move
from derelict.ui.play.wording import square_of_choice

Mode = Literal["any", "move", "shoot", "melee", "advance"]
KINDS: dict[Mode, tuple[type[Order], ...]] = {
    "any": (Order,),
    "move": (Move, Leave),
    "shoot": (Shoot, Burst),
    "melee": (Melee, Move),
    "advance": (),
}
CHARGING = (QuestionKind.TURN, QuestionKind.COMMAND, QuestionKind.MOVE_ON)


class SquareOffer(NamedTuple):
    """What a press on one square would do. At most one field is set."""

    select: Model | None = None
    move: Move | Leave | None = None
    attacks: tuple[Attack, ...] = ()
    uses: tuple[Use, ...] = ()
    choice: Choose | None = None
    course: Course | None = None
    refusal: str = ""


def way_out(view: View, order: Leave) -> int:
    """Return the square that is pressed to leave by an exit, which is the one just beyond it."""
    return next(end.outside for end in view.exits if end.square == order.exit)


def asks_for_square(view: View, question: Question) -> bool:
    """Tell whether a question's choices are all squares of the floor, which are chosen by pointing."""
    choices = [order.choice for order in question.orders if isinstance(order, Choose)]
    return bool(choices) and all(isinstance(view.piece(str(choice)), Square) for choice in choices)


def orders_in(question: Question, model: str | None, mode: Mode) -> list[Order]:
    return [order for order in orders_of(question, model) if isinstance(order, KINDS[mode])]


def attacks_at(view: View, question: Question, model: str | None, mode: Mode, square: int) -> list[Attack]:
    return attacks.attacks_on(view, orders_in(question, model, mode), square, may_charge=mode != "move")


def target_squares(view: View, question: Question, model: str | None, mode: Mode) -> list[int]:
    """List what the model could attack, nearest first. In melee mode, it may move first."""
    if mode == "advance":
        return courses.suggestions(view, question.player)
    orders = orders_in(question, model, mode)
    squares = attacks.targets(view, orders) + (
        attacks.charge_targets(view, orders) if mode == "melee" else []
    )
    return attacks.nearest_first(view, model, set(squares))


def offer_at(view: View, question: Question, selected: str | None, mode: Mode, square: int) -> SquareOffer:
    if question.kind == QuestionKind.CHOOSE:
        choices = (order for order in question.orders if isinstance(order, Choose))
        return SquareOffer(
            choice=next((one for one in choices if square_of_choice(view, one) == square), None)
        )
    if mode == "advance":
        course = courses.plot(view, question.player, square)
        return SquareOffer(course=course, refusal="" if course else "No way leads there")
    piece = status.piece_at(view, square)
    if isinstance(piece, Model) and piece.side == question.player and question.kind == QuestionKind.TURN:
        leaves = _move_to(view, orders_in(question, selected, mode), square)
        return SquareOffer(move=leaves) if leaves else SquareOffer(select=piece)
    if selected not in view.models:
        return SquareOffer()
    assert selected is not None
    orders = orders_in(question, selected, mode)
    if uses := [order for order in orders if isinstance(order, Use) and piece and order.source == piece.id]:
        return SquareOffer(uses=tuple(uses))
    is_target = attacks.victim_at(view, square) is not None
    if (is_target or mode == "shoot") and (found := attacks_at(view, question, selected, mode, square)):
        return SquareOffer(attacks=tuple(found))
    if mode != "melee" and (move := _move_to(view, orders, square)):
        return SquareOffer(move=move)
    is_free = mode == "any" and not courses.why_not(view, question)
    if is_free and (course := courses.plot(view, question.player, square)):
        return SquareOffer(course=course)
    return SquareOffer(refusal=_refusal(view, question, view.models[selected], mode, square, is_target))


def offer_of(view: View, order: Order) -> SquareOffer:
    """Return the offer of exactly this order, whatever else its square could mean."""
    match order:
        case Move() | Leave():
            return SquareOffer(move=order)
        case Melee() | Shoot() | Burst():
            return SquareOffer(attacks=(attacks.attack(view, order),))
        case Use():
            return SquareOffer(uses=(order,))
        case Choose():
            return SquareOffer(choice=order)
    return SquareOffer()


def _move_to(view: View, orders: list[Order], square: int) -> Move | Leave | None:
    leaves = [order for order in orders if isinstance(order, Leave) and way_out(view, order) == square]
    moves = [order for order in orders if isinstance(order, Move) and order.to == square]
    return leaves[0] if leaves else moves[0] if moves else None


def _refusal(view: View, question: Question, model: Model, mode: Mode, square: int, is_target: bool) -> str:
    way_in = next((end.square for end in view.exits if end.outside == square), None)
    is_something = is_target or way_in or square in view.hulk.floor
    if square == model.at or question.kind not in CHARGING or not is_something:
        return ""
    if question.kind == QuestionKind.TURN and (idle := refusals.why_idle(view, model)):
        return idle
    if way_in is not None:
        return f"{model.name} needs a step to spare at the exit"
    if mode == "melee":
        return f"{model.name} cannot get next to that" if is_target else "There is nothing to fight there"
    if question.kind != QuestionKind.MOVE_ON and (mode == "shoot" or (is_target and mode == "any")):
        return refusals.why_no_shot(view, model, square)
    return refusals.why_no_move(view, model, square, walks.steps_allowed(view, question, model))
