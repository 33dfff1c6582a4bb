"""Marine players without hands, and the simulator."""

from collections.abc import Callable
from typing import Any, Protocol

from derelict.bots.crawl import CrawlBot
from derelict.bots.random_bot import RandomBot
from derelict.bots.tactical import TacticalBot
from derelict.core.questions import Order, Question


class Bot(Protocol):
    def choose(self, question: Question, view: Any) -> Order: ...


class ByRules:
    """The tactician: it hands each question to the bot for the rules that are being played."""

    def __init__(self, seed: int) -> None:
        self._bots: dict[str, Bot] = {"derelict": CrawlBot(seed), "tactical": TacticalBot()}

    def choose(self, question: Question, view: Any) -> Order:
        return self._bots[view.rulebook.rules].choose(question, view)


BOTS: dict[str, Callable[[int], Bot]] = {"tactician": ByRules, "random": RandomBot}
"""Each makes a bot from a seed."""
