"""The peek button, and the warning that comes before a side's secrets."""

from derelict.ui.art.palette import BORDER, OBJECTIVE, PANEL, TEXT, WARNING, mix
from derelict.ui.kit import Box, Canvas, Ui
from derelict.ui.play.peeking import Peek
from derelict.ui.play.secrecy import BROOD, MARINES

HEIGHT = 30
WHOSE = {MARINES: "The marines’", BROOD: "The brood’s"}
LOOK_AWAY = {MARINES: "Brood, look away", BROOD: "Marines, look away"}
HINT = "Hold it to see your side’s secrets. Let go over a card or a button to press that"


def peek_button(ui: Ui, row: Box, peek: Peek, key: str) -> None:
    is_shown = peek.side is not None and not peek.is_warning
    words = f"{WHOSE[peek.side or '']} secrets are on show" if is_shown else "Hold to peek"
    key = "" if is_shown else key
    box = Box(row.x, row.y, ui.measure(words, 14) + ui.measure(key, 14, bold=True) + 44, HEIGHT - 4)
    is_hot = ui.control("peek", box, peek.start, hint=HINT)
    fill, edge = (mix(PANEL, WARNING, 0.25), WARNING) if is_shown else (PANEL, TEXT if is_hot else BORDER)
    ui.panel(box, fill, edge, 5)
    ui.icon("eye" if is_shown else "eye_off", box.x + 14, box.cy, 17)
    ui.text(words, box.x + 27, box.cy, 14)
    ui.text(key, box.right - 8, box.cy, 14, OBJECTIVE, bold=True, align="right")


def warning(ui: Canvas, side: str) -> None:
    box = ui.box.centred(440, 104)
    ui.panel(box, mix(PANEL, WARNING, 0.16), WARNING, 14)
    ui.text(LOOK_AWAY[side].upper(), box.cx, box.y + 36, 26, bold=True, spacing=2, align="centre")
    ui.text(f"{WHOSE[side]} secrets show while this is held", box.cx, box.y + 74, 17, align="centre")
