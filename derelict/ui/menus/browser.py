"""A list beside a page about the entry in focus."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from derelict.script import Figure
from derelict.script.looks import Scene
from derelict.ui import art
from derelict.ui.art.palette import BORDER, CONNECTION, OUTLINE, SECONDARY, TEXT, Colour
from derelict.ui.input import Intent, Pointer
from derelict.ui.kit import Box, Host, Ui
from derelict.ui.kit.page import Passage
from derelict.ui.kit.widgets import FAINT

from . import parts
from .text_overlay import PageOverlay

ROW, GAP = 36, 3
NOTE_WIDTH = 66
PICTURE = 104
MEMBER_WIDTH, MEMBER_HEIGHT, MEMBER_ROWS = 98, 76, 2


class Entry(NamedTuple):
    """One row of a `Browser`'s list, with the page that is shown beside it."""

    key: object
    name: str
    passages: Sequence[Passage] = ()
    subtitle: str = ""
    icon: str = ""
    colour: Colour | None = None
    figure: Figure | None = None
    image: str | None = None
    picture: Scene | None = None
    members: Sequence[tuple[str, Figure]] = ()
    """Named figures that are shown side by side above the text."""
    notes: Sequence[str] = ()
    """A word or two each, in columns at the end of the row."""


class Browser(PageOverlay):
    """An overlay with a list of entries, beside a page about the entry in focus."""

    navigable = False
    list_width = 290

    def __init__(self, app: Host, entries: Sequence[Entry], index: int = 0) -> None:
        super().__init__(app)
        self.entries, self.index = entries, index
        self._first = 0

    def on_chosen(self, entry: Entry) -> None:
        """An entry was confirmed or clicked."""

    def on_intent(self, intent: Intent) -> None:
        if intent.name in ("up", "down") and self.entries:
            self.go_to((self.index + (1 if intent.name == "down" else -1)) % len(self.entries))
        elif intent.name == "confirm" and self.entries:
            self.app.sounds.play("click")
            self.on_chosen(self.entries[self.index])
        else:
            super().on_intent(intent)

    def go_to(self, index: int) -> None:
        self.index, self.page.first = index, 0
        self.refresh()

    def browse(self, ui: Ui, room: Box) -> None:
        self._list, side = room.cut_left(min(self.list_width, room.w * 0.48), 8 if ui.is_small else 18)
        self._draw_list(ui, self._list)
        if self.entries:
            self._draw_entry(ui, side, self.entries[self.index])

    def footer(self, ui: Ui, room: Box, *meanings: tuple[str, str]) -> None:
        more = [("log_down", "Read on")] if self.page.overflows else []
        back, keys = room.cut_bottom(40)[0].cut_right(130)
        parts.prompts(ui, keys.x, keys.cy, [*more, *meanings], keys.right)
        self.back_button(back)

    def marks(self, entry: Entry) -> bool:
        """Tell whether an entry is shown with a tick."""
        return False

    @property
    def _has_notes(self) -> bool:
        """A list that had to be narrowed leaves its entries' notes to their pages."""
        return self._list.w > 0.9 * self.list_width

    def _scroll_list(self, rows: int) -> None:
        self.go_to(max(0, min(self.index + rows, len(self.entries) - 1)))

    def _click(self, index: int) -> None:
        self.go_to(index)
        self.on_chosen(self.entries[index])

    def _draw_list(self, ui: Ui, box: Box) -> None:
        height, size = (30, 15) if ui.is_small else (ROW, 16)
        fit = int((box.h + GAP) // (height + GAP))
        if len(self.entries) > fit:
            fit -= 1
            self._draw_pager(ui, box.row(fit, height, GAP), fit)
        self._first = max(0, self.index - fit + 1, min(self._first, self.index, len(self.entries) - fit))
        for index, entry in list(enumerate(self.entries))[self._first : self._first + fit]:
            row, lit = box.row(index - self._first, height, GAP), index == self.index
            hovered = ui.control(("entry", index), row, partial(self._click, index))
            ui.slab(row, lit)
            left = row.x + (42 if entry.icon or entry.figure else 14)
            if entry.figure:
                parts.portrait(ui, entry.figure, entry.colour, row.x + 22, row.cy, height - 6)
            elif entry.icon:
                ui.icon(entry.icon, row.x + 22, row.cy, 20, TEXT if lit else entry.colour or SECONDARY)
            colour = TEXT if lit or hovered else "#C3CFDC"
            right = row.right - (32 if entry.notes or self.marks(entry) else 8)
            for note in reversed(entry.notes if self._has_notes else ()):
                ui.text(note, right, row.cy, 15, TEXT if lit else SECONDARY, align="right")
                right -= NOTE_WIDTH
            ui.text(entry.name, left, row.cy, size, colour, bold=True, width=right - left)
            if self.marks(entry):
                ui.icon("check_bold", row.right - 18, row.cy, 18, CONNECTION)

    def _draw_pager(self, ui: Ui, row: Box, fit: int) -> None:
        ui.text(f"{self.index + 1} of {len(self.entries)}", row.cx, row.cy, 14, SECONDARY, align="centre")
        for by, icon, x in ((-1, "chevron_up", row.x), (1, "chevron_down", row.right - 80)):
            lit = ui.control(("list", by), Box(x, row.y, 80, row.h), partial(self._scroll_list, by * fit))
            ui.icon(icon, x + 40, row.cy, 26, TEXT if lit else FAINT)

    def _draw_entry(self, ui: Ui, box: Box, entry: Entry) -> None:
        ui.panel(box, "#0A101A", BORDER)
        notes = () if self._has_notes else entry.notes
        subtitle = "  ·  ".join(filter(None, (entry.subtitle, *notes)))
        room = box.inset(20, 18)
        needed = max(ui.measure(entry.name, 26, bold=True), ui.measure(subtitle, 15))
        if room.h < 300 or needed > room.w - (PICTURE * 1.4 + 20) * bool(entry.figure or entry.icon):
            members = ", ".join(name for name, _ in entry.members)
            head = Passage(entry.name, 20), Passage(subtitle, 15, SECONDARY), Passage(members, 15, SECONDARY)
            self.page.draw(ui, box.inset(10, 8), [*(one for one in head if one.text), *entry.passages])
            return
        left, top = room.x, 72.0
        if entry.figure or entry.icon:
            frame = Box(room.x, room.y, PICTURE * 1.4, PICTURE)
            ui.panel(frame.inset(-1), OUTLINE, cut=1)
            if entry.figure:
                ui.image(art.glow, "#38567C", ui.px(PICTURE), at=(frame.cx, frame.cy))
                parts.portrait(ui, entry.figure, entry.colour, frame.cx, frame.cy, PICTURE - 8)
            else:
                parts.picture(ui, frame, entry.picture, entry.icon, entry.colour or "#8CC8F5", entry.image)
            left, top = frame.right + 20, PICTURE + 16
        middle = room.y + (top - 16) / 2
        ui.text(entry.name, left, middle - 13 * bool(subtitle), 26, bold=True, width=room.right - left)
        ui.text(subtitle, left, middle + 18, 15, SECONDARY, width=room.right - left)
        top += _draw_members(ui, room._replace(y=room.y + top), entry.members)
        self.page.draw(ui, Box(room.x, room.y + top, room.w + 10, room.h - top), entry.passages)


def _draw_members(ui: Ui, room: Box, members: Sequence[tuple[str, Figure]]) -> float:
    """Draw figures in rows, and return the height that they take."""
    across = int(room.w // max([MEMBER_WIDTH, *(ui.measure(name, 14) + 6 for name, _ in members)])) or 1
    shown = members[: across * MEMBER_ROWS]
    for number, (name, figure) in enumerate(shown):
        row, column = divmod(number, across)
        x, y = room.x + (column + 0.5) * room.w / across, room.y + row * MEMBER_HEIGHT
        parts.portrait(ui, figure, None, x, y + 22, 52)
        ui.text(name, x, y + 58, 14, SECONDARY, align="centre", width=room.w / across - 2)
    return -(-len(shown) // across) * MEMBER_HEIGHT


class Picker(Browser):
    """A browser that closes when you choose one of its entries."""

    def __init__(
        self, app: Host, title: str, entries: Sequence[Entry], current: object, choose: Callable[..., object]
    ) -> None:
        index = next((n for n, entry in enumerate(entries) if entry.key == current), 0)
        super().__init__(app, entries, index)
        self._title, self._current, self._choose = title, current, choose

    def compose(self, ui: Ui) -> None:
        room = self.dialog(self._title, 980, min(696, max(560, 152 + len(self.entries) * (ROW + GAP))))
        self.browse(ui, room._replace(h=room.h - 48))
        self.footer(ui, room, ("confirm", "Choose"))

    def point(self, pointer: Pointer) -> None:
        super().point(pointer)
        match pointer.kind, self.ui.focus:
            case "move", ("entry", int(index)) if index != self.index:
                self.go_to(index)

    def marks(self, entry: Entry) -> bool:
        return entry.key == self._current

    def on_chosen(self, entry: Entry) -> None:
        self.app.close_overlay()
        self._choose(entry.key)
