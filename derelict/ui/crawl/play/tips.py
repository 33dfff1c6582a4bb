"""The odds of an attack, and the risks of a walk."""

from derelict.core.orders import Leave
from derelict.core.pieces import ENEMIES
from derelict.crawl.previews.attacks import Attack
from derelict.crawl.previews.walks import Walk
from derelict.crawl.table.view import View
from derelict.script.prose import counted
from derelict.ui.art.palette import BOON, CONNECTION, DANGER, OBJECTIVE, PSYCHIC, SECONDARY, WARNING
from derelict.ui.kit import Canvas
from derelict.ui.play.board.camera import Camera
from derelict.ui.play.board.sheet import middle
from derelict.ui.play.hud import tips
from derelict.ui.play.hud.tips import Line, Odds
from derelict.ui.play.wording import choice_label, percent

from . import wording
from .order_picker import OrderPicker


def tip(ui: Canvas, camera: Camera, hand: OrderPicker, rotate: str) -> None:
    if hand.cursor is None or not tips.is_in_view(camera, hand):
        return
    walk, attack, offer = hand.walk, hand.attack, hand.offer
    lines = _warnings(walk) if walk else []
    if walk and walk.path:
        tips.number(ui, camera.to_screen(middle(walk.path[-1])), str(len(walk.path)))
    if attack:
        lines += _caught(hand.view, attack) + tips.other_ways(rotate, hand.variant, len(offer.attacks))
    elif isinstance(offer.move, Leave):
        lines.insert(0, Line("Leave the hulk for good", BOON))
    lines += [Line(use.label, OBJECTIVE) for use in offer.uses]
    lines += [Line(choice_label(hand.view, offer.choice), OBJECTIVE)] if offer.choice else []
    lines += [Line(offer.refusal, SECONDARY)] if offer.refusal and _is_worth_saying(hand) else []
    odds = _odds(wording.victim_name(hand.view, attack), attack) if attack else None
    tips.panel(ui, camera, hand, hand.cursor, lines, odds)


def _is_worth_saying(hand: OrderPicker) -> bool:
    """Plain floor that is out of reach says why only when it is pressed."""
    return hand.mode != "any" or hand.cursor in hand.view.standing or hand.cursor in hand.view.closed_doors()


def _warnings(walk: Walk) -> list[Line]:
    lines = [Line(f"Hazard on the way: {', '.join(walk.hazards).lower()}", DANGER)] if walk.hazards else []
    if walk.flips:
        lines.append(
            Line(
                f"Flips {counted(len(walk.flips), 'token')} · Ambush {percent(walk.ambush)}",
                PSYCHIC,
            )
        )
        names = ", ".join(model.name for model in walk.covering)
        lines.append(
            Line(f"Covered by {names}", CONNECTION) if names else Line("No overwatch covers it", DANGER)
        )
    return lines


def _caught(view: View, attack: Attack) -> list[Line]:
    """The odds are for one victim, so a flame or blast names the others."""
    models = [view.models[view.standing[square]] for square in attack.caught if square in view.standing]
    enemies = sum(model.side == ENEMIES for model in models)
    lines = [Line(f"It catches {counted(enemies, 'enemy', 'enemies')}")] if enemies else []
    return lines + [Line(f"It catches {model.name}", WARNING) for model in models if model.side >= 0]


def _odds(victim: str, attack: Attack) -> Odds:
    chances = attack.chances
    word, chance = (wording.deed(attack), chances.kill) if chances.kill else ("Hit", chances.hit)
    name, risk = ("Hurt", chances.hurt) if chances.hurt else ("Jam", chances.jam)
    return Odds(
        victim,
        counted(chances.dice, "die", "dice") + (f" vs {chances.against}" if attack.victim else ""),
        f"{word} {percent(chance)}" if attack.victim else "",
        f"{name} {percent(risk)}" if risk else "",
        chances.hit,
        chances.kill,
        attack.name + ("" if attack.shots_left is None else f" ({attack.shots_left} left)"),
        f"Hit {percent(chances.hit)}" if chances.kill and chances.hit != chances.kill else "",
    )
