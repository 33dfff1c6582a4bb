from collections.abc import Callable

from derelict.ui.art.palette import CONNECTION, SECONDARY
from derelict.ui.input import Intent, Pointer
from derelict.ui.kit import Box, Overlay, Ui
from derelict.ui.navigation import Navigator

from .buttons import Button


class EndTurnDialog(Overlay):
    """Asks whether to end a turn in which a marine has not acted. No press made twice says yes."""

    app: Navigator

    def __init__(self, app: Navigator, button: Button, may_answer: Callable[[str], bool]) -> None:
        super().__init__(app)
        self._button, self._may_answer = button, may_answer

    def compose(self, ui: Ui) -> None:
        label, warning = self._button.label, self._button.warning
        height = 24 * len(ui.wrap(warning, 580))
        room = self.dialog(f"{label}?", 740, 204 + height)
        ui.paragraph(warning, room._replace(h=height + 8), 18)
        stay, end, always = Box(room.x, room.bottom - 80, room.w, 46).share_out([160, 110, 170], 10)
        ui.button("stay", stay, "Keep playing", self.on_back, prompt="back", accent=CONNECTION)
        ui.button("end", end, label, self._end)
        ui.button("always", always, "End, and stop asking", self._end_and_stop_asking)
        note = "“Ask before ending a turn”, in the settings, switches this question off and on."
        ui.text(note, room.x, room.bottom - 8, 15, SECONDARY, width=room.w)

    def on_intent(self, intent: Intent) -> None:
        if self._may_answer(intent.device):
            super().on_intent(intent)

    def point(self, pointer: Pointer) -> None:
        if self._may_answer(self.app.seats.pointer):
            super().point(pointer)

    def _end(self) -> None:
        self.app.close_overlay()
        self._button.press()

    def _end_and_stop_asking(self) -> None:
        self.app.change("confirm_end_turn", False)
        self._end()
