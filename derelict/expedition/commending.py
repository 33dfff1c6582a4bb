"""Which commendations some finished games and expeditions earn."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import NamedTuple

from derelict.expedition.definitions.commendations import Commendation

CHOICES = ("expedition", "scenario", "enemies", "hulk", "difficulty")


class Finish(NamedTuple):
    """A finished game or expedition, in the terms of a commendation."""

    kind: str
    id: str
    finished: datetime
    is_won: bool
    choices: Mapping[str, str]
    figures: Mapping[str, int]
    """One that was not recorded is left out, and meets no term."""


class Standing(NamedTuple):
    """How near you are to a commendation, and when and by which game or expedition you earned it."""

    done: int
    needed: int
    earned: datetime | None = None
    earned_by: str | None = None


def standing(commendation: Commendation, finishes: Iterable[Finish]) -> Standing:
    done = set()
    for finish in (finish for finish in finishes if _counts(commendation, finish)):
        if key := finish.choices[commendation.different] if commendation.different else finish.id:
            done.add(key)
        if len(done) == commendation.times:
            return Standing(len(done), len(done), finish.finished, finish.id)
    return Standing(len(done), commendation.times)


def _counts(terms: Commendation, finish: Finish) -> bool:
    figures = finish.figures
    return (
        finish.kind == terms.earned_in
        and (finish.is_won or not terms.must_win)
        and (not terms.daily or bool(finish.choices["daily"]))
        and all(finish.choices[key] in wanted for key in CHOICES if (wanted := getattr(terms, key)))
        and all(key in figures and figures[key] >= least for key, least in terms.at_least.given.items())
        and all(key in figures and figures[key] <= most for key, most in terms.at_most.given.items())
    )
