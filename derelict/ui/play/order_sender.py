from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import Generic

from derelict.core import AnyModel, Order

from .game_runner import GameRunner
from .generics import V


class BaseOrderSender(ABC, Generic[V]):
    """Gives the game a player's order, along with the routine orders that go with it."""

    def __init__(
        self, runner: GameRunner[V], auto_overwatch: Callable[[], bool], refuse: Callable[[str], None]
    ) -> None:
        self.runner, self.auto_overwatch, self.refuse = runner, auto_overwatch, refuse
        self.leader: str | None = None
        """The marine whom the player last moved in this turn, and whom the squad would follow."""

    def follow(self, leader: AnyModel) -> None:
        if not self.runner.run(self._follow_orders(leader.id), together=True):
            self.refuse(f"Nobody can get safely closer to {leader.name}")

    @abstractmethod
    def give(self, order: Order) -> None: ...

    @abstractmethod
    def end_turn(self) -> None: ...

    @abstractmethod
    def _follow_orders(self, leader: str) -> Iterator[Order]: ...
