"""The `tactician` bot in the brood's seat."""

from derelict.bots.advice import Advice
from derelict.core import Order, Question, QuestionKind
from derelict.core.orders import END_TURN, Leave, Shoot
from derelict.tactical import brood
from derelict.tactical.table import BroodView, orders

REASONS: dict[type[Order], str] = {
    orders.Assault: "the odds are worth the risk",
    Shoot: "it has a clear shot",
    orders.Convert: "it is near enough, and its models have room out of sight",
    orders.PlayCard: "the card would do some good now",
    Leave: "it can get out",
    type(END_TURN): "nothing that is left would gain by acting",
}
ENDS: dict[type[Order], str] = {
    orders.Assault: "an assault",
    Shoot: "a shot",
    orders.Convert: "converting",
    Leave: "an exit",
}
REASONS_OF_QUESTIONS = {
    QuestionKind.REINFORCE: "it is near the marines, and not crowded",
    QuestionKind.DEPLOY: "it is nearest the marines",
    QuestionKind.FACE: "it faces the way to the marines",
}


class BroodBot:
    """The automatic brood, answering the questions that are put to a person."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._notes: dict[str, int] = {}
        self._plan: list[Order] = []

    def choose(self, question: Question, view: BroodView) -> Order:
        view.notes = self._notes
        if question.kind != QuestionKind.TURN:
            return brood.answer(view, question, self._seed)
        if not self._plan or self._plan[0] not in question.orders:
            card = brood.card_to_play([one for one in question.orders if isinstance(one, orders.PlayCard)])
            self._plan = [card] if card else [*brood.next_plan(view)] or [END_TURN]
        return self._plan.pop(0)

    def advise(self, question: Question, view: BroodView) -> Advice:
        order = self.choose(question, view)
        if question.kind != QuestionKind.TURN:
            return Advice(order, REASONS_OF_QUESTIONS.get(question.kind, "the automatic brood would"))
        last = [order, *self._plan][-1]
        reason = REASONS.get(type(last), "it comes nearer by the safest way")
        if last is not order and type(last) in ENDS:
            reason = f"it leads to {ENDS[type(last)]}, and {reason}"
        return Advice(order, reason, rest=tuple(self._plan))
