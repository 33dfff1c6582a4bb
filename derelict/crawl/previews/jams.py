"""How a jam and a score go together, which decides whether a burst gets its second shot."""

from collections import Counter
from fractions import Fraction
from functools import cache

from derelict.core.dice import has_double
from derelict.crawl.combat.odds import _after_reroll, _rolls, beats, hits_scored


@cache
def jams_by_hits(attack: int, defense: int, reroll: bool, defense_reroll: bool) -> dict[int, Fraction]:
    """From a number of hits to the chance that a shot scores just so many and also jams."""
    jams: Counter[int] = Counter()
    for first, ways in _rolls(attack):
        for other, other_ways in _rolls(defense):
            is_poor = not beats(first, other) or has_double(first)
            for dice, share in _after_reroll(first, reroll and is_poor):
                if has_double(dice):
                    for against, other_share in _after_reroll(other, defense_reroll and beats(dice, other)):
                        jams[hits_scored(dice, against)] += ways * other_ways * share * other_share
    return {hits: Fraction(ways, 6 ** (attack + defense + 2)) for hits, ways in jams.items()}
