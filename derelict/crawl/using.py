"""The Use action: what tokens, items, units and the scenario offer."""

from derelict.core import ADJACENT, Play, interned
from derelict.core.events import CounterSet, Used
from derelict.core.orders import Use
from derelict.core.state import Budget
from derelict.crawl import context as contexts
from derelict.crawl import squads, triggers
from derelict.crawl.definitions.rules import Action
from derelict.crawl.table import Model, State, Token, View, squad_id
from derelict.crawl.table.space import is_adjacent
from derelict.script.budget import SPARE_STEPS, share_of_listing

IDLE_OUT_OF_TURN = ("spawn",)
"""A model that is brought aboard then has no actions."""
GIVING = ("give", "give_weapon")
_use = interned(Use)


def uses(view: View, model: Model, *, only_free: bool = False) -> list[Use]:
    if not (owners := _within_reach(view, model)):
        return []
    offers = len(view.commanded()) * sum(len(owner.holder.actions) for owner in owners)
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
    return _owner_of(view, order).holder.actions[order.action].do[0].word


def is_open(
    view: View, owner: "triggers.RuleOwner", name: str, model: Model, budget: Budget | None = None
) -> bool:
    """Whether a model could take an action, wherever it stands."""
    action = owner.holder.actions[name]
    squad = view.squads[model.side]
    if squad.command < action.costs.command or (action.costs.honor and squad.total < action.costs.honor):
        return False
    if action.once_a_turn and view.counters.get(_used_key(view, owner, name, model)) == view.turn + 1:
        return False
    context = contexts.Context(view, owner, model)
    return context.is_offered(
        f"{owner.path}.actions.{name}", action.if_, action.do, budget or Budget(limit=SPARE_STEPS)
    )


def use(state: State, order: Use) -> Play[None]:
    yield from take_action(state, _owner_of(state, order), order.action, state.models[order.model])


def _owner_of(view: View, order: Use) -> "triggers.RuleOwner":
    model = view.models[order.model]
    return next(
        owner
        for owner in _within_reach(view, model)
        if _source(owner, model) == order.source and order.action in owner.holder.actions
    )


def take_action(state: State, owner: "triggers.RuleOwner", name: str, model: Model) -> Play[None]:
    action = owner.holder.actions[name]
    state.emit(Used(model.id, owner.title, action.called(name)))
    squads.spend_command(state, model.side, action.costs.command)
    squads.earn_honor(state, model.side, -action.costs.honor, owner.title)
    if action.once_a_turn:
        state.emit(CounterSet(_used_key(state, owner, name, model), state.turn + 1))
    context = contexts.Context(state, owner, model)
    context.acting = True
    yield from context.run_as(f"{owner.path}.actions.{name}", action.do)
    if isinstance(owner.piece, Token):
        yield from triggers.trigger(state, "token_used", model, target=owner.piece)


def _within_reach(view: View, model: Model) -> list["triggers.RuleOwner"]:
    rulebook, owners = view.rulebook, []
    for token in view.fixtures().usable:
        if token.at is None:
            is_near = model.is_marine and token.holder in (model.id, squad_id(model.side))
        else:
            floor = view.hulk.floor
            is_near = floor[token.at] == floor[model.at] or (
                token.at - model.at in ADJACENT and is_adjacent(view, model.at, token.at, model.side)
            )
        if is_near:
            owners += triggers.owners_of(view, token)
    if model.encounter or model.unit in rulebook.units_with_actions:
        owners += triggers.owners_of(view, model)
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


def _source(owner: "triggers.RuleOwner", model: Model) -> str:
    return owner.piece.id if owner.piece else model.id


def _used_key(view: View, owner: "triggers.RuleOwner", name: str, model: Model) -> str:
    """Where play passes, all the squads' turns run together, so each squad is counted apart."""
    key = f"{_source(owner, model)}.used {name}"
    return f"{key} by {model.side}" if view.rulebook.play_passes else key
