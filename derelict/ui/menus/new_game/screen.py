"""The new-game screen."""

from collections.abc import Callable
from functools import partial

from derelict.core import ENEMIES, MOST_PLAYERS, Setup
from derelict.script import BaseDefinitions, Named
from derelict.session import records
from derelict.session.rule_sets import RULE_SETS
from derelict.ui import art
from derelict.ui.art.palette import CONNECTION, SECONDARY
from derelict.ui.input import KEYBOARD, Intent
from derelict.ui.input.seats import ANYONE
from derelict.ui.kit import Box, Screen, Ui
from derelict.ui.kit.scaling import USUAL
from derelict.ui.kit.text_entry import TextEntry
from derelict.ui.kit.widgets import Press
from derelict.ui.menus import parts
from derelict.ui.menus.backdrop import backdrop
from derelict.ui.menus.browser import Entry, Picker
from derelict.ui.menus.navigation import MenuNavigator
from derelict.ui.names import player_name

from . import brood_rows, scenario_card
from .draft import SEED_DIGITS
from .scenario_picker import ScenarioPicker
from .seat_panel import SeatPanel

WHOLE = (1240, 710)
"""With a logical size of less than this, the screen is folded into sections."""
SECTIONS = ("Mission", "Options", "Players", "Marines")
SOLO = "You lead all the marines."
OWN_CHOICES = Named(name="Custom", text="Your own mix of rules and enemies. A preset sets them all at once.")


class NewGameScreen(Screen):
    app: MenuNavigator

    def __init__(self, app: MenuNavigator) -> None:
        super().__init__(app)
        self.draft = app.new_draft(app.settings.last_game, app.settings.last_seed)
        if app.settings.last_game is None:
            self.draft.choose_recommended()
        self._panels = {name: one.seat_panel(app, self.draft) for name, one in app.front_ends.items()}
        self.ui.focus = "scenario"
        self._opener = app.device
        self._section = SECTIONS[0]
        self._records = records.read()
        self._set_players(self.draft.players)

    @property
    def panel(self) -> SeatPanel:
        return self._panels[self.draft.rules.name]

    def compose(self, ui: Ui) -> None:
        self.draft.follow_devices(self.app.seats.have_own_devices(self.draft.players))
        backdrop(ui, dim=0.78)
        if ui.width < WHOLE[0] or ui.height < WHOLE[1]:
            self._compose_folded(ui)
            return
        stage = ui.box.centred(*USUAL)
        parts.bar(ui, -1, stage.y + 58)
        ui.text("NEW GAME", stage.x + 32, stage.y + 29, 24, bold=True, spacing=2)
        self._rules(ui, Box(stage.x + 396, stage.y + 10, 380, 38))
        self._invite(ui, stage.right - 32, stage.y + 29)
        ui.heading("The game", stage.x + 32, stage.y + 82, 340)
        self._mission(ui, Box(stage.x + 32, stage.y + 100, 340, 252))
        ui.heading("Optional rules", stage.x + 32, stage.y + 372, 340)
        self._options(ui, Box(stage.x + 32, stage.y + 390, 340, 240), 1)
        scenario_card.wide(ui, Box(stage.x + 396, stage.y + 74, 852, 112), self.draft, self._records)
        self.panel.compose(ui, Box(stage.x + 396, stage.y + 200, 852, 428))
        parts.bar(ui, stage.bottom - 76, stage.y + 77)
        self.back_button(Box(stage.x + 32, stage.bottom - 62, 140, 48))
        self._start_button(ui, Box(stage.right - 252, stage.bottom - 62, 220, 48))
        ui.caption(ui.hint, Box(stage.x + 200, stage.bottom - 71, 800, 66))

    def _compose_folded(self, ui: Ui) -> None:
        """Show one section at a time, under a row of tabs."""
        stage = ui.box.centred(min(ui.width - 16, 1000), ui.height)
        head, body = stage.cut_top(44 if ui.is_small else 56, 6)
        foot, body = body.cut_bottom(60 if ui.is_small else 76, 4)
        parts.bar(ui, -1, head.h + 1)
        parts.bar(ui, foot.y, foot.h + 1)
        back, *tabs, start = head.inset(0, 5).share_out([110, *[80] * len(SECTIONS), 140], 4)
        self.back_button(back)
        for name, tab in zip(SECTIONS, tabs, strict=True):
            ui.tab(name, tab, name, name == self._section, partial(setattr, self, "_section", name))
        self._start_button(ui, start)
        match self._section:
            case "Mission":
                left, right = body.cut_left(max(330, body.w * 0.45), 8)
                self._mission(ui, left)
                rules, right = right.cut_top(33, 4)
                self._rules(ui, rules)
                scenario_card.narrow(ui, right._replace(h=min(right.h, 289)), self.draft, self._records)
            case "Options":
                self._options(ui, body, 2)
            case "Players":
                invitation, body = body.cut_bottom(24)
                self.panel.compose(ui, body, self.panel.draw_choices)
                self._invite(ui, invitation.right, invitation.cy + 2)
            case _:
                self.panel.compose(ui, body, self.panel.draw_marines)
        ui.caption(ui.hint, foot, 14 if ui.is_small else 16)

    def _start_button(self, ui: Ui, box: Box) -> None:
        hint = "Board the hulk. These choices are remembered for next time."
        ui.button(
            "start", box, "START", self.start, accent=CONNECTION, prompt="next_action", hint=hint, size=20
        )

    def on_back(self) -> None:
        self._remember()
        self.app.show_title()

    def on_input(self, device: str, name: str) -> bool:
        is_start = self.app.bindings.intent(name, device) == "next_action"
        if is_start:
            self.start()
        return is_start

    def on_intent(self, intent: Intent) -> None:
        if intent.name == "menu" and intent.device != KEYBOARD:
            self._join(intent.device)
        else:
            super().on_intent(intent)

    def start(self) -> None:
        self.panel.free_spare_seats()
        self.app.start(self._remember())

    def _remember(self) -> Setup:
        setup, settings = self.draft.setup(), self.app.settings
        settings.last_game = self.draft.choices()._replace(seed=setup.seed)
        settings.last_seed = self.draft.seed
        self.app.keep_settings()
        return setup

    def _rules(self, ui: Ui, box: Box) -> None:
        draft = self.draft
        for rules, tab in zip(RULE_SETS.values(), box.columns(len(RULE_SETS), 4), strict=True):
            if first := draft.scenario if rules is draft.rules else next(iter(draft.suggested(rules)), None):
                label, hint = f"{rules.title.capitalize()} rules", self.app.front_ends[rules.name].summary
                ui.tab(
                    label, tab, label, rules is draft.rules, partial(draft.choose_scenario, first), hint=hint
                )

    def _invite(self, ui: Ui, right: float, y: float) -> None:
        if self.app.pads.names and (button := self.app.prompt("menu", self.app.pads.names[0])):
            right -= ui.text("to take a seat with your own pad", right, y, 15, SECONDARY, align="right") + 8
            right -= ui.image(art.key_cap, button, ui.px(22), False, at=(right, y), align="right") + 8
            ui.text("Press", right, y, 15, SECONDARY, align="right")
        else:
            ui.text(
                "Share the keyboard and mouse, or plug in a pad each", right, y, 15, SECONDARY, align="right"
            )

    def _mission(self, ui: Ui, box: Box) -> None:
        draft = self.draft
        rows = [box.row(number, min(44, (box.h + 3) / 7 - 3), 3) for number in range(7)]
        front_end = self.app.front_ends[draft.rules.name]
        enemies = partial(self._pick, "enemies", "enemies", front_end.enemy_list_page)
        difficulty = partial(self._pick, "difficulty", "difficulties", front_end.difficulty_page)
        choices: dict[str, tuple[Named, Press]] = {
            "scenario": (draft.all_scenarios[draft.scenario], self._pick_scenario),
            "enemies": (draft.table("enemies")[draft.enemies], enemies),
            "difficulty": (draft.table("difficulties")[draft.difficulty], difficulty),
        }
        presets = draft.content.definitions.presets
        if front_end.preset_page and presets:
            preset = presets[draft.preset] if draft.preset else OWN_CHOICES
            choices = {
                "preset": (preset, partial(self._pick, "preset", "presets", front_end.preset_page))
            } | choices
        hints = {key: chosen.text for key, (chosen, _) in choices.items()}
        if front_end.hulk_page:
            hulk = draft.table("hulks")[draft.hulk]
            choices["hulk"] = hulk, partial(self._pick, "hulk", "hulks", front_end.hulk_page)
            hints["hulk"] = f"{hulk.text} {hulk.trait}"
        for row, (key, (chosen, pick)) in zip(rows, choices.items(), strict=False):
            label = draft.rules.scenario_kind.removesuffix("s") if key == "scenario" else key
            ui.entry(key, row, label.capitalize(), chosen.name, pick, hint=hints[key])
        seed_row, players_row, *spare = rows[len(choices) :]
        if draft.rules.has_brood_seat:
            brood_rows.compose(self.app, ui, draft, *spare[:2])
        seed = "Random" if draft.seed is None else str(draft.seed)
        hint = (
            "The same seed and the same orders give the same game. Leave it empty for a new hulk each time."
        )
        ui.entry("seed", seed_row, "Seed", seed, self._edit_seed, icon="pencil", hint=hint)
        ui.text(
            "Players" if draft.brood_seat is None else "Squads", box.x + 14, players_row.cy, 16, SECONDARY
        )
        counts = players_row._replace(x=box.x + 110, w=box.w - 110).columns(MOST_PLAYERS, 4)
        for players, cell in enumerate(counts, 1):
            hint = (
                f"{players} players share one outcome, and each earns his own honor." if players > 1 else SOLO
            )
            press = partial(self._set_players, players)
            ui.tab(("players", players), cell, str(players), players == draft.players, press, hint=hint)

    def _options(self, ui: Ui, box: Box, columns: int) -> None:
        # What a preset switches on comes first, so that it shows without turning the page.
        usual = {
            key
            for one in self.draft.content.definitions.presets.values()
            for key in (*one.options, *one.with_own_devices)
        }
        options = sorted(self.draft.table("options").items(), key=lambda option: option[0] not in usual)
        by_key = {("option", key): option for key, option in options}
        for key, row in ui.paged("more", box, list(by_key), 36, 4, columns).items():
            on, switch = key[1] in self.draft.options, partial(self.draft.switch_option, key[1])
            ui.switch(key, row, by_key[key].name, on, switch, hint=by_key[key].text)

    def _pick_scenario(self) -> None:
        self.app.open(ScenarioPicker(self.app, self.draft))

    def _pick(self, field: str, kind: str, page: Callable[[BaseDefinitions, str], Entry]) -> None:
        draft = self.draft
        pages = [page(draft.rules.definitions(draft.content.definitions), key) for key in draft.table(kind)]
        choose = draft.choose_preset if field == "preset" else partial(setattr, draft, field)
        self.app.open(Picker(self.app, field, pages, getattr(draft, field), choose))

    def _edit_seed(self) -> None:
        def accept(text: str) -> None:
            self.draft.seed = int(text) if text else None

        text = "" if self.draft.seed is None else str(self.draft.seed)
        self.app.open(TextEntry(self.app, "Seed", text, accept, SEED_DIGITS, digits=True))

    def _set_players(self, players: int) -> None:
        self.panel.set_players(players)
        for panel in self._panels.values():
            panel.seat = min(panel.seat, players - 1)

    def _join(self, pad: str) -> None:
        """The pad that opened this screen is seated first, so that a friend's does not take that place.

        The keyboard is not, since whoever opened it with the mouse may now have picked up a pad.
        """
        seats, draft = self.app.seats, self.draft
        for device in (self._opener, pad):
            if seats.held_by(device) or device in (KEYBOARD, *seats.lost):
                continue
            in_play = range(draft.players + (draft.brood_seat is not None))
            if free := [seat for seat in in_play if seats.holder(seat) in (ANYONE, *seats.lost)]:
                seats.give(free[0], device)
            elif draft.players < MOST_PLAYERS:
                self.panel.set_players(draft.players + 1)
                seats.give(draft.players - 1, device)
        held = seats.held_by(pad)
        self.panel.seat = held[0] if held and held[0] < draft.players else self.panel.seat
        self.app.sounds.play("command" if held else "refuse")
        who = player_name(ENEMIES if held == [draft.brood_seat] else held[0], begins=False) if held else ""
        self.app.say(f"{pad} is {who}." if held else "Every seat is taken.")
