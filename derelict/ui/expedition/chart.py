import math
from functools import partial

from derelict.expedition import chart
from derelict.expedition.state import Wreck
from derelict.ui import art
from derelict.ui.art import ships
from derelict.ui.art.palette import (
    BOON,
    BORDER,
    CONNECTION,
    DANGER,
    HAZARD,
    OBJECTIVE,
    OUTLINE,
    PSYCHIC,
    SECONDARY,
    TEXT,
    THREAT,
    WHITE,
    Colour,
)
from derelict.ui.input import Intent
from derelict.ui.kit import Box, Ui
from derelict.ui.kit.page import Passage, heading
from derelict.ui.kit.widgets import FAINT
from derelict.ui.menus.story import LOST
from derelict.ui.names import player_name

from . import wording
from .base import VotingScreen
from .drawing import wreck_picture
from .party import Party
from .ship import ShipScreen

OUTCOMES = {"victory": ("check_bold", BOON), "withdrawal": ("exit_run", HAZARD), "defeat": ("skull", LOST)}
LONGEST_SHIP = 150


class ChartScreen(VotingScreen):
    """Shows the whole route and the alarm, and has the players choose the next wreck."""

    def __init__(self, party: Party) -> None:
        super().__init__(party, party.state.next_wrecks[0].id)
        self._reading: object = None
        self._ahead = {wreck.id for wreck in party.state.next_wrecks}
        for wreck in party.state.chart:
            self._ahead.update(wreck.leads_to if wreck.id in self._ahead else ())

    def compose(self, ui: Ui) -> None:
        room = self.frame("The chart", wording.where(self.party), dim=0)
        side, room = room.cut_right(min(340, max(232, room.w * 0.28)), 8)
        foot, room = room.cut_bottom(38 if ui.is_small else 46, 4)
        room = room.cut_top(self._news(ui, room), 2)[1]
        self._map(ui, room)
        self._foot(ui, foot)
        self._side(ui, side)

    def on_intent(self, intent: Intent) -> None:
        if intent.name == "next_action":
            self._open_squads()
        else:
            super().on_intent(intent)

    def _open_squads(self) -> None:
        self.app.open(ShipScreen(self.party))

    def _news(self, ui: Ui, room: Box) -> float:
        """Say what is asked, and return the height that it takes."""
        state = self.party.state
        line = self.whose_vote("Choose the next wreck.")
        if any(one.perk_offer for player in state.players for one in player.marines):
            line += " A marine has a perk to choose, under Squads."
        return ui.paragraph(line, room._replace(h=64), 14 if ui.is_small else 16)

    def _map(self, ui: Ui, room: Box) -> None:
        state, legs = self.party.state, len(self.party.plan.legs)
        start, room = room.cut_left(26 if ui.is_small else 56)
        cells: dict[str, Box] = {}
        for leg, column in enumerate(room.columns(legs)):
            wrecks = [wreck for wreck in state.chart if wreck.leg == leg]
            for place, wreck in enumerate(wrecks):
                band = column.row(place, column.h / len(wrecks))
                cells[wreck.id] = band.centred(min(column.w - 2, 200), min(band.h - 2, 160))
        ports = {key: self._ship_box(cell) for key, cell in cells.items()}
        ports[""] = start.centred(start.w, 20)
        for key, onward in [("", [one.id for one in state.chart if one.leg == 0])] + [
            (wreck.id, wreck.leads_to) for wreck in state.chart
        ]:
            for other in onward:
                _route(ui, ports[key], ports[other], *self._route_look(key, other))
        for wreck in state.chart:
            self._wreck(ui, wreck, cells[wreck.id])
        here = ports[state.route[-1] if state.route else ""]
        at = (here.right - 6, here.y) if state.route else (here.cx, here.cy)
        ui.image(ships.cutter, ui.px(start.w), at=at)

    def _route_look(self, key: str, other: str) -> tuple[Colour, float, float]:
        """Give the colour, the opacity and the size of the dots of the way between two wrecks."""
        route, focus = ["", *self.party.state.route], self.ui.focus
        if key in route and other in route:
            return OBJECTIVE, 0.9, 6
        if key == route[-1]:
            return CONNECTION, 1, 7 if focus == ("vote", other) else 5
        if key in self._ahead:
            return (TEXT, 1, 5) if focus == ("vote", key) else (SECONDARY, 0.55, 4)
        return FAINT, 0.2, 4

    def _ship_box(self, cell: Box) -> Box:
        length = min(LONGEST_SHIP, cell.w * 0.66, (cell.h - self._label_height(cell)) * 1.9)
        top = cell.cy - (length / 2 + self._label_height(cell)) / 2
        return Box(cell.cx - length / 2, top, length, length / 2)

    def _label_height(self, cell: Box) -> float:
        return 62 if cell.w >= 104 and cell.h >= 104 else 20

    def _wreck(self, ui: Ui, wreck: Wreck, cell: Box) -> None:
        state, content, ship = self.party.state, self.party.content, self._ship_box(cell)
        is_next, is_open = wreck in state.next_wrecks, wreck.id in self._ahead
        is_lit = ui.control(("vote", wreck.id), cell, partial(self.vote, wreck.id) if is_next else None)
        at, strength = (ship.cx, ship.cy), 1 if is_open or is_lit else 0.4
        if is_next or not wreck.leads_to:
            glow = CONNECTION if is_next else THREAT
            ui.image(
                art.glow, glow, 128, at=at, size=(ship.w * 1.7, ship.w * 1.2), opacity=0.4 + 0.3 * is_lit
            )
        wreck_picture(ui, content, wreck, at, ship.w * (1 if wreck.leads_to else 1.25), strength)
        if is_lit:
            _corners(ui, cell.centred(cell.w, ship.h + self._label_height(cell) + 8), is_next)
        y = ship.bottom + 10
        if self._label_height(cell) > 20:
            names = (wreck.name, 15, TEXT), (self.party.scenario_of(wreck).name, 14, OBJECTIVE)
            for words, size, colour in names:
                if (width := ui.measure(words, size, size > 14)) <= cell.w - 4 and (
                    size > 14 or words != wreck.name
                ):
                    ui.fill(Box(cell.cx - width / 2 - 3, y - 9, width + 6, 19), OUTLINE, 0.6 * strength)
                    ui.text(words, cell.cx, y, size, colour, bold=size > 14, align="centre", opacity=strength)
                    y += 20
        self._marks(ui, wreck, Box(cell.x, y, cell.w, 0), is_open)
        self.draw_votes(ui, wreck.id, ship.right, ship.y + 8)

    def _marks(self, ui: Ui, wreck: Wreck, row: Box, is_open: bool) -> None:
        """Draw how a wreck's boarding went, or icons for its danger, hazard, prize and lack of a way back."""
        content = self.party.content
        marks = [OUTCOMES[one.outcome] for one in self.party.state.debriefs if one.wreck == wreck.id]
        if is_open:
            marks = [("skull", LOST)] * (content.dangers[wreck.danger].level if wreck.danger else 0)
            marks += [(content.options[wreck.hazard].icon, HAZARD)] if wreck.hazard else []
            marks += [] if chart.has_way_back(content, wreck) else [("cancel", DANGER)]
            marks += [(wording.prize_icon(wreck.prize), BOON)] if wreck.leads_to else []
        step = min(18, (row.w - 4) / max(1, len(marks)))
        for number, (icon, colour) in enumerate(marks):
            ui.icon(icon, row.cx + step * (number - (len(marks) - 1) / 2), row.y, max(12, step - 1), colour)

    def _foot(self, ui: Ui, box: Box) -> None:
        state, content = self.party.state, self.party.content
        squads, box = box.cut_right(118, 4)
        ui.button("squads", squads, "Squads", self._open_squads, prompt="next_action", size=15)
        if state.relics or state.adaptations or state.depth:
            kept = [(content.relics[key].icon, PSYCHIC) for key in state.relics]
            kept += [(content.adaptations[key].icon, LOST) for key in state.adaptations]
            kept = kept[: 1 if ui.is_small else 6] or [("stairs_down", SECONDARY)]
            relics, box = box.cut_right(14 + 24 * len(kept), 4)
            ui.slab(relics, ui.control("in force", relics, None))
            for number, (icon, colour) in enumerate(kept):
                ui.icon(icon, relics.x + 19 + 24 * number, relics.cy, 20, colour)
        ui.slab(box, ui.control("alarm", box, None))
        full, coming = self.party.plan.alarm.full, dict(state.coming_adaptations)
        label = f"ALARM {state.alarm}/{full}"
        used = ui.text(label, box.x + 10, box.cy, 14, TEXT, bold=True) + 18
        gauge = Box(box.x + used, box.bottom - 15, box.w - used - 12, 9)
        for level, cell in enumerate(gauge.columns(full, min(3, gauge.w / full / 4)), 1):
            ui.fill(cell, THREAT if level <= state.alarm else BORDER)
            if level in coming or level == full:
                icon = content.adaptations[coming[level]].icon if level in coming else "skull"
                ui.icon(icon, cell.cx, (box.y + gauge.y) / 2 + 1, 16 if ui.is_small else 20, LOST)

    def _side(self, ui: Ui, box: Box) -> None:
        party, state = self.party, self.party.state
        if ui.focus != self._reading:
            self._reading, self.page.first = ui.focus, 0
        ui.panel(box, opacity=0.94, cut=12)
        room = box.inset(10 if ui.is_small else 14, 8)
        match ui.focus:
            case ("vote", str(key)):
                wreck = state.wreck(key)
                title = wreck.name
                lines = wording.wreck_facts(party, wreck) + wording.wreck_details(party, wreck)
            case "alarm":
                title, lines = "The alarm", wording.alarm_rules(party)
            case "in force":
                title, lines = "In every boarding", wording.in_force(party)
            case _:
                title, lines = party.plan.name, self._party_page()
        used = ui.paragraph(title, room._replace(h=60), 17 if ui.is_small else 22, bold=True) + 4
        self.page.draw(ui, Box(room.x, room.y + used, room.w + 10, room.h - used), lines)

    def _party_page(self) -> list[Passage]:
        party = self.party
        lines = [Passage(party.plan.briefing or party.plan.text, 15)]
        for seat, player in enumerate(party.state.players):
            lines.append(heading(f"{player_name(seat)}: {player.honor} honor"))
            lines += [Passage(f"{one.name}, {wording.health(party, one)}", 15) for one in player.going]
        return lines


def _route(ui: Ui, start: Box, end: Box, colour: Colour, opacity: float, size: float) -> None:
    """Draw a dotted line from one ship's bow to another's stern."""
    left, right = start.right - start.w * 0.08, end.x + end.w * 0.04
    dots = max(1, round(math.dist((left, start.cy), (right, end.cy)) / (size + 2)))
    for dot in range(dots + 1):
        at = left + (right - left) * dot / dots, start.cy + (end.cy - start.cy) * dot / dots
        ui.image(art.icon, "circle", ui.px(size), WHITE, at=at, tint=colour, opacity=opacity)


def _corners(ui: Ui, box: Box, is_next: bool) -> None:
    for x in (box.x, box.right - 2):
        for y in (box.y, box.bottom - 2):
            colour = CONNECTION if is_next else TEXT
            ui.fill(Box(x - 12 * (x > box.x), y, 14, 2), colour)
            ui.fill(Box(x, y - 12 * (y > box.y), 2, 14), colour)
