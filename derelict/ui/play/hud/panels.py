"""The mission and the log."""

from functools import partial
from itertools import islice

from derelict.crawl import ending
from derelict.crawl.previews import status
from derelict.crawl.table.view import View
from derelict.ui.art.palette import BOON, DANGER, OBJECTIVE, SECONDARY, TEXT, mix
from derelict.ui.kit import Box, Ui
from derelict.ui.kit.canvas import LEADING
from derelict.ui.kit.widgets import FAINT
from derelict.ui.play.feed import Feed
from derelict.ui.play.looks import side_colour

LINE = 14 * LEADING
MOST_LINES = 10


def _mission_rows(view: View) -> list[tuple[str, str, str, str]]:
    """Each row's icon, colour, words and number."""
    rows = [
        (
            "check_bold" if part.met else "rhombus_outline",
            BOON if part.met else OBJECTIVE,
            part.label,
            f"{part.done}/{part.needed}",
        )
        for part in ending.progress(view)
    ]
    for tally in status.tallies(view):
        icon, colour = ("timer_sand", DANGER) if tally.is_deadline else ("counter", OBJECTIVE)
        rows.append((icon, colour, tally.label, str(tally.value)))
    loads = [(load.holder, load.seat, view.encounter(load.token)) for load in status.loads(view)]
    for number, (holder, seat, item) in enumerate(loads):
        if loads.index(loads[number]) == number:
            count = loads.count(loads[number])
            rows.append(
                (item.icon, side_colour(seat), f"{holder}: {item.name}", f"×{count}" if count > 1 else "")
            )
    return rows


def mission(ui: Ui, box: Box, view: View) -> float:
    """Returns its bottom edge."""
    rows = _mission_rows(view)
    widths = [box.w - 44 - ui.measure(number, 14, bold=True) for *_, number in rows]
    lines = [min(3, len(ui.wrap(row[2], width, 14))) for row, width in zip(rows, widths, strict=True)]
    lines = lines if sum(lines) <= MOST_LINES else [1] * min(len(rows), MOST_LINES)
    panel = box._replace(h=36 + sum(lines) * LINE + 2 * len(lines))
    ui.panel(panel, opacity=0.94)
    ui.heading(view.book.scenario.name, box.x + 10, box.y + 17, box.w - 20)
    y = box.y + 30
    for (icon, colour, words, number), width, count in zip(rows, widths, lines, strict=False):
        ui.icon(icon, box.x + 17, y + LINE / 2, 16, colour)
        ui.text(number, box.right - 10, y + LINE / 2, 14, colour, bold=True, align="right")
        ui.paragraph(words, Box(box.x + 29, y, width, count * LINE), 14)
        y += count * LINE + 2
    return panel.bottom


def log(ui: Ui, box: Box, feed: Feed) -> None:
    ui.panel(box, opacity=0.94)
    ui.heading("Log", box.x + 10, box.y + 17, box.w - 68)
    for entries, icon, x in ((2, "chevron_up", box.right - 52), (-2, "chevron_down", box.right - 28)):
        is_live = feed.scroll > 0 if entries < 0 else feed.scroll < len(feed.log) - 1
        is_hot = ui.control(("log", entries), Box(x, box.y + 4, 24, 26), partial(feed.scroll_by, entries))
        ui.icon(icon, x + 12, box.y + 17, 20, TEXT if is_hot else SECONDARY if is_live else FAINT)
    room, y = int((box.h - 34) // 17), box.bottom - 14
    for age, entry in enumerate(islice(reversed(feed.log), feed.scroll, None)):
        lines = ui.wrap(entry.text, box.w - 22, 14)
        if age and len(lines) > room:
            break
        lines = lines[:room]
        ui.fill(Box(box.x + 7, y - 17 * len(lines) + 10, 2, 17 * len(lines) - 3), side_colour(entry.side))
        for line in reversed(lines):
            ui.text(line, box.x + 14, y, 14, mix(SECONDARY, TEXT, 0.2) if age else TEXT)
            y -= 17
        room -= len(lines)
