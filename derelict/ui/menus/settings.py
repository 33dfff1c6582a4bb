"""The settings overlay."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from derelict.ui.art.palette import CONNECTION, SECONDARY
from derelict.ui.kit import Box, Overlay, Ui

from .controls import ControlsScreen
from .navigation import MenuNavigator, opener


class SettingRow(NamedTuple):
    """One setting, as the settings screen offers it."""

    setting: str
    label: str
    hint: str
    choices: Mapping[Any, str] | None = None
    """A setting with no choices is a switch."""


def _percentages(*numbers: int) -> dict[float, str]:
    return {number / 100: f"{number}%" for number in numbers}


ROWS = (
    SettingRow(
        "auto_overwatch",
        "Automatic overwatch",
        "When you move on from a marine, his unspent actions become overwatch, or guard if he cannot fire.",
    ),
    SettingRow(
        "confirm_end_turn", "Ask before ending a turn", "You are asked first if a marine has not acted."
    ),
    SettingRow(
        "ask",
        "Offer command points",
        "When the enemy turn stops to let you spend a command point, or play an any-time card.",
        {"attacked": "When attacked", "sighted": "Also on sighting", "never": "Never"},
    ),
    SettingRow(
        "speed",
        "Speed",
        "How fast moves, dice and the enemy turn are shown. A press always skips ahead.",
        {"slow": "Slow", "normal": "Normal", "fast": "Fast", "instant": "Instant"},
    ),
    SettingRow("reduced_motion", "Reduced motion", "Nothing shakes, slides or pulses."),
    SettingRow("volume", "Volume", "How loud the sounds are.", _percentages(*range(10, 101, 10))),
    SettingRow("mute", "Mute", "No sound at all."),
    SettingRow(
        "interface_scale",
        "Interface scale",
        "The size of text and panels. A screen grows only as far as it still fits the window.",
        _percentages(70, 80, 90, 100, 110),
    ),
    SettingRow("full_screen", "Full screen", "Fill the whole display."),
    SettingRow(
        "show_rules", "Rules in the log", "The log names each rule that fires, with its file and line."
    ),
)


class SettingsScreen(Overlay):
    app: MenuNavigator

    def compose(self, ui: Ui) -> None:
        app = self.app
        room = self.dialog("Settings", 620, 679)
        for number, row in enumerate(ROWS):
            box, value = room.row(number, 39, 4), getattr(app.settings, row.setting)
            change = partial(app.change, row.setting)
            if row.choices:
                ui.chooser(row.setting, box, row.label, row.choices, value, change, hint=row.hint, share=0.42)
            else:
                ui.switch(row.setting, box, row.label, value, change, hint=row.hint)
        box, hint = room.row(len(ROWS), 39, 4), "See and change the keys and buttons."
        controls = opener(app, ControlsScreen)
        ui.entry("controls", box, "Controls", "", controls, icon="chevron_right", hint=hint)
        done = Box(room.x, room.bottom - 44, room.w, 44)
        hint = "Changes are kept at once."
        ui.button("done", done, "Done", self.on_back, prompt="back", accent=CONNECTION, hint=hint)
        ui.paragraph(ui.hint, Box(room.x, box.bottom + 12, room.w, 44), 16, SECONDARY)
