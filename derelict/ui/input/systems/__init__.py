"""Keys by their places. Pyglet gives only what a key types, so each system is asked for the rest."""

import sys
from importlib import import_module
from typing import TYPE_CHECKING, Any

import pyglet

from derelict.ui.input.layout import LaidKey


class HeadlessKeys:
    """Is mixed into a window that has no keyboard. Each system's class has the same methods."""

    def read_layout(self) -> dict[str, LaidKey]:
        """Say what the layout in use puts at each place."""
        return {}

    def by_place(self, symbol: int) -> int:
        """Give the symbol that a pressed key would have on a US keyboard."""
        return symbol


def _system_keys() -> Any:
    if pyglet.options.headless:
        return HeadlessKeys
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "x11")
    return import_module(f"{__name__}.{system}").Keys


if TYPE_CHECKING:
    SystemKeys = HeadlessKeys
else:
    SystemKeys = _system_keys()
