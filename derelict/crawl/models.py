"""Bringing a model aboard, and taking one off."""

from derelict.core import ENEMIES, NOBODY, Play
from derelict.core.events import CounterSet, Departed, ModelChanged, ModelPlaced
from derelict.crawl import statuses, tokens, triggers
from derelict.crawl.definitions.content import Definitions
from derelict.crawl.exploring import exits, service_way
from derelict.crawl.table import Arm, Leaving, Model, Profile, State
from derelict.crawl.table.events import Escaped
from derelict.crawl.table.values import actions_of


def new_model(content: Definitions, model: str, unit: str, side: int, at: int) -> Model:
    stats = content.units[unit]
    profile = Profile(
        stats.kind, stats.defense, stats.melee, stats.hits, stats.move, stats.command, stats.unobtrusive
    )
    arms = tuple([Arm(weapon, content.weapons[weapon].shots) for weapon in stats.arms])
    return Model(model, unit, stats.name, side, at, at, profile, stats.hits, arms)


def side_called(name: str, seat: int) -> int:
    """The side that content means by a name, for a squad that set its rule off."""
    return {"the_squad": seat, "enemies": ENEMIES, "nobody": NOBODY}[name]


def usual_side(content: Definitions, unit: str) -> str:
    return "enemies" if content.units[unit].kind == "enemy" else "the_squad"


def ready_to_act(state: State, model: Model) -> Model:
    """The model with its actions, if it joins or wakes in its player's turn."""
    is_due = model.side == state.player or (model.side >= 0 and state.rulebook.turns_overlap)
    is_due &= model.side not in state.done
    return model._replace(actions=actions_of(state, model)) if is_due and state.stage == "orders" else model


def bring_aboard(state: State, model: Model) -> None:
    state.emit(ModelPlaced(ready_to_act(state, model)))
    start(state, model)


def start(state: State, model: Model) -> None:
    """Give a model that has just been placed its unit's counters and statuses."""
    unit = state.rulebook.content.units[model.unit]
    for name, counter in unit.counters.items():
        state.emit(CounterSet(f"{model.id}.{name}", counter.start))
    for status in unit.statuses:
        statuses.put_on(state, model, status, None)
    if "appears" in unit.triggered:
        state.transient.newcomers.append(model.id)


def forget(state: State, model: Model) -> None:
    """Clear up after a model that has left play."""
    statuses.forget(state, model.id)
    # A space marks the rules' own counters, such as cooldowns. Content may still read its own.
    kept_by_rules = [key for key in state.counters if key.startswith(f"{model.id}.") and " " in key]
    for key in kept_by_rules if model.side < 0 else ():
        state.emit(CounterSet(key, 0))


def escape(state: State, model: Model) -> None:
    """A model that is not the players' leaves for good, with all that it carries that the goal can spare."""
    state.emit(Escaped(model))
    for item in tokens.held_by(state, model.id):
        if item.objective or item.encounter in state.rulebook.protected:
            tokens.drop(state, item.id, model.at)
        else:
            tokens.remove(state, item.id)
    forget(state, model)


def change_arm(
    state: State, model: Model, index: int, arm: Arm, event: type[ModelChanged[Model]] = ModelChanged
) -> None:
    state.emit(event(model.with_arms((*model.arms[:index], arm, *model.arms[index + 1 :]))))


def give_weapon(state: State, model: Model, weapon: str) -> None:
    """Give a model a weapon. If he has one already, he gets its ammunition."""
    stats, held = state.rulebook.content.weapons[weapon], [arm.weapon for arm in model.arms]
    if weapon not in held:
        # A better gun goes first, so that overwatch uses it. A grenade does not.
        new = Arm(weapon, stats.shots)
        arms = (*model.arms, new) if "used_up" in stats.traits else (new, *model.arms)
        state.emit(ModelChanged(model._replace(arms=arms)))
    elif stats.shots:
        arm = model.arms[index := held.index(weapon)]
        change_arm(state, model, index, arm._replace(shots=(arm.shots or 0) + stats.shots))


def depart(state: State, model_id: str, by: Leaving) -> Play[None]:
    model = state.models[model_id]._replace(left_by=by, actions=0, overwatch=0, guard=0)
    state.emit(Departed(model))
    for item in tokens.held_by(state, model_id):
        yield from triggers.trigger_own(state, "bearer_leaves", item, model)
    if by == "exit":
        unused = exits.unused_openers(state, model.at)
        yield from triggers.trigger(
            state,
            "model_exits",
            model,
            at=model.at,
            skips=lambda owner, _: owner.piece is not None and owner.piece.id in unused,
        )
    forget(state, model)
    yield from service_way.keep_goals_in_reach(state)
