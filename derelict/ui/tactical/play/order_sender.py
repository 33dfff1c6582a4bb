from collections.abc import Iterator
from typing import cast

from derelict.core import Order
from derelict.core.orders import Action
from derelict.tactical.previews import routines, status
from derelict.tactical.previews.plans import OrderPlan, OrderPlanner
from derelict.tactical.table import View
from derelict.tactical.table.orders import BuyCard, Command
from derelict.ui.play.order_sender import BaseOrderSender

TOO_FEW = "Not enough points"


class OrderSender(BaseOrderSender[View]):
    """Gives the game a player's planned steps and actions, with the routine orders that go with them."""

    def give(self, order: Order) -> None:
        if isinstance(order, Action):
            view = self.runner.look()[0]
            self.carry_out(OrderPlanner(view, view.models[order.model]).just(order))
        elif not self.runner.run([order]) and isinstance(order, BuyCard | Command):
            self.refuse(TOO_FEW)

    def end_turn(self) -> None:
        self.runner.run(routines.end_turn(self.runner.look, auto_overwatch=self.auto_overwatch()))

    def carry_out(self, plan: OrderPlan) -> None:
        """A plan is made with as many points as the marines could have, while their real ones are secret."""
        real, last = cast("View", self.runner.game.marines_view()), plan.orders[-1]
        marine = real.models.get(last.model)
        if (
            real.rulebook.keeps_secrets
            and marine
            and not status.can_pay(real.for_seat(marine.side), last, plan.cost)
        ):
            self.refuse(TOO_FEW)
            return
        if plan.path and self.runner.is_turn:
            self.leader = plan.orders[0].model
        self.runner.run(routines.carry_out(self.runner.look, plan, auto_overwatch=self.auto_overwatch()))

    def _follow_orders(self, leader: str) -> Iterator[Order]:
        marine = self.runner.view.models[leader]
        return routines.follow(self.runner.look, marine, auto_overwatch=self.auto_overwatch())
