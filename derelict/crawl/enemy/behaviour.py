"""The behaviour that an enemy has at this moment, and whom it prefers."""

from derelict.core import ENEMIES, range_between
from derelict.core.events import CounterSet
from derelict.core.state import Budget
from derelict.crawl import context as contexts
from derelict.crawl import searching, triggers
from derelict.crawl.definitions.behaviour import PATIENCE, Behaviour
from derelict.crawl.definitions.statuses import ModelRules
from derelict.crawl.table import Model, State, View
from derelict.script.budget import PREVIEW_STEPS

PLAIN = Behaviour()
HOLDING_BACK = {"keeps_away": 0, "takes_cover": False, "waits_for": 0, "flees": False}
"""What an enemy gives up when its patience runs out, beside its interest in tokens."""
GATHERING_STEPS = 4
ISOLATED_BEYOND = 2


def _declared(view: View, model: Model) -> Behaviour:
    """All that holds of the behaviour of an enemy's statuses and unit, as one."""
    own = view.rulebook.content.units[model.unit].behaviour
    if model.id not in view.statuses and (not own or (len(own) == 1 and not own[0].if_)):
        return own[0] if own else PLAIN
    holding = [
        behaviour
        for owner in reversed(triggers.owners_of(view, model))
        if isinstance(owner.holder, ModelRules)
        for behaviour in owner.holder.behaviour
        if not behaviour.if_ or _holds(view, owner, behaviour)
    ]
    return PLAIN if not holding else holding[0] if len(holding) == 1 else _joined(holding)


def in_force(view: View, model: Model) -> Behaviour:
    """An enemy's behaviour, without what it has stopped waiting for."""
    if (behaviour := _declared(view, model)) is PLAIN:
        return PLAIN
    if is_out_of_patience(view, model, behaviour):
        tokens = {"objectives", *view.rulebook.content.encounters}
        prefers = tuple(name for name in behaviour.prefers if name not in tokens)
        return behaviour.model_copy(update={**HOLDING_BACK, "prefers": prefers})
    if behaviour.waits_for and (
        _key(model.id, "gathered") in view.counters or _has_gathered(view, model, behaviour)
    ):
        return behaviour.model_copy(update={"waits_for": 0})
    return behaviour


def _holds(view: View, owner: "triggers.RuleOwner", behaviour: Behaviour) -> bool:
    path, budget = f"{owner.path}.behaviour", Budget(limit=PREVIEW_STEPS)
    return contexts.Context(view, owner).is_offered(path, behaviour.if_, (), budget)


def _joined(behaviours: list[Behaviour]) -> Behaviour:
    """For each key, the first that sets it."""
    return PLAIN.model_copy(
        update={key: value for one in reversed(behaviours) for key, value in one if value}
    )


def _key(model: str, what: str) -> str:
    # The space keeps it apart from any counter that content names.
    return f"{model}.has {what}"


def is_out_of_patience(view: View, model: Model, behaviour: Behaviour) -> bool:
    return view.counters.get(_key(model.id, "held back"), 0) >= (behaviour.patience or PATIENCE)


def count_turn(state: State, model: Model, *, has_attacked: bool) -> None:
    """Count a turn in which an enemy held back. An attack starts the count again."""
    key = _key(model.id, "held back")
    state.emit(CounterSet(key, 0 if has_attacked else state.counters.get(key, 0) + 1))


def _near(view: View, model: Model) -> list[str]:
    """The enemies that count as gathered with one, itself included."""
    squares = view.hulk.reach(model.at, GATHERING_STEPS, view.fixtures().frozen_obstacles)
    standing = (view.standing[square] for square in squares if square in view.standing)
    return [name for name in standing if view.models[name].side == ENEMIES]


def _has_gathered(view: View, model: Model, behaviour: Behaviour) -> bool:
    return len(_near(view, model)) >= behaviour.waits_for


def rouse_if_gathered(state: State, model: Model) -> None:
    """Once enough have gathered, all of them come on, though the first to move leaves too few behind."""
    waits_for = _declared(state, model).waits_for
    if waits_for and _key(model.id, "gathered") not in state.counters:
        near = _near(state, model)
        for name in near if len(near) >= waits_for else ():
            state.emit(CounterSet(_key(name, "gathered"), 1))


def is_named(view: View, model: Model, name: str) -> bool:
    """Whether one of the squads' models is what an entry of `prefers` names."""
    match name:
        case "nearest":
            return True
        case "hurt":
            return model.hits < model.profile.hits
        case "leader":
            return model.profile.command > 0
        case "bearer":
            return any(token.holder == model.id for token in view.tokens.values())
        case "isolated":
            others = (one for one in view.roster().marines if one.id != model.id)
            return all(range_between(one.at, model.at) > ISOLATED_BEYOND for one in others)
    return name in searching.ids_of(model) or view.status(model.id, name) is not None


def rank(view: View, behaviour: Behaviour, model: Model) -> int:
    """The place in `prefers` of the first entry that names a model. The lower, the sooner it is attacked."""
    places = (place for place, name in enumerate(behaviour.prefers) if is_named(view, model, name))
    return next(places, len(behaviour.prefers))


def token_squares(view: View, name: str) -> list[int]:
    """The squares of the face-up tokens that an entry of `prefers` or `guards` names."""
    return [
        at
        for at, token, _ in view.face_up()
        if (token.objective if name == "objectives" else token.encounter == name)
    ]


def ward_squares(view: View, model: Model, name: str) -> list[int]:
    """The squares of what an enemy guards."""
    if name == "home":
        return [model.home]
    unit = view.rulebook.enemies.leader if name == "leader" else name
    others = (one for one in view.models.values() if one.unit == unit and one.id != model.id)
    return token_squares(view, name) or [one.at for one in others if one.at in view.hulk.floor]
