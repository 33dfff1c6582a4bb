"""Results go to stdout and problems to stderr, always as plain text."""

import json
import sys
from collections.abc import Iterable, Sequence
from typing import Any

from rich.box import SIMPLE_HEAD
from rich.console import Console
from rich.table import Table
from rich.text import Text

from derelict.catalog import Problem


def plain(text: str) -> str:
    """Mods write some of what is shown, and must not be able to drive the terminal."""
    shown = "".join(char if char.isprintable() or char == "\n" else " " for char in text)
    encoding = sys.stdout.encoding or "utf-8"
    return shown.encode(encoding, "replace").decode(encoding)


def say(text: str = "") -> None:
    print(plain(text))


def complain(text: str) -> None:
    print(plain(text), file=sys.stderr)


def report(problems: Iterable[Problem], prefix: str = "") -> None:
    for problem in problems:
        complain(f"{problem.place}: {prefix}{problem.message}")
        if problem.place.source.strip():
            complain(f"    {problem.place.source.strip()[:200]}")


def say_json(value: Any) -> None:
    print(json.dumps(value, indent=2))


def say_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(*headings, box=SIMPLE_HEAD, show_edge=False, pad_edge=False)
    table.columns[0].no_wrap = True
    for row in rows:
        table.add_row(*(Text(plain(str(cell))) for cell in row))
    Console().print(table)
