"""`derelict simulate`."""

import sys
from collections.abc import Iterable
from typing import Annotated, Any, NamedTuple

import typer
from rich.console import Console
from rich.progress import track

from derelict.bots import comparison
from derelict.bots.simulator import MOST_JOBS, Result, Summary, play_many
from derelict.catalog import fold
from derelict.cli import options, terminal
from derelict.cli.output import say, say_json, say_table
from derelict.core.setup import DEFAULTS, Seat, Setup
from derelict.script.prose import counted
from derelict.session.content import Content, load_content
from derelict.session.game import Game


class _Wish(NamedTuple):
    """The game that was asked for, as `Game.new` takes it."""

    players: int
    scenario: str
    options: list[str]
    no_options: list[str]
    squads: list[str]
    enemies: str
    difficulty: str
    seed: int

    def within(self, content: Content, *, is_mission: bool) -> "_Wish":
        """The same game, with the default in place of whatever this content lacks."""
        usual = Setup()
        stand_in = next(iter(content.definitions.tactical.missions)) if is_mission else usual.scenario
        scenario = self.scenario if fold(self.scenario) in content.scenarios else stand_in
        known = content.choices_for(scenario)
        return self._replace(
            scenario=scenario,
            options=[option for option in self.options if fold(option) in known.options],
            no_options=[option for option in self.no_options if fold(option) in known.options],
            squads=[
                squad if fold(squad) in content.definitions.squads else Seat().squad for squad in self.squads
            ],
            enemies=self.enemies if fold(self.enemies) in known.enemies else usual.enemies,
            difficulty=self.difficulty if fold(self.difficulty) in known.difficulties else usual.difficulty,
        )


def simulate(
    games: Annotated[int, typer.Option(min=1, help="Game i has the seed plus i.")] = 100,
    bot: options.Bot = "tactician",
    jobs: Annotated[int, typer.Option(min=1, max=MOST_JOBS, help="How many processes play.")] = 1,
    players: options.Players = 1,
    scenario: options.Scenario = DEFAULTS["scenarios"],
    option: options.Options = None,
    no_option: options.NoOptions = None,
    squad: options.Squads = None,
    enemies: options.Enemies = DEFAULTS["enemies"],
    difficulty: options.Difficulty = DEFAULTS["difficulties"],
    seed: Annotated[int, typer.Option(help="The first game's seed.")] = 0,
    mod: options.Mods = None,
    show: Annotated[bool, typer.Option("--show", help="Narrate one game, with a text map.")] = False,
    compare: Annotated[
        bool, typer.Option("--compare", help="Play the same seeds without the mods, and show the change.")
    ] = False,
    as_json: options.Json = False,
) -> None:
    """Let a bot play many games, and sum them up."""
    assert bot is not None
    if show and as_json:
        raise typer.BadParameter("--show narrates a game and --json sums games up: give one of them.")
    if compare and (show or not mod):
        raise typer.BadParameter("--compare measures what mods change: give it --mod, and no --show.")
    content = options.content_with(mod)
    wish = _Wish(players, scenario, option or [], no_option or [], squad or [], enemies, difficulty, seed)
    first = Game.new(content, **wish._asdict())

    def played(content: Content, setup: Setup, label: str) -> Iterable[Result]:
        results = play_many(content.mods, setup, bot, games, min(jobs, games))
        console = Console(stderr=True)
        return track(results, label, games, console=console, transient=True, disable=not sys.stderr.isatty())

    if show:
        terminal.play(first, bot)
    elif compare:
        plain, is_mission = load_content(), content.is_mission(scenario)
        setup = Game.new(plain, **wish.within(plain, is_mission=is_mission)._asdict()).setup
        without = list(played(plain, setup, "Without the mods"))
        with_mods = list(played(content, first.setup, "With the mods"))
        before, after = plain.in_force(setup).value, content.in_force(first.setup).value
        modded = [] if is_mission else comparison.modded_encounters(before, after)
        report = comparison.compare(without, with_mods, modded)
        report["without"]["setup"], report["with"]["setup"] = _choices(setup), _choices(first.setup)
        (say_json if as_json else _show_comparison)(report)
    else:
        (say_json if as_json else _show)(Summary.of(played(content, first.setup, "Playing")).as_json())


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
