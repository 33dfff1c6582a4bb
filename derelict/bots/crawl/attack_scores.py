"""Scores attacks. The unit is one hit on a marine saved."""

from functools import cache

from derelict.bots.crawl import rule_scan
from derelict.bots.crawl.analysis import Analysis
from derelict.bots.crawl.danger import USUAL_MELEE
from derelict.bots.crawl.harm_scores import expected_hits
from derelict.core import ADJACENT, ENEMIES, Barrier, Order, range_between, steps_between
from derelict.core.events import Contest
from derelict.core.orders import Shoot
from derelict.core.sight import is_clear
from derelict.crawl.combat import aiming, attack_rules, fighters, risks
from derelict.crawl.combat.fighters import Defender, Victim
from derelict.crawl.combat.odds import odds
from derelict.crawl.definitions.forces import Weapon
from derelict.crawl.previews.attack_rules import Forecast
from derelict.crawl.table import Model, Token, View
from derelict.crawl.table.orders import Burst, Melee
from derelict.crawl.table.space import is_adjacent, is_lit
from derelict.crawl.words.objectives import CompleteObjective
from derelict.script import Modify
from derelict.script.effects import Gain

IN_THE_WAY = 0.7
TASK_TARGET = 2.5
NEST = 0.8
AMMUNITION = 0.9
JAM = 0.07
FIRE_KILLS = 0.6
OWN_WAY_BURNS = 0.8
OWN_FIRE = 1.5
SET_OFF = 0.4
"""The cost of each marine whom a shot would leave in a fire, or whom what it might set off would catch."""
BURSTING = 2
"""A burst that catches nobody is one saved, and each marine whom it catches counts so many against it."""
MENACE = 0.8
"""How much of what an enemy could do in a round counts toward killing it."""
HARMLESS = 0.4
WOUNDING = 1.3
FARTHEST = 18
"""Targets that are more steps away than this are ignored."""


@cache
def _share(attack: int, reroll: bool, defense: int, hits: int, extra: int) -> float:
    """Returns how much of a target one attack should destroy. Wounds count for less than their share."""
    chances = odds(attack, defense, reroll).hits.items()
    return float(sum(chance * min(1, (n + extra) / hits) ** WOUNDING for n, chance in chances if n))


def _harm(view: View, kind: Contest, attacker: fighters.Attacker, defender: Defender) -> float:
    if not attack_rules.has_rules(view, attacker):
        return _share(attacker.dice, attacker.reroll, defender.dice, defender.hits, defender.extra_hits)
    forecast = Forecast(view, kind, attacker, defender)
    chances = odds(forecast.attacker.dice, forecast.defender.dice, attacker.reroll).hits.items()
    return sum(
        float(chance) * min(1, forecast.landed(n) / defender.hits) ** WOUNDING for n, chance in chances
    )


class AttackScorer:
    """Scores the shots and melee attacks that one marine could make."""

    def __init__(self, analysis: Analysis, model: Model) -> None:
        self.analysis = analysis
        self.view = analysis.view
        self.model = model
        self.route = analysis.route(model)
        self.path = self.route.path(self.view, model.at)
        near = [(at, one) for at, one in analysis.aim.targets if steps_between(at, model.at) <= FARTHEST]
        ahead = [at for at, victim in near if at in self.path and self._bars(victim)]
        self.obstacle = min(ahead, key=self.path.index, default=None)
        """The square of the first thing in his way."""
        self.wanted = {one.id: (at, one, worth) for at, one in near if (worth := self._worth(at, one))}
        self._chances: dict[tuple[int, str, int], float] = {}
        self._blockers = [
            (weapon := self.view.weapon(arm), analysis.aim.blockers(weapon) - {model.at})
            for arm in model.arms
            if arm.ready and self.wanted
        ]

    def value(self, order: Order) -> float:
        gain = self._gain(order)
        dangers = risks.of_order(self.view, order) if gain > 0 else []
        if dangers:
            # What an enemy does as it dies is already in the gain.
            read = [self.view.models[name].name for name in self.analysis.reading.traits]
            dangers = [risk for risk in dangers if risk.source not in read]
        return gain - sum(len(risk.marines) * (SET_OFF if risk.source else OWN_FIRE) for risk in dangers)

    def _gain(self, order: Order) -> float:
        model, weapons = self.model, self.view.rulebook.content.weapons
        match order:
            case Melee():
                return self._melee(order.target, model.at)
            case Shoot():
                return self._shot(weapons[order.weapon], model.at, order.target)
            case Burst():
                return self._burst(weapons[order.weapon], model.at, order.target, order.second)
        return 0

    def best_shot_from(self, square: int) -> float:
        view, best = self.view, 0.0
        for weapon, blockers in self._blockers:
            for name, (at, _, _) in self.wanted.items():
                if not is_clear(square, at, view.hulk.floor, blockers):
                    continue
                if not 0 < (gap := range_between(square, at)) <= weapon.reach:
                    continue
                if gap > aiming.RAPID_RANGE and not is_lit(view, at):
                    continue
                if weapon.aims_at_squares:
                    is_clear_of_him = gap > 1 and view.section_of(at) != view.section_of(square)
                    if is_clear_of_him and not self.analysis.aim.catches_marine(weapon, square, at):
                        best = max(best, self._shot(weapon, square, at))
                elif "rapid_fire" in weapon.traits and gap <= aiming.RAPID_RANGE:
                    best = max(best, self._burst(weapon, square, name, name))
                else:
                    best = max(best, self._shot(weapon, square, name))
        return best

    def best_melee_from(self, square: int) -> float:
        beside = [
            name
            for name, (at, _, _) in self.wanted.items()
            if at - square in ADJACENT and is_adjacent(self.view, square, at, self.model.side)
        ]
        if not (beside and self.model.profile.melee):
            return 0
        return max(0.0, *[self._melee(name, square) for name in beside])

    def _bars(self, victim: Victim) -> bool:
        if isinstance(victim, Token):
            body = self.view.encounter(victim).body
            return bool(body and victim.switched_on and ("movement" in body.blocks or body.avoided))
        return isinstance(victim, Barrier) or victim.side != ENEMIES

    def _worth(self, at: int, victim: Victim) -> float:
        analysis, view = self.analysis, self.view
        worth = 0.0
        if isinstance(victim, Model) and victim.side == ENEMIES:
            worth = enemy_worth(analysis, victim)
        elif isinstance(victim, Token):
            encounter = view.encounter(victim)
            if rule_scan.reacts(encounter, "destroyed", CompleteObjective):
                worth = 2 * TASK_TARGET
            elif encounter.entry_point or rule_scan.reacts(encounter, "destroyed", Gain, Modify):
                worth = NEST / analysis.haste
        if victim.id == self.route.task.piece and self.route.task.kind in ("destroy", "open"):
            worth = max(worth, TASK_TARGET * analysis.haste)
        return max(worth, IN_THE_WAY * analysis.haste) if at == self.obstacle else worth

    def _worth_from(self, origin: int, name: str) -> float:
        """The worth of destroying a target, less what it would do to him and his friends as it dies."""
        at, _, worth = self.wanted[name]
        traits = self.analysis.reading.traits.get(name)
        if not (traits and traits.burst):
            return worth
        squares = [origin, *(one.at for one in self.view.marines() if one.id != self.model.id)]
        caught = sum(range_between(square, at) <= traits.burst.within for square in squares)
        # One that has reached the marines will burst among them sooner or later.
        cost = BURSTING * caught if self.analysis.to_marines.get(at, 99) > 1 else caught - 1
        return worth + traits.burst.harm * (1 - cost)

    def _melee(self, name: str, origin: int) -> float:
        if name not in self.wanted:
            return 0
        victim, worth = self.wanted[name][1], self._worth_from(origin, name)
        attacker = fighters.melee_attacker(self.view, self.model)
        defender = fighters.in_melee(self.view, victim, self.model)
        risk = expected_hits(defender.dice, attacker.dice, self.model.hits) if defender.hits_back else 0
        return (
            worth * _harm(self.view, "melee", attacker, defender)
            - risk * 1.4 / self.model.hits / self.analysis.haste
        )

    def _chance(self, weapon: Weapon, origin: int, victim: Victim) -> float:
        # Where he stands only matters to a target that has something to shelter behind.
        key = id(weapon), victim.id, origin if self.view.bodies() else 0
        if key not in self._chances:
            arm = next(arm for arm in self.model.arms if self.view.weapon(arm) is weapon)
            attacker = fighters.shooter(self.view, self.model, arm.weapon, is_repeat=False)
            is_blast = "blast" in weapon.traits
            defender = fighters.under_fire(self.view, victim, origin, self.model, blast=is_blast)
            self._chances[key] = _harm(self.view, "shot", attacker, defender)
        return self._chances[key]

    def _shot(self, weapon: Weapon, origin: int, mark: str | int) -> float:
        cost = AMMUNITION * self.analysis.haste if weapon.shots else 0
        if isinstance(mark, str):
            if mark not in self.wanted:
                return 0
            victim, worth = self.wanted[mark][1], self._worth_from(origin, mark)
            return worth * self._chance(weapon, origin, victim) + self._knockback(weapon, victim) - cost
        squares = aiming.caught_squares(self.view, weapon, origin, mark) if self.wanted else []
        caught = [
            (one, self._worth_from(origin, one.id)) for at, one, _ in self.wanted.values() if at in squares
        ]
        value = sum(worth * self._chance(weapon, origin, victim) for victim, worth in caught)
        section = self.view.section_of(mark)
        if "persistent" in weapon.traits and section is not None and section not in self.view.fires:
            value += FIRE_KILLS * (self.analysis.crossings.get(section, 0) - len(caught) / 2)
            if any(self.view.hulk.floor[square] == section for square in self.path[:8]):
                value -= OWN_WAY_BURNS
        return value - cost

    def _knockback(self, weapon: Weapon, victim: Victim) -> float:
        """Scores calling off a warned attack with a hit that does not kill."""
        if "knockback" not in weapon.traits or not isinstance(victim, Model) or victim.hits == 1:
            return 0
        chance = expected_hits(weapon.dice, victim.profile.defense, 1)
        return chance * self.analysis.reading.stopping_worth(victim)

    def _burst(self, weapon: Weapon, origin: int, first: str | int, second: str | int) -> float:
        if first not in self.wanted or second not in self.wanted:
            return self._shot(weapon, origin, first) - JAM
        victim, worth = self.wanted[str(first)][1], self._worth_from(origin, str(first))
        chance = self._chance(weapon, origin, victim)
        if second != first:
            return worth * chance - JAM
        # If the first shot kills, the second may go to another, so naming one target twice is never worse.
        return worth * chance * (2 - chance) * (1.25 if victim.hits > 1 or len(self.wanted) > 1 else 1) - JAM


def enemy_worth(analysis: Analysis, enemy: Model) -> float:
    traits = analysis.reading.traits.get(enemy.id)
    move, melee = (traits.move, traits.melee) if traits else (enemy.profile.move, enemy.profile.melee)
    distance = analysis.to_marines.get(enemy.at, 99)
    nearness = (
        2.0 if distance <= 1 else 1.8 if distance <= move + 1 else 1.3 if distance <= 2 * move + 1 else 0.7
    )
    worth = nearness * (melee + len(enemy.arms)) / USUAL_MELEE
    if traits:
        worth = max(HARMLESS, worth * (1 + traits.chance) / 2 + MENACE * traits.menace)
    return worth * (1 + enemy.hits) / 2 + analysis.reading.stopping_worth(enemy)
