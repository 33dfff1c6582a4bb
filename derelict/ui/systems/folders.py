import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

import typer


def open_folder(folder: Path) -> bool:
    """Show a folder in the system's file manager, and tell whether that could be done."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if sys.platform == "win32":
            # Typer would run `start`, which is a word of the shell and not a program.
            os.startfile(folder)
            return True
        with _system_libraries() if getattr(sys, "frozen", False) else nullcontext():
            return not typer.launch(str(folder))
    except OSError:
        return False


@contextmanager
def _system_libraries() -> Iterator[None]:
    """A download puts its own libraries first, as its workers need, but they can break another program."""
    ours = os.environ.get("LD_LIBRARY_PATH", "")
    os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
    try:
        yield
    finally:
        os.environ["LD_LIBRARY_PATH"] = ours
