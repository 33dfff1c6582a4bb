"""Random streams that give the same numbers on every Python and platform."""

import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import Self, TypeVar

T = TypeVar("T")
Dice = tuple[int, ...]
MOST_DICE = 12
"""No roll has more dice than this."""
MASK = (1 << 64) - 1


@dataclass(slots=True)
class Stream:
    """A seeded random number generator (SplitMix64). Its state is one integer, which is cheap to copy."""

    state: int

    @classmethod
    def named(cls, seed: int, name: str) -> Self:
        """Returns one of a seed's independent streams."""
        return cls(cls((seed ^ zlib.crc32(name.encode()) << 32) & MASK).next())

    def next(self) -> int:
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & MASK
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & MASK
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & MASK
        return mixed ^ mixed >> 31

    def below(self, limit: int) -> int:
        return self.next() * limit >> 64

    def roll(self, count: int) -> Dice:
        return tuple([(self.next() * 6 >> 64) + 1 for _ in range(count)])

    def choice(self, items: Sequence[T]) -> T:
        return items[self.next() * len(items) >> 64]

    def shuffled(self, items: Sequence[T]) -> tuple[T, ...]:
        deck = list(items)
        for last in range(len(deck) - 1, 0, -1):
            other = self.next() * (last + 1) >> 64
            deck[last], deck[other] = deck[other], deck[last]
        return tuple(deck)


@cache
def every_roll(count: int) -> dict[Dice, int]:
    """Gives each roll of so many dice, lowest die first, with the number of orders in which it can fall."""
    rolls = combinations_with_replacement(range(1, 7), count)
    return {dice: factorial(count) // prod(map(factorial, Counter(dice).values())) for dice in rolls}


def has_double(dice: Dice) -> bool:
    return len(set(dice)) < len(dice)


def highest_first(dice: Dice) -> Dice:
    return tuple(sorted(dice, reverse=True))


def faces(dice: Dice) -> str:
    return " ".join(map(str, dice))
