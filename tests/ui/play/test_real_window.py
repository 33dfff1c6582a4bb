"""The real program, on an X server of its own, played with real key events."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import partial

import pytest

from derelict import Game
from derelict.ui.settings import Settings, load_settings

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)
PATIENCE = 90


@contextmanager
def running(*command, **how):
    with subprocess.Popen(command, **how) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.mark.slow
def test_the_real_program_plays_a_turn_and_keeps_it_at_a_shutdown(home):
    Settings(speed="instant", mute=True).save()
    server = ("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x900x24")
    with running(*server, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        environment = os.environ | {"DISPLAY": f":{xvfb.stdout.readline().strip()}"}
        environment.pop("ARCADE_HEADLESS", None)

        def xdotool(*words):
            done = subprocess.run(
                ["xdotool", *words], env=environment, capture_output=True, text=True, timeout=PATIENCE
            )
            return done.stdout.split()

        with running(sys.executable, "-m", "derelict", "play", "--seed", "3", env=environment) as program:
            window = xdotool("search", "--sync", "--onlyvisible", "--name", "Derelict")[0]
            xdotool("windowfocus", "--sync", window)
            # Enter leaves the briefing and lays the tile. Space asks to end the turn. The pause menu saves.
            for key in ("Return", "Return", "space", "Right", "Return", "p", "Down", "Return"):
                xdotool("key", key)
                time.sleep(1.5)
            deadline = time.monotonic() + PATIENCE
            while (
                not list(home.glob("saves/*.json")) and program.poll() is None and time.monotonic() < deadline
            ):
                time.sleep(0.1)
            assert program.poll() is None
            for autosave in home.glob("autosaves/*.json"):
                autosave.unlink()
    (save,) = home.glob("saves/*.json")
    (autosave,) = home.glob("autosaves/*.json")
    assert Game.load(autosave).digest() == Game.load(save).digest()
    given = [text.split()[0] for text, _ in Game.load(save).history()]
    assert given[0] == "place"
    assert "overwatch" in given and "end" in given


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("setxkbmap"), reason="needs setxkbmap")
@pytest.mark.parametrize(("layout", "released"), [("fr", "&"), ("ru", "1")])
def test_keys_work_by_their_places(home, layout, released):
    Settings(keys={"full_screen": (released,)}).save()
    server = ("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1400x900x24")
    with running(*server, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        environment = os.environ | {"DISPLAY": f":{xvfb.stdout.readline().strip()}"}
        run = partial(subprocess.check_output, env=environment, text=True, timeout=PATIENCE)
        # The first press makes xdotool's keyboard the server's own, which resets the layout.
        run(["xdotool", "key", "Shift_L"])
        run(["setxkbmap", layout])
        with running(sys.executable, "-m", "derelict", env=environment):
            window = run(["xdotool", "search", "--sync", "--onlyvisible", "--name", "Derelict"]).split()[0]
            # These are the codes of the keys that are M and 1 on a US keyboard.
            run(["xdotool", "windowfocus", "--sync", window, "key", "58", "10"])
            deadline = time.monotonic() + PATIENCE
            while not load_settings()[0].full_screen and time.monotonic() < deadline:
                time.sleep(0.1)
    settings = load_settings()[0]
    assert (settings.mute, settings.full_screen, settings.keys) == (True, True, {"full_screen": ("1",)})
