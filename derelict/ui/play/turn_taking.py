from collections.abc import Callable
from typing import Protocol

from derelict.core import AnyModel, Order

from .order_picker import P_contra

MayAnswer = Callable[[int], bool]
"""Tells whether the device that was pressed speaks for a seat."""


class TurnTaking(Protocol[P_contra]):
    """Handles the presses that pass play to another marine or player."""

    SHARES_TURN: bool
    """The players share one turn, and one who waits takes it by confirming on their own marine."""

    def is_clickable(self, picker: P_contra) -> bool:
        """Tell whether a click on a marine goes to `choose`, and not to the marine's square."""

    def choose(self, picker: P_contra, model: AnyModel, may_answer: MayAnswer) -> None:
        """Turn to a marine, who may be another player's."""

    def command(self, picker: P_contra, may_answer: MayAnswer) -> None:
        """Handle the key for command points, from the player who is asked."""

    def cut_in(self, picker: P_contra, seat: int, marine: AnyModel) -> tuple[Order | None, str]:
        """Return the order, if any, and the message for a waiting player who asks to act."""
