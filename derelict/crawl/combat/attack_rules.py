"""The rules that an attack sets off: before its dice, and as its hits land."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from derelict.core import MOST_DICE, Play
from derelict.core.events import Contest, Contested, Said
from derelict.crawl import context as contexts
from derelict.crawl import moving, triggers
from derelict.crawl.combat import wounds
from derelict.crawl.combat.fighters import Attacker, Defender
from derelict.crawl.definitions.rules import OF_ATTACKERS, OF_ATTACKS, Trigger
from derelict.crawl.table import Model, Piece, State, Token, View
from derelict.script import counted


@dataclass
class AttackUnderWay:
    """What the rules of one attack on one piece can read and change."""

    kind: Contest
    attacker: Attacker
    model: Model | None
    victim: Piece | None
    attack_dice: int = 0
    defense_dice: int = 0
    """These two are what rules have added."""
    hits: int = 0


def has_rules(view: View, attacker: Attacker) -> bool:
    """Whether any rule in play waits for a part of an attack."""
    rulebook = view.rulebook
    return (
        attacker.weapon in rulebook.weapons_with_rules
        or not rulebook.standing_triggers.isdisjoint(OF_ATTACKS)
        or not view.fixtures().listening.keys().isdisjoint(OF_ATTACKS)
    )


def begin(view: View, kind: Contest, attacker: Attacker, victim: str, hits: int = 0) -> AttackUnderWay:
    return AttackUnderWay(kind, attacker, view.models.get(attacker.id or ""), view.piece(victim), hits=hits)


def contexts_for(view: View, when: Trigger, attack: AttackUnderWay) -> Iterator["contexts.Context"]:
    """A context for each owner that hears a trigger, on the attacker's side or on the victim's."""
    piece = attack.model if when in OF_ATTACKERS else attack.victim
    if not isinstance(piece, Model | Token):
        return
    owners = triggers.owners_around(view, piece)
    if when in OF_ATTACKERS and (key := attack.attacker.weapon) and isinstance(piece, Model):
        owners.insert(0, triggers.weapon_owner(view, piece, key))
    seats = map(triggers.seat_of, (piece, attack.model, attack.victim))
    seat = next((one for one in seats if one is not None), None)
    for owner in owners:
        if when in owner.holder.triggered:
            context = contexts.Context(view, owner, attack.model, seat)
            context.attack, context.acting = attack, when in OF_ATTACKERS
            yield context.aimed_at(attack.victim)


def _trigger(state: State, when: Trigger, attack: AttackUnderWay) -> Play[None]:
    for context in contexts_for(state, when, attack):
        yield from triggers.run_rules(context, when)


def before_dice(
    state: State, kind: Contest, attacker: Attacker, defenders: Sequence[Defender]
) -> Play[tuple[Attacker, list[Defender]]]:
    """Run the rules that come before the roll. The attacker's run once, with the first defender as target."""
    start = begin(state, kind, attacker, defenders[0].id)
    yield from _trigger(state, "attack_starts", start)
    added, changed = start.attack_dice, []
    for defender in defenders:
        attack = begin(state, kind, attacker, defender.id)
        yield from _trigger(state, "is_attacked", attack)
        added += attack.attack_dice
        changed.append(with_defense_dice(defender, start.defense_dice + attack.defense_dice))
    return with_attack_dice(attacker, added), changed


def with_attack_dice(attacker: Attacker, added: int) -> Attacker:
    return attacker._replace(dice=max(0, min(MOST_DICE, attacker.dice + added)))


def with_defense_dice(defender: Defender, added: int) -> Defender:
    return defender._replace(dice=max(0, min(MOST_DICE, defender.dice + added)))


def land(
    state: State, result: Contested, attacker: Attacker, by: str | None = None, knocks_from: int | None = None
) -> Play[None]:
    """Deal a contest's hits, as rules change them. `by` is credited with a kill."""
    with triggers.one_blow(state, result.defender):
        hits = yield from _hit(state, result.kind, attacker, result.defender, result.hits, by)
        if hits and knocks_from is not None and moving.is_at(state, result.defender, result.at):
            yield from moving.knock_back(state, result.defender, knocks_from)


def deal_hits(
    state: State, kind: Contest, attacker: Attacker, victim: str, hits: int, by: str | None
) -> Play[None]:
    with triggers.one_blow(state, victim):
        yield from _hit(state, kind, attacker, victim, hits, by)


def _hit(
    state: State, kind: Contest, attacker: Attacker, victim: str, hits: int, by: str | None
) -> Play[int]:
    """Gives how many hits landed."""
    if not has_rules(state, attacker) or state.piece(victim) is None:
        yield from wounds.wound(state, victim, hits, attacker.side, by)
        return hits
    attack = begin(state, kind, attacker, victim, hits)
    if not hits:
        yield from _trigger(state, "attack_misses", attack)
        return 0
    yield from _trigger(state, "is_hit", attack)
    if attack.hits:
        yield from _trigger(state, "attack_hits", attack)
    if attack.hits < hits and attack.victim:
        state.emit(Said(f"{state.name_of(attack.victim)} is spared {counted(hits - attack.hits, 'hit')}"))
    yield from wounds.wound(state, victim, attack.hits, attacker.side, by)
    if isinstance(attack.victim, Model) and victim not in state.models:
        yield from _trigger(state, "attack_kills", attack)
    return attack.hits
