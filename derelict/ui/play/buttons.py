"""The buttons that answer a question."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from derelict.core import Order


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


class ButtonSet(NamedTuple):
    """The prompt and the buttons that answer one question."""

    prompt: str = ""
    buttons: tuple[Button, ...] = ()
    main: Button | None = None
    """The big button, which lets play go on."""
    is_list: bool = False
    """The buttons are the answers themselves, so the direction keys move among them."""
    is_actions: bool = False
    """The buttons are the selected marine's actions, which keep their places."""
    first: int = 0
    """The answer in a list that has the focus at first. One past the last is the main button."""


def shortlist(answers: Iterable[Button], go_back: Callable[[], None]) -> ButtonSet:
    """Return the buttons that ask which of several orders a press meant."""
    return ButtonSet("Which one?", tuple(answers), Button("Back", "arrow_u_left_top", go_back), is_list=True)


def follow_button(follow: Callable[[], None], leader: str, has_followers: bool) -> Button:
    does = f"The squad walks up behind {leader}" if has_followers else "Nobody else can walk now"
    return Button("Follow", "account_multiple", follow, does, has_followers, intent="follow")
