"""Presses from four pads at once, in shared turns."""

import os
from collections import Counter
from random import Random

import pytest

from derelict import Game
from derelict.session.replays import Replay
from derelict.ui.input.bindings import INTENTS
from tests.benchmarks import sofa

INPUTS = int(os.environ.get("DERELICT_INPUTS", 1000))
BUTTONS = (
    *(name for meaning in INTENTS.values() for name in meaning.buttons),
    *("A", "A", "A", "LT+Left", "Up", "Down", "Left", "Right", "RB", "X", "Y") * 5,
)


class Referee:
    """Holds each order of a turn to the pad that was pressed for it, now or earlier."""

    def __init__(self, monkeypatch):
        self.runner, self.given, self.seats, self.overtook = None, Counter(), set(), 0
        apply, apply_earlier = Game.apply, Game.apply_earlier

        def checked(game, order):
            if self.runner and game is self.runner.game and game.question.parts:
                self.check(game, game.question.seat_of(order), order)
            return apply(game, order)

        def checked_earlier(game, order, earlier):
            seat = earlier.question.seat_of(order)
            if (events := apply_earlier(game, order, earlier)) is not None:
                self.check(earlier, seat, order)
                self.overtook += 1
            return events

        monkeypatch.setattr(Game, "apply", checked)
        monkeypatch.setattr(Game, "apply_earlier", checked_earlier)

    def check(self, game, seat, order):
        model = game.view().models.get(getattr(order, "model", None))
        assert seat in self.seats, f"nobody pressed for {order}"
        assert model is None or model.side == seat
        self.given[seat] += 1

    def press(self, seat, pad, button):
        self.seats, kept = {seat}, dict(self.runner.kept)
        pad.press(button)
        assert {one for one, press in self.runner.kept.items() if kept.get(one) is not press} <= {seat}

    def tick(self, user, seconds):
        game = self.runner.game
        cutting_in = [one for one in self.runner.cutting_in if one in game.legal()]
        self.seats = {*self.runner.kept, *(game.question.seat_of(one) for one in cutting_in)}
        user.tick(seconds)
        assert not self.runner.shown or self.runner.view == game.view()


def test_random_input_from_four_pads_moves_only_their_own_marines_and_leaves_a_replay(
    app, user, content, monkeypatch
):
    luck, pads, referee = Random(7), sofa.seat_pads(app), Referee(monkeypatch)
    missions = [key for key, one in content.definitions.tactical.missions.items() if not one.tutorial]
    for seed in range(INPUTS // 500):
        setup = {"scenario": luck.choice(missions), "options": ["shared_turn"]}
        if seed % 3 != 1:
            setup = sofa.STANDARD | {"options": [*sofa.STANDARD["options"], "shared_turn"]}
        game = Game.new(content, players=4, seed=seed, **setup)
        app.settings.speed = ("instant", "normal")[seed % 2]
        screen = app.play(game)
        referee.runner = screen.runner
        for number in range(500):
            if app.layers[0] is not screen:
                break
            seat = luck.randrange(4)
            referee.press(seat, pads[seat], luck.choice(BUTTONS))
            while app.top is not screen:
                app.close_overlay()
            for _ in range(luck.choice((0, 1, 1, 4))):
                referee.tick(user, 0.1)
            if number % 250 == 0:
                screen.draw()
                screen.loading.is_up = False  # Or the presses would be dropped until the next frame.
        Replay.of(game).verify()
    print(f"Orders by seat: {dict(referee.given)}, of which {referee.overtook} overtook a friend's")
    assert sorted(referee.given) == [0, 1, 2, 3] and referee.given.total() > INPUTS / 100


@pytest.mark.parametrize("rules", ["derelict", "tactical"])
def test_orders_that_overtake_a_friends_leave_the_board_true_and_a_replay(
    app, user, content, monkeypatch, rules
):
    luck, pads, referee = Random(3), sofa.seat_pads(app), Referee(monkeypatch)
    missions = [key for key, one in content.definitions.tactical.missions.items() if not one.tutorial]
    scenario = missions[-1] if rules == "tactical" else "recon"
    game = Game.new(content, players=4, seed=1, scenario=scenario, options=["shared_turn"])
    app.settings.speed, app.settings.confirm_end_turn = "slow", False
    referee.runner = app.play(game).runner
    while referee.overtook < INPUTS / 200 and not game.over:
        seat = luck.randrange(4)
        for button in ("LT+Left", "A") if app.top.controls.all[seat].picker.question else ():
            referee.press(seat, pads[seat], button)
        referee.tick(user, 0.2)
    assert referee.overtook >= 5
    Replay.of(game).verify()
