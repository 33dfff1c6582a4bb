"""What an order would do, shown beside the cursor before it is given."""

from typing import NamedTuple

from derelict.core.orders import Leave
from derelict.crawl.previews.attacks import Attack
from derelict.crawl.previews.walks import Walk
from derelict.script.prose import counted
from derelict.ui import art
from derelict.ui.art.palette import (
    BOON,
    CONNECTION,
    DANGER,
    OBJECTIVE,
    OUTLINE,
    PANEL,
    PSYCHIC,
    SECONDARY,
    TEXT,
    THREAT,
    WHITE,
    mix,
)
from derelict.ui.kit import Box, Canvas
from derelict.ui.play import wording
from derelict.ui.play.board.camera import Camera
from derelict.ui.play.board.sheet import middle
from derelict.ui.play.hand import Hand
from derelict.ui.play.looks import ENEMY_TEXT

WIDTH = 250
LINE = 19


class Line(NamedTuple):
    text: str
    colour: str = TEXT


def tip(ui: Canvas, camera: Camera, hand: Hand, rotate: str) -> None:
    """`rotate` names the key that offers another attack."""
    if hand.cursor is None or hand.question is None or hand.shortlist:
        return
    x, y = camera.to_screen(middle(hand.cursor))
    if not camera.frame.inset(-20).holds(x, y):
        return
    walk, attack, offer = hand.walk, hand.attack, hand.offer
    lines = _warnings(walk) if walk else []
    if walk and walk.path:
        at = camera.to_screen(middle(walk.path[-1]))
        ui.image(art.action_pip, True, OUTLINE, ui.px(28), at=at)
        ui.image(art.action_pip, True, WHITE, ui.px(24), at=at)
        ui.text(str(len(walk.path)), *at, 16, OUTLINE, bold=True, align="centre")
    if attack:
        ways = len(offer.attacks)
        lines += [Line(f"{rotate} or right-click: way {hand.variant % ways + 1} of {ways}", SECONDARY)] * (
            ways > 1
        )
    elif isinstance(offer.move, Leave):
        lines.insert(0, Line("Leave the hulk for good", BOON))
    lines += [Line(use.label, OBJECTIVE) for use in offer.uses]
    lines += [Line(offer.choice.label, OBJECTIVE)] if offer.choice else []
    lines += [Line(offer.refusal, SECONDARY)] if offer.refusal and _is_worth_saying(hand) else []
    rows = [Line(row, line.colour) for line in lines for row in ui.wrap(line.text, WIDTH - 24, 14)][:8]
    if not rows and not attack:
        return
    head = 84 if attack else 0
    width = WIDTH if attack else max(ui.measure(row.text, 14) for row in rows) + 24
    box = _beside(camera, hand, x, y, width, head + len(rows) * LINE + 12)
    ui.layer()
    ui.panel(
        box, mix(PANEL, THREAT, 0.1) if attack else PANEL, THREAT if attack else rows[0].colour, opacity=0.96
    )
    if attack:
        _odds(ui, box.inset(12, 0), wording.victim_name(hand.view, attack), attack)
    for number, row in enumerate(rows):
        ui.text(row.text, box.x + 12, box.y + head + 6 + LINE * (number + 0.5), 14, row.colour)


def _is_worth_saying(hand: Hand) -> bool:
    """Plain floor that is out of reach says why only when it is pressed."""
    return hand.mode != "any" or hand.cursor in hand.view.standing or hand.cursor in hand.view.closed_doors()


def _warnings(walk: Walk) -> list[Line]:
    lines = [Line(f"Hazard on the way: {', '.join(walk.hazards).lower()}", DANGER)] if walk.hazards else []
    if walk.flips:
        lines.append(
            Line(
                f"Flips {counted(len(walk.flips), 'token')} · Ambush {wording.percent(walk.ambush)}",
                PSYCHIC,
            )
        )
        names = ", ".join(model.name for model in walk.covering)
        lines.append(
            Line(f"Covered by {names}", CONNECTION) if names else Line("No overwatch covers it", DANGER)
        )
    return lines


def _beside(camera: Camera, hand: Hand, x: float, y: float, width: float, height: float) -> Box:
    """On the far side from the marine, so that it hides neither him nor his path."""
    frame, gap = camera.frame, camera.zoom * 0.7 + 4
    above, below = y - gap - height, y + gap
    is_under = hand.model is not None and camera.to_screen(middle(hand.model.at))[1] < y - 1
    top = below if above < frame.y or (is_under and below + height <= frame.bottom) else above
    return Box(min(max(x - width / 2, frame.x), frame.right - width), top, width, height)


def _odds(ui: Canvas, box: Box, victim: str, attack: Attack) -> None:
    chances = attack.chances
    dice = counted(chances.dice, "die", "dice") + (f" vs {chances.against}" if attack.victim else "")
    used = ui.text(dice, box.right, box.y + 17, 14, SECONDARY, align="right")
    ui.text(victim.upper(), box.x, box.y + 17, 14, ENEMY_TEXT, bold=True, spacing=1, width=box.w - used - 8)
    word, chance = (wording.deed(attack), chances.kill) if chances.kill else ("Hit", chances.hit)
    if attack.victim:
        ui.text(f"{word} {wording.percent(chance)}", box.x, box.y + 42, 22, bold=True)
    name, risk = ("Hurt", chances.hurt) if chances.hurt else ("Jam", chances.jam)
    if risk:
        ui.text(
            f"{name} {wording.percent(risk)}", box.right, box.y + 43, 17, DANGER, bold=True, align="right"
        )
    ui.fill(Box(box.x, box.y + 58, box.w, 4), "#3A2A38")
    ui.fill(Box(box.x, box.y + 58, box.w * float(chances.hit), 4), SECONDARY)
    ui.fill(Box(box.x, box.y + 58, box.w * float(chances.kill), 4), WHITE)
    used = 0.0
    if chances.kill and chances.hit != chances.kill:
        used = ui.text(
            f"Hit {wording.percent(chances.hit)}", box.right, box.y + 77, 14, SECONDARY, align="right"
        )
    left = "" if attack.shots_left is None else f" ({attack.shots_left} left)"
    ui.text(attack.name + left, box.x, box.y + 77, 14, width=box.w - used - 6)
