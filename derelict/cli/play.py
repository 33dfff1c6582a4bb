"""`derelict play`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

import typer

from derelict.bots.simulator import bot_orders
from derelict.catalog import fold, suggest
from derelict.cli import options
from derelict.cli.output import complain
from derelict.cli.terminal import single_game
from derelict.cli.terminal.reload import TerminalReload
from derelict.core import BadSetup, Setup
from derelict.core.setup import GameChoices
from derelict.session.content import Content
from derelict.session.game import Game
from derelict.session.live_reload import Begin, LiveReload
from derelict.session.situations import stage
from derelict.session.try_encounter import try_encounter
from derelict.ui import launch


def prepare(
    choices: GameChoices, mods: list[Path], load: Path | None, situation: str | None, encounter: str | None
) -> tuple[Content, Begin]:
    """Loads the content, and gives what starts the game on that or on later content."""
    if (load or situation) and choices != GameChoices():
        complain(f"A {'save' if load else 'situation'} has its own set-up, so the game options are ignored.")
    file, name = (None, "") if situation is None else _file_and_name(situation)

    def begin(content: Content) -> Game:
        if load:
            return Game.load(load, content)
        if file:
            return _from_situation(content, file, name)
        game = Game.new(content, **choices._asdict())
        return game if encounter is None else try_encounter(content, encounter, game.setup)

    return options.content_with([*mods, *([file] if file else ())]), begin


def from_setup(setup: Setup) -> Begin:
    return lambda content: Game.start(content, setup)


def screenshot(
    content: Content,
    game: Game,
    bot: str | None,
    live_reload: LiveReload | None,
    path: Path,
    size: tuple[int, int],
    rounds: int,
) -> None:
    # The window opens on these events too, so that its log and its dice have something to show.
    for _, events in bot_orders(game, bot or "tactician", game.round - 1 + rounds):
        game.opening[1].extend(events)
    with taking_a_screenshot():
        launch.screenshot(content, game, path, size, live_reload, bot)


@contextmanager
def taking_a_screenshot() -> Iterator[None]:
    try:
        yield
    except launch.NoWindow as reason:
        complain(f"Cannot take a screenshot: {reason}.")
        raise typer.Exit(1) from None


def in_window(
    content: Content, game: Game | None, bot: str | None, live_reload: LiveReload | None = None
) -> None:
    try:
        launch.open_window(content, game, bot, live_reload)
    except launch.NoWindow as reason:
        fall_back_on_terminal(reason)
        in_terminal(content, game or Game.new(content), bot, live_reload)


def fall_back_on_terminal(reason: launch.NoWindow) -> None:
    """Says that there is no window, and exits unless someone is there to type."""
    if not sys.stdin.isatty():
        complain(f"Cannot open a window: {reason}. In a terminal, try `derelict play --text`.")
        raise typer.Exit(1) from None
    complain(f"Cannot open a window: {reason}. Carrying on as `derelict play --text`.")


def in_terminal(content: Content, game: Game, bot: str | None, live_reload: LiveReload | None) -> None:
    reloader = TerminalReload(live_reload) if live_reload else None
    with reloader.watching() if reloader else nullcontext():
        single_game.play(game, bot, reloader, content)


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
