"""A game's goals and result, in the form that the briefing and the result screen show."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from derelict.core import AnyModel, BaseView
from derelict.script import Progress, counted


class Fate(NamedTuple):
    """What became of one marine, for the result screen."""

    marine: AnyModel
    words: str
    lives: bool


class HonorLine(NamedTuple):
    """The honor that a player earned for one reason."""

    reason: str
    points: int


class Score(NamedTuple):
    """One player's share of the result."""

    seat: int
    about: str
    honor: list[HonorLine]
    fates: list[Fate]

    @property
    def total(self) -> int:
        return sum(line.points for line in self.honor)


class GameReport(NamedTuple):
    """A game's goals, and once it is over, its verdict and each player's score."""

    goals: list[Progress]
    ends: str
    """This sentence says when the game ends."""
    verdict: str
    explanation: str
    scores: list[Score]
    major_goals: Sequence[Progress] = ()
    trait: str = ""
    """What the kind of hulk changes, in a line."""
    to_expect: Sequence[str] = ()
    """The briefing's sentences on how this game is set up."""
    brood: Score | None = None
    """The score of the brood's seat, if it has one."""

    @property
    def all_goals(self) -> list[Progress]:
        return [
            *self.goals,
            *(part._replace(label=f"Major victory: {part.label}") for part in self.major_goals),
        ]


def with_kills(fate: str, kills: int) -> str:
    return f"{fate}, {counted(kills, 'kill')}" if kills else fate


def honor_lines(earned: Sequence[tuple[str, int]]) -> list[HonorLine]:
    lines = []
    for reason, times in Counter(reason for reason, _ in earned).items():
        total = sum(points for why, points in earned if why == reason)
        lines.append(HonorLine(reason if times == 1 else f"{reason} × {times}", total))
    return lines


def explanation(view: BaseView, goal_met: bool) -> str:
    if view.outcome == "victory":
        return "You did all that you came to do." if goal_met else "The mission ended in your favour."
    if view.outcome == "withdrawal":
        return "The goal was not met, but some of you got out alive."
    if goal_met or view.marines() or any(model.is_marine for model in view.departed):
        return "The mission was lost."
    return "The goal was not met, and nobody got out."


def tally(part: Progress) -> str:
    return f"{min(part.done, part.needed)} of {part.needed}"


def goal_line(part: Progress) -> str:
    return f"{part.label} ({tally(part)})" if part.needed > 1 else part.label
