from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from derelict.core.dice import has_double
from derelict.crawl.combat.odds import (
    beats,
    chance_to_roll_under,
    hits_scored,
    jams_by_hits,
    odds,
    overkill,
    with_lowest_replaced,
)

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


@pytest.mark.slow
@pytest.mark.parametrize(("attack", "defense"), [(1, 2), (2, 2), (3, 1)])
@pytest.mark.parametrize(("reroll", "defense_reroll", "may_jam"), list(product([False, True], repeat=3))[2:])
def test_the_chances_with_rerolls_are_those_of_rolling_every_way(
    attack, defense, reroll, defense_reroll, may_jam
):
    hits, back, jams = Counter(), Counter(), Counter()
    for face, other_face, *faces in product(range(1, 7), repeat=attack + defense + 2):
        dice, against = tuple(faces[:attack]), tuple(faces[attack:])
        if reroll and (not beats(dice, against) or (may_jam and has_double(dice))):
            dice = with_lowest_replaced(dice, face)
        if defense_reroll and beats(dice, against):
            against = with_lowest_replaced(against, other_face)
        hits[hits_scored(dice, against)] += 1
        back[overkill(against, dice)] += 1
        jams[hits_scored(dice, against)] += has_double(dice)

    def chances(counts):
        return {number: Fraction(ways, hits.total()) for number, ways in counts.items() if ways}

    assert odds(attack, defense, reroll, defense_reroll, may_jam) == (chances(hits), chances(back))
    assert not may_jam or jams_by_hits(attack, defense, reroll, defense_reroll) == chances(jams)


@pytest.mark.slow
def test_a_dozen_dice_a_side_can_be_worked_out_with_rerolls():
    plain, helped, hindered = odds(12, 12), odds(12, 12, reroll=True), odds(12, 12, defense_reroll=True)
    assert helped.hits[0] < plain.hits[0] < hindered.hits[0]


def test_the_pool_breaks_loose_only_on_a_roll_under_its_size():
    assert [chance_to_roll_under(1, pool) for pool in (1, 3, 7)] == [0, Fraction(1, 3), 1]
