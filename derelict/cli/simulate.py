"""`derelict simulate`."""

import sys
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import track

from derelict.bots.simulator import Summary, play_many
from derelict.cli import options, terminal
from derelict.cli.output import say, say_json, say_table
from derelict.session.content import load_content
from derelict.session.game import Game


def simulate(
    games: Annotated[int, typer.Option(min=1, help="Game i has the seed plus i.")] = 100,
    bot: options.Bot = "tactician",
    jobs: Annotated[int, typer.Option(min=1, max=256, help="How many processes play.")] = 1,
    players: options.Players = 1,
    scenario: options.Scenario = "recon",
    option: options.Options = None,
    no_option: options.NoOptions = None,
    squad: options.Squads = None,
    enemies: options.Enemies = "brood",
    difficulty: options.Difficulty = "normal",
    seed: Annotated[int, typer.Option(help="The first game's seed.")] = 0,
    mod: options.Mods = None,
    show: Annotated[bool, typer.Option("--show", help="Narrate one game, with a text map.")] = False,
    as_json: options.Json = False,
) -> None:
    """Let a bot play many games, and sum them up."""
    assert bot is not None
    if show and as_json:
        raise typer.BadParameter("--show narrates a game and --json sums games up: give one of them.")
    content = load_content(*mod or ())
    first = Game.new(
        content,
        players=players,
        scenario=scenario,
        options=option or (),
        no_options=no_option or (),
        squads=squad or (),
        enemies=enemies,
        difficulty=difficulty,
        seed=seed,
    )
    if show:
        terminal.play(first, bot)
        return
    summary = Summary()
    results = play_many(content.mods, first.setup, bot, games, min(jobs, games))
    console = Console(stderr=True)
    for result in track(
        results, "Playing", games, console=console, transient=True, disable=not sys.stderr.isatty()
    ):
        summary.add(result)
    (say_json if as_json else _show)(summary.as_json())


def _show(summary: dict[str, Any]) -> None:
    games, rounds = summary["games"], summary["rounds"]
    say_table(
        ("Outcome", "Games", "Share"),
        [(name, n, f"{n / games:.0%}") for name, n in summary["outcomes"].items()],
    )
    say(f"\nDigest: {summary['digest']}")
    say(f"Rounds: median {rounds['median']}, longest {rounds['max']}")
    say(f"{summary['orders']:,} orders in {summary['cpu_seconds']:.1f} CPU-seconds")
