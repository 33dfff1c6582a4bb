"""Opening the window. Arcade is imported only then, since the import itself can need a display."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .app import App


class NoWindow(Exception):
    """There is no display, or no OpenGL 3.3."""


def _has_display() -> bool:
    return sys.platform != "linux" or bool(os.environ.get("DISPLAY"))


def go_headless() -> None:
    """Where there is no display, draw through EGL. It has to be said before Arcade is imported."""
    if not _has_display() and "arcade" not in sys.modules:
        os.environ["ARCADE_HEADLESS"] = "True"


def new_app(content: Any, size: tuple[int, int] = (1280, 720)) -> "App":
    from .app import App

    return App(content, size)
