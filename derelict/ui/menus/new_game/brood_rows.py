"""Who plays the brood, on the new-game screen."""

from functools import partial

from derelict.core.setup import AUTOMATIC, PERSON
from derelict.ui.input.seats import ANYONE
from derelict.ui.kit import Box, Ui
from derelict.ui.menus import holders
from derelict.ui.navigation import Navigator

from .draft import Draft

CHOICES = {AUTOMATIC: "Automatic", PERSON: "A person"}
HINTS = {
    AUTOMATIC: "The computer plays the brood. Choose “A person” for a duel, or to face the bot’s marines.",
    PERSON: "A person bluffs with the blips. To play it alone, have the marines played by the bot.",
}


def compose(app: Navigator, ui: Ui, draft: Draft, row: Box, holder_row: Box) -> None:
    def choose(brood: str) -> None:
        draft.brood = brood
        app.seats.give(draft.players, ANYONE)

    ui.chooser("brood", row, "Brood", CHOICES, draft.brood, choose, hint=HINTS[draft.brood])
    if (seat := draft.brood_seat) is None:
        return
    holder, (name, rest) = app.seats.holder(seat), holder_row.cut_left(holders.NAME_WIDTH + 14, 4)
    holders.name_entry(app, ui, name, seat, "Brood’s name")
    pick = partial(holders.pick, app, "The brood is played by", seat, is_broods=True)
    icon, hint = holders.icon(holder), holders.explain(holder, is_broods=True)
    ui.entry("brood holder", rest, "", holder, pick, icon=icon, hint=hint)
