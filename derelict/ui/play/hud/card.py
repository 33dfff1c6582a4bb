"""The card of the piece that is pointed at, or of a token that has just been flipped."""

from collections.abc import Callable

from derelict.ui import art
from derelict.ui.art import mod_art
from derelict.ui.art.palette import BORDER, PANEL, SECONDARY, TEXT, mix
from derelict.ui.input import Intent, Pointer
from derelict.ui.kit import Box, Host, Overlay, Ui
from derelict.ui.kit.canvas import LEADING
from derelict.ui.kit.page import Page, Passage

from .contents import CardNote, InfoCard

LINE = 14 * LEADING
INDENT = 20
PICTURES = (104, 64, 0)
"""A card's picture takes the first of these heights that leaves room for its text."""
WIDER = (0, 50, 100, 150, 200)
"""A long card reaches over the board by the first of these widths at which it fits."""


def least_height(ui: Ui, width: float, shown: InfoCard) -> float:
    """Return the height of a card that has all of its rules, and no picture or flavour."""
    wrapped = [ui.wrap(note.text, width - 20 - INDENT, 14) for note in shown.notes]
    wrapped += [ui.wrap(line, width - 20, 14) for line in shown.lines]
    return 72 + sum(len(lines) * LINE + 3 for lines in wrapped)


def wanted_height(ui: Ui, width: float, shown: InfoCard) -> float:
    """Return the height of a card that has its rules, and its picture if that is more than an icon."""
    return least_height(ui, width, shown) + PICTURES[1] * isinstance(shown.icon, mod_art.ScenePicture)


def widened(ui: Ui, box: Box, shown: InfoCard) -> Box:
    if ui.is_small:
        return box
    more = next((one for one in WIDER if wanted_height(ui, box.w + one, shown) <= box.h), WIDER[-1])
    return box._replace(x=box.x - more, w=box.w + more)


def fits(ui: Ui, box: Box, shown: InfoCard) -> bool:
    return wanted_height(ui, widened(ui, box, shown).w, shown) <= box.h


def card(ui: Ui, box: Box, shown: InfoCard, read: Callable[[], None]) -> None:
    box = widened(ui, box, shown)
    width, rules = box.w - 20, least_height(ui, box.w, shown) - 72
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
    for icon, colour, text in (*shown.notes, *(CardNote("", TEXT, line) for line in shown.lines)):
        indent = INDENT * bool(icon)
        height = len(ui.wrap(text, width - indent, 14)) * LINE
        if y + height > bottom + 1:
            break
        if icon:
            ui.icon(icon, box.x + 17, y + LINE / 2, 16, colour)
        y += ui.paragraph(text, Box(box.x + 10 + indent, y, width - indent, height + 1), 14, colour) + 3
    if is_cut:
        used = ui.prompt("inspect", box.x + 10, box.bottom - 16)
        ui.text("Read it all", box.x + 16 + used, box.bottom - 16, 14, SECONDARY)


def _picture(ui: Ui, box: Box, shown: InfoCard) -> None:
    if shown.figure:
        ui.image(art.glow, shown.colour, ui.px(64), at=(box.cx, box.cy), size=(box.w, box.h), opacity=0.45)
        ui.image(mod_art.portrait, *shown.figure, ui.px(box.h - 4), at=(box.cx, box.cy))
    else:
        ui.fill(box, "#080C14")
        size = ui.px(box.w), ui.px(box.h)
        ui.image(mod_art.card_art, shown.icon, shown.colour, *size, at=(box.cx, box.cy), slow=True)


class InfoCardOverlay(Overlay):
    """A dialog that shows the whole of a piece's info card, in large."""

    navigable = False

    def __init__(self, app: Host, shown: InfoCard) -> None:
        super().__init__(app)
        self.shown, self.page = shown, Page()

    def compose(self, ui: Ui) -> None:
        shown, width = self.shown, 550
        passages = [Passage(shown.flavour, 17, SECONDARY)] * bool(shown.flavour)
        passages += [Passage(note.text, 17, note.colour, note.icon) for note in shown.notes]
        passages += [Passage(line, 17) for line in shown.lines]
        needed = Page.height(ui, width, passages)
        room = self.dialog(shown.name, 850, max(190, needed) + 168)
        picture, words = room.cut_left(130 if ui.is_small else 220, 24)
        _picture(ui, picture._replace(h=picture.w * 0.77), shown)
        self.page.draw(ui, words._replace(h=words.h - 52), passages)
        ui.button(
            "close", Box(room.right - 150, room.bottom - 42, 150, 42), "Close", self.on_back, prompt="back"
        )

    def on_intent(self, intent: Intent) -> None:
        if intent.name in ("back", "confirm", "inspect"):
            self.on_back()
        elif intent.name in ("up", "down"):
            self.page.scroll(2 if intent.name == "down" else -2)

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.kind == "press":
            self.on_back()
        elif pointer.kind == "scroll":
            self.page.on_pointer(pointer)
            self.refresh()
