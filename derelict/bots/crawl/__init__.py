"""The `tactician` bot under the Derelict rules."""

from derelict.bots.crawl.answers import answer
from derelict.bots.crawl.charts import Charts
from derelict.bots.crawl.outlook import Outlook
from derelict.core.questions import Order, Question, QuestionKind
from derelict.crawl import steering
from derelict.crawl.table.view import View


class CrawlBot:
    """The bot that plays the Derelict rules to win. It keeps no plan, so it can advise or take over."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._maps: Charts | None = None

    def choose(self, question: Question, view: View) -> Order:
        if len(question.orders) == 1:
            return question.orders[0]
        if question.kind == QuestionKind.PLACE:
            return steering.ranked(view, question)[0]
        if self._maps is None or not self._maps.are_valid_for(view):
            self._maps = Charts(view)
        return answer(Outlook(view, question.player, self._seed, self._maps), question)
