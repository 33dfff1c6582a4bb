"""The bots that play the marines, and the simulator."""

from collections.abc import Callable
from typing import Protocol, cast

from derelict.bots.crawl import CrawlBot
from derelict.bots.random_bot import RandomBot
from derelict.bots.tactical import TacticalBot
from derelict.core import BaseView, Order, Question


class Bot(Protocol):
    """A computer player, which answers a question from what its view shows."""

    def choose(self, question: Question, view: BaseView) -> Order: ...


class Tactician:
    """The bot that plays to win. It hands each question to the bot of the rule set that is being played."""

    def __init__(self, seed: int) -> None:
        # Each is only ever handed its own views, since it is looked up by their rulebook.
        self._bots = cast("dict[str, Bot]", {"derelict": CrawlBot(seed), "tactical": TacticalBot()})

    def choose(self, question: Question, view: BaseView) -> Order:
        return self._bots[view.rulebook.rules].choose(question, view)


BOTS: dict[str, Callable[[int], Bot]] = {"tactician": Tactician, "random": RandomBot}
"""What makes each bot from a seed, by the bot's name."""
