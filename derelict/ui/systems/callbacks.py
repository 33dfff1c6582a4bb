"""Errors in the code that Windows and macOS call back, which ctypes would only print."""

import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

import pyglet

OURS = ("derelict.", "arcade.")
"""Arcade calls each frame. An error of pyglet's alone, as over some odd device, is no reason to stop."""


@contextmanager
def callback_errors_raised() -> Iterator[None]:
    """End the event loop at an error in a callback, and raise it, as happens by itself under Linux."""
    errors: list[BaseException] = []
    usual = sys.unraisablehook

    def catch(lost: "sys.UnraisableHookArgs") -> None:
        if "ctypes callback" in (lost.err_msg or "") and lost.exc_value and _stops_us(lost.exc_value):
            errors.append(lost.exc_value)
            pyglet.app.exit()
        else:
            usual(lost)

    sys.unraisablehook = catch
    try:
        yield
    finally:
        sys.unraisablehook = usual
    if errors:
        raise errors[0]


def _stops_us(error: BaseException) -> bool:
    modules = (frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_tb(error.__traceback__))
    return threading.current_thread() is threading.main_thread() and (
        isinstance(error, KeyboardInterrupt) or any(name.startswith(OURS) for name in modules)
    )
