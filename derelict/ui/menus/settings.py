"""The settings overlay."""

from collections.abc import Mapping, Sequence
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


VOLUME = SettingRow("volume", "Volume", "How loud everything is.", _percentages(*range(10, 101, 10)))
SHARES = _percentages(*range(0, 101, 10))
SOUND_ROWS = (
    VOLUME,
    SettingRow("effects_volume", "Effects", "Shots, doors, dice and the enemy's cries.", SHARES),
    SettingRow("music_volume", "Music", "It grows with the threat.", SHARES),
    SettingRow("ambience_volume", "Ambience", "The drone, the tracker, and what moves behind walls.", SHARES),
    SettingRow("mute", "Mute", "No sound at all."),
    SettingRow("speech", "Marines speak", "A short written line, once in a while."),
)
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
    VOLUME,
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


class _SettingsDialog(Overlay):
    app: MenuNavigator

    def _rows(self, ui: Ui, room: Box, rows: Sequence[SettingRow]) -> None:
        for number, row in enumerate(rows):
            box, value = room.row(number, 39, 4), getattr(self.app.settings, row.setting)
            change = partial(self.app.change, row.setting)
            if row.choices:
                ui.chooser(row.setting, box, row.label, row.choices, value, change, hint=row.hint, share=0.42)
            else:
                ui.switch(row.setting, box, row.label, value, change, hint=row.hint)

    def _foot(self, ui: Ui, room: Box, last: Box) -> None:
        done = Box(room.x, room.bottom - 44, room.w, 44)
        hint = "Changes are kept at once."
        ui.button("done", done, "Done", self.on_back, prompt="back", accent=CONNECTION, hint=hint)
        ui.paragraph(ui.hint, Box(room.x, last.bottom + 12, room.w, 44), 16, SECONDARY)


class SoundScreen(_SettingsDialog):
    def compose(self, ui: Ui) -> None:
        room = self.dialog("Sound and speech", 620, 464)
        self._rows(ui, room, SOUND_ROWS)
        self._foot(ui, room, room.row(len(SOUND_ROWS) - 1, 39, 4))


class SettingsScreen(_SettingsDialog):
    def compose(self, ui: Ui) -> None:
        room = self.dialog("Settings", 620, 679)
        self._rows(ui, room, ROWS)
        box, hint = room.row(len(ROWS), 39, 4), "Separate volumes, mute, and the marines' lines."
        sound, state = opener(self.app, SoundScreen), "Muted" if self.app.settings.mute else ""
        ui.entry("sound", box, "Sound and speech", state, sound, icon="chevron_right", hint=hint)
        box, hint = room.row(len(ROWS) + 1, 39, 4), "See and change the keys and buttons."
        controls = opener(self.app, ControlsScreen)
        ui.entry("controls", box, "Controls", "", controls, icon="chevron_right", hint=hint)
        self._foot(ui, room, box)
