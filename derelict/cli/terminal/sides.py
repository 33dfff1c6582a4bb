"""Handing one terminal over between the marines and the brood."""

from collections.abc import Callable

from rich.console import Console

from derelict.cli.output import say
from derelict.core import BaseView, Question


class HandOvers:
    """Clears the screen and waits whenever the other side is asked, so that each keeps its secrets."""

    def __init__(self, read: Callable[[str], str]) -> None:
        self._read = read
        self._is_with_brood: bool | None = None
        self._missed: list[str] = []
        """The narration since the last hand-over."""

    def note(self, told: list[str]) -> None:
        self._missed += told

    def before(self, view: BaseView, question: Question) -> bool:
        """Hands over if the question is the other side's, and tells whether it did."""
        is_brood = question.player == view.rulebook.brood_seat
        if is_brood == self._is_with_brood:
            return False
        if self._is_with_brood is not None:
            Console().clear()
            say("\n".join(self._missed))
        asked, other = ("the brood", "Marines") if is_brood else ("the marines", "Brood")
        say(f"\nHand over to {asked}. {other}, look away.")
        self._is_with_brood, self._missed = is_brood, []
        self._read("Press Enter when ready. ")
        return True
