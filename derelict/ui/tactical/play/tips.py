"""The cost of a plan, its odds and its risks."""

from collections.abc import Callable
from fractions import Fraction

from derelict.core import DIRECTION_NAMES, Choose
from derelict.core.orders import Overwatch, Shoot
from derelict.script import counted
from derelict.script.previews import percent
from derelict.tactical import secrets
from derelict.tactical.command import own_points
from derelict.tactical.previews import lanes, plans, routines
from derelict.tactical.previews.plans import AttackPreview, OrderPlan
from derelict.tactical.table import Model, View
from derelict.tactical.table.orders import Turn
from derelict.ui.art.palette import CONNECTION, DANGER, OBJECTIVE, SECONDARY, TEXT, WARNING, WHITE
from derelict.ui.kit import Canvas
from derelict.ui.names import player_name
from derelict.ui.play.board.camera import Camera
from derelict.ui.play.board.layer import between, middle
from derelict.ui.play.hud import tips
from derelict.ui.play.hud.tips import TipLine, TipOdds
from derelict.ui.play.looks import ENEMY_TEXT
from derelict.ui.play.wording import advance_advice, advance_lines, aiming_advice, choice_label

from . import wording
from .order_picker import ON_THE_BOARD, OrderPicker

MOST_VICTIMS = 4


def tip(ui: Canvas, camera: Camera, picker: OrderPicker, rotate: str) -> None:
    marine, plan = picker.model, picker.plan
    if marine and tips.is_in_view(camera, picker):
        lines = (
            _plan_lines(picker, marine, plan, rotate) if plan and plan.orders else _lines_without_plan(picker)
        )
        draw(ui, camera, picker, lines)


def draw(ui: Canvas, camera: Camera, picker: OrderPicker, lines: list[TipLine]) -> None:
    """Draw some lines beside the cursor, with the plan's odds and the cost of each facing."""
    marine, plan, square = picker.model, picker.plan, picker.pinned or picker.cursor
    if square is None or marine is None or not tips.is_in_view(camera, picker):
        return
    for way, cost in picker.facings.items():
        at = camera.to_screen(between(middle(square), middle(square + way), 1.55))
        tips.number(ui, at, str(cost), WHITE if cost <= own_points(picker.view, marine) else CONNECTION, 20)
    odds = _odds(picker.view, plan.strike) if plan and plan.strike else None
    tips.panel(ui, camera, picker, square, lines, odds, 1.9 if picker.pinned else 0.7)


def _lines_without_plan(picker: OrderPicker) -> list[TipLine]:
    other, choice = picker.pointed, picker.choice
    if course := picker.course:
        way, *hazards = advance_lines(len(course.path) - 1, course.doors, course.hazards)
        lines = [TipLine("The squad advances, on its own points", CONNECTION), TipLine(way, SECONDARY)]
        return lines + [TipLine(one, DANGER) for one in hazards]
    if picker.would_select and other and picker.question and other.side != picker.question.player:
        offer = TipLine(f"Hand over to {player_name(other.side, begins=False)}", OBJECTIVE)
        return [] if picker.view.rulebook.shared_turn else [offer]
    if isinstance(choice, Choose) and picker.kind not in ON_THE_BOARD:
        return [TipLine(choice_label(picker.view, choice), OBJECTIVE)]
    # Plain floor that is out of reach says why only when it is pressed.
    is_worth_saying = (
        picker.pinned or picker.mode != "any" or other or picker.cursor in picker.view.closed_doors()
    )
    return (
        [TipLine(picker.refusal, SECONDARY)] if picker.planner and is_worth_saying and picker.refusal else []
    )


def _plan_lines(picker: OrderPicker, marine: Model, plan: OrderPlan, rotate: str) -> list[TipLine]:
    view, question = picker.view, picker.question
    assert question is not None
    own = own_points(view, marine)
    lines = [TipLine(wording.cost_text(own, plan.cost), TEXT if plan.cost <= own else CONNECTION)]
    if plan.cost > own and secrets.hides(view, "marines"):
        lines.append(TipLine("If you have that many", SECONDARY))
    if plan.is_walk:
        has_turned = any(isinstance(order, Turn) for order in plan.orders)
        facing = "" if has_turned else f", still facing {DIRECTION_NAMES[plan.facing]}"
        lines.append(TipLine(wording.sequence(plan) + facing, SECONDARY))
    elif len(plan.orders) > 1:
        lines.append(TipLine(wording.sequence(plan), SECONDARY))
    elif not plan.strike:
        lines.append(TipLine(wording.words_for(view, question, plan.orders[0]).label, OBJECTIVE))
    lines += strike_lines(view, plan.strike) if plan.strike else []
    lines += [TipLine(f"He rolls for {hazard}", DANGER) for hazard in plans.hazards(view, plan.path)]
    if plan.is_walk and not view.blips_aboard().keys().isdisjoint(
        lanes.arc(view, marine, plan.at, plan.facing)
    ):
        lines.append(TipLine("A blip comes into sight, and converts", ENEMY_TEXT))
    if plan.cost and (marine.overwatch or marine.guard):
        lines.append(TipLine(f"It ends his {'overwatch' if marine.overwatch else 'guard'}", DANGER))
    if last := routines.finished_by(view, marine, plan.cost):
        stance = routines.stance_for(question, last) if picker.sender.auto_overwatch() else None
        kept = f"goes on {'overwatch' if isinstance(stance, Overwatch) else 'guard'}"
        fate = kept if stance else f"loses {counted(last.actions, 'point')}"
        lines.append(TipLine(f"This finishes {last.name}, who {fate}", OBJECTIVE))
        if plan.cost <= view.command:
            lines.append(TipLine("On command points alone, he would finish nobody", SECONDARY))
    return lines + tips.other_ways(rotate, picker.variant, len(picker.plans))


def strike_lines(view: View, strike: AttackPreview) -> list[TipLine]:
    lines = [TipLine(f"It catches {friend.name}", WARNING) for friend in strike.friends]
    if len(strike.chances) > 1:
        each = [f"{view.name_of(victim)} {percent(chance)}" for victim, chance in strike.chances]
        lines.append(TipLine(", ".join(each[:MOST_VICTIMS] + ["…"] * (len(each) > MOST_VICTIMS))))
    return lines + [TipLine("A triple bursts it, and kills him", DANGER)] * strike.may_burst


def _odds(view: View, strike: AttackPreview) -> TipOdds:
    victim, chance = strike.chances[0] if strike.chances else (None, Fraction(0))
    dice = counted(strike.dice, "die", "dice") + " each" * bool(strike.area)
    dice += f" vs {strike.against}" if strike.against else f", {strike.needs}+" if strike.needs else ""
    name = view.name_of(victim) if victim else "Section"
    return TipOdds(
        f"{len(strike.chances)} caught" if len(strike.chances) > 1 else name,
        dice,
        wording.odds_line(strike) or "Nobody in it",
        f"Struck {percent(strike.is_struck)}" if strike.is_struck else "",
        chance,
        chance,
        strike.name + ("" if strike.shots_left is None else f" ({strike.shots_left} left)"),
        "Sustained" if strike.is_sustained else "",
    )


def advice(picker: OrderPicker, press: str, prompt: Callable[[str], str]) -> str:
    if picker.pinned is not None:
        return f"Point the way to face, and confirm · {prompt('back')}: back"
    if picker.mode == "advance":
        return advance_advice(press, prompt)
    if picker.mode != "any":
        return aiming_advice(press, prompt)
    prices = picker.planner.prices if picker.planner else {}
    if picker.view.free_shot == picker.selected and any(
        isinstance(one, Shoot) and not prices[one] for one in prices
    ):
        return f"{press} a target to fire for free, as part of that move"
    if picker.model and picker.view.commanded == picker.selected:
        return f"{picker.model.name} acts on command points alone, and finishes nobody"
    if not (picker.view.command or any(one.actions for one in picker.view.marines(picker.view.player))):
        return "No points are left: end the turn"
    way = "Right-click" if press == "Click" else prompt("rotate")
    does = "walk far" if press != "Click" and picker.pointed == picker.model else "pick a facing"
    keys = f"{way}: {does} · {prompt('next')}: next marine"
    return f"{press} a square to move, a far one to advance, or a target · {keys}"
