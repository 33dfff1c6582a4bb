"""The words that read and change an attack while it is under way."""

from typing import Literal, Self

from pydantic import Field, model_validator

from derelict.catalog import Many
from derelict.crawl.context import Context
from derelict.crawl.definitions.forces import WeaponId
from derelict.script import ONE, Amount, Condition, Effect, Names, Number, Statement, a, counted, either

MOST_HITS = 100
KINDS = {"melee": "in melee", "shot": "a shot", "psychic": "psychic", "hazard": "a hazard"}


class AttackIs(Condition[Context], word="attack_is"):
    """The attack is of one of these kinds. Fire, traps and the effect `attack` are hazards."""

    shorthand = "any_of"
    needs = ("attack",)
    any_of: Many[Literal["melee", "shot", "psychic", "hazard"]] = Field(min_length=1)
    """The kinds."""

    def holds(self, context: Context) -> bool:
        return context.attack is not None and context.attack.kind in self.any_of

    def describe(self, names: Names) -> Statement:
        return Statement("the attack", "is", either(KINDS[kind] for kind in self.any_of))


class WeaponIs(Condition[Context], word="weapon_is"):
    """The attack is a shot from one of these weapons."""

    shorthand = "any_of"
    needs = ("attack",)
    any_of: Many[WeaponId] = Field(min_length=1)
    """Their ids."""

    def holds(self, context: Context) -> bool:
        return context.attack is not None and context.attack.attacker.weapon in self.any_of

    def describe(self, names: Names) -> Statement:
        return Statement("the weapon", "is", either(a(names.get(key, key)) for key in self.any_of))


class HitsScored(Amount[Context], word="hits_scored"):
    """The hits of the attack that set the rule off."""

    needs = ("hits",)

    def value(self, context: Context) -> int:
        return context.attack.hits if context.attack else 0


class ChangesAttack(Effect[Context]):
    """An effect that changes only the attack under way, so that the odds can count it beforehand."""


class AddDice(ChangesAttack, word="add_dice"):
    """Add dice to the rolls of the attack that is starting. A negative number takes them away."""

    needs = ("dice",)
    attack: Amount | None = None
    """For the attacker."""
    defense: Amount | None = None
    """For the defender."""

    @model_validator(mode="after")
    def _names_a_roll(self) -> Self:
        if self.attack is None and self.defense is None:
            raise ValueError("say whose dice: `attack`, `defense` or both")
        return self

    def happen(self, context: Context) -> None:
        if attack := context.attack:
            attack.attack_dice += self.attack.value(context) if self.attack else 0
            attack.defense_dice += self.defense.value(context) if self.defense else 0

    def describe(self, names: Names) -> str:
        rolls = (("attack", self.attack), ("defense", self.defense))
        return " and ".join(f"the {roll} has {_more_dice(dice, names)}" for roll, dice in rolls if dice)


def _more_dice(dice: Amount, names: Names) -> str:
    if not isinstance(dice, Number):
        return f"more dice ({dice.describe(names)})"
    return f"{counted(abs(dice.number), 'die', 'dice')} {'more' if dice.number >= 0 else 'fewer'}"


class AddHits(ChangesAttack, word="add_hits"):
    """Add to the hits that are about to land."""

    shorthand = "hits"
    needs = ("landing",)
    hits: Amount = ONE
    """How many."""

    def happen(self, context: Context) -> None:
        if attack := context.attack:
            attack.hits = max(0, min(MOST_HITS, attack.hits + self.hits.value(context)))

    def describe(self, names: Names) -> str:
        return f"it scores {counted(self.hits.describe(names), 'more hit')}"


class PreventHits(ChangesAttack, word="prevent_hits"):
    """Stop hits that are about to land."""

    shorthand = "hits"
    needs = ("landing",)
    hits: Amount | None = None
    """How many. Otherwise all of them."""
    beyond: int = Field(default=0, ge=0, le=20)
    """So many land whatever is stopped."""

    def happen(self, context: Context) -> None:
        if attack := context.attack:
            stopped = max(0, self.hits.value(context)) if self.hits else attack.hits
            attack.hits = max(min(self.beyond, attack.hits), attack.hits - stopped)

    def describe(self, names: Names) -> str:
        if self.beyond and not self.hits:
            return f"it loses at most {counted(self.beyond, 'hit')}"
        stopped = counted(self.hits.describe(names), "hit") if self.hits else "all the hits"
        return f"ignore {stopped}" + (f" after the first {self.beyond}" if self.beyond else "")
