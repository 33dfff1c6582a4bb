"""`derelict check`."""

from pathlib import Path

import typer

from derelict.cli import options
from derelict.cli.output import complain, say
from derelict.script import counted
from derelict.session.situations import run_situation


def check(paths: list[Path]) -> None:
    content = options.content_with(paths)
    known = content.definitions
    failures = [failure for name in content.situations if (failure := run_situation(content, name))]
    for failure in failures:
        complain(f"{failure}\n")
    counts = (
        (len(known.encounters), "encounter"),
        (len(content.scenarios), "scenario"),
        (len(known.tiles), "tile"),
    )
    say(f"The content is valid: {', '.join(counted(*count) for count in counts)}.")
    if content.situations:
        say(f"Situations: {len(content.situations) - len(failures)} passed, {len(failures)} failed.")
    if failures:
        raise typer.Exit(1)
