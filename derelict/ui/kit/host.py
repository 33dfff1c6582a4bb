from typing import Protocol

from derelict.ui.input import Intent
from derelict.ui.settings import Settings
from derelict.ui.sounds import Sounds

from .textures import Textures


class Host(Protocol):
    """The window, as far as a screen needs it to draw itself and to answer a press."""

    textures: Textures
    settings: Settings
    sounds: Sounds
    device: str

    @property
    def pixels(self) -> tuple[int, int]: ...
    def prompt(self, intent: str, device: str | None = None) -> str: ...
    def prompt_for(self, device: str) -> None: ...
    def deliver(self, intent: Intent) -> None: ...
    def close_overlay(self) -> None: ...
