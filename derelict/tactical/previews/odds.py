"""Exact chances of shots and assaults."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import comb
from typing import NamedTuple

from derelict.core.dice import Dice, ways_to_roll
from derelict.core.orders import Shoot
from derelict.core.pieces import Barrier
from derelict.tactical.combat import aiming, fighters
from derelict.tactical.combat.aiming import SIX, Victim
from derelict.tactical.combat.fighters import Fighter
from derelict.tactical.definitions.forces import Weapon
from derelict.tactical.table.pieces import Model
from derelict.tactical.table.values import save_of
from derelict.tactical.table.view import View

FACES = range(1, 7)
Pair = tuple[Dice, Dice]
"""The rolls of an assault, each with its lowest die first."""
ATTACKER, DEFENDER = 0, 1
LOWEST, HIGHEST = 0, -1


class Chances(NamedTuple):
    """Of an assault, for the attacker. Psi points and saves are left out."""

    wins: Fraction
    is_struck: Fraction


@cache
def at_least(hits: int, dice: int, needs: int) -> Fraction:
    """That so many of the dice reach a number."""
    each = Fraction(min(6, max(0, 7 - needs)), 6)
    terms = (
        comb(dice, count) * each**count * (1 - each) ** (dice - count) for count in range(hits, dice + 1)
    )
    return sum(terms, Fraction(0))


def wound_chance(view: View, shooter: Model, weapon: Weapon, victim: Victim, streak: int = 0) -> Fraction:
    """After any save."""
    dice = weapon.dice if weapon.area else aiming.dice_for(view, shooter, weapon)
    needs = aiming.needed(view, shooter, weapon, victim, streak)
    save = save_of(view, victim) if isinstance(victim, Model) else 0
    return at_least(aiming.dice_to_wound(view, victim), dice, needs) * (1 - at_least(1, 1, save or 7))


def shot_chances(view: View, order: Shoot) -> list[tuple[Victim, Fraction]]:
    """Each piece that the shot could harm, friends included."""
    shooter, weapon = view.models[order.model], view.book.content.weapons[order.weapon]
    if isinstance(order.target, int):
        squares = aiming.area_of(view, weapon, order.target)
        victims = aiming.caught_in(view, squares, doors=weapon.area != "flame")
        victims = [one for one in victims if not (isinstance(one, Barrier) and one.kind == "bulkhead")]
    else:
        victims = [piece for piece in [view.piece(order.target)] if isinstance(piece, Victim)]
    streak = aiming.streak_at(shooter, order.target)
    return [(victim, wound_chance(view, shooter, weapon, victim, streak)) for victim in victims]


def assault_chances(view: View, attacker: Model, defender: Model | Barrier) -> Chances:
    """The attacker may be a model as it would stand after a move."""
    attacker = attacker._replace(guard=False)
    fighter = fighters.fighter(view, attacker, defender)
    if isinstance(defender, Model):
        if view.unit(defender).kind == "machine":
            return Chances(Fraction(1), Fraction(0))
        return duel(fighter, fighters.fighter(view, defender, attacker))
    if fighters.cuts(view, attacker):
        return Chances(Fraction(1), Fraction(0))
    if defender.kind == "door":
        return Chances(at_least(1, fighter.dice, SIX), Fraction(0))
    falls = sum(ways for dice, ways in _rolls(fighter.dice).items() if fighter.score(dice) >= SIX)
    return Chances(Fraction(falls, 6**fighter.dice), Fraction(0))


@cache
def duel(attacker: Fighter, defender: Fighter) -> Chances:
    """Whoever is losing parries the highest die, and then rerolls on guard. Nobody rerolls a tie."""
    rolls = Counter(
        {
            (ours, theirs): our_ways * their_ways
            for ours, our_ways in _rolls(attacker.dice).items()
            for theirs, their_ways in _rolls(defender.dice).items()
        }
    )

    def lead(pair: Pair) -> int:
        return attacker.score(pair[ATTACKER]) - defender.score(pair[DEFENDER])

    if attacker.parry:
        rolls = _rolled_again(rolls, DEFENDER, HIGHEST, lambda pair: lead(pair) < 0)
    if defender.parry:
        rolls = _rolled_again(rolls, ATTACKER, HIGHEST, lambda pair: lead(pair) > 0)
    if defender.guard:
        rolls = _rolled_again(rolls, DEFENDER, LOWEST, lambda pair: lead(pair) > 0)
    leads = [(lead(pair), ways) for pair, ways in rolls.items()]
    wins = sum(ways for ahead, ways in leads if ahead > 0)
    losses = sum(ways for ahead, ways in leads if ahead < 0) if defender.faces else 0
    return Chances(Fraction(wins, rolls.total()), Fraction(losses, rolls.total()))


def _rolled_again(
    rolls: Counter[Pair], whose: int, which: int, is_wanted: Callable[[Pair], bool]
) -> Counter[Pair]:
    """The ways to each pair of rolls, after one die of one side is rolled again wherever that is wanted."""
    after: Counter[Pair] = Counter()
    for pair, ways in rolls.items():
        if not is_wanted(pair):
            after[pair] += ways * len(FACES)
            continue
        dice = list(pair[whose])
        for face in FACES:
            dice[which] = face
            new = tuple(sorted(dice))
            after[(new, pair[DEFENDER]) if whose == ATTACKER else (pair[ATTACKER], new)] += ways
    return after


@cache
def _rolls(count: int) -> Counter[Dice]:
    """The ways to each roll. Only the two dice at either end can ever count."""
    found: Counter[Dice] = Counter()
    for dice in combinations_with_replacement(FACES, count):
        found[dice if count <= 4 else dice[:2] + dice[-2:]] += ways_to_roll(dice)
    return found
