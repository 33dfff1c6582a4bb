from functools import partial

from derelict.expedition import texts
from derelict.script import counted
from derelict.session import codes, service
from derelict.ui import art
from derelict.ui.art import ships
from derelict.ui.art.palette import (
    BOON,
    BORDER,
    CONNECTION,
    DANGER,
    HAZARD,
    OBJECTIVE,
    SECONDARY,
    TEXT,
    THREAT,
)
from derelict.ui.kit import Box, Ui
from derelict.ui.kit.page import Passage, heading, titled
from derelict.ui.menus.navigation import opener
from derelict.ui.menus.story import WELL

from . import wording
from .base import ExpeditionScreen
from .chart import OUTCOMES
from .drawing import MarineCard, marine_cards, wreck_picture
from .memorial import fallen_cards
from .party import Party
from .service_record import ServiceRecordScreen

PICTURE = 120
FIRES = (-48, 6, 70), (8, -12, 96), (52, 14, 60)
"""Where each fire is from the middle of the wreck, and how wide."""


class EndScreen(ExpeditionScreen):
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
        if room.h >= 480 and state.debriefs:
            picture, room = room.cut_top(PICTURE, 8)
            self._picture(ui, picture)
        if self._shows_marines or not ui.is_small:
            marine_cards(ui, room, self._cards)
        else:
            self._text(ui, room)

    def on_back(self) -> None:
        self.app.show_title()

    def _picture(self, ui: Ui, box: Box) -> None:
        """Draw the last wreck and the cutter that leaves it. After a win, the wreck burns."""
        party, is_won = self.party, self.party.state.ending == "won"
        ui.panel(box, WELL, CONNECTION if is_won else BORDER, cut=12)
        wreck, rest = box.cut_left(250)
        at = wreck.cx, wreck.cy
        ui.image(art.glow, HAZARD if is_won else THREAT, 128, at=at, size=(wreck.w, wreck.h), opacity=0.8)
        wreck_picture(ui, party.content, party.state.wreck(party.state.debriefs[-1].wreck), at, 190)
        for across, down, size in FIRES if is_won else ():
            fire = wreck.cx + across, wreck.cy + down
            ui.image(art.glow, DANGER, 128, at=fire, size=(size, size))
            ui.image(art.glow, OBJECTIVE, 128, at=fire, size=(size / 2, size / 2))
        cutter, words = rest.cut_right(130)
        ui.image(art.glow, CONNECTION, 128, at=(cutter.cx - 24, cutter.cy), size=(90, 16), opacity=0.7)
        ui.image(ships.cutter, ui.px(76), at=(cutter.cx + 12, cutter.cy))
        home = sum(len(player.marines) for player in party.state.players)
        lines = (
            f"{counted(home, 'marine') if home else 'Nobody'} came home",
            f"{len(party.state.memorial) or 'Nobody'} fell",
        )
        ui.text(lines[0], words.cx, words.cy - 14, 22, bold=True, align="centre")
        ui.text(lines[1], words.cx, words.cy + 16, 17, SECONDARY, align="centre")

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
        lines += [Passage(party.plan.epilogue, 16)] if state.ending == "won" and party.plan.epilogue else []
        deeper = state.depth + 1
        if state.ending == "won" and record.open_depth >= deeper:
            opened = [one for one in party.content.depths.values() if one.level == deeper]
            lines += [
                Passage(f"Depth {deeper} is open: {one.name}", 16, BOON, "stairs_down") for one in opened
            ]
        earned = record.brought_by(self.app.content.definitions, party.expedition.id)
        lines += titled("Commendations", (wording.named(party, one, OBJECTIVE) for one in earned))
        lines += [heading("The route")] * bool(state.debriefs)
        for one in state.debriefs:
            icon, colour = OUTCOMES[one.outcome]
            lines.append(Passage(f"{state.wreck(one.wreck).name}: {one.outcome}", 16, colour, icon))
        code = Passage(codes.of_expedition(state), 18, TEXT)
        return [*lines, heading("The code of this chart"), code, *wording.in_force(party)]
