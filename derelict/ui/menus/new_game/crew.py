"""The new-game screen's muster for a mission, which has its own marines and its own map."""

from derelict.catalog import ContentError
from derelict.core.grid import position
from derelict.core.setup import Setup
from derelict.session.content import BadSetup
from derelict.tactical.previews.status import places
from derelict.tactical.starting import set_up
from derelict.tactical.table.view import View
from derelict.ui.art.palette import BOON, BORDER, DANGER, HAZARD, OBJECTIVE, PLAYERS, SECONDARY, THREAT
from derelict.ui.kit import Box, Ui
from derelict.ui.menus import holders, parts

from .muster import Muster

ROWS = 6
FLOOR, DUCT = "#5C6C82", "#4A3550"


class Crew(Muster):
    _laid: tuple[Setup, View | str] | None = None

    def _sheet(self, ui: Ui, room: Box) -> None:
        left, chart = room._replace(w=360), Box(room.x + 376, room.y, room.w - 376, room.h)
        holder, view = self.app.seats.holder(self.seat), self._opening()
        ui.entry(
            "holder", left.row(0, 38), "Played by", holder, self._pick_holder, hint=holders.explain(holder)
        )
        ui.panel(chart, "#0A101A", BORDER)
        if isinstance(view, str):
            ui.paragraph(view, chart.inset(16), 15, DANGER)
            return
        self._marines(ui, Box(left.x, left.y + 52, left.w, left.h - 52), view)
        if view.book.scenario.generated and self.draft.seed is None:
            ui.text("A new hulk for every seed", chart.cx, chart.cy, 17, SECONDARY, align="centre")
        else:
            _chart(ui, chart.inset(12), view)

    def _opening(self) -> View | str:
        """The mission as it would start, or why it could not."""
        setup = self.draft.setup()._replace(seed=self.draft.seed or 0)
        if self._laid is None or self._laid[0] != setup:
            try:
                self._laid = setup, set_up(self.app.content.mission_book(setup)).view()
            except (BadSetup, ContentError) as error:
                self._laid = setup, str(error)
        return self._laid[1]

    def _marines(self, ui: Ui, box: Box, view: View) -> None:
        marines = view.marines(self.seat)[: 2 * ROWS]
        ui.heading("Marines" if marines else "No marine is left over", box.x, box.y + 8, box.w)
        columns = Box(box.x, box.y + 24, box.w, box.h - 24).columns(1 + (len(marines) > ROWS), 6)
        for number, marine in enumerate(marines):
            row, unit = columns[number // ROWS].row(number % ROWS, (box.h - 24) / ROWS), view.unit(marine)
            parts.portrait(ui, unit.figure, PLAYERS[self.seat].colour, row.x + 22, row.cy, 42)
            ui.text(marine.name, row.x + 50, row.cy - 9, 16, bold=True, width=row.w - 50)
            ui.text(unit.name, row.x + 50, row.cy + 10, 14, SECONDARY, width=row.w - 50)


def _chart(ui: Ui, box: Box, view: View) -> None:
    terrain, (left, top, right, bottom) = view.terrain, view.table
    colours = dict.fromkeys(terrain.walkways, FLOOR) | dict.fromkeys(terrain.ducts, DUCT)
    colours |= dict.fromkeys((*view.barriers, *terrain.other_end), HAZARD)
    colours |= {end.outside: THREAT for end in terrain.entries} | {end.outside: BOON for end in terrain.exits}
    colours |= {square: OBJECTIVE for place in places(view) for square in place.squares}
    colours |= {thing.at: OBJECTIVE for thing in view.objects.values() if thing.at}
    colours |= {marine.at: PLAYERS[marine.side].colour for marine in view.marines()}
    side = max(2, min(18, int(box.w / (right - left - 1)), int(box.h / (bottom - top - 1))))
    x, y = box.cx - (left + right + 1) * side / 2, box.cy - (top + bottom + 1) * side / 2
    for square, colour in colours.items():
        column, row = position(square)
        ui.fill(Box(x + column * side, y + row * side, side - 1, side - 1), colour)
