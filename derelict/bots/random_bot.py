from derelict.core import BaseView, Order, Question, Stream


class RandomBot:
    """The bot that picks any legal order at random."""

    def __init__(self, seed: int) -> None:
        self._luck = Stream.named(seed, "bots")

    def choose(self, question: Question, view: BaseView) -> Order:
        return self._luck.choice(question.orders)
