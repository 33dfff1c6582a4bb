"""Objectives, the end of the game, and honor."""

from derelict.core import GameOver, Outcome, Play
from derelict.core.events import GameEnded
from derelict.crawl import moving, squads, triggers
from derelict.crawl.table import Squad, State, View
from derelict.crawl.table.events import ObjectiveCompleted
from derelict.script import Progress

OBJECTIVE_HONOR = 3
MOST_KILLS = "Most kills"


def progress(view: View) -> list[Progress]:
    """How far along each part of the goal is."""
    parts = [(goal, goal.progress(view)) for goal in view.rulebook.scenario.goal]
    return [
        Progress(goal.label or part.label, min(part.done, part.needed), part.needed) for goal, part in parts
    ]


def goal_met(view: View) -> bool:
    return all(goal.progress(view).met for goal in view.rulebook.scenario.goal)


def on_behalf_of(state: State, side: int, play: Play[None]) -> Play[None]:
    """Play something that a side does, and note if it meets the goal. The innermost such call counts."""
    if side < 0 or not triggers.has_listeners(state, "goal_met") or goal_met(state):
        yield from play
        return
    state.transient.met_by = None
    yield from play
    if state.transient.met_by is None and goal_met(state):
        state.transient.met_by = side


def complete_objective(state: State, seat: int) -> Play[None]:
    return on_behalf_of(state, seat, _complete_objective(state, seat))


def _complete_objective(state: State, seat: int) -> Play[None]:
    state.emit(ObjectiveCompleted(seat, state.objectives_done + 1))
    squads.earn_honor(state, seat, OBJECTIVE_HONOR, "Objective")
    yield from triggers.trigger(state, "objective_completed", seat=seat)


def check(state: State) -> None:
    if not state.roster().marines:
        raise GameOver
    if state.rulebook.scenario.ends == "goal_met" and goal_met(state):
        raise GameOver


def finish(state: State, outcome: Outcome | None) -> Play[None]:
    state.transient.is_ending = True
    state.queue = ()
    for name in list(state.models):
        moving.settle(state, name, [])
    yield from triggers.trigger(state, "game_ends")
    outcome = outcome or ("victory" if goal_met(state) else None)
    if outcome == "victory":
        yield from triggers.trigger(state, "goal_met", seat=_seat_that_met_goal(state))
    for seat in seats_with_most_kills(state):
        squads.earn_honor(state, seat, state.rulebook.players, MOST_KILLS)
    got_out = any(model.is_marine for model in state.departed)
    state.emit(GameEnded(outcome or ("withdrawal" if got_out else "defeat")))


def _seat_that_met_goal(state: State) -> int:
    """If it was nobody's doing, it is the last player to have had the turn, or else one who is aboard."""
    if state.transient.met_by is not None:
        return state.transient.met_by
    aboard = state.seats_aboard()
    return aboard[0] if aboard and state.player not in aboard else state.player


def seats_with_most_kills(view: View) -> list[int]:
    """The squads with the most kills, if anyone has any."""
    most = max(squad.kills for squad in view.squads)
    return [squad.seat for squad in view.squads if most and squad.kills == most]


def honor_entries(view: View, squad: Squad) -> list[tuple[str, int]]:
    """A squad's honor as the players are told of it. A lone squad has nobody to have more kills than."""
    is_alone = view.rulebook.players == 1
    return [("Drew blood" if is_alone and why == MOST_KILLS else why, points) for why, points in squad.honor]


def honor(view: View) -> list[int]:
    """The honor of each seat. A team's members each show the honor that they pool."""
    teams = [
        seat if choices.team is None else f"team {choices.team}"
        for seat, choices in enumerate(view.rulebook.setup.seats)
    ]
    return [sum(squad.total for squad in view.squads if teams[squad.seat] == team) for team in teams]
