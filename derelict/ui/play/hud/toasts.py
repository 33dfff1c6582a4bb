"""Words that come and go: banners, notices, the tutorial's lesson, and what floats off a piece."""

import math
from collections.abc import Container
from itertools import product

from derelict.core import NORTH
from derelict.ui import art
from derelict.ui.art.palette import OBJECTIVE, OUTLINE, PANEL, TEXT, mix
from derelict.ui.kit import Box, Canvas, Ui
from derelict.ui.kit.canvas import LEADING
from derelict.ui.play.board.camera import Camera
from derelict.ui.play.board.layer import middle
from derelict.ui.play.board.views import Views
from derelict.ui.play.feed import EventFeed, Toast

from .dice import dice

FADE = 0.15
LESSON_LINES = 7


def _opacity(toast: Toast) -> float:
    return max(0, min(1, (toast.seconds - toast.age) / FADE))


def _lesson_size(ui: Canvas) -> int:
    return 14 if ui.is_small else 17


def _lesson_lines(ui: Canvas, width: float, feed: EventFeed) -> tuple[str, ...]:
    bullet = "• " * (len(feed.lesson) > 1)
    return ui.wrap("\n".join(bullet + one for one in feed.lesson), width - 70, _lesson_size(ui))[
        -LESSON_LINES:
    ]


def lesson_box(ui: Ui, frame: Box, feed: EventFeed) -> Box:
    """Return the box for the tutorial's lesson, clear of any card. With no lesson it has no height."""
    if (card := ui.controls.get("card")) and not ui.is_small:
        frame = frame._replace(w=min(frame.w, card.box.x - 10 - frame.x))
    lines = len(_lesson_lines(ui, frame.w, feed))
    return frame._replace(h=lines * _lesson_size(ui) * LEADING + 18 if lines else 0)


def lesson(ui: Canvas, box: Box, feed: EventFeed) -> None:
    if box.h:
        ui.panel(box, mix(PANEL, OBJECTIVE, 0.1), OBJECTIVE)
        ui.icon("school", box.x + 28, box.cy, 28, OBJECTIVE)
        words = "\n".join(_lesson_lines(ui, box.w, feed))
        ui.paragraph(words, Box(box.x + 56, box.y + 9, box.w - 70, box.h - 16), _lesson_size(ui))


def floater_box(camera: Camera, floater: Toast, width: float, taken: Container[int], *, rises: bool) -> Box:
    """Place a floater over its square, or on it if the row above has another piece that it would cover."""
    square = floater.square or 0
    x, y = camera.to_screen(middle(square))
    reach = math.ceil(width / camera.zoom / 2 - 0.5)
    if not any(square + NORTH + across in taken for across in range(-reach, reach + 1)):
        y -= camera.zoom * (0.6 + 0.4 * rises * floater.share**0.5)
    return Box(x - width / 2, y - 12, width, 24)


def toasts(ui: Canvas, views: Views, feed: EventFeed, taken: Container[int], *, reduced_motion: bool) -> None:
    """Draw all that comes and goes. `taken` holds the squares on which pieces stand."""
    frame = views.whole.frame
    for camera, floater in product(views.shown, (one for one in feed.floaters if one.age >= 0)):
        width, opacity = min(200, ui.measure(floater.text, 17, bold=True)) + 12, _opacity(floater)
        box = floater_box(camera, floater, width, taken, rises=not reduced_motion)
        x, y = box.cx, box.cy
        if camera.frame.inset(40, 10).holds(x, y):
            ui.fill(box, OUTLINE, 0.75 * opacity)
            ui.text(
                floater.text, x, y, 17, floater.colour, bold=True, align="centre", width=200, opacity=opacity
            )
    ui.layer()
    top = _banner(ui, frame, feed.banner, feed).bottom if feed.banner else frame.y
    if notice := feed.notice:
        width = min(frame.w - 40, ui.measure(notice.text, 16) + 4)
        height = min(4, len(ui.wrap(notice.text, width, 16))) * 16 * LEADING
        box = Box(frame.cx - width / 2 - 14, frame.bottom - height - 22, width + 28, height + 14)
        if feed.moments or feed.recap:
            box = box._replace(y=top + 6)
        ui.panel(box, mix(PANEL, notice.colour, 0.14), notice.colour, opacity=_opacity(notice))
        ui.paragraph(notice.text, box.inset(14, 6), 16, TEXT, align="centre", opacity=_opacity(notice))


def _banner(ui: Canvas, frame: Box, banner: Toast, feed: EventFeed) -> Box:
    opacity, throw = _opacity(banner), feed.roll.throws[0] if banner.has_dice and feed.roll else None
    box = Box(frame.cx - 230, frame.y + 14, 460, 52 + 26 * bool(banner.detail) + 56 * bool(throw))
    title, colour = banner.text.upper(), banner.colour
    ui.image(art.glow, colour, ui.px(64), at=(box.cx, box.cy), size=(760, box.h * 2.4), opacity=0.3 * opacity)
    ui.panel(box, mix(OUTLINE, banner.colour, 0.12), banner.colour, 14, opacity * 0.94)
    ui.text(title, box.cx, box.y + 27, 26, colour, bold=True, spacing=3, align="centre", opacity=opacity)
    if throw:
        width = 52 * len(throw.dice)
        dice(ui, Box(box.cx - width / 2, box.y + 50, width, 48), throw, feed.tumbling)
    if banner.detail and not (throw and feed.tumbling):
        ui.text(banner.detail, box.cx, box.bottom - 20, 16, align="centre", width=box.w - 20, opacity=opacity)
    return box
