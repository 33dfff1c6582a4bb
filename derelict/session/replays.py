"""Playing a saved game again from its start."""

from derelict.core import Event, IllegalOrder, Order
from derelict.session import saves
from derelict.session.game import Game
from derelict.session.history import HistoryStep


class ReplayDiverged(Exception):
    """A replayed game no longer goes as it went."""


class Replay:
    """Plays a saved game again from its start, one order at a time."""

    def __init__(self, save: saves.Save) -> None:
        self.save = save
        self.game = Game(self.save.origin.state)
        self.length = len(self.save.history)
        self._checked: HistoryStep | None = None

    @classmethod
    def of(cls, game: Game) -> "Replay":
        origin, (rest, answers), *_ = game.snapshot()
        return cls(saves.Save(origin, rest, list(map(str, answers)), game.history(), game.had_bot, None))

    @property
    def given(self) -> int:
        last = self.game.last_step
        return last.number if last else 0

    def next_order(self) -> Order | None:
        """Returns the next order, or nothing at the end. It may raise `ReplayDiverged`."""
        self._check()
        if self.given >= self.length:
            return None
        text = self.save.history[self.given][0]
        try:
            return self.game.order_for(text)
        except IllegalOrder:
            raise ReplayDiverged(f"{self._naming(self.given + 1)} is no longer possible.") from None

    def step(self) -> list[Event] | None:
        """Give the next order, if there is one."""
        order = self.next_order()
        return None if order is None else self.game.apply(order)

    def verify(self) -> None:
        """Plays the whole game. Raises `ReplayDiverged`, which names the first order that differs."""
        try:
            while self.step() is not None:
                pass
        except ReplayDiverged:
            raise
        except Exception as error:
            raise ReplayDiverged(f"{self._naming(self.given + 1)} fails with {error!r}.") from error
        moment = self.game.moment
        answers = [str(order) for order in moment.answers]
        if (moment.rest, answers) != (self.save.rest, self.save.answers):
            raise ReplayDiverged(f"All {self.length} orders replay, but they do not lead to the saved state.")

    def _check(self) -> None:
        step, first = self.game.last_step, None
        while step and step is not self._checked:
            if (
                step.number <= self.length
                and (str(step.order), step.mark) != self.save.history[step.number - 1]
            ):
                first = step.number
            step = step.earlier
        if first:
            raise ReplayDiverged(f"{self._naming(first)} has another result than it had.")
        self._checked = self.game.last_step

    def _naming(self, number: int) -> str:
        return f"Order {number} of {self.length}, '{self.save.history[number - 1][0]}',"
