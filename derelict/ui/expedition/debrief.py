from functools import partial

from derelict.expedition import texts
from derelict.expedition.orders import Ready
from derelict.expedition.state import MarineReport
from derelict.script import counted
from derelict.session.story import Story
from derelict.ui.art.palette import BOON, CONNECTION, OBJECTIVE, SECONDARY, TEXT
from derelict.ui.kit import Box, Ui
from derelict.ui.kit.page import Passage
from derelict.ui.menus.report import with_kills
from derelict.ui.menus.result import COLOURS, honor_passages
from derelict.ui.menus.story import LOST, draw_map, story_passages
from derelict.ui.names import player_name

from . import wording
from .base import ExpeditionScreen
from .drawing import TALL_CARD, MarineCard, marine_cards
from .party import Party

FATES = {
    "out": "Got out",
    "withdrew": "Withdrew",
    "picked_up": "Picked up",
    "dead": "Fell",
    "joined": "Joins you",
}
TURNING_POINTS = 5


class DebriefScreen(ExpeditionScreen):
    """Tells what came of a boarding. An expedition that was loaded at this point has no story to draw."""

    def __init__(self, party: Party, story: Story | None) -> None:
        super().__init__(party)
        self.report, self.story = party.state.debriefs[-1], story
        self._tab = "Marines"
        self.ui.focus = "go on"

    def compose(self, ui: Ui) -> None:
        party, report = self.party, self.report
        facts = party.state.wreck(report.wreck).name, counted(report.rounds, "round"), wording.where(party)
        room = self.frame(report.outcome, "  ·  ".join(facts), COLOURS[report.outcome])
        foot, room = room.cut_bottom(36 if ui.is_small else 44, 8)
        onward, foot = foot.cut_left(190, 8)
        label = "The end" if party.state.ending else "To the ship"
        ui.button("go on", onward, label, partial(party.give, Ready(0)), accent=CONNECTION, icon="play")
        is_roomy = room.h >= 480
        tabs = ["Marines", *["Report"] * (not is_roomy), *["Map"] * bool(self.story)]
        self._tab = self._tab if self._tab in tabs else tabs[0]
        for name, box in zip(tabs, foot.cut_right(min(foot.w, 400))[0].columns(len(tabs), 4), strict=True):
            ui.tab(("tab", name), box, name, name == self._tab, partial(setattr, self, "_tab", name))
        if is_roomy:
            side, room = room.cut_right(min(400, room.w * 0.32), 10)
            self._text(ui, side)
        if self._tab == "Report":
            self._text(ui, room)
        elif self._tab == "Map" and self.story:
            draw_map(ui, room, self.story)
        else:
            if is_roomy and self.story and len(report.marines) <= (room.w + 8) // (TALL_CARD[0] + 8):
                below, room = room.cut_bottom(room.h - 246, 8)
                draw_map(ui, below, self.story)
            marine_cards(ui, room, [self._card(one) for one in report.marines])

    def _card(self, one: MarineReport) -> MarineCard:
        marine, is_dead, rank = one.marine, one.fate == "dead", self.party.rank_name(one.marine)
        lines = [(with_kills(FATES[one.fate], one.kills), LOST if is_dead else BOON)]
        if is_dead:
            lines.append((rank or self.party.role_of(marine), SECONDARY))
        else:
            lines.append((counted(marine.wounds, "wound"), LOST) if marine.wounds else ("Unhurt", SECONDARY))
            gain = f"+{one.experience} experience" if one.experience else rank or self.party.role_of(marine)
            lines.append((f"Now {rank}", OBJECTIVE) if one.is_promoted else (gain, TEXT))
        return MarineCard(marine, one.seat, lines, is_dead)

    def _text(self, ui: Ui, box: Box) -> None:
        party, report = self.party, self.report
        lines = [Passage(texts.ENDINGS[party.state.ending], 18)] if party.state.ending else []
        lines += wording.news(party, report.news, TEXT)
        for seat, reasons in enumerate(report.honor):
            lines += honor_passages(player_name(seat), reasons)
        ui.panel(box, cut=12)
        story = story_passages(self.story, TURNING_POINTS) if self.story else []
        self.page.draw(ui, box.inset(14, 10), [*lines, *story])
