"""What there is to say about a finished game."""

from collections import Counter
from typing import NamedTuple

from derelict.crawl import ending
from derelict.crawl.table.pieces import Honor, Model, Squad
from derelict.crawl.table.view import View

LEFT_BY = {"exit": "Got out", "airlock": "Left by airlock", "staying": "Survived", None: "Got out"}


class Fate(NamedTuple):
    marine: Model
    words: str
    lives: bool


def fates(view: View, seat: int) -> list[Fate]:
    everyone = [
        *(
            Fate(model, "Still asleep" if model.asleep else "Survived", True)
            for model in view.models.values()
        ),
        *(Fate(model, LEFT_BY[model.left_by], True) for model in view.departed),
        *(Fate(model, "Killed", False) for model in view.fallen),
    ]
    own = [fate for fate in everyone if fate.marine.is_marine and fate.marine.side == seat]
    return sorted(own, key=lambda fate: (fate.marine.encounter is not None, fate.marine.id))


def honor_lines(squad: Squad) -> list[Honor]:
    """One for each reason."""
    times = Counter(honor.reason for honor in squad.honor)
    return [
        Honor(
            reason if count == 1 else f"{reason} × {count}",
            sum(honor.points for honor in squad.honor if honor.reason == reason),
        )
        for reason, count in times.items()
    ]


def explanation(view: View) -> str:
    goal_met = ending.goal_met(view)
    if view.outcome == "victory":
        return "You did all that you came to do." if goal_met else "The mission ended in your favour."
    if view.outcome == "withdrawal":
        return "The goal was not met, but some of you got out alive."
    if goal_met or any(model.is_marine for model in view.departed):
        return "The mission was lost."
    return "The goal was not met, and nobody got out."


def winners(view: View) -> str:
    """Nothing, unless the scenario names a winner."""
    seats = ending.deadliest(view) if view.book.scenario.names_winner else []
    names = " and ".join(str(seat + 1) for seat in seats)
    if len(seats) > 1:
        return f"Players {names} share the win, with the most kills."
    return f"Player {names} wins, with the most kills." if seats else ""
