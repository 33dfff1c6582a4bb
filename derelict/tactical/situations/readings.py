"""What a situation can expect under the tactical rules."""

from collections.abc import Callable
from typing import Any

from derelict.core import DIRECTION_NAMES
from derelict.script import expectations
from derelict.script.expectations import Readings, square_names
from derelict.tactical import ending
from derelict.tactical.table import State, sight
from derelict.tactical.table.values import seconds_allowed

TOTALS: dict[str, Callable[[State], Any]] = {
    **expectations.TOTALS,
    "command": lambda state: state.command,
    "honor": ending.honor,
    "kills": lambda state: state.kills,
    "clock": lambda state: seconds_allowed(state) or 0,
    "bulkheads": lambda state: square_names(
        [at for at, one in state.barriers.items() if one.kind == "bulkhead"]
    ),
    "flames": lambda state: square_names(state.flames),
    "plasma": lambda state: square_names([cloud.at for cloud in state.clouds]),
    "barriers": lambda state: square_names(state.wards),
    "holes": lambda state: square_names(state.holes),
    "objects": lambda state: sorted(thing.kind for thing in state.objects.values()),
    "hand": lambda state: sorted(state.hand),
    "brood_hand": lambda state: sorted(state.brood_hand),
}
DETAILS: dict[str, Callable[[State, Any], Any]] = {
    **{name: reading for name, reading in expectations.DETAILS.items() if name != "actions"},
    "points": lambda state, piece: piece.actions,
    "facing": lambda state, piece: DIRECTION_NAMES[piece.facing],
    "psi": lambda state, piece: piece.psi,
    "player": lambda state, piece: piece.side + 1,
    "sees": lambda state, piece: square_names(sight.seen_from(state, piece.at, piece.facing)),
    "inspected": lambda state, piece: state.inspected.get(piece.id, 0),
}
READINGS = Readings(TOTALS, DETAILS)
