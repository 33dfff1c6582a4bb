from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from typing import Generic

from derelict.core import AnyModel, Order, Question
from derelict.script.previews import BaseAdvance
from derelict.session.rule_sets import rule_set_of

from .generics import V
from .shared_runner import Runner


class BaseOrderSender(ABC, Generic[V]):
    """Gives the game a player's order, along with the routine orders that go with it."""

    def __init__(
        self,
        runner: Runner[V],
        auto_overwatch: Callable[[], bool],
        refuse: Callable[[str], None],
        tell: Callable[[str], None],
    ) -> None:
        self.runner, self.auto_overwatch, self.refuse, self.tell = runner, auto_overwatch, refuse, tell
        self.leader: str | None = None
        """The marine whom the player last moved in this turn, and whom the squad would follow."""
        self.advances: dict[int, BaseAdvance] = {}
        """Each seat's last advance."""
        self._paused_at: Question | None = None

    def destination(self, seat: int) -> int | None:
        """Return where a squad was last sent, unless it has got there."""
        advance = self.advances.get(seat)
        return advance.aim if advance and not advance.has_arrived(self.runner.view) else None

    def advance(self, square: int) -> None:
        self.runner.when_free(partial(self._advance, square))

    def _advance(self, square: int) -> None:
        view, question = self.runner.look()
        advance = rule_set_of(view.rulebook).advance(
            view, question, square, self.advances.get(question.player)
        )
        self.advances[question.player] = advance
        if not self._run_advance(advance):
            self.refuse(advance.halt or "Nobody can get safely closer")

    def resumes_advance(self, order: Order) -> bool:
        """Tell whether an answer to the open question would let an advance go on."""
        question = self.runner.question
        # A friend's order in a shared turn can change the answers on offer.
        if question is None or question._replace(orders=()) != self._paused_at:
            return False
        return question.player in self.advances and self.advances[question.player].goes_on_after(
            question, order
        )

    def _run_advance(self, advance: BaseAdvance, *first: Order) -> bool:
        orders = chain(first, advance.orders(self.runner.look))
        has_moved = self.runner.run(orders, advance.EXPECTED, together=True)
        self._paused_at = None if self.runner.game.over else self.runner.look()[1]._replace(orders=())
        if has_moved and advance.halt:
            self.tell(advance.halt)
        return has_moved

    def follow(self, leader: AnyModel) -> None:
        if not self.runner.run(self._follow_orders(leader.id), together=True):
            self.refuse(f"Nobody can get safely closer to {leader.name}")

    @abstractmethod
    def give(self, order: Order) -> None: ...

    @abstractmethod
    def end_turn(self) -> None: ...

    @abstractmethod
    def _follow_orders(self, leader: str) -> Iterator[Order]: ...
