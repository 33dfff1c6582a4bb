"""Carries a mission over to content that has changed. The map stays as it was laid."""

from dataclasses import replace

from derelict.tactical.models import new_model
from derelict.tactical.table import Model, Rulebook, State


def ids_in_play(state: State) -> dict[str, tuple[str, ...]]:
    waiting = [piece for delay in state.delays for piece in delay.pieces if isinstance(piece, Model)]
    everyone = (*state.models.values(), *state.fallen, *state.departed, *waiting)
    piles = (state.hand, state.brood_hand, *state.decks.values(), *state.discards.values())
    lingering = (*state.flames.values(), *(cloud.weapon for cloud in state.clouds))
    return {
        "units": (*(model.unit for model in everyone), *state.reserves),
        "weapons": (*(arm.weapon for model in everyone for arm in model.arms), *lingering),
        "objects": tuple(thing.kind for thing in state.objects.values()),
        "cards": tuple(card for pile in piles for card in pile),
    }


def refit(before: State, rulebook: Rulebook) -> State:
    """Each model takes the hits and weapons that have changed, and keeps its wounds."""
    state = replace(before.copy(), rulebook=rulebook)
    for model in before.models.values():
        was, now = (
            new_model(view, model.id, model.unit, model.side, model.at, model.facing)
            for view in (before, state)
        )
        hits = max(1, model.hits + now.hits - was.hits)
        state.models[model.id] = model._replace(
            hits=hits, arms=now.arms if now.arms != was.arms else model.arms
        )
    return state
