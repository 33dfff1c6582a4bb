"""Draws what helps a player choose: reach, lanes, danger, the plan and the arc at its end."""

from itertools import pairwise

from derelict.core import QuestionKind, range_between
from derelict.tactical.command import own_points
from derelict.tactical.previews import lanes, plans
from derelict.tactical.table.orders import SetDown
from derelict.tactical.words import fuel
from derelict.ui import art
from derelict.ui.art import mod_art, palette
from derelict.ui.play.board.figures import FIGURE
from derelict.ui.play.board.guides import arrows, course, dashes, flag, hatch, path, sight
from derelict.ui.play.board.layer import BoardLayer, bearing_of, middle
from derelict.ui.play.looks import figure_of, side_colour

from .brood import guides as brood_guides
from .brood.order_picker import BroodPicker
from .flow import ACTING
from .offers import area_of
from .order_picker import ON_THE_BOARD, OrderPicker


def reach(picker: OrderPicker) -> list[int]:
    if picker.planner is None or picker.mode != "any":
        return []
    marine = picker.planner.marine
    points = own_points(picker.view, marine)
    return [square for square, cost in picker.planner.reach.items() if cost <= points and square != marine.at]


def draw_ground(layer: BoardLayer, picker: OrderPicker, *, shows_danger: bool, shows_reach: bool) -> None:
    view, size, reach = picker.view, layer.size, dict[int, int]()
    if shows_danger:
        hatch(layer, lanes.danger(view), palette.THREAT)
    if shows_reach and picker.planner and picker.mode == "any":
        marine, reach = picker.planner.marine, picker.planner.reach
        for square in reach.keys() - {marine.at}:
            if reach[square] <= own_points(picker.view, marine):
                layer.put(art.reach, side_colour(marine.side), size, at=middle(square), opacity=0.85)
            else:
                layer.put(art.reach, palette.CONNECTION, size, "chevron_double_up", at=middle(square))
    if isinstance(picker, BroodPicker):
        brood_guides.draw_barred(layer, picker)
    watched = {square: name for name, lane in lanes.lanes(view).items() for square in lane}
    for square, name in watched.items():
        (x, y), colour = middle(square), side_colour(view.models[name].side)
        if square in reach or square in view.standing or square in view.barriers:
            layer.put(art.icon, "eye_outline", round(size * 0.28), colour, at=(x - 0.25, y + 0.27))
        else:
            layer.put(art.reach, colour, size, "eye_outline", at=(x, y), opacity=0.8)
    for square in picker.targets if picker.kind in ON_THE_BOARD else ():
        layer.put(art.reach, palette.OBJECTIVE, size, at=middle(square), opacity=0.6)


def draw_sight(layer: BoardLayer, picker: OrderPicker) -> None:
    """Shade the arc that a plan would leave the marine with, or what flames or a storm would cover."""
    hatch(layer, area_of(picker.view, picker.question, picker.choice), palette.PSYCHIC)
    for order in picker.shortlist:
        hatch(layer, fuel.blast_of(picker.view, order), palette.FIRE)
    plan, marine = picker.plan, picker.model
    if plan is None or marine is None:
        return
    last = plan.orders[-1] if plan.orders else None
    at, facing = (last.at, last.facing) if isinstance(last, SetDown) else (plan.at, plan.facing)
    if (plan.is_walk and not picker.IS_BROODS) or isinstance(last, SetDown):
        sight(layer, lanes.arc(picker.view, marine, at, facing), 0.2)
    if plan.strike:
        hatch(layer, plan.strike.area, palette.FIRE)


def draw_aim(layer: BoardLayer, picker: OrderPicker) -> None:
    size, plan, cursor = layer.size, picker.plan, picker.cursor
    is_place = picker.mode in ("set_down", "advance")
    is_attack = picker.kind in (*ACTING, QuestionKind.FREE_SHOT) and not is_place
    for square in picker.targets if picker.kind not in ON_THE_BOARD else ():
        colour = palette.THREAT if is_attack else palette.OBJECTIVE
        layer.put(art.brackets, size, colour, at=middle(square), scale=0.78)
    if picker.course:
        course(layer, picker.course.path, picker.course.aim)
    elif picker.question and (aim := picker.sender.destination(picker.question.player)):
        flag(layer, aim)
    if plan and picker.model:
        _plan(layer, picker, plan)
    if isinstance(picker, BroodPicker):
        brood_guides.draw_aim(layer, picker)
    if picker.pinned is not None:
        layer.put(art.cursor, palette.WHITE, size, at=middle(picker.pinned))
        arrows(layer, picker.pinned, picker.facings, picker.facing)
    elif cursor is not None and plan and plan.strike:
        layer.put(art.brackets, size, palette.WHITE, at=middle(cursor), scale=0.9)
    elif cursor is not None and picker.question:
        is_live = plan or picker.course or picker.would_select or cursor in picker.targets
        layer.put(art.cursor, palette.WHITE, size, at=middle(cursor), opacity=1 if is_live else 0.4)


def _plan(layer: BoardLayer, picker: OrderPicker, plan: plans.OrderPlan) -> None:
    view, marine, size = picker.view, picker.mover, layer.size
    assert marine is not None
    colour = palette.DANGER if plans.hazards(view, plan.path, can_fall=marine.is_marine) else palette.WHITE
    legs = [[marine.at]]
    # A ladder leads to the other deck, across which no line is drawn.
    for before, square in pairwise((marine.at, *plan.path)):
        legs += [[]] * (range_between(before, square) > 2)
        legs[-1] = [*legs[-1], square]
    for leg in legs:
        path(layer, [middle(square) for square in leg], colour)
    at, angle = middle(plan.at), bearing_of(plan.facing)
    if marine.id in view.blips:
        layer.put(art.blip, size, 0, at=at, opacity=0.6)
    elif (plan.at, plan.facing) != (marine.at, marine.facing):
        layer.put(art.base, side_colour(marine.side), size, at=at, scale=0.84, opacity=0.8)
        layer.put(
            mod_art.figure, *figure_of(view, marine), size, at=at, angle=angle, scale=FIGURE, opacity=0.75
        )
        layer.put(art.facing, palette.WHITE, size, at=at, angle=angle)
    if plan.strike and (target := plans.square_of(view, plan.orders[-1])):
        dashes(layer, at, middle(target))
        for friend in plan.strike.friends:
            layer.put(art.brackets, size, palette.WARNING, at=middle(friend.at), scale=0.9)
