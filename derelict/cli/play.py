"""`derelict play`."""

import re
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from derelict.bots.simulator import bot_orders
from derelict.catalog import fold, suggest
from derelict.cli import options, terminal
from derelict.cli.output import complain
from derelict.cli.terminal_reload import TerminalReload
from derelict.core.setup import DEFAULTS
from derelict.session.content import BadSetup, Content
from derelict.session.game import Game
from derelict.session.live_reload import LiveReload
from derelict.session.situations.staging import stage
from derelict.session.try_encounter import try_encounter
from derelict.ui import launch

SMALLEST, LARGEST = (320, 200), (7680, 4320)
USUAL_SIZE = "1280x720"
USUAL = (1, DEFAULTS["scenarios"], DEFAULTS["enemies"], DEFAULTS["difficulties"], None)
"""The players, scenario, enemies, difficulty and seed, where none is given."""


def play(
    players: options.Players = 1,
    scenario: options.Scenario = DEFAULTS["scenarios"],
    option: options.Options = None,
    no_option: options.NoOptions = None,
    squad: options.Squads = None,
    enemies: options.Enemies = DEFAULTS["enemies"],
    difficulty: options.Difficulty = DEFAULTS["difficulties"],
    seed: Annotated[int | None, typer.Option(help="The same seed and orders give the same game.")] = None,
    mod: options.Mods = None,
    load: Annotated[Path | None, typer.Option(metavar="SAVE", help="Go on with a saved game.")] = None,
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
    size: Annotated[str, typer.Option(metavar="WxH", help="The size of the screenshot.")] = USUAL_SIZE,
) -> None:
    """Start a game at once."""
    if len([start for start in (load, situation, encounter) if start is not None]) > 1:
        raise typer.BadParameter("A game starts from only one of --load, --situation and --try.")
    frame = _size(size)
    if screenshot and (watch or text):
        raise typer.BadParameter("--screenshot writes one frame and exits, so it takes no --watch or --text.")
    if not screenshot and (rounds or size != USUAL_SIZE):
        raise typer.BadParameter("--rounds and --size are for --screenshot.")
    is_usual = (players, scenario, enemies, difficulty, seed) == USUAL and not (option or no_option or squad)
    if (load or situation) and not is_usual:
        complain(f"A {'save' if load else 'situation'} has its own set-up, so the game options are ignored.")
    file, name = (None, "") if situation is None else _file_and_name(situation)

    def begin(content: Content) -> Game:
        if load:
            return Game.load(load)
        if file:
            return _from_situation(content, file, name)
        game = Game.new(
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
        return game if encounter is None else try_encounter(content, encounter, game.setup)

    content = options.content_with([*(mod or ()), *([file] if file else ())])
    is_modding = watch or encounter is not None
    shows_rules = is_modding if show_rules is None else show_rules
    live_reload = None
    if is_modding or shows_rules:
        live_reload = LiveReload(content, begin, watched=watch, shows_rules=shows_rules, restarts=bool(file))
    game = live_reload.game if live_reload else begin(content)
    if screenshot:
        # The window opens on these events too, so that its log and its dice have something to show.
        for _, events in bot_orders(game, bot or "tactician", game.round - 1 + rounds):
            game.opening[1].extend(events)
        try:
            launch.screenshot(content, game, screenshot, frame, live_reload)
        except launch.NoWindow as reason:
            complain(f"Cannot take a screenshot: {reason}.")
            raise typer.Exit(1) from None
    elif text:
        _in_terminal(game, bot, live_reload)
    else:
        in_window(content, game, bot, live_reload)


def in_window(
    content: Content, game: Game | None, bot: str | None, live_reload: LiveReload | None = None
) -> None:
    try:
        launch.open_window(content, game, bot, live_reload)
    except launch.NoWindow as reason:
        if not sys.stdin.isatty():
            complain(f"Cannot open a window: {reason}. In a terminal, try `derelict play --text`.")
            raise typer.Exit(1) from None
        complain(f"Cannot open a window: {reason}. Carrying on as `derelict play --text`.")
        _in_terminal(game or Game.new(content), bot, live_reload)


def _in_terminal(game: Game, bot: str | None, live_reload: LiveReload | None) -> None:
    reloader = TerminalReload(live_reload) if live_reload else None
    with reloader.watching() if reloader else nullcontext():
        terminal.play(game, bot, reloader)


def _size(text: str) -> tuple[int, int]:
    if match := re.fullmatch(r"(\d{1,5})[x×](\d{1,5})", text.lower()):
        width, height = map(int, match.groups())
        if SMALLEST[0] <= width <= LARGEST[0] and SMALLEST[1] <= height <= LARGEST[1]:
            return width, height
    raise typer.BadParameter("Give a size such as 1280x720, from 320x200 to 7680x4320.", param_hint="--size")


def _file_and_name(text: str) -> tuple[Path, str]:
    file, colon, name = text.rpartition(":")
    # A path may have a colon of its own, as on Windows.
    is_all_path = not colon or "/" in name or "\\" in name or Path(text).exists()
    file, name = (text, "") if is_all_path else (file, name)
    if not file:
        raise typer.BadParameter("Give a file, as FILE or FILE:NAME.", param_hint="--situation")
    return Path(file), name


def _from_situation(content: Content, file: Path, name: str) -> Game:
    known = content.situations
    in_file = [
        key
        for key in known
        if content.catalog.place_of(content.path_of_situation(key)).path.is_relative_to(file)
    ]
    name = fold(name) or next(iter(in_file), "")
    if name not in known:
        missing = (
            f"There is no situation '{name}'.{suggest(name, known)}" if name else f"{file} has no situation."
        )
        raise BadSetup(missing)
    return Game(stage(content, known[name], scripted=False))
