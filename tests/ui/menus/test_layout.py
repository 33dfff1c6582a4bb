from itertools import combinations
from pathlib import Path

import pytest

from tests.ui.hands import Hands


def tour(app, game):
    """Visits every menu, and yields a name for each."""
    hands = Hands(app)
    app.show_title()
    yield "title"
    for control in ("Load game", "Settings", "Codex"):
        hands.click_on(control)
        yield control
        hands.key("ESCAPE")
    hands.key("F2")
    for volume in ("derelict", "tactical"):
        hands.click_on(volume)
        for chapter in app.top.chapters:
            hands.click_on(chapter)
            yield chapter
    hands.key("ESCAPE", "F1")
    yield "keys"
    hands.click_on("Gamepad")
    yield "buttons"
    hands.key("ESCAPE")
    app.settings.last_game = game.setup
    hands.click_on("New game")
    hands.click_on(("players", 4))
    yield "new game"
    for control in ("scenario", "enemies", "difficulty", "seed", "squad", "doctrine", "team", "holder"):
        hands.click_on(control)
        yield control
        hands.key("ESCAPE")
    hands.click_on("Tactical rules")
    yield "new mission"
    hands.click_on("Derelict rules")
    hands.click_on(("name", 0))
    yield "name"
    hands.key("ESCAPE", "SPACE")
    yield "briefing"
    hands.key("ESCAPE")
    app.pause(app.game)
    yield "pause"
    hands.click_on("Quit to title")
    hands.click_on("Load game")
    yield "saves"
    hands.click_on("Delete")
    yield "delete"
    app.saves.load(Path("missing.json"))
    yield "broken save"
    app.show_failure(KeyError("a fault " * 40))
    yield "failure"
    app.show_result(game)
    yield "result"
    hands.click_on("report")
    yield "report"


def overlap(one, other):
    return min(one.right, other.right) > max(one.x, other.x) and min(one.bottom, other.bottom) > max(
        one.y, other.y
    )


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
