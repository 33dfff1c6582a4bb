"""A closed terminal or a shutdown acts as Ctrl-C does, so that a game is saved first."""

import signal
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

CTRL_C_EVENT = 0
SECONDS_TO_SAVE = 5
"""Windows waits no longer than this for a program whose console was closed."""


@contextmanager
def hang_up_interrupts() -> Iterator[None]:
    with ExitStack() as restore:
        for number in signal.Signals:
            if number.name in ("SIGHUP", "SIGTERM") and signal.getsignal(number) == signal.SIG_DFL:
                signal.signal(number, signal.default_int_handler)
                restore.callback(signal.signal, number, signal.SIG_DFL)
        if sys.platform == "win32":
            import ctypes

            handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(_on_console_event)
            ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
            _handlers.append(handler)
        yield


_handlers: list[object] = []
"""Windows may call one for as long as the program runs."""


def _on_console_event(event: int) -> bool:
    """Windows calls this on a thread of its own, and ends the program when it returns."""
    if event != CTRL_C_EVENT:
        signal.raise_signal(signal.SIGINT)
        time.sleep(SECONDS_TO_SAVE)
    return False
