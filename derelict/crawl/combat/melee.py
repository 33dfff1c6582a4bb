"""Melee attacks."""

from derelict.core import ADJACENT, Order, Play, interned
from derelict.core.events import ModelChanged
from derelict.crawl.combat import aiming, attack_rules, contest, fighters
from derelict.crawl.enemy import blips
from derelict.crawl.table import Model, State, View
from derelict.crawl.table.orders import Melee
from derelict.crawl.table.space import is_adjacent
from derelict.crawl.table.values import melee_of

_melee = interned(Melee)


def attacks(
    view: View, model: Model, targets: list[tuple[int, fighters.Victim]] | None = None
) -> list[Order]:
    return [
        _melee(model.id, victim.id)
        for at, victim in (aiming.targets(view) if targets is None else targets)
        if at - model.at in ADJACENT and is_adjacent(view, model.at, at, model.side) and melee_of(view, model)
    ]


def fight(state: State, name: str, target: str) -> Play[None]:
    model, victim = state.models[name], state.piece(target)
    assert isinstance(victim, fighters.Victim)
    attacker, defender = fighters.melee_attacker(state, model), fighters.in_melee(state, victim, model)
    for one in (model, victim):
        if isinstance(one, Model) and one.guard:
            state.emit(ModelChanged(one._replace(guard=one.guard - 1)))
    _, (result,) = yield from contest.contest(state, "melee", attacker, [defender])
    yield from attack_rules.land(state, result, attacker, name)
    if isinstance(victim, Model) and result.hits_back:
        back = fighters.Attacker(target, victim.name, defender.dice, victim.side)
        yield from attack_rules.deal_hits(state, "melee", back, name, result.hits_back, target)
    yield from blips.look(state)
