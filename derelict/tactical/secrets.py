"""What each side may be shown while a person plays the brood."""

from dataclasses import fields
from typing import TypeVar

from derelict.core import PASS, Choose, Order, Question, QuestionKind
from derelict.core.orders import Action
from derelict.core.questions import from_seat
from derelict.tactical import command, options
from derelict.tactical.definitions.cards import Side
from derelict.tactical.table import BroodView, PublicView, ScreenView, State, View
from derelict.tactical.table.orders import BUY_CARD, BuyCard, Command, PlayCard, Release

V = TypeVar("V", bound=View)
PLAIN_PROMPTS = {
    QuestionKind.REDRAW: "The command counter is drawn. Draw again? The second draw stands.",
    QuestionKind.REINFORCE: "Pick an entry for a new blip",
    QuestionKind.SPECIALS: "The brood picks its special units",
}
"""These take the place of the prompts that tell a secret."""
SECRET_CHOICES = (QuestionKind.DISCARD, QuestionKind.PSI)
FOR_THE_OWNER = (*SECRET_CHOICES, *PLAIN_PROMPTS, QuestionKind.BUY, QuestionKind.CARD)
"""Only their own side can see all of these questions."""
SPENDING = (QuestionKind.TURN, QuestionKind.SIGHTED, QuestionKind.ATTACKED)
"""The marines' answers to these depend on their command points."""


def view_of_seat(state: State, seat: int) -> View:
    return state.brood_view() if seat == state.rulebook.brood_seat else state.view()


def public_view(marines: View) -> PublicView:
    """Takes the secrets out of the marines' view."""
    view = _copy_as(PublicView, marines)
    view.hand, view.marine_cards = (), len(marines.hand)
    view.command = max(1, command.most_drawn(view) - view.command_spent)
    view.replace_psi(lambda model: max(view.unit(model).psi))
    return view


def screen_view(marines: View, brood: View | None, shows_marines: bool) -> ScreenView:
    """Gives the public view, with the secrets of a `brood` view, and with the marines' if they are shown."""
    view = _copy_as(ScreenView, marines if shows_marines else public_view(marines))
    view.marine_cards, view.hidden = len(marines.hand), () if shows_marines else ("marines",)
    if isinstance(brood, BroodView):
        view.values, view.reserves, view.brood_hand = brood.values, brood.reserves, brood.hand
    else:
        view.hidden += ("brood",)
    return view


def _copy_as(kind: type[V], view: View) -> V:
    own = view.view()
    return kind(**{one.name: getattr(own, one.name) for one in fields(View)})


def hides(view: View, side: Side) -> bool:
    """Tells whether a view that is on the screen lacks a side's secrets."""
    return side in view.hidden if isinstance(view, ScreenView) else side == "brood"


def hand_shown(view: View, side: Side) -> tuple[str, ...]:
    return view.hand if side == "marines" else view.brood_hand if isinstance(view, ScreenView) else ()


def values_shown(view: View) -> dict[str, int]:
    """Gives the value of each blip that a view knows it of."""
    return view.inspected | view.values if isinstance(view, ScreenView) else view.inspected


def public_question(view: PublicView, question: Question) -> Question:
    """Gives a question as both sides may see it.

    It lacks the answers that show a secret, and has those that the marines' points might pay for.
    """
    if question.parts:
        parts = tuple(_public_part(view, question, seat) for seat in view.seats_aboard())
        orders = [from_seat(part.player, order) for part in parts for order in part.orders]
        return question._replace(orders=orders, parts=parts)
    if question.kind in SPENDING and question.player != view.rulebook.brood_seat:
        return question._replace(orders=_might_pay_for(view, question))
    return question._replace(
        prompt=PLAIN_PROMPTS.get(question.kind, question.prompt),
        orders=[order for order in question.orders if not _shows_a_secret(view, question, order)],
        default=None if question.kind == QuestionKind.REDRAW else question.default,
    )


def _public_part(view: PublicView, shared: Question, seat: int) -> Question:
    """A seat that has ended a shared turn has no part once the points run out, and that must not show."""
    own = view.for_seat(seat)
    idle = Question(seat, QuestionKind.TURN, f"Player {seat + 1}'s turn", (), model=own.active)
    return public_question(own, shared.for_seat(seat) or idle)


def _shows_a_secret(view: View, question: Question, order: Order) -> bool:
    if question.kind == QuestionKind.BUY:
        return not (isinstance(order, Choose) and order.choice == view.rulebook.enemies.common)
    if question.kind == QuestionKind.SPECIALS:
        return True
    return isinstance(order, PlayCard) or (question.kind in SECRET_CHOICES and order != PASS)


def _might_pay_for(view: View, question: Question) -> list[Order]:
    seat = question.player
    orders: list[Order] = [one for marine in view.marines(seat) for one in options.affordable(view, marine)]
    if question.kind == QuestionKind.TURN:
        orders += command.ways_to_pay(view, seat)
        orders += [BUY_CARD] if view.rulebook.mechanics.cards and view.bought_card_in != view.turn else []
    rest = (Action, Command, Release, BuyCard, PlayCard)
    return orders + [order for order in question.orders if not isinstance(order, rest)]


def secret_number(view: View, piece: str | None) -> int | None:
    """Gives, from a seat's own view, the value of a blip of the brood's or the marines' command points."""
    return view.values.get(piece or "") if isinstance(view, BroodView) else view.command
