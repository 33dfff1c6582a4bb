from derelict.ui.input import Intent, Pointer
from derelict.ui.kit import Box, Host, Overlay
from derelict.ui.kit.page import Page


class PageOverlay(Overlay):
    """An overlay with a page of text. The wheel scrolls it, or a list beside it."""

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.page, self._list = Page(), Box(0, 0, 0, 0)

    def on_intent(self, intent: Intent) -> None:
        if intent.name in ("log_up", "pan_up", "log_down", "pan_down"):
            self.page.scroll(2 if intent.name.endswith("down") else -2)
        else:
            super().on_intent(intent)

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.kind == "scroll" and pointer.dy and self._list.holds(pointer.x, pointer.y):
            self._scroll_list(-1 if pointer.dy > 0 else 1)
        else:
            self.page.on_pointer(pointer)
            super().on_pointer(pointer)

    def _scroll_list(self, rows: int) -> None:
        """Move through the list, if the overlay has one."""


class TextOverlay(PageOverlay):
    """An overlay that is all text, so that up and down scroll its page too."""

    def on_intent(self, intent: Intent) -> None:
        if not self.page.on_intent(intent):
            super().on_intent(intent)
