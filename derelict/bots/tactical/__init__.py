"""The `tactician` bot under the tactical rules."""

from itertools import takewhile

from derelict.bots.advice import Advice
from derelict.bots.tactical.analysis import Analysis
from derelict.bots.tactical.answers import answer
from derelict.bots.tactical.odds_cache import OddsCache
from derelict.bots.tactical.reasons import reason_for, walk_reason
from derelict.bots.tactical.turn import TurnPlanner
from derelict.core import Order, Question, QuestionKind
from derelict.tactical.table import View
from derelict.tactical.table.orders import Open, Step, Turn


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

    def advise(self, question: Question, view: View) -> Advice:
        order = self.choose(question, view)
        analysis = Analysis(view, self._chances or OddsCache(view))
        if not isinstance(order, Step | Turn | Open):
            return Advice(order, reason_for(analysis, question, order))
        marine, plan = view.models[order.model], [order, *self._turn.planned]
        walk = list(takewhile(lambda one: isinstance(one, Step | Turn | Open), plan))
        at = [marine.at, *(one.to for one in walk if isinstance(one, Step))][-1]
        facing = [marine.facing, *(one.facing for one in walk if isinstance(one, Turn))][-1]
        if (at, facing) == (marine.at, marine.facing):
            return Advice(order, reason_for(analysis, question, order))
        reason = walk_reason(analysis, marine, (at, facing), next(iter(plan[len(walk) :]), None))
        return Advice(order, reason, (at, facing) if len(walk) > 1 else None)
