"""Why the bot gives an order, in a clause. A reason is read off the analysis, and decides nothing."""

from derelict.bots.crawl.analysis import Analysis
from derelict.bots.crawl.order_scores import OrderScorer
from derelict.bots.crawl.tasks import Task
from derelict.bots.crawl.use_scores import ESSENTIAL, use_value
from derelict.core import ENEMIES, PASS, Barrier, Order, Question, QuestionKind
from derelict.core.orders import END_TURN, HOLD, Action, Guard, Leave, Overwatch, Unjam, Use
from derelict.crawl.table import Model
from derelict.crawl.table.orders import Burst, Melee, Move, Shoot
from derelict.crawl.tile_advice import is_time_to_leave

DECLINING = {
    QuestionKind.FOCUS: "the change is not worth the price",
    QuestionKind.ATTACKED: "a point would do too little here",
    QuestionKind.SIGHTED: "a point would do too little here",
    QuestionKind.MOVE_ON: "he is better off where he is",
    QuestionKind.OVERWATCH: "the shot risks more than it gains",
    QuestionKind.AMMUNITION: "the shot is worth saving",
}
OTHERWISE = {
    QuestionKind.PLACE: "it does most for your goal",
    QuestionKind.FOCUS: "it changes the result",
    QuestionKind.ATTACKED: "he can act before the blow falls",
    QuestionKind.SIGHTED: "he can act before it comes closer",
    QuestionKind.COMMAND: "the point is already spent on it",
    QuestionKind.TURN: "one more action is worth it now",
}
TOO_WEAK = "the squad is too weak to win"


def reason_for(analysis: Analysis, question: Question, order: Order) -> str:
    if isinstance(order, Action):
        return _action(OrderScorer(analysis, analysis.view.models[order.model], 0), order)
    if order == END_TURN:
        return "nothing more is worth doing"
    if order in (PASS, HOLD):
        return DECLINING.get(question.kind, "there is nothing to gain")
    return OTHERWISE.get(question.kind, "it is worth the most")


def _action(scorer: OrderScorer, order: Action) -> str:
    analysis = scorer.analysis
    match order:
        case Move():
            return _move(scorer, order.to)
        case Leave():
            return "he can be spared, and one must get out" if analysis.mission.work else "it is time to go"
        case Melee() | Shoot() | Burst():
            return _attack(scorer, order.target)
        case Overwatch() if scorer.danger.threats:
            return "enemies could reach him" if _has_enemies(analysis) else "the threat may break loose"
        case Overwatch():
            return "a token may hide an ambush" if scorer.risks.hidden else "he will fire at whatever comes"
        case Guard():
            return "he will fight better if he is reached"
        case Unjam():
            return "it cannot fire until then"
        case Use() if use_value(analysis, scorer.model, order) >= ESSENTIAL / 2:
            return TOO_WEAK if analysis.mission.is_withdrawing else "your goal needs it"
    return "it costs no action" if isinstance(order, Use) and order.free else "it is worth an action"


def _move(scorer: OrderScorer, to: int) -> str:
    here, route, marked = scorer.model.at, scorer.route, scorer.analysis.reading.marked
    if marked.get(here) and not marked.get(to):
        return "an attack will land where he stands"
    if route.distances[to] < route.distances[here]:
        if scorer.analysis.mission.is_withdrawing:
            return f"{TOO_WEAK}, so he falls back"
        return f"it leads to {_aim(scorer.analysis, route.task)}"
    if scorer.danger.threats and scorer.danger.costs(to)[0] < scorer.danger.costs(here)[0]:
        return "he is safer there" + " if the threat breaks loose" * (not _has_enemies(scorer.analysis))
    if scorer.targets.wanted and scorer.targets.best_shot_from(to) > scorer.targets.best_shot_from(here):
        return "he has a better shot from there"
    return "it keeps the squad together"


def _has_enemies(analysis: Analysis) -> bool:
    return bool(analysis.enemies or analysis.view.blips)


def _aim(analysis: Analysis, task: Task) -> str:
    view = analysis.view
    if piece := view.piece(task.piece or ""):
        name = view.name_of(piece)
        return name if isinstance(piece, Model) and piece.is_marine else f"the {name.lower()}"
    if task.kind == "enter" and any(marker.at in task.squares for marker in view.markers):
        return "the objective"
    unlaid = "new ground, on the way out" if is_time_to_leave(view) else "new ground"
    aims = {"leave": "the way out", "hold": "a place to hold", "open": unlaid}
    return aims.get(task.kind, "an unsearched room")


def _attack(scorer: OrderScorer, target: str | int) -> str:
    victim = None if isinstance(target, int) else scorer.view.piece(target)
    if isinstance(victim, Barrier):
        return "it bars the way"
    if isinstance(victim, Model) and victim.side == ENEMIES:
        return "it will attack if it lives"
    is_wanted = victim and victim.id == scorer.route.task.piece
    return "your goal needs it destroyed" if is_wanted else "it does the most harm"
