"""The commands and their flags. Each imports its work only when it runs, so that `--help` is quick."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from derelict.cli import options
from derelict.cli.output import accept_any_text
from derelict.core import DEFAULTS, MOST_DICE
from derelict.core.setup import AUTOMATIC, GameChoices, Setup
from derelict.version import VERSION

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["--help", "-h"]},
)
mod_app = typer.Typer(
    help="Start a mod, pack one, or print the schema for editors.",
    no_args_is_help=True,
    rich_markup_mode=None,
)
app.add_typer(mod_app, name="mod")


def run() -> None:
    accept_any_text()
    with explained():
        app(prog_name="derelict")


@contextmanager
def explained() -> Iterator[None]:
    """Turns an error into a message and an exit status."""
    try:
        yield
    except Exception as error:
        from derelict.cli.errors import explain

        raise SystemExit(explain(error)) from None


@app.callback(invoke_without_command=True)
def before_any_command(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Derelict: lead marines into a wrecked ship. With no command, it opens the title screen."""
    gc.freeze()  # `main` has paused the collector, and all that was made since then lasts.
    gc.enable()
    if show_version:
        typer.echo(VERSION)
        raise typer.Exit
    if context.invoked_subcommand is None:
        content = options.content_with(None)
        from derelict.cli.play import in_window

        in_window(content, None, None)


@app.command()
def play(
    context: typer.Context,
    players: options.Players = 1,
    scenario: options.Scenario = DEFAULTS["scenarios"],
    option: options.Options = None,
    no_option: options.NoOptions = None,
    squad: options.Squads = None,
    enemies: options.Enemies = DEFAULTS["enemies"],
    difficulty: options.Difficulty = DEFAULTS["difficulties"],
    hulk: options.Hulk = DEFAULTS["hulks"],
    brood: options.Brood = AUTOMATIC,
    seed: Annotated[int | None, typer.Option(help="The same seed and orders give the same game.")] = None,
    mod: options.Mods = None,
    expedition: options.Expedition = None,
    depth: options.Depth = 0,
    daily: Annotated[
        bool, typer.Option("--daily", help="Today's expedition, the same for everyone.")
    ] = False,
    code: Annotated[
        str | None,
        typer.Option("--code", metavar="CODE", help="The game or expedition that a friend shared."),
    ] = None,
    load: Annotated[
        Path | None, typer.Option(metavar="SAVE", help="Go on with a saved game or expedition.")
    ] = None,
    situation: Annotated[
        str | None, typer.Option(metavar="FILE[:NAME]", help="Start from a situation.")
    ] = None,
    encounter: Annotated[
        str | None, typer.Option("--try", metavar="ENCOUNTER", help="Start one step from this token.")
    ] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Reload content whenever a file is saved.")] = False,
    show_rules: Annotated[
        bool | None,
        typer.Option(help="Log each rule that fires, with its file and line. On with --try and --watch."),
    ] = None,
    bot: options.Bot = None,
    text: Annotated[bool, typer.Option("--text", help="Play in the terminal.")] = False,
    screenshot: Annotated[Path | None, typer.Option(metavar="PNG", help="Write one frame, and exit.")] = None,
    rounds: Annotated[int, typer.Option(min=0, help="Rounds that a bot plays before the screenshot.")] = 0,
    size: Annotated[
        str, typer.Option(metavar="WxH", help="The size of the screenshot.")
    ] = options.USUAL_SIZE,
) -> None:
    """Start a game or an expedition at once."""
    if len([start for start in (load, situation, encounter) if start is not None]) > 1:
        raise typer.BadParameter("A game starts from only one of --load, --situation and --try.")
    frame = options.frame_size(size)
    if screenshot and (watch or text):
        raise typer.BadParameter("--screenshot writes one frame and exits, so it takes no --watch or --text.")
    if not screenshot and (rounds or size != options.USUAL_SIZE):
        raise typer.BadParameter("--rounds and --size are for --screenshot.")
    options.check_start(context)
    from derelict.cli import play, play_expedition
    from derelict.session import codes
    from derelict.session.live_reload import LiveReload

    choices = GameChoices(
        players, scenario, option or (), no_option or (), squad or (), enemies, difficulty, seed, hulk, brood
    )
    content, begin = play.prepare(choices, mod or [], load, situation, encounter)
    shared = None if code is None else codes.read(content, code)
    if isinstance(shared, Setup):
        options.refuse(context, ("players", "squad"), "A single game's code has its squads")
        begin = play.from_setup(shared)
    elif asked_for := play_expedition.chosen(content, choices, expedition, depth, daily, shared, load):
        options.check_expedition(context)
        if not (bot or screenshot):
            play_expedition.check_depth(depth)
        if screenshot:
            play_expedition.screenshot(content, asked_for, bot, screenshot, frame, rounds)
        elif text:
            play_expedition.in_terminal(content, asked_for, bot, shows_rules=bool(show_rules))
        else:
            play_expedition.in_window(content, asked_for, bot)
        return
    is_modding = watch or encounter is not None
    shows_rules = is_modding if show_rules is None else show_rules
    live_reload = None
    if is_modding or shows_rules:
        live_reload = LiveReload(
            content, begin, watched=watch, shows_rules=shows_rules, restarts=bool(situation)
        )
    game = live_reload.game if live_reload else begin(content)
    if screenshot:
        play.screenshot(content, game, bot, live_reload, screenshot, frame, rounds)
    elif text:
        play.in_terminal(content, game, bot, live_reload)
    else:
        play.in_window(content, game, bot, live_reload)


@app.command()
def simulate(
    context: typer.Context,
    games: Annotated[int, typer.Option(min=1, help="Game i has the seed plus i.")] = 100,
    bot: options.Bot = "tactician",
    jobs: Annotated[
        str, typer.Option(metavar="N|auto", help="How many processes play. auto is one a core.")
    ] = "1",
    players: options.Players = 1,
    scenario: options.Scenario = DEFAULTS["scenarios"],
    option: options.Options = None,
    no_option: options.NoOptions = None,
    squad: options.Squads = None,
    enemies: options.Enemies = DEFAULTS["enemies"],
    difficulty: options.Difficulty = DEFAULTS["difficulties"],
    hulk: options.Hulk = DEFAULTS["hulks"],
    seed: Annotated[int, typer.Option(help="The first game's seed.")] = 0,
    mod: options.Mods = None,
    expedition: options.Expedition = None,
    depth: options.Depth = 0,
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
    options.check_start(context)
    content, processes = options.content_with(mod), options.job_count(jobs)
    from derelict.bots.expedition_runs import ExpeditionSetup
    from derelict.cli.simulate import Simulation
    from derelict.session.game import seats_for

    simulation = Simulation(content, bot, games, processes, as_json=as_json)
    run = simulation.narrate if show else simulation.compare if compare else simulation.sum_up
    if expedition is None:
        run(
            GameChoices(
                players, scenario, option or (), no_option or (), squad or (), enemies, difficulty, seed, hulk
            )
        )
    else:
        run(ExpeditionSetup(expedition, seats_for(players, squad or ()), seed, depth))


@app.command()
def check(
    paths: Annotated[
        list[Path] | None, typer.Argument(metavar="[PATH]...", help="Mods: files, folders or zips, in order.")
    ] = None,
) -> None:
    """Validate the content with these mods, and run their situations."""
    content = options.content_with(paths)
    from derelict.cli.check import check

    check(content)


class _ListCommand(TyperCommand):
    """The command `list`, whose help looks the kinds up only when it is shown."""

    def format_help(self, ctx: Any, formatter: Any) -> None:
        from derelict.cli.listing import KINDS

        self.epilog = f"KIND is one of: {', '.join(KINDS)}."
        super().format_help(ctx, formatter)


@app.command("list", cls=_ListCommand)
def list_kind(
    kind: Annotated[str, typer.Argument(metavar="KIND", help="What to list.")],
    mod: options.Mods = None,
    as_json: options.Json = False,
) -> None:
    """Show what is loaded, mods included."""
    from derelict.cli.listing import list_kind

    list_kind(kind, mod or [], as_json=as_json)


@app.command()
def record(mod: options.Mods = None) -> None:
    """Show your service record, and the expeditions that you can go on with."""
    from derelict.cli.record import show

    show(options.content_with(mod))


@app.command()
def odds(
    attack: Annotated[
        int, typer.Argument(metavar="ATTACK", min=1, max=MOST_DICE, help="The attacker's dice.")
    ],
    defense: Annotated[
        int, typer.Argument(metavar="DEFENSE", min=1, max=MOST_DICE, help="The defender's dice.")
    ],
    as_json: options.Json = False,
) -> None:
    """The exact chances of a contest."""
    from derelict.cli.odds import odds

    odds(attack, defense, as_json=as_json)


@app.command()
def replay(
    save: Annotated[Path, typer.Argument(metavar="SAVE", help="A saved or finished game.")],
    verify: Annotated[bool, typer.Option("--verify", help="Check it, without a window.")] = False,
    text: Annotated[bool, typer.Option("--text", help="Narrate it in the terminal.")] = False,
) -> None:
    """Watch a game again, or check that it still goes as it went."""
    if verify and text:
        raise typer.BadParameter("--verify checks a game and --text narrates it: give one of them.")
    from derelict.cli.replay import replay

    replay(save, verify=verify, text=text)


@mod_app.command()
def new(folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")]) -> None:
    """Write a small working mod."""
    from derelict.cli.mod import new

    new(folder)


@mod_app.command()
def pack(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The mod's folder.")],
    output: Annotated[Path | None, typer.Option(metavar="FILE", help="Otherwise DIR.zip.")] = None,
    mod: Annotated[
        list[Path] | None, typer.Option("--mod", metavar="PATH", help="A mod that it requires. Repeats.")
    ] = None,
) -> None:
    """Check a mod, and pack it into a zip to share."""
    from derelict.cli.mod import pack

    pack(folder, output, mod or [])


@mod_app.command()
def schema() -> None:
    """Print the JSON Schema of a content file, for editors."""
    from derelict.session.mod_template import schema_text

    typer.echo(schema_text().rstrip())
