"""What there is to say about a game's goals and its result, under either rules."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from derelict.core.pieces import AnyModel
from derelict.crawl import ending
from derelict.crawl.table.pieces import Honor, Model, Squad
from derelict.crawl.table.view import View
from derelict.script.prose import counted
from derelict.script.rules import Progress
from derelict.tactical import ending as mission_ending
from derelict.tactical.table.view import View as MissionView

ENDINGS = {
    "marines_gone": "The mission ends when no marine is left aboard.",
    "goal_met": "The mission ends as soon as the goal is met, or when no marine is left aboard.",
}
LEFT_BY = {"exit": "Got out", "airlock": "Left by airlock", "staying": "Survived", None: "Got out"}


class Fate(NamedTuple):
    marine: AnyModel
    words: str
    lives: bool


class Score(NamedTuple):
    """One player's share of the result."""

    seat: int
    about: str
    honor: list[Honor]
    fates: list[Fate]

    @property
    def total(self) -> int:
        return sum(line.points for line in self.honor)


class Report(NamedTuple):
    goals: list[Progress]
    ends: str
    """When the game is over."""
    verdict: str
    explanation: str
    scores: list[Score]
    major_goals: Sequence[Progress] = ()

    @property
    def all_goals(self) -> list[Progress]:
        return [
            *self.goals,
            *(part._replace(label=f"Major victory: {part.label}") for part in self.major_goals),
        ]


def report_on(view: Any) -> Report:
    return REPORTS[view.rulebook.rules](view)


def _of_crawl(view: View) -> Report:
    squads, seats = view.rulebook.content.squads, view.rulebook.setup.seats
    scores = [
        Score(
            one.seat,
            f"{squads[seats[one.seat].squad].name}  ·  {counted(one.kills, 'kill')}",
            honor_lines(one),
            fates(view, one.seat),
        )
        for one in view.squads
    ]
    why = f"{explanation(view, ending.goal_met(view))} {winners(view)}"
    return Report(
        ending.progress(view), ENDINGS[view.rulebook.scenario.ends], view.outcome or "", why, scores
    )


def _of_mission(view: MissionView) -> Report:
    scores = []
    for seat in range(view.rulebook.players):
        ends = (
            (view.marines(), "Survived", True),
            (view.departed, "Got out", True),
            (view.fallen, "Killed", False),
        )
        own = [
            Fate(one, words, lives)
            for some, words, lives in ends
            for one in some
            if one.is_marine and one.side == seat
        ]
        honor = _by_reason([Honor(*entry) for entry in mission_ending.honor_entries(view, seat)])
        scores.append(Score(seat, counted(sum(fate.marine.kills for fate in own), "kill"), honor, own))
    goals, major = mission_ending.progress(view), mission_ending.major_progress(view)
    verdict = mission_ending.verdict(view, view.outcome).removeprefix("a ") if view.outcome else ""
    why = explanation(view, all(part.met for part in goals))
    if view.outcome == "victory" and not all(part.met for part in major):
        why = "The goal was met, but not all that a major victory takes."
    last_round = view.rulebook.scenario.last_round
    last = f"The mission is judged as each round ends, and is over after round {last_round}."
    return Report(goals, last, verdict, why, scores, major)


REPORTS: dict[str, Callable[[Any], Report]] = {"derelict": _of_crawl, "tactical": _of_mission}


def fates(view: View, seat: int) -> list[Fate]:
    everyone: list[tuple[Model, str, bool]] = [
        *((model, "Still asleep" if model.asleep else "Survived", True) for model in view.models.values()),
        *((model, LEFT_BY[model.left_by], True) for model in view.departed),
        *((model, "Killed", False) for model in view.fallen),
    ]
    everyone.sort(key=lambda fate: (fate[0].encounter is not None, fate[0].id))
    return [Fate(*fate) for fate in everyone if fate[0].is_marine and fate[0].side == seat]


def honor_lines(squad: Squad) -> list[Honor]:
    return _by_reason(squad.honor)


def _by_reason(earned: Sequence[Honor]) -> list[Honor]:
    times = Counter(honor.reason for honor in earned)
    return [
        Honor(
            reason if count == 1 else f"{reason} × {count}",
            sum(honor.points for honor in earned if honor.reason == reason),
        )
        for reason, count in times.items()
    ]


def explanation(view: View | MissionView, goal_met: bool) -> str:
    if view.outcome == "victory":
        return "You did all that you came to do." if goal_met else "The mission ended in your favour."
    if view.outcome == "withdrawal":
        return "The goal was not met, but some of you got out alive."
    if goal_met or any(model.is_marine for model in view.departed):
        return "The mission was lost."
    return "The goal was not met, and nobody got out."


def winners(view: View) -> str:
    """Nothing, unless the scenario names a winner."""
    seats = ending.deadliest(view) if view.rulebook.scenario.names_winner else []
    names = " and ".join(str(seat + 1) for seat in seats)
    if len(seats) > 1:
        return f"Players {names} share the win, with the most kills."
    return f"Player {names} wins, with the most kills." if seats else ""


def tally(part: Progress) -> str:
    return f"{min(part.done, part.needed)} of {part.needed}"


def goal_line(part: Progress) -> str:
    return f"{part.label} ({tally(part)})" if part.needed > 1 else part.label
