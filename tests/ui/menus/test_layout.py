from itertools import combinations
from pathlib import Path

import pytest

from tests.ui.user import SimulatedUser


def tour(app, game):
    """Visits every menu, and yields a name for each."""
    user = SimulatedUser(app)
    app.show_title()
    yield "title"
    for control in ("Load game", "Settings", "Codex"):
        user.click_on(control)
        yield control
        user.key("ESCAPE")
    user.key("F2")
    for volume in ("derelict", "tactical"):
        user.click_on(volume)
        for chapter in app.top.chapters:
            user.click_on(chapter)
            yield chapter
    user.key("ESCAPE", "F1")
    yield "keys"
    user.click_on("Gamepad")
    yield "buttons"
    user.key("ESCAPE")
    app.settings.last_game = game.setup
    user.click_on("New game")
    user.click_on(("players", 4))
    yield "new game"
    for control in (
        "scenario",
        "enemies",
        "difficulty",
        "hulk",
        "seed",
        "squad",
        "doctrine",
        "team",
        "holder",
    ):
        user.click_on(control)
        yield control
        user.key("ESCAPE")
    user.click_on("Tactical rules")
    yield "new mission"
    user.click_on("Derelict rules")
    user.click_on(("name", 0))
    yield "name"
    user.key("ESCAPE", "X")
    yield "briefing"
    user.key("ESCAPE")
    app.pause(app.game)
    yield "pause"
    user.click_on("Quit to title")
    user.click_on("Load game")
    yield "saves"
    user.click_on("Delete")
    yield "delete"
    app.saves.load(Path("missing.json"))
    yield "broken save"
    app.show_failure(KeyError("a fault " * 40))
    yield "failure"
    app.show_result(game)
    yield "result"
    user.click_on("report")
    yield "report"


def overlap(one, other):
    return min(one.right, other.right) > max(one.x, other.x) and min(one.bottom, other.bottom) > max(
        one.y, other.y
    )


@pytest.mark.slow
@pytest.mark.parametrize("size", [(1024, 600), (1280, 720), (1920, 1080)])
def test_no_menus_text_is_small_or_overlaps_or_leaves_the_window(open_app, finished, size):
    app = open_app(size)
    for name in tour(app, finished):
        app.top.prepare()
        ui = app.top.ui
        assert ui.written
        for text, box, _ in ui.written:
            assert box.h >= 14, (name, text)
            assert ui.box.holds(box.x, box.y) and ui.box.holds(box.right, box.bottom), (name, text)
        for one, other in combinations(ui.written, 2):
            assert not overlap(one.box, other.box), (name, one.text, other.text)
