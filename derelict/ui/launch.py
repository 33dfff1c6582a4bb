"""Opening the window. Arcade is imported only then, since the import itself can need a display."""

from __future__ import annotations

import ctypes
import gc
import os
import platform
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from derelict.core.memory import collector_paused
from derelict.core.setup import PERSON
from derelict.session.content import Content
from derelict.session.expedition import Expedition
from derelict.session.game import Game
from derelict.session.live_reload import LiveReload
from derelict.session.replays import Replay

from .input.seats import BOT, DEFAULT_BOT

if TYPE_CHECKING:
    from .app import App

FRAME = 1 / 60
MMAP_THRESHOLD = -3
"""The number of this setting, in glibc."""


class NoWindow(Exception):
    """Raised when there is no display, or no OpenGL 3.3."""


def open_window(
    content: Content, game: Game | None = None, bot: str | None = None, live_reload: LiveReload | None = None
) -> None:
    """Run the window until it is closed, from the title if there is no game. A `bot` leads the marines."""
    app = _on_display(content)
    if game is None:
        app.welcome()
    else:
        _seat_bot(app, game, bot)
        if live_reload:
            app.modding.start(live_reload)
            app.modding.introduce()
        app.play(game)
        is_only_watched = bot and game.setup.brood != PERSON
        if not (is_only_watched or live_reload) and game.round == 1:
            app.brief(game)
    _run(app)


def _seat_bot(app: App, game: Game, bot: str | None) -> None:
    for seat in range(len(game.setup.seats)) if bot else game.bot_seats:
        app.seats.give(seat, BOT, bot or DEFAULT_BOT, game.setup.seed)


def open_expedition(content: Content, expedition: Expedition, bot: str | None = None) -> None:
    """Run the window from where an expedition stands. A `bot` plays every seat."""
    app = _on_display(content)
    for seat in range(len(expedition.state.players)) if bot else ():
        app.seats.give(seat, BOT, str(bot), expedition.state.seed)
    app.play_expedition(expedition)
    _run(app)


def open_replay(content: Content, replay: Replay) -> None:
    app = _on_display(content)
    app.show_replay(replay)
    _run(app)


def _on_display(content: Content) -> App:
    if not _has_display():
        raise NoWindow("there is no display")
    os.environ.pop("ARCADE_HEADLESS", None)
    app = new_app(content, None)
    app.pads.watch()
    return app


def _run(app: App) -> None:
    """Run the window. A failure of our own code is reported in it, and it runs on."""
    from .systems.callbacks import callback_errors_raised

    # The collector would otherwise go through all the code and content now and then, and stall a frame.
    gc.freeze()
    while True:
        try:
            with callback_errors_raised():
                app.run()
        except KeyboardInterrupt:
            app.saves.stop_autosaving()
            app.modding.stop()
            app.sounds.stop()
            raise
        except Exception as error:
            if app.closed:
                raise
            app.show_failure(error)
            # The clock forgets a callback that raised.
            app.set_update_rate(FRAME)
        else:
            return


def screenshot(
    content: Content,
    game: Game,
    path: Path | str,
    size: tuple[int, int] = (1280, 720),
    live_reload: LiveReload | None = None,
    bot: str | None = None,
) -> None:
    """Write the play screen as a PNG. Against a `bot`, a person's brood has its secrets on show."""
    with _photographed(content, path, size) as app:
        if live_reload:
            app.modding.start(live_reload)
        _seat_bot(app, game, bot if game.setup.brood == PERSON else None)
        app.play(game).skip()


def screenshot_expedition(
    content: Content, expedition: Expedition, path: Path | str, size: tuple[int, int] = (1280, 720)
) -> None:
    """Write the screen at which an expedition stands as a PNG. The expedition is not saved."""
    with _photographed(content, path, size) as app:
        from .expedition.flow import ExpeditionFlow
        from .play.screen import PlayScreen

        ExpeditionFlow(app, expedition).show(briefs=False)
        if isinstance(app.top, PlayScreen):
            app.top.skip()


@contextmanager
def _photographed(content: Content, path: Path | str, size: tuple[int, int]) -> Iterator[App]:
    """Open a window, and write whatever is then shown in it as a PNG."""
    go_headless()
    with closing(new_app(content, size)) as app:
        app.say("")
        yield app
        app.picture().resize(size).save(path, "PNG")


def go_headless() -> None:
    """Draw through EGL if there is no display. Call this before Arcade is imported."""
    if not _has_display() and "arcade" not in sys.modules:
        os.environ["ARCADE_HEADLESS"] = "True"


@collector_paused()
def new_app(content: Content, size: tuple[int, int] | None = (1280, 720)) -> App:
    if platform.libc_ver()[0] == "glibc":
        # Left to itself, it would keep all the memory that the painters' largest drafts ever took.
        ctypes.CDLL(None).mallopt(MMAP_THRESHOLD, 2**19)
    try:
        import pyglet

        # Asking OpenGL for errors after every call would double the cost of each.
        pyglet.options.debug_gl = False
        from .app import App

        return App(content, size)
    except Exception as error:
        # A missing OpenGL library is an ImportError with no name. The other failures share no base class.
        is_library = isinstance(error, ImportError) and error.name is None
        if is_library or type(error).__module__.startswith(("arcade", "pyglet")):
            raise NoWindow(f"there is no display with OpenGL 3.3 ({error})") from error
        raise


def _has_display() -> bool:
    return sys.platform != "linux" or bool(os.environ.get("DISPLAY"))
