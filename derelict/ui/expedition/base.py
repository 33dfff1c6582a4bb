"""What the screens between two boardings have in common."""

from collections.abc import Hashable

from derelict.expedition.orders import Vote
from derelict.ui import art
from derelict.ui.art.palette import BOON, OUTLINE, SECONDARY, TEXT, Colour
from derelict.ui.input import KEYBOARD, Intent, Pointer
from derelict.ui.kit import Box, Screen, Ui
from derelict.ui.kit.page import Page
from derelict.ui.menus import parts
from derelict.ui.names import player_name

from .drawing import graveyard
from .menu import ExpeditionMenu
from .party import ExpeditionNavigator, Party

SCROLLS = {"log_up": -3, "pan_up": -1, "log_down": 3, "pan_down": 1}
DEAF = 0.4
"""For these seconds, confirm does nothing on a screen that has just come up: it was meant for the last."""


class ExpeditionScreen(Screen):
    """The base of the screens between boardings: a title bar, the menu, and a page of text that scrolls."""

    app: ExpeditionNavigator

    def __init__(self, party: Party) -> None:
        super().__init__(party.app)
        self.party, self.page = party, Page()
        self._deaf = DEAF

    def frame(self, title: str, detail: str = "", colour: Colour = TEXT, dim: float = 0.5) -> Box:
        """Draw the backdrop and the title bar, and return the room below."""
        ui = self.ui
        graveyard(ui, self.party.state.seed, dim)
        edge, size = (6, 18) if ui.is_small else (16, 24)
        bar, room = ui.box.cut_top(36 if ui.is_small else 54)
        parts.bar(ui, -1, bar.h + 1)
        menu, words = bar.inset(edge, edge / 2).cut_right(118, 10)
        used = ui.text(title.upper(), words.x, bar.cy, size, colour, bold=True, spacing=2, width=words.w)
        facts = list(filter(None, [self.invitation(), *detail.split("  ·  ")]))
        while facts and ui.measure("  ·  ".join(facts), 15) > words.w - used - 20:
            facts.pop()
        ui.text("  ·  ".join(facts), words.x + used + 20, bar.cy + 1, 15, SECONDARY)
        ui.button("menu", menu, "Menu", self.open_menu, prompt="menu", size=15)
        return room.inset(edge, min(edge, 12))

    def update(self, seconds: float) -> None:
        self._deaf -= seconds

    def on_uncovered(self) -> None:
        self._deaf = DEAF

    def is_hasty(self, intent: Intent) -> bool:
        return self._deaf > 0 and intent.name in ("confirm", "end_turn")

    def invitation(self) -> str:
        """Say how a pad takes a seat, while there is a pad with none and a seat for it."""
        app = self.app
        unseated = [pad for pad in app.pads.names if not app.seats.held_by(pad)]
        return f"{app.prompt('menu', unseated[0])}: take a seat" if unseated and self.party.free_seats else ""

    def open_menu(self) -> None:
        self.app.open(ExpeditionMenu(self.party))

    def on_back(self) -> None:
        self.open_menu()

    def on_intent(self, intent: Intent) -> None:
        if intent.name in SCROLLS:
            self.page.scroll(SCROLLS[intent.name])
        elif intent.name == "menu":
            self._seat_or_pause(intent.device)
        elif not self.is_hasty(intent):
            super().on_intent(intent)

    def _seat_or_pause(self, device: str) -> None:
        seats, free = self.app.seats, self.party.free_seats
        if free and device in self.app.pads.names and not seats.held_by(device):
            seats.give(free[0], device)
            self.app.sounds.play("command")
            self.app.say(f"{device} is {player_name(free[0], begins=False)}.")
        else:
            self.open_menu()

    def on_pointer(self, pointer: Pointer) -> None:
        self.page.on_pointer(pointer)


class VotingScreen(ExpeditionScreen):
    """A screen on which each device moves a focus of its own, and votes for its seat."""

    def __init__(self, party: Party, first: str) -> None:
        super().__init__(party)
        self.ui.focus = self._first = ("vote", first)
        self._foci: dict[str, Hashable] = {}
        self._device = KEYBOARD
        """The device whose press is being answered."""

    def on_intent(self, intent: Intent) -> None:
        self._device, self.ui.focus = intent.device, self._foci.get(intent.device, self._first)
        super().on_intent(intent)
        self._foci[intent.device] = self.ui.focus

    def point(self, pointer: Pointer) -> None:
        self._device = self.app.seats.pointer
        super().point(pointer)
        self._foci[self._device] = self.ui.focus

    def voter(self, device: str) -> int | None:
        """A device that plays several seats votes for each in turn."""
        seats, players = self.party.seats_of(device), self.party.state.players
        return next((seat for seat in seats if not players[seat].vote), next(iter(seats), None))

    def vote(self, choice: str) -> None:
        if (seat := self.voter(self._device)) is None:
            self.app.say(f"{self._device} has no seat. Take one in the menu.")
        else:
            self.party.give(Vote(seat, choice))

    def draw_votes(self, ui: Ui, choice: str, x: float, y: float) -> None:
        """Draw, leftward, the badge of each player who points at a choice. A cast vote has a tick."""
        players = self.party.state.players
        for seat in reversed(self.party.seats if len(players) > 1 else ()):
            is_cast = players[seat].vote == choice
            if is_cast or self._foci.get(self.app.seats.holder(seat)) == ("vote", choice):
                ui.icon("circle", x, y, 30, OUTLINE)
                ui.image(art.player_badge, seat, ui.px(18), at=(x, y))
                if is_cast:
                    ui.icon("circle", x + 8, y + 8, 18, OUTLINE)
                    ui.icon("check_bold", x + 8, y + 8, 14, BOON)
                x -= 26

    def whose_vote(self, alone: str) -> str:
        """Say who has yet to vote and who breaks a tie, or `alone` if there is one player."""
        party, players = self.party, self.party.state.players
        if len(party.people) <= 1:
            return alone
        people = party.people
        waiting = ", ".join(player_name(seat) for seat in sorted(people) if not players[seat].vote)
        return f"Yet to vote: {waiting}. {player_name(people[0])} breaks a tie." if waiting else ""
