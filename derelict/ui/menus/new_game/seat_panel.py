from collections.abc import Callable, Sequence
from functools import partial

from derelict.core import MOST_PLAYERS
from derelict.core.setup import MOST_SEATS
from derelict.ui import art
from derelict.ui.art.palette import PANEL, PLAYERS, SECONDARY, TEXT, mix
from derelict.ui.input.seats import ANYONE
from derelict.ui.kit import Box, Ui
from derelict.ui.menus import holders
from derelict.ui.menus.browser import Entry, Picker
from derelict.ui.names import player_name
from derelict.ui.navigation import Navigator

from .draft import Draft

TEAMS = {None: "None", 0: "Team A", 1: "Team B"}


class SeatPanel:
    """The part of the new-game screen with a tab for each player. A rule set fills the open tab."""

    def __init__(self, app: Navigator, draft: Draft) -> None:
        self.app, self.draft = app, draft
        self.seat = 0

    def compose(self, ui: Ui, box: Box, part: Callable[[Ui, Box], None] | None = None) -> None:
        """Draw the tabs over the open one's whole sheet, or over only a `part` of it."""
        row, sheet = box.cut_top(34 if ui.is_small else 42, 4)
        tabs, players = row.columns(MOST_PLAYERS, 4), self.draft.players
        for seat in range(players):
            self._tab(ui, tabs[seat], seat)
        if players < MOST_PLAYERS:
            add, hint = partial(self._add_player, ui), "Bring a friend, or a squad for the bot."
            ui.button("add", tabs[players], "Add a player", add, icon="plus", hint=hint, size=15)
        ui.panel(sheet, edge=mix(PANEL, PLAYERS[self.seat].colour, 0.7))
        (part or self._sheet)(ui, sheet.inset(8) if ui.is_small else sheet.inset(14, 12))

    def set_players(self, players: int) -> None:
        """Change the number of the marines' players. The brood's player moves to the seat after theirs."""
        if (brood := self.draft.brood_seat) is not None:
            holders.swap(self.app, brood, players)
        self.draft.players = players
        self.free_spare_seats()

    def free_spare_seats(self) -> None:
        for seat in range(self.draft.players + (self.draft.brood_seat is not None), MOST_SEATS):
            self.app.seats.give(seat, ANYONE)

    def draw_choices(self, ui: Ui, room: Box) -> None:
        raise NotImplementedError

    def draw_marines(self, ui: Ui, room: Box) -> None:
        raise NotImplementedError

    def _sheet(self, ui: Ui, room: Box) -> None:
        raise NotImplementedError

    def _holder(self, ui: Ui, box: Box) -> None:
        holder, (name, box) = self.app.seats.holder(self.seat), box.cut_left(holders.NAME_WIDTH, 6)
        holders.name_entry(self.app, ui, name, self.seat, "Your name")
        pick = partial(holders.pick, self.app, "Played by", self.seat)
        ui.entry("holder", box, "Played by" * (box.w > 200), holder, pick, hint=holders.explain(holder))

    def _tab(self, ui: Ui, box: Box, seat: int) -> None:
        colour, holder = PLAYERS[seat].colour, self.app.seats.holder(seat)
        hint = f"Set up {player_name(seat, begins=False)}’s squad."
        lit = ui.control(("seat", seat), box, partial(setattr, self, "seat", seat), hint=hint)
        ui.slab(box, lit, colour if seat == self.seat else None)
        if seat == self.seat:
            ui.fill(Box(box.x, box.bottom - 3, box.w - 7, 3), colour)
        ui.image(art.player_badge, seat, ui.px(16), at=(box.x + 22, box.cy))
        ink = TEXT if seat == self.seat else SECONDARY
        used = ui.text(player_name(seat), box.x + 36, box.cy, 16, ink, bold=True, width=box.w - 40)
        if used < box.w - 74:
            ui.icon(holders.icon(holder), box.right - 24, box.cy, 22, SECONDARY)

    def _add_player(self, ui: Ui) -> None:
        self.seat = self.draft.players
        self.set_players(self.seat + 1)
        ui.focus = "seat", self.seat

    def _pick(
        self, title: str, pages: Sequence[Entry], current: object, choose: Callable[..., object]
    ) -> None:
        pages = [page._replace(colour=PLAYERS[self.seat].colour) if page.figure else page for page in pages]
        self.app.open(Picker(self.app, title, pages, current, partial(choose, self.seat)))
