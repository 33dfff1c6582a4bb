"""Choosing who plays a seat."""

from derelict.ui.input import KEYBOARD, MOUSE
from derelict.ui.input.seats import ANYONE, BOT
from derelict.ui.kit.page import Passage
from derelict.ui.navigation import Navigator

from .browser import Entry

ICONS = {ANYONE: "account_multiple", KEYBOARD: "keyboard", MOUSE: "mouse", BOT: "robot"}
TEXTS = {
    ANYONE: "The keyboard, the mouse and every pad can give this squad orders. Pass one around, or share.",
    KEYBOARD: "Only the keyboard can give this squad orders, and the mouse unless that has its own seat.",
    MOUSE: "Only the mouse can give this squad orders, so a friend can have the keyboard.",
    BOT: "The computer leads this squad. You can take it back from the pause menu.",
}


def icon(holder: str) -> str:
    return ICONS.get(holder, "gamepad_variant")


def explain(holder: str) -> str:
    return TEXTS.get(holder, f"Only {holder} can give this squad orders. While it is unplugged, anyone can.")


def entries(app: Navigator) -> list[Entry]:
    holders = ANYONE, KEYBOARD, MOUSE, *app.pads.names, BOT
    return [Entry(holder, holder, [Passage(explain(holder), 17)], icon=icon(holder)) for holder in holders]
