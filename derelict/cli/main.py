"""The `derelict` command."""

import sys

INTERRUPTED = 130


def main() -> None:
    try:
        if sys.argv[1:] or not _open_title():
            # The import takes long enough for a Ctrl-C to fall into it.
            from derelict.cli.commands import run

            run()
    except KeyboardInterrupt:
        raise SystemExit(INTERRUPTED) from None


def _open_title() -> bool:
    """Without waiting to import the commands, and the rules with them. Tells whether there was a window."""
    from derelict.ui import launch

    try:
        launch.open_title()
    except launch.NoWindow:
        return False
    except Exception:
        from derelict.cli.commands import explained

        with explained():
            raise
    return True
