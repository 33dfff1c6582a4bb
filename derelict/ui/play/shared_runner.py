"""Running a shared turn: one game and one animation, and a runner of its own for each seat."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Generic, TypeAlias

from derelict.core import Event, Order, Question, QuestionKind
from derelict.core.questions import from_seat
from derelict.session.game import Game

from .game_runner import BOT_PAUSE, EventListener, GameRunner
from .generics import V
from .pacing import GameFlow
from .players import SeatedPlayers

HURRY = 0.75
"""Each press that waits adds this much to the speed of the animation."""


class SharedRunner(GameRunner[V]):
    """Gives the presses of a shared turn one at a time, in the order in which they were made."""

    def __init__(
        self,
        game: Game,
        players: SeatedPlayers,
        flow: GameFlow[V],
        listener: EventListener[V],
        met: Iterable[str],
    ) -> None:
        self.kept: dict[int, Callable[[], object]] = {}
        """The press that each seat made while the game was not free for it."""
        self.turn: dict[int, tuple[V, Question]] = {}
        """Each seat's view and question as last shown, which it goes on choosing from while it waits."""
        self.mover: int | None = None
        """The seat whose order is being shown."""
        self.giver: int | None = None
        """The seat whose press is being carried out."""
        self.was_refused = False
        """The press came to an order that is not legal."""
        self.deeds_given = 0
        self._noted: Question | None = None
        super().__init__(game, players, flow, listener, met)

    @property
    def question(self) -> Question | None:
        shown = self.shown
        if shown and shown.parts:
            return shown if any(not self.players.is_bot(part.player) for part in shown.parts) else None
        return super().question

    def is_free_for(self, seat: int) -> bool:
        shown = self.shown
        return self.giver == seat or bool(shown and (not self.kept if shown.parts else shown.player == seat))

    def carry_out(self, seat: int, press: Callable[[], object]) -> None:
        before, self.giver = self.giver, seat
        try:
            press()
        finally:
            self.giver = before

    def take_back(self, seat: int, deeds: int) -> bool:
        undone = 0
        while undone < deeds and self.game.undo(seat):
            undone += 1
        if undone:
            self._show_as_it_stands()
        return undone > 0

    def update(self, seconds: float, speed: float) -> None:
        super().update(seconds, speed * (1 + HURRY * len(self.kept)))
        self._note_turn()

    def finish(self) -> bool:
        had_news = super().finish()
        self._note_turn()
        return had_news

    def show_sides(self) -> bool:
        if has_changed := super().show_sides():
            self.turn = {}
            self._note_turn()
        return has_changed

    def _for_the_same_seat(self, press: Callable[[], object]) -> Callable[[], object]:
        return press if self.giver is None else partial(self.carry_out, self.giver, press)

    def _note_turn(self) -> None:
        shown = self.shown
        if shown and shown.parts and (shown is not self._noted or not self.turn):
            view = self.look()[0]
            self.turn = {part.player: (view.for_seat(part.player), part) for part in shown.parts}
            self._noted, self.mover = shown, None

    def _legal(self, order: Order) -> Order | None:
        question = self.game.question
        if question is None or self.giver is None:
            return super()._legal(order)
        part = question.for_seat(self.giver)
        if part is None or order not in part.orders:
            self.was_refused = True
            return None
        self.deeds_given += bool(question.parts)
        return from_seat(self.giver, order) if question.parts else order

    def _schedule(self, happened: list[Event], *, together: bool = False) -> None:
        super()._schedule(happened, together=together)
        self.mover = self.mover if self.giver is None else self.giver
        if self.game.over or any(view.turn != self._ahead.turn for view, _ in self.turn.values()):
            self.turn, self.kept, self.mover = {}, {}, None
        self._note_turn()

    def _play_on(self) -> None:
        question = self._question
        self._note_turn()
        is_taken = self.cutting_in or self._timed_out is not None or self._is_resuming
        if question is None or not question.parts or is_taken:
            super()._play_on()
        elif self.kept:
            seat = next(iter(self.kept))
            self.carry_out(seat, self.kept.pop(seat))
            self.revision += 1
            self.hud_revision += 1
        elif seats := [seat for seat in self.view.seats_to_end() if self.players.is_bot(seat)]:
            view, part = self.game.view().for_seat(seats[0]), question.for_seat(seats[0])
            if part and (order := self.players.bots[seats[0]].choose(part, view)):
                self._schedule(self.game.apply(from_seat(seats[0], order)) + self._answer_for_players())
                self._wait, self._is_pause = BOT_PAUSE, False


class SeatRunner(Generic[V]):
    """Shows one seat the game as if the turn were its alone, and keeps its press until the game is free."""

    def __init__(self, shared: SharedRunner[V], seat: int, refuse: Callable[[str], None]) -> None:
        self.shared, self.seat, self._refuse = shared, seat, refuse
        self.game, self.players, self.flow = shared.game, shared.players, shared.flow
        self.cutting_in, self.secrecy, self.hides = shared.cutting_in, shared.secrecy, shared.hides
        self._deeds_per_press: list[int] = []

    @property
    def is_held(self) -> bool:
        """A press of this seat's is kept, and has yet to be given."""
        return self.seat in self.shared.kept

    @property
    def question(self) -> Question | None:
        shown = self.shared.shown
        if self.players.is_bot(self.seat):
            return None
        if shown and not shown.parts and shown.player == self.seat:
            return shown
        return self._choosing[1] if self._choosing else None

    @property
    def view(self) -> V:
        return self._choosing[0] if self._choosing else self.shared.view

    @property
    def _choosing(self) -> tuple[V, Question] | None:
        shared, shown = self.shared, self.shared.shown
        is_asked = shown and not shown.parts and shown.player == self.seat
        return None if is_asked or self.is_held or shared.mover == self.seat else shared.turn.get(self.seat)

    @property
    def asked(self) -> int | None:
        question = self.game.question
        has_part = self.seat in self.shared.turn or (question and question.for_seat(self.seat))
        return self.seat if has_part else self.shared.asked

    @property
    def is_turn(self) -> bool:
        return self.question is not None and self.question.kind == QuestionKind.TURN

    @property
    def can_undo(self) -> bool:
        return bool(self._deeds_per_press) and self.game.may_undo(self.seat)

    def look(self) -> tuple[V, Question]:
        if self._choosing and self.shared.giver != self.seat:
            return self._choosing
        view, question = self.shared.look()
        return view.for_seat(self.seat), question.for_seat(self.seat) or question

    def when_free(self, press: Callable[[], object]) -> None:
        if self.shared.is_free_for(self.seat):
            self.shared.carry_out(self.seat, press)
        else:
            self.shared.kept[self.seat] = partial(self._check_again, press)
            self.shared.hud_revision += 1

    def drop_kept(self) -> None:
        del self.shared.kept[self.seat]
        self.shared.hud_revision += 1

    def run(
        self, routine: Iterable[Order], expected: tuple[type[Event], ...] = (), *, together: bool = False
    ) -> bool:
        """Give a routine's orders, or keep them for later, and tell whether it came to either."""
        given: list[bool] = []
        self.when_free(lambda: given.append(self._run(routine, expected, together)))
        return self.is_held or any(given)

    def undo(self) -> bool:
        is_undone = self.shared.take_back(self.seat, self._deeds_per_press[-1])
        del self._deeds_per_press[len(self._deeds_per_press) - is_undone :]
        return is_undone

    def finish(self) -> bool:
        """Skip to the end of the animation, unless it is of a friend's order."""
        if self.shared.turn and self.shared.mover != self.seat:
            return True
        return self.shared.finish()

    def _run(self, routine: Iterable[Order], expected: tuple[type[Event], ...], together: bool) -> bool:
        self.shared.deeds_given = 0
        has_given = self.shared.run(routine, expected, together=together)
        if self.shared.deeds_given:
            self._deeds_per_press.append(self.shared.deeds_given)
        return has_given

    def _check_again(self, press: Callable[[], object]) -> None:
        self.shared.was_refused = False
        press()
        if self.shared.was_refused:
            self._refuse("Things have changed, so that order was not given")


Runner: TypeAlias = GameRunner[V] | SeatRunner[V]
