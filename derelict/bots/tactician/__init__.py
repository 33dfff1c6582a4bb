"""The bot that plays to win. It keeps no plan, so it can advise on a game or take one over."""

from derelict.bots.tactician.answers import answer
from derelict.bots.tactician.charts import Charts
from derelict.bots.tactician.outlook import Outlook
from derelict.core.play import Order, Question
from derelict.crawl import steering
from derelict.crawl.table.view import View


class Tactician:
    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._charts: Charts | None = None

    def choose(self, question: Question, view: View) -> Order:
        if len(question.orders) == 1:
            return question.orders[0]
        if question.kind == "place":
            return steering.ranked(view, question)[0]
        if self._charts is None or not self._charts.hold_for(view):
            self._charts = Charts(view)
        return answer(Outlook(view, question.player, self._seed, self._charts), question)
