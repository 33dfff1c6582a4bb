"""`derelict play`."""

import re
import sys
from collections import deque
from pathlib import Path
from typing import Annotated

import typer

from derelict.bots.simulator import bot_orders
from derelict.catalog import fold, suggest
from derelict.cli import options, terminal
from derelict.cli.output import complain
from derelict.session.content import Content, load_content
from derelict.session.game import Game
from derelict.session.situations.staging import stage
from derelict.ui import launch

SMALLEST, LARGEST = (320, 200), (7680, 4320)


def play(
    players: options.Players = 1,
    scenario: options.Scenario = "recon",
    option: options.Options = None,
    no_option: options.NoOptions = None,
    squad: options.Squads = None,
    enemies: options.Enemies = "brood",
    difficulty: options.Difficulty = "normal",
    seed: Annotated[int | None, typer.Option(help="The same seed and orders give the same game.")] = None,
    mod: options.Mods = None,
    load: Annotated[Path | None, typer.Option(metavar="SAVE", help="Go on with a saved game.")] = None,
    situation: Annotated[
        str | None, typer.Option(metavar="FILE[:NAME]", help="Start from a situation.")
    ] = None,
    bot: options.Bot = None,
    text: Annotated[bool, typer.Option("--text", help="Play in the terminal.")] = False,
    screenshot: Annotated[Path | None, typer.Option(metavar="PNG", help="Write one frame, and exit.")] = None,
    rounds: Annotated[int, typer.Option(min=0, help="Rounds that a bot plays before the screenshot.")] = 0,
    size: Annotated[str, typer.Option(metavar="WxH", help="The size of the screenshot.")] = "1280x720",
) -> None:
    """Start a game at once."""
    if load and situation:
        raise typer.BadParameter("A game starts from --load or from --situation, not from both.")
    frame = _size(size)
    if situation:
        content, game = _from_situation(situation, mod or [])
    else:
        content = load_content(*mod or ())
        game = Game.load(load) if load else Game.new(
            content,
            players=players,
            scenario=scenario,
            options=option or (),
            no_options=no_option or (),
            squads=squad or (),
            enemies=enemies,
            difficulty=difficulty,
            seed=seed,
        )  # fmt: skip
    if screenshot:
        deque(bot_orders(game, bot or "tactician", game.round - 1 + rounds), maxlen=0)
        try:
            launch.screenshot(content, game, screenshot, frame)
        except launch.NoWindow as reason:
            complain(f"Cannot take a screenshot: {reason}.")
            raise typer.Exit(1) from None
    elif text:
        terminal.play(game, bot)
    else:
        in_window(content, game, bot)


def in_window(content: Content, game: Game | None, bot: str | None) -> None:
    try:
        launch.open_window(content, game, bot)
    except launch.NoWindow as reason:
        if not sys.stdin.isatty():
            complain(f"Cannot open a window: {reason}. In a terminal, try `derelict play --text`.")
            raise typer.Exit(1) from None
        complain(f"Cannot open a window: {reason}. Carrying on as `derelict play --text`.")
        terminal.play(game or Game.new(content), bot)


def _size(text: str) -> tuple[int, int]:
    if match := re.fullmatch(r"(\d{1,5})[x×](\d{1,5})", text.lower()):
        width, height = map(int, match.groups())
        if SMALLEST[0] <= width <= LARGEST[0] and SMALLEST[1] <= height <= LARGEST[1]:
            return width, height
    raise typer.BadParameter("Give a size such as 1280x720, from 320x200 to 7680x4320.", param_hint="--size")


def _from_situation(text: str, mods: list[Path]) -> tuple[Content, Game]:
    # A path may have a colon of its own, as on Windows.
    file, _, name = (text, "", "") if Path(text).exists() or ":" not in text else text.rpartition(":")
    content = load_content(*mods, file)
    known = content.definitions.situations
    in_file = [
        key for key in known if content.catalog.place_of(("situations", key)).path.is_relative_to(file)
    ]
    name = fold(name) or next(iter(in_file), "")
    if name not in known:
        missing = (
            f"There is no situation '{name}'.{suggest(name, known)}" if name else f"{file} has no situation."
        )
        raise typer.BadParameter(missing, param_hint="--situation")
    return content, Game(stage(content, known[name], scripted=False))
