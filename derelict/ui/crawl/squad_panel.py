from functools import partial

from derelict.crawl.definitions.forces import Unit
from derelict.ui import art
from derelict.ui.art.palette import BORDER, PLAYERS, SECONDARY
from derelict.ui.kit import Box, Ui
from derelict.ui.kit.page import Passage
from derelict.ui.kit.text_entry import TextEntry
from derelict.ui.menus import parts
from derelict.ui.menus.browser import Entry
from derelict.ui.menus.new_game.draft import Draft
from derelict.ui.menus.new_game.seat_panel import TEAMS, SeatPanel
from derelict.ui.navigation import Navigator

from . import codex
from .squads import SquadEditor, squad_size

NAME_LETTERS = 24
TEAM_HINT = "Squads in a team pool their honor, and the teams’ turns alternate."
MOST_MARINES = 5


class SquadPanel(SeatPanel):
    """Lets each player choose a squad, its doctrine and team, and its marines' names, roles and order."""

    def __init__(self, app: Navigator, draft: Draft) -> None:
        super().__init__(app, draft)
        self.definitions, self.squads = draft.content.definitions, SquadEditor(draft)

    def _sheet(self, ui: Ui, room: Box) -> None:
        self._choices(ui, [cell for number in range(2) for cell in room.row(number, 38, 5).columns(2, 8)])
        self.draw_marines(ui, room.cut_top(93)[1])

    def draw_choices(self, ui: Ui, room: Box) -> None:
        self._choices(ui, [room.row(number, min(44, room.h / 4 - 4), 4) for number in range(4)])

    def draw_marines(self, ui: Ui, room: Box) -> None:
        models, most = self.draft.seats[self.seat].models, squad_size(self.definitions, self.draft.choices())
        limit = f" · only {most} go aboard: leaders, then the foremost" if most < len(models) else ""
        order = "Front first" if limit and ui.is_small else "Marching order, front first"
        ui.heading(order + limit, room.x, room.y + 8, room.w)
        _, room = room.cut_top(22 if ui.is_small else 25)
        for place in range(len(models)):
            if ui.is_small:
                self._marine_row(ui, room.row(place, min(44, (room.h + 3) / MOST_MARINES - 3), 3), place)
            else:
                self._marine(ui, room._replace(h=240).columns(MOST_MARINES, 8)[place], place)

    def _choices(self, ui: Ui, cells: list[Box]) -> None:
        draft, definitions, seat = self.draft, self.definitions, self.seat
        choices = draft.seats[seat]
        first, second, third, fourth = cells
        squad = definitions.squads[choices.squad]
        ui.entry("squad", first, "Squad", squad.name, self._pick_squad, hint=squad.text)
        self._holder(ui, second)
        doctrine = definitions.doctrines.get(choices.doctrine or "")
        name, hint = (
            (doctrine.name, doctrine.text) if doctrine else ("None", "A doctrine is the squad’s own edge.")
        )
        pick = self._pick_doctrine if definitions.doctrines else None
        ui.entry("doctrine", third, "Doctrine", name, pick, hint=hint)
        pick = self._pick_team if draft.players > 1 else None
        hint = TEAM_HINT if pick else "Teams need two players or more."
        ui.entry("team", fourth, "Team", TEAMS.get(choices.team if pick else None, "Other"), pick, hint=hint)

    def _marine(self, ui: Ui, box: Box, place: int) -> None:
        draft, seat = self.draft, self.seat
        unit, colour = self.definitions.units[draft.seats[seat].models[place]], PLAYERS[seat].colour
        ui.panel(box, "#0A101A", BORDER)
        ui.text(str(place + 1), box.x + 10, box.y + 17, 16, SECONDARY, bold=True)
        ui.image(art.glow, colour, ui.px(108), at=(box.cx, box.y + 54), opacity=0.3)
        parts.portrait(ui, unit.figure, colour, box.cx, box.y + 52, 84)
        values = (("shield", unit.defense), ("sword", unit.melee), ("heart", unit.hits))
        cells = Box(box.x + 8, box.y + 100, box.w - 16, 20).columns(3)
        for (icon, value), cell in zip(values, cells, strict=True):
            ui.icon(icon, cell.cx - 10, cell.cy, 16, SECONDARY)
            ui.text(str(value), cell.cx + 2, cell.cy, 15, bold=True)
        rows = Box(box.x + 5, box.y + 127, box.w - 10, 0)
        self._marine_controls(ui, place, *(rows.row(number, 34, 3) for number in range(3)))

    def _marine_row(self, ui: Ui, row: Box, place: int) -> None:
        figure = self.definitions.units[self.draft.seats[self.seat].models[place]].figure
        picture, row = row.cut_left(row.h, 4)
        parts.portrait(ui, figure, PLAYERS[self.seat].colour, picture.cx, picture.cy, picture.h)
        arrows, row = row.cut_right(90, 4)
        name, role = row.columns(2, 4)
        self._marine_controls(ui, place, name, role, arrows)

    def _marine_controls(self, ui: Ui, place: int, name_box: Box, role_box: Box, arrows: Box) -> None:
        seat = self.seat
        models, name = self.draft.seats[seat].models, self.squads.name(seat, place)
        unit = self.definitions.units[models[place]]
        rename = partial(self._rename, place)
        hint = f"Give {name} another name."
        ui.entry(("name", place), name_box, "", name, rename, icon="pencil", hint=hint)
        arms = ", ".join(self.definitions.weapons[arm].name for arm in unit.arms)
        hint = f"{unit.name}. {unit.text}\n{_numbers(unit)}  ·  {arms or 'Unarmed'}"
        pick = partial(self._pick_role, place) if len(self.squads.roles(seat, place)) > 1 else None
        ui.entry(("role", place), role_box, "", unit.name, pick, hint=hint)
        for by, cell in zip((-1, 1), arrows.columns(2, 3), strict=True):
            move = partial(self._move, ui, place, by) if 0 <= place + by < len(models) else None
            icon = (("arrow_up", "arrow_down") if ui.is_small else ("arrow_left", "arrow_right"))[by > 0]
            way = "toward the front" if by < 0 else "toward the rear"
            ui.button(("move", place, by), cell, "", move, icon=icon, hint=f"Move {name} {way}.")

    def _move(self, ui: Ui, place: int, by: int) -> None:
        self.squads.swap(self.seat, place, place + by)
        ui.focus = "move", place + by, by

    def _rename(self, place: int) -> None:
        accept = partial(self.squads.rename, self.seat, place)
        self.app.open(TextEntry(self.app, "Name", self.squads.name(self.seat, place), accept, NAME_LETTERS))

    def _pick_squad(self) -> None:
        pages = [codex.squad(self.definitions, key) for key in self.definitions.squads]
        self._pick("Squad", pages, self.draft.seats[self.seat].squad, self.squads.choose_squad)

    def _pick_doctrine(self) -> None:
        pages = [codex.doctrine(self.definitions, key) for key in self.definitions.doctrines]
        self._pick("Doctrine", pages, self.draft.seats[self.seat].doctrine, self.squads.choose_doctrine)

    def _pick_team(self) -> None:
        alone = "This squad keeps its own honor."
        pages = [
            Entry(key, name, [Passage(alone if key is None else TEAM_HINT, 17)])
            for key, name in TEAMS.items()
        ]
        self._pick("Team", pages, self.draft.seats[self.seat].team, self.squads.choose_team)

    def _pick_role(self, place: int) -> None:
        def choose(seat: int, unit: str) -> None:
            if (relieved := self.squads.choose_role(seat, place, unit)) is not None:
                role = self.definitions.units[self.draft.seats[seat].models[relieved]].name.lower()
                self.app.say(
                    f"That is one specialist too many, so {self.squads.name(seat, relieved)} is now a {role}."
                )

        pages = [codex.unit(self.definitions, key) for key in self.squads.roles(self.seat, place)]
        self._pick("Role", pages, self.draft.seats[self.seat].models[place], choose)


def _numbers(unit: Unit) -> str:
    values = {"Defense": unit.defense, "Melee": unit.melee, "Hits": unit.hits, "Move": unit.move}
    values |= {name: value for name, value in (("Command", unit.command), ("Psychic", unit.psychic)) if value}
    return "  ·  ".join(f"{name} {value}" for name, value in values.items())
