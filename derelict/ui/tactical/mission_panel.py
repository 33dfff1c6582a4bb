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
        left, chart = room.cut_left(360, 16)
        holder, marines = left.cut_top(38, 14)
        self._holder(ui, holder)
        self._chart_and_marines(ui, chart, marines)

    def draw_choices(self, ui: Ui, room: Box) -> None:
        self._holder(ui, room.row(0, 38))

    def draw_marines(self, ui: Ui, room: Box) -> None:
        marines, chart = room.columns(2, 8)
        self._chart_and_marines(ui, chart, marines)

    def _chart_and_marines(self, ui: Ui, chart: Box, marines: Box) -> None:
        view = self._opening()
        ui.panel(chart, "#0A101A", palette.BORDER)
        if isinstance(view, str):
            ui.paragraph(view, chart.inset(16), 15, palette.DANGER)
            return
        if view.rulebook.scenario.generated and self.draft.seed is None:
            ui.text("A new hulk for every seed", chart.cx, chart.cy, 17, palette.SECONDARY, align="centre")
        else:
            _chart(ui, chart.inset(12), view)
        self._marines(ui, marines, view)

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
        rows = min(ROWS, int((box.h - 24) // 34))
        columns = box.cut_top(24)[1].columns(max(1, -(-len(marines) // rows)), 6)
        for number, marine in enumerate(marines):
            row, unit = columns[number // rows].row(number % rows, (box.h - 24) / rows), view.unit(marine)
            if row.w > 160:
                picture, row = row.cut_left(44, 6)
                colour = palette.PLAYERS[self.seat].colour
                parts.portrait(ui, unit.figure, colour, picture.cx, row.cy, min(42, row.h))
            ui.text(marine.name, row.x, row.cy - 8, 16, bold=True, width=row.w)
            role = unit.name if ui.measure(unit.name, 14) <= row.w else unit.name.split()[-1].capitalize()
            ui.text(role, row.x, row.cy + 9, 14, palette.SECONDARY, width=row.w)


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
    box = box._replace(h=box.h - _legend(ui, box, [mark for mark in marked if marked[mark]]) - 6)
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


def _legend(ui: Ui, box: Box, marks: list[ChartMark]) -> float:
    """Draw the marks and their names along the bottom of a box, and return the height that they take."""
    x, y = box.x, box.bottom - LEGEND / 2
    for mark in marks:
        if x + 18 + ui.measure(mark.name, 14) > box.right:
            x, y = box.x, y - LEGEND
        _mark(ui, Box(x, y - 7, 14, 14), mark)
        x += 30 + ui.text(mark.name, x + 18, y, 14, palette.SECONDARY)
    return box.bottom - y + LEGEND / 2


def _mark(ui: Ui, box: Box, mark: ChartMark) -> None:
    ui.fill(box, mark.colour)
    if mark.icon:
        ui.icon(mark.icon, box.cx, box.cy, box.w, palette.OUTLINE)
