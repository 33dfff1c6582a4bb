"""The clock that the marines may play against."""

from derelict.core.view import AnyView
from derelict.session.rulesets import rules_of


class Clock:
    """It starts again with each of their turns. Once it has run out, whoever is asked ends the turn."""

    def __init__(self) -> None:
        self.left: float | None = None
        """Seconds, while it runs."""
        self._turn = -1

    @property
    def has_run_out(self) -> bool:
        return self.left == 0

    def run(self, view: AnyView, seconds: float) -> None:
        if view.stage != "orders":
            self.left, self._turn = None, -1
            return
        if view.turn != self._turn:
            self.left, self._turn = rules_of(view.book).seconds_allowed(view), view.turn
        if self.left is not None:
            self.left = max(0, self.left - seconds)
