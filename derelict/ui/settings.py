"""The player's settings."""

import json
import os
from contextlib import suppress
from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError, field_serializer

from derelict.core import Asking, Setup
from derelict.session.folders import home
from derelict.session.saves.states import plain

FILE = "settings.json"
Speed = Literal["slow", "normal", "fast", "instant"]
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
    mute: bool = False
    reduced_motion: bool = False
    interface_scale: float = Field(default=1, ge=0.5, le=2)
    full_screen: bool = False
    keys: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    buttons: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """`keys` and `buttons` hold only the intents that the player has rebound."""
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

    @field_serializer("last_game")
    def _by_field_name(self, setup: Setup | None) -> Any:
        return plain(setup)

    def save(self) -> None:
        """Write the file, unless it is from a newer version."""
        with suppress(OSError, ValueError):
            if _is_newer(_stored()):
                return
        home().mkdir(parents=True, exist_ok=True)
        # Two running copies must not write the same draft.
        draft = home() / f"settings.{os.getpid()}.new"
        draft.write_text(self.model_dump_json(indent=2), encoding="utf-8")
        draft.replace(home() / FILE)


def load_settings() -> tuple[Settings, str]:
    """Give the settings, and a warning for the player if the file could not be used."""
    try:
        stored = _stored()
        if _is_newer(stored):
            return Settings(), "Your settings are from a newer version of Derelict, so changes are not kept."
        return Settings.model_validate_json(json.dumps(stored)), ""
    except FileNotFoundError:
        return Settings(), ""
    except OSError as error:
        return Settings(), f"Your settings could not be read: {error.strerror}."
    except ValidationError as error:
        first = error.errors()[0]
        cause = ": ".join(filter(None, (".".join(map(str, first["loc"])), first["msg"])))
    except UnicodeError:
        cause = "the file is not UTF-8"
    except ValueError as error:
        cause = f"the file is not JSON: {error}"
    with suppress(OSError):
        (home() / FILE).replace(home() / "settings.broken.json")
    return Settings(), f"Your settings were set aside as settings.broken.json ({cause})."


def _stored() -> Any:
    try:
        return json.loads((home() / FILE).read_bytes())
    except RecursionError as error:
        raise ValueError("it is nested too deeply") from error


def _is_newer(stored: Any) -> bool:
    number = stored.get("format") if isinstance(stored, dict) else None
    return isinstance(number, int) and number > Settings().format
