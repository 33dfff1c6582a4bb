"""What is at stake in a question, and whether it is worth a player's time."""

from derelict.core import Order, Question, QuestionKind
from derelict.core.events import Rolled
from derelict.core.orders import Shoot
from derelict.crawl.combat.stakes import ComingAttack
from derelict.crawl.previews import focusing, placements, reactions
from derelict.crawl.table import View
from derelict.script.previews import Explanation


def explain(view: View, question: Question) -> Explanation:
    if isinstance(question.stakes, ComingAttack):
        return reactions.explain(view, question, question.stakes)
    if question.kind == QuestionKind.FOCUS:
        change = focusing.change(view, question) or "changes nothing"
        roll = question.about
        title = f"{roll.title}: " if isinstance(roll, Rolled) and roll.purpose == "rule" else ""
        return Explanation(f"{title}{question.prompt}, which {change}")
    if question.kind == QuestionKind.PLACE:
        return Explanation(question.prompt, tuple(placements.offers(view, question)))
    return Explanation(question.prompt)


def plain_answer(view: View, question: Question) -> Order | None:
    """The answer that a front end may give unasked."""
    if question.kind == QuestionKind.PLACE:
        return placements.only_way(view, question) if view.enemy_turn else None
    return question.default if is_moot(view, question) else None


def is_moot(view: View, question: Question) -> bool:
    """Whether no answer would do better than the default."""
    if question.kind == QuestionKind.SECOND_SHOT and view.enemy_turn:
        doors = {one.id for one in view.barriers.values()}
        return all(order.target in doors for order in question.orders if isinstance(order, Shoot))
    if isinstance(question.stakes, ComingAttack):
        return reactions.is_moot(view, question, question.stakes)
    return question.kind == QuestionKind.FOCUS and not focusing.change(view, question)
