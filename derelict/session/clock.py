"""The clock that the marines may play against."""

from derelict.core.view import BaseView
from derelict.session.rule_sets import rule_set_of

Reading = tuple[int, float | None]
"""A turn, and the seconds that are left of it if it is timed."""


class Clock:
    """It starts again with each of their turns. Once it has run out, whoever is asked ends the turn."""

    def __init__(self, turn: int = -1, seconds: float | None = None) -> None:
        self._turn, self._seconds = turn, seconds
        self._is_running = False

    @property
    def reading(self) -> Reading:
        return self._turn, self._seconds

    @property
    def left(self) -> float | None:
        """Seconds, while it runs."""
        return self._seconds if self._is_running else None

    @property
    def has_run_out(self) -> bool:
        return self.left == 0

    def run(self, view: BaseView, seconds: float) -> None:
        """It keeps its reading while it stands, since the end of a turn can be undone."""
        self._is_running = view.stage == "orders"
        if self._is_running and view.turn != self._turn:
            self._turn, self._seconds = view.turn, rule_set_of(view.rulebook).seconds_allowed(view)
        if self.left is not None:
            self._seconds = max(0, self.left - seconds)
