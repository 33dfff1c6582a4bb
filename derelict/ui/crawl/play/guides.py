"""Draws what helps a player choose: reach, paths, targets, danger and the ghost of a tile."""

from functools import partial

from derelict.core import QuestionKind, range_between
from derelict.crawl.combat.shooting import square_of
from derelict.crawl.previews import danger, rules_in_play, walks
from derelict.crawl.previews.intents import EnemyIntent
from derelict.crawl.table import Model
from derelict.crawl.table.orders import Burst, Move, Place, Seal
from derelict.ui import art
from derelict.ui.art import palette
from derelict.ui.play.board.guides import course, dashes, dots, flag, hatch, path, sight
from derelict.ui.play.board.layer import BoardLayer, middle
from derelict.ui.play.board.ship import outline
from derelict.ui.play.looks import ENEMY_TEXT, side_colour

from . import offers
from .order_picker import OrderPicker


def reach(picker: OrderPicker) -> set[int]:
    if picker.question is None or picker.mode == "shoot":
        return set()
    moves = offers.orders_in(picker.question, picker.selected, "move")
    return {order.to for order in moves if isinstance(order, Move)}


def draw_ground(layer: BoardLayer, picker: OrderPicker, *, shows_danger: bool, shows_reach: bool) -> None:
    view, size = picker.view, layer.size
    for square in walks.unlit(view):
        layer.put(art.glow, palette.BLACK, size, at=middle(square), scale=2.6, opacity=0.75)
    if shows_danger:
        hatch(layer, danger.threatened(view), palette.THREAT)
        for end in danger.landings(view):
            layer.put(art.reach, palette.THREAT, size, "arrow_collapse_down", at=middle(end.outside))
    reached = reach(picker) if shows_reach else set()
    if picker.model:
        for square in reached:
            layer.put(art.reach, side_colour(picker.model.side), size, at=middle(square), opacity=0.85)
    for square, seat in walks.watched(view).items():
        if square not in reached and square not in view.standing and square not in view.barriers:
            layer.put(art.reach, side_colour(seat), size, "eye_outline", at=middle(square), opacity=0.7)
    for warning in rules_in_play.warnings(view):
        for square in warning.squares:
            layer.put(art.warned_square, size, at=middle(square))
        if (origin := warning.origin) is not None and origin not in warning.squares:
            nearest = min(warning.squares, key=partial(range_between, origin))
            dots(layer, [middle(origin), middle(nearest)], palette.HAZARD)


def draw_sight(layer: BoardLayer, picker: OrderPicker) -> None:
    """Shade what the marine would see after the move that is pointed at, or what an attack would cover."""
    if picker.model and isinstance(picker.offer.move, Move):
        sight(layer, walks.sight_from(picker.view, picker.model, picker.offer.move.to), 0.1)
    if picker.attack:
        hatch(layer, picker.attack.caught, palette.FIRE)
    for square in rules_in_play.aura_squares(picker.view, picker.pointed) if picker.pointed else ():
        layer.put(art.reach, palette.PSYCHIC, layer.size, "access_point", at=middle(square), opacity=0.75)


def draw_aim(layer: BoardLayer, picker: OrderPicker) -> None:
    size, model, cursor = layer.size, picker.model, picker.cursor
    if picker.placement:
        draw_ghost(layer, picker.placement)
    if picker.intent and picker.pointed:
        _draw_intent(layer, picker.pointed, picker.intent)
    if way := picker.offer.course:
        course(layer, way.path, way.aim)
    elif picker.question and (aim := picker.sender.destination(picker.question.player)):
        flag(layer, aim)
    for square in picker.targets:
        is_place = picker.kind == QuestionKind.CHOOSE or picker.mode == "advance"
        colour = palette.OBJECTIVE if is_place else palette.THREAT
        layer.put(art.brackets, size, colour, at=middle(square), scale=0.78)
    if model and cursor is not None:
        walk = picker.walk
        points = [middle(square) for square in (model.at, *(walk.path if walk else ()))]
        if walk:
            path(layer, points, palette.DANGER if walk.hazards else palette.WHITE)
        if picker.attack:
            dashes(layer, points[-1], middle(cursor))
        if picker.attack and isinstance(burst := picker.attack.order, Burst) and burst.second != burst.target:
            dashes(layer, points[-1], middle(square_of(picker.view, burst.second) or cursor))
    if cursor is not None and picker.question and not picker.placement:
        if picker.attack:
            layer.put(art.brackets, size, palette.WHITE, at=middle(cursor), scale=0.9)
        else:
            is_live = picker.offer != offers.SquareOffer(refusal=picker.offer.refusal)
            layer.put(art.cursor, palette.WHITE, size, at=middle(cursor), opacity=1 if is_live else 0.4)


def _draw_intent(layer: BoardLayer, enemy: Model, intent: EnemyIntent) -> None:
    """Draw an enemy's way, dotted beyond what it could walk in a turn, and mark whom it goes for."""
    points = [middle(square) for square in (enemy.at, *intent.path)]
    path(layer, points[: intent.reach + 1], ENEMY_TEXT)
    dots(layer, points[intent.reach :], ENEMY_TEXT)
    if intent.target is not None:
        if not intent.path:
            dots(layer, [points[0], middle(intent.target)], ENEMY_TEXT)
        layer.put(art.quarry, ENEMY_TEXT, layer.size, at=middle(intent.target))


def draw_ghost(layer: BoardLayer, placement: Place | Seal) -> None:
    for shape in placement.shapes:
        colour = palette.CONNECTION if isinstance(placement, Place) else palette.DANGER
        args = (*outline(shape.squares, shape.ends), layer.size, colour)
        if painted := layer.painted(art.ghost, args):
            layer.ship_part(painted.textures[0], painted.value.origin)
