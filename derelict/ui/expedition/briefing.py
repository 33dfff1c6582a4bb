from derelict.crawl.table import View
from derelict.ui import art
from derelict.ui.art.palette import CONNECTION
from derelict.ui.crawl.report import report
from derelict.ui.kit import Box, Ui
from derelict.ui.kit.page import Page, Passage, heading, titled
from derelict.ui.menus.briefing import how_to_win
from derelict.ui.menus.pages import SOFT
from derelict.ui.menus.story import WELL
from derelict.ui.menus.text_overlay import TextOverlay

from . import wording
from .drawing import face, wreck_picture
from .party import Party


class BoardingBriefing(TextOverlay):
    """Tells a boarding's story and goals, how to withdraw, and all that is in force."""

    def __init__(self, party: Party) -> None:
        super().__init__(party.app)
        assert party.expedition.game is not None
        view = party.expedition.game.view()
        assert isinstance(view, View)
        self.party, self.view, self.wreck = party, view, party.state.last_wreck
        self._facts, self._passages = wording.wreck_facts(party, self.wreck), self._story()

    def compose(self, ui: Ui) -> None:
        room = self.dialog(self.wreck.name, 1040, 660)
        foot, room = room.cut_bottom(38 if ui.is_small else 48, 8)
        begin, foot = foot.cut_right(190, 10)
        ui.button("begin", begin, "MOVE OUT", self.on_back, accent=CONNECTION, prompt="confirm", size=18)
        self._faces(ui, foot)
        if room.h < 440:
            self.page.draw(ui, room, [*self._passages, heading("The wreck"), *self._facts])
            return
        side, room = room.cut_left(310, 16)
        picture, side = side.cut_top(min(190, side.h - Page.height(ui, side.w, self._facts) - 12), 10)
        ui.panel(picture, WELL)
        at = picture.cx, picture.cy
        ui.image(art.glow, "#38567C", 128, at=at, size=(picture.w, picture.h))
        wreck_picture(ui, self.party.content, self.wreck, at, min(picture.w - 24, max(40, picture.h * 1.7)))
        Page().draw(ui, side, self._facts)
        self.page.draw(ui, room, self._passages)

    def _faces(self, ui: Ui, row: Box) -> None:
        going = [(seat, one) for seat, player in enumerate(self.party.state.players) for one in player.going]
        side = min(row.h, row.w / len(going) - 3)
        for number, (seat, marine) in enumerate(going):
            face(ui, marine, seat, Box(row.x + number * (side + 3), row.cy - side / 2, side, side))

    def _story(self) -> list[Passage]:
        party, rulebook, told = self.party, self.view.rulebook, report(self.view)
        texts = self.wreck.text, rulebook.scenario.briefing or rulebook.scenario.text
        lines = [Passage(text, 17) for text in texts if text]
        lines += [heading("To win"), *how_to_win(told), heading("To withdraw")]
        lines += [wording.way_back(party, self.wreck), *wording.in_force(party)]
        options = [
            party.content.options[key] for key in rulebook.setup.options if key in party.content.options
        ]
        expected = [Passage(f"{one.name}. {one.text}", 15, SOFT, one.icon) for one in options]
        expected += [Passage(told.trait, 15, SOFT, "star_four_points")] if told.trait else []
        expected += [Passage(line, 15, SOFT, "radar") for line in told.to_expect]
        return lines + titled("What to expect", expected)
