from collections.abc import Iterator

from derelict.core import Order
from derelict.core.orders import Action
from derelict.tactical.previews import routines
from derelict.tactical.previews.plans import OrderPlan, OrderPlanner
from derelict.tactical.table import View
from derelict.ui.play.order_sender import BaseOrderSender


class OrderSender(BaseOrderSender[View]):
    """Gives the game a player's planned steps and actions, with the routine orders that go with them."""

    def give(self, order: Order) -> None:
        if isinstance(order, Action):
            view = self.runner.look()[0]
            self.carry_out(OrderPlanner(view, view.models[order.model]).just(order))
        else:
            self.runner.run([order])

    def end_turn(self) -> None:
        self.runner.run(routines.end_turn(self.runner.look, auto_overwatch=self.auto_overwatch()))

    def carry_out(self, plan: OrderPlan) -> None:
        if plan.path and self.runner.is_turn:
            self.leader = plan.orders[0].model
        self.runner.run(routines.carry_out(self.runner.look, plan, auto_overwatch=self.auto_overwatch()))

    def _follow_orders(self, leader: str) -> Iterator[Order]:
        marine = self.runner.view.models[leader]
        return routines.follow(self.runner.look, marine, auto_overwatch=self.auto_overwatch())
