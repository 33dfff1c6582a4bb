import io
import sys
from typing import NamedTuple

import pytest

from derelict.cli.main import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def derelict(capsys, monkeypatch):
    """Runs the command in this process."""

    def run(*arguments, typed=""):
        monkeypatch.setattr(sys, "argv", ["derelict", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", None if typed is None else io.StringIO(typed))
        with pytest.raises(SystemExit) as stop:
            main()
        return Outcome(stop.value.code, *capsys.readouterr())

    return run
