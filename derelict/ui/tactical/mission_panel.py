"""A mission's marines and map, on the new-game screen."""

from typing import NamedTuple

from derelict.catalog import ContentError
from derelict.core import BadSetup, Seat, Setup, position
from derelict.session.rule_sets import Root
from derelict.tactical.previews.status import places
from derelict.tactical.starting import set_up
from derelict.tactical.table import Rulebook, View
from derelict.ui import art
from derelict.ui.art import palette
from derelict.ui.kit import Box, Ui
from derelict.ui.menus import parts
from derelict.ui.menus.new_game.draft import SeatRules
from derelict.ui.menus.new_game.seat_panel import SeatPanel

ROWS = 6
LEGEND = 20


class ChartMark(NamedTuple):
    """How a kind of square looks on the chart."""

    name: str
    colour: str
    icon: str = ""


FLOOR = ChartMark("Floor", "#5C6C82")
DUCT = ChartMark("Duct", "#7A5A84", "dots_horizontal")
DOOR = ChartMark("Door", palette.HAZARD, "pause")
LADDER = ChartMark("Ladder", palette.DANGER, "ladder")
ENTRY = ChartMark("Entry", palette.THREAT, "close_thick")
EXIT = ChartMark("Exit", palette.BOON, "exit_run")
GOAL = ChartMark("Goal", palette.OBJECTIVE, "rhombus")


def _marines(root: Root, setup: Setup) -> int:
    return len(root.tactical.missions[setup.scenario].marines(root))


SEAT_RULES = SeatRules(_marines, for_game=lambda seat: Seat(ask="sighted"))


class MissionPanel(SeatPanel):
    """Shows the marines that a mission deals to each player, beside a chart of its map."""

    _last_opening: tuple[Setup, View | str] | None = None

    def _sheet(self, ui: Ui, room: Box) -> None:
        left, chart = room._replace(w=360), Box(room.x + 376, room.y, room.w - 376, room.h)
        view = self._opening()
        self._holder(ui, left.row(0, 38))
        ui.panel(chart, "#0A101A", palette.BORDER)
        if isinstance(view, str):
            ui.paragraph(view, chart.inset(16), 15, palette.DANGER)
            return
        self._marines(ui, Box(left.x, left.y + 52, left.w, left.h - 52), view)
        if view.rulebook.scenario.generated and self.draft.seed is None:
            ui.text("A new hulk for every seed", chart.cx, chart.cy, 17, palette.SECONDARY, align="centre")
        else:
            _chart(ui, chart.inset(12), view)

    def _opening(self) -> View | str:
        """Give the mission as it would start, or the reason why it could not."""
        setup = self.draft.setup()._replace(seed=self.draft.seed or 0)
        if self._last_opening is None or self._last_opening[0] != setup:
            try:
                rulebook = self.app.content.rulebook(setup)
                assert isinstance(rulebook, Rulebook)
                self._last_opening = setup, set_up(rulebook, setup.seed).view()
            except (BadSetup, ContentError) as error:
                self._last_opening = setup, str(error)
        return self._last_opening[1]

    def _marines(self, ui: Ui, box: Box, view: View) -> None:
        marines = view.marines(self.seat)[: 2 * ROWS]
        ui.heading("Marines" if marines else "No marine is left over", box.x, box.y + 8, box.w)
        columns = Box(box.x, box.y + 24, box.w, box.h - 24).columns(1 + (len(marines) > ROWS), 6)
        for number, marine in enumerate(marines):
            row, unit = columns[number // ROWS].row(number % ROWS, (box.h - 24) / ROWS), view.unit(marine)
            parts.portrait(ui, unit.figure, palette.PLAYERS[self.seat].colour, row.x + 22, row.cy, 42)
            ui.text(marine.name, row.x + 50, row.cy - 9, 16, bold=True, width=row.w - 50)
            ui.text(unit.name, row.x + 50, row.cy + 10, 14, palette.SECONDARY, width=row.w - 50)


def _chart(ui: Ui, box: Box, view: View) -> None:
    terrain, (left, top, right, bottom) = view.terrain, view.table
    goals = [square for place in places(view) for square in place.squares]
    marked = {
        DUCT: terrain.ducts,
        DOOR: list(view.barriers),
        LADDER: list(terrain.other_end),
        ENTRY: [end.outside for end in terrain.entries],
        EXIT: [end.outside for end in terrain.exits],
        GOAL: goals + [thing.at for thing in view.objects.values() if thing.at],
    }
    _legend(ui, Box(box.x, box.bottom - LEGEND, box.w, LEGEND), [mark for mark in marked if marked[mark]])
    box = box._replace(h=box.h - LEGEND - 6)
    side = max(2, min(18, int(box.w / (right - left - 1)), int(box.h / (bottom - top - 1))))
    x, y = box.cx - (left + right + 1) * side / 2, box.cy - (top + bottom + 1) * side / 2

    def cell(square: int) -> Box:
        column, row = position(square)
        return Box(x + column * side, y + row * side, side - 1, side - 1)

    marks = dict.fromkeys(terrain.walkways, FLOOR) | {one: mark for mark in marked for one in marked[mark]}
    for square, mark in marks.items():
        if square not in view.standing or not view.models[view.standing[square]].is_marine:
            _mark(ui, cell(square), mark)
    for marine in view.marines():
        place = cell(marine.at)
        ui.image(art.player_badge, marine.side, ui.px(side), at=(place.cx, place.cy))


def _legend(ui: Ui, box: Box, marks: list[ChartMark]) -> None:
    x = box.x
    for mark in marks:
        _mark(ui, Box(x, box.cy - 7, 14, 14), mark)
        x += 30 + ui.text(mark.name, x + 18, box.cy, 14, palette.SECONDARY)


def _mark(ui: Ui, box: Box, mark: ChartMark) -> None:
    ui.fill(box, mark.colour)
    if mark.icon:
        ui.icon(mark.icon, box.cx, box.cy, box.w, palette.OUTLINE)
