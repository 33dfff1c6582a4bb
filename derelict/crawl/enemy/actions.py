"""The actions that content gives an enemy."""

from collections.abc import Iterator
from typing import NamedTuple

from derelict.core import Play, range_between
from derelict.core.state import Budget
from derelict.crawl import command, moving, triggers, using
from derelict.crawl import context as contexts
from derelict.crawl.combat import overwatch
from derelict.crawl.combat.stakes import ComingAttack
from derelict.crawl.definitions.forces import Unit
from derelict.crawl.definitions.rules import Action
from derelict.crawl.enemy import behaviour as behaviours
from derelict.crawl.enemy.deciding import Activation
from derelict.crawl.enemy.routes import Routes
from derelict.crawl.table import Model, Piece, State, View
from derelict.crawl.table.values import is_helpless
from derelict.script.budget import PREVIEW_STEPS

WARNING = "warn"


class EnemyAction(NamedTuple):
    """An action that an enemy has chosen to take."""

    owner: "triggers.RuleOwner"
    name: str
    action: Action
    target: Piece | None = None

    @property
    def is_on_a_squad(self) -> bool:
        return isinstance(self.target, Model) and self.target.side >= 0


def has_any(view: View, model: Model) -> bool:
    return (
        model.unit in view.rulebook.enemies_with_actions or model.id in view.statuses or bool(model.encounter)
    )


def all_of(view: View, model: Model) -> Iterator[EnemyAction]:
    """An enemy's actions in the order written, but with those of its statuses first."""
    for owner in reversed(triggers.owners_of(view, model)) if has_any(view, model) else ():
        holder = owner.holder
        if isinstance(holder, Unit) or model.profile.kind == "enemy":
            actions = holder.enemy_actions if isinstance(holder, Unit) else holder.actions
            yield from (EnemyAction(owner, name, action) for name, action in actions.items())


def choose(view: View, model: Model, so_far: Activation) -> EnemyAction | None:
    """The first action that an enemy can take, of those that it has not taken in this turn."""
    for offer in all_of(view, model):
        if offer.action.costs.actions > so_far.actions or (offer.owner.path, offer.name) in so_far.taken:
            continue
        context = contexts.Context(view, offer.owner, model)
        if not using.can_pay(context, offer.name, offer.action):
            continue
        budget, path = Budget(limit=PREVIEW_STEPS), f"{offer.owner.path}.actions.{offer.name}"
        if not context.is_offered(path, offer.action.if_, (), budget):
            continue
        for target in _targets(context, model, offer.action):
            if context.aimed_at(target).is_offered(path, (), offer.action.do, budget):
                chosen = offer._replace(target=target)
                if not (chosen.is_on_a_squad and Routes(view).is_lured(model.at)):
                    return chosen
    return None


def _targets(context: "contexts.Context", model: Model, action: Action) -> list[Piece | None]:
    """What an action could be aimed at, the best first. An enemy chooses by preference, and then by range."""
    view = context.view
    if action.target is None:
        return [None]
    pieces = list(filter(None, map(view.piece, context.preview(action.target))))
    if action.target.chosen and len(pieces) > 1:
        behaviour = behaviours.in_force(view, model)

        def merit(piece: Piece) -> tuple[int, int]:
            rank = behaviours.rank(view, behaviour, piece) if isinstance(piece, Model) else 0
            return rank, range_between(piece.at or 0, model.at)

        pieces.sort(key=merit)
    return [*pieces]


def take(state: State, model: Model, chosen: EnemyAction) -> Play[bool]:
    """Overwatch and command points come first. Tells whether the action could still be taken after them."""
    target = chosen.target
    if chosen.action.costs.actions:
        yield from overwatch.fire_on(state, model.id, is_attacking=chosen.is_on_a_squad)
    if target and chosen.is_on_a_squad and chosen.action.do[0].word != WARNING:
        coming = ComingAttack(model.id, target.id, action=chosen.action.called(chosen.name))
        yield from command.before_attack(state, coming)
    now = state.piece(target.id) if target else None
    if not moving.is_at(state, model.id, model.at) or is_helpless(state, model):
        return False
    if target and (now is None or now.at != target.at):
        return False
    context = contexts.Context(state, chosen.owner, state.models[model.id], triggers.seat_of(now))
    yield from using.carry_out(context.aimed_at(now), chosen.name, chosen.action, chosen.action.do)
    return True
