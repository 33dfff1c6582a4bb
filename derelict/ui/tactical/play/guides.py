"""Draws what helps a player choose: reach, lanes, danger, the plan and the arc at its end."""

from itertools import pairwise

from derelict.core.grid import range_between
from derelict.core.questions import QuestionKind
from derelict.tactical.previews import lanes, plans
from derelict.tactical.table.orders import SetDown
from derelict.tactical.table.view import View
from derelict.ui import art
from derelict.ui.art import own, palette
from derelict.ui.play.board.figures import FIGURE
from derelict.ui.play.board.guides import dashes, hatch, path, sight
from derelict.ui.play.board.sheet import Sheet, bearing_of, middle
from derelict.ui.play.looks import figure_of, side_colour

from .flow import ACTING
from .offers import area_of
from .order_picker import ON_THE_BOARD, OrderPicker


def draw_ground(sheet: Sheet, view: View, hand: OrderPicker, *, shows_danger: bool) -> None:
    """What stays the same wherever the cursor is."""
    size, reach = sheet.size, dict[int, int]()
    if shows_danger:
        hatch(sheet, lanes.danger(view), palette.THREAT)
    if hand.planner and hand.mode == "any":
        marine, reach = hand.planner.marine, hand.planner.reach
        for square in reach.keys() - {marine.at}:
            if reach[square] <= marine.actions:
                sheet.put(art.reach, side_colour(marine.side), size, at=middle(square), opacity=0.85)
            else:
                sheet.put(art.reach, palette.CONNECTION, size, "chevron_double_up", at=middle(square))
    watched = {square: name for name, lane in lanes.lanes(view).items() for square in lane}
    for square, name in watched.items():
        (x, y), colour = middle(square), side_colour(view.models[name].side)
        if square in reach or square in view.standing or square in view.barriers:
            sheet.put(art.icon, "eye_outline", round(size * 0.28), colour, at=(x - 0.25, y + 0.27))
        else:
            sheet.put(art.reach, colour, size, "eye_outline", at=(x, y), opacity=0.8)
    for square in hand.targets if hand.kind in ON_THE_BOARD else ():
        sheet.put(art.reach, palette.OBJECTIVE, size, at=middle(square), opacity=0.6)


def draw_sight(sheet: Sheet, view: View, hand: OrderPicker) -> None:
    """The arc that a plan would leave him with, or what flames or a storm would cover."""
    hatch(sheet, area_of(view, hand.question, hand.choice), palette.PSYCHIC)
    plan, marine = hand.plan, hand.model
    if plan is None or marine is None:
        return
    deed = plan.orders[-1] if plan.orders else None
    at, facing = (deed.at, deed.facing) if isinstance(deed, SetDown) else (plan.at, plan.facing)
    if plan.is_walk or isinstance(deed, SetDown):
        sight(sheet, lanes.arc(view, marine, at, facing), 0.2)
    if plan.strike:
        hatch(sheet, plan.strike.area, palette.FIRE)


def draw_aim(sheet: Sheet, hand: OrderPicker) -> None:
    size, plan, cursor = sheet.size, hand.plan, hand.cursor
    is_attack = hand.kind in (*ACTING, QuestionKind.FREE_SHOT) and hand.mode != "set_down"
    for square in hand.targets if hand.kind not in ON_THE_BOARD else ():
        colour = palette.THREAT if is_attack else palette.OBJECTIVE
        sheet.put(art.brackets, size, colour, at=middle(square), scale=0.78)
    if plan and hand.model:
        _plan(sheet, hand, plan)
    if hand.pinned is not None:
        _facings(sheet, hand, hand.pinned)
    elif cursor is not None and plan and plan.strike:
        sheet.put(art.brackets, size, palette.WHITE, at=middle(cursor), scale=0.9)
    elif cursor is not None and hand.question:
        is_live = plan or hand.would_select or cursor in hand.targets
        sheet.put(art.cursor, palette.WHITE, size, at=middle(cursor), opacity=1 if is_live else 0.4)


def _plan(sheet: Sheet, hand: OrderPicker, plan: plans.Plan) -> None:
    view, marine, size = hand.view, hand.model, sheet.size
    assert marine is not None
    colour = palette.DANGER if plans.hazards(view, plan.path) else palette.WHITE
    legs = [[marine.at]]
    # A ladder leads to the other deck, across which no line is drawn.
    for before, square in pairwise((marine.at, *plan.path)):
        legs += [[]] * (range_between(before, square) > 2)
        legs[-1] = [*legs[-1], square]
    for leg in legs:
        path(sheet, [middle(square) for square in leg], colour)
    at, angle = middle(plan.at), bearing_of(plan.facing)
    if (plan.at, plan.facing) != (marine.at, marine.facing):
        sheet.put(art.base, side_colour(marine.side), size, at=at, scale=0.84, opacity=0.8)
        sheet.put(own.figure, *figure_of(view, marine), size, at=at, angle=angle, scale=FIGURE, opacity=0.75)
        sheet.put(art.facing, palette.WHITE, size, at=at, angle=angle)
    if plan.strike and (target := plans.square_of(view, plan.orders[-1])):
        dashes(sheet, at, middle(target))
        for friend in plan.strike.friends:
            sheet.put(art.brackets, size, palette.WARNING, at=middle(friend.at), scale=0.9)


def _facings(sheet: Sheet, hand: OrderPicker, pinned: int) -> None:
    sheet.put(art.cursor, palette.WHITE, sheet.size, at=middle(pinned))
    for way in hand.facings:
        colour, scale = (palette.WHITE, 1.15) if way == hand.facing else (palette.SECONDARY, 0.85)
        sheet.put(art.arrow, colour, sheet.size, at=middle(pinned + way), angle=bearing_of(way), scale=scale)
