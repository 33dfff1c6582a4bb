import sys
from collections.abc import Iterable
from typing import Any

from rich.console import Console
from rich.progress import track

from derelict.bots import expedition_runs
from derelict.bots.comparison import LABELS, ExpeditionPair, GamePair, direction
from derelict.bots.expedition_runs import ExpeditionSetup
from derelict.bots.simulator import GameResult, Summary, play_many
from derelict.cli.output import say, say_json, say_table
from derelict.cli.terminal import single_game
from derelict.cli.terminal.expedition import TerminalExpedition
from derelict.core import Setup
from derelict.core.setup import GameChoices
from derelict.script import counted, spaced
from derelict.session.content import Content, load_content
from derelict.session.game import Game


class Simulation:
    """Some games or expeditions that a bot is to play, and the ways to report on them."""

    def __init__(self, content: Content, bot: str, games: int, jobs: int, *, as_json: bool) -> None:
        self.content, self.bot, self.games, self.as_json = content, bot, games, as_json
        self.jobs = min(jobs, games)

    def narrate(self, choices: GameChoices | ExpeditionSetup) -> None:
        if isinstance(choices, GameChoices):
            single_game.play(Game.new(self.content, **choices._asdict()), self.bot)
        else:
            TerminalExpedition(self.content, choices.start(self.content)).play(self.bot)

    def sum_up(self, choices: GameChoices | ExpeditionSetup) -> None:
        summary = Summary.of(self._play(self.content, self._checked(choices), "Playing"))
        (say_json if self.as_json else _show)(summary.as_json())

    def compare(self, choices: GameChoices | ExpeditionSetup) -> None:
        self._checked(choices)
        content = self.content
        pair = (
            GamePair(content, choices)
            if isinstance(choices, GameChoices)
            else ExpeditionPair(content, choices)
        )
        without = list(self._play(load_content(), pair.plain, "Without the mods"))
        report = pair.report(without, list(self._play(content, pair.modded, "With the mods")))
        (say_json if self.as_json else _show_comparison)(report)

    def _checked(self, choices: GameChoices | ExpeditionSetup) -> Setup | ExpeditionSetup:
        """Starts the first one, so that a bad choice is refused before any worker starts."""
        if isinstance(choices, GameChoices):
            return Game.new(self.content, **choices._asdict()).setup
        choices.start(self.content)
        return choices

    def _play(self, content: Content, setup: Setup | ExpeditionSetup, label: str) -> Iterable[GameResult]:
        if isinstance(setup, Setup):
            results = play_many(content.mods, setup, self.bot, self.games, self.jobs)
        else:
            results = expedition_runs.play_many(content.mods, setup, self.bot, self.games, self.jobs)
        console, is_shown = Console(stderr=True), sys.stderr.isatty()
        return track(results, label, self.games, console=console, transient=True, disable=not is_shown)


def _show_comparison(report: dict[str, Any]) -> None:
    say(f"{counted(report['games'], 'seed')}, each played without the mods and with them.")
    for key, stand_in in report["without"]["setup"].items():
        if stand_in != report["with"]["setup"][key]:
            ids = stand_in if isinstance(stand_in, str | int) else ", ".join(stand_in) or "none"
            say(f"Without the mods, {key}: {ids}.")
    say()
    say_table(
        ("Per game", "Without", "With", "Change", f"{report['confidence']:.0%} interval", "Verdict"),
        [_row(name, change) for name, change in report["changes"].items()],
    )
    if report["encounters"]:
        say()
        say_table(
            ("Modded encounter", "In games", "Flipped", "Used", "Rules fired"),
            [(key, *tally.values()) for key, tally in report["encounters"].items()],
        )
    if unfinished := report["with"]["outcomes"]["unfinished"]:
        say(f"\nWith the mods, {counted(unfinished, 'game')} never ended.")


def _row(name: str, change: dict[str, Any]) -> tuple[str, ...]:
    form = ".1%" if name == "wins" else ".2f"
    low, high = change["interval"] or (0, 0)
    return (
        LABELS[name],
        f"{change['without']:{form}}",
        f"{change['with']:{form}}",
        f"{change['change']:+{form}}",
        f"{low:+{form}} to {high:+{form}}" if change["interval"] else "",
        {1: "more", -1: "less", 0: "no clear change"}[direction(change)],
    )


def _show(summary: dict[str, Any]) -> None:
    games, rounds = summary["games"], summary["rounds"]
    say_table(
        ("Outcome", "Games", "Share"),
        [(name, n, f"{n / games:.0%}") for name, n in summary["outcomes"].items()],
    )
    if legs := summary.get("legs"):
        say()
        say_table(
            ("Leg", *map(str.capitalize, legs[0])), [(n, *leg.values()) for n, leg in enumerate(legs, 1)]
        )
        say(f"\nEndings: {', '.join(f'{spaced(name)} {n}' for name, n in summary['endings'].items())}")
    say(f"\nDigest: {summary['digest']}")
    say(f"Rounds: median {rounds['median']}, longest {rounds['max']}")
    medians = [f"{spaced(name)} {value}" for name, value in summary["medians"].items() if value is not None]
    say(f"Medians: {', '.join(medians)}")
    if summary["service_ways"]:
        say(f"A service way was cut in {counted(summary['service_ways'], 'game')}")
    say(f"{summary['orders']:,} orders in {summary['cpu_seconds']:.1f} CPU-seconds")
