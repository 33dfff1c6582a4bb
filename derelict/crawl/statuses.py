"""Giving statuses to models, and ending them."""

from collections.abc import Callable

from derelict.core import Play
from derelict.crawl import triggers, warned_attacks
from derelict.crawl.table import HeldStatus, Model, State, events


def give(
    state: State, model: Model, status: str, giver: str | None, stacks: int = 1, rounds: int | None = None
) -> Play[None]:
    put_on(state, model, status, giver, stacks, rounds)
    yield from triggers.trigger_status(state, "given", state.models[model.id], status)


def put_on(
    state: State, model: Model, status: str, giver: str | None, stacks: int = 1, rounds: int | None = None
) -> None:
    """Give a status, and set no rule off."""
    definition, before = state.rulebook.content.statuses[status], state.status(model.id, status)
    last_round = None
    if rounds := rounds or definition.rounds:
        # The round counts as one of them only if the model's own turn is still to come in it.
        is_to_come = state.stage in ("start", "opening") or (model.side < 0 and not state.enemy_turn)
        last_round = state.round + rounds - is_to_come
    stacks = min(definition.stacks, stacks + (before.stacks if before else 0))
    others = [held for held in state.statuses.get(model.id, ()) if held.status != status]
    held = HeldStatus(status, stacks, last_round, giver)
    state.emit(events.StatusGiven(model.id, (*others, held), status))
    if definition.helpless:
        warned_attacks.stop(state, model.id)
        state.emit(events.ModelChanged(state.models[model.id]._replace(actions=0, overwatch=0, guard=0)))


def end(state: State, model: str, status: str, stacks: int | None = None) -> None:
    """End a status, or only so many of its stacks."""
    if (held := state.status(model, status)) is None:
        return
    others = tuple(one for one in state.statuses[model] if one is not held)
    if stacks is not None and stacks < held.stacks:
        state.emit(events.StatusesChanged(model, (*others, held._replace(stacks=held.stacks - stacks))))
    else:
        state.emit(events.StatusEnded(model, others, status))


def wear_off(state: State) -> Play[None]:
    """End the statuses whose last round this is."""

    def is_over(held: HeldStatus) -> bool:
        return held.last_round is not None and held.last_round <= state.round

    for name, status in _find(state, is_over):
        if name in state.models:
            yield from triggers.trigger_status(state, "wears_off", state.models[name], status)
        # Its own rule may have given it again.
        if (held := state.status(name, status)) and is_over(held):
            end(state, name, status)


def forget(state: State, model: str) -> None:
    """End the statuses of a model that has left play, and those that end with it."""
    if model in state.statuses:
        state.emit(events.StatusesChanged(model, ()))
    definitions = state.rulebook.content.statuses
    for name, status in _find(state, lambda one: one.giver == model):
        if definitions[status].ends_with_giver:
            end(state, name, status)


def _find(state: State, is_meant: Callable[[HeldStatus], bool]) -> list[tuple[str, str]]:
    return [(name, one.status) for name, held in state.statuses.items() for one in held if is_meant(one)]
