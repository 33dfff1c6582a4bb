"""Which piece acts next."""

from derelict.core.orders import Action
from derelict.core.pieces import Blip
from derelict.tactical import options
from derelict.tactical.brood import creeping, prey
from derelict.tactical.brood.approach import FAR, approach_map
from derelict.tactical.brood.temper import temper_of
from derelict.tactical.brood.weighing import Weighing
from derelict.tactical.table.ground import square_of
from derelict.tactical.table.orders import PlayCard
from derelict.tactical.table.state import Lair

WAITS = "waits "


def next_plan(lair: Lair) -> list[Action]:
    """Actions for one piece, of which the first is possible. With none, the brood's turn ends.

    The nearest go first. One that waits spends nothing, and thinks again when a gun jams or a marine falls.
    """
    notes, steps = lair.notes, prey.steps_from(lair, lair.crew())
    # One number that changes with the turn, with the size of the crew, and with how many of its guns cover.
    news = lair.turn * 1000 + sum(1 + 30 * (one.overwatch and not one.jammed) for one in lair.crew())
    if notes.get("news") != news:
        for key in [key for key in notes if key.startswith(WAITS)]:
            del notes[key]
        notes["news"] = news
    ready = [piece for piece in lair.brood() if piece.actions and WAITS + piece.id not in notes]
    ready.sort(key=lambda piece: (piece.id != lair.active, steps.get(square_of(piece), FAR)))
    temper, watch = temper_of(lair), prey.watch_of(lair)
    approach = approach_map(lair, temper, watch)
    for piece in ready:
        if isinstance(piece, Blip):
            plan = creeping.plan_for(lair, piece, temper, watch, approach)
        else:
            plan = Weighing(lair, piece, temper, watch, approach).plan()
        if plan and (cost := options.cost_of(lair, plan[0])) is not None and cost <= piece.actions:
            return plan
        notes[WAITS + piece.id] = 1
    return []


def card_to_play(playable: list[PlayCard]) -> str | None:
    return next((order.card for order in playable if order.is_worth_it), None)
