"""Draws what helps a player choose: reach, paths, targets, danger and the ghost of a tile."""

from derelict.core.questions import QuestionKind
from derelict.crawl.combat.shooting import square_of
from derelict.crawl.previews import danger, walks
from derelict.crawl.table.orders import Burst, Move, Place, Seal
from derelict.crawl.table.view import View
from derelict.ui import art
from derelict.ui.art import palette
from derelict.ui.play.board.guides import dashes, hatch, path, sight
from derelict.ui.play.board.sheet import Sheet, middle
from derelict.ui.play.board.ship import outline
from derelict.ui.play.looks import side_colour

from . import offers
from .order_picker import OrderPicker


def draw_ground(sheet: Sheet, view: View, hand: OrderPicker, *, shows_danger: bool) -> None:
    """What stays the same wherever the cursor is."""
    size = sheet.size
    for square in walks.unlit(view):
        sheet.put(art.glow, palette.BLACK, size, at=middle(square), scale=2.6, opacity=0.75)
    if shows_danger:
        hatch(sheet, danger.threatened(view), palette.THREAT)
        for end in danger.landings(view):
            sheet.put(art.reach, palette.THREAT, size, "arrow_collapse_down", at=middle(end.outside))
    question, reached = hand.question, set()
    if question and hand.model and hand.mode != "shoot":
        reached = {
            order.to for order in offers.orders_in(question, hand.selected, "move") if isinstance(order, Move)
        }
        for square in reached:
            sheet.put(art.reach, side_colour(hand.model.side), size, at=middle(square), opacity=0.85)
    for square, seat in walks.watched(view).items():
        if square not in reached and square not in view.standing and square not in view.barriers:
            sheet.put(art.reach, side_colour(seat), size, "eye_outline", at=middle(square), opacity=0.7)


def draw_sight(sheet: Sheet, view: View, hand: OrderPicker) -> None:
    """What the marine would see from the square that he is about to be sent to."""
    if hand.model and isinstance(hand.offer.move, Move):
        sight(sheet, walks.sight_from(view, hand.model, hand.offer.move.to), 0.1)
    if hand.attack:
        hatch(sheet, hand.attack.caught, palette.FIRE)


def draw_aim(sheet: Sheet, hand: OrderPicker) -> None:
    size, model, cursor = sheet.size, hand.model, hand.cursor
    if hand.placement:
        draw_ghost(sheet, hand.placement)
    for square in hand.targets:
        colour = palette.OBJECTIVE if hand.kind == QuestionKind.CHOOSE else palette.THREAT
        sheet.put(art.brackets, size, colour, at=middle(square), scale=0.78)
    if model and cursor is not None:
        walk = hand.walk
        points = [middle(square) for square in (model.at, *(walk.path if walk else ()))]
        if walk:
            path(sheet, points, palette.DANGER if walk.hazards else palette.WHITE)
        if hand.attack:
            dashes(sheet, points[-1], middle(cursor))
        if hand.attack and isinstance(burst := hand.attack.order, Burst) and burst.second != burst.target:
            dashes(sheet, points[-1], middle(square_of(hand.view, burst.second) or cursor))
    if cursor is not None and hand.question and not hand.placement:
        if hand.attack:
            sheet.put(art.brackets, size, palette.WHITE, at=middle(cursor), scale=0.9)
        else:
            is_live = hand.offer != offers.Offer(refusal=hand.offer.refusal)
            sheet.put(art.cursor, palette.WHITE, size, at=middle(cursor), opacity=1 if is_live else 0.4)


def draw_ghost(sheet: Sheet, placement: Place | Seal) -> None:
    for shape in placement.shapes:
        colour = palette.CONNECTION if isinstance(placement, Place) else palette.DANGER
        args = (*outline(shape.squares, shape.ends), sheet.size, colour)
        if painted := sheet.painted(art.ghost, args):
            sheet.spread(painted.textures[0], painted.value.origin)
