"""The mission and the log."""

from bisect import bisect
from functools import partial
from itertools import accumulate, islice

from derelict.script import Progress
from derelict.ui import art
from derelict.ui.art.palette import BOON, DANGER, OBJECTIVE, SECONDARY, TEXT, mix
from derelict.ui.input import Intent
from derelict.ui.kit import Box, Canvas, Ui
from derelict.ui.kit.canvas import LEADING
from derelict.ui.kit.widgets import FAINT
from derelict.ui.names import player_name
from derelict.ui.play.feed import EventFeed
from derelict.ui.play.looks import side_colour

from .contents import MissionRow

LINE = 14 * LEADING
MOST_LINES = 10


def seat_name(seat: int, is_bot: bool) -> str:
    return f"Bot {seat + 1}" if is_bot else player_name(seat)


def player_heading(ui: Canvas, box: Box, seat: int, name: str, right: float) -> None:
    """Draw a player's badge and name, which ends before `right`."""
    ui.solid.append(box)
    ui.image(art.player_badge, seat, ui.px(14), at=(box.x + 8, box.cy))
    room = right - box.x - 21
    name, spacing = (name.upper(), 1) if ui.measure(name.upper(), 14, True, 1) <= room else (name, 0)
    ui.text(name, box.x + 21, box.cy, 14, side_colour(seat), bold=True, spacing=spacing, width=room)


def goal_row(part: Progress) -> MissionRow:
    icon, colour = ("check_bold", BOON) if part.met else ("rhombus_outline", OBJECTIVE)
    return MissionRow(icon, colour, part.label, f"{part.done}/{part.needed}")


def health(ui: Canvas, hits: int, x: float, y: float, *, is_hurt: bool = False) -> None:
    """Draw a marine's hits as a heart and a number, from `x`."""
    ui.icon("heart_broken" if is_hurt else "heart", x + 6, y, 13, DANGER if is_hurt else SECONDARY)
    ui.text(str(hits), x + 14, y, 15, bold=True)


def mission(ui: Ui, box: Box, title: str, rows: list[MissionRow]) -> float:
    """Draw the mission's panel, with as many rows as fit whole, and return its bottom edge."""
    widths = [box.w - 44 - ui.measure(number, 14, bold=True) for *_, number in rows]
    heights = [len(ui.wrap(row.words, width, 14)) * LINE + 2 for row, width in zip(rows, widths, strict=True)]
    room = min(box.h - 36, MOST_LINES * (LINE + 2))
    shown = len(rows) if sum(heights) <= room else bisect(list(accumulate(heights)), room - LINE - 2)
    panel = box._replace(h=36 + sum(heights[:shown]) + (LINE + 2) * (shown < len(rows)))
    ui.panel(panel, opacity=0.94)
    fits = ui.measure(title.upper(), 14, True, 1) <= box.w - 20
    ui.heading(title if fits else "Mission", box.x + 10, box.y + 17, box.w - 20)
    y = box.y + 30
    for (icon, colour, words, number), width, height in zip(rows[:shown], widths, heights, strict=False):
        ui.icon(icon, box.x + 17, y + LINE / 2, 16, colour)
        ui.text(number, box.right - 10, y + LINE / 2, 14, colour, bold=True, align="right")
        ui.paragraph(words, Box(box.x + 29, y, width, height), 14)
        y += height
    if shown < len(rows):
        ui.text(f"{len(rows) - shown} more, with the log", box.x + 29, y + LINE / 2, 14, SECONDARY)
    return panel.bottom


def log(ui: Ui, box: Box, feed: EventFeed) -> None:
    ui.panel(box, opacity=0.94)
    head = Box(box.x + 4, box.y + 4, box.w - 60, 26)
    is_hot = ui.control("log", head, partial(ui.app.deliver, Intent("log")), hint="Open the whole log")
    used = ui.text("LOG", box.x + 10, head.cy, 14, TEXT if is_hot else SECONDARY, bold=True, spacing=1)
    ui.prompt("log", box.x + 18 + used, head.cy, hot=is_hot)
    for entries, icon, x in ((2, "chevron_up", box.right - 52), (-2, "chevron_down", box.right - 28)):
        is_live = feed.scroll > 0 if entries < 0 else feed.scroll < len(feed.log) - 1
        is_hot = ui.control(("log", entries), Box(x, box.y + 4, 24, 26), partial(feed.scroll_by, entries))
        ui.icon(icon, x + 12, box.y + 17, 20, TEXT if is_hot else SECONDARY if is_live else FAINT)
    room, y = int((box.h - 34) // 17), box.bottom - 14
    for age, entry in enumerate(islice(reversed(feed.log), feed.scroll, None)):
        lines = ui.wrap(entry.words, box.w - 22, 14)
        if not room:
            break
        # An older entry slides out at the top, as in any scrolling text.
        lines = lines[-room:] if age else lines[:room]
        ui.fill(Box(box.x + 7, y - 17 * len(lines) + 10, 2, 17 * len(lines) - 3), side_colour(entry.side))
        for line in reversed(lines):
            ui.text(line, box.x + 14, y, 14, mix(SECONDARY, TEXT, 0.2) if age else TEXT)
            y -= 17
        room -= len(lines)
