from functools import partial

from derelict.expedition import texts
from derelict.script import counted
from derelict.session import codes, service
from derelict.ui.art.palette import BOON, CONNECTION, OBJECTIVE, SECONDARY, TEXT, THREAT
from derelict.ui.kit import Box, Ui
from derelict.ui.kit.page import Passage, heading
from derelict.ui.menus.navigation import opener

from . import wording
from .base import PartyScreen
from .chart import OUTCOMES
from .drawing import MarineCard, marine_cards
from .memorial import fallen_cards
from .party import Party
from .service_record import ServiceRecordScreen


class EndScreen(PartyScreen):
    """Tells how an expedition ended, who came home, and what it earned."""

    def __init__(self, party: Party) -> None:
        super().__init__(party)
        self._cards, self._lines = [*self._survivors(), *fallen_cards(party)], self._summary()
        self._shows_marines = False
        self.ui.focus = "record"

    def compose(self, ui: Ui) -> None:
        app, state = self.app, self.party.state
        colour = CONNECTION if state.ending == "won" else THREAT
        room = self.frame(texts.ENDINGS[state.ending or "abandoned"], wording.where(self.party), colour)
        foot, room = room.cut_bottom(36 if ui.is_small else 44, 8)
        buttons = [
            ("title", "Title", app.show_title),
            ("record", "Service record", opener(app, ServiceRecordScreen)),
            ("again", "Set out again", app.offer_expedition),
        ]
        if ui.is_small:
            swap = partial(setattr, self, "_shows_marines", not self._shows_marines)
            buttons.insert(0, ("swap", "Summary" if self._shows_marines else "Marines", swap))
        for (key, label, press), box in zip(buttons, foot.columns(len(buttons), 6), strict=True):
            ui.button(key, box, label, press, accent=CONNECTION if key == "again" else None)
        if not ui.is_small:
            side, room = room.cut_left(min(380, room.w * 0.34), 10)
            self._text(ui, side)
        if self._shows_marines or not ui.is_small:
            marine_cards(ui, room, self._cards)
        else:
            self._text(ui, room)

    def on_back(self) -> None:
        self.app.show_title()

    def _text(self, ui: Ui, box: Box) -> None:
        ui.panel(box, cut=12)
        self.page.draw(ui, box.inset(14, 10), self._lines)

    def _survivors(self) -> list[MarineCard]:
        party = self.party
        return [
            MarineCard(
                one,
                seat,
                [
                    (party.rank_name(one) or party.role_of(one), OBJECTIVE),
                    (counted(one.kills, "kill"), SECONDARY),
                    ("Came home", BOON),
                ],
            )
            for seat, player in enumerate(party.state.players)
            for one in player.marines
        ]

    def _summary(self) -> list[Passage]:
        party, state, record = self.party, self.party.state, service.read()
        lines = [Passage(f"Score: {state.score} honor", 24, OBJECTIVE)]
        deeper = state.depth + 1
        if state.ending == "won" and record.open_depth >= deeper:
            opened = [one for one in party.content.depths.values() if one.level == deeper]
            lines += [
                Passage(f"Depth {deeper} is open: {one.name}", 16, BOON, "stairs_down") for one in opened
            ]
        earned = record.brought_by(self.app.content.definitions, party.expedition.id)
        lines += [heading("Commendations"), *(wording.named(party, one, OBJECTIVE) for one in earned)] * bool(
            earned
        )
        lines += [heading("The route")] * bool(state.debriefs)
        for one in state.debriefs:
            icon, colour = OUTCOMES[one.outcome]
            lines.append(Passage(f"{state.wreck(one.wreck).name}: {one.outcome}", 16, colour, icon))
        code = Passage(codes.of_expedition(state), 18, TEXT)
        return [*lines, heading("The code of this chart"), code, *wording.in_force(party)]
