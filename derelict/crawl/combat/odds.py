"""How dice are compared, and the exact chances."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import accumulate
from math import comb
from typing import NamedTuple

from derelict.core import MOST_DICE, Dice, highest_first
from derelict.core.memory import collector_paused

FACES = range(6, 0, -1)
WORTH = (0, *((MOST_DICE + 1) ** power for power in range(6)))
"""What each face adds to a roll's rank. One roll beats another just when its rank is higher."""


def beats(dice: Dice, other: Dice) -> bool:
    """Compare two rolls from the highest die down. The first difference decides, and a spare die wins."""
    return highest_first(dice) > highest_first(other)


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


class _Roll(NamedTuple):
    """Some dice, in no order."""

    rank: int
    ways: int
    lowest: int
    highest: int
    above: tuple[int, ...]
    """How many dice are higher than 0, than 1, and so on."""
    has_double: bool


@cache
def _rolls(count: int) -> list[_Roll]:
    """Every roll of so many dice, the weakest first."""
    rolls: list[tuple[int, int, int, int, tuple[int, ...], bool]] = [(0, 1, 0, 0, (0,), False)]
    for face in FACES:
        rolls = [
            (
                rank + dice * WORTH[face],
                ways * comb(count - above[0], dice),
                face if dice else lowest,
                highest or (dice and face),
                (above[0] + dice, *above),
                double or dice > 1,
            )
            for rank, ways, lowest, highest, above, double in rolls
            for dice in range(count - above[0] if face == 1 else 0, count - above[0] + 1)
        ]
    return list(map(_Roll._make, rolls))


_Run = tuple[int, int]
"""The first defense against which an attack ends as some roll, and the ways in which it does."""


def _attacks(
    count: int, defenses: list[int], reroll: bool, may_jam: bool
) -> Iterator[tuple[_Roll, int, list[_Run]]]:
    """Each roll that an attack can end with, the ways in which it is kept only if it wins, and its runs."""
    rolls = _rolls(count)
    if not (reroll and count):
        yield from ((roll, 0, [(0, 6 * roll.ways)]) for roll in rolls)
        return
    runs: dict[int, list[_Run]] = {roll.rank: [] for roll in rolls}
    always = dict.fromkeys(runs, 0)
    for rank, ways, lowest, _, _, double in rolls:
        rest = rank - WORTH[lowest]
        if start := 0 if may_jam and double else bisect_left(defenses, rank):
            run = start, ways
            for worth in WORTH[1:]:
                runs[rest + worth].append(run)
        else:
            for worth in WORTH[1:]:
                always[rest + worth] += ways
    for roll in rolls:
        if always[roll.rank]:
            runs[roll.rank].append((0, always[roll.rank]))
        yield roll, 0 if may_jam and roll.has_double else 6 * roll.ways, runs[roll.rank]


@collector_paused()
def _contests(
    attack: int, defense: int, reroll: bool, defense_reroll: bool, may_jam: bool, *, only_jams: bool = False
) -> tuple[Counter[int], Counter[int]]:
    """The ways to each number of hits, and of hits back, out of 6 ** (attack + defense + 2).

    Pairing rolls off one by one would take hours for a dozen dice a side. Instead the defenses are put in
    order, so that those which an attack beats are a run, whose ways are the difference of two running totals.
    """
    defenses, rerolls = _rolls(defense), bool(defense_reroll and defense)
    ranks = [roll.rank for roll in defenses]
    before = [0, *accumulate(roll.ways for roll in defenses)]
    # Taking away the lowest die leaves the rolls in order.
    kept = [roll.rank - rerolls * WORTH[roll.lowest] for roll in defenses]
    at_most = [before[bisect_left(kept, worth)] for worth in WORTH[1:]]
    new_faces = WORTH[1:] if rerolls else ()
    hits, back, total = [0] * (MOST_DICE + 2), [0] * (MOST_DICE + 2), 0
    losses = [[0] * len(before) for _ in range(7)]
    for (rank, _, _, highest, above, double), if_winning, runs in _attacks(attack, ranks, reroll, may_jam):
        if only_jams and not double:
            continue
        beaten = bisect_left(ranks, rank)
        reach, lost, low = before[beaten], losses[highest], at_most[highest - 1] if highest else 0
        # For each face that the defender may reroll to, the ways of the defenses that still lose.
        ends = [before[bisect_left(kept, rank - worth, 0, beaten)] for worth in new_faces]
        if only_jams:
            total += if_winning * reach + sum(ways * (before[-1] - before[start]) for start, ways in runs)
        # Nothing hits back at a six.
        for start, ways in runs if highest < 6 else ():
            lost[start if start > beaten else beaten] += ways
        for start, ways in ((0, if_winning), *runs):
            if start >= beaten or not ways:
                continue
            skipped, counted = before[start], 0
            wins = 0 if rerolls else 6 * (reach - skipped)
            for end in ends:
                if end <= skipped:
                    break
                wins += end - skipped
            if skipped < low:
                for face in range(highest):
                    # The wins in which no defending die ends higher than this face.
                    if (under := min(at_most[face], reach) - skipped) > 0:
                        under *= face if rerolls else 6
                        hits[above[face]] += ways * (under - counted)
                        counted = under
            hits[1] += ways * (wins - counted)
            if rerolls and highest < 6:
                back[1] += ways * (reach - skipped) * (6 - highest)
    for highest, lost in enumerate(losses[:6]):
        for roll, ways in zip(defenses, accumulate(lost), strict=False) if any(lost) else ():
            back[roll.above[highest]] += 6 * ways * roll.ways
    total = 6 * total if only_jams else 6 ** (attack + defense + 2)
    hits[0], back[0] = total - sum(hits[1:]), total - sum(back[1:])
    return +Counter(dict(enumerate(hits))), +Counter(dict(enumerate(back)))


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
    return Fraction(sum(roll.ways for roll in _rolls(dice) if sum(roll.above) < number), 6**dice)
