"""Attacks that no weapon makes: traps, fire and the mind."""

from collections.abc import Iterable

from derelict.core import Play
from derelict.core.events import Contest, Contested
from derelict.crawl.combat import attack_rules, contest, fighters
from derelict.crawl.enemy import blips
from derelict.crawl.table import State

FIRE_DICE = 3


def roll_against(
    state: State,
    attacker: fighters.Attacker,
    victims: Iterable[fighters.Victim],
    kind: Contest = "hazard",
) -> Play[list[Contested]]:
    defenders = sorted(
        (fighters.defender(state, victim) for victim in victims), key=lambda defender: defender.at
    )
    if not defenders:
        return []
    _, results = yield from contest.contest(state, kind, attacker, defenders)
    return results


def strike(
    state: State,
    attacker: fighters.Attacker,
    victims: Iterable[fighters.Victim],
    kind: Contest = "hazard",
) -> Play[None]:
    for result in (yield from roll_against(state, attacker, victims, kind)):
        yield from attack_rules.land(state, result, attacker)
    yield from blips.look(state)


def burn(state: State, name: str) -> Play[None]:
    """Fire attacks a model, if its section is burning."""
    model = state.models[name]
    lit_by = state.fires.get(state.hulk.floor[model.at])
    if lit_by is not None:
        yield from strike(state, fighters.Attacker(None, "Fire", FIRE_DICE, lit_by), [model])
