"""Results go to stdout and problems to stderr, always as plain text."""

import json
import sys
from collections.abc import Iterable, Sequence
from io import StringIO, TextIOWrapper
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from derelict.catalog import Problem

JOINERS = "\u200c\u200d"
"""These are invisible, but part of the spelling of some scripts and emoji."""
UNWRAPPED = 100_000


def accept_any_text() -> None:
    """A character that the terminal's encoding lacks, typed or printed, becomes a question mark."""
    sys.stdin = sys.stdin or StringIO()  # A program may be started with none.
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, TextIOWrapper) and stream.errors != "replace":
            stream.reconfigure(errors="replace")


def plain(text: str) -> str:
    """Strips control characters, so that a mod's text cannot drive the terminal."""
    return "".join(char if char.isprintable() or char in f"\n{JOINERS}" else " " for char in text)


def say(text: str = "") -> None:
    # Flushed, so that it keeps its order among the problems, and a closed pipe is noticed here.
    print(plain(text), flush=True)


def complain(text: str) -> None:
    print(plain(text), file=sys.stderr)


def report(problems: Iterable["Problem"], prefix: str = "") -> None:
    for problem in problems:
        complain(f"{problem.place}: {prefix}{problem.message}")
        if problem.place.source.strip():
            complain(f"    {problem.place.source.strip()[:200]}")


def say_json(value: Any) -> None:
    print(json.dumps(value, indent=2), flush=True)


def say_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    # Every command starts by importing this module, and few print a table.
    from rich.box import SIMPLE_HEAD
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(*headings, box=SIMPLE_HEAD, show_edge=False, pad_edge=False)
    table.columns[0].no_wrap = True
    for row in rows:
        table.add_row(*(Text(plain(str(cell))) for cell in row))
    # In a pipe, each row stays on one line, where a search finds all of it.
    console = Console(width=None if sys.stdout and sys.stdout.isatty() else UNWRAPPED)
    lines = console.render_lines(table, pad=False)
    say("\n".join("".join(part.text for part in line).rstrip() for line in lines))
