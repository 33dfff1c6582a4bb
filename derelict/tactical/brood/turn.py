"""Picks the brood's piece that acts next."""

from derelict.core import Blip
from derelict.core.orders import Action
from derelict.tactical import options
from derelict.tactical.brood import blip_moves, marines
from derelict.tactical.brood.approach import FAR, approach_map
from derelict.tactical.brood.attack_timing import weights_for
from derelict.tactical.brood.enemy_moves import EnemyPlanner
from derelict.tactical.table import BroodView
from derelict.tactical.table.orders import PlayCard
from derelict.tactical.table.steps import square_of

WAITS = "waits "


def next_plan(view: BroodView) -> list[Action]:
    """Actions for one piece, of which the first is possible. With none, the brood's turn ends.

    The nearest go first. One that waits spends nothing, and thinks again when a gun jams or a marine falls.
    """
    notes, steps = view.notes, marines.steps_from(view, view.crew())
    # One number that changes with the turn, with the size of the crew, and with how many of its guns cover.
    news = view.turn * 1000 + sum(1 + 30 * (one.overwatch and not one.jammed) for one in view.crew())
    if notes.get("news") != news:
        for key in [key for key in notes if key.startswith(WAITS)]:
            del notes[key]
        notes["news"] = news
    ready = [piece for piece in view.brood() if piece.actions and WAITS + piece.id not in notes]
    ready.sort(key=lambda piece: (piece.id != view.active, steps.get(square_of(piece), FAR)))
    weights, sight = weights_for(view), marines.sight_of(view)
    approach = approach_map(view, weights, sight)
    for piece in ready:
        if isinstance(piece, Blip):
            plan = blip_moves.plan_for(view, piece, weights, sight, approach)
        else:
            plan = EnemyPlanner(view, piece, weights, sight, approach).plan()
        if plan and (cost := options.cost_of(view, plan[0])) is not None and cost <= piece.actions:
            return plan
        notes[WAITS + piece.id] = 1
    return []


def card_to_play(playable: list[PlayCard]) -> PlayCard | None:
    return next((order for order in playable if order.is_worth_it), None)
