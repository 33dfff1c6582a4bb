"""Choosing who plays a seat, and what he is called."""

from functools import partial

from derelict.core.setup import MOST_SEATS
from derelict.ui.input import KEYBOARD, MOUSE
from derelict.ui.input.seats import ANYONE, BOT
from derelict.ui.kit import Box, Ui
from derelict.ui.kit.page import Passage
from derelict.ui.kit.text_entry import TextEntry
from derelict.ui.navigation import Navigator
from derelict.ui.settings import LONGEST_NAME

from .browser import Entry, Picker

NAME_WIDTH = 132
ICONS = {ANYONE: "account_multiple", KEYBOARD: "keyboard", MOUSE: "mouse", BOT: "robot"}
TEXTS = {
    ANYONE: "The keyboard, the mouse and every pad can give this squad orders. Pass one around, or share.",
    KEYBOARD: "Only the keyboard can give this squad orders, and the mouse unless that has its own seat.",
    MOUSE: "Only the mouse can give this squad orders, so a friend can have the keyboard.",
    BOT: "The computer leads this squad. You can take it back from the pause menu.",
}


def icon(holder: str) -> str:
    return ICONS.get(holder, "gamepad_variant")


def explain(holder: str, *, is_broods: bool = False) -> str:
    text = TEXTS.get(holder, f"Only {holder} can give this squad orders. While it is unplugged, anyone can.")
    return text.replace("this squad", "the brood") if is_broods else text


def entries(app: Navigator, *, is_broods: bool = False) -> list[Entry]:
    holders = ANYONE, KEYBOARD, MOUSE, *app.pads.names, BOT
    return [
        Entry(holder, holder, [Passage(explain(holder, is_broods=is_broods), 17)], icon=icon(holder))
        for holder in holders
    ]


def pick(app: Navigator, title: str, seat: int, seed: int = 0, *, is_broods: bool = False) -> None:
    """Ask who is to play a seat. The seed is for a bot that takes it."""
    give = partial(app.seats.give, seat, seed=seed)
    app.open(Picker(app, title, entries(app, is_broods=is_broods), app.seats.holder(seat), give))


def name_entry(app: Navigator, ui: Ui, box: Box, seat: int, if_none: str) -> None:
    """Draw a player's name, as a control that lets him type another."""
    name = app.settings.name_of(seat)

    def accept(typed: str) -> None:
        names = [typed if other == seat else app.settings.name_of(other) for other in range(MOST_SEATS)]
        _keep_names(app, names)

    def edit() -> None:
        app.open(TextEntry(app, f"Player {seat + 1}’s name", name, accept, LONGEST_NAME))

    hint = "The name is remembered for this seat. Leave it empty to go by number."
    ui.entry(("player name", seat), box, "", name or if_none, edit, icon="pencil", hint=hint)


def swap(app: Navigator, one: int, other: int) -> None:
    """Have the people or bots in two seats change places, with their devices and names."""
    app.seats.swap(one, other)
    names = [app.settings.name_of(seat) for seat in range(MOST_SEATS)]
    if names[one] != names[other]:
        names[one], names[other] = names[other], names[one]
        _keep_names(app, names)


def change_sides(app: Navigator, brood_seat: int) -> None:
    """Seat the brood's player as all the marines. If several people led those, they share the brood."""
    seats = app.seats
    people = [seat for seat in range(brood_seat) if seats.is_a_person(seat)]
    is_shared = len({seats.holder(seat) for seat in people}) > 1
    swap(app, 0, next(iter(people), 0))
    swap(app, 0, brood_seat)
    swap(app, 1, brood_seat)
    for seat in range(1 if is_shared else 2, MOST_SEATS):
        seats.give(seat, ANYONE)


def _keep_names(app: Navigator, names: list[str]) -> None:
    """Only the brood can have the last seat, so that is left out until it has a name."""
    app.change("names", tuple(names if names[-1] else names[:-1]))
