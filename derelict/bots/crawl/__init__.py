"""The bot that plays to win. It keeps no plan, so it can advise on a game or take one over."""

from derelict.bots.crawl.answers import answer
from derelict.bots.crawl.charts import Charts
from derelict.bots.crawl.outlook import Outlook
from derelict.core.questions import Order, Question, QuestionKind
from derelict.crawl import steering
from derelict.crawl.table.view import View


class CrawlBot:
    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._charts: Charts | None = None

    def choose(self, question: Question, view: View) -> Order:
        if len(question.orders) == 1:
            return question.orders[0]
        if question.kind == QuestionKind.PLACE:
            return steering.ranked(view, question)[0]
        if self._charts is None or not self._charts.hold_for(view):
            self._charts = Charts(view)
        return answer(Outlook(view, question.player, self._seed, self._charts), question)
