from collections.abc import Sequence
from functools import partial
from itertools import groupby

from derelict.core import NOBODY
from derelict.ui.art.palette import TEXT
from derelict.ui.input import Intent, Pointer
from derelict.ui.kit import Host, Overlay, Ui
from derelict.ui.kit.focus import TURNS
from derelict.ui.kit.page import Page, Passage, heading
from derelict.ui.play.feed import EventFeed
from derelict.ui.play.looks import side_colour

from .contents import MissionRow

SCROLLS = {"up": -1, "log_up": -8, "pan_up": -1, "down": 1, "log_down": 8, "pan_down": 1}
RECENT = 6
"""The log opens on the round before, if the latest has no more entries than this."""


class WholeLog(Overlay):
    """The log of the whole game, a round to a page, and how the mission stands."""

    navigable = False

    def __init__(self, app: Host, feed: EventFeed, mission: Sequence[MissionRow]) -> None:
        super().__init__(app)
        self._mission, self._shows_mission = mission, False
        self.rounds = [list(entries) for _, entries in groupby(feed.log, lambda entry: entry.round)] or [[]]
        self.index = max(0, len(self.rounds) - 1 - (len(self.rounds[-1]) <= RECENT))
        self.page = Page()
        # The page brings this back to its last lines.
        self.page.first = 10 * len(self.rounds[self.index])

    def compose(self, ui: Ui) -> None:
        room = self.dialog("Mission" if self._shows_mission else "Log", 860, ui.height, beside=180)
        entries = self.rounds[self.index]
        if entries and not self._shows_mission:
            title = f"Round {entries[0].round} of {self.rounds[-1][0].round}"
            ui.text(title, room.right, self.corner.cy, 18, bold=True, align="right")
        passages = [
            Passage(
                one.words, icon="circle_small", colour=TEXT if one.side == NOBODY else side_colour(one.side)
            )
            for one in entries
        ]
        if self._shows_mission:
            passages = [
                Passage("  ".join(filter(None, (one.words, one.number))), 17, one.colour, one.icon)
                for one in self._mission
            ]
        self.page.draw(ui, room._replace(h=room.h - 52), passages or [heading("Nothing has happened yet")])
        earlier, later, other, back = room.cut_bottom(42)[0].share_out([140, 130, 150, 120], 6)
        ui.button(
            "other", other, "Log" if self._shows_mission else "Mission", self._swap, prompt="next_action"
        )
        for label, box, intent in (("Earlier", earlier, "left"), ("Later", later, "right")):
            is_live = 0 <= self.index + TURNS[intent] < len(self.rounds)
            ui.button(
                intent, box, label, partial(self._turn, TURNS[intent]) if is_live else None, prompt=intent
            )
        self.back_button(back)

    def on_intent(self, intent: Intent) -> None:
        if intent.name in SCROLLS:
            self.page.scroll(SCROLLS[intent.name])
        elif intent.name in TURNS:
            self._turn(TURNS[intent.name])
        elif intent.name == "next_action":
            self._swap()
        elif intent.name in ("log", "back"):
            self.on_back()

    def on_pointer(self, pointer: Pointer) -> None:
        self.page.on_pointer(pointer)
        super().on_pointer(pointer)

    def _swap(self) -> None:
        self._shows_mission, self.page.first = not self._shows_mission, 0

    def _turn(self, by: int) -> None:
        if 0 <= self.index + by < len(self.rounds):
            self.index, self.page.first, self._shows_mission = self.index + by, 0, False
