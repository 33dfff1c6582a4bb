"""Scores the harm that effects and statuses do, from their definitions alone. The unit is one hit."""

from collections.abc import Iterable
from functools import cache

from derelict.bots.crawl import rule_scan
from derelict.crawl.combat.odds import odds
from derelict.crawl.definitions.content import Definitions
from derelict.crawl.definitions.rules import RuleHolder
from derelict.crawl.definitions.statuses import ModelRules
from derelict.crawl.words import harm, hulk, items, space, statuses
from derelict.script import CountUp, Effect, Modifier, effects, modified
from derelict.script.flow import Each, Roll, Run

USUAL_DEFENSE = USUAL_HITS = 2
USUAL_MOVE = 6
HELPLESS = 1.5
COWED = 0.5
USUAL_ROUNDS = 3
"""How long a status is taken to matter, at most."""
A_POINT = {"move": 0.04, "actions": 0.3}
A_DIE = 0.12
"""These two are what one point of a value is worth for a round."""
DODGED = 0.5
"""The share of its harm that an attack keeps by being warned of."""
NEWCOMER = 0.8
EACH_ROUND = ("turn_starts", "turn_ends", "enemy_turn_starts", "enemy_turn_ends", "action_taken")
PLAIN_HARM: dict[type[Effect], float] = {
    effects.Kill: USUAL_HITS,
    harm.Shoot: 0.5,
    harm.Ignite: 1.0,
    space.Push: 0.15,
    space.Pull: 0.3,
}
MISCHIEF: dict[type[Effect], float] = {
    effects.EndGame: 3.0,
    CountUp: 0.1,
    effects.Lose: 0.3,
    hulk.Ambush: 1.6 * NEWCOMER,
    hulk.AddThreat: 0.6,
    effects.Heal: 0.4,
    items.Steal: 0.5,
    items.Take: 0.8,
}
"""What these are worth to an enemy that does them."""


@cache
def expected_hits(attack: int, defense: int, most: int, reroll: bool = False) -> float:
    return float(sum(min(hits, most) * chance for hits, chance in odds(attack, defense, reroll).hits.items()))


def modifier_worth(modifiers: Iterable[Modifier]) -> float:
    """Scores having some modifiers for one round."""
    worth = 0.0
    for one in modifiers:
        usual = USUAL_MOVE if one.value == "move" else USUAL_DEFENSE
        worth += (modified(usual, [one]) - usual) * A_POINT.get(one.value, A_DIE)
    return worth


class HarmScorer:
    """Scores the effects of one definition. `seen` holds the statuses and rules that led to it."""

    def __init__(self, content: Definitions, holder: RuleHolder, seen: tuple[str, ...] = ()) -> None:
        self.content = content
        self.holder = holder
        self.seen = seen

    def to_a_marine(self, do: Iterable[Effect]) -> float:
        """Scores what some effects would do to one marine whom they catch."""
        return sum([self._score(effect, is_all=False) for effect in do])

    def in_all(self, do: Iterable[Effect]) -> float:
        """Scores what an enemy gains by some effects, with the newcomers and the help to its own side."""
        return sum([self._score(effect, is_all=True) for effect in do])

    def of_rules(self, *triggers: str, is_all: bool) -> float:
        rules = [rule for rule in self.holder.rules.values() if set(rule.when).intersection(triggers)]
        return sum([self._score(effect, is_all=is_all) for rule in rules for effect in rule.do])

    def of_hits(self) -> float:
        """Scores what the rules add to one attack, which hits about half the time."""
        return self.of_rules("attack_hits", is_all=True) / 2

    def burden(self, name: str) -> float:
        """Scores how bad it is to have a status. A good one scores below 0."""
        if name in self.seen:
            return 0
        status = self.content.statuses[name]
        own = HarmScorer(self.content, status, (*self.seen, name))
        each_round = own.of_rules(*EACH_ROUND, is_all=False) - modifier_worth(status.modifiers.values())
        each_round += COWED * any(one.flees for one in status.behaviour)
        rounds = min(USUAL_ROUNDS, status.rounds or USUAL_ROUNDS)
        return HELPLESS * status.helpless + rounds * each_round + own.of_rules("wears_off", is_all=False)

    def _score(self, effect: Effect, *, is_all: bool) -> float:
        inner = self.in_all if is_all else self.to_a_marine
        spares_marines = _is_for_enemies(effect)
        match effect:
            case statuses.GiveStatus():
                burden = self.burden(effect.status)
                return abs(burden) if is_all else 0 if spares_marines else max(0, burden)
            case _ if spares_marines and not is_all:
                return 0
            case harm.Attack():
                dice = max(1, rule_scan.usual(effect.dice))
                if effect.instead_of_hits:
                    return expected_hits(dice, USUAL_DEFENSE, 1) * inner(effect.instead_of_hits)
                return expected_hits(dice, USUAL_DEFENSE, USUAL_HITS)
            case effects.Hurt():
                return min(USUAL_HITS, rule_scan.usual(effect.hits))
            case effects.Spawn():
                return NEWCOMER * is_all * (self.content.units[effect.unit].kind == "enemy")
            case space.Warn():
                return inner(effect.do) - (1 - DODGED) * self.to_a_marine(effect.do)
            case Run() if effect.rule in self.holder.rules and effect.rule not in self.seen:
                rule = HarmScorer(self.content, self.holder, (*self.seen, effect.rule))
                return (rule.in_all if is_all else rule.to_a_marine)(self.holder.rules[effect.rule].do)
        if branches := rule_scan.branches(effect):
            worst = max(map(inner, branches))
            return worst / 2 if isinstance(effect, Roll) else worst
        return PLAIN_HARM.get(type(effect), 0) + is_all * MISCHIEF.get(type(effect), 0)


def menace(content: Definitions, holder: ModelRules) -> float:
    """Scores what a unit or a status lets an enemy do in a round, beside its plain attacks."""
    scorer = HarmScorer(content, holder)
    actions = [scorer.in_all(one.do) / max(1, one.cooldown) ** 0.5 for one in holder.actions.values()]
    return sum(sorted(actions)[-2:]) + scorer.of_rules(*EACH_ROUND, is_all=True) / 2 + scorer.of_hits()


def _is_for_enemies(effect: Effect) -> bool:
    target = effect.each if isinstance(effect, Each) else vars(effect).get("target")
    return target is not None and target.kinds == ("enemies",)
