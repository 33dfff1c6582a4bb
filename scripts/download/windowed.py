"""The game for a double click on Windows. It has no console, so it says in a box why it could not run."""

import ctypes
import multiprocessing
import sys
from io import StringIO

from derelict.cli.main import main

ERROR_ICON = 0x10

if __name__ == "__main__":
    multiprocessing.freeze_support()
    sys.stderr = problems = StringIO()
    try:
        main()
    except SystemExit as ending:
        if ending.code and problems.getvalue():
            ctypes.windll.user32.MessageBoxW(None, problems.getvalue()[-2000:], "Derelict", ERROR_ICON)
        raise
