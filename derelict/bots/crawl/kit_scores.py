"""Scores perks and gear before a boarding, from their definitions alone. The unit is one hit."""

from collections.abc import Iterable

from derelict.bots.crawl import rule_scan
from derelict.bots.crawl.harm_scores import USUAL_DEFENSE, USUAL_HITS, expected_hits
from derelict.crawl.definitions.content import Definitions
from derelict.crawl.definitions.rules import RuleHolder
from derelict.crawl.words import combat, harm, hulk, items, statuses
from derelict.expedition.definitions.kit import Gear, Perk
from derelict.script import Effect, Modifier, effects

A_POINT = {"melee": 1.5, "shot_dice": 1.5, "defense": 1.0, "actions": 2.5, "move": 0.4}
ANY_POINT = 0.15
"""These two are what one point of a value is worth for a boarding."""
EACH_TIME: dict[type[Effect], float] = {
    combat.PreventHits: 2.0,
    combat.AddDice: 0.35,
    combat.AddHits: 0.4,
    effects.Heal: 0.7,
    effects.Reload: 1.5,
    effects.Spawn: 1.2,
    effects.Gain: 0.45,
    effects.GiveWeapon: 0.35,
    effects.Unjam: 0.3,
    harm.Shoot: 0.6,
    harm.Attack: 0.5,
    hulk.EaseThreat: 0.6,
    statuses.GiveStatus: 0.4,
    items.Give: 0.5,
}
USUAL_TIMES = 3
"""How often a rule or an action with no limit is taken to matter in a boarding."""
USUAL_SHOTS = 6


def perk_worth(perk: Perk) -> float:
    return _of_rules(perk) + _of_modifiers([*perk.modifiers.values(), *perk.auras.values()])


def gear_worth(content: Definitions, gear: Gear, arms: Iterable[str]) -> float:
    """Scores a piece of gear for a marine who has these weapons already."""
    worth = _of_rules(gear) + _of_modifiers(gear.modifiers.values())
    if not gear.weapon:
        return worth
    weapon = content.weapons[gear.weapon]
    if weapon.shots:
        return worth + weapon.shots * _of_a_shot(content, gear.weapon) / 2
    usual = max([_of_a_shot(content, key) for key in arms if not content.weapons[key].shots], default=0)
    return worth + USUAL_SHOTS * max(0, _of_a_shot(content, gear.weapon) - usual)


def _of_a_shot(content: Definitions, key: str) -> float:
    weapon = content.weapons[key]
    hits = expected_hits(weapon.dice, USUAL_DEFENSE, USUAL_HITS, "reroll" in weapon.traits)
    hits *= 1.5 if {"rapid_fire", "blast", "burn"} & set(weapon.traits) else 1
    return hits * (0.8 if "heavy" in weapon.traits else 1)


def _of_modifiers(modifiers: Iterable[Modifier]) -> float:
    return sum(one.add * A_POINT.get(one.value, ANY_POINT) for one in modifiers)


def _of_rules(holder: RuleHolder) -> float:
    parts = [
        (one.do, 1 if one.once or one.when == ("bearer_dies",) else USUAL_TIMES)
        for one in holder.rules.values()
    ]
    parts += [(one.do, one.uses or USUAL_TIMES) for one in holder.actions.values()]
    return sum(
        times * max(EACH_TIME.get(type(effect), 0.2) * _size(effect) for effect in rule_scan.walk(do, holder))
        for do, times in parts
        if do
    )


def _size(effect: Effect) -> int:
    if isinstance(effect, effects.Gain):
        return rule_scan.usual(effect.command) + rule_scan.usual(effect.honor)
    return rule_scan.usual(effect.blips) if isinstance(effect, hulk.EaseThreat) else 1
