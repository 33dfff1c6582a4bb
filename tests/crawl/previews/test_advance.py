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
