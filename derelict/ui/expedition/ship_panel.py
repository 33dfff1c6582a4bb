from functools import partial

from derelict.expedition import roster
from derelict.expedition.orders import Ready
from derelict.expedition.state import Marine
from derelict.ui import art
from derelict.ui.art import ships
from derelict.ui.art.palette import BOON, BORDER, CONNECTION, OBJECTIVE, PANEL, PLAYERS, SECONDARY, TEXT, mix
from derelict.ui.input import MOUSE
from derelict.ui.input.seats import ANYONE, BOT
from derelict.ui.kit import Box, Ui
from derelict.ui.kit.canvas import LEADING
from derelict.ui.kit.focus import TURNS, after
from derelict.ui.kit.page import Page
from derelict.ui.kit.widgets import FAINT, Press
from derelict.ui.menus import holders, parts
from derelict.ui.menus.pages import SOFT
from derelict.ui.menus.story import WELL
from derelict.ui.names import player_name

from . import ship_rows
from .base import SCROLLS
from .drawing import face
from .party import Party
from .ship_rows import Row

WIDE = 560
"""A panel of this width has its text beside its list, and not under it."""
NARROW = 210
"""A narrower panel has no pictures in its list."""


class ShipPanel:
    """One player's part of the ship: a list with a focus of its own, and a page about the row in focus."""

    def __init__(self, party: Party, seat: int, done: Press | None) -> None:
        """`done` closes a panel that was opened from the chart, where the store is shut."""
        self.party, self.seat, self._done = party, seat, done
        self.tabs = ["Squad"] if done else ["Squad", "Store", "Party"]
        self.tab, self.inside = "Squad", ""
        self.index = self._outer_index = self._first = 0
        self.page, self.box = Page(), Box(0, 0, 0, 0)
        self._read: object = None

    @property
    def opened(self) -> Marine | None:
        return next(
            (one for one in self.party.state.players[self.seat].marines if one.id == self.inside), None
        )

    @property
    def _has_perks_to_choose(self) -> bool:
        return not self._done and any(one.perk_offer for one in self.party.state.players[self.seat].marines)

    def rows(self) -> list[Row]:
        party, seat = self.party, self.seat
        if marine := self.opened:
            return list(ship_rows.marine_rows(party, seat, marine, self.show))
        if self.inside:
            return list(ship_rows.bearer_rows(party, seat, self.inside.removeprefix("gear "), self.show))
        if self.tab == "Store":
            return list(ship_rows.store_rows(party, seat, self.show))
        if self.tab == "Squad":
            return list(ship_rows.squad_rows(party, seat, self.show))
        return list(ship_rows.party_rows(party, seat))

    def show(self, page: str) -> None:
        """Open a tab or a page inside it. An empty name goes back out."""
        if page in self.tabs:
            self.tab, self.inside, self.index = page, "", 0
        elif page:
            self._outer_index = self._outer_index if self.inside else self.index
            self.inside, self.index = page, 0
        else:
            self.inside, self.index = "", self._outer_index

    def finish(self) -> None:
        if press := self._done or self.party.press_for(Ready(self.seat)):
            press()

    def on_intent(self, name: str) -> None:
        rows = self.rows()
        self.index = min(self.index, len(rows))
        if name in ("up", "down"):
            self.index = (self.index + (1 if name == "down" else -1)) % (len(rows) + 1)
        elif name in ("left", "right"):
            self.show(after(self.tabs, self.tab, TURNS[name]))
        elif name in SCROLLS:
            self.page.scroll(SCROLLS[name])
        elif name == "back":
            self.show("")
        elif name == "end_turn" and self.index < len(rows) and self._has_perks_to_choose:
            # The page about Done names them, and a second press goes on.
            self.index = len(rows)
            self.party.app.sounds.play("refuse")
        elif name in ("confirm", "end_turn"):
            press = rows[self.index].press if name == "confirm" and self.index < len(rows) else self.finish
            self.party.app.sounds.play("click" if press else "refuse")
            if press:
                press()

    def point_at(self, key: object) -> None:
        keys = [*(row.key for row in self.rows()), "ready"]
        self.index = keys.index(key) if key in keys else self.index

    def compose(self, ui: Ui, box: Box, is_active: bool) -> None:
        """`is_active` says that some device is moving this panel's focus."""
        self.box, rows, colour = box, self.rows(), PLAYERS[self.seat].colour
        self.index = min(self.index, len(rows))
        ui.panel(box, PANEL, colour if is_active else BORDER, cut=12, opacity=0.93)
        is_tight = box.h < 520
        room = box.inset(6 if is_tight else 12, 5 if is_tight else 10)
        head, room = room.cut_top(22 if is_tight else 30, 4)
        self._head(ui, head)
        if box.w >= max(WIDE, 104 * len(self.party.state.players[self.seat].marines) + 36) and not is_tight:
            line_up, room = room.cut_top(170, 8)
            self._line_up(ui, line_up, rows)
        if box.w >= WIDE:
            room, about = room.cut_left(min(440, room.w * 0.48), 10)
        else:
            about, room = room.cut_bottom(room.h * (0.36 if is_tight else 0.4), 4)
        tabs, room = room.cut_top(26 if is_tight else 34, 4)
        self._tabs(ui, tabs)
        foot, room = room.cut_bottom(28 if is_tight else 40, 4)
        self._list(ui, room, rows, 28 if is_tight else 38, is_active)
        self._ready(ui, foot, is_active and self.index == len(rows))
        self._about(ui, about, rows[self.index] if self.index < len(rows) else None)

    @property
    def _is_narrow(self) -> bool:
        return self.box.w < NARROW

    def _tabs(self, ui: Ui, box: Box) -> None:
        if self.inside and not self.opened:
            ui.text("Who carries it?", box.x + 4, box.cy, 16, OBJECTIVE, bold=True)
            return
        presses = {name: self._own(partial(self.show, name)) for name in self.tabs}
        if self._is_narrow:
            names = {name: name for name in self.tabs}
            ui.chooser((self.seat, "tabs"), box, "", names, self.tab, lambda name: presses[name]())
            return
        for name, cell in zip(self.tabs, box.columns(len(self.tabs), 3), strict=True):
            ui.tab((self.seat, name), cell, name, name == self.tab, presses[name])

    def _own(self, press: Press) -> Press:
        """The mouse presses only in the panels of the seats that it plays."""

        def checked() -> None:
            party = self.party
            if self.seat in party.seats_of(party.app.seats.pointer):
                press()
            else:
                party.app.say(holders.explain(party.app.seats.holder(self.seat)))

        return checked

    def _head(self, ui: Ui, box: Box) -> None:
        party, seat = self.party, self.seat
        honor = f"{party.state.players[seat].honor}{' honor' * (box.w > 280)}"
        used = ui.text(honor, box.right - 4, box.cy, 18, OBJECTIVE, bold=True, align="right")
        ui.icon("medal", box.right - used - 18, box.cy, 20, OBJECTIVE)
        ui.image(art.player_badge, seat, ui.px(16), at=(box.x + 10, box.cy))
        name, colour = player_name(seat), PLAYERS[seat].colour
        if self._is_narrow:
            ui.text(name, box.x + 22, box.cy, 14, colour, bold=True, width=box.w - used - 52)
            return
        used = ui.text(name, box.x + 24, box.cy, 17, colour, bold=True, width=box.w - used - 80)
        ui.icon(holders.icon(party.app.seats.holder(seat)), box.x + used + 42, box.cy, 18, SECONDARY)

    def _line_up(self, ui: Ui, box: Box, rows: list[Row]) -> None:
        marines = self.party.state.players[self.seat].marines
        shown = self.opened or (rows[self.index].marine if self.index < len(rows) else None)
        ui.image(ships.bay, ui.px(box.w), ui.px(box.h), at=(box.cx, box.cy), slow=True)
        strip = box.centred(min(box.w - 12, 130 * len(marines)), box.h - 12)
        for marine, cell in zip(marines, strip.columns(len(marines), 6), strict=True):
            is_hot = ui.control(
                (self.seat, ("face", marine.id)), cell, self._own(partial(self.show, marine.id))
            )
            ui.slab(cell, is_hot or marine == shown)
            side = min(cell.w - 12, cell.h - 54)
            face(ui, marine, self.seat, Box(cell.cx - side / 2, cell.y + 6, side, side))
            ui.text(marine.name, cell.cx, cell.bottom - 35, 16, bold=True, align="centre", width=cell.w - 8)
            self._signs(ui, marine, cell.cx, cell.bottom - 14, share=0.5)

    def _signs(self, ui: Ui, marine: Marine, x: float, y: float, share: float = 1) -> float:
        """Draw a marine's hits and icons for what is notable about him, and return their width."""
        content = self.party.content
        icons = [("star", OBJECTIVE)] * bool(marine.perk_offer) + [("bed", SECONDARY)] * (not marine.is_going)
        if self.box.w >= 300:
            icons += [(content.gear[key].icon, BOON) for key in marine.gear]
        most = min(8, content.units[marine.unit].hits)
        width = 19 * len(icons) + 11 * most + 2
        x -= width * share
        for number, (icon, colour) in enumerate(icons):
            ui.icon(icon, x + 9 + 19 * number, y, 17, colour)
        for number in range(most):
            at = x + width - 11 * (most - number) + 5, y
            ui.image(art.hit_pip, number < roster.hits_left(content, marine), ui.px(9), at=at)
        return width

    def _list(self, ui: Ui, box: Box, rows: list[Row], least: float, is_active: bool) -> None:
        """Draw as many rows as fit, with the one in focus among them."""
        heights = [max(least, 6 + 15 * LEADING * len(self._label(ui, box.w, row))) + 2 for row in rows]
        if sum(heights) > box.h + 2:
            bar, box = box.cut_right(20, 2)
            heights = [max(least, 6 + 15 * LEADING * len(self._label(ui, box.w, row))) + 2 for row in rows]
            for way, y in (("up", bar.y), ("down", bar.cy)):
                half = bar._replace(y=y, h=bar.h / 2)
                ui.control((self.seat, way), half, self._own(partial(self.on_intent, way)), focusable=False)
                ui.icon(f"chevron_{way}", bar.cx, bar.y + 10 if way == "up" else bar.bottom - 10, 22)
        focus = max(0, min(self.index, len(rows) - 1))
        self._first = min(self._first, focus)
        while self._first and sum(heights[self._first - 1 :]) <= box.h + 2:
            self._first -= 1
        while self._first < focus and sum(heights[self._first : focus + 1]) > box.h + 2:
            self._first += 1
        for number in range(self._first, len(rows)):
            if heights[number] > box.h + 2 and number > focus:
                break
            cell, box = box.cut_top(heights[number] - 2, 2)
            self._row(ui, cell, rows[number], is_active and number == self.index)

    def _label(self, ui: Ui, width: float, row: Row) -> tuple[str, ...]:
        beside = (10 if self._is_narrow else 40) + (row.price is not None) * (30 if self._is_narrow else 40)
        return (row.label,) if row.marine else ui.wrap(row.label, width - beside, 15, not self._is_narrow)

    def _row(self, ui: Ui, box: Box, row: Row, is_lit: bool) -> None:
        ui.control((self.seat, row.key), box, row.press and self._own(row.press))
        ui.slab(box, is_lit)
        colour, is_bold = TEXT if row.press else SOFT, not self._is_narrow
        left = box.x + (5 if self._is_narrow else box.h + 6 if row.marine else 34)
        if row.marine:
            if not self._is_narrow:
                face(ui, row.marine, self.seat, Box(box.x + 3, box.y + 2, box.h - 4, box.h - 4))
            room = box.right - left - 4
            if ui.measure(row.label, 15, is_bold) < room - 66:
                room -= self._signs(ui, row.marine, box.right - 6, box.cy) + 4
            used = ui.text(row.label, left, box.cy, 15, colour, bold=is_bold, width=room) + 10
            if ui.measure(role := self.party.role_of(row.marine), 14) < room - used:
                ui.text(role, left + used, box.cy, 14, SOFT)
            return
        if not self._is_narrow:
            ui.icon(row.icon, box.x + 17, box.cy, 20, row.colour if row.press else FAINT)
        lines = self._label(ui, box.w, row)
        for number, line in enumerate(lines):
            y = box.cy + 15 * LEADING * (number - (len(lines) - 1) / 2)
            ui.text(
                line, left, y, 15, colour if row.press or is_lit else FAINT, bold=is_bold and bool(row.press)
            )
        if row.price is not None:
            tint, x = OBJECTIVE if row.press else colour, box.right - (10 if self._is_narrow else 15)
            ui.text(str(row.price), x - 9, box.cy, 16, tint, bold=True, align="right")
            ui.icon("medal", x, box.cy, 16, tint)

    def _ready(self, ui: Ui, box: Box, is_lit: bool) -> None:
        app, player = self.party.app, self.party.state.players[self.seat]
        ui.control((self.seat, "ready"), box, self._own(self.finish))
        ui.slab(box, is_lit, BOON if player.is_ready else CONNECTION)
        label = "Ready" if player.is_ready else "Done"
        ui.text(label, box.x + 12, box.cy, 16, TEXT if is_lit else CONNECTION, bold=True)
        holder = app.seats.holder(self.seat)
        if player.is_ready:
            ui.icon("check_bold", box.right - 18, box.cy, 20, BOON)
        elif holder not in (BOT, MOUSE) and (
            key := app.prompt("end_turn", None if holder == ANYONE else holder)
        ):
            ui.image(art.key_cap, key, ui.px(22), False, at=(box.right - 10, box.cy), align="right")

    def _about(self, ui: Ui, box: Box, row: Row | None) -> None:
        ui.panel(box, WELL, mix(PANEL, BORDER, 0.7))
        room = box.inset(4 if self._is_narrow else 8, 4) if box.w < WIDE else box.inset(18, 14)
        if (reading := (self.inside, row and row.key)) != self._read:
            self._read, self.page.first = reading, 0
        marine = self.opened or (row and row.marine)
        if row and box.h >= 260 and box.w >= 280:
            top, beside = room.cut_left(min(200, room.h), 18) if box.w >= WIDE else room.cut_top(110, 8)
            picture = top._replace(h=top.w) if box.w >= WIDE else top.centred(top.h, top.h)
            if marine:
                face(ui, marine, self.seat, picture)
            else:
                parts.picture(ui, picture, None, row.icon, row.colour)
            room = beside.cut_top(ui.paragraph(row.label, beside._replace(h=56), 20, bold=True), 4)[1]
        self.page.draw(
            ui, room._replace(w=room.w + 6), row.about if row else ship_rows.loose_ends(self.party, self.seat)
        )
        # Every page gives its arrows the same keys.
        for by in (-1, 1):
            if arrow := ui.controls.pop(("page", by), None):
                ui.control((self.seat, arrow.key), arrow.box, arrow.press, focusable=False)
