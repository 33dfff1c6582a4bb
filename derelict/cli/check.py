"""`derelict check`."""

import typer

from derelict.cli.output import complain, say
from derelict.script import counted
from derelict.session.content import Content
from derelict.session.situations import run_situation


def check(content: Content) -> None:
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
