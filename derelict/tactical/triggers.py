"""Setting off the rules and the cards that wait for something."""

from derelict.core import Play
from derelict.tactical import blips, cards
from derelict.tactical import context as contexts
from derelict.tactical.definitions.rules import Trigger
from derelict.tactical.table import Model, Piece, State


def trigger(
    state: State,
    when: Trigger,
    model: Model | None = None,
    target: Piece | None = None,
    *,
    verb: str = "",
    looks: bool = True,
) -> Play[None]:
    """Runs the rules and offers the cards for a trigger. With `looks`, blips now in sight then convert."""
    before = len(state.transient.events)
    if when in state.rulebook.triggers:
        yield from contexts.run_rules(state, when, model, target, verb)
    if state.hand or state.brood_hand:
        outer, state.transient.verb = state.transient.verb, verb
        yield from cards.offer(state, when, model, target)
        state.transient.verb = outer
    if looks and len(state.transient.events) > before:
        yield from blips.convert_seen(state)
