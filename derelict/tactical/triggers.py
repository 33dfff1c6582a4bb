"""Setting off the rules and the cards that wait for something."""

from derelict.core.play import Play
from derelict.tactical import blips, cards
from derelict.tactical import scene as scenes
from derelict.tactical.definitions.rules import Trigger
from derelict.tactical.table.pieces import Model
from derelict.tactical.table.state import State
from derelict.tactical.table.view import Piece


def trigger(
    state: State,
    when: Trigger,
    model: Model | None = None,
    target: Piece | None = None,
    *,
    verb: str = "",
    looks: bool = True,
) -> Play[None]:
    """In the middle of something, nobody `looks` for blips until it is over."""
    before = len(state.passing.events)
    if when in state.book.triggers:
        yield from scenes.run_rules(state, when, model, target, verb)
    if state.hand or state.brood_hand:
        outer, state.passing.verb = state.passing.verb, verb
        yield from cards.offer(state, when, model, target)
        state.passing.verb = outer
    if looks and len(state.passing.events) > before:
        yield from blips.look(state)
