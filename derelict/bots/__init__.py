"""Marine players without hands, and the simulator."""

from collections.abc import Callable
from typing import Any, Protocol

from derelict.bots.chance import RandomBot
from derelict.bots.tactician import Tactician
from derelict.core.play import Order, Question


class Bot(Protocol):
    def choose(self, question: Question, view: Any) -> Order: ...


BOTS: dict[str, Callable[[int], Bot]] = {"tactician": Tactician, "random": RandomBot}
"""Each makes a bot from a seed."""
