import unicodedata
from collections.abc import Callable
from functools import partial

from derelict.ui.art.palette import CONNECTION, OUTLINE, SECONDARY, TEXT
from derelict.ui.input import KEYBOARD, Intent

from .box import Box
from .host import Host
from .screen import Overlay
from .widgets import LIT, Ui

DIGITS = "1234567890"
LETTERS = ("abcdefghij", "klmnopqrst", "uvwxyz-’.é", DIGITS)


class TextEntry(Overlay):
    """A dialog that takes a line of text from the keyboard, or from a grid of letters."""

    def __init__(
        self,
        app: Host,
        title: str,
        text: str,
        accept: Callable[[str], object],
        most: int,
        digits: bool = False,
    ) -> None:
        super().__init__(app)
        self.text = text
        self._title, self._accept, self._most, self._digits = title, accept, most, digits
        self._untouched = bool(text)
        """The old text is selected, so the first letter replaces it."""
        self._shifted = False

    def compose(self, ui: Ui) -> None:
        rows = (DIGITS,) if self._digits else LETTERS
        room = self.dialog(self._title, 640, 262 + 48 * len(rows))
        key = min(42, (room.h - 12) / (len(rows) + 3) - 6)
        field, grid = room.cut_top(key + 10, 8 if ui.is_small else 16)
        self._field(ui, field)
        for number, row in enumerate(rows):
            for letter, box in zip(row, grid.row(number, key, 6).columns(10, 6), strict=True):
                shown = letter.upper() if self._capital else letter
                ui.button(letter, box, shown, partial(self.on_text, shown), size=19)
        shift, space, delete = grid.row(len(rows), key, 6).columns(3, 6)
        by_pad = self.app.device != KEYBOARD
        if self._digits:
            ui.text("Leave it empty to have one picked for you.", shift.x, shift.cy, 16, SECONDARY)
        else:
            ui.button("shift", shift, "Other case", self._shift, icon="format_letter_case")
            type_space = partial(self.on_text, " ")
            ui.button("space", space, "Space", type_space, icon="keyboard_space", prompt="next" * by_pad)
        ui.button("delete", delete, "Delete", self._delete, icon="backspace", prompt="next_action" * by_pad)
        cancel, done = room.cut_bottom(key)[0].columns(2, 6)
        ui.button("cancel", cancel, "Cancel", self.on_back, prompt="back")
        ui.button("done", done, "Done", self._done, accent=CONNECTION, prompt="menu" if by_pad else "confirm")

    def on_text(self, text: str) -> None:
        typed = "".join(one for one in text if (one in DIGITS if self._digits else one.isprintable()))
        if typed:
            kept = "" if self._untouched else self.text
            self.text = unicodedata.normalize("NFC", kept + typed)[: self._most]
            self._untouched = self._shifted = False
            self.refresh()

    def on_input(self, device: str, name: str) -> bool:
        editing = {
            "Enter": self._done,
            "Esc": self.on_back,
            "Backspace": self._delete,
            "Delete": self._delete,
        }
        if device == KEYBOARD and (edit := editing.get(name.removeprefix("Shift+"))):
            edit()
        return device == KEYBOARD

    def on_intent(self, intent: Intent) -> None:
        shortcuts: dict[str, Callable[[], object]] = {
            "menu": self._done,
            "next_action": self._delete,
            "next": partial(self.on_text, " "),
        }
        shortcuts.get(intent.name, partial(super().on_intent, intent))()

    @property
    def _capital(self) -> bool:
        return (self._untouched or self.text[-1:] in ("", " ", "-")) != self._shifted

    def _field(self, ui: Ui, box: Box) -> None:
        ui.panel(box, OUTLINE, SECONDARY)
        width = min(ui.measure(self.text, 22, bold=True), box.w - 100)
        if self._untouched:
            ui.fill(Box(box.x + 13, box.y + 10, width + 6, box.h - 20), LIT)
        ui.text(self.text, box.x + 16, box.cy, 22, bold=True, width=width)
        ui.fill(Box(box.x + 19 + width, box.y + 10, 2, box.h - 20), TEXT)
        ui.text(f"{len(self.text)}/{self._most}", box.right - 14, box.cy, 14, SECONDARY, align="right")

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _delete(self) -> None:
        self.text, self._untouched = "" if self._untouched else self.text[:-1], False

    def _done(self) -> None:
        self.app.close_overlay()
        self._accept(self.text.strip())
