"""The player's settings."""

import json
import os
from itertools import count
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, Field, ValidationError, field_serializer

from derelict.core import Asking, Setup
from derelict.core.setup import MOST_SEATS
from derelict.core.text_files import decode_text
from derelict.session.folders import home
from derelict.session.replacing import replace
from derelict.session.saves.states import plain

FILE = "settings.json"
TABLES = ("keys", "buttons", "mods")
MOST_FAULTS = 4
"""A warning names no more than these."""
LONGEST_NAME = 12
Name = Annotated[str, Field(max_length=LONGEST_NAME)]
Speed = Literal["slow", "normal", "fast", "instant"]
Channel = Literal["effects", "music", "ambience"]
PACE: dict[Speed, float] = {"slow": 1.7, "normal": 1.0, "fast": 0.5, "instant": 0.0}


class Settings(BaseModel):
    """The player's settings, which are kept as JSON in the data folder."""

    format: Literal[1] = 1
    auto_overwatch: bool = True
    confirm_end_turn: bool = True
    ask: Asking = "attacked"
    """This says when you are offered a command point in the enemy turn."""
    speed: Speed = "normal"
    volume: float = Field(default=0.7, ge=0, le=1)
    effects_volume: float = Field(default=1, ge=0, le=1)
    music_volume: float = Field(default=1, ge=0, le=1)
    ambience_volume: float = Field(default=1, ge=0, le=1)
    """Each of these three is a share of `volume`."""
    mute: bool = False
    speech: bool = True
    reduced_motion: bool = False
    interface_scale: float = Field(default=1, ge=0.5, le=2)
    tv: bool = False
    """If True, text is large enough to read across a room, and the picture keeps clear of the edges."""
    full_screen: bool = False
    split_screen: bool = True
    rumble: bool = True
    names: tuple[Name, ...] = Field(default=(), max_length=MOST_SEATS)
    """These are the players' names, by seat. One who has none goes by his number."""
    keys: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    buttons: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """`keys` and `buttons` hold only the intents that the player has rebound."""
    keys_by_place: bool = False
    """If False, `keys` go by their characters, and the window has yet to find their places."""
    show_rules: bool = False
    mods: dict[str, bool] = Field(default_factory=dict)
    """This lists the mods in order, and says whether each is switched on."""
    last_game: Setup | None = None
    last_seed: int | None = None
    """This is None unless a seed was typed for the last game."""

    @property
    def pace(self) -> float:
        """An animation's duration is multiplied by this."""
        return PACE[self.speed]

    def name_of(self, seat: int) -> str:
        return " ".join(self.names[seat].split()) if 0 <= seat < len(self.names) else ""

    def gain(self, channel: Channel) -> float:
        """Give what a sound's samples are multiplied by. It is squared, since the ear hears ratios."""
        share: float = getattr(self, f"{channel}_volume")
        return 0 if self.mute else (self.volume * share) ** 2

    @field_serializer("last_game")
    def _by_field_name(self, setup: Setup | None) -> Any:
        return plain(setup)

    def save(self) -> str:
        """Write the file, unless a newer version did. Give the name of a faulty one's backup."""
        found = _read()
        if found.is_newer:
            return ""
        backup = _back_up(found.data) if found.faults else ""
        home().mkdir(parents=True, exist_ok=True)
        # Two running copies must not write the same draft.
        draft = home() / f"settings.{os.getpid()}.new"
        draft.write_text(self.model_dump_json(indent=2), encoding="utf-8")
        replace(draft, home() / FILE)
        return backup


class SettingsFile(NamedTuple):
    """The settings file's bytes, the settings that could be had from them, and what could not."""

    data: bytes
    settings: Settings
    faults: tuple[str, ...] = ()
    is_newer: bool = False


def load_settings() -> tuple[Settings, str]:
    """Give the settings, and a warning for the player if any of the file could not be used."""
    try:
        found = _read()
    except OSError as error:
        return Settings(), f"Your settings could not be read: {error.strerror}."
    if found.is_newer:
        return found.settings, "Your settings are from a newer version of Derelict, so changes are not kept."
    if not found.faults:
        return found.settings, ""
    try:
        outcome = f"The file as it was is kept as {found.settings.save()}."
    except OSError as error:
        outcome = f"The file could not be mended: {error.strerror}."
    more = f"; and {extra} more" if (extra := len(found.faults) - MOST_FAULTS) > 0 else ""
    return (
        found.settings,
        f"Left out of your settings: {'; '.join(found.faults[:MOST_FAULTS])}{more}. {outcome}",
    )


def _read() -> SettingsFile:
    try:
        data = (home() / FILE).read_bytes()
    except FileNotFoundError:
        return SettingsFile(b"", Settings())
    try:
        stored = json.loads(decode_text(data))
    except UnicodeError:
        cause = "is not UTF-8"
    except RecursionError:
        cause = "is nested too deeply"
    except ValueError as error:
        cause = f"is not JSON ({error})"
    else:
        if isinstance(stored, dict):
            return _salvage(data, stored)
        cause = "is not a JSON object"
    return SettingsFile(data, Settings(), (f"everything, as the file {cause}",))


def _salvage(data: bytes, stored: dict[str, Any]) -> SettingsFile:
    """Judge each value, and each binding and mod, by itself."""
    if isinstance(number := stored.get("format"), int) and number > Settings().format:
        return SettingsFile(data, Settings(), is_newer=True)
    good: dict[str, Any] = {}
    faults = []
    for name, value in stored.items():
        if name in TABLES and isinstance(value, dict):
            judged = {entry: _fault(name, {entry: one}) for entry, one in value.items()}
            good[name] = {entry: value[entry] for entry, fault in judged.items() if not fault}
            faults += [f"{name}.{entry} ({fault})" for entry, fault in judged.items() if fault]
        elif fault := _fault(name, value):
            faults.append(f"{name} ({fault})")
        else:
            good[name] = value
    return SettingsFile(data, Settings.model_validate_json(json.dumps(good)), tuple(faults))


def _fault(name: str, value: object) -> str:
    if name not in Settings.model_fields:
        return "There is no such setting"
    try:
        Settings.model_validate_json(json.dumps({name: value}))
    except ValidationError as error:
        return error.errors()[0]["msg"]
    return ""


def _back_up(data: bytes) -> str:
    names = (f"settings.broken{f'.{number}' * (number > 1)}.json" for number in count(1))
    name = next(name for name in names if not os.path.lexists(home() / name))
    with (home() / name).open("xb") as backup:
        backup.write(data)
    return name
