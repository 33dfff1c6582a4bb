"""The tactician under the tactical rules. It remembers only its plan for this turn, and can do without."""

from derelict.bots.tactical.answers import answer
from derelict.bots.tactical.chances import Chances
from derelict.bots.tactical.outlook import Outlook
from derelict.bots.tactical.turn import Turn
from derelict.core.questions import Order, Question, QuestionKind
from derelict.tactical.table.view import View


class TacticalBot:
    def __init__(self) -> None:
        self._chances: Chances | None = None
        self._turn = Turn(-1)

    def choose(self, question: Question, view: View) -> Order:
        if len(question.orders) == 1:
            return question.orders[0]
        if self._chances is None or self._chances.view.terrain is not view.terrain:
            self._chances, self._turn = Chances(view), Turn(-1)
        outlook = Outlook(view, self._chances)
        if question.kind != QuestionKind.TURN or view.enemy_turn:
            return answer(outlook, question)
        if self._turn.number != view.turn:
            self._turn = Turn(view.turn)
        return self._turn.next_order(outlook, question)
