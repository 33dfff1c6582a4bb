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
        "The size of text and panels. What has no room is folded away.",
        _percentages(90, 100, 110, 125, 150, 175, 200),
    ),
    SettingRow("tv", "Television", "Text to read from across the room, and a margin at the edges."),
    SettingRow("split_screen", "Split the screen", "Each player has a view while the squads are far apart."),
    SettingRow("rumble", "Rumble", "Your pad rumbles when the game begins to wait for you."),
    SettingRow("full_screen", "Full screen", "Fill the whole display."),
    SettingRow(
        "show_rules", "Rules in the log", "The log names each rule that fires, with its file and line."
    ),
)


class _SettingsDialog(Overlay):
    app: MenuNavigator

    def _list(self, title: str, rows: Sequence[SettingRow], *more: str) -> dict[str, Box]:
        """Draw the dialog and its settings, and give the places on show for those and for `more`."""
        ui, keys = self.ui, [*(row.setting for row in rows), *more]
        columns = 2 if len(keys) > 8 and not ui.is_small else 1
        room = self.dialog(title, 620 if columns == 1 else 1000, 164 + 43 * -(-len(keys) // columns))
        self._foot, room = room.cut_bottom(46, 8)
        places = ui.paged("page", room, keys, 34 if ui.is_small else 39, 4, columns)
        for row in rows:
            value, change = getattr(self.app.settings, row.setting), partial(self.app.change, row.setting)
            if (box := places.get(row.setting)) and row.choices:
                ui.chooser(row.setting, box, row.label, row.choices, value, change, hint=row.hint, share=0.46)
            elif box:
                ui.switch(row.setting, box, row.label, value, change, hint=row.hint)
        return places

    def _finish(self, ui: Ui) -> None:
        done, words = self._foot.cut_right(140, 12)
        hint = "Changes are kept at once."
        ui.button("done", done, "Done", self.on_back, prompt="back", accent=CONNECTION, hint=hint)
        ui.caption(ui.hint, words, 15, SECONDARY)


class SoundScreen(_SettingsDialog):
    def compose(self, ui: Ui) -> None:
        self._list("Sound and speech", SOUND_ROWS)
        self._finish(ui)


class SettingsScreen(_SettingsDialog):
    def compose(self, ui: Ui) -> None:
        places = self._list("Settings", ROWS, "sound", "controls")
        if box := places.get("sound"):
            hint = "Separate volumes, mute, and the marines' lines."
            sound, state = opener(self.app, SoundScreen), "Muted" if self.app.settings.mute else ""
            ui.entry("sound", box, "Sound and speech", state, sound, icon="chevron_right", hint=hint)
        if box := places.get("controls"):
            hint, controls = "See and change the keys and buttons.", opener(self.app, ControlsScreen)
            ui.entry("controls", box, "Controls", "", controls, icon="chevron_right", hint=hint)
        self._finish(ui)
