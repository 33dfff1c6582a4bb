import pytest

from derelict.crawl.previews.advance import Advance
from tests.crawl.previews.staging import at, orders_given, staged


def advance(game, square):
    one = Advance(game.view(), game.question, square)
    for order in one.orders(lambda: (game.view(), game.question)):
        if one.is_news(game.apply(order), one.EXPECTED):
            break
    return one


def test_the_squad_goes_nearest_first_and_spends_the_rest_on_overwatch():
    game = staged("BA......")
    advance(game, at(5))
    assert orders_given(game) == ["move A 5,0", "overwatch A", "move B 4,0", "overwatch B"]
    assert game.question.kind == "turn"


def test_a_far_square_takes_both_actions():
    game = staged("A" + "." * 20)
    advance(game, at(20))
    assert [text.split()[0] for text in orders_given(game)] == ["move", "move"]


def test_the_squad_does_not_advance_with_an_enemy_in_sight():
    game = staged("A" + "." * 8 + "s")
    assert advance(game, at(7)).halt == "The squad does not advance with the stalker s in sight"
    assert not orders_given(game)


def test_one_marine_covers_a_token_before_another_goes_in():
    game = staged("BA...x", {"x": {"encounter": "bogus"}}, sections="111222")
    advance(game, at(4))
    given = orders_given(game)
    assert given[:2] == ["move B 2,0", "overwatch B"] and given[2].startswith("move A")


def test_the_squad_batters_a_door_and_walks_through():
    game = staged("BA.D....", dice=[6, 6, 1, 1])
    advance(game, at(7))
    assert not game.view().closed_doors()
    assert [text.split()[0] for text in orders_given(game)[:3]] == ["move", "melee", "move"]
    assert game.view().models["A"].at == at(7)


def test_a_door_is_not_worth_a_counted_shot():
    flamer = {"weapon": {"dice": 3, "shots": 3, "traits": ["burn"]}}
    game = staged("AD..", {"A": flamer}, dice=[1, 1, 6, 6] * 2)
    advance(game, at(3))
    assert [text.split()[0] for text in orders_given(game)] == ["melee", "melee"]


def test_a_marine_who_is_cut_off_by_a_hazard_is_left_to_the_player():
    trap = {"x": {"encounter": "boobytrap", "face": "up"}}
    game = staged("B.x.A....", trap, sections="122233333")
    assert advance(game, at(8)).halt.startswith("Booby trap ahead: Trooper B goes on only if")
    assert game.view().models["B"].actions == 2


def test_he_stops_beside_an_objective_and_the_advance_is_over_once_it_is_done():
    game = staged("A....m", {"m": {"marker": "objective"}}, sections="111222", scenario="recon")
    one = advance(game, at(5))
    assert (game.view().models["A"].at, one.halt) == (at(4), "Trooper A can use the objective")
    game.apply("use A m")
    assert one.has_arrived(game.view())


def test_the_squad_lays_a_tile_whose_ways_do_not_differ_and_leaves_a_real_choice():
    def after_drawing(tile):
        game = staged("A.+", tiles=[tile], start={"crossing": False})
        advance(game, at(3))
        return game

    assert any(text.startswith("place") for text in orders_given(after_drawing("straight_3")))
    assert after_drawing("corner").question.kind == "place"


def test_an_enemy_out_of_sight_does_not_close_the_only_way():
    game = staged("A....\n####.\n####.\n####s\n####.")
    assert advance(game, at(4, 4)).halt == "The stalker s is in sight"
    assert game.view().models["A"].at != at(0)


@pytest.mark.parametrize(("encounter", "column"), [("bogus", 8), ("fuel_dump", 3), ("ambush", 3)])
def test_the_squad_goes_on_only_after_a_flip_that_leaves_nothing_behind(encounter, column):
    game = staged("A....x...", {"x": {"encounter": encounter}}, sections="111222333")
    advance(game, at(8))
    assert game.view().models["A"].at == at(column)
