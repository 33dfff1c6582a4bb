"""Bringing a model aboard, and taking one off."""

from derelict.core import ENEMIES, NOBODY, Play
from derelict.core.events import Departed, ModelChanged, ModelPlaced
from derelict.crawl import tokens, triggers
from derelict.crawl.definitions.content import Definitions
from derelict.crawl.exploring import exits, service_way
from derelict.crawl.table import Arm, Leaving, Model, Profile, State
from derelict.crawl.table.values import actions_of

MOST_MODELS = 300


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


def ready_to_act(state: State, model: Model) -> Model:
    """The model with its actions, if it joins or wakes in its player's turn."""
    is_due = model.side == state.player or (model.side >= 0 and state.rulebook.play_passes)
    return model._replace(actions=actions_of(state, model)) if is_due and state.stage == "orders" else model


def bring_aboard(state: State, model: Model) -> None:
    state.emit(ModelPlaced(ready_to_act(state, model)))


def change_arm(
    state: State, model: Model, index: int, arm: Arm, event: type[ModelChanged[Model]] = ModelChanged
) -> None:
    state.emit(event(model.with_arms((*model.arms[:index], arm, *model.arms[index + 1 :]))))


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
    yield from service_way.keep_goals_in_reach(state)
