"""Decides whether a flamer blows himself up."""

from derelict.core import ENEMIES, Order, Question
from derelict.tactical.table import Model, View
from derelict.tactical.table.values import save_of
from derelict.tactical.words import fuel


def winning_blast(view: View, question: Question) -> Order | None:
    """Finds a blast that is sure to meet every goal. It may kill a friend only in the last round."""
    return next((one for one in question.orders if fuel.blast_of(view, one) and _wins(view, one)), None)


def _wins(view: View, order: Order) -> bool:
    mission, caught = view.rulebook.scenario, fuel.killed_by(view, order)
    models = [one for one in caught if isinstance(one, Model)]
    if sum(one.is_marine for one in models) > 1 and view.round < mission.last_round:
        return False
    dead = [one for one in models if one.side == ENEMIES and not save_of(view, one)]
    after = view.view()
    after.scorched += fuel.blast_of(view, order)
    after.kills += len(dead) + len(caught) - len(models)
    after.leader_dead |= any(one.unit == mission.leader for one in dead)
    is_won = all(goal.progress(view).met for goal in mission.goal)
    return not is_won and all(goal.progress(after).met for goal in mission.goal)
