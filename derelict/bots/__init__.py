"""The bots, and the simulator."""

from collections.abc import Callable
from typing import Protocol, cast

from derelict.bots.advice import Advice
from derelict.bots.crawl import CrawlBot
from derelict.bots.random_bot import RandomBot
from derelict.bots.tactical import TacticalBot
from derelict.bots.tactical.brood_seat import BroodBot
from derelict.core import BaseView, Order, Question, QuestionKind
from derelict.core.questions import from_seat
from derelict.script.lessons import verb_asked_now


class Bot(Protocol):
    """A computer player, which answers a question from what its view shows."""

    def choose(self, question: Question, view: BaseView) -> Order: ...


class Adviser(Bot, Protocol):
    """A bot that can also say why."""

    def advise(self, question: Question, view: BaseView) -> Advice: ...


class Tactician:
    """The bot that plays to win. It hands each question to the bot of the rule set that is being played."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._bots: dict[tuple[str, int], Adviser] = {}

    def choose(self, question: Question, view: BaseView) -> Order:
        own, bot = question.for_seat(question.player), self._bot_for(question, view)
        if own is None or own is question:
            return bot.choose(question, view)
        return from_seat(own.player, bot.choose(own, view.for_seat(own.player)))

    def advise(self, question: Question, view: BaseView) -> Advice:
        own, bot = question.for_seat(question.player), self._bot_for(question, view)
        if own is None or own is question:
            return bot.advise(question, view)
        advice = bot.advise(own, view.for_seat(own.player))
        return advice._replace(order=from_seat(own.player, advice.order))

    def _bot_for(self, question: Question, view: BaseView) -> Adviser:
        """In a shared turn each seat has its own bot, since one may be in the middle of a plan."""
        rulebook = view.rulebook
        is_brood = question.player == rulebook.brood_seat
        key = rulebook.rules, question.player if rulebook.shared_turn or is_brood else 0
        if key not in self._bots:
            # Each is only ever handed its own views, since it is looked up by their rulebook and seat.
            self._bots[key] = cast("Adviser", self._new_bot(rulebook.rules, is_brood=is_brood))
        return self._bots[key]

    def _new_bot(self, rules: str, *, is_brood: bool) -> BroodBot | CrawlBot | TacticalBot:
        if is_brood:
            return BroodBot(self._seed)
        return CrawlBot(self._seed) if rules == "derelict" else TacticalBot()


def hint(seed: int, question: Question, view: BaseView) -> Advice:
    """Gives the tactician's advice. While a lesson asks for a kind of order, it is one of those."""
    verb, bot = verb_asked_now(view), Tactician(seed + question.player)
    advice = bot.advise(question, view)
    asked = [order for order in question.orders if order.verb == verb and question.kind == QuestionKind.TURN]
    if not asked or advice.order in asked:
        return advice
    chosen = Tactician(seed + question.player).choose(question._replace(orders=asked), view)
    return Advice(chosen if chosen in asked else asked[0], "the lesson asks for it")


BOTS: dict[str, Callable[[int], Bot]] = {"tactician": Tactician, "random": RandomBot}
"""What makes each bot from a seed, by the bot's name."""
