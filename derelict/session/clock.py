from derelict.core import BaseView
from derelict.session.rule_sets import rule_set_of

ClockReading = tuple[int, float | None]
"""A turn, and the seconds that are left of it if it is timed."""


class Clock:
    """Times each of the marines' turns. Once the time has run out, whoever is asked ends the turn."""

    def __init__(self, turn: int = -1, seconds: float | None = None) -> None:
        self._turn, self._seconds = turn, seconds
        self._is_running = False

    @property
    def reading(self) -> ClockReading:
        return self._turn, self._seconds

    @property
    def left(self) -> float | None:
        """The seconds that are left, while the clock runs."""
        return self._seconds if self._is_running else None

    @property
    def has_run_out(self) -> bool:
        return self.left == 0

    def run(self, view: BaseView, seconds: float) -> None:
        """Lets time pass. A stopped clock keeps its reading, since the end of a turn can be undone."""
        self._is_running = view.stage == "orders"
        if self._is_running and view.turn != self._turn:
            self._turn, self._seconds = view.turn, rule_set_of(view.rulebook).seconds_allowed(view)
        if self.left is not None:
            self._seconds = max(0, self.left - seconds)
