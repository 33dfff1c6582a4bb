"""`derelict mod`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from derelict.cli.output import say
from derelict.session.mod_template import STARTER_ENCOUNTER, new_mod, schema_text

app = typer.Typer(
    help="Start a mod, or print the schema for editors.", no_args_is_help=True, rich_markup_mode=None
)


@app.command()
def new(folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")]) -> None:
    """Write a small working mod."""
    file = new_mod(folder)
    name = folder if re.fullmatch(r"[\w./-]+", str(folder)) else f'"{folder}"'
    say(f"Your mod is ready. Edit {file}, then:\n")
    say(f"  derelict check {name}")
    say(f"  derelict play --mod {name} --try {STARTER_ENCOUNTER} --watch")
    say(f"  derelict simulate --mod {name} --compare")


@app.command()
def schema() -> None:
    """Print the JSON Schema of a content file, for editors."""
    say(schema_text().rstrip())
