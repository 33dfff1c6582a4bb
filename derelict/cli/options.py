"""The options that choose a game, shared by the commands that start one."""

import re
from collections.abc import Container, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from derelict.cli.output import report
from derelict.core import MOST_PLAYERS
from derelict.core.memory import kept_for_good

if TYPE_CHECKING:
    from derelict.session.content import Content

SMALLEST, LARGEST = (320, 200), (7680, 4320)
USUAL_SIZE = "1280x720"
OF_ONE_GAME = ("scenario", "option", "no_option", "enemies", "difficulty", "hulk", "brood")
FOR_TRIALS = ("situation", "encounter", "watch")


@kept_for_good()
def content_with(mods: Iterable[Path] | None) -> "Content":
    from derelict.session.content import load_content

    content = load_content(*mods or ())
    report(content.warnings, "warning: ")
    return content


def check_start(context: typer.Context) -> None:
    """Refuses the flags that do not go with `--code`, `--daily` or `--expedition`, or that need one."""
    given = context.params
    if given.get("code") is not None:
        chosen = (*OF_ONE_GAME, "seed", "expedition", "depth", "daily", "load", "situation", "encounter")
        refuse(context, chosen, "--code says what is played")
    if given.get("daily"):
        refuse(context, ("seed", "depth"), "The daily expedition is the same for everyone")
    if given.get("daily") or given["expedition"] is not None:
        refuse(context, ("load",), "A new expedition starts from its chart")
        check_expedition(context)
    else:
        refuse(context, ("depth",), "There is no --expedition")


def check_expedition(context: typer.Context) -> None:
    refuse(context, OF_ONE_GAME, "An expedition's chart chooses each game")
    refuse(context, FOR_TRIALS, "An expedition keeps the content that it began with")
    if not context.params.get("text"):
        refuse(context, ("show_rules",), "In the window, an expedition shows its rules by a setting")


def refuse(context: typer.Context, names: Container[str | None], reason: str) -> None:
    """Stops the command if any of these parameters was typed, even with its default."""
    for parameter in context.command.params:
        source = context.get_parameter_source(parameter.name or "")
        if parameter.name in names and source and source.name == "COMMANDLINE":
            raise typer.BadParameter(f"{reason}, so it takes no {parameter.opts[0]}.")


def frame_size(text: str) -> tuple[int, int]:
    if match := re.fullmatch(r"(\d{1,5})[x×](\d{1,5})", text.lower()):
        width, height = map(int, match.groups())
        if SMALLEST[0] <= width <= LARGEST[0] and SMALLEST[1] <= height <= LARGEST[1]:
            return width, height
    raise typer.BadParameter("Give a size such as 1280x720, from 320x200 to 7680x4320.", param_hint="--size")


def job_count(text: str) -> int:
    from derelict.bots.workers import MOST_JOBS, usable_cores

    if text.strip().lower() == "auto":
        return usable_cores()
    with suppress(ValueError):
        if 1 <= int(text) <= MOST_JOBS:
            return int(text)
    raise typer.BadParameter(f"Give a number from 1 to {MOST_JOBS}, or auto.", param_hint="--jobs")


def _known_bot(name: str | None) -> str | None:
    from derelict.bots import BOTS
    from derelict.catalog import suggest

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
Hulk = Annotated[str, typer.Option(metavar="ID", help="The kind of ship. See `derelict list hulks`.")]
Brood = Annotated[
    str,
    typer.Option(metavar="WHO", help="automatic, or in a mission a person. With --bot, it has the marines."),
]
Mods = Annotated[
    list[Path] | None, typer.Option("--mod", metavar="PATH", help="A file, folder or zip. Repeats, in order.")
]
Expedition = Annotated[
    str | None, typer.Option(metavar="ID", help="A run of boardings. See `derelict list expeditions`.")
]
Depth = Annotated[int, typer.Option(min=0, help="The expedition's depth. Each adds a hardship.")]
Bot = Annotated[str | None, typer.Option(metavar="NAME", callback=_known_bot, help="tactician or random.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
