"""`derelict check`."""

from pathlib import Path
from typing import Annotated

import typer

from derelict.cli.output import complain, report, say
from derelict.script.prose import counted
from derelict.session.content import load_content
from derelict.session.situations.running import run_situation


def check(
    paths: Annotated[list[Path] | None, typer.Argument(help="Mods: files or folders, in order.")] = None,
) -> None:
    """Validate the content with these mods, and run their situations."""
    content = load_content(*paths or ())
    report(content.catalog.warnings, "warning: ")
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
