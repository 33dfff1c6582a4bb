"""The options that choose a game, shared by the commands that start one."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from derelict.bots import BOTS
from derelict.catalog import suggest
from derelict.cli.output import report
from derelict.core.setup import MOST_PLAYERS
from derelict.session.content import Content, load_content


def content_with(mods: Iterable[Path] | None) -> Content:
    content = load_content(*mods or ())
    report(content.catalog.warnings, "warning: ")
    return content


def _known_bot(name: str | None) -> str | None:
    if name is not None and name.lower() not in BOTS:
        raise typer.BadParameter(f"There is no bot '{name}'.{suggest(name, BOTS)}")
    return name and name.lower()


Players = Annotated[int, typer.Option(min=1, max=MOST_PLAYERS, help="How many squads go aboard.")]
Scenario = Annotated[str, typer.Option(metavar="ID", help="See `derelict list scenarios`.")]
Options = Annotated[
    list[str] | None, typer.Option("--option", metavar="ID", help="An optional rule. Repeats.")
]
NoOptions = Annotated[
    list[str] | None,
    typer.Option("--no-option", metavar="ID", help="Switch off one that the scenario brings."),
]
Squads = Annotated[list[str] | None, typer.Option("--squad", metavar="ID", help="A squad. Repeats, by seat.")]
Enemies = Annotated[str, typer.Option(metavar="ID", help="The enemy list.")]
Difficulty = Annotated[str, typer.Option(metavar="ID", help="easy, normal or hard.")]
Mods = Annotated[
    list[Path] | None, typer.Option("--mod", metavar="PATH", help="A file or folder. Repeats, in order.")
]
Bot = Annotated[str | None, typer.Option(metavar="NAME", callback=_known_bot, help="tactician or random.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
