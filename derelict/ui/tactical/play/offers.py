"""What a square offers the selected marine, or the question that is being asked."""

import math
from collections.abc import Sequence

from derelict.core import Choose, Order, Question, QuestionKind, range_between
from derelict.core.orders import Action, Shoot
from derelict.tactical.combat.aiming import is_foe
from derelict.tactical.previews import status
from derelict.tactical.previews.plans import OrderPlan, OrderPlanner, square_of
from derelict.tactical.table import View
from derelict.tactical.table.orders import Assault, SetDown

from .wording import square_for

AIMS: dict[str, tuple[type[Action], ...]] = {
    "any": (Shoot, Assault),
    "shoot": (Shoot,),
    "melee": (Assault,),
    "set_down": (SetDown,),
}
PICK_A_MARK = "Pick one of the marked squares"


def area_of(view: View, question: Question | None, order: Order | None) -> Sequence[int]:
    """Return the squares of the section that an answer stands for, if it stands for one."""
    if (
        question
        and question.kind == QuestionKind.STORM
        and isinstance(order, Choose)
        and isinstance(order.choice, int)
    ):
        return view.hulk.sections[view.hulk.floor[order.choice]].squares
    return ()


def answer_at(view: View, question: Question, square: int) -> Order | None:
    exact = (one for one in question.orders if square_for(view, one) == square)
    around = (one for one in question.orders if square in area_of(view, question, one))
    return next(exact, None) or next(around, None)


def answer_squares(view: View, question: Question, here: int) -> list[int]:
    """List the squares that answer a question, nearest first."""
    squares = (square_for(view, one) for one in question.orders if isinstance(one, Choose | Shoot))
    return sorted(set(filter(None, squares)), key=lambda one: (range_between(here, one), one))


def target_squares(planner: OrderPlanner, mode: str) -> list[int]:
    view, here = planner.view, planner.marine.at
    aimed = {square_of(view, one) or 0 for one in planner.prices if isinstance(one, AIMS[mode])}
    # A flamer could aim at any square, but only those with something on them are worth stepping through.
    worthy = [square for square in aimed if _is_target(planner, square)]
    return sorted(
        worthy if worthy or mode == "any" else aimed,
        key=lambda square: (square not in view.standing, view.terrain.range(here, square), square),
    )


def plans_at(planner: OrderPlanner, mode: str, square: int) -> list[OrderPlan]:
    if mode == "set_down":
        return []
    if mode != "any":
        return [planner.just(order) for order in _aimed(planner, mode, square)]
    if _is_target(planner, square) or square not in planner.view.hulk.floor:
        return planner.actions_at(square)
    return [walk] if (walk := planner.walk(square)) else []


def facings_at(planner: OrderPlanner, mode: str, square: int) -> dict[int, int]:
    """Return the cost of each facing, for the marine or for the turret that he sets down."""
    if mode == "set_down":
        return {way: planner.prices[order] for way, order in _turrets(planner, square).items()}
    return planner.facings(square)


def plans_facing(planner: OrderPlanner, mode: str, square: int, facing: int | None) -> list[OrderPlan]:
    if mode == "set_down":
        return [planner.just(order) for way, order in _turrets(planner, square).items() if way == facing]
    return [walk] if (walk := planner.walk(square, facing)) else []


def farthest_ahead(planner: OrderPlanner) -> int:
    """Return the farthest square straight ahead that the marine reaches on his own points."""
    marine = planner.marine
    square = marine.at
    while planner.reach.get(square + marine.facing, math.inf) <= planner.own_points:
        square += marine.facing
    return square


def why_no_plan(planner: OrderPlanner, mode: str, square: int) -> str:
    view, marine = planner.view, planner.marine
    if square not in view.hulk.floor and not any(end.outside == square for end in view.terrain.exits):
        return ""
    if mode != "any":
        return PICK_A_MARK if target_squares(planner, mode) else status.why_not(view, marine, *AIMS[mode])
    if not planner.points:
        return f"{marine.name} has no points left, and you have no command points"
    limit = "in one action" if view.enemy_turn else "with the points that he has"
    return f"{marine.name} cannot {'attack that' if _is_target(planner, square) else 'get there'} {limit}"


def _aimed(planner: OrderPlanner, mode: str, square: int) -> list[Action]:
    found = (one for one in planner.prices if isinstance(one, AIMS[mode]))
    return [one for one in found if square_of(planner.view, one) == square]


def _turrets(planner: OrderPlanner, square: int) -> dict[int, SetDown]:
    return {one.facing: one for one in planner.prices if isinstance(one, SetDown) and one.at == square}


def _is_target(planner: OrderPlanner, square: int) -> bool:
    view = planner.view
    model = view.models.get(view.standing.get(square, ""))
    door = view.barriers.get(square)
    return is_foe(planner.marine, model) if model else door is not None and not door.open
