"""What an order would do, shown beside the cursor before it is given."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from derelict.core import M
from derelict.ui import art
from derelict.ui.art.palette import DANGER, OUTLINE, PANEL, SECONDARY, TEXT, THREAT, WHITE, mix
from derelict.ui.input import KEYBOARD
from derelict.ui.kit import Box, Canvas, Host
from derelict.ui.play.board.camera import Camera
from derelict.ui.play.board.layer import middle
from derelict.ui.play.generics import V
from derelict.ui.play.looks import ENEMY_TEXT
from derelict.ui.play.order_picker import BaseOrderPicker

from .layout import TOP

WIDTH = 250
LINE, MOST_LINES = 19, 10


class TipLine(NamedTuple):
    """One line of the tip beside the cursor."""

    text: str
    colour: str = TEXT


class TipOdds(NamedTuple):
    """The odds of an attack, as the tip beside the cursor shows them."""

    victim: str
    dice: str
    best: str
    risk: str
    hit: Fraction
    kill: Fraction
    weapon: str
    aside: str = ""


def is_in_view(camera: Camera, picker: BaseOrderPicker[V, M]) -> bool:
    if picker.cursor is None or picker.question is None or picker.shortlist:
        return False
    return camera.frame.inset(-20).holds(*camera.to_screen(middle(picker.cursor)))


def rotate_key(app: Host) -> str:
    return app.prompt("rotate") + " or right-click" * (app.device == KEYBOARD)


def other_ways(rotate: str, variant: int, ways: int) -> list[TipLine]:
    """Return the line that offers the other ways to attack. `rotate` names the key for them."""
    return [TipLine(f"{rotate}: way {variant % ways + 1} of {ways}", SECONDARY)] if ways > 1 else []


def number(ui: Canvas, at: tuple[float, float], text: str, colour: str = WHITE, size: float = 24) -> None:
    """Draw a number on a disc."""
    ui.image(art.action_pip, True, OUTLINE, ui.px(size + 4), at=at)
    ui.image(art.action_pip, True, colour, ui.px(size), at=at)
    ui.text(text, *at, max(14, size * 2 / 3), OUTLINE, bold=True, align="centre")


def panel(
    ui: Canvas,
    camera: Camera,
    picker: BaseOrderPicker[V, M],
    square: int,
    lines: Sequence[TipLine],
    odds: TipOdds | None,
    clear: float = 0.7,
) -> None:
    """Draw a tip beside a square, `clear` squares from its middle."""
    rows = [TipLine(row, line.colour) for line in lines for row in ui.wrap(line.text, WIDTH - 24, 14)]
    rows = rows[:MOST_LINES]
    if not rows and not odds:
        return
    head = 84 if odds else 0
    width = WIDTH if odds else max(ui.measure(row.text, 14) for row in rows) + 24
    box = _beside(camera, picker, square, width, head + len(rows) * LINE + 12, clear)
    if ui.solid or camera.frame != camera.stage:
        aim = Box(*camera.to_screen(middle(square)), 0, 0).centred(camera.zoom, camera.zoom)
        box = clear_of(box, [*ui.solid, aim], camera.stage)
    ui.layer()
    ui.panel(
        box, mix(PANEL, THREAT, 0.1) if odds else PANEL, THREAT if odds else rows[0].colour, opacity=0.96
    )
    if odds:
        _odds(ui, box.inset(12, 0), odds)
    for place, row in enumerate(rows):
        ui.text(row.text, box.x + 12, box.y + head + 6 + LINE * (place + 0.5), 14, row.colour)


def clear_of(box: Box, taken: Sequence[Box], room: Box) -> Box:
    """Move a box the shortest way that puts it in a room and off all that is taken, if any does."""
    lefts = [box.x, *(x for one in taken for x in (one.x - box.w - 2, one.right + 2))]
    tops = [box.y, *(y for one in taken for y in (one.y - box.h - 2, one.bottom + 2))]
    places = (
        box._replace(x=max(room.x, min(x, room.right - box.w)), y=max(room.y, min(y, room.bottom - box.h)))
        for x in lefts
        for y in tops
    )
    return min(places, key=lambda one: (sum(map(one.overlaps, taken)), math.dist(one[:2], box[:2])))


def _beside(
    camera: Camera, picker: BaseOrderPicker[V, M], square: int, width: float, height: float, clear: float
) -> Box:
    """Place a tip on the far side from the marine, so that it hides neither him nor his path."""
    frame, gap, (x, y) = camera.frame, camera.zoom * clear + 4, camera.to_screen(middle(square))
    above, below = y - gap - height, y + gap
    centred = min(max(x - width / 2, frame.x), frame.right - width)
    his_x, his_y = camera.to_screen(middle(picker.model.at)) if picker.model else (x, y)
    is_under = (his_y < y - 1 and below + height <= frame.bottom) or above < frame.y
    if (abs(his_y - y) > 1 and is_under == (his_y > y)) or (is_under and below + height > frame.bottom):
        # There is no room on the far side, so it goes to the left or right.
        is_right = x + gap + width <= frame.right and (his_x <= x or x - gap - width < frame.x)
        if his_x != x and is_right == (his_x > x) and his_y > y and above >= TOP:
            # That is his side too, and it is better to cover the tools than his path.
            return Box(centred, above, width, height)
        top = min(max(y - height / 2, frame.y), frame.bottom - height)
        return Box(x + gap if is_right else x - gap - width, top, width, height)
    return Box(centred, below if is_under else above, width, height)


def _odds(ui: Canvas, box: Box, odds: TipOdds) -> None:
    used = ui.text(odds.dice, box.right, box.y + 17, 14, SECONDARY, align="right")
    ui.text(
        odds.victim.upper(), box.x, box.y + 17, 14, ENEMY_TEXT, bold=True, spacing=1, width=box.w - used - 8
    )
    ui.text(odds.best, box.x, box.y + 42, 22, bold=True)
    ui.text(odds.risk, box.right, box.y + 43, 17, DANGER, bold=True, align="right")
    ui.fill(Box(box.x, box.y + 58, box.w, 4), "#3A2A38")
    ui.fill(Box(box.x, box.y + 58, box.w * float(odds.hit), 4), SECONDARY)
    ui.fill(Box(box.x, box.y + 58, box.w * float(odds.kill), 4), WHITE)
    used = ui.text(odds.aside, box.right, box.y + 77, 14, SECONDARY, align="right")
    ui.text(odds.weapon, box.x, box.y + 77, 14, width=box.w - used - 6)
