"""The actions that content gives a marine: a psion's powers, and a mission's own."""

from collections.abc import Iterator

from derelict.core import Play
from derelict.core.orders import Use
from derelict.script.budget import share_of_listing
from derelict.tactical import context as contexts
from derelict.tactical.definitions.rules import Action
from derelict.tactical.table import Model, State, View, events


def actions_of(view: View, marine: Model) -> dict[str, tuple["contexts.RuleOwner", Action]]:
    if not (view.rulebook.has_standing_actions or view.unit(marine).actions):
        return {}
    owners = [*contexts.standing_owners(view), contexts.owner_of(view, marine)]
    return {name: (owner, action) for owner in owners for name, action in owner.holder.actions.items()}


def has_used_power(view: View) -> bool:
    """Whether the side has had this turn's one power, even from a marine who has since died or left."""
    return any(one.power_in == view.turn for one in (*view.crew(), *view.fallen, *view.departed))


def uses(view: View, marine: Model, *, free: bool | None = None) -> Iterator[tuple[Use, int]]:
    """Yields each Use with its cost in points. `free` keeps only those that cost none, or only the others."""
    actions = actions_of(view, marine)
    for name, (owner, action) in actions.items():
        psi, points = action.costs.psi, action.costs.points
        if free is not None and free != (points == 0):
            continue
        if psi and (view.enemy_turn or marine.psi < psi or has_used_power(view)):
            continue
        context = contexts.Context(view, owner, marine)
        budget = share_of_listing(len(actions) * len(view.marines()))
        if context.is_offered(f"{owner.path}.actions.{name}", action.if_, action.do, budget):
            yield Use(marine.id, marine.id, name, action.called(name), not points), points


def use(state: State, order: Use) -> Play[None]:
    marine = state.models[order.model]
    owner, action = actions_of(state, marine)[order.action]
    state.emit(events.Used(marine.id, marine.name, order.label))
    if psi := action.costs.psi:
        state.emit(events.PsiSpent(marine._replace(psi=marine.psi - psi, power_in=state.turn), psi))
    context = contexts.Context(state, owner, marine)
    yield from context.run_as(f"{owner.path}.actions.{order.action}", action.do)
