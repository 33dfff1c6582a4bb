"""One attack roll against one or more defenders."""

from collections.abc import Sequence

from derelict.core import Dice, Play, has_double
from derelict.core.events import Contest, Contested
from derelict.crawl.combat import attack_rules, focus
from derelict.crawl.combat.fighters import Attacker, Defender
from derelict.crawl.combat.odds import beats, hits_scored, overkill, with_lowest_replaced
from derelict.crawl.combat.stakes import FocusedContest
from derelict.crawl.table import State

JAM_WORTH = 0.5
"""Less than a hit, so that Focus would sooner hurt than keep a weapon clear."""


def contest(
    state: State, kind: Contest, attacker: Attacker, defenders: Sequence[Defender]
) -> Play[tuple[Dice, list[Contested]]]:
    """Roll, reroll, offer Focus and announce. Wounds are left to the caller."""

    def result(attack: Dice, defender: Defender, defense: Dice) -> Contested:
        hits = hits_scored(attack, defense)
        back = overkill(defense, attack) if defender.hits_back else 0
        names = attacker.id, attacker.name, defender.id, defender.name
        return Contested(
            kind, *names, defender.at, attack, defense, hits and hits + defender.extra_hits, back
        )

    def harm(attack: Dice, defender: Defender, defense: Dice) -> int:
        outcome = result(attack, defender, defense)
        return min(outcome.hits, defender.hits) - min(outcome.hits_back, attacker.hits)

    def worth(attack: Dice) -> float:
        jams = attacker.may_jam and has_double(attack)
        return sum(harm(attack, *pair) for pair in zip(defenders, defenses, strict=True)) - JAM_WORTH * jams

    def defend(defender: Defender, defense: Dice) -> "Play[Dice]":
        return focus.offer(
            state,
            defender.id,
            defense,
            lambda dice: -harm(attack, defender, dice),
            lambda dice: result(attack, defender, dice),
            lambda dice, raised: FocusedContest(
                attacker, ((result(attack, defender, dice), result(attack, defender, raised)),)
            ),
        )

    def stakes(dice: Dice, raised: Dice) -> FocusedContest:
        pairs = zip(defenders, defenses, strict=True)
        results = tuple((result(dice, *pair), result(raised, *pair)) for pair in pairs)
        return FocusedContest(attacker, results, attacker.may_jam and has_double(dice) > has_double(raised))

    if defenders and attack_rules.has_rules(state, attacker):
        attacker, defenders = yield from attack_rules.before_dice(state, kind, attacker, defenders)
    attack = state.roll(attacker.dice)
    defenses = [state.roll(defender.dice) for defender in defenders]
    if attacker.reroll:
        loses = bool(defenses) and not any(beats(attack, defense) for defense in defenses)
        if loses or (attacker.may_jam and has_double(attack)):
            attack = rerolled(state, attack)
    for index, defender in enumerate(defenders):
        if defender.reroll and beats(attack, defenses[index]):
            defenses[index] = rerolled(state, defenses[index])
    if attacker.id and defenders and focus.is_open(state, attacker.id):
        attack = yield from focus.offer(
            state, attacker.id, attack, worth, lambda dice: result(dice, defenders[0], defenses[0]), stakes
        )
    results = []
    for defender, defense in zip(defenders, defenses, strict=True):
        dice = (yield from defend(defender, defense)) if focus.is_open(state, defender.id) else defense
        results.append(result(attack, defender, dice))
        state.emit(results[-1])
    return attack, results


def rerolled(state: State, dice: Dice) -> Dice:
    return with_lowest_replaced(dice, state.roll(1)[0]) if dice else dice
