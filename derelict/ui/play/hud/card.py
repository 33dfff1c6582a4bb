"""The card of the piece that is pointed at, or of the token that was last flipped."""

from collections.abc import Callable

from derelict.ui import art
from derelict.ui.art import mod_art
from derelict.ui.art.palette import BORDER, PANEL, SECONDARY, TEXT, mix
from derelict.ui.input import Intent, Pointer
from derelict.ui.kit import Box, Host, Overlay, Ui
from derelict.ui.kit.canvas import LEADING

from .contents import InfoCard

LINE = 14 * LEADING
PICTURES = (104, 64, 0)
"""A card's picture takes the first of these heights that leaves room for its text."""


def card(ui: Ui, box: Box, shown: InfoCard, read: Callable[[], None]) -> None:
    width = box.w - 20
    rules = sum(len(ui.wrap(line, width, 14)) * LINE + 3 for line in shown.lines)
    flavour = len(ui.wrap(shown.flavour, width, 14)) * LINE
    room = box.h - 72 - rules
    picture = next((height for height in PICTURES if height + flavour <= room), 0)
    flavour = flavour if picture + flavour <= room else 0
    picture = picture or next((height for height in PICTURES if height + flavour <= room), 0)
    box = box._replace(h=min(box.h, 72 + picture + flavour + rules))
    ui.control("card", box, read, hint="Read the whole card")
    ui.panel(box, mix(PANEL, shown.colour, 0.07), mix(BORDER, shown.colour, 0.7))
    kind = shown.kind.upper()
    ui.text(kind, box.cx, box.y + 16, 14, shown.colour, bold=True, spacing=1, align="centre", width=width)
    y = box.y + 30
    if picture:
        _picture(ui, Box(box.x + 8, y, box.w - 16, picture - 2), shown)
    ui.text(shown.name, box.cx, y + picture + 14, 19, bold=True, align="centre", width=width)
    y += picture + 28
    if flavour:
        y += ui.paragraph(shown.flavour, Box(box.x + 10, y, width, flavour), 14, SECONDARY, align="centre")
    ui.fill(Box(box.x + 12, y + 4, width - 4, 1), BORDER)
    is_cut = room < 0
    bottom, y = box.bottom - 4 - is_cut * 24, y + 9
    for line in shown.lines:
        if bottom - y >= LINE:
            y += ui.paragraph(line, Box(box.x + 10, y, width, bottom - y), 14, TEXT) + 3
    if is_cut:
        used = ui.prompt("inspect", box.x + 10, box.bottom - 16)
        ui.text("Read it all", box.x + 16 + used, box.bottom - 16, 14, SECONDARY)


def _picture(ui: Ui, box: Box, shown: InfoCard) -> None:
    if shown.figure:
        ui.image(art.glow, shown.colour, ui.px(64), at=(box.cx, box.cy), size=(box.w, box.h), opacity=0.45)
        ui.image(mod_art.portrait, *shown.figure, ui.px(box.h - 4), at=(box.cx, box.cy))
    else:
        ui.fill(box, "#080C14")
        ui.image(
            mod_art.card_art,
            shown.icon,
            shown.colour,
            ui.px(box.w),
            ui.px(box.h),
            at=(box.cx, box.cy),
            slow=True,
        )


class InfoCardOverlay(Overlay):
    """A dialog that shows the whole of a piece's info card, in large."""

    navigable = False

    def __init__(self, app: Host, shown: InfoCard) -> None:
        super().__init__(app)
        self.shown = shown

    def compose(self, ui: Ui) -> None:
        shown, width = self.shown, 520
        texts = [(shown.flavour, SECONDARY)] * bool(shown.flavour) + [(line, TEXT) for line in shown.lines]
        needed = sum(len(ui.wrap(text, width, 17)) * 17 * LEADING + 8 for text, _ in texts)
        room = self.dialog(shown.name, 820, min(ui.height - 30, max(190, needed) + 160))
        _picture(ui, Box(room.x, room.y, 220, 170), shown)
        y = room.y
        for text, colour in texts:
            if (left := room.bottom - 52 - y) >= 17 * LEADING:
                y += ui.paragraph(text, Box(room.right - width, y, width, left), 17, colour) + 8
        ui.button(
            "close", Box(room.right - 150, room.bottom - 42, 150, 42), "Close", self.on_back, prompt="back"
        )

    def on_intent(self, intent: Intent) -> None:
        if intent.name in ("back", "confirm", "inspect"):
            self.on_back()

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.kind == "press":
            self.on_back()
