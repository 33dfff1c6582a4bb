"""Which commendations some finished games and expeditions earn."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import NamedTuple

from derelict.expedition.definitions.commendations import Commendation

CHOICES = ("expedition", "scenario", "enemies", "hulk", "difficulty")


class Deed(NamedTuple):
    """A finished game or expedition, in the terms of a commendation."""

    kind: str
    id: str
    finished: datetime
    is_won: bool
    choices: Mapping[str, str]
    figures: Mapping[str, int]
    """One that was not recorded is left out, and meets no term."""


class Standing(NamedTuple):
    """How near you are to a commendation, and when and by which deed you earned it."""

    done: int
    needed: int
    earned: datetime | None = None
    earned_by: str | None = None


def standing(commendation: Commendation, deeds: Iterable[Deed]) -> Standing:
    done = set()
    for deed in (deed for deed in deeds if _counts(commendation, deed)):
        if key := deed.choices[commendation.different] if commendation.different else deed.id:
            done.add(key)
        if len(done) == commendation.times:
            return Standing(len(done), len(done), deed.finished, deed.id)
    return Standing(len(done), commendation.times)


def _counts(terms: Commendation, deed: Deed) -> bool:
    figures = deed.figures
    return (
        deed.kind == terms.earned_in
        and (deed.is_won or not terms.must_win)
        and (not terms.daily or bool(deed.choices["daily"]))
        and all(deed.choices[key] in wanted for key in CHOICES if (wanted := getattr(terms, key)))
        and all(key in figures and figures[key] >= least for key, least in terms.at_least.given.items())
        and all(key in figures and figures[key] <= most for key, most in terms.at_most.given.items())
    )
