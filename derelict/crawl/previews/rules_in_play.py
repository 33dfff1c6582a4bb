"""How statuses, auras, actions, warnings and leaders stand, in words."""

from typing import NamedTuple

from derelict.catalog import walk
from derelict.core import ENEMIES, range_between
from derelict.core.orders import Use
from derelict.crawl import triggers, using
from derelict.crawl.definitions.rules import RuleHolder
from derelict.crawl.definitions.statuses import Status
from derelict.crawl.enemy import actions as enemy_actions
from derelict.crawl.table import HeldStatus, Model, View
from derelict.crawl.table.values import auras_on
from derelict.crawl.texts import cooldown_terms, cost_terms
from derelict.crawl.words.statuses import GiveStatus
from derelict.script import counted, describe_modifier
from derelict.script.knowledge import as_known, is_hidden


class ShownStatus(NamedTuple):
    """A status on a model, with what is left of it."""

    status: Status
    stacks: int
    rounds: int
    """The rounds that it has left, this one included, or 0 if it stays."""

    @property
    def label(self) -> str:
        stacks = f" ×{self.stacks}" if self.stacks > 1 else ""
        return self.status.name + stacks + (f", {counted(self.rounds, 'round')} left" if self.rounds else "")


class Readiness(NamedTuple):
    """When one of a model's own actions can next be taken."""

    label: str
    rounds: int
    uses: int | None

    @property
    def is_ready(self) -> bool:
        return not self.rounds and self.uses != 0

    @property
    def text(self) -> str:
        if self.uses == 0:
            return f"{self.label}: used up"
        when = f"ready in {counted(self.rounds, 'round')}" if self.rounds else "ready"
        return f"{self.label}: {when}" + (f", {counted(self.uses, 'use')} left" if self.uses else "")


class ShownWarning(NamedTuple):
    """What is coming to some marked squares, and from whom."""

    label: str
    squares: tuple[int, ...]
    giver: str
    origin: int | None

    @property
    def text(self) -> str:
        return self.label if self.giver in ("", self.label) else f"{self.label}, from {self.giver}"


def statuses_of(view: View, model: Model) -> list[ShownStatus]:
    return [_shown(view, held) for held in view.statuses.get(model.id, ())]


def _shown(view: View, held: HeldStatus) -> ShownStatus:
    rounds = 0 if held.last_round is None else max(1, held.last_round - view.round + 1)
    return ShownStatus(view.rulebook.content.statuses[held.status], held.stacks, rounds)


def statuses_given_by(view: View, model: Model) -> list[Status]:
    """The statuses that the known rules of a model's unit and weapons can give."""
    content = view.rulebook.content
    holders: list[RuleHolder] = [content.units[model.unit], *map(view.weapon, model.arms)]
    known = (as_known(view, holder) for holder in holders)
    rules = (
        one
        for holder in known
        if not holder.hidden
        for one in (*holder.rules.values(), *holder.actions.values())
    )
    parts = (part for one in rules if not one.hidden for _, part in walk(one))
    keys = dict.fromkeys(part.status for part in parts if isinstance(part, GiveStatus))
    return [content.statuses[key] for key in keys]


def aura_lines(view: View, model: Model) -> list[str]:
    """What the auras of others do to a model."""
    changes: dict[str, list[str]] = {}
    for value, auras in view.fixtures().auras.items():
        for name, aura in auras_on(view, model, value).items():
            givers = (view.models[giver] for key, giver, _ in auras if key == name and giver != model.id)
            giver = min(givers, key=lambda one: range_between(one.at, model.at))
            changes.setdefault(giver.name, []).append(describe_modifier(aura))
    return [f"Near {name}: {', '.join(parts)}" for name, parts in changes.items()]


def aura_squares(view: View, model: Model) -> list[int]:
    """The floor that a model's widest aura reaches."""
    ranges = [
        aura.within for auras in view.fixtures().auras.values() for _, by, aura in auras if by == model.id
    ]
    return [at for at in view.hulk.floor if range_between(at, model.at) <= max(ranges)] if ranges else []


def readiness(view: View, model: Model) -> list[Readiness]:
    """Each known action of an enemy, or each of a marine's own that has a cooldown or limited uses."""
    if model.side == ENEMIES:
        found = [(offer.owner, offer.name, offer.action) for offer in enemy_actions.all_of(view, model)]
    else:
        weapons = [triggers.weapon_owner(view, model, arm.weapon) for arm in model.arms]
        found = [
            (owner, name, action)
            for owner in (*triggers.owners_of(view, model), *weapons)
            for name, action in owner.holder.actions.items()
            if action.cooldown or action.uses
        ]
    return [
        Readiness(
            action.called(name),
            using.rounds_to_wait(view, model.id, name),
            using.uses_left(view, model.id, name, action),
        )
        for owner, name, action in found
        if not is_hidden(view, f"{owner.path}.actions.{name}")
    ]


def terms_of(view: View, order: Use) -> list[str]:
    """What an action costs beside actions, and how soon it can be taken again."""
    action = using.owner_of(view, order).holder.actions[order.action]
    left = using.uses_left(view, order.source, order.action, action)
    return [*cost_terms(action), *([f"{counted(left, 'use')} left"] if left else []), *cooldown_terms(action)]


def warnings(view: View) -> list[ShownWarning]:
    found = []
    for delay in view.delays:
        if delay.marked:
            giver = view.models.get(delay.this or "")
            name, origin = (giver.name, giver.at) if giver else (delay.title, None)
            found.append(ShownWarning(delay.label, delay.marked, name, origin))
    return found


def warnings_on(view: View, square: int) -> list[str]:
    return list(dict.fromkeys(one.text for one in warnings(view) if square in one.squares))


def leader_aboard(view: View) -> Model | None:
    unit = view.rulebook.enemies.leader
    return next((one for one in view.models.values() if one.side == ENEMIES and one.unit == unit), None)


def phases_of(view: View, model: Model) -> list[Status]:
    """The phases that a model has passed into: the lasting statuses that it gave itself in play."""
    content = view.rulebook.content
    return [
        content.statuses[held.status]
        for held in view.statuses.get(model.id, ())
        if held.giver == model.id and held.last_round is None
        if held.status not in content.units[model.unit].statuses
    ]
