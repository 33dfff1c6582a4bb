"""How dice are compared, and the exact chances."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import NamedTuple

from derelict.core.dice import Dice, has_double

FACES = range(6, 0, -1)


def beats(dice: Dice, other: Dice) -> bool:
    """The first difference decides, and a die left over beats none."""
    return sorted(dice, reverse=True) > sorted(other, reverse=True)


def overkill(dice: Dice, other: Dice) -> int:
    highest = max(other, default=0)
    return sum(die > highest for die in dice)


def hits_scored(attack: Dice, defense: Dice) -> int:
    return max(1, overkill(attack, defense)) if beats(attack, defense) else 0


def with_lowest_replaced(dice: Dice, face: int) -> Dice:
    lowest = dice.index(min(dice))
    return (*dice[:lowest], face, *dice[lowest + 1 :])


class Odds(NamedTuple):
    hits: dict[int, Fraction]
    """From a number of hits to its chance."""
    hits_back: dict[int, Fraction]
    """The same for a defender in melee."""


@cache
def _rolls(count: int) -> list[tuple[Dice, int]]:
    """Each sorted roll, and in how many orders it can fall."""
    return [
        (dice, factorial(count) // prod(map(factorial, Counter(dice).values())))
        for dice in combinations_with_replacement(FACES, count)
    ]


def _after_reroll(dice: Dice, rerolls: bool) -> Iterator[tuple[Dice, int]]:
    if rerolls and dice:
        yield from ((with_lowest_replaced(dice, face), 1) for face in FACES)
    else:
        yield dice, 6


def _contests(
    attack: int, defense: int, reroll: bool, defense_reroll: bool, may_jam: bool
) -> Iterator[tuple[Dice, Dice, int]]:
    """Each way that both sides' dice can end up, with its weight out of 6 ** (attack + defense + 2)."""
    for first, ways in _rolls(attack):
        for other, other_ways in _rolls(defense):
            is_poor = not beats(first, other) or (may_jam and has_double(first))
            for dice, share in _after_reroll(first, reroll and is_poor):
                for against, other_share in _after_reroll(other, defense_reroll and beats(dice, other)):
                    yield dice, against, ways * other_ways * share * other_share


@cache
def odds(
    attack: int, defense: int, reroll: bool = False, defense_reroll: bool = False, may_jam: bool = False
) -> Odds:
    if not reroll and not defense_reroll:
        return _plain_odds(attack, defense)
    hits: Counter[int] = Counter()
    back: Counter[int] = Counter()
    for dice, against, weight in _contests(attack, defense, reroll, defense_reroll, may_jam):
        hits[hits_scored(dice, against)] += weight
        back[overkill(against, dice)] += weight
    return Odds(_chances(hits), _chances(back))


@cache
def jams_by_hits(attack: int, defense: int, reroll: bool, defense_reroll: bool) -> dict[int, Fraction]:
    """From a number of hits to the chance that a shot scores just so many and also jams."""
    jams: Counter[int] = Counter()
    for dice, against, weight in _contests(attack, defense, reroll, defense_reroll, may_jam=True):
        if has_double(dice):
            jams[hits_scored(dice, against)] += weight
    return {hits: Fraction(ways, 6 ** (attack + defense + 2)) for hits, ways in jams.items()}


def _plain_odds(attack: int, defense: int) -> Odds:
    """Sweeps the sorted rolls in order, since pairing them all off is too slow for a dozen dice."""
    hits: Counter[int] = Counter()
    back: Counter[int] = Counter()
    rolls = sorted(
        [(dice, False, ways) for dice, ways in _rolls(attack)] + [(d, True, w) for d, w in _rolls(defense)]
    )
    # For each side, the ways to roll lower than the roll at hand, by highest die.
    lower: dict[bool, Counter[int]] = {False: Counter(), True: Counter()}
    for dice, defends, ways in rolls:
        for highest, other_ways in lower[not defends].items():
            scored = overkill(dice, (highest,))
            hits[0 if defends else max(1, scored)] += ways * other_ways
            back[scored if defends else 0] += ways * other_ways
        lower[defends][max(dice, default=0)] += ways
    return Odds(_chances(hits), _chances(back))


def _chances(ways: Counter[int]) -> dict[int, Fraction]:
    return {number: Fraction(ways[number], ways.total()) for number in sorted(ways)}


@cache
def chance_to_roll_under(dice: int, number: int) -> Fraction:
    return Fraction(sum(ways for roll, ways in _rolls(dice) if sum(roll) < number), 6**dice)
