"""Decides when the brood lies in wait, and when it all attacks at once."""

from typing import NamedTuple

from derelict.tactical.brood.marines import goal_squares, steps_from
from derelict.tactical.table import BroodView
from derelict.tactical.table.steps import square_of
from derelict.tactical.words.goals import HoldOut


class Weights(NamedTuple):
    """How much the brood cares for safety and for speed in this turn. The unit is one stalker's life."""

    death: float
    """What it costs to lose one model."""
    hiding_worth: float
    """What it is worth to end the turn unseen."""
    step_worth: float
    """What it is worth to come one step nearer."""
    caution: float
    """How far it goes round to avoid guns and crowds, and to find a flank."""


LURKING = Weights(death=1, hiding_worth=0.5, step_worth=0.04, caution=1)
SURGING = Weights(death=0.3, hiding_worth=0, step_worth=0.15, caution=1)
CHARGING = Weights(death=0, hiding_worth=0, step_worth=1, caution=0)
STRIKING_DISTANCE = 8
ENOUGH_TO_ATTACK = 9
"""The brood attacks once it has this many models within striking distance."""
LONGEST_WAIT = 5
CLOSE_TO_GOAL = 12
"""Marines within this many steps of their goal would be there before the brood had gathered."""


def weights_for(view: BroodView) -> Weights:
    """Returns the weights for this turn, which are chosen once as it starts."""
    notes = view.notes
    if view.rulebook.mechanics.brood_charges:
        return CHARGING
    if notes.get("settled in") != view.turn:
        notes["settled in"] = view.turn
        if _is_time(view, view.round - notes.get("surged in", 0)):
            notes["surged in"] = view.round
    return SURGING if notes.get("surged in") == view.round else LURKING


def _is_time(view: BroodView, waited: int) -> bool:
    mission, steps = view.rulebook.scenario, steps_from(view, view.marines())
    sizes = [(model.at, 1) for model in view.enemies()]
    sizes += [(square_of(blip), view.values[blip.id]) for blip in view.blips.values()]
    massed = sum(size for square, size in sizes if steps.get(square, 99) <= STRIKING_DISTANCE)
    last_round = min([mission.last_round, *(one.rounds for one in mission.goal if isinstance(one, HoldOut))])
    return (
        massed >= ENOUGH_TO_ATTACK
        or len(view.enemies()) >= view.rulebook.enemies.most - 2
        or (waited >= LONGEST_WAIT and massed >= ENOUGH_TO_ATTACK // 2)
        or (waited >= LONGEST_WAIT and not mission.blips.in_round(view.round))
        or view.round >= last_round - 1
        or any(steps.get(square, 99) <= CLOSE_TO_GOAL for square in goal_squares(view))
    )
