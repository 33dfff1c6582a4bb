from derelict.core import BaseView, Order, Question, Stream


class RandomBot:
    """The bot that picks any legal order at random, but gives nothing away."""

    def __init__(self, seed: int) -> None:
        self._luck = Stream.named(seed, "bots")

    def choose(self, question: Question, view: BaseView) -> Order:
        if view.rulebook.players == 1:
            return self._luck.choice(question.orders)
        return self._luck.choice([order for order in question.orders if not order.is_gift])
