import json
import re

import pytest

from derelict import Game
from derelict.ui import names
from derelict.ui.menus.lost_pad import LostPadDialog
from derelict.ui.play.calling import call_for
from derelict.ui.settings import load_settings
from tests.ui.pads import SimulatedPad


@pytest.fixture
def two(app):
    """Ann's and Bo's pads. Each lists its rumbles."""
    app.settings.names, app.settings.speed, app.settings.confirm_end_turn = ("Ann", "Bo"), "instant", False
    pads = [SimulatedPad(app) for _ in range(2)]
    for seat, pad in enumerate(pads):
        app.seats.give(seat, f"Pad {seat + 1}")
        pad.rumbles = []
        pad.controller.rumble_play_strong = lambda *how, pad=pad: pad.rumbles.append(how)
    return pads


def begin(app, user, options=()):
    game = Game.new(app.content, players=2, seed=3, options=options)
    while game.question.kind != "turn":
        game.apply(game.question.orders[0])
    screen = app.play(game)
    user.tick(frames=3)
    return screen


def test_a_name_is_typed_with_a_pad_alone_and_remembered(app, user):
    pad = SimulatedPad(app)
    app.pause(begin(app, user).game)
    for control in (("player name", 1), *"zoé"):
        user.steer_to(control, pad.press)
        pad.press("A")
    pad.press("Start")
    assert load_settings()[0].names == ("", "Zoé", "", "")
    app.close_overlay()
    assert "ZOÉ" in user.read() and "PLAYER 2" not in user.read()


@pytest.mark.parametrize("name", [r"\1 \g<0>", "{0} %s", "Player 2", "<b>x</b>"])
def test_a_name_stays_plain_text(app, name):
    app.settings.names = (name, "Bo")
    assert names.named("Player 1 saved player 2 and player 3") == f"{name} saved Bo and player 3"


def test_a_name_that_is_too_long_is_left_out_of_the_settings(home):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"names": ["x" * 13], "rumble": False}))
    settings, warning = load_settings()
    assert (settings.names, settings.rumble) == ((), False) and "at most 12 characters" in warning


def test_names_are_all_over_the_window_and_change_no_digest(app, user, two):
    screen = app.play(Game.new(app.content, players=2, seed=3))
    user.tick(frames=3)
    shown = " ".join([user.read(), *(entry.text for entry in screen.feed.log)])
    assert "Bo's turn" in shown and "BO’S TURN" in shown and not re.search(r"(?i)player \d", shown)
    digest, app.settings.names = screen.game.digest(), ()
    assert digest == Game.new(app.content, players=2, seed=3).digest()


def test_whoever_must_answer_out_of_turn_is_named(app, two):
    game = Game.new(app.content, players=2, seed=3, options=["shared_turn"])
    seat = game.question.player
    assert call_for(game.view(), game.question) == (f"{app.settings.names[seat]} to answer", (seat,))
    while not game.question.parts:
        game.apply(game.question.orders[0])
    assert call_for(game.view(), game.question) == ("Everyone’s turn", (0, 1))


@pytest.mark.parametrize("rumble", [True, False])
def test_a_pad_rumbles_once_as_its_turn_begins(app, user, two, rumble):
    app.settings.rumble = rumble
    first = begin(app, user).runner.asked
    two[first].press("RB", "Up")
    user.tick(frames=3)
    assert [len(pad.rumbles) for pad in two] == [rumble and seat == first for seat in range(2)]
    two[first].press("Y")
    user.tick(0.2, frames=10)
    assert len(two[1 - first].rumbles) == rumble


def test_every_pad_rumbles_as_a_shared_turn_begins(app, user, two):
    begin(app, user, ["shared_turn"])
    assert [len(pad.rumbles) for pad in two] == [1, 1]


def test_pads_that_drop_out_pause_the_game_and_take_their_own_seats_back(app, user, two):
    screen = begin(app, user)
    two[0].pull()
    two[1].pull()
    assert isinstance(app.top, LostPadDialog) and "paused for Bo" in user.read()
    two[1].plug()
    user.tick(frames=2)
    assert "paused for Ann" in user.read() and app.pads.names == ["Pad 2"]
    two[0].plug()
    user.tick()
    assert app.top is screen and not app.seats.may_answer("Pad 1", 1)


@pytest.mark.parametrize("choice", ["go on", "bot"])
def test_the_others_can_go_on_until_the_pad_is_back(app, user, two, choice):
    screen = begin(app, user)
    two[1].pull()
    two[0].press("A")
    assert app.top is not screen
    user.tick(0.2, frames=4)
    user.steer_to(choice, two[0].press)
    two[0].press("A")
    assert app.top is screen
    assert screen.runner.players.is_bot(1) if choice == "bot" else app.seats.may_answer("Pad 1", 1)
    two[1].plug()
    assert app.seats.holder(1) == "Pad 2" and not app.seats.bots and not app.seats.may_answer("Pad 1", 1)
