import os
import subprocess
import sys

import pytest
from PIL import Image

from derelict import Game
from derelict.session.save_list import save_as
from derelict.ui.launch import screenshot

OPEN = """
import sys
from derelict import load_content
from derelict.ui.launch import NoWindow, open_window
assert "arcade" not in sys.modules
try:
    open_window(load_content())
except NoWindow as reason:
    print(reason)
"""
TITLE = """
import os, sys
from derelict.cli.main import main
from derelict.ui import launch

def look(app):
    app.top.prepare()
    print(*app.top.ui.controls, sep="\\n")
    sys.stdout.flush()
    os._exit(0)

launch.go_headless()
launch._on_display, launch._run = launch.new_app, look
main()
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
@pytest.mark.parametrize("display", ["", "not a display"])
def test_without_a_display_the_reason_is_given(display):
    environment = {name: value for name, value in os.environ.items() if name != "ARCADE_HEADLESS"}
    run = subprocess.run(
        [sys.executable, "-c", OPEN], env=environment | {"DISPLAY": display}, capture_output=True
    )
    assert (run.returncode, run.stderr) == (0, b"")
    assert b"display" in run.stdout


@pytest.mark.usefixtures("app")
def test_a_screenshot_is_a_painted_picture_of_the_size_asked_for(content, tmp_path):
    screenshot(content, Game.new(content, seed=1), tmp_path / "shot.png", (1024, 600))
    with Image.open(tmp_path / "shot.png") as picture:
        assert (picture.size, picture.mode) == ((1024, 600), "RGB")
        assert picture.getcolors(2000) is None


@pytest.mark.usefixtures("app")
def test_the_bare_command_opens_the_title_and_offers_a_saved_game(content):
    save_as(Game.new(content, seed=1), "Saved")
    lines = subprocess.run([sys.executable, "-c", TITLE], capture_output=True, text=True, check=True).stdout
    assert {"Continue", "Quick game", "Tutorial"} <= set(lines.splitlines())


def test_the_title_takes_up_the_mods_that_are_switched_on(app, home):
    (home / "mods").mkdir(parents=True)
    (home / "mods" / "broken.yaml").write_text("scenarios: 3")
    app.settings.mods = {"broken.yaml": True}
    app.show_title()
    assert "broken.yaml" in app.notice.text
