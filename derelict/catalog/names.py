"""Ids, references to them, and the nearest name to a misspelt one."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

MOST_NAMES_LISTED = 12


@lru_cache(maxsize=16384)
def fold(name: str) -> str:
    """Spell a name in lower_snake, so that `War-Shrine` and `war shrine` are one id."""
    return re.sub(r"[\s-]+", "_", unicodedata.normalize("NFKC", name).strip().lower())


FOLDED = object()

Id = Annotated[str, FOLDED]
"""Text that is folded as it is read from YAML."""


@dataclass(frozen=True)
class Ref:
    """Marks an id that must be defined under a top-level kind; a dot separates nested kinds."""

    kind: str


@dataclass(frozen=True)
class Mention:
    """Marks a name that may be the id of a definition of one of these kinds, or something else."""

    kinds: tuple[str, ...]


def nearest(name: str, names: Iterable[str]) -> str | None:
    """Returns the name that was probably meant."""
    # Most content has no mistakes, and need not wait for this import.
    from rapidfuzz import fuzz, process

    by_folded = _by_folded(tuple(names))
    typed = fold(name)[:80]
    matches = process.extract(typed, by_folded.keys(), scorer=fuzz.ratio, score_cutoff=65)
    # Of names that are equally near, one with the same letters in another order is the likeliest.
    best = max(matches, key=lambda match: (match[1], sorted(match[0]) == sorted(typed)), default=None)
    return by_folded[best[0]] if best else None


def one_slip_from(name: str, names: Iterable[str]) -> str | None:
    """Returns a name that differs by one letter that is added, dropped, changed or swapped with the next."""
    from rapidfuzz.distance import OSA

    return next((other for other in names if OSA.distance(name, other, score_cutoff=1) == 1), None)


@lru_cache(maxsize=16)
def _by_folded(names: tuple[str, ...]) -> dict[str, str]:
    return {fold(each): each for each in names}


def suggest(name: str, names: Iterable[str]) -> str:
    """Returns a sentence to append to a message: the nearest name, or else all of them if they are few."""
    choices = list(names)
    if match := nearest(name, choices):
        return f" Did you mean '{match}'?"
    if 0 < len(choices) <= MOST_NAMES_LISTED:
        return f" Choose from: {', '.join(choices)}."
    return ""
