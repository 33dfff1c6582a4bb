"""Exact chances of shots and assaults."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from typing import NamedTuple

from derelict.core.dice import Dice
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
    # Each is who has it, whose die is rolled again, and which of the sorted dice that is.
    for who, whose, index, has_it in (
        (0, 1, -1, attacker.parry),
        (1, 0, -1, defender.parry),
        (1, 1, 0, defender.guard),
    ):
        before, rolls = (rolls, Counter()) if has_it else (Counter(), rolls)
        for pair, ways in before.items():
            lead = attacker.score(pair[0]) - defender.score(pair[1])
            for face in FACES:
                dice = list(pair[whose])
                dice[index] = face if (lead > 0 if who else lead < 0) else dice[index]
                new = tuple(sorted(dice))
                rolls[(pair[0], new) if whose else (new, pair[1])] += ways
    leads = [(attacker.score(ours) - defender.score(theirs), ways) for (ours, theirs), ways in rolls.items()]
    wins, losses = (
        sum(ways for lead, ways in leads if lead > 0),
        sum(ways for lead, ways in leads if lead < 0),
    )
    return Chances(Fraction(wins, rolls.total()), Fraction(losses * defender.faces, rolls.total()))


@cache
def _rolls(count: int) -> Counter[Dice]:
    """The ways to each roll. Only the two dice at either end can ever count."""
    found: Counter[Dice] = Counter()
    for dice in combinations_with_replacement(FACES, count):
        ways = factorial(count) // prod(map(factorial, Counter(dice).values()))
        found[dice if count <= 4 else dice[:2] + dice[-2:]] += ways
    return found
