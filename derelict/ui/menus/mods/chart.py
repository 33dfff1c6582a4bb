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
    head, body = box.inset(12, 0).cut_top(HEAD - 6 * ui.is_small)
    figures, plot, _ = _columns(head)
    for title, cell in zip(("Without", "With", "Change"), figures, strict=True):
        ui.text(title, cell.right, head.cy, 14, SECONDARY, bold=True, align="right")
    ui.text("Per game", head.x, head.cy, 14, SECONDARY, bold=True)
    ui.text("no change", plot.cx, head.cy, 14, SECONDARY, bold=True, align="centre")
    if plot.w > 160:
        ui.text("less", plot.x, head.cy, 14, SECONDARY)
        ui.text("more", plot.right, head.cy, 14, SECONDARY, align="right")
    for number, (name, label) in enumerate(LABELS.items()):
        row = body.row(number, body.h / len(LABELS))
        ui.fill(row._replace(h=1), BORDER)
        ui.text(label, row.x, row.cy, 15 if ui.is_small else 17, bold=True)
        ui.fill(Box(plot.cx - 1, row.y + 6, 2, row.h - 12), SECONDARY)
        if report and report["games"] >= FEWEST_GAMES:
            _draw_change(ui, row, name, report["changes"][name])


def _columns(row: Box) -> tuple[list[Box], Box, Box]:
    """Give the places of a row's three figures, its bar and its verdict."""
    _, row = row.cut_left(row.w * 0.15)
    figures, row = row.cut_left(max(180, row.w * 0.28), 14)
    verdict, plot = row.cut_right(max(160, row.w * 0.3), 14)
    return figures.columns(3), plot, verdict


def _draw_change(ui: Ui, row: Box, name: str, change: dict[str, Any]) -> None:
    form, way = ".0%" if name == "wins" else ".1f", direction(change)
    verdict, colour = VERDICTS[name][way > 0] if way else ("No clear change", SECONDARY)
    (without, with_mod, difference), plot, words = _columns(row)
    ui.text(f"{change['without']:{form}}", without.right, row.cy, 17, align="right")
    ui.text(f"{change['with']:{form}}", with_mod.right, row.cy, 17, align="right")
    ui.text(f"{change['change']:+z{form}}", difference.right, row.cy, 17, bold=True, align="right")
    low, high = change["interval"]
    # A scale that held only the interval would never show it narrowing.
    reach = max(
        abs(low), abs(high), abs(change["change"]), 0.5 if name == "wins" else change["without"] / 3, 0.1
    )
    left, middle, right = (plot.cx + one / reach * plot.w / 2 for one in (low, change["change"], high))
    ui.fill(Box(left, row.cy - 7, max(2, right - left), 14), colour, 0.6)
    ui.icon("circle", middle, row.cy, 16, TEXT)
    ui.text(verdict, words.x, row.cy - 9, 17, colour, bold=True)
    ui.text(f"Probably {low:+z{form}} to {high:+z{form}}", words.x, row.cy + 9, 14, SECONDARY)
