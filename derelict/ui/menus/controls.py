from functools import partial

from derelict.ui import art
from derelict.ui.art.palette import CONNECTION, OBJECTIVE, SECONDARY, TEXT
from derelict.ui.input import KEYBOARD, Pointer
from derelict.ui.input.bindings import INTENTS
from derelict.ui.kit import Box, Overlay, Ui
from derelict.ui.kit.widgets import FAINT

from .navigation import MenuNavigator

PAD = "Gamepad"
COLUMN_WIDTH = 340
SECONDS_TO_WAIT = 5
NOTES = {
    KEYBOARD: "Mouse: click a square to move or a target to attack, and right-click for another way or a "
    "facing. Drag to pan, and turn the wheel to zoom.",
    PAD: "The left stick steers too. LT+B is B with the left trigger held. RS is the right stick. "
    "Until Peek has a button, hold the one that cuts in.",
}


class ControlsScreen(Overlay):
    """The overlay that lists the keys and buttons, and lets you rebind them."""

    app: MenuNavigator

    def __init__(self, app: MenuNavigator) -> None:
        super().__init__(app)
        self.kind = KEYBOARD if app.device == KEYBOARD else PAD
        self.ui.focus = "done"
        self._awaited: str | None = None
        """The next key or button is bound to this intent."""
        self._waited = 0.0

    def compose(self, ui: Ui) -> None:
        room = self.dialog("Controls", 1180, 690, beside=340)
        for kind, tab in zip((KEYBOARD, PAD), self.corner.columns(2, 4), strict=True):
            ui.tab(kind, tab, kind, kind == self.kind, partial(setattr, self, "kind", kind))
        foot, room = room.cut_bottom(40)
        note, room = room.cut_bottom(42)
        columns = max(1, int(room.w // COLUMN_WIDTH))
        for intent, box in ui.paged("page", room, list(INTENTS), 27, 2, columns).items():
            self._row(ui, box, intent)
        buttons, words = foot.cut_right(320, 8)
        done, reset = buttons.cut_right(140, 8)
        ui.button("reset", reset, "Restore defaults", self._reset)
        ui.button("done", done, "Done", self.on_back, prompt="back", accent=CONNECTION)
        if self._awaited:
            thing = "key" if self.kind == KEYBOARD else "button"
            asked = f"Press the new {thing} for “{INTENTS[self._awaited].label}”, or wait to keep it."
            ui.caption(asked, note, 15, OBJECTIVE)
        else:
            ui.caption(NOTES[self.kind], note, 15, SECONDARY)
            ui.caption("Choose any line to change it.", words)

    def update(self, seconds: float) -> None:
        self._waited += seconds
        if self._awaited and self._waited > SECONDS_TO_WAIT:
            self._awaited = None
            self.refresh()

    def on_input(self, device: str, name: str) -> bool:
        intent, self._awaited = self._awaited, None
        if intent and (device == KEYBOARD) == (self.kind == KEYBOARD):
            if self.app.bindings.bind(intent, name, device):
                self.app.keep_settings()
                self.app.refresh()
            else:
                label = self.app.bindings.layout.label(name) if device == KEYBOARD else name
                self.app.say(
                    f"The menus cannot do without {label}. Give what it does to something else first."
                )
        return intent is not None

    def point(self, pointer: Pointer) -> None:
        if pointer.kind == "press":
            self._awaited = None
        super().point(pointer)

    def _row(self, ui: Ui, box: Box, intent: str) -> None:
        lit = ui.control(intent, box, partial(self._await, intent))
        ui.slab(box, lit, OBJECTIVE if intent == self._awaited else None)
        names, right = self.app.bindings.labels(intent, self.kind), box.right - 8
        for name in ["…"] if intent == self._awaited else reversed(names[:2]):
            right -= ui.image(art.key_cap, name[:14], ui.px(23), lit, at=(right, box.cy), align="right") + 4
        colour = TEXT if names or lit else FAINT
        ui.text(INTENTS[intent].label, box.x + 12, box.cy, 15, colour, width=right - box.x - 16)

    def _await(self, intent: str) -> None:
        self._awaited, self._waited = intent, 0

    def _reset(self) -> None:
        self.app.bindings.reset()
        self.app.keep_settings()
        self.app.refresh()
