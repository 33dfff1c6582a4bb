"""Playing a saved game again from its start."""

from contextlib import suppress
from typing import NamedTuple

from derelict.core import Event, IllegalOrder, Order, QuestionKind
from derelict.session import saves
from derelict.session.game import Game
from derelict.session.history import HistoryStep
from derelict.session.recap import Recalled

STOPS = (QuestionKind.TURN, QuestionKind.PLACE)
"""A replay's steps end at these questions. Other answers belong to the step that led to them."""


class ReplayDiverged(Exception):
    """A replayed game no longer goes as it went."""


class Position(NamedTuple):
    """A game as it stood after an order, and the events of that order."""

    game: Game
    recalled: Recalled


class Replay:
    """Plays a saved game again from its start, one order at a time."""

    def __init__(self, save: saves.Save) -> None:
        self.save = save
        self.game = Game(self.save.origin.state)
        self.length = len(self.save.history)
        self._checked: HistoryStep | None = None
        self._positions: list[Position] = []
        self._scout: Replay | None = None
        """Plays ahead to find the positions, as far as they have been asked for."""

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

    def step_back(self) -> list[Recalled]:
        """Go back to before the last order of a turn, and return all that led there."""
        earlier = (number for number in reversed(range(self.given)) if self._is_stop(number))
        return self._go_to(next(earlier, 0))

    def go_to_round(self, wanted: int) -> list[Recalled]:
        """Go to a round's first question, or as near as the replay gets, and return all that led there."""
        number = 0
        while (here := self._position(number)) and here.game.round < wanted and self._position(number + 1):
            number += 1
        return self._go_to(number)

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

    def _go_to(self, number: int) -> list[Recalled]:
        position = self._position(number)
        assert position is not None
        self.game, self._checked = position.game.copy(), position.game.last_step
        return [one.recalled for one in self._positions[: number + 1]]

    def _is_stop(self, number: int) -> bool:
        here = self._position(number)
        return bool(here and here.game.question and here.game.question.kind in STOPS)

    def _position(self, number: int) -> Position | None:
        """Returns the game after so many orders, if they all go as they went."""
        if self._scout is None:
            self._scout = Replay(self.save)
            self._positions = [Position(self._scout.game.copy(), Recalled(0, *self._scout.game.opening))]
        scout = self._scout
        with suppress(ReplayDiverged):
            while len(self._positions) <= number and scout.next_order() is not None:
                before, happened = scout.game.marines_view(), scout.step() or []
                scout._check()
                self._positions.append(Position(scout.game.copy(), Recalled(scout.given, before, happened)))
        return self._positions[number] if number < len(self._positions) else None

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
