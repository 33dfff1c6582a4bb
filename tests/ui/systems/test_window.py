import ctypes
import gc
import sys
import unicodedata
from threading import Thread
from unittest.mock import Mock

import pyglet
import pytest

from derelict import Game
from derelict.session import folders, save_list
from derelict.ui import launch
from derelict.ui.input.wheel import Wheel
from derelict.ui.kit.scaling import first_size
from derelict.ui.kit.text_entry import TextEntry
from derelict.ui.menus.saves.messages import FailureScreen
from derelict.ui.systems.callbacks import callback_errors_raised
from derelict.ui.systems.folders import open_folder
from tests.ui.pyglet_source import functions_of

CALLBACK = ctypes.CFUNCTYPE(None)


@pytest.mark.parametrize(
    ("screen", "scale", "size"),
    [
        ((1920, 1080), 1, (1280, 720)),
        ((1920, 1080), 1.5, (1536, 864)),
        ((3840, 2160), 2, (2560, 1440)),
        ((1366, 768), 1, (1092, 614)),
        ((1080, 1920), 1, (1080, 608)),
        ((1280, 720), 1, (1024, 600)),
    ],
)
def test_the_first_window_fits_its_screen(screen, scale, size):
    assert first_size(screen, scale) == size


def test_at_a_desktop_scale_the_window_is_drawn_to_its_last_pixel(open_app):
    app = open_app((1025, 601))
    app._dpi = 144
    app.on_draw()
    assert (app.scale, app.pixels, app.ctx.viewport) == (1.5, (1025, 601), (0, 0, 1025, 601))


def test_on_a_denser_screen_the_picture_is_made_again_at_that_density(app, user, monkeypatch):
    monkeypatch.setattr(app, "get_framebuffer_size", lambda: (2560, 1440))
    user.send("on_scale", 2, 144)
    assert (app.top.ui.scale, app.top.ui.width) == (2, 1280)


def test_the_margin_of_a_television_is_cleared(app):
    app.clear(color=(255, 0, 0))
    app.change("tv", True)
    app.ctx.viewport = app.safe_area
    assert app.picture().getpixel((0, 0)) == app.background_color[:3]


def test_the_halves_of_an_emoji_are_joined(app, user):
    app.open(entry := TextEntry(app, "Name", "", print, 12))
    windows = functions_of("window/win32/__init__.py", "_event_char", unicodedata=unicodedata)
    for unit in (0x41, 0xD83D, 0xDE00, 0xDE00, 0xD83D, 0xE9):
        windows._event_char(Mock(dispatch_event=user.send), 0, unit, 0)
    assert entry.text == "A😀é"


def test_each_slow_notch_of_a_wheel_counts(monkeypatch):
    monkeypatch.setattr("derelict.ui.input.wheel.monotonic", iter([0, 1, 2, 2.01, 2.02]).__next__)
    assert list(map(Wheel().notches, [0.1, 0.1, -0.1, -3, -1.5])) == [1, 1, -1, -3, -1]


def run_with(app, monkeypatch, error):
    """Runs the window's loop, in which the system calls back once with a frame that fails."""
    frames = [CALLBACK(lambda: app.on_update(0))]
    monkeypatch.setattr(app.router, "update", Mock(side_effect=error))
    monkeypatch.setattr(app, "run", lambda: frames and frames.pop()())
    monkeypatch.setattr(pyglet.app, "exit", ended := Mock())
    monkeypatch.setattr(gc, "freeze", Mock())
    launch._run(app)
    ended.assert_called_once()


def test_a_failure_inside_a_callback_is_reported(app, monkeypatch):
    run_with(app, monkeypatch, KeyError("lost"))
    (report,) = folders.named_saves().glob("*.txt")
    assert isinstance(app.top, FailureScreen) and "in on_update" in report.read_text()


def test_ctrl_c_inside_a_callback_saves_the_game_and_ends_it(app, content, monkeypatch):
    app.play(game := Game.new(content, seed=3))
    game.apply(game.question.orders[0])
    with pytest.raises(KeyboardInterrupt):
        run_with(app, monkeypatch, KeyboardInterrupt)
    assert Game.load(save_list.to_continue().path).digest() == game.digest()


def test_an_error_of_a_library_alone_or_of_another_thread_stops_nothing(monkeypatch):
    monkeypatch.setattr(sys, "unraisablehook", printed := Mock())
    with callback_errors_raised():
        CALLBACK(lambda: {}["odd device"])()
        (thread := Thread(target=CALLBACK(lambda: first_size((), 1)))).start()
        thread.join()
    assert printed.call_count == 2


def test_windows_opens_a_folder_without_the_shell(tmp_path, monkeypatch, opened):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr("os.startfile", start := Mock(side_effect=[None, OSError]), raising=False)
    assert [open_folder(tmp_path / "mods") for _ in range(2)] == [True, False]
    assert start.call_args.args[0].is_dir() and not opened
