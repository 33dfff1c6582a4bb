"""The brood's plans, and what stops them, in words."""

from derelict.core import End, Question
from derelict.script import counted
from derelict.tactical.previews import brood_plans
from derelict.tactical.previews.brood_plans import BroodPlanner
from derelict.tactical.previews.plans import OrderPlan, square_of
from derelict.tactical.table import Model, View
from derelict.ui.play.board.layer import bearing, middle
from derelict.ui.play.order_picker import Hint
from derelict.ui.play.tracker import COMPASS
from derelict.ui.tactical.play import offers, wording

BARS = {
    "seen": "A blip may not step into a marine’s sight",
    "beside": "A blip may not step next to a marine",
    "object": "A blip may not step on an object",
    "duct": "A blip may not enter a duct in this game",
}
NO_CONVERTING = "A blip converts before it has moved"


def the(piece: Model) -> str:
    return f"the {piece.name.lower()}"


def why_barred(planner: BroodPlanner, square: int) -> str:
    return BARS.get(brood_plans.barred_to_blips(planner.view).get(square, ""), "") if planner.is_blip else ""


def why_no_plan(planner: BroodPlanner, mode: str, square: int) -> str:
    if mode != "any":
        return offers.PICK_A_MARK
    if square not in planner.view.hulk.floor:
        return ""
    stuck = "can get no nearer" if planner.points else "has no points left"
    return why_barred(planner, square) or f"{the(planner.marine).capitalize()} {stuck}"


def hint_for(view: View, question: Question, piece: Model, plan: OrderPlan) -> Hint:
    last = plan.orders[-1]
    if plan.is_walk:
        return Hint(plan.orders[0], f"{'move' if plan.path else 'turn'} {the(piece)} here", plan.at)
    label = wording.words_for(view, question, last).label
    words = f"have {the(piece)} {'go and ' * bool(plan.path)}{label[:1].lower()}{label[1:]}"
    return Hint(plan.orders[0], words, square_of(view, last) or plan.at)


def entry_name(view: View, entry: End) -> str:
    table = view.table
    centre = (table.left + table.right + 1) / 2, (table.top + table.bottom + 1) / 2
    return COMPASS[round(bearing(centre, middle(entry.square)) / 45) % 8].capitalize()


def entry_detail(view: View, entry: End) -> str:
    steps, waiting, lurks = brood_plans.entry_facts(view, entry)
    way = "No way to them" if steps is None else f"{counted(steps, 'step')} away"
    notes = [f"{waiting} waiting"] * bool(waiting) + ["must lurk"] * lurks
    return "\n".join(filter(None, [way, ", ".join(notes).capitalize()]))
