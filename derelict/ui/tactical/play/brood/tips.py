"""The cost of a plan of the brood's, the overwatch that it would draw, and its odds."""

from collections.abc import Callable

from derelict.core import QuestionKind
from derelict.script import counted
from derelict.script.previews import percent
from derelict.tactical.previews import plans
from derelict.tactical.previews.plans import OrderPlan
from derelict.ui.art.palette import BOON, DANGER, OBJECTIVE, SECONDARY
from derelict.ui.kit import Canvas
from derelict.ui.play.board.camera import Camera
from derelict.ui.play.hud.tips import TipLine, other_ways
from derelict.ui.play.wording import aiming_advice
from derelict.ui.tactical.play import tips
from derelict.ui.tactical.play.wording import sequence, success_word

from . import wording
from .order_picker import SEVERAL, BroodPicker

COUNTED = "Jams and sustained fire count. Command points and cards do not."


def tip(ui: Canvas, camera: Camera, picker: BroodPicker, rotate: str) -> None:
    if picker.kind == QuestionKind.TURN:
        plan = picker.plan
        lines = _plan_lines(picker, plan, rotate) if plan and plan.orders else _lines_without_plan(picker)
        tips.draw(ui, camera, picker, lines)


def _lines_without_plan(picker: BroodPicker) -> list[TipLine]:
    if picker.mode == SEVERAL and picker.here:
        return [TipLine("Leave out" if set(picker.here) <= set(picker.group) else "Take along", OBJECTIVE)]
    if picker.would_select and picker.selected in picker.here:
        return [TipLine("Select the next that waits here", OBJECTIVE)]
    if picker.is_blip and picker.here == [picker.selected]:
        return [TipLine("Convert it", OBJECTIVE)]
    return [TipLine(picker.refusal, SECONDARY)] if picker.refusal else []


def _plan_lines(picker: BroodPicker, plan: OrderPlan, rotate: str) -> list[TipLine]:
    view, piece = picker.view, picker.mover
    assert piece is not None and picker.planner is not None
    lines = [TipLine(f"{sequence(plan)}: {counted(plan.cost, 'point')} of {piece.actions}")]
    if picker.mode == SEVERAL:
        lines.insert(0, TipLine(f"Send {len(picker.group)}, the nearest first:", OBJECTIVE))
    elif picker.falls_short:
        why = wording.why_barred(picker.planner, picker.cursor or 0)
        lines.insert(0, TipLine(f"{why or 'Too far'}. As near as it can:", OBJECTIVE))
    lines += _risk_lines(picker, plan) if piece.id in view.models else []
    lines += tips.strike_lines(view, plan.strike) if plan.strike else []
    lines += [
        TipLine(f"It rolls for {one}", DANGER) for one in plans.hazards(view, plan.path, can_fall=False)
    ]
    last = picker.find(view.active or "")
    if last and last.actions and last.id != piece.id:
        lost = counted(last.actions, "point")
        lines.append(TipLine(f"This finishes the last {last.name.lower()}, which loses {lost}", OBJECTIVE))
    return lines + other_ways(rotate, picker.variant, len(picker.plans))


def _risk_lines(picker: BroodPicker, plan: OrderPlan) -> list[TipLine]:
    shots, chance = picker.risk
    if not shots:
        return [TipLine("It draws no overwatch on the way", BOON)] if plan.path else []
    lines = [
        TipLine(f"It draws {counted(len(shots), 'overwatch shot')}", DANGER),
        TipLine(f"Gets through {percent(chance)}", DANGER),
    ]
    if plan.strike and plan.strike.chances:
        both = percent(chance * plan.strike.chances[0][1])
        lines.append(TipLine(f"In all: {success_word(plan.strike).lower()} {both}"))
    return [*lines, TipLine(COUNTED, SECONDARY)]


def advice(picker: BroodPicker, press: str, prompt: Callable[[str], str]) -> str:
    if picker.pinned is not None:
        return tips.advice(picker, press, prompt)
    if picker.mode == SEVERAL:
        does = "a square or a marine to send the group, or a piece to add or drop it"
        return f"{press} {does} · {prompt('back')}: back"
    if picker.mode != "any":
        return aiming_advice(press, prompt)
    if not any(piece.actions for piece in picker.view.brood()):
        return "No points are left: end the turn"
    does = (
        "a square to move the blip, or the blip to convert it"
        if picker.is_blip
        else "a square to move, or a marine to attack"
    )
    return f"{press} {does} · {prompt('next')}: next piece"
