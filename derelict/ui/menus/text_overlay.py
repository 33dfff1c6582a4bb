from derelict.ui.input import Intent, Pointer
from derelict.ui.kit import Host, Overlay
from derelict.ui.kit.page import Page


class TextOverlay(Overlay):
    """An overlay with a page of text, which up, down and the wheel scroll."""

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.page = Page()

    def on_intent(self, intent: Intent) -> None:
        if not self.page.on_intent(intent):
            super().on_intent(intent)

    def on_pointer(self, pointer: Pointer) -> None:
        self.page.on_pointer(pointer)
        super().on_pointer(pointer)
