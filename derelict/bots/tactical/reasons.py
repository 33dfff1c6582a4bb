"""Why the bot gives an order, in a clause. A reason is read off the analysis, and decides nothing."""

from derelict.bots.tactical.analysis import Analysis
from derelict.core import PASS, Barrier, Order, Question, QuestionKind
from derelict.core.orders import END_TURN, Action, Guard, Leave, Overwatch, Shoot, Unjam
from derelict.tactical.routes import Pose
from derelict.tactical.table import Model, orders
from derelict.tactical.words import fuel

PLAIN: dict[type[Order], str] = {
    Leave: "your goal needs him out",
    Overwatch: "he will fire at whatever moves in his arc",
    Guard: "he may be assaulted",
    Unjam: "it cannot fire until then",
    orders.Reload: "it is empty",
    orders.Open: "it bars the way",
    orders.Close: "it slows the brood",
    orders.HandOver: "their marine should act first",
    orders.PlayCard: "this is its moment",
    orders.BuyCard: "there is a point to spare",
}


def reason_for(analysis: Analysis, question: Question, order: Order) -> str:
    if isinstance(order, Shoot | orders.Assault):
        return _attack(analysis, order.target)
    if fuel.blast_of(analysis.view, order):
        return "he dies, but it wins the mission"
    if question.kind == QuestionKind.REDRAW:
        return "it is a good enough draw" if order == PASS else "another is likely to be higher"
    if order == END_TURN and analysis.view.command:
        return "points that you keep can be spent in the brood’s turn"
    if order == END_TURN:
        return "nothing more is worth doing"
    if order == PASS:
        return "there is too little to gain"
    return PLAIN.get(
        type(order), "it is worth its price" if isinstance(order, Action) else "it has the best odds"
    )


def walk_reason(analysis: Analysis, marine: Model, end: Pose, then: Order | None) -> str:
    """Says why a marine should walk to a pose, given what he would do there."""
    task, flow = analysis.task, analysis.task.flow_of(marine)
    if isinstance(then, Shoot | orders.Assault):
        return "he can attack from there"
    if flow and flow.cost(*end) < task.distance(marine):
        aim = "the exit" if task.leaving else "what must burn" if task.burning else "your goal"
        return f"it leads to {aim}"
    if isinstance(then, Overwatch):
        return "he can cover the brood’s way in"
    if marine.at in task.keep_clear and task.key_marine and not task.is_key(marine):
        return f"he is in {task.key_marine.name}’s way"
    return "he is safer that way"


def _attack(analysis: Analysis, target: str | int) -> str:
    if isinstance(target, int):
        floor = analysis.view.hulk.floor
        is_goal = any(floor[place[0]] == floor.get(target) for place in analysis.task.burning)
        return "that is what must burn" if is_goal else "it catches the brood, or blocks its way"
    is_door = isinstance(analysis.view.piece(target), Barrier)
    return "it bars the way" if is_door else "it will attack if it lives"
