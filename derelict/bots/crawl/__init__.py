"""The `tactician` bot under the Derelict rules."""

from derelict.bots.advice import Advice
from derelict.bots.crawl.analysis import Analysis
from derelict.bots.crawl.answers import answer
from derelict.bots.crawl.distance_maps import DistanceMaps
from derelict.bots.crawl.reading import Reading
from derelict.bots.crawl.reasons import reason_for
from derelict.core import Order, Question, QuestionKind
from derelict.crawl import tile_advice
from derelict.crawl.table import View


class CrawlBot:
    """The bot that plays the Derelict rules to win. It keeps no plan, so it can advise or take over."""

    reader = Reading

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._maps: DistanceMaps | None = None

    def choose(self, question: Question, view: View) -> Order:
        if len(question.orders) == 1:
            return question.orders[0]
        if question.kind == QuestionKind.PLACE:
            return tile_advice.ranked(view, question)[0]
        return answer(self._analysis(question, view), question)

    def advise(self, question: Question, view: View) -> Advice:
        order = self.choose(question, view)
        return Advice(order, reason_for(self._analysis(question, view), question, order))

    def _analysis(self, question: Question, view: View) -> Analysis:
        if self._maps is None or not self._maps.are_valid_for(view):
            self._maps = DistanceMaps(view)
        return Analysis(self.reader(view), question.player, self._seed, self._maps)
