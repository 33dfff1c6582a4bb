"""Running text that scrolls when it is too long for its box."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from derelict.ui.art.palette import SECONDARY, TEXT, Colour
from derelict.ui.input import Intent, Pointer

from .box import Box
from .canvas import LEADING
from .widgets import FAINT, Ui

INDENT = 26
GUTTER = 34
SCROLLS = {"up": -1, "log_up": -3, "pan_up": -1, "down": 1, "log_down": 3, "pan_down": 1}
WHEEL = 2


class Passage(NamedTuple):
    """A paragraph or a heading on a `Page`."""

    text: str
    size: float = 16
    colour: Colour = TEXT
    icon: str = ""
    is_heading: bool = False


def heading(text: str) -> Passage:
    return Passage(text, 14, SECONDARY, is_heading=True)


def titled(title: str, passages: Iterable[Passage]) -> list[Passage]:
    """Put a heading over some passages, or give nothing if there are none."""
    body = list(passages)
    return [heading(title), *body] if body else []


class Page:
    """Draws passages of text in a box, with a scroll bar if they do not fit."""

    def __init__(self) -> None:
        self.first = 0
        self._last_first = 0

    @staticmethod
    def height(ui: Ui, width: float, passages: Iterable[Passage]) -> float:
        """Give the height that it would take to show all the passages."""
        return sum(gap + height for _, gap, height in _lines(ui, width - GUTTER, passages))

    @property
    def overflows(self) -> bool:
        return self._last_first > 0

    def scroll(self, lines: int) -> None:
        self.first = max(0, min(self.first + lines, self._last_first))

    def on_intent(self, intent: Intent) -> bool:
        """Scroll if the press means that, and tell whether it did."""
        if lines := SCROLLS.get(intent.name):
            self.scroll(lines)
        return bool(lines)

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.kind == "scroll" and pointer.dy:
            self.scroll(-WHEEL if pointer.dy > 0 else WHEEL)

    def draw(self, ui: Ui, box: Box, passages: Iterable[Passage]) -> None:
        lines = _lines(ui, box.w - GUTTER, passages)
        self._last_first, room = len(lines), box.h
        while self._last_first and (room := room - sum(lines[self._last_first - 1][1:])) >= -1:
            self._last_first -= 1
        self.scroll(0)
        y = box.y
        for line, gap, height in lines[self.first :]:
            y += gap + height
            if y > box.bottom + 1:
                break
            _draw_line(ui, line, Box(box.x, y - height, box.w - GUTTER, height))
        if self.overflows:
            self._draw_bar(ui, Box(box.right - 26, box.y, 26, box.h))

    def _draw_bar(self, ui: Ui, bar: Box) -> None:
        for by, icon, y in ((-1, "chevron_up", bar.y), (1, "chevron_down", bar.bottom - 26)):
            ui.control(("page", by), Box(bar.x, y, 26, 26), partial(self.scroll, by * 5), focusable=False)
            ui.icon(icon, bar.cx, y + 13, 24)
        ui.fill(Box(bar.cx - 1, bar.y + 28, 2, bar.h - 56), FAINT, 0.4)
        ui.fill(Box(bar.cx - 2, bar.y + 28 + (bar.h - 96) * self.first / self._last_first, 4, 40), TEXT)


def _lines(ui: Ui, width: float, passages: Iterable[Passage]) -> list[tuple[Passage, float, float]]:
    """Give each line with the gap above it and its height. A blank icon keeps a later line's indent."""
    lines: list[tuple[Passage, float, float]] = []
    for passage in passages:
        wrapped = ui.wrap(passage.text, width - INDENT * bool(passage.icon), passage.size)
        for number, text in enumerate(wrapped):
            gap = 0 if number or not lines else 16 if passage.is_heading else 7
            icon = " " if number and passage.icon else passage.icon
            lines.append((passage._replace(text=text, icon=icon), gap, passage.size * LEADING))
    return lines


def _draw_line(ui: Ui, line: Passage, box: Box) -> None:
    if line.is_heading:
        ui.heading(line.text, box.x, box.cy, box.w)
        return
    if line.icon.strip():
        ui.icon(line.icon, box.x + 9, box.cy, 18, line.colour)
    ui.text(line.text, box.x + INDENT * bool(line.icon), box.cy, line.size, line.colour)
