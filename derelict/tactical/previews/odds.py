"""Exact chances of shots and assaults."""

from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache, partial
from math import comb
from typing import NamedTuple

from derelict.core import Barrier, Dice, every_roll
from derelict.core.memory import collector_paused
from derelict.core.orders import Shoot
from derelict.tactical.combat import aiming, fighters
from derelict.tactical.combat.aiming import SIX, Victim
from derelict.tactical.combat.fighters import FACES, Fighter, Reroll
from derelict.tactical.definitions.forces import Weapon
from derelict.tactical.table import Model, View
from derelict.tactical.table.values import NO_SAVE, save_of


class AssaultOdds(NamedTuple):
    """The chances that an assault wounds the defender, and the attacker, with no psi or card spent."""

    wins: Fraction
    is_struck: Fraction


@cache
def at_least(hits: int, dice: int, needs: int) -> Fraction:
    """Returns the chance that at least `hits` of the dice show `needs` or more."""
    each = Fraction(min(6, max(0, 7 - needs)), 6)
    terms = (
        comb(dice, count) * each**count * (1 - each) ** (dice - count) for count in range(hits, dice + 1)
    )
    return sum(terms, Fraction(0))


def wound_chance(view: View, shooter: Model, weapon: Weapon, victim: Victim, streak: int = 0) -> Fraction:
    """Returns the chance that one shot wounds the victim, after any save."""
    dice, needs = aiming.dice_for(view, shooter, weapon), aiming.needed(view, shooter, weapon, victim, streak)
    return at_least(aiming.dice_to_wound(view, victim), dice, needs) * unsaved(view, victim)


def unsaved(view: View, victim: Victim) -> Fraction:
    """Returns the chance that a hit is not saved."""
    save = save_of(view, victim) if isinstance(victim, Model) else 0
    return 1 - at_least(1, 1, save or NO_SAVE)


def shot_chances(view: View, order: Shoot) -> list[tuple[Victim, Fraction]]:
    """Returns each piece that the shot could harm, friends included, with its chance of a wound."""
    shooter, weapon = view.models[order.model], view.rulebook.content.weapons[order.weapon]
    if isinstance(order.target, int):
        victims = aiming.rolled_for(view, weapon, aiming.area_of(view, weapon, order.target))
    else:
        victims = [piece for piece in [view.piece(order.target)] if isinstance(piece, Victim)]
    streak = aiming.streak_at(shooter, order.target)
    return [(victim, wound_chance(view, shooter, weapon, victim, streak)) for victim in victims]


def assault_chances(view: View, attacker: Model, defender: Model | Barrier) -> AssaultOdds:
    """Returns an assault's odds after saves. The attacker may be as it would stand after a move."""
    attacker = attacker._replace(guard=False)
    fighter = fighters.fighter(view, attacker, defender)
    if isinstance(defender, Model):
        if view.unit(defender).kind == "machine":
            return AssaultOdds(unsaved(view, defender), Fraction(0))
        wins, is_struck = duel(fighter, fighters.fighter(view, defender, attacker))
        return AssaultOdds(wins * unsaved(view, defender), is_struck * unsaved(view, attacker))
    if fighters.cuts(view, attacker):
        return AssaultOdds(Fraction(1), Fraction(0))
    if defender.kind == "door":
        return AssaultOdds(at_least(1, fighter.dice, SIX), Fraction(0))
    falls = sum(ways for dice, ways in _rolls(fighter.dice).items() if fighter.score(dice) >= SIX)
    return AssaultOdds(Fraction(falls, 6**fighter.dice), Fraction(0))


@cache
@collector_paused()
def duel(attacker: Fighter, defender: Fighter) -> AssaultOdds:
    """Returns an assault's odds before saves. Parries are rolled first, and then guard."""
    # Of the other side's roll, a reroll heeds only the score, so rolls need not be paired off at each step.
    parried = cache(partial(_defenses, attacker, defender))
    rolls: Counter[tuple[int, Dice]] = Counter()
    for ours, ways in _rolls(attacker.dice).items():
        against: dict[int, list[int]] = {}
        for theirs, score, others in parried(attacker.score(ours)):
            if score not in against:
                against[score] = [
                    *map(attacker.score, _after("parry", defender.parry, attacker, ours, score))
                ]
            for scored in against[score]:
                rolls[scored, theirs] += ways * others
    leads: Counter[int] = Counter()
    for (scored, theirs), ways in rolls.items():
        for dice in _after("guard", defender.guard, defender, theirs, scored):
            leads[scored - defender.score(dice)] += ways
    wins = sum(ways for ahead, ways in leads.items() if ahead > 0)
    losses = sum(ways for ahead, ways in leads.items() if ahead < 0) if defender.faces else 0
    return AssaultOdds(Fraction(wins, leads.total()), Fraction(losses, leads.total()))


def _defenses(attacker: Fighter, defender: Fighter, against: int) -> list[tuple[Dice, int, int]]:
    """Each roll that the defender has after the attacker's parry, with its score and its ways."""
    found: Counter[Dice] = Counter()
    for first, ways in _rolls(defender.dice).items():
        for dice in _after("parry", attacker.parry, defender, first, against):
            found[dice] += ways
    return [(dice, defender.score(dice), ways) for dice, ways in found.items()]


def _after(cause: Reroll, is_allowed: object, fighter: Fighter, dice: Dice, against: int) -> list[Dice]:
    """The equally likely rolls after a reroll, made by a side that loses, or on a tie it cannot spoil."""
    if not is_allowed:
        return [dice]
    rerolled, only_helps = _rerolled(cause, fighter, dice)
    lead = (fighter.score(dice) - against) * (1 if cause == "guard" else -1)
    return rerolled if lead < 0 or (lead == 0 and only_helps) else [dice] * len(FACES)


@lru_cache(maxsize=4096)
def _rerolled(cause: Reroll, fighter: Fighter, dice: Dice) -> tuple[list[Dice], bool]:
    kept = dice[1:] if cause == "guard" else dice[:-1]
    only_helps = fighters.only_helps(fighters.gains(cause, fighter, dice, fighter, dice))
    return [tuple(sorted((*kept, face))) for face in FACES], only_helps


@cache
def _rolls(count: int) -> Counter[Dice]:
    """Counts the ways to each roll. Only the two dice at either end can ever count."""
    found: Counter[Dice] = Counter()
    for dice, ways in every_roll(count).items():
        found[dice if count <= 4 else dice[:2] + dice[-2:]] += ways
    return found
