"""The cost of a plan, its odds and its risks."""

from fractions import Fraction

from derelict.core.grid import DIRECTION_NAMES
from derelict.core.orders import Overwatch
from derelict.core.questions import Choose
from derelict.script.prose import counted
from derelict.tactical.previews import lanes, plans, routines
from derelict.tactical.previews.plans import Plan, Strike
from derelict.tactical.table.orders import Turn
from derelict.tactical.table.pieces import Model
from derelict.tactical.table.view import View
from derelict.ui.art.palette import CONNECTION, DANGER, OBJECTIVE, SECONDARY, TEXT, WARNING, WHITE
from derelict.ui.kit import Canvas
from derelict.ui.play.board.camera import Camera
from derelict.ui.play.board.sheet import between, middle
from derelict.ui.play.hud import tips
from derelict.ui.play.hud.tips import Line, Odds
from derelict.ui.play.looks import ENEMY_TEXT
from derelict.ui.play.wording import choice_label, percent, player_name

from . import wording
from .order_picker import ON_THE_BOARD, OrderPicker

MOST_VICTIMS = 4


def tip(ui: Canvas, camera: Camera, hand: OrderPicker, rotate: str) -> None:
    marine, plan, square = hand.model, hand.plan, hand.pinned or hand.cursor
    if square is None or marine is None or not tips.is_in_view(camera, hand):
        return
    for way, cost in hand.facings.items():
        at = camera.to_screen(between(middle(square), middle(square + way), 1.55))
        tips.number(ui, at, str(cost), WHITE if cost <= marine.actions else CONNECTION, 20)
    lines = _about(hand, marine, plan, rotate) if plan and plan.orders else _without_plan(hand)
    odds = _odds(hand.view, plan.strike) if plan and plan.strike else None
    tips.panel(ui, camera, hand, square, lines, odds, 1.9 if hand.pinned else 0.7)


def _without_plan(hand: OrderPicker) -> list[Line]:
    other, choice = hand.pointed, hand.choice
    if hand.would_select and other and hand.question and other.side != hand.question.player:
        return [Line(f"Hand over to {player_name(other.side).lower()}", OBJECTIVE)]
    if isinstance(choice, Choose) and hand.kind not in ON_THE_BOARD:
        return [Line(choice_label(hand.view, choice), OBJECTIVE)]
    # Plain floor that is out of reach says why only when it is pressed.
    is_worth_saying = hand.pinned or hand.mode != "any" or other or hand.cursor in hand.view.closed_doors()
    return [Line(hand.refusal, SECONDARY)] if hand.planner and is_worth_saying and hand.refusal else []


def _about(hand: OrderPicker, marine: Model, plan: Plan, rotate: str) -> list[Line]:
    view, question = hand.view, hand.question
    assert question is not None
    lines = [Line(wording.bill(marine, plan.cost), TEXT if plan.cost <= marine.actions else CONNECTION)]
    if plan.is_walk:
        has_turned = any(isinstance(order, Turn) for order in plan.orders)
        facing = "" if has_turned else f", still facing {DIRECTION_NAMES[plan.facing]}"
        lines.append(Line(wording.sequence(plan) + facing, SECONDARY))
    elif len(plan.orders) > 1:
        lines.append(Line(wording.sequence(plan), SECONDARY))
    elif not plan.strike:
        lines.append(Line(wording.words_for(view, question, plan.orders[0]).label, OBJECTIVE))
    lines += _of_strike(view, plan.strike) if plan.strike else []
    lines += [Line(f"He rolls for {hazard}", DANGER) for hazard in plans.hazards(view, plan.path)]
    if plan.is_walk and not view.blips_aboard().keys().isdisjoint(
        lanes.arc(view, marine, plan.at, plan.facing)
    ):
        lines.append(Line("A blip comes into sight, and converts", ENEMY_TEXT))
    if plan.cost and (marine.overwatch or marine.guard):
        lines.append(Line(f"It ends his {'overwatch' if marine.overwatch else 'guard'}", DANGER))
    if last := routines.finished_by(view, marine, plan.cost):
        stance = routines.stance_for(question, last) if hand.auto_overwatch() else None
        kept = f"goes on {'overwatch' if isinstance(stance, Overwatch) else 'guard'}"
        fate = kept if stance else f"loses {counted(last.actions, 'point')}"
        lines.append(Line(f"This finishes {last.name}, who {fate}", OBJECTIVE))
    return lines + tips.other_ways(rotate, hand.variant, len(hand.plans))


def _of_strike(view: View, strike: Strike) -> list[Line]:
    lines = [Line(f"It catches {friend.name}", WARNING) for friend in strike.friends]
    if len(strike.chances) > 1:
        each = [f"{view.name_of(victim)} {percent(chance)}" for victim, chance in strike.chances]
        lines.append(Line(", ".join(each[:MOST_VICTIMS] + ["…"] * (len(each) > MOST_VICTIMS))))
    return lines + [Line("A triple bursts it, and kills him", DANGER)] * strike.may_burst


def _odds(view: View, strike: Strike) -> Odds:
    victim, chance = strike.chances[0] if strike.chances else (None, Fraction(0))
    dice = counted(strike.dice, "die", "dice") + " each" * bool(strike.area)
    dice += f" vs {strike.against}" if strike.against else f", {strike.needs}+" if strike.needs else ""
    return Odds(
        f"{len(strike.chances)} caught"
        if len(strike.chances) > 1
        else view.name_of(victim)
        if victim
        else "Section",
        dice,
        wording.odds_line(strike) or "Nobody in it",
        f"Struck {percent(strike.is_struck)}" if strike.is_struck else "",
        chance,
        chance,
        strike.name + ("" if strike.shots_left is None else f" ({strike.shots_left} left)"),
        "Sustained" if strike.is_sustained else "",
    )
