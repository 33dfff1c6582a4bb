from derelict.ui.art.palette import OBJECTIVE
from derelict.ui.kit import Box, Host, Screen, Ui
from derelict.ui.kit.canvas import LEADING

WIDEST = 760
MOST_LINES = 7
LETTERS_A_SECOND = 20


class Notice(Screen):
    """Shows a message over all the screens for a few seconds."""

    navigable = False

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.text = ""
        self._left = 0.0

    def say(self, text: str) -> None:
        self.text, self._left = text, min(15, 2 + len(text) / LETTERS_A_SECOND)
        self.refresh()

    def update(self, seconds: float) -> None:
        self._left -= seconds
        if self.text and self._left < 0:
            self.say("")

    def compose(self, ui: Ui) -> None:
        if lines := ui.wrap(self.text, min(WIDEST, ui.width - 60))[:MOST_LINES]:
            width, height = max(map(ui.measure, lines)) + 4, len(lines) * 16 * LEADING
            words = Box((ui.width - width) / 2, 68, width, height)
            ui.panel(words.inset(-20, -10), "#23231C", OBJECTIVE)
            ui.paragraph(self.text, words, align="centre")
