"""The `derelict` command."""

import os
import sys

from derelict.cli.hang_up import hang_up_interrupts

INTERRUPTED = 130


@hang_up_interrupts()
def main() -> None:
    if hasattr(sys, "frozen"):
        from multiprocessing import freeze_support

        # A worker process starts as the game does, and turns off here.
        freeze_support()
    # Pydantic would search every installed package for plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    try:
        # The imports take long enough for a Ctrl-C to fall into them.
        from derelict.core.memory import collector_paused

        with collector_paused():  # `before_any_command` ends the pause, once the flags are read.
            from derelict.cli.commands import run

            run()
    except KeyboardInterrupt:
        raise SystemExit(INTERRUPTED) from None
