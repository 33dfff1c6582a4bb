import os
import subprocess
import sys
import time

import pytest
from PIL import Image

from derelict import Game
from derelict.session.folders import save_as
from derelict.ui.launch import screenshot
from tests.ui.hands import Hands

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
    print(*app.top.ui.controls, *sys.modules, sep="\\n")
    sys.stdout.flush()
    os._exit(0)

launch.go_headless()
launch._on_display, launch._run = launch.new_app, look
main()
"""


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
def test_the_title_offers_a_saved_game_without_importing_the_rules(content):
    save_as(Game.new(content, seed=1), "Saved")
    lines = subprocess.run([sys.executable, "-c", TITLE], capture_output=True, text=True, check=True).stdout
    shown = set(lines.splitlines())
    assert {"Continue", "Quick game", "Tutorial"} <= shown
    assert not shown & {f"derelict.{name}" for name in ("catalog", "script", "crawl", "tactical", "bots")}


@pytest.fixture
def early(open_app, monkeypatch):
    """At the title, before the rules are loaded."""
    monkeypatch.setattr("derelict.ui.menus.title.backdrop", lambda ui: None)
    monkeypatch.setattr("gc.freeze", lambda: None)
    app = open_app(content=None)
    app.show_title()
    return app


def test_the_title_looks_the_same_once_the_rules_have_loaded_behind_it(early):
    before, deadline = early.picture(), time.monotonic() + 30
    assert not early.has_rules
    while not early.has_rules and time.monotonic() < deadline:
        early.on_update(0)
    assert early.content.scenarios
    early.show_title()
    assert early.picture() == before


def test_the_focus_moves_without_the_rules_and_a_choice_waits_for_them(early):
    early.press("Keyboard", "Down")
    assert (early.top.ui.focus, early.has_rules) == ("New game", False)
    early.press("Keyboard", "Enter")
    assert type(early.top).__name__ == "NewGameScreen"


def test_a_click_waits_for_the_rules(early):
    Hands(early).click_on("Quick game")
    assert early.game.round == 1


def test_mods_are_taken_up_with_the_rules(early, home):
    (home / "mods").mkdir(parents=True)
    (home / "mods" / "broken.yaml").write_text("scenarios: 3")
    early.settings.mods = {"broken.yaml": True}
    early.wait_for_rules()
    assert "broken.yaml" in early.notice.text
