"""The buttons that answer a question."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from derelict.core import AnyModel, Order
from derelict.core.orders import END_TURN
from derelict.script.previews import Offer
from derelict.script.prose import all_of


class Button(NamedTuple):
    """One button of the action bar."""

    label: str
    icon: str
    press: Callable[[], None]
    detail: str = ""
    """Says what the button does, or why it cannot be pressed."""
    is_live: bool = True
    is_lit: bool = False
    square: int | None = None
    """The square that the button is about."""
    orders: tuple[Order, ...] = ()
    """The orders that the button gives, or offers a choice of."""
    intent: str = ""
    """The button's own key, if it does not go by its number."""
    cost: int = 0
    """The price in action points."""
    warning: str = ""
    """Says what a press would waste, so that the player is asked first."""


class ButtonSet(NamedTuple):
    """The prompt and the buttons that answer one question."""

    prompt: str = ""
    buttons: tuple[Button, ...] = ()
    main: Button | None = None
    """The button that lets play go on. Its intent is "confirm", "back" or "end_turn"."""
    is_list: bool = False
    """The buttons are the answers themselves, so the direction keys move among them."""
    is_actions: bool = False
    """The buttons are the selected marine's actions, which keep their places."""
    first: int = 0
    """The answer in a list that has the focus at first. One past the last is the main button."""


def shortlist(answers: Iterable[Button], go_back: Callable[[], None]) -> ButtonSet:
    """Return the buttons that ask which of several orders a press meant."""
    back = Button("Back", "arrow_u_left_top", go_back, intent="back")
    choices = tuple(answers)
    return ButtonSet("Which one?" if len(choices) > 1 else "Are you sure?", choices, back, is_list=True)


def confirming(button: Button, stay: Callable[[], None]) -> ButtonSet:
    """Return the buttons that ask whether a press with a warning was meant. A double press is no answer."""
    yes = button._replace(warning="", intent="", detail=button.warning)
    return ButtonSet(button.warning, (yes,), Button("Keep playing", "", stay, intent="back"), is_list=True)


def end_turn_button(label: str, end_turn: Callable[[], None], yet_to_act: Sequence[AnyModel]) -> Button:
    names = [model.name for model in yet_to_act]
    warning = f"{all_of(names)} {'have' if len(names) > 1 else 'has'} not acted." if names else ""
    return Button(label, "", end_turn, orders=(END_TURN,), intent="end_turn", warning=warning)


def offer_button(offer: Offer, press: Callable[[], None]) -> Button:
    return Button(offer.label, "", press, offer.detail, square=offer.square)


def advance_button(advance: Callable[[], None], why_not: str, *, is_under_way: bool, is_lit: bool) -> Button:
    does = "The squad goes on its way" if is_under_way else "Pick where the whole squad is to go"
    return Button(
        "Advance", "map_marker_path", advance, why_not or does, not why_not, is_lit, intent="advance"
    )


def follow_button(follow: Callable[[], None], leader: str, has_followers: bool) -> Button:
    does = f"The squad walks up behind {leader}" if has_followers else "Nobody else can walk now"
    return Button("Follow", "account_multiple", follow, does, has_followers, intent="follow")
