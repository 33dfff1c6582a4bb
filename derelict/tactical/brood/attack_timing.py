"""When the brood lies in wait, and when it all comes at once."""

from typing import NamedTuple

from derelict.tactical.brood.prey import goal_squares, steps_from
from derelict.tactical.table.ground import square_of
from derelict.tactical.table.state import BroodView
from derelict.tactical.words.goals import HoldOut


class Temper(NamedTuple):
    """Worth is counted in stalkers."""

    life: float
    """What it costs to lose one."""
    patience: float
    """What it is worth to end the turn unseen."""
    haste: float
    """What it is worth to come one step nearer."""
    guile: float
    """How far it goes round to avoid guns and crowds, and to find a flank."""


LURKING = Temper(life=1, patience=0.5, haste=0.04, guile=1)
SURGING = Temper(life=0.3, patience=0, haste=0.15, guile=1)
CHARGING = Temper(life=0, patience=0, haste=1, guile=0)
STRIKING_DISTANCE = 8
ENOUGH = 9
"""So many within striking distance are a wave."""
LONGEST_WAIT = 5
CLOSE_TO_GOAL = 12
"""Steps. Marines so near would be there before a wave had gathered."""


def temper_of(view: BroodView) -> Temper:
    """It is settled as each turn starts."""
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
        massed >= ENOUGH
        or len(view.enemies()) >= view.rulebook.enemies.most - 2
        or (waited >= LONGEST_WAIT and massed >= ENOUGH // 2)
        or (waited >= LONGEST_WAIT and not mission.blips.in_round(view.round))
        or view.round >= last_round - 1
        or any(steps.get(square, 99) <= CLOSE_TO_GOAL for square in goal_squares(view))
    )
