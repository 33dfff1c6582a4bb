from fractions import Fraction
from itertools import product

import pytest

from derelict.crawl.previews import attacks
from derelict.crawl.previews.routines import orders_of
from tests.crawl.previews.staging import at, staged


def ways(game, column):
    return attacks.attacks_on(game.view(), orders_of(game.question, "A"), at(column))


def test_a_single_shot_has_the_odds_of_the_rules_table():
    (shot,) = ways(staged("A.......s"), 8)
    assert shot.chances == (2, 2, Fraction(205, 432), Fraction(205, 432), 0, 0, ())


def test_the_default_attack_within_six_squares_is_the_burst():
    best = ways(staged("A...s"), 4)[0]
    miss = 1 - Fraction(205, 432)
    assert (str(best.order), best.chances.kill, best.chances.jam) == (
        "burst A s with weapon_41",
        1 - miss**2,
        miss / 6,
    )


def test_a_burst_that_may_jam_on_either_shot_agrees_with_every_way_that_the_dice_can_fall():
    def scores(one, other, defense):
        return max(one, other) >= defense

    game = staged("A..s..t", {"s": {"defense": 6}, "t": {"defense": 1}}, dice=[1, 2, 6, 6, 6, 6, 6, 6])
    game.apply("shoot A s")
    view = game.view()
    view.take_model(view.models["s"])
    burst = attacks.attack(view, attacks.Burst("A", "t", "t", "weapon_41"))
    kills = jams = 0
    for a, b, c, d, e, f in product(range(1, 7), repeat=6):
        goes_on = a != b and not scores(a, b, c)
        kills += scores(a, b, c) or (goes_on and scores(d, e, f))
        jams += a == b or (goes_on and d == e)
    assert (burst.chances.kill, burst.chances.jam) == (Fraction(kills, 6**6), Fraction(jams, 6**6))


def test_melee_shows_the_chance_of_being_hit_back():
    melee = next(way for way in ways(staged("As", {"s": {"melee": 2}}), 1) if way.name == "Melee")
    assert (melee.chances.kill, melee.chances.hurt) == (Fraction(205, 432), Fraction(505, 1296))


def test_a_door_within_a_move_can_be_charged_and_one_win_breaks_it():
    charge = next(way for way in ways(staged("A..D."), 3) if way.approach)
    assert (charge.approach.to, charge.chances.kill, charge.chances.hurt) == (at(2), Fraction(205, 432), 0)


def test_counted_ammunition_is_never_the_default_while_there_is_another_way():
    game = staged("A...s", {"A": {"weapon": {"dice": 6, "shots": 1}}})
    assert [way.shots_left for way in ways(game, 4)] == [None, 1]


def test_a_burst_may_be_split_between_two_targets():
    last = ways(staged("t.A.s"), 4)[-1]
    assert (last.order.second, last.chances.kill, last.chances.jam) == (
        "t",
        Fraction(205, 432),
        Fraction(1, 6),
    )


@pytest.mark.parametrize(("drawing", "columns"), [("A.s.t", [2]), ("t.A.s", [0, 4]), ("AB.s", [])])
def test_targets_are_what_the_marine_can_attack_from_where_he_stands(drawing, columns):
    game = staged(drawing)
    assert attacks.targets(game.view(), orders_of(game.question, "A")) == [at(column) for column in columns]
