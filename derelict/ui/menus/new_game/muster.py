"""The new-game screen's squads: one tab for each player."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from derelict.core.setup import MOST_PLAYERS
from derelict.ui import art
from derelict.ui.art.palette import BORDER, PANEL, PLAYERS, SECONDARY, TEXT, mix
from derelict.ui.kit import Box, Ui
from derelict.ui.kit.page import Passage
from derelict.ui.kit.text_entry import TextEntry
from derelict.ui.menus import holders, parts
from derelict.ui.menus.browser import Entry, Picker
from derelict.ui.menus.codex import entries

from .draft import NAME_LETTERS, Draft

if TYPE_CHECKING:
    from derelict.ui.app import App

TEAMS = {None: "None", 0: "Team A", 1: "Team B"}
TEAM_HINT = "Squads in a team pool their honor, and the teams’ turns alternate."
MOST_MARINES = 5


class Muster:
    def __init__(self, app: "App", draft: Draft) -> None:
        self.app, self.draft, self.definitions = app, draft, draft.definitions
        self.seat = 0

    def compose(self, ui: Ui, box: Box) -> None:
        tabs, players = box.row(0, 42).columns(MOST_PLAYERS, 4), self.draft.players
        for seat in range(players):
            self._tab(ui, tabs[seat], seat)
        if players < MOST_PLAYERS:
            add, hint = partial(self._add_player, ui), "Bring a friend, or a squad for the bot."
            ui.button("add", tabs[players], "Add a player", add, icon="plus", hint=hint, size=15)
        sheet = Box(box.x, box.y + 46, box.w, box.h - 46)
        ui.panel(sheet, edge=mix(PANEL, PLAYERS[self.seat].colour, 0.7))
        self._sheet(ui, sheet.inset(14, 12))

    def _sheet(self, ui: Ui, room: Box) -> None:
        self._choices(ui, room)
        models, most = self.draft.seats[self.seat].models, self.draft.squad_size
        limit = f" · only {most} go aboard: leaders, then the foremost" if most < len(models) else ""
        ui.heading("Marching order, front first" + limit, room.x, room.y + 101, room.w)
        cards = Box(room.x, room.y + 118, room.w, room.h - 118).columns(MOST_MARINES, 8)
        for place in range(len(models)):
            self._marine(ui, cards[place], place)

    def _tab(self, ui: Ui, box: Box, seat: int) -> None:
        colour, holder = PLAYERS[seat].colour, self.app.seats.holder(seat)
        hint = f"Set up player {seat + 1}’s squad."
        lit = ui.control(("seat", seat), box, partial(setattr, self, "seat", seat), hint=hint)
        ui.slab(box, lit, colour if seat == self.seat else None)
        if seat == self.seat:
            ui.fill(Box(box.x, box.bottom - 3, box.w - 7, 3), colour)
        ui.image(art.player_badge, seat, ui.px(16), at=(box.x + 22, box.cy))
        ui.text(
            f"PLAYER {seat + 1}", box.x + 40, box.cy, 16, TEXT if seat == self.seat else SECONDARY, bold=True
        )
        ui.icon(holders.icon(holder), box.right - 24, box.cy, 22, SECONDARY)

    def _choices(self, ui: Ui, room: Box) -> None:
        draft, definitions, seat = self.draft, self.definitions, self.seat
        choices, holder = draft.seats[seat], self.app.seats.holder(seat)
        (first, second), (third, fourth) = (room.row(number, 38, 5).columns(2, 8) for number in range(2))
        squad = definitions.squads[choices.squad]
        ui.entry("squad", first, "Squad", squad.name, self._pick_squad, hint=squad.text)
        ui.entry("holder", second, "Played by", holder, self._pick_holder, hint=holders.explain(holder))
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
        models, name = draft.seats[seat].models, draft.name(seat, place)
        unit, colour = self.definitions.units[models[place]], PLAYERS[seat].colour
        ui.panel(box, "#0A101A", BORDER)
        ui.text(str(place + 1), box.x + 10, box.y + 17, 16, SECONDARY, bold=True)
        ui.image(art.glow, colour, ui.px(108), at=(box.cx, box.y + 54), opacity=0.3)
        parts.portrait(ui, unit.figure, colour, box.cx, box.y + 52, 84)
        values = (("shield", unit.defense), ("sword", unit.melee), ("heart", unit.hits))
        for (icon, value), cell in zip(
            values, Box(box.x + 8, box.y + 100, box.w - 16, 20).columns(3), strict=True
        ):
            ui.icon(icon, cell.cx - 10, cell.cy, 16, SECONDARY)
            ui.text(str(value), cell.cx + 2, cell.cy, 15, bold=True)
        rows = Box(box.x + 5, box.y + 127, box.w - 10, 0)
        rename = partial(self._rename, place)
        ui.entry(
            ("name", place),
            rows.row(0, 34, 3),
            "",
            name,
            rename,
            icon="pencil",
            hint=f"Give {name} another name.",
        )
        arms = ", ".join(self.definitions.weapons[arm].name for arm in unit.arms)
        hint = f"{unit.name}. {unit.text}\n{entries.numbers(unit)}  ·  {arms or 'Unarmed'}"
        pick = partial(self._pick_role, place) if len(draft.roles(seat, place)) > 1 else None
        ui.entry(("role", place), rows.row(1, 34, 3), "", unit.name, pick, hint=hint)
        for by, cell in zip((-1, 1), rows.row(2, 34, 3).columns(2, 3), strict=True):
            move = partial(self._move, ui, place, by) if 0 <= place + by < len(models) else None
            icon, way = ("arrow_left", "toward the front") if by < 0 else ("arrow_right", "toward the rear")
            ui.button(("move", place, by), cell, "", move, icon=icon, hint=f"Move {name} {way}.")

    def _add_player(self, ui: Ui) -> None:
        self.seat = self.draft.players
        self.draft.players += 1
        ui.focus = "seat", self.seat

    def _move(self, ui: Ui, place: int, by: int) -> None:
        self.draft.swap(self.seat, place, place + by)
        ui.focus = "move", place + by, by

    def _rename(self, place: int) -> None:
        accept = partial(self.draft.rename, self.seat, place)
        self.app.open(TextEntry(self.app, "Name", self.draft.name(self.seat, place), accept, NAME_LETTERS))

    def _pick(
        self, title: str, pages: Sequence[Entry], current: object, choose: Callable[..., object]
    ) -> None:
        pages = [page._replace(colour=PLAYERS[self.seat].colour) if page.figure else page for page in pages]
        self.app.open(Picker(self.app, title, pages, current, partial(choose, self.seat)))

    def _pick_squad(self) -> None:
        pages = [entries.squad(self.definitions, key) for key in self.definitions.squads]
        self._pick("Squad", pages, self.draft.seats[self.seat].squad, self.draft.choose_squad)

    def _pick_doctrine(self) -> None:
        pages = [entries.doctrine(self.definitions, key) for key in self.definitions.doctrines]
        self._pick("Doctrine", pages, self.draft.seats[self.seat].doctrine, self.draft.choose_doctrine)

    def _pick_team(self) -> None:
        alone = "This squad keeps its own honor."
        pages = [
            Entry(key, name, [Passage(alone if key is None else TEAM_HINT, 17)])
            for key, name in TEAMS.items()
        ]
        self._pick("Team", pages, self.draft.seats[self.seat].team, self.draft.choose_team)

    def _pick_holder(self) -> None:
        self._pick(
            "Played by", holders.entries(self.app), self.app.seats.holder(self.seat), self.app.seats.give
        )

    def _pick_role(self, place: int) -> None:
        def choose(seat: int, unit: str) -> None:
            if (relieved := self.draft.choose_role(seat, place, unit)) is not None:
                role = self.definitions.units[self.draft.seats[seat].models[relieved]].name.lower()
                self.app.say(
                    f"That is one specialist too many, so {self.draft.name(seat, relieved)} is now a {role}."
                )

        pages = [entries.unit(self.definitions, key) for key in self.draft.roles(self.seat, place)]
        self._pick("Role", pages, self.draft.seats[self.seat].models[place], choose)
