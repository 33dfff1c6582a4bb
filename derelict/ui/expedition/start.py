from functools import partial

from derelict.catalog import ContentError
from derelict.core import MOST_PLAYERS, BadSetup, Seat
from derelict.expedition import texts
from derelict.session import codes, expedition_saves, service
from derelict.session.expedition import Expedition, today
from derelict.ui import art
from derelict.ui.art import ships
from derelict.ui.art.palette import CONNECTION, OBJECTIVE, SECONDARY, THREAT
from derelict.ui.crawl import codex
from derelict.ui.input import KEYBOARD, Intent
from derelict.ui.input.seats import ANYONE
from derelict.ui.kit import Box, Screen, Ui
from derelict.ui.kit.text_entry import TextEntry
from derelict.ui.menus import holders, parts
from derelict.ui.menus.browser import Picker
from derelict.ui.menus.navigation import opener
from derelict.ui.menus.parts import Button

from .drawing import graveyard
from .party import ExpeditionNavigator
from .service_record import ServiceRecordScreen

LONGEST_CODE = 60


class StartScreen(Screen):
    """Offers the expeditions, those in progress first, beside the party that will go."""

    app: ExpeditionNavigator

    def __init__(self, app: ExpeditionNavigator) -> None:
        super().__init__(app)
        self.content = app.content.definitions
        self.squads = [
            Seat().squad if Seat().squad in self.content.squads else next(iter(self.content.squads))
        ]
        self.depth, self._open_depth = 0, service.read().open_depth
        self._choices, self._opener = self._ways_to_start(), app.device
        self._leg_count = min(len(plan.legs) for plan in self.content.expeditions.values())
        app.seats.clear()

    def compose(self, ui: Ui) -> None:
        graveyard(ui, 0, 0.25)
        edge, height = (6, 32) if ui.is_small else (16, 46)
        bar, room = ui.box.cut_top(38 if ui.is_small else 54)
        parts.bar(ui, -1, bar.h + 1)
        x = edge + ui.text("EXPEDITION", edge, bar.cy, 18 if ui.is_small else 24, bold=True, spacing=2) + 20
        ui.text("A run of boardings with the same marines", x, bar.cy + 1, 15, SECONDARY)
        foot, room = room.cut_bottom(64 if ui.is_small else 76)
        parts.bar(ui, foot.y, foot.h + 1)
        if room.h >= 480:
            strip, room = room.cut_top(min(220, room.h - 350))
            self._legs(ui, strip.centred(min(strip.w - 2 * edge, 1040), strip.h))
        room = room.centred(min(room.w - 2 * edge, 1040), room.h - edge)
        left, right = room.cut_left(room.w * 0.42, 2 * edge)
        ui.heading("Set out", left.x, left.y + 10, left.w)
        for key, box in ui.paged("ways", left.cut_top(24)[1], list(self._choices), height).items():
            label, icon, press, hint = self._choices[key]
            accent = CONNECTION if key == next(iter(self._choices)) else None
            ui.button(key, box, label, press, icon=icon, hint=hint, accent=accent)
        self._party(ui, right, height)
        self.back_button(bar.inset(edge, edge / 2).cut_right(118)[0])
        ui.caption(ui.hint, foot.centred(room.w, foot.h - 6), 14 if ui.is_small else 17)

    def on_back(self) -> None:
        self.app.show_title()

    def on_intent(self, intent: Intent) -> None:
        if intent.name == "menu" and intent.device != KEYBOARD:
            self._join(intent.device)
        else:
            super().on_intent(intent)

    def _ways_to_start(self) -> dict[object, Button]:
        app, ways = self.app, dict[object, Button]()
        for one in expedition_saves.in_progress():
            label = f"Continue: leg {one.about.leg} of {one.about.legs}" if one.about else "A damaged save"
            hint = one.about.line if one.about else one.problem
            ways["continue", len(ways)] = Button(
                label, "play", partial(app.resume_expedition, one.path), hint
            )
        for key, plan in sorted(self.content.expeditions.items(), key=lambda one: len(one[1].legs)):
            hint = f"{plan.text} It is saved as you go, so you can stop at any time."
            ways["plan", key] = Button(plan.name, plan.icon, partial(self._start, key), hint)
        daily = f"The same chart for everyone on {today()}, at normal depth."
        shared = "Play the chart that a friend played. An expedition’s code is in its menu."
        record = "Your commendations, expeditions and games."
        return ways | {
            "daily": Button("Today’s expedition", "calendar_today", partial(self._start, None), daily),
            "code": Button("Enter a code", "form_textbox", self._ask_code, shared),
            "record": Button("Service record", "medal", opener(app, ServiceRecordScreen), record),
        }

    def _legs(self, ui: Ui, box: Box) -> None:
        """Draw a wreck for each leg of the expedition that was last in focus."""
        match ui.focus:
            case ("plan", str(key)):
                self._leg_count = len(self.content.expeditions[key].legs)
        styles = [one.look.style for one in self.content.hulks.values()]
        first, *cells = box.columns(self._leg_count + 1)
        ui.image(ships.cutter, ui.px(70), at=(first.cx, first.cy))
        for leg, cell in enumerate(cells):
            at, length = (cell.cx, cell.cy + box.h * 0.1 * (-1) ** leg), min(cell.w * 0.9, box.h)
            if cell is cells[-1]:
                ui.image(art.glow, THREAT, 128, at=at, size=(length * 1.8, length * 1.2), opacity=0.5)
            ui.image(ships.hulk, styles[leg % len(styles)], leg, ui.px(length), at=at, slow=True)

    def _party(self, ui: Ui, box: Box, height: float) -> None:
        app, content = self.app, self.content
        ui.heading("The party", box.x, box.y + 10, box.w)
        rows = [box.cut_top(24)[1].row(number, height, 4) for number in range(MOST_PLAYERS + 3)]
        levels = {0: "Normal"} | {
            one.level: f"{one.level}: {one.name}" for one in content.depths_to(self._open_depth).values()
        }
        hardships = [
            one.text or " ".join(texts.rules_text(content, one))
            for one in content.depths.values()
            if one.level == self.depth
        ]
        hint = " ".join(
            [*hardships, *["Those before it hold too."] * (self.depth > 1), "A win opens the next depth."]
        )
        choose = partial(setattr, self, "depth")
        ui.chooser(
            "depth", rows[0], "Depth", dict(sorted(levels.items())), self.depth, choose, hint=hint, share=0.72
        )
        counts = {count: str(count) for count in range(1, MOST_PLAYERS + 1)}
        hint = "Each player has a squad. More can join between two boardings."
        ui.chooser(
            "players", rows[1], "Players", counts, len(self.squads), self._set_players, hint=hint, share=0.72
        )
        for seat, key in enumerate(self.squads):
            badge, row = rows[2 + seat].cut_left(24)
            held, squad = row.cut_right(118, 4)
            ui.image(art.player_badge, seat, ui.px(16), at=(badge.x + 9, badge.cy))
            one, holder = content.squads[key], app.seats.holder(seat)
            ui.entry(("squad", seat), squad, "", one.name, partial(self._pick_squad, seat), hint=one.text)
            pick = partial(holders.pick, app, "Played by", seat)
            ui.entry(("holder", seat), held, "", holder, pick, hint=holders.explain(holder))
        if app.pads.names and (button := app.prompt("menu", app.pads.names[0])):
            row = rows[2 + len(self.squads)]
            ui.text(f"Press {button} to take a seat with your own pad", row.x, row.y + 12, 14, OBJECTIVE)

    def _set_players(self, players: int) -> None:
        unused = [key for key in self.content.squads if key not in self.squads]
        self.squads = [*self.squads, *unused, *self.squads * MOST_PLAYERS][:players]
        for seat in range(players, MOST_PLAYERS):
            self.app.seats.give(seat, ANYONE)

    def _pick_squad(self, seat: int) -> None:
        pages = [codex.squad(self.content, key) for key in self.content.squads]
        self.app.open(
            Picker(self.app, "Squad", pages, self.squads[seat], partial(self.squads.__setitem__, seat))
        )

    def _join(self, pad: str) -> None:
        """The pad that opened this screen is seated first, so that a friend's does not take that place."""
        seats = self.app.seats
        for device in (self._opener, pad):
            free = [seat for seat in range(MOST_PLAYERS) if seats.holder(seat) == ANYONE]
            if free and device != KEYBOARD and not seats.held_by(device):
                self._set_players(max(len(self.squads), free[0] + 1))
                seats.give(free[0], device)
        self.app.sounds.play("command" if seats.held_by(pad) else "refuse")

    def _ask_code(self) -> None:
        self.app.open(TextEntry(self.app, "Code", "", self._read_code, LONGEST_CODE))

    def _read_code(self, text: str) -> None:
        try:
            meant = codes.read(self.app.content, text)
        except BadSetup as error:
            self._refuse(error)
            return
        if isinstance(meant, codes.SharedExpedition):
            self._start(meant.plan, meant.seed, meant.depth)
        else:
            self.app.start(meant)

    def _start(self, plan: str | None, seed: int | None = None, depth: int | None = None) -> None:
        """With no plan, start today's expedition."""
        # The play screen declines what the player does not want to be asked, so the rules may ask everything.
        content, seats = self.app.content, [Seat(squad, ask="sighted") for squad in self.squads]
        try:
            if plan is None:
                expedition = Expedition.daily(content, seats)
            else:
                expedition = Expedition.start(
                    content, plan, seats, seed, self.depth if depth is None else depth
                )
        except (BadSetup, ContentError) as error:
            self._refuse(error)
        else:
            self.app.play_expedition(expedition)

    def _refuse(self, error: Exception) -> None:
        self.app.sounds.play("refuse")
        self.app.say(str(error))
