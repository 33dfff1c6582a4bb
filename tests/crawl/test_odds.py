from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from derelict.crawl.combat.odds import chance_to_roll_under, hits_scored, odds, overkill

TABLE = [
    (1, 1, "5/12", "5/12"),
    (2, 1, "161/216", "55/216"),
    (2, 2, "205/432", "505/1296"),
    (3, 2, "641/972", "2183/7776"),
]


@pytest.mark.parametrize(("attack", "defense", "scores", "hits_back"), TABLE)
def test_the_chances_are_those_of_the_rules(attack, defense, scores, hits_back):
    chances = odds(attack, defense)
    assert (1 - chances.hits[0], 1 - chances.hits_back[0]) == (Fraction(scores), Fraction(hits_back))


@pytest.mark.parametrize(("attack", "defense"), [(1, 3), (3, 2), (2, 0), (2, 3)])
def test_the_chances_are_those_of_rolling_every_way(attack, defense):
    rolls = [(dice[:attack], dice[attack:]) for dice in product(range(1, 7), repeat=attack + defense)]
    hits, back = (
        Counter(hits_scored(*roll) for roll in rolls),
        Counter(overkill(*roll[::-1]) for roll in rolls),
    )
    assert odds(attack, defense).hits == {number: Fraction(ways, len(rolls)) for number, ways in hits.items()}
    assert odds(attack, defense).hits_back == {
        number: Fraction(ways, len(rolls)) for number, ways in back.items()
    }


def test_a_reroll_gives_one_die_a_second_chance():
    again = sum(Fraction(1, 6) * Fraction(die, 6) * Fraction(6 - die, 6) for die in range(1, 7))
    assert odds(1, 1, reroll=True).hits[1] == Fraction(5, 12) + again


def test_the_pool_breaks_loose_only_on_a_roll_under_its_size():
    assert [chance_to_roll_under(1, pool) for pool in (1, 3, 7)] == [0, Fraction(1, 3), 1]
