from derelict.script import counted
from derelict.ui.art.palette import SECONDARY
from derelict.ui.kit import Overlay, Ui
from derelict.ui.menus.story import LOST

from .drawing import MarineCard, marine_cards
from .party import Party


def fallen_cards(party: Party) -> list[MarineCard]:
    return [
        MarineCard(
            one.marine,
            one.seat,
            [
                (party.rank_name(one.marine) or party.role_of(one.marine), SECONDARY),
                (f"{counted(one.marine.kills, 'kill')}, fell on", SECONDARY),
                (one.wreck, LOST),
            ],
            is_dead=True,
        )
        for one in party.state.memorial
    ]


class Memorial(Overlay):
    """Shows the marines who have died on this expedition."""

    def __init__(self, party: Party) -> None:
        super().__init__(party.app)
        self._cards = fallen_cards(party)

    def compose(self, ui: Ui) -> None:
        room = self.dialog("The memorial", 1060, 680 if len(self._cards) > 5 else 420, beside=130)
        self.back_button(self.corner)
        marine_cards(ui, room, self._cards)
        if not self._cards:
            ui.text("Nobody has fallen.", room.cx, room.cy, 18, SECONDARY, align="centre")
