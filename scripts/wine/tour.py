"""The Windows side of scripts.wine: `derelict play`, watched from inside.

The lines that it prints ask for the mouse and keys ("xdotool ...") and for pictures ("picture ...").
"""

from __future__ import annotations

import ctypes
import faulthandler
import math
import os
import shutil
import struct
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from ctypes import c_void_p
from threading import Thread
from typing import Any

from derelict.cli.main import main
from derelict.session import folders
from derelict.ui import launch

PATIENCE = 60
TASKBAR, TITLE_BAR = 48, 32
"""Their heights at 100%."""
WM_CHAR, WM_DROPFILES, WM_ENDSESSION, CTRL_CLOSE_EVENT = 0x102, 0x233, 0x16, 2
GWL_EXSTYLE, WS_EX_ACCEPTFILES = -20, 0x10
Steps = Iterator[None]


def until(holds: Callable[[], object]) -> Steps:
    deadline = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < deadline, "it never happened"
        yield


def pause(seconds: float) -> Steps:
    end = time.monotonic() + seconds
    yield from until(lambda: time.monotonic() > end)


def say(*words: object) -> None:
    print(*words, flush=True)


class Tour:
    """Each check is a generator, which yields to let the window run."""

    def __init__(self, app: Any, scale: float) -> None:
        self.app, self.scale = app, scale

    def steps(self, ending: str) -> Steps:
        for check in (
            self.the_first_window_fits,
            self.a_click_presses_its_button,
            self.the_wheel_zooms_about_the_pointer,
            self.full_screen_comes_and_goes,
            self.an_emoji_is_typed,
            self.a_dropped_zip_is_added,
            self.the_sound_device_goes_and_returns,
            self.a_failure_under_a_key_is_reported,
        ):
            yield from check()
            say("ok:", check.__name__.replace("_", " "))
        game = self.app.game
        game.apply(game.question.orders[0])
        say("state", game.digest())
        getattr(self, ending)()
        yield from until(lambda: False)

    def the_first_window_fits(self) -> Steps:
        app = self.app
        yield from self.picture("briefing")
        (left, top), (width, height) = app.get_location(), app.get_framebuffer_size()
        assert app.scale == self.scale and app.ctx.viewport == (0, 0, width, height)
        assert left >= 0 and left + width <= app.screen.width and top >= TITLE_BAR * self.scale
        assert top + height <= app.screen.height - TASKBAR * self.scale

    def a_click_presses_its_button(self) -> Steps:
        box = self.app.top.ui.controls["begin"].box
        self.click(box.right - 6, box.bottom - 6)
        yield from until(lambda: len(self.app.layers) == 1)
        yield from self.picture("board")

    def the_wheel_zooms_about_the_pointer(self) -> Steps:
        camera = self.app.top.board.camera
        camera.arrive()
        point = camera.frame.cx + 90, camera.frame.cy - 60
        zoom, before = camera.zoom, camera.to_board(*point)
        self.click(*point, button=4)
        yield from until(lambda: camera.zoom > zoom)
        assert math.dist(before, camera.to_board(*point)) < 0.02

    def full_screen_comes_and_goes(self) -> Steps:
        app, size = self.app, self.app.pixels
        self.key("F11")
        yield from until(lambda: app.pixels == (app.screen.width, app.screen.height))
        yield from self.picture("full-screen")
        self.key("F11")
        yield from until(lambda: app.pixels == size)

    def an_emoji_is_typed(self) -> Steps:
        from derelict.ui.kit.text_entry import TextEntry

        self.app.open(entry := TextEntry(self.app, "Name", "", say, 12))
        for unit in memoryview("Zoë 😀".encode("utf-16-le")).cast("H"):
            self.send(WM_CHAR, unit)
        assert entry.text == "Zoë 😀"
        yield from self.picture("typing")
        self.key("Escape")
        yield from until(lambda: self.app.top is not entry)

    def a_dropped_zip_is_added(self) -> Steps:
        style = ctypes.windll.user32.GetWindowLongW(c_void_p(self.app._hwnd), GWL_EXSTYLE)
        assert style & WS_EX_ACCEPTFILES
        path = shutil.make_archive(str(folders.home() / "Bjørn 海"), "zip", "examples", "curios")
        # This is a DROPFILES structure, and then its list of wide names.
        files = struct.pack("5i", 20, 0, 0, False, True) + f"{path}\0\0".encode("utf-16-le")
        allocate = ctypes.WinDLL("kernel32").GlobalAlloc
        allocate.restype = c_void_p
        ctypes.memmove(memory := allocate(0, len(files)), files, len(files))
        self.send(WM_DROPFILES, memory)
        assert self.app.settings.mods == {"Bjørn 海.zip": True}
        yield from self.picture("dropped")

    def the_sound_device_goes_and_returns(self) -> Steps:
        from pyglet.media import get_audio_driver
        from pyglet.media.devices.base import DeviceFlow

        engine, sounds, screen = get_audio_driver()._xa2_driver, self.app.sounds, self.app.top
        yield from until(lambda: sounds.music.players)
        for device in (None, "speakers"):
            engine.on_default_changed(device, DeviceFlow.OUTPUT)
            yield from until(lambda device=device: bool(engine._xaudio2) == bool(device))
            for volume in (0.5, 0, 1):
                self.app.settings.volume = volume
                sounds.play("click")
                yield from pause(0.3)
        assert self.app.top is screen and engine.active_voices and sounds.music.players

    def a_failure_under_a_key_is_reported(self) -> Steps:
        app, screen = self.app, self.app.top
        screen.on_input = lambda device, name: 1 / 0
        self.key("h")
        yield from until(lambda: app.top is not screen)
        (report,) = folders.named_saves().glob("*.txt")
        assert "ZeroDivisionError" in report.read_text("utf-8")
        yield from self.picture("failure")
        box = app.top.ui.controls["Go on from there"].box
        self.click(box.cx, box.cy)
        yield from until(lambda: app.game)

    def log_off(self) -> None:
        self.send(WM_ENDSESSION, True)
        os._exit(0)

    def close_console(self) -> None:
        """Windows tells a program of it by starting a thread in this routine."""
        Thread(target=ctypes.windll.kernel32.CtrlRoutine, args=[CTRL_CLOSE_EVENT], daemon=True).start()

    def send(self, message: int, value: int) -> None:
        ctypes.windll.user32.SendMessageW(c_void_p(self.app._hwnd), message, c_void_p(value), None)

    def click(self, x: float, y: float, button: int = 1) -> None:
        (left, top), scale = self.app.get_location(), self.app.top.ui.scale
        say("xdotool mousemove", round(left + x * scale), round(top + y * scale), "sleep 0.3 click", button)

    def key(self, name: str) -> None:
        say("xdotool key", name)

    def picture(self, name: str) -> Steps:
        yield from pause(0.5)
        yield from until(lambda: self.app._is_painted)
        say("picture", name, *self.app.get_location())
        yield from pause(1)


def answer_xaudio2_on_another_thread() -> None:
    """Wine 8 holds its own lock while it says that a buffer has ended, which would deadlock with pyglet's."""
    from pyglet.media.drivers.xaudio2.adaptation import XAudio2AudioPlayer

    thread, on_buffer_end = ThreadPoolExecutor(1), XAudio2AudioPlayer.on_buffer_end
    XAudio2AudioPlayer.on_buffer_end = lambda *args: thread.submit(on_buffer_end, *args)


def run_with_tour(app: Any) -> None:
    from pyglet import clock

    def step(seconds: float) -> None:
        faulthandler.dump_traceback_later(PATIENCE, exit=True)
        try:
            next(steps)
        except Exception:
            traceback.print_exc()
            os._exit(1)

    answer_xaudio2_on_another_thread()
    steps = Tour(app, int(percent) / 100).steps(ending)
    # Frames are drawn in software here, and would take all the processor.
    app.set_update_rate(0.2)
    clock.schedule_interval(step, 0.1)
    run(app)


if __name__ == "__main__":
    _, percent, ending = sys.argv
    run, launch._run = launch._run, run_with_tour
    # A hang ends with each thread's stack. Each step puts that off.
    faulthandler.dump_traceback_later(PATIENCE, exit=True)
    sys.argv[1:] = ["play", "--seed", "3"]
    main()
