from derelict.crawl.previews import routines
from derelict.crawl.table.orders import Move
from tests.crawl.previews.staging import at, orders_given, staged


def run(game, routine, *args, auto_overwatch=True):
    for order in routine(lambda: (game.view(), game.question), *args, auto_overwatch=auto_overwatch):
        game.apply(order)
    return orders_given(game)


def test_moving_on_from_a_marine_turns_what_he_had_left_into_overwatch():
    game = staged("BA....")
    game.apply("move A 3,0")
    assert run(game, routines.give, Move("B", at(2)))[1:] == ["overwatch A", "move B 2,0"]


def test_at_the_end_of_a_turn_one_who_cannot_fire_stands_guard():
    given = run(staged("BA..", {"A": {"jammed": True}}), routines.end_turn)
    assert sorted(given) == ["end", "guard A", "guard A", "overwatch B", "overwatch B"]


def test_standing_to_can_be_switched_off():
    assert run(staged("BA.."), routines.end_turn, auto_overwatch=False) == ["end"]


def test_when_play_passes_ending_a_marine_leaves_the_others_their_actions():
    game = staged("BA..C", {"C": {"player": 2}}, players=2, options=["passing_play"])
    run(game, routines.end_turn)
    assert (game.question.player, sorted(model.actions for model in game.view().commanded(0))) == (1, [0, 2])


def test_followers_close_up_behind_the_leader_in_their_order():
    game = staged("CB.........A...")
    run(game, routines.follow, "A")
    assert [game.view().models[name].at for name in "CBA"] == [at(9), at(10), at(11)]


def test_a_follower_stops_short_of_a_hazard():
    game = staged("B..x.A", {"x": {"encounter": "boobytrap", "face": "up"}}, sections="111223")
    assert run(game, routines.follow, "A") == ["move B 2,0"]


def test_battering_stops_when_the_door_falls():
    game = staged("AD.", dice=[1, 2, 6, 6, 6, 5, 1, 1], pieces={"A": {"jammed": True}})
    given = run(game, routines.batter, "A", at(1))
    assert [text.split()[0] for text in given] == ["melee", "melee"]
    assert not game.view().barriers


def test_walking_is_not_news_and_a_flip_is():
    game = staged("A..x", {"x": {"encounter": "bogus"}}, sections="1112")
    assert not routines.is_news(game.apply("move A 2,0"))
    assert routines.is_news(game.apply("move A 3,0"))
