import sys
from collections.abc import Iterable
from typing import Any

from rich.console import Console
from rich.progress import track

from derelict.bots import expedition_runs
from derelict.bots.comparison import LABELS, ExpeditionPair, GamePair, direction
from derelict.bots.expedition_runs import ExpeditionSetup
from derelict.bots.simulator import GameResult, Summary, play_many
from derelict.cli import terminal
from derelict.cli.output import say, say_json, say_table
from derelict.cli.terminal_expedition import TerminalExpedition
from derelict.core import Setup
from derelict.core.setup import GameChoices
from derelict.script import counted, spaced
from derelict.session.content import Content, load_content
from derelict.session.game import Game, seats_for


class Simulation:
    """Some games of one kind that a bot is to play, and the ways to report on them."""

    def __init__(self, content: Content, choices: GameChoices, bot: str, games: int, jobs: int) -> None:
        self.content, self.choices, self.bot, self.games, self.jobs = content, choices, bot, games, jobs
        self.first = Game.new(content, **choices._asdict())

    def narrate(self) -> None:
        terminal.play(self.first, self.bot)

    def sum_up(self, *, as_json: bool) -> None:
        summary = Summary.of(self._play(self.content, self.first.setup, "Playing"))
        (say_json if as_json else _show)(summary.as_json())

    def compare(self, *, as_json: bool) -> None:
        pair = GamePair(self.content, self.choices)
        without = list(self._play(load_content(), pair.plain, "Without the mods"))
        report = pair.report(without, list(self._play(self.content, pair.modded, "With the mods")))
        (say_json if as_json else _show_comparison)(report)

    def _play(self, content: Content, setup: Setup, label: str) -> Iterable[GameResult]:
        results = play_many(content.mods, setup, self.bot, self.games, min(self.jobs, self.games))
        return _with_progress(results, label, self.games)


class ExpeditionSimulation:
    """Some whole expeditions that a bot is to play, and the ways to report on them."""

    def __init__(
        self, content: Content, choices: GameChoices, plan: str, depth: int, bot: str, games: int, jobs: int
    ) -> None:
        setup = ExpeditionSetup(plan, seats_for(choices.players, choices.squads), choices.seed, depth)
        self.content, self.setup, self.bot, self.games, self.jobs = content, setup, bot, games, jobs
        self.first = setup.start(content)

    def narrate(self) -> None:
        TerminalExpedition(self.content, self.first).play(self.bot)

    def sum_up(self, *, as_json: bool) -> None:
        summary = Summary.of(self._play(self.content, self.setup, "Playing"))
        (say_json if as_json else _show)(summary.as_json())

    def compare(self, *, as_json: bool) -> None:
        pair = ExpeditionPair(self.content, self.setup)
        without = list(self._play(load_content(), pair.plain, "Without the mods"))
        report = pair.report(without, list(self._play(self.content, pair.modded, "With the mods")))
        (say_json if as_json else _show_comparison)(report)

    def _play(self, content: Content, setup: ExpeditionSetup, label: str) -> Iterable[GameResult]:
        jobs = min(self.jobs, self.games)
        results = expedition_runs.play_many(content.mods, setup, self.bot, self.games, jobs)
        return _with_progress(results, label, self.games)


def _with_progress(results: Iterable[GameResult], label: str, games: int) -> Iterable[GameResult]:
    console, is_shown = Console(stderr=True), sys.stderr.isatty()
    return track(results, label, games, console=console, transient=True, disable=not is_shown)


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
