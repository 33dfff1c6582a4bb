from collections.abc import Iterator

from derelict.core import Order
from derelict.core.orders import Leave
from derelict.crawl.previews import routines
from derelict.crawl.previews.attacks import Attack
from derelict.crawl.table import View
from derelict.crawl.table.events import CommandChanged
from derelict.crawl.table.orders import Move
from derelict.script.previews import Offer
from derelict.ui.play.order_sender import BaseOrderSender


class OrderSender(BaseOrderSender[View]):
    """Gives the game a player's moves and attacks, with the routine orders that go with them."""

    def give(self, order: Order) -> None:
        if isinstance(order, Move | Leave) and self.runner.is_turn:
            self.leader = order.model
        if self.resumes_advance(order):
            advance = self.advances[self.runner.look()[1].player]
            self.runner.when_free(lambda: self._run_advance(advance, order))
            return
        self.runner.run(routines.give(self.runner.look, order, auto_overwatch=self.auto_overwatch()))

    def buy(self, offer: Offer) -> None:
        """Spend a command point and take the action that it buys."""
        self.runner.run(offer.orders, (CommandChanged,))

    def end_turn(self) -> None:
        self.runner.run(routines.end_turn(self.runner.look, auto_overwatch=self.auto_overwatch()))

    def batter(self, marine: str, door: int) -> None:
        routine = routines.batter(self.runner.look, marine, door, auto_overwatch=self.auto_overwatch())
        if not self.runner.run(routine, routines.BATTERING):
            self.refuse("Only counted ammunition or a risky attack could hit it")

    def _follow_orders(self, leader: str) -> Iterator[Order]:
        return routines.follow(self.runner.look, leader, auto_overwatch=self.auto_overwatch())

    def strike(self, attack: Attack) -> None:
        self.runner.run(routines.strike(self.runner.look, attack, auto_overwatch=self.auto_overwatch()))
