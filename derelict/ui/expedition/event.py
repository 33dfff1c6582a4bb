from collections.abc import Iterable
from functools import partial

from derelict.expedition import rewards
from derelict.expedition.definitions.events import EventChoice
from derelict.expedition.orders import Vote
from derelict.ui.art.palette import CONNECTION, OBJECTIVE, OUTLINE, SECONDARY, TEXT
from derelict.ui.kit import Box, Host, Ui
from derelict.ui.kit.canvas import LEADING
from derelict.ui.kit.page import Page, Passage
from derelict.ui.menus import parts
from derelict.ui.menus.pages import SOFT
from derelict.ui.menus.text_overlay import TextOverlay
from derelict.ui.names import player_name

from . import wording
from .base import VotingScreen
from .party import Party


class EventScreen(VotingScreen):
    """Tells an event, and has the players choose how to meet it."""

    def __init__(self, party: Party) -> None:
        self.event = party.content.events[party.state.event or ""]
        super().__init__(party, next(key for key in self.event.choices if party.press_for(Vote(0, key))))

    def compose(self, ui: Ui) -> None:
        party, event = self.party, self.event
        purses = [str(player.honor) for player in party.state.players]
        if len(purses) > 1 and not ui.is_small:
            purses = [f"{player_name(seat)} {honor}" for seat, honor in enumerate(purses)]
        alarm = f"Alarm {party.state.alarm}/{party.plan.alarm.full}"
        room = self.frame(event.name, f"Honor: {', '.join(purses)}  ·  {alarm}")
        heights = [self._height(ui, min(room.w, 900), choice) for choice in event.choices.values()]
        room = room.centred(min(room.w, 900), min(room.h, 250 + sum(heights)))
        choices, story = room.cut_bottom(sum(heights) + 4 * len(heights) - 4, 6)
        for (key, choice), height in zip(event.choices.items(), heights, strict=True):
            box, choices = choices.cut_top(height, 4)
            self._choice(ui, box, key, choice)
        ui.panel(story, cut=12)
        story = story.inset(10, 6) if ui.is_small else story.inset(18, 16)
        if story.h >= 120 and not ui.is_small:
            frame, story = story.cut_left(min(320, story.h * 1.3), 22)
            ui.fill(frame.inset(-1), OUTLINE)
            parts.picture(ui, frame, event.picture, event.icon, OBJECTIVE)
        lines = [Passage(event.text, 15 if ui.is_small else 20)]
        match ui.focus:
            case ("vote", str(key)):
                lines += wording.things_in(party, event.choices[key])
        if votes := self.whose_vote(""):
            lines.append(Passage(f"Each player pays, and each gains. {votes}", 15, SECONDARY))
        self.page.draw(ui, story, lines)

    def _terms(self, choice: EventChoice) -> str:
        terms = ", ".join(rewards.describe(self.party.content, choice)) or "nothing happens"
        unpaid = "" if rewards.can_pay(self.party.state, choice) else " (you cannot pay)"
        return terms[0].upper() + terms[1:] + unpaid

    def _height(self, ui: Ui, width: float, choice: EventChoice) -> float:
        lines = len(ui.wrap(self._terms(choice), width - 28, 15))
        return (30 if ui.is_small else 42) + lines * 15 * LEADING

    def _choice(self, ui: Ui, box: Box, key: str, choice: EventChoice) -> None:
        is_legal = bool(self.party.press_for(Vote(0, key)))
        is_lit = ui.control(("vote", key), box, partial(self.vote, key) if is_legal else None)
        ui.slab(box, is_lit)
        label, terms = box.inset(14, 4 if ui.is_small else 8).cut_top(22 if ui.is_small else 26)
        ui.text(choice.label, label.x, label.cy, 17, TEXT if is_legal else SOFT, bold=True, width=label.w)
        ui.paragraph(self._terms(choice), terms, 15, OBJECTIVE if is_legal else SOFT)
        self.draw_votes(ui, key, label.right - 12, label.cy)


class NewsOverlay(TextOverlay):
    """A few lines to read before you go on, such as what came of an event."""

    def __init__(self, app: Host, title: str, text: str, more: Iterable[Passage]) -> None:
        super().__init__(app)
        self._title = title
        self._lines = [Passage(text, 18), *more]

    def compose(self, ui: Ui) -> None:
        room = self.dialog(self._title, 680, 176 + Page.height(ui, 600, self._lines))
        foot, room = room.cut_bottom(42, 8)
        self.page.draw(ui, room, self._lines)
        ui.button("go on", foot.cut_right(180)[0], "Go on", self.on_back, accent=CONNECTION, prompt="confirm")
