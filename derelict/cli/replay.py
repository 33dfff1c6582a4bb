"""`derelict replay`."""

from pathlib import Path

import typer

from derelict.cli.output import complain, say
from derelict.cli.terminal import single_game
from derelict.script import counted
from derelict.session import saves
from derelict.session.content import load_content
from derelict.session.game import Game
from derelict.session.replays import Replay, ReplayDiverged
from derelict.ui import launch


def replay(save: Path, *, verify: bool, text: bool) -> None:
    again = Replay(saves.read(save))
    try:
        if verify:
            again.verify()
            _repeat_failure(save, again.save.failed_on)
            say(f"The game replays exactly: {counted(again.length, 'order')}, digest {again.game.digest()}.")
        elif text:
            single_game.watch(again)
        else:
            launch.open_replay(load_content(), again)
    except ReplayDiverged as difference:
        complain(f"{save}: {difference}")
        raise typer.Exit(1) from None
    except launch.NoWindow as reason:
        complain(f"Cannot open a window: {reason}. Try --text or --verify.")
        raise typer.Exit(1) from None


def _repeat_failure(save: Path, order: str | None) -> None:
    if order:
        try:
            Game.load(save).apply(order)
        except Exception as error:
            raise ReplayDiverged(
                f"The game replays, and its next order, '{order}', fails with {error!r}."
            ) from error
        say(f"'{order}', which failed when this game was saved, no longer does.")
