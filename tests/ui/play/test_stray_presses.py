"""No single stray press costs a turn."""

import pytest
from pyglet.window import mouse as buttons

from derelict import Game
from derelict.bots.advice import Advice
from derelict.ui.play.end_turn_dialog import EndTurnDialog
from derelict.ui.settings import load_settings
from tests.crawl.previews.staging import at
from tests.ui.play.players import Pad


def given(screen):
    return [text for text, _ in screen.game.history()]


def hurry(player):
    player.user.is_hasty = True
    if isinstance(player, Pad):
        player.pad.is_hasty = True


@pytest.fixture(params=["show", "show_mission"])
def screen(request, app):
    screen = request.getfixturevalue(request.param)("A..B....")
    app.settings.confirm_end_turn = True
    return screen


def test_ending_the_turn_asks_first_and_names_who_has_not_acted(screen, player, app, user):
    player.button("End turn")
    first, second = screen.view.models["A"].name, screen.view.models["B"].name
    assert f"{first} and {second} have not acted" in user.read()
    player.choose("stay")
    assert app.top is screen and not given(screen)
    player.button("End turn")
    player.choose("end")
    assert given(screen).count("end") == 1
    assert app.settings.confirm_end_turn


@pytest.mark.parametrize("second", ["SPACE", "ENTER", "ESCAPE"])
def test_one_press_too_many_does_not_say_yes(screen, user, second):
    user.key("SPACE")
    user.tick(0.25, frames=4)
    user.key(second)
    assert not given(screen)


def test_the_question_can_be_stopped_and_brought_back(screen, player, app, user):
    player.button("End turn")
    player.choose("always")
    assert given(screen).count("end") == 1
    assert not load_settings()[0].confirm_end_turn
    user.tick()
    player.button("End turn")
    assert given(screen).count("end") == 2
    app.pause(screen.game)
    user.click_on("Settings")
    user.click_on("confirm_end_turn")
    assert load_settings()[0].confirm_end_turn


def test_nothing_is_asked_once_everyone_has_acted(screen, mouse, user):
    for name, column in (("B", 4), ("A", 1)):
        screen.picker.select(name)
        mouse.square(at(column))
        user.tick()
    mouse.button("End turn")
    assert given(screen)[-1] == "end"


def test_a_hint_to_end_the_turn_asks_too(screen, app, user):
    screen.picker.suggest(Advice(screen.presenter.row.bar.main.orders[0], "nothing is left to do"))
    user.key("ENTER")
    assert isinstance(app.top, EndTurnDialog)


@pytest.mark.parametrize("rules", ["show", "show_mission"])
@pytest.mark.parametrize("players", [1, 2])
def test_a_double_press_ends_one_turn_even_with_no_question(request, rules, players, player, user):
    screen = request.getfixturevalue(rules)("A..B....", {"B": {"player": players}}, players=players)
    player.button("End turn")
    hurry(player)
    user.tick(0.1, frames=3)
    player.button("End turn")
    assert given(screen).count("end") == 1
    user.tick(0.1, frames=4)
    player.button("End turn")
    assert given(screen).count("end") == 2


def test_a_double_press_ends_one_marines_go_under_passing_play(show, user):
    screen = show("A..B..C..", options=["passing_play"])
    user.key("SPACE")
    user.is_hasty, once = True, given(screen)
    user.tick(0.1)
    user.key("SPACE")
    assert given(screen) == once != []


def test_only_the_player_who_is_asked_can_say_yes(show, pads, app):
    screen = show("A..B", {"B": {"player": 2}}, players=2)
    app.settings.confirm_end_turn = True
    pads[0].press("Y")
    pads[1].pad.press("Right", "A")
    assert isinstance(app.top, EndTurnDialog) and not given(screen)


def test_a_double_click_in_the_dialog_does_not_reach_the_board(screen, user, mouse):
    user.key("SPACE")
    user.click_on("stay")
    hurry(mouse)
    mouse.square(at(1))
    assert not given(screen)


def test_the_key_and_the_place_that_end_a_turn_do_nothing_else(app, user, content):
    app.settings.confirm_end_turn = False
    app.start(Game.new(content, seed=3).setup)
    user.key("SPACE")
    assert len(app.layers) == 2
    user.key("ENTER")
    screen = app.top
    screen.skip()
    user.key("SPACE")
    assert not given(screen)
    lay = screen.ui.controls["main"].box
    for _ in range(6):
        user.click(lay.cx, lay.cy)
        screen.skip()
    assert {text.split()[0] for text in given(screen)} == {"place"}
    assert screen.ui.controls["main"].box.y >= lay.bottom


def test_back_declines_but_not_as_the_question_arrives(show, user):
    screen = show("A..\n##.\n##s", {"A": {"hits": 20}}, start={"command": [1]}, ask="attacked")
    user.app.settings.auto_overwatch = False
    user.key("SPACE")
    user.tick()
    assert screen.picker.kind == "attacked"
    user.is_hasty, before = True, given(screen)
    user.key("ESCAPE")
    user.tick(0.25, frames=3)
    user.key("SPACE")
    user.click(640, 200, buttons.RIGHT)
    assert given(screen) == before
    user.key("ESCAPE")
    assert given(screen)[len(before)] == "pass"


def test_acting_on_command_points_leaves_a_marines_own_turn_to_be_warned_of(show_mission, mouse, user):
    screen = show_mission("A...\nB...", start={"command": 4})
    mouse.square(at(1))
    user.tick()
    mouse.square(at(0, 1))
    user.key("C")
    user.tick()
    mouse.square(at(2, 1))
    user.tick()
    assert screen.view.command == 2
    assert screen.presenter.row.bar.main.warning == f"{screen.view.models['B'].name} has not acted."
