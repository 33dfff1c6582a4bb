from functools import partial

from derelict.session import codes
from derelict.ui.art.palette import CONNECTION, SECONDARY
from derelict.ui.kit import Overlay, Ui
from derelict.ui.menus import holders
from derelict.ui.menus.codex import Codex
from derelict.ui.menus.controls import ControlsScreen
from derelict.ui.menus.navigation import opener
from derelict.ui.menus.parts import Button
from derelict.ui.menus.pause import BasePauseMenu
from derelict.ui.menus.settings import SettingsScreen
from derelict.ui.names import player_name

from .memorial import Memorial
from .party import ExpeditionNavigator, Party


class ExpeditionMenu(BasePauseMenu):
    """The pause menu of an expedition, which saves itself and so has no Save."""

    app: ExpeditionNavigator

    def __init__(self, party: Party) -> None:
        super().__init__(party.app)
        self.party = party

    def compose(self, ui: Ui) -> None:
        party, seats = self.party, self.app.seats
        room = self.dialog("Paused", 760, 520)
        foot, room = room.cut_bottom(42, 4)
        left, right = room.columns(2, 16)
        buttons, height = {one.label: one for one in self._buttons()}, 28 if ui.is_small else 42
        for label, box in ui.paged("buttons", left, list(buttons), height, 3).items():
            _, icon, press, hint = buttons[label]
            accent = CONNECTION if label == "Resume" else None
            ui.button(label, box, label, press, icon=icon, hint=hint, accent=accent, size=16)
        ui.heading("Who plays", right.x, right.y + 10, right.w)
        for seat in party.seats:
            row, holder = right._replace(y=right.y + 26).row(seat, height, 3), seats.holder(seat)
            own, row = row.cut_left(row.w * 0.5, 4)
            holders.name_entry(self.app, ui, own, seat, f"Player {seat + 1}")
            pick = partial(holders.pick, self.app, player_name(seat), seat, party.state.seed)
            ui.entry(("holder", seat), row, "", holder, pick, hint=holders.explain(holder))
        y = right.y + 44 + len(party.seats) * (height + 3)
        ui.heading("The code of this chart", right.x, y, right.w)
        ui.text(codes.of_expedition(party.state), right.x, y + 26, 18, bold=True, width=right.w)
        ui.paragraph(ui.hint, foot, 15, SECONDARY)

    def _buttons(self) -> list[Button]:
        app, party, game = self.app, self.party, self.party.expedition.game
        in_force = "The goal, how to withdraw, your relics and the enemy’s adaptations."
        kept = "It could not be saved, and will be lost." if self._cannot_save else "Every step is kept."
        abandon = None if party.expedition.over else lambda: app.open(AbandonDialog(party))
        return [
            Button("Resume", "play", self.on_back, "Back to the expedition."),
            *([Button("Briefing", "flag", partial(app.brief, game), in_force)] if game else []),
            Button("Memorial", "candle", lambda: app.open(Memorial(party)), "Those who have fallen."),
            Button("Codex", "book_open_variant", opener(app, Codex), "The rules, and all you may meet."),
            Button("Controls", "keyboard", opener(app, ControlsScreen), "See and change keys and buttons."),
            Button("Settings", "cog", opener(app, SettingsScreen), "Speed, sound and display."),
            Button("Abandon", "flag_remove", abandon, "End the expedition, as a loss."),
            Button("Quit to title", "exit_run", self._quit, kept),
        ]


class AbandonDialog(Overlay):
    """Asks before an expedition is given up."""

    def __init__(self, party: Party) -> None:
        super().__init__(party.app)
        self.party = party

    def compose(self, ui: Ui) -> None:
        foot, room = self.dialog("Abandon the expedition?", 560, 230).cut_bottom(44, 8)
        ui.paragraph("It ends here, and goes into your service record as a loss.", room, 17)
        keep, abandon = foot.columns(2, 8)
        ui.button("keep", keep, "Keep going", self.on_back, prompt="back")
        ui.button("abandon", abandon, "Abandon", self.party.abandon, icon="flag_remove")
