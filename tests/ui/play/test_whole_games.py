import os
from random import Random

import pytest

from derelict import Game
from derelict.ui.input.seats import BOT
from derelict.ui.menus.result import ResultScreen
from derelict.ui.play.board.layer import middle
from derelict.ui.play.screen import PlayScreen
from tests.ui.pads import SimulatedPad
from tests.ui.play.players import Keyboard, Mouse, Pad, play_to_the_end
from tests.ui.test_random_input import one_input

pytestmark = pytest.mark.slow

INPUTS = int(os.environ.get("DERELICT_INPUTS", 500))


def test_a_game_is_played_to_its_result_by_mouse_and_keys(app, user, content):
    game = Game.new(content, seed=5)
    app.settings.speed = "instant"
    app.play(game)
    screen = app.top
    play_to_the_end(user, lambda seat: [Mouse(user), Keyboard(user)], Random(1))
    assert isinstance(app.top, ResultScreen)
    assert screen.view == game.view()
    assert game.round > 2


def test_two_pads_and_nothing_else_play_from_the_title_to_the_result(app, user, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _: 11)
    players = [Pad(user, SimulatedPad(app)) for _ in range(2)]
    app.settings.speed = "instant"
    app.show_title()
    for player, name in ((0, "Down"), (0, "A"), (1, "Start"), (0, "X"), (0, "A")):
        players[player].press(name)
    assert isinstance(app.top, PlayScreen)
    assert [app.seats.holder(seat) for seat in range(2)] == ["Pad 1", "Pad 2"]
    game = app.game
    play_to_the_end(user, lambda seat: [players[seat]], Random(2))
    assert isinstance(app.top, ResultScreen)
    assert game.over and len(game.honor) == 2


def test_random_input_in_the_thick_of_any_mission_raises_nothing_and_keeps_the_screen_true(
    app, user, content
):
    random, pads = Random(7), [SimulatedPad(app), SimulatedPad(app)]
    app.quit, app.set_fullscreen = lambda: None, lambda on: None
    missions = content.definitions.tactical
    for number in range(INPUTS):
        if number % 250 == 0 or not isinstance(app.layers[0], PlayScreen):
            is_mission = number % 500 >= 250
            known = missions if is_mission else content.definitions
            scenarios = missions.missions if is_mission else known.scenarios
            game = Game.new(
                content,
                players=random.randint(1, 4),
                scenario=random.choice([key for key, one in scenarios.items() if not one.tutorial]),
                options=[key for key in known.options if random.random() < 0.25],
                enemies=random.choice(list(known.enemies)),
                seed=random.randrange(999),
            )
            for _ in range(random.randrange(120)):
                game.apply(random.choice(game.legal())) if not game.over else None
            for seat in range(4):
                app.seats.give(
                    seat, random.choice(("Anyone", "Anyone", "Pad 1", "Pad 2", "Keyboard", BOT)), "random"
                )
            app.settings.speed = random.choice(("normal", "fast", "instant"))
            app.settings.reduced_motion = random.random() < 0.3
            app.play(game)
            screen = app.top
        if random.random() < 0.3:
            user.click(*screen.board.camera.to_screen(middle(random.choice(list(screen.view.hulk.floor)))))
        else:
            one_input(random, user, pads)
        user.tick(random.choice((0.02, 0.2)), draw=random.random() < 0.04)
        if len(app.layers) > 1 and random.random() < 0.5:
            app.close_overlay()
        if not screen.runner.is_busy:
            assert screen.view == game.view()
