"""A person plays the brood in the window."""

from collections import Counter
from functools import partial
from random import Random

import pytest

from derelict import Game
from derelict.core import SOUTH, Setup
from derelict.core.orders import Action
from derelict.ui.input.bindings import INTENTS
from derelict.ui.input.seats import ANYONE, BOT
from derelict.ui.menus.result import ResultScreen
from tests.crawl.previews.staging import at, orders_given
from tests.tactical.previews.staging import duel
from tests.tactical.test_brood_seat import played
from tests.ui.pads import SimulatedPad
from tests.ui.play.brood_player import play_on
from tests.ui.play.players import Mouse, face, tip

MISSES = [1, 2] * 6
BLIP = {"x": {"blip": 2}}
pytestmark = pytest.mark.usefixtures("unpainted")


@pytest.fixture
def show_duel(show):
    return partial(show, stage=duel)


def given(user, screen):
    user.tick(frames=12)
    return [order for order in orders_given(screen.game) if order != "pass"]


def test_a_marine_is_assaulted_with_one_press_after_the_risk_is_shown(app, show_duel, mouse, user):
    app.seats.give(0, BOT)
    screen = show_duel("A...s##B", {"A": {"overwatch": True}}, dice=[*MISSES[:6], 6, 6, 6, 1])
    mouse.point(at(0))
    words = tip(screen)
    assert "3 overwatch shots Gets through 28%" in words and "Command points and cards do not" in words
    mouse.square(at(0))
    assert given(user, screen) == ["step s 3,0", "step s 2,0", "step s 1,0", "assault s A"]


def test_a_walk_goes_on_after_each_question_to_the_marines_unless_they_act(show_duel, mouse, user):
    screen = show_duel("A.....s", start={"command": 2})
    mouse.square(at(2))
    for answer in ("Carry on", "Guard"):
        user.tick(frames=2)
        assert screen.picker.kind == "sighted"
        mouse.button(answer)
    assert given(user, screen) == ["step s 5,0", "step s 4,0", "guard A"] and screen.picker.IS_BROODS


def test_a_marines_walk_goes_on_after_each_chance_of_a_card_for_the_brood(app, show_duel, mouse, user):
    cards = app.content.definitions.tactical.cards
    card = next(key for key, one in cards.items() if one.deck == "brood" and "own_turn" in one.moments)
    start = {"turn": "marines", "hands": {"brood": [card]}}
    screen = show_duel("A....#s", start=start, options=["action_cards"])
    mouse.square(at(3))
    for _ in range(12):
        user.tick()
        if screen.picker.kind == "card":
            mouse.button("No card")
    assert given(user, screen) == ["step A 1,0", "step A 2,0", "step A 3,0"]


def test_each_device_moves_undoes_converts_places_faces_and_sends_several(app, show_duel, player, user):
    app.seats.give(0, BOT)
    screen = show_duel("A#.......x\n##........", BLIP)
    player.square(at(7))
    user.tick()
    user.click_on("undo")
    assert given(user, screen) == []
    player.square(at(9))
    player.button("Convert")
    user.tick()
    face(player, at(9), SOUTH)
    user.tick()
    player.square(at(8))
    user.tick()
    face(player, at(8), -1)
    assert given(user, screen) == ["convert x", "choose south", "choose 8,0", "choose west"]
    player.button("Send several")
    player.square(at(3))
    user.tick()
    assert all(one.at in (at(3), at(4), at(4, 1), at(3, 1)) for one in screen.view.enemies())


def test_a_blip_says_why_it_may_not_step_somewhere(show_duel, mouse):
    screen = show_duel("A...\n.##.\n...x", BLIP)
    mouse.point(at(3))
    assert "A blip may not step into a marine’s sight" in tip(screen)


def test_the_turn_is_finished_for_you_and_a_hint_gives_a_whole_plan(app, show_duel, mouse, user):
    app.seats.give(0, BOT)
    screen = show_duel("A..s##B", {"A": {"facing": "west"}}, dice=[6, 6, 6, 1])
    user.key("H")
    assert "go and assault" in user.read()
    user.key("ENTER")
    assert given(user, screen)[-1] == "assault s A"
    mouse.button("Finish for me")
    assert "auto" in given(user, screen)


def test_a_match_is_played_as_the_brood_from_the_title_and_the_sides_change(app, user, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _: 3)
    app.settings.speed, app.settings.last_seed = "instant", 3
    app.settings.last_game, app.settings.names = Setup(scenario="burn_the_nest"), ("", "Ann")
    app.show_title()
    for control in ("New game", "brood", ("option", "mixed_brood"), ("option", "action_cards")):
        user.click_on(control)
    app.seats.give(0, BOT)
    user.click_on("start")
    user.click_on("begin")
    game = app.game
    play_on(user, {1: Mouse(user)})
    assert isinstance(app.top, ResultScreen) and game.round > 2
    assert ("THE MARINES WIN" if game.outcome == "victory" else "THE BROOD WINS") in user.read()
    assert "ANN" in user.read() and f"{game.honor[1]} honor" in user.read()
    user.click_on("sides")
    assert (app.seats.holder(0), app.seats.holder(1), app.settings.name_of(0)) == (ANYONE, BOT, "Ann")
    app.show_result(played(app.game))
    assert "THE MATCH" in user.read() and "Ann: " in user.read() and "sides" not in app.top.ui.controls


def test_the_broods_player_keeps_his_pad_as_marine_players_come_and_go(app, user):
    pads = [SimulatedPad(app) for _ in range(3)]
    app.settings.last_game = Setup(scenario="break_out", brood="person")
    app.show_title()
    user.click_on("New game")
    for pad in pads:
        pad.press("Start")
    assert [app.seats.holder(seat) for seat in range(3)] == ["Pad 1", "Pad 3", "Pad 2"]
    user.click_on(("players", 4))
    user.click_on("start")
    assert app.game.view().rulebook.brood_seat == 4 and app.seats.held_by("Pad 2") == [4]
    user.click_on("begin")
    pads[1].pull()
    assert "let the bot play the brood" in user.read()


@pytest.mark.parametrize(("bots", "kept"), [([0], [0]), ([1], [1]), ([0, 1], [])])
def test_a_loaded_game_gives_the_bot_its_seats_unless_it_had_all(app, content, tmp_path, bots, kept):
    game = Game.new(content, scenario="break_out", brood="person", seed=1)
    for seat in bots:
        app.seats.give(seat, BOT)
    app.play(game)
    app.saves.update()
    game.save(tmp_path / "game.json")
    app.saves.load(tmp_path / "game.json")
    assert list(app.seats.bots) == kept and app.top is app.layers[0]


@pytest.mark.parametrize(("players", "options"), [(1, ()), (4, ("shared_turn",))])
def test_random_input_from_two_pads_never_gives_the_other_sides_order(app, user, content, players, options):
    luck, pads, actions = Random(players), [SimulatedPad(app), SimulatedPad(app)], Counter()
    skipped = ("menu", "controls", "codex", "log", "inspect", "end_turn", "follow")
    buttons = [name for intent, one in INTENTS.items() if intent not in skipped for name in one.buttons]
    buttons += ["A", "A", "A", "RB", "Up", "Down", "Left", "Right"] * 5
    app.settings.speed, app.settings.confirm_end_turn = "instant", False
    app.seats.give(0, "Pad 1")
    app.seats.give(players, "Pad 2")
    game = Game.new(content, scenario="break_out", players=players, options=options, seed=4, brood="person")
    for turn in (3, 4):
        while game.marines_view().turn < turn or game.question.kind != "turn":
            game.apply(game.legal()[-1])
        screen = app.play(played_on := game.copy())
        for _ in range(150):
            is_brood = luck.random() < 0.5
            before, asked = played_on.last_step, played_on.question.player
            if luck.random() < 0.1:
                pads[is_brood].hold("RT", luck.random() < 0.6)
            else:
                pads[is_brood].press(luck.choice(buttons))
            if played_on.last_step is not before:
                assert is_brood == (asked == players)
                actions[is_brood] += isinstance(getattr(played_on.last_step, "order", None), Action)
            assert not screen.runner.players.borrowed
            user.tick(0.25)
    assert actions[False] and actions[True]
