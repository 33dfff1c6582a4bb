"""The `derelict` command."""

import multiprocessing
import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

INTERRUPTED = 130


@contextmanager
def _hang_up_interrupts() -> Iterator[None]:
    """A closed terminal or a shutdown acts as Ctrl-C does, so that a game is saved first."""
    with ExitStack() as restore:
        for number in signal.Signals:
            if number.name in ("SIGHUP", "SIGTERM") and signal.getsignal(number) == signal.SIG_DFL:
                signal.signal(number, signal.default_int_handler)
                restore.callback(signal.signal, number, signal.SIG_DFL)
        yield


@_hang_up_interrupts()
def main() -> None:
    # In a frozen build, a worker process starts as the game does, and turns off here.
    multiprocessing.freeze_support()
    try:
        # The import takes long enough for a Ctrl-C to fall into it.
        from derelict.cli.commands import run

        run()
    except KeyboardInterrupt:
        raise SystemExit(INTERRUPTED) from None
