"""Running a shared turn: one game and one animation, and a runner of its own for each seat."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from math import isinf
from typing import Generic, NamedTuple, TypeAlias, TypeVar, cast

from derelict.core import Event, Order, Question, QuestionKind
from derelict.core.events import TurnedToSeat
from derelict.core.questions import from_seat
from derelict.session.game import Game

from .game_runner import BOT_PAUSE, EventListener, GameRunner
from .generics import V
from .pacing import GameFlow
from .players import SeatedPlayers

T = TypeVar("T")
HURRY = 0.75
"""Each press that waits adds this much to the speed of the animation."""


class KeptPress(NamedTuple):
    """A player's key or button press that waits until a friend's order has been shown or answered."""

    give: Callable[[], object]
    overtake: Callable[[], None] | None = None
    """Gives as much of it as need not wait. It is tried once."""


class SharedRunner(GameRunner[V]):
    """Runs a turn in which all the players act at once, by carrying out their presses one at a time.

    An order that reveals nothing can overtake a friend's.
    """

    def __init__(
        self,
        game: Game,
        players: SeatedPlayers,
        flow: GameFlow[V],
        listener: EventListener[V],
        met: Iterable[str],
    ) -> None:
        self.kept: dict[int, KeptPress] = {}
        self.turn: dict[int, tuple[V, Question]] = {}
        """Each seat's view and question as last shown, which it goes on choosing from while it waits."""
        self.mover: int | None = None
        """The seat whose order is being shown."""
        self.giver: int | None = None
        """The seat whose press is being carried out."""
        self.was_refused = False
        """The press came to an order that is not legal."""
        self.orders_given = 0
        self._noted: Question | None = None
        self._as_noted = game
        """The game as it stood when `turn` was taken from it."""
        self._speed = 1.0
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

    def carry_out(self, seat: int, press: Callable[[], T]) -> T:
        before, self.giver = self.giver, seat
        try:
            return press()
        finally:
            self.giver = before

    def take_back(self, seat: int, count: int) -> bool:
        undone = 0
        while undone < count and self.game.undo(seat):
            undone += 1
        if undone:
            self._show_as_it_stands()
        return undone > 0

    def overtake(self, seat: int, order: Order) -> list[Event] | None:
        """Give an order before the friend's that is on show or being asked about, and show it at once."""
        happened = self.game.apply_earlier(from_seat(seat, order), self._as_noted)
        if happened is None:
            return None
        own = [TurnedToSeat(seat), *(one for one in happened if not isinstance(one, TurnedToSeat))]
        back = TurnedToSeat(self._so_far.player)
        timed = self.pacer.timed([*own, TurnedToSeat(self._ahead.player)], self._ahead, together=True)
        for one in timed[:-1]:
            self._show(one.event, None if isinf(self._speed) else one.seconds / self._speed)
        self._show(back, None)
        if self._question and self._question.parts:
            self._note_question()
        assert self._as_noted.question is not None
        self._share_out(cast("V", self._as_noted.marines_view()), self._as_noted.question)
        return happened

    def update(self, seconds: float, speed: float) -> None:
        self._speed = speed
        for seat, press in list(self.kept.items()):
            if press.overtake and seat in self.turn:
                press.overtake()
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
            self._share_out(self.look()[0], shown)
            self._noted, self._as_noted, self.mover = shown, self.game.copy(), None

    def _share_out(self, view: V, question: Question) -> None:
        self.turn = {part.player: (view.for_seat(part.player), part) for part in question.parts}

    def _legal(self, order: Order) -> Order | None:
        question = self.game.question
        if question is None or self.giver is None:
            return super()._legal(order)
        part = question.for_seat(self.giver)
        if part is None or order not in part.orders:
            self.was_refused = True
            return None
        self.orders_given += bool(question.parts)
        return from_seat(self.giver, order) if question.parts else order

    def _schedule(self, happened: list[Event], *, together: bool = False) -> None:
        # A plain walk takes none of the animation's time, so nobody waits for it.
        super()._schedule(happened, together=together or not self.flow.is_news(happened))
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
            self.carry_out(seat, self.kept.pop(seat).give)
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
        self._orders_per_press: list[int] = []
        self._is_overtaking = False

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
        return bool(self._orders_per_press) and self.game.may_undo(self.seat)

    def look(self) -> tuple[V, Question]:
        if self._is_overtaking:
            return self.shared.turn[self.seat]
        if self._choosing and self.shared.giver != self.seat:
            return self._choosing
        view, question = self.shared.look()
        return view.for_seat(self.seat), question.for_seat(self.seat) or question

    def when_free(self, press: Callable[[], object]) -> None:
        if self.shared.is_free_for(self.seat):
            self.shared.carry_out(self.seat, press)
        else:
            self._keep(press)

    def drop_kept(self) -> None:
        del self.shared.kept[self.seat]
        self.shared.hud_revision += 1

    def run(
        self, routine: Iterable[Order], expected: tuple[type[Event], ...] = (), *, together: bool = False
    ) -> bool:
        """Give a routine's orders, or keep them for later, and tell whether it came to either."""
        if self.shared.is_free_for(self.seat):
            return self.shared.carry_out(self.seat, partial(self._run, routine, expected, together))
        args = iter(routine), expected, together
        # Whether an order could overtake would tell what the other side holds.
        may_overtake = not self.shared.view.rulebook.keeps_secrets
        self._keep(partial(self._run, *args), partial(self._overtake, *args) if may_overtake else None)
        return True

    def undo(self) -> bool:
        is_undone = self.shared.take_back(self.seat, self._orders_per_press[-1])
        del self._orders_per_press[len(self._orders_per_press) - is_undone :]
        return is_undone

    def finish(self) -> bool:
        """Skip to the end of the animation, unless it is of a friend's order."""
        if self.shared.turn and self.shared.mover != self.seat:
            return True
        return self.shared.finish()

    def _run(self, routine: Iterable[Order], expected: tuple[type[Event], ...], together: bool) -> bool:
        self.shared.orders_given = 0
        has_given = self.shared.run(routine, expected, together=together)
        if self.shared.orders_given:
            self._orders_per_press.append(self.shared.orders_given)
        return has_given

    def _keep(self, press: Callable[[], object], overtake: Callable[[], None] | None = None) -> None:
        self.shared.kept[self.seat] = KeptPress(partial(self._check_again, press), overtake)
        self.shared.hud_revision += 1

    def _overtake(self, orders: Iterator[Order], expected: tuple[type[Event], ...], together: bool) -> None:
        """Give a kept routine's orders for as long as they need not wait, and keep the rest."""
        given, waiting, self._is_overtaking = 0, [], True
        for order in orders:
            if (happened := self.shared.overtake(self.seat, order)) is None:
                waiting = [order]
                break
            given += 1
            if self.flow.is_news(happened, expected) or self.seat not in self.shared.turn:
                break
        self._is_overtaking = False
        self._orders_per_press += [given] * bool(given)
        if waiting:
            self._keep(partial(self._run, chain(waiting, orders), expected, together))
        else:
            self.drop_kept()

    def _check_again(self, press: Callable[[], object]) -> None:
        self.shared.was_refused = False
        press()
        if self.shared.was_refused:
            self._refuse("Things have changed, so that order was not given")


Runner: TypeAlias = GameRunner[V] | SeatRunner[V]
