"""Victory, defeat and honor."""

from derelict.core import GameOver, Outcome
from derelict.script import Progress
from derelict.tactical.definitions.missions import Goal
from derelict.tactical.table import State, View
from derelict.tactical.table.events import GameEnded, HonorEarned

VICTORY_HONOR = 3


def progress(view: View) -> list[Progress]:
    return [_progress(view, goal) for goal in view.rulebook.scenario.goal]


def major_progress(view: View) -> list[Progress]:
    return [_progress(view, goal) for goal in view.rulebook.scenario.major_goal]


def _progress(view: View, goal: Goal) -> Progress:
    label, done, needed = goal.progress(view)
    return Progress(goal.label or label, min(done, needed), needed)


def _all_met(view: View, goals: tuple[Goal, ...]) -> bool:
    return all(goal.progress(view).met for goal in goals)


def check(state: State) -> None:
    """Ends the game if it is won or lost. A marginal victory waits while a major one can still be had."""
    mission = state.rulebook.scenario
    is_settled = _all_met(state, mission.major_goal) or any(one.is_lost(state) for one in mission.major_goal)
    is_won = _all_met(state, mission.goal) and is_settled
    if is_won or any(goal.is_lost(state) for goal in mission.goal) or state.round >= mission.last_round:
        raise GameOver


def verdict(view: View, outcome: Outcome) -> str:
    if outcome != "victory" or not view.rulebook.scenario.major_goal:
        return outcome
    return "a major victory" if _all_met(view, view.rulebook.scenario.major_goal) else "a marginal victory"


def finish(state: State, outcome: Outcome | None) -> None:
    mission = state.rulebook.scenario
    got_out = any(model.is_marine for model in state.departed)
    outcome = outcome or (
        "victory" if _all_met(state, mission.goal) else "withdrawal" if got_out else "defeat"
    )
    if outcome == "victory":
        state.emit(HonorEarned("Victory", VICTORY_HONOR))
        if mission.major_goal and _all_met(state, mission.major_goal):
            state.emit(HonorEarned("Major victory", VICTORY_HONOR))
    state.emit(GameEnded(outcome))


def honor_entries(view: View, seat: int) -> list[tuple[str, int]]:
    """Lists the honor that all share, and in a victory 1 for each of the seat's marines that lived."""
    if seat == view.rulebook.brood_seat:
        return _brood_honor(view)
    lived = [one for one in (*view.marines(), *view.departed) if one.is_marine and one.side == seat]
    own = [("Marines alive", len(lived))] if view.outcome == "victory" and lived else []
    return [*view.honor, *own]


def _brood_honor(view: View) -> list[tuple[str, int]]:
    has_won = view.outcome not in (None, "victory")
    earned = {"Victory": VICTORY_HONOR * has_won, "Marines killed": sum(one.is_marine for one in view.fallen)}
    return [(reason, points) for reason, points in earned.items() if points]


def honor(view: View) -> list[int]:
    return [sum(points for _, points in honor_entries(view, seat)) for seat in view.rulebook.seats]
