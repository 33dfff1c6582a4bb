import sys
from collections.abc import Iterable
from typing import Any

from rich.console import Console
from rich.progress import track

from derelict.bots import comparison
from derelict.bots.simulator import GameResult, Summary, play_many
from derelict.catalog import fold
from derelict.cli import terminal
from derelict.cli.options import GameChoices
from derelict.cli.output import say, say_json, say_table
from derelict.core import Seat, Setup
from derelict.script import counted
from derelict.script.rule_set import RuleSet
from derelict.session.content import Content, load_content
from derelict.session.game import Game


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
        plain, rules, modded = (
            load_content(),
            self.content.rule_set_for(self.choices.scenario),
            self.first.setup,
        )
        setup = Game.new(plain, **_within(self.choices, plain, rules)._asdict()).setup
        without = list(self._play(plain, setup, "Without the mods"))
        with_mods = list(self._play(self.content, modded, "With the mods"))
        before, after = plain.in_force(rules, setup).value, self.content.in_force(rules, modded).value
        encounters = comparison.modded_encounters(before, after) if rules.beside_encounter else []
        report = comparison.compare(without, with_mods, encounters)
        report["without"]["setup"], report["with"]["setup"] = _choices(setup), _choices(modded)
        (say_json if as_json else _show_comparison)(report)

    def _play(self, content: Content, setup: Setup, label: str) -> Iterable[GameResult]:
        results = play_many(content.mods, setup, self.bot, self.games, min(self.jobs, self.games))
        console, is_shown = Console(stderr=True), sys.stderr.isatty()
        return track(results, label, self.games, console=console, transient=True, disable=not is_shown)


def _within(choices: GameChoices, content: Content, rules: RuleSet) -> GameChoices:
    """Gives the same game, with the default in place of whatever this content lacks."""
    usual, scenarios = Setup(), content.table(rules, rules.scenario_kind)
    stand_in = usual.scenario if usual.scenario in scenarios else next(iter(scenarios))
    scenario = choices.scenario if fold(choices.scenario) in scenarios else stand_in
    options, enemies, difficulties = (
        content.table(rules, kind) for kind in ("options", "enemies", "difficulties")
    )
    return choices._replace(
        scenario=scenario,
        options=[option for option in choices.options if fold(option) in options],
        no_options=[option for option in choices.no_options if fold(option) in options],
        squads=[
            squad if fold(squad) in content.definitions.squads else Seat().squad for squad in choices.squads
        ],
        enemies=choices.enemies if fold(choices.enemies) in enemies else usual.enemies,
        difficulty=choices.difficulty if fold(choices.difficulty) in difficulties else usual.difficulty,
    )


def _choices(setup: Setup) -> dict[str, Any]:
    named = {key: getattr(setup, key) for key in ("scenario", "options", "enemies", "difficulty")}
    return named | {"squads": [seat.squad for seat in setup.seats]}


def _show_comparison(report: dict[str, Any]) -> None:
    say(f"{counted(report['games'], 'seed')}, each played without the mods and with them.")
    for key, stand_in in report["without"]["setup"].items():
        if stand_in != report["with"]["setup"][key]:
            ids = stand_in if isinstance(stand_in, str) else ", ".join(stand_in) or "none"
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
        "Marines lost" if name == "losses" else name.capitalize(),
        f"{change['without']:{form}}",
        f"{change['with']:{form}}",
        f"{change['change']:+{form}}",
        f"{low:+{form}} to {high:+{form}}" if change["interval"] else "",
        "more" if low > 0 else "less" if high < 0 else "no clear change",
    )


def _show(summary: dict[str, Any]) -> None:
    games, rounds = summary["games"], summary["rounds"]
    say_table(
        ("Outcome", "Games", "Share"),
        [(name, n, f"{n / games:.0%}") for name, n in summary["outcomes"].items()],
    )
    say(f"\nDigest: {summary['digest']}")
    say(f"Rounds: median {rounds['median']}, longest {rounds['max']}")
    say(f"{summary['orders']:,} orders in {summary['cpu_seconds']:.1f} CPU-seconds")
