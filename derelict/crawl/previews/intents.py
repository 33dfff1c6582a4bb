"""What an enemy would do if its turn came now."""

from typing import Literal, NamedTuple

from derelict.core import FAR
from derelict.crawl import warned_attacks
from derelict.crawl.enemy import actions
from derelict.crawl.enemy.deciding import Activation, Decider, Purpose
from derelict.crawl.table import Model, View
from derelict.crawl.table.values import actions_of, move_of

PURPOSES = {
    "guards": "It is standing guard",
    "waits": "It is waiting for others to gather",
    "flees": "It would run",
    "keeps_away": "It would keep its distance",
    "hides": "It would duck out of sight",
}


class EnemyIntent(NamedTuple):
    """An enemy's next move, as things stand."""

    purpose: Purpose | Literal["acts", "prepares", "idle"]
    text: str
    """The whole of it, in a sentence."""
    target: int | None = None
    """The square of whom or what it would go for."""
    path: tuple[int, ...] = ()
    """Its way there, or the move that it would make."""
    reach: int = 0
    """How many squares of the path it could walk in one turn."""


def intent_of(view: View, model: Model) -> EnemyIntent:
    if warned_attacks.is_preparing(view, model.id):
        label = next(one.label for one in view.delays if one.marked and one.this == model.id)
        return EnemyIntent("prepares", f"It is preparing: {label}. Kill it or knock it back to stop that")
    so_far, move = Activation(actions_of(view, model)), move_of(view, model)
    if not so_far.actions:
        return EnemyIntent("idle", "It cannot act")
    if chosen := actions.choose(view, model, so_far):
        on = f" on {view.name_of(chosen.target)}" if chosen.target else ""
        text = f"It would use {chosen.action.called(chosen.name)}{on}"
        return EnemyIntent("acts", text, chosen.target.at if chosen.target else None)
    decider = Decider(view, model, move, so_far)
    decision = decider.decide()
    if decision.attack and (victim := view.piece(decision.attack.target)):
        return EnemyIntent(decision.purpose, f"It would attack {view.name_of(victim)}", victim.at)
    if decision.purpose in PURPOSES:
        return EnemyIntent(decision.purpose, PURPOSES[decision.purpose], None, tuple(decision.squares), move)
    way = decider.way.slope_from(model.at)
    if way is None:
        return EnemyIntent("idle", "It has no way to the marines")
    goal, path = way.goals[model.at], way.path(view.hulk.neighbours, model.at, FAR)
    tokens = (token for at, token, _ in view.face_up() if at == goal)
    quarry = view.models.get(view.standing.get(goal, "")) if decision.purpose == "hunts" else None
    name = view.name_of(piece) if (piece := quarry or next(tokens, None)) else "the squad"
    return EnemyIntent(decision.purpose, f"It would go for {name}", goal, tuple(path), move * so_far.actions)
