"""The Use action: what tokens, items, units and the scenario offer."""

from collections.abc import Iterable

from derelict.core import ADJACENT, Play, interned
from derelict.core.events import CounterSet, Used
from derelict.core.orders import Use
from derelict.core.state import Budget
from derelict.crawl import context as contexts
from derelict.crawl import squads, triggers
from derelict.crawl.definitions.rules import Action
from derelict.crawl.table import Model, Square, State, Token, View, squad_id
from derelict.crawl.table.space import is_adjacent
from derelict.script import Effect, Owner
from derelict.script.budget import SPARE_STEPS, share_of_listing

IDLE_OUT_OF_TURN = ("spawn",)
"""A model that is brought aboard then has no actions."""
GIVING = ("give", "give_weapon")
_use = interned(Use)


def uses(view: View, model: Model, *, only_free: bool = False) -> list[Use]:
    if not (owners := _within_reach(view, model)):
        return []
    offers = len(view.roster().commanded) * sum(len(owner.holder.actions) for owner in owners)
    return [
        _use(model.id, _source(owner, model), name, action.called(name), not action.costs.actions)
        for owner in owners
        for name, action in owner.holder.actions.items()
        if not (only_free and action.costs.actions)
        if _reaches(view, model, owner, action)
        and is_open(view, owner, name, model, share_of_listing(offers))
    ]


def uses_out_of_turn(view: View, model: Model) -> list[Use]:
    """The free actions that could do a model some good outside his squad's turn."""
    has_point = view.squads[model.side].command > 0
    return [
        order
        for order in uses(view, model, only_free=True)
        if _first_word(view, order) not in IDLE_OUT_OF_TURN
        and (has_point or not needs_an_action(view, order))
    ]


def needs_an_action(view: View, order: Use) -> bool:
    """Whether a free action gives something that is of no use without an action."""
    return _first_word(view, order) in GIVING


def _first_word(view: View, order: Use) -> str:
    return owner_of(view, order).holder.actions[order.action].do[0].word


def is_open(
    view: View, owner: "triggers.RuleOwner", name: str, model: Model, budget: Budget | None = None
) -> bool:
    """Whether a model could take an action, wherever it stands."""
    action, context = owner.holder.actions[name], contexts.Context(view, owner, model)
    return can_pay(context, name, action) and context.is_offered(
        f"{owner.path}.actions.{name}", action.if_, action.effects, budget or Budget(limit=SPARE_STEPS)
    )


def can_pay(context: "contexts.Context", name: str, action: Action) -> bool:
    """Whether the context's model has what an action costs beside actions, and has not used it up."""
    view, costs, model = context.view, action.costs, context.model
    assert model is not None
    if costs.command or costs.honor:
        squad = view.squads[model.side] if model.side >= 0 else None
        if squad is None or squad.command < costs.command or (costs.honor and squad.total < costs.honor):
            return False
    source = _source(context.owner, model)
    if action.once_a_turn and view.counters.get(_used_key(view, source, name, model)) == view.turn + 1:
        return False
    if (action.cooldown and rounds_to_wait(view, source, name)) or uses_left(view, source, name, action) == 0:
        return False
    return all(cost.read(context) >= cost.amount for cost in costs.counters)


def rounds_to_wait(view: View, source: str, name: str) -> int:
    return max(0, view.counters.get(f"{source}.ready {name}", 0) - view.round)


def uses_left(view: View, source: str, name: str, action: Action) -> int | None:
    return action.uses and max(0, action.uses - view.counters.get(f"{source}.took {name}", 0))


def use(state: State, order: Use) -> Play[None]:
    yield from take_action(state, owner_of(state, order), order.action, state.models[order.model])


def owner_of(view: View, order: Use) -> "triggers.RuleOwner":
    model = view.models[order.model]
    return next(
        owner
        for owner in _within_reach(view, model)
        if _source(owner, model) == order.source and order.action in owner.holder.actions
    )


def take_action(state: State, owner: "triggers.RuleOwner", name: str, model: Model) -> Play[None]:
    action = owner.holder.actions[name]
    yield from carry_out(contexts.Context(state, owner, model), name, action, action.effects)
    if isinstance(owner.piece, Token):
        yield from triggers.trigger(state, "token_used", model, target=owner.piece)


def carry_out(
    context: "contexts.Context", name: str, action: Action, effects: Iterable[Effect]
) -> Play[None]:
    """Have the context's model pay for an action, and do its effects."""
    state, model, costs = context.state, context.model, action.costs
    assert model is not None
    context.acting, context.action, source = True, action.called(name), _source(context.owner, model)
    state.emit(Used(model.id, context.title, context.action))
    if model.side >= 0:
        squads.spend_command(state, model.side, costs.command)
        squads.earn_honor(state, model.side, -costs.honor, context.title)
    for cost in costs.counters:
        cost.write(context, cost.read(context) - cost.amount)
    if action.once_a_turn:
        state.emit(CounterSet(_used_key(state, source, name, model), state.turn + 1))
    if action.cooldown:
        context.set_counter(source, f"ready {name}", state.round + action.cooldown)
    if action.uses:
        context.set_counter(source, f"took {name}", context.counter(source, f"took {name}") + 1)
    yield from context.run_as(f"{context.owner.path}.actions.{name}", effects)


def _within_reach(view: View, model: Model) -> list["triggers.RuleOwner"]:
    rulebook, floor, owners = view.rulebook, view.hulk.floor, []
    holders = (model.id, squad_id(model.side)) if model.is_marine else ()
    section = floor.get(model.at)
    for token in view.fixtures().usable:
        if (at := token.at) is None:
            is_near = token.holder in holders
        else:
            is_near = floor[at] == section or (
                at - model.at in ADJACENT and is_adjacent(view, model.at, at, model.side)
            )
        if is_near:
            owners += triggers.owners_of(view, token)
    if model.encounter or model.unit in rulebook.units_with_actions or model.id in view.statuses:
        owners += triggers.owners_of(view, model)
    for arm in model.arms:
        if arm.weapon in rulebook.weapons_with_rules:
            owners.append(triggers.weapon_owner(view, model, arm.weapon))
    if rulebook.tiles_with_rules and model.is_marine:
        owners += triggers.owners_of(view, Square(model.at))
    if rulebook.has_standing_actions and model.is_marine:
        owners += triggers.standing_owners(view, model.side)
    return owners


def _reaches(view: View, model: Model, owner: "triggers.RuleOwner", action: Action) -> bool:
    token = owner.piece
    if not isinstance(token, Token) or token.at is None:
        return True
    if action.reach == "section":
        return view.hulk.floor[token.at] == view.hulk.floor[model.at]
    return token.at == model.at or is_adjacent(view, model.at, token.at, model.side)


def _source(owner: Owner, model: Model) -> str:
    return owner.piece.id if owner.piece else model.id


def _used_key(view: View, source: str, name: str, model: Model) -> str:
    """Where all the squads' turns run together, each squad is counted apart."""
    key = f"{source}.used {name}"
    return f"{key} by {model.side}" if view.rulebook.turns_overlap else key
