import pytest

from derelict import Game
from derelict.bots.simulator import bot_orders
from derelict.session import save_list
from derelict.session.replays import Replay
from tests.session.saving import rewritten
from tests.ui.pads import SimulatedPad


@pytest.fixture
def game(content):
    game = Game.new(content, seed=3)
    for _ in bot_orders(game, "tactician", 2):
        pass
    return game


@pytest.fixture
def save(game):
    return save_list.save_as(game, "Two rounds")


def frames_to_the_end(user, last_words):
    for frame in range(3000):
        user.tick(0.05)
        if last_words in user.read():
            return frame
    raise AssertionError(user.read())


def test_a_save_is_watched_to_where_it_was_made_and_leaves_no_other(app, user, game, save):
    app.show_title()
    user.click_on("Load game")
    user.click_on("Watch")
    user.key("UP", "UP", "UP")
    frames_to_the_end(user, "The game was saved here.")
    assert (app.top.view.models, app.top.game.digest()) == (game.view().models, game.digest())
    user.key("ESCAPE")
    assert [one.path for one in save_list.saved_games()] == [save]


def test_a_paused_replay_goes_on_only_by_steps(app, user, save):
    app.saves.watch(save)
    user.key("ENTER")
    given = [app.top.replay.given]
    for _ in range(3):
        user.tick(0.2, frames=20)
        assert app.top.replay.given == given[-1]
        user.key("RIGHT")
        given.append(app.top.replay.given)
    whole = Replay(app.top.replay.save)
    stops = [whole.given for _ in iter(whole.step, None) if whole.game.question.kind in ("turn", "place")]
    assert given == [0, *stops[:3]]


def test_a_faster_replay_ends_sooner(app, user, save):
    app.saves.watch(save)
    user.key("UP")
    slow = frames_to_the_end(user, "saved here")
    user.click_on("restart")
    user.key("UP", "UP", "UP")
    assert 0 < frames_to_the_end(user, "saved here") < slow / 1.5


def test_a_watcher_cannot_give_orders(app, user, game, save):
    app.saves.watch(save)
    user.key("UP", "UP", "UP")
    frames_to_the_end(user, "saved here")
    user.key("SPACE", "ENTER", "4", "C", "F", "G", "TAB")
    for x in range(300, 1000, 50):
        user.click(x, 360)
    user.tick(0.2, frames=3, draw=True)
    assert app.top.game.digest() == game.digest()


def test_a_replay_stops_and_names_the_order_at_which_it_differs(app, user, save):
    with rewritten(save) as old:
        old["orders"][2][1] += 1
    app.saves.watch(save)
    frames_to_the_end(user, "The rules have changed. Order 3 of")


def test_a_finished_game_is_watched_from_its_result(app, user, content):
    game = Game.new(content, seed=3)
    for _ in bot_orders(game, "random"):
        pass
    app.show_result(game)
    user.click_on("watch")
    user.key(*["UP"] * 4)
    frames_to_the_end(user, f"{game.outcome.capitalize()} in round {game.round}.")
    assert app.top.game.digest() == game.digest()


def test_a_step_back_undoes_a_step_with_its_log(app, user, save):
    app.saves.watch(save)
    screen, seen = app.top, []
    user.key("ENTER")
    for _ in range(8):
        screen.runner.finish()
        seen.append((screen.game.digest(), screen.view.view(), list(screen.feed.log)))
        user.key("RIGHT")
    for before in reversed(seen):
        user.key("LEFT")
        assert (screen.game.digest(), screen.view, screen.feed.log) == before


def test_a_replay_jumps_to_a_round_by_mouse_key_and_pad_and_plays_on(app, user, game, save):
    app.saves.watch(save)
    screen, pad = app.top, SimulatedPad(app)
    user.click_on(("round", 2))
    second = screen.game.digest()
    assert screen.view.round == 2 and screen.feed.log[-1].round == 2
    user.key("Q")
    assert screen.view.round == 1 and screen.feed.log[-1].round == 1
    pad.press("RB")
    assert screen.game.digest() == second
    user.key("UP", "UP", "UP", "UP")
    frames_to_the_end(user, "The game was saved here.")
    user.key("E", "E")
    assert screen.game.digest() == game.digest()
    user.click_on("step_back")
    assert "saved here" not in user.read() and screen.replay.given < screen.replay.length
