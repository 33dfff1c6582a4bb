"""All the players' orders in one turn: whose each is, undo, saves and replays."""

from random import Random

import pytest

from derelict import Game
from derelict.bots import Tactician
from derelict.core.orders import END_TURN
from derelict.session.replays import Replay
from tests.crawl.previews.staging import at, content, orders_given, staged


def shared(drawing, **situation):
    return staged(drawing, {"B": {"player": 2}}, players=2, options=["shared_turn"], **situation)


def play(game, *orders):
    for order in orders:
        game.apply(order)
    return game


def test_the_turn_holds_every_seats_orders_and_tells_whose_each_is():
    game = shared("A..B")
    question = game.question
    seats = {str(order): question.seat_of(order) for order in game.legal()}
    assert question.kind == "turn"
    assert [seats[text] for text in ("guard A", "end 1", "guard B", "end 2")] == [0, 0, 1, 1]
    assert "guard B" not in map(str, question.for_seat(0).orders)


@pytest.mark.parametrize("end", ["end", END_TURN])
def test_a_plain_end_is_that_of_the_seat_that_the_question_names(end):
    game = play(shared("A..B"), "guard B", end)
    assert orders_given(game)[-1] == "end 2"
    assert game.question.player == 0


def test_undo_takes_back_only_your_own_order():
    game = play(shared("A....B"), "move A 1,0", "move B 4,0")
    assert game.undo(0)
    assert game.digest() == play(shared("A....B"), "move B 4,0").digest()
    assert orders_given(game) == ["move B 4,0"]
    assert not game.undo(0)


def test_undo_is_refused_once_a_friend_has_used_the_square():
    game = play(shared("A..\nB.."), "move A 2,0", "move B 0,0")
    before = game.digest()
    assert not game.undo(0)
    assert game.digest() == before
    assert game.undo(1)
    assert game.undo(0)


def test_undo_is_refused_once_a_friend_has_spent_the_point():
    game = play(shared("A..B", start={"command": 1}), "share 1 2", "command B", "guard B")
    assert not game.undo(0)


def test_a_walk_goes_before_a_friends_shot_while_he_is_asked_about_it():
    game, walked_first = (shared("s..A.B.", dice=[4, 1, 4, 2]) for _ in range(2))
    earlier, walk = game.copy(), game.order_for("move B 6,0")
    asked = play(game, "shoot A s").question
    assert game.apply_earlier(walk, earlier)
    assert (game.question, asked.kind) == (asked, "focus")
    assert game.digest() == play(walked_first, "move B 6,0", "shoot A s").digest()
    assert orders_given(earlier) == ["move B 6,0"]
    Replay.of(play(game, "pass")).verify()


@pytest.mark.parametrize("text", ["shoot B s", "move B 1,0", "guard A"])
def test_a_roll_a_step_into_his_line_or_his_own_order_does_not_go_before_a_shot(text):
    game = shared("s..A\n.B..", dice=[4, 1, 4, 2])
    earlier, order = game.copy(), game.order_for(text)
    before = play(game, "shoot A s").digest(), earlier.digest()
    assert game.apply_earlier(order, earlier) is None
    assert (game.digest(), earlier.digest()) == before


def test_nobody_steps_away_from_an_ambush_that_a_friend_has_sprung():
    pieces = {"B": {"player": 2}, "x": {"encounter": "ambush"}}
    situation = {"sections": "11112222", "start": {"command": [1]}}
    game = staged(".B.A.x..", pieces, players=2, options=["shared_turn"], **situation)
    earlier, walk = game.copy(), game.order_for("move B 0,0")
    assert play(game, "move A 4,0").question.kind == "attacked"
    assert game.apply_earlier(walk, earlier) is None


def test_your_own_roll_ends_your_undo_but_a_friends_does_not():
    game = play(shared("A..B..s"), "move A 1,0", "guard B", "shoot B s")
    while game.question.kind != "turn":
        game.apply("pass")
    assert not game.undo(1)
    assert game.undo(0)
    assert game.view().models["A"].at == at(0)
    Replay.of(game).verify()


def test_the_end_of_your_part_can_be_undone_until_the_last_player_ends():
    game = play(shared("A..B"), "end 1", "guard B")
    assert game.undo(0)
    assert game.view().models["A"].actions == 2
    assert not play(game, "end 1", "end 2").can_undo


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["derelict", "tactical"])
def test_random_orders_and_undos_leave_a_game_that_saves_and_replays(rules, tmp_path):
    missions = content().definitions.tactical.missions
    scenario = (
        {} if rules == "derelict" else {"scenario": next(k for k in missions if not missions[k].tutorial)}
    )
    game, luck = Game.new(content(), players=3, options="shared_turn", seed=5, **scenario), Random(1)
    undone = 0
    for _ in range(150):
        if not game.over:
            game.apply(luck.choice(game.legal()))
            undone += luck.random() < 0.2 and game.undo(luck.randrange(3))
    game.save(tmp_path / "shared.json")
    assert undone
    assert Game.load(tmp_path / "shared.json").digest() == game.digest()
    Replay.of(game).verify()


@pytest.mark.parametrize("rules", ["derelict", "tactical"])
def test_the_tactician_gives_only_the_orders_of_the_seat_that_it_is_asked_for(rules):
    missions = content().definitions.tactical.missions
    scenario = (
        {} if rules == "derelict" else {"scenario": next(k for k in missions if not missions[k].tutorial)}
    )
    game, bot = Game.new(content(), players=2, options="shared_turn", seed=2, **scenario), Tactician(2)
    while (question := game.question) and game.round < 4:
        order = bot.choose(question, game.view())
        assert question.seat_of(order) == question.player
        game.apply(order)
    assert game.round == 4
