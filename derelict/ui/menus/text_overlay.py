from derelict.ui.input import Intent, Pointer
from derelict.ui.kit import Host, Overlay
from derelict.ui.kit.page import Page

SCROLLS = {"up": -1, "log_up": -3, "pan_up": -1, "down": 1, "log_down": 3, "pan_down": 1}


class TextOverlay(Overlay):
    """An overlay with a page of text, which up, down and the wheel scroll."""

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.page = Page()

    def on_intent(self, intent: Intent) -> None:
        if intent.name in SCROLLS:
            self.page.scroll(SCROLLS[intent.name])
        else:
            super().on_intent(intent)

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.kind == "scroll" and pointer.dy:
            self.page.scroll(-2 if pointer.dy > 0 else 2)
        super().on_pointer(pointer)
