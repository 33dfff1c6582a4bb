"""The buttons that answer a question."""

from collections.abc import Callable
from typing import NamedTuple

from derelict.core.play import Order


class Button(NamedTuple):
    label: str
    icon: str
    press: Callable[[], None]
    detail: str = ""
    """What it does, or why it cannot be pressed."""
    is_live: bool = True
    is_lit: bool = False
    square: int | None = None
    """What it is about, on the board."""
    orders: tuple[Order, ...] = ()
    """Those that it gives, or offers a choice of."""
    intent: str = ""
    """Its own key, if it does not go by its number."""
    cost: int = 0
    """Action points."""


class Bar(NamedTuple):
    prompt: str = ""
    buttons: tuple[Button, ...] = ()
    main: Button | None = None
    """The big one, which lets play go on."""
    is_list: bool = False
    """Its buttons are the answers themselves, so the direction keys move among them."""
    is_actions: bool = False
    """Its buttons are the selected marine's actions, which keep their places."""
