"""The `tactician` bot under the tactical rules."""

from derelict.bots.tactical.analysis import Analysis
from derelict.bots.tactical.answers import answer
from derelict.bots.tactical.odds_cache import OddsCache
from derelict.bots.tactical.turn import TurnPlanner
from derelict.core import Order, Question, QuestionKind
from derelict.tactical.table import View


class TacticalBot:
    """The bot that plays the tactical rules to win. It remembers only its plan for this turn."""

    def __init__(self) -> None:
        self._chances: OddsCache | None = None
        self._turn = TurnPlanner(-1)

    def choose(self, question: Question, view: View) -> Order:
        if len(question.orders) == 1:
            return question.orders[0]
        if self._chances is None or self._chances.view.terrain is not view.terrain:
            self._chances, self._turn = OddsCache(view), TurnPlanner(-1)
        analysis = Analysis(view, self._chances)
        if question.kind != QuestionKind.TURN or view.enemy_turn:
            return answer(analysis, question)
        if self._turn.number != view.turn:
            self._turn = TurnPlanner(view.turn)
        return self._turn.next_order(analysis, question)
