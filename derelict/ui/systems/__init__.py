"""What the window needs of Linux, Windows and macOS, where pyglet lacks it or has it wrong."""

import sys
from importlib import import_module
from typing import TYPE_CHECKING, Any

import pyglet

from .base import BaseSystem


def _this_system() -> Any:
    if pyglet.options.headless:
        return BaseSystem
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "x11")
    return import_module(f"{__name__}.{system}").System


if TYPE_CHECKING:
    System = BaseSystem
else:
    System = _this_system()
