"""The odds of an attack, and the risks of a walk."""

from collections.abc import Callable

from derelict.core import ENEMIES
from derelict.core.orders import Leave
from derelict.crawl.previews.attacks import Attack
from derelict.crawl.previews.courses import Course
from derelict.crawl.previews.rules_in_play import terms_of, warnings_on
from derelict.crawl.previews.walks import Walk
from derelict.crawl.table import View
from derelict.script import counted
from derelict.script.previews import percent
from derelict.ui.art.palette import BOON, CONNECTION, DANGER, HAZARD, OBJECTIVE, PSYCHIC, SECONDARY, WARNING
from derelict.ui.kit import Canvas
from derelict.ui.play.board.camera import Camera
from derelict.ui.play.board.layer import middle
from derelict.ui.play.hud import tips
from derelict.ui.play.hud.tips import TipLine, TipOdds
from derelict.ui.play.looks import ENEMY_TEXT
from derelict.ui.play.wording import advance_advice, advance_lines, aiming_advice, choice_label

from . import wording
from .order_picker import OrderPicker


def tip(ui: Canvas, camera: Camera, picker: OrderPicker, rotate: str) -> None:
    if picker.cursor is None or not tips.is_in_view(camera, picker):
        return
    walk, attack, offer = picker.walk, picker.attack, picker.offer
    lines = _warnings(walk) if walk else []
    if walk and walk.path:
        tips.number(ui, camera.to_screen(middle(walk.path[-1])), str(len(walk.path)))
    if attack:
        lines += [TipLine(warning, DANGER) for warning in attack.warnings]
        lines += [TipLine(f"{title} may change these odds", OBJECTIVE) for title in attack.chances.unsure]
        lines += _caught(picker.view, attack) + tips.other_ways(rotate, picker.variant, len(offer.attacks))
    elif isinstance(offer.move, Leave):
        lines.insert(0, TipLine("Leave the hulk for good", BOON))
    lines += _course(offer.course) if offer.course else []
    lines += [TipLine(" · ".join([use.label, *terms_of(picker.view, use)]), OBJECTIVE) for use in offer.uses]
    lines += [TipLine(picker.intent.text, ENEMY_TEXT)] if picker.intent else []
    if not (walk and walk.warnings):
        lines += [TipLine(f"Marked for: {one}", HAZARD) for one in warnings_on(picker.view, picker.cursor)]
    lines += [TipLine(choice_label(picker.view, offer.choice), OBJECTIVE)] if offer.choice else []
    lines += [TipLine(offer.refusal, SECONDARY)] if offer.refusal and _shows_refusal(picker) else []
    odds = _odds(wording.victim_name(picker.view, attack), attack) if attack else None
    tips.panel(ui, camera, picker, picker.cursor, lines, odds)


def _shows_refusal(picker: OrderPicker) -> bool:
    """Tell whether to show a refusal before the press. For floor that is out of reach, it is not shown."""
    view, cursor = picker.view, picker.cursor
    return picker.mode != "any" or cursor in view.standing or cursor in view.closed_doors()


def _warnings(walk: Walk) -> list[TipLine]:
    lines = [TipLine(f"Hazard on the way: {', '.join(walk.hazards).lower()}", DANGER)] if walk.hazards else []
    lines += [TipLine(f"Ends on a marked square: {one}", HAZARD) for one in walk.warnings]
    if walk.flips:
        lines.append(
            TipLine(f"Flips {counted(len(walk.flips), 'token')} · Ambush {percent(walk.ambush)}", PSYCHIC)
        )
        names = ", ".join(model.name for model in walk.covering)
        lines.append(
            TipLine(f"Covered by {names}", CONNECTION) if names else TipLine("No overwatch covers it", DANGER)
        )
    return lines


def _course(course: Course) -> list[TipLine]:
    way, *hazards = advance_lines(len(course.path) - 1, course.doors, course.hazards)
    lines = [TipLine(f"The squad advances to {course.name}", CONNECTION), TipLine(way, SECONDARY)]
    if course.flips:
        tokens = counted(len(course.flips), "token")
        lines.append(TipLine(f"Flips {tokens} · Ambush {percent(course.ambush)}", PSYCHIC))
        lines.append(TipLine("Whoever can will cover it first", SECONDARY))
    return lines + [TipLine(one, DANGER) for one in hazards]


def _caught(view: View, attack: Attack) -> list[TipLine]:
    """List who else a flame or blast would catch, since the odds are for one victim."""
    models = [view.models[view.standing[square]] for square in attack.caught if square in view.standing]
    enemies = sum(model.side == ENEMIES for model in models)
    lines = [TipLine(f"It catches {counted(enemies, 'enemy', 'enemies')}")] if enemies else []
    return lines + [TipLine(f"It catches {model.name}", WARNING) for model in models if model.side >= 0]


def _odds(victim: str, attack: Attack) -> TipOdds:
    chances = attack.chances
    word, chance = (wording.success_word(attack), chances.kill) if chances.kill else ("Hit", chances.hit)
    name, risk = ("Hurt", chances.hurt) if chances.hurt else ("Jam", chances.jam)
    return TipOdds(
        victim,
        counted(chances.dice, "die", "dice") + (f" vs {chances.against}" if attack.victim else ""),
        f"{word} {percent(chance)}" + "?" * bool(chances.unsure) if attack.victim else "",
        f"{name} {percent(risk)}" if risk else "",
        chances.hit,
        chances.kill,
        attack.name + ("" if attack.shots_left is None else f" ({attack.shots_left} left)"),
        f"Hit {percent(chances.hit)}" if chances.kill and chances.hit != chances.kill else "",
    )


def advice(picker: OrderPicker, press: str, prompt: Callable[[str], str]) -> str:
    if picker.mode == "advance":
        return advance_advice(press, prompt)
    if picker.mode in ("shoot", "melee"):
        return aiming_advice(press, prompt)
    if (model := picker.model) and warnings_on(picker.view, model.at) and model.actions:
        return f"{model.name} stands on a marked square: move him, or stop whoever marked it"
    if not any(model.actions for model in picker.view.commanded(picker.view.player)):
        has_point = picker.view.squads[picker.view.player].command > 0
        return (
            "No actions are left: end the turn"
            + f", or spend a command point with {prompt('cut_in')}" * has_point
        )
    keys = f"{prompt('next')}: next marine · {prompt('rotate')}: walk far"
    return f"{press} a square to move, a far one to advance, or a target · {keys}"
