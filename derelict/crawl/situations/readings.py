"""What a situation can expect under the Derelict rules."""

from collections.abc import Callable
from typing import Any

from derelict.crawl import ending, warned_attacks
from derelict.crawl.enemy.entry_points import weak_walls
from derelict.crawl.table import View
from derelict.script import expectations
from derelict.script.expectations import Readings, square_names

TOTALS: dict[str, Callable[[View], Any]] = {
    **expectations.TOTALS,
    "threat": lambda view: view.stock.pool,
    "command": lambda view: [squad.command for squad in view.squads],
    "honor": ending.honor,
    "kills": lambda view: [squad.kills for squad in view.squads],
    "tokens": lambda view: sum(token.at is not None for token in view.tokens.values()),
    "face_up": lambda view: sorted(token.encounter or "" for _, token, _ in view.face_up()),
    "items": lambda view: sorted(token.encounter or "" for token in view.tokens.values() if token.holder),
    "discards": lambda view: list(view.stock.discards),
    "connections": lambda view: square_names([end.square for end in view.connections]),
    "openings": lambda view: square_names([end.square for end in view.openings]),
    "weak_walls": lambda view: square_names([end.outside for end in weak_walls(view)]),
    "exits": lambda view: square_names([end.square for end in view.exits]),
    "markers": lambda view: len(view.markers),
    "buffers": lambda view: view.stock.buffers,
    "burning": lambda view: len(view.fires),
    "objectives": lambda view: view.objectives_done,
    "marked": lambda view: square_names(list(warned_attacks.marked_squares(view))),
}


DETAILS: dict[str, Callable[[View, Any], Any]] = {
    **expectations.DETAILS,
    "asleep": lambda view, piece: piece.asleep,
    "face": lambda view, piece: "up" if piece.encounter else "down",
    "switched_on": lambda view, piece: piece.switched_on,
    "statuses": lambda view, piece: sorted(
        held.status for held in view.statuses.get(piece.id, ()) for _ in range(held.stacks)
    ),
}


READINGS = Readings(TOTALS, DETAILS)
