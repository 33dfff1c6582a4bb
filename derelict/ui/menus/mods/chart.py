"""Draws what a mod changes, with the range in which each true change probably lies."""

from typing import Any

from derelict.bots.comparison import LABELS, direction
from derelict.ui.art.palette import BOON, BORDER, DANGER, OBJECTIVE, SECONDARY, TEXT
from derelict.ui.kit import Box, Ui

HEAD, ROW = 30, 58
HEIGHT = HEAD + len(LABELS) * ROW
VERDICTS = {
    "wins": (("Fewer wins", DANGER), ("More wins", BOON)),
    "honor": (("Less honor", DANGER), ("More honor", BOON)),
    "losses": (("Fewer marines lost", BOON), ("More marines lost", DANGER)),
    "rounds": (("Shorter games", OBJECTIVE), ("Longer games", OBJECTIVE)),
}
"""The words and the colour for a clear fall, and for a clear rise."""
FEWEST_GAMES = 10
"""An interval from fewer games leaps about too much to be worth drawing."""


def draw_chart(ui: Ui, box: Box, report: dict[str, Any] | None) -> None:
    ui.panel(box, "#0A101A", BORDER)
    plot, y = Box(box.x + 470, box.y + HEAD, box.w - 720, box.h - HEAD), box.y + HEAD / 2 + 2
    for title, x in (("Without", box.x + 240), ("With", box.x + 330), ("Change", box.x + 430)):
        ui.text(title, x, y, 14, SECONDARY, bold=True, align="right")
    ui.text("Per game", box.x + 18, y, 14, SECONDARY, bold=True)
    ui.text("less", plot.x, y, 14, SECONDARY)
    ui.text("no change", plot.cx, y, 14, SECONDARY, bold=True, align="centre")
    ui.text("more", plot.right, y, 14, SECONDARY, align="right")
    for number, (name, label) in enumerate(LABELS.items()):
        row = Box(box.x, plot.y + number * ROW, box.w, ROW)
        ui.fill(Box(row.x + 12, row.y, row.w - 24, 1), BORDER)
        ui.text(label, row.x + 18, row.cy, 17, bold=True)
        ui.fill(Box(plot.cx - 1, row.y + 6, 2, ROW - 12), SECONDARY)
        if report and report["games"] >= FEWEST_GAMES:
            _draw_change(ui, row, plot._replace(y=row.y, h=ROW), name, report["changes"][name])


def _draw_change(ui: Ui, row: Box, plot: Box, name: str, change: dict[str, Any]) -> None:
    form, way = ".0%" if name == "wins" else ".1f", direction(change)
    verdict, colour = VERDICTS[name][way > 0] if way else ("No clear change", SECONDARY)
    ui.text(f"{change['without']:{form}}", row.x + 240, row.cy, 17, align="right")
    ui.text(f"{change['with']:{form}}", row.x + 330, row.cy, 17, align="right")
    ui.text(f"{change['change']:+z{form}}", row.x + 430, row.cy, 17, bold=True, align="right")
    low, high = change["interval"]
    # A scale that held only the interval would never show it narrowing.
    reach = max(
        abs(low), abs(high), abs(change["change"]), 0.5 if name == "wins" else change["without"] / 3, 0.1
    )
    left, middle, right = (plot.cx + one / reach * plot.w / 2 for one in (low, change["change"], high))
    ui.fill(Box(left, row.cy - 7, max(2, right - left), 14), colour, 0.6)
    ui.icon("circle", middle, row.cy, 16, TEXT)
    ui.text(verdict, plot.right + 30, row.cy - 10, 17, colour, bold=True)
    ui.text(f"Probably {low:+z{form}} to {high:+z{form}}", plot.right + 30, row.cy + 12, 14, SECONDARY)
