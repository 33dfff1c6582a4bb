"""How dice are compared, and the exact chances."""

from bisect import bisect_left
from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache
from itertools import accumulate, combinations_with_replacement
from typing import NamedTuple

from derelict.core import Dice, has_double, ways_to_roll

FACES = range(6, 0, -1)
Rolls = list[tuple[Dice, int]]
"""Rolls with their highest die first, weakest roll first, each with the ways in which it can fall."""


def beats(dice: Dice, other: Dice) -> bool:
    """Compare two rolls from the highest die down. The first difference decides, and a spare die wins."""
    return sorted(dice, reverse=True) > sorted(other, reverse=True)


def overkill(dice: Dice, other: Dice) -> int:
    """How many dice are higher than the other roll's highest."""
    highest = max(other) if other else 0
    return len([die for die in dice if die > highest])


def hits_scored(attack: Dice, defense: Dice) -> int:
    return overkill(attack, defense) or int(beats(attack, defense))


def with_lowest_replaced(dice: Dice, face: int) -> Dice:
    lowest = dice.index(min(dice))
    return (*dice[:lowest], face, *dice[lowest + 1 :])


class Odds(NamedTuple):
    """The exact chance of each number of hits in one contest."""

    hits: dict[int, Fraction]
    """From a number of hits to its chance."""
    hits_back: dict[int, Fraction]
    """The chance of each number of hits by a defender in melee."""


@cache
def _rolls(count: int) -> Rolls:
    return [(dice, ways_to_roll(dice)) for dice in combinations_with_replacement(FACES, count)][::-1]


def _rerolled(dice: Dice, face: int) -> Dice:
    return tuple(sorted((*dice[:-1], face), reverse=True))


class _Defenses:
    """A defender's rolls in order, so that an attack meets a whole run of them at once.

    Pairing rolls off one by one would take hours for a dozen dice a side.
    """

    def __init__(self, rolls: Rolls) -> None:
        self.rolls = rolls
        self.dice = [dice for dice, _ in rolls]
        self._ways_before = [0, *accumulate(ways for _, ways in rolls)]
        self._starts = [bisect_left(self.dice, (face,)) for face in range(8)]
        # By the attack's highest die: how the weight of the attacks that lose changes from roll to roll.
        self._losses: dict[Dice, list[int]] = defaultdict(lambda: [0] * (len(rolls) + 1))

    def meet(self, attack: Dice, start: int, stop: int, weight: int, hits: Counter[int]) -> None:
        """Count an attack's wins against a run of the rolls, and note its losses."""
        beaten = bisect_left(self.dice, attack, start, stop)
        if beaten < stop:
            self._losses[attack[:1]][beaten] += weight
            self._losses[attack[:1]][stop] -= weight
        while start < beaten:
            highest = self.dice[start][:1]
            end = min(beaten, self._starts[highest[0] + 1]) if highest else beaten
            hits[overkill(attack, highest) or 1] += weight * (
                self._ways_before[end] - self._ways_before[start]
            )
            start = end

    def hits_back(self) -> Counter[int]:
        """The ways to each number of hits that the defender scores against the attacks that lost."""
        back: Counter[int] = Counter()
        for highest, changes in self._losses.items():
            for (dice, ways), weight in zip(self.rolls, accumulate(changes), strict=False):
                if weight:
                    back[overkill(dice, highest)] += ways * weight
        return back


def _attacks(count: int, defenses: list[Dice], reroll: bool, may_jam: bool) -> Counter[tuple[Dice, int, int]]:
    """Each roll that an attack can end with, the run of defenses against which it does, and its weight."""
    attacks: Counter[tuple[Dice, int, int]] = Counter()
    for dice, ways in _rolls(count):
        kept = len(defenses)
        if reroll and dice:
            kept = 0 if may_jam and has_double(dice) else bisect_left(defenses, dice)
        if kept:
            attacks[dice, 0, kept] += 6 * ways
        for face in FACES if kept < len(defenses) else ():
            attacks[_rerolled(dice, face), kept, len(defenses)] += ways
    return attacks


def _contests(
    attack: int, defense: int, reroll: bool, defense_reroll: bool, may_jam: bool, *, only_jams: bool = False
) -> tuple[Counter[int], Counter[int]]:
    """The ways to each number of hits, and of hits back, out of 6 ** (attack + defense + 2)."""
    first = _Defenses(_rolls(defense))
    # Putting one face in place of the lowest die leaves the rolls in order.
    seconds = [
        _Defenses([(_rerolled(dice, face), ways) for dice, ways in first.rolls])
        for face in (FACES if defense_reroll and defense else ())
    ]
    hits: Counter[int] = Counter()
    for (dice, start, stop), weight in _attacks(attack, first.dice, reroll, may_jam).items():
        if only_jams and not has_double(dice):
            continue
        rerolls_before = bisect_left(first.dice, dice, start, stop) if seconds else start
        first.meet(dice, rerolls_before, stop, 6 * weight, hits)
        for second in seconds if start < rerolls_before else ():
            second.meet(dice, start, rerolls_before, weight, hits)
    back = sum((defenses.hits_back() for defenses in seconds), first.hits_back())
    return hits + Counter({0: back.total()}), back + Counter({0: hits.total()})


@cache
def odds(
    attack: int, defense: int, reroll: bool = False, defense_reroll: bool = False, may_jam: bool = False
) -> Odds:
    return Odds(*map(_chances, _contests(attack, defense, reroll, defense_reroll, may_jam)))


@cache
def jams_by_hits(attack: int, defense: int, reroll: bool, defense_reroll: bool) -> dict[int, Fraction]:
    """From a number of hits to the chance that a shot scores just so many and also jams."""
    jams, _ = _contests(attack, defense, reroll, defense_reroll, may_jam=True, only_jams=True)
    return {hits: Fraction(ways, 6 ** (attack + defense + 2)) for hits, ways in jams.items()}


def _chances(ways: Counter[int]) -> dict[int, Fraction]:
    return {number: Fraction(ways[number], ways.total()) for number in sorted(ways)}


@cache
def chance_to_roll_under(dice: int, number: int) -> Fraction:
    return Fraction(sum(ways for roll, ways in _rolls(dice) if sum(roll) < number), 6**dice)
