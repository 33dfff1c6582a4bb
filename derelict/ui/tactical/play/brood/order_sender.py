from collections.abc import Sequence

from derelict.core import Order
from derelict.core.orders import END_TURN
from derelict.tactical.previews import brood_plans
from derelict.tactical.previews.plans import OrderPlan
from derelict.ui.tactical.play.order_sender import OrderSender


class BroodSender(OrderSender):
    """Gives the game the orders of the brood's player."""

    def give(self, order: Order) -> None:
        self.runner.run([order])

    def end_turn(self) -> None:
        self.give(END_TURN)

    def carry_out(self, plan: OrderPlan) -> None:
        self.runner.run(brood_plans.carry_out(self.runner.look, plan), brood_plans.EXPECTED)

    def send(self, names: Sequence[str], aim: int) -> None:
        self.runner.run(brood_plans.send(self.runner.look, names, aim), brood_plans.EXPECTED)
