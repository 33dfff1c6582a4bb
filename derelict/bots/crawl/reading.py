"""What the bot makes of behaviour, warnings and statuses. An enemy that has none of them is left plain."""

from functools import cached_property
from typing import NamedTuple

from derelict.bots.crawl import rule_scan
from derelict.bots.crawl.harm_scores import HarmScorer, menace, modifier_worth
from derelict.core import ENEMIES, range_between
from derelict.crawl import triggers
from derelict.crawl.definitions.behaviour import Behaviour
from derelict.crawl.definitions.rules import RuleHolder
from derelict.crawl.definitions.statuses import ModelRules
from derelict.crawl.enemy import behaviour
from derelict.crawl.table import Model, View
from derelict.crawl.table.values import actions_of, melee_of, move_of
from derelict.crawl.words.hulk import AddThreat, Ambush
from derelict.crawl.words.models import Leave, Send
from derelict.script import Target
from derelict.script.effects import Spawn

AURA = 2.0
"""The rounds for which an aura is taken to help each model under it."""
LOOT = 0.8
STOPPED = 0.6
"""The share of a warned attack that stopping it saves, since its victims might also step away."""
SECTION_RANGE = 2
FLEEING, WAITING = 0.15, 0.6
"""The chances that an enemy which is holding back attacks all the same."""
AFTER_A_CAPTOR, AFTER_A_BREEDER = 12, 8
"""The most steps that a party goes after an enemy that holds a marine or an item, or that breeds."""


class Warned(NamedTuple):
    """A warning on the board."""

    by: str | None
    squares: tuple[int, ...]
    harm: float
    """To each marine who is there when it lands."""
    newcomers: int


class Burst(NamedTuple):
    """What an enemy does to each marine within some range as it dies."""

    harm: float
    within: int


class Traits(NamedTuple):
    """What sets one enemy apart from those that only walk at the nearest marine."""

    behaviour: Behaviour
    move: int
    melee: int
    actions: int
    menace: float
    """What killing it saves, beside its plain attacks."""
    burst: Burst | None
    chase: int
    """The most steps that it is worth going after it."""

    @property
    def stays_back(self) -> bool:
        return bool(self.behaviour.keeps_away or self.behaviour.guards or not self.move)

    @property
    def chance(self) -> float:
        """How likely it is to come at the marines in its next turn."""
        if not self.actions:
            return 0
        return FLEEING if self.behaviour.flees else WAITING if self.behaviour.waits_for else 1


class Reading:
    """Reads the enemies, the warnings and the statuses in one view."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.content = view.rulebook.content

    @cached_property
    def traits(self) -> dict[str, Traits]:
        """The traits of each enemy that has any, by its id."""
        enemies = [one for one in self.view.models.values() if one.side == ENEMIES]
        return {one.id: self._traits(one) for one in enemies if not self._is_plain(one)}

    @cached_property
    def warnings(self) -> list[Warned]:
        found = []
        for delay in self.view.delays:
            holder = self.content.holders.get(delay.owner) if delay.marked else None
            if isinstance(holder, RuleHolder) and delay.keys in holder.delayed:
                do = holder.delayed[delay.keys].do
                newcomers = sum(isinstance(one, Spawn | Ambush | Send) for one in rule_scan.walk(do, holder))
                harm = HarmScorer(self.content, holder).to_a_marine(do)
                found.append(Warned(delay.this, delay.marked, harm, newcomers))
        return found

    @cached_property
    def marked(self) -> dict[int, float]:
        """The harm that is coming to a marine on each marked square."""
        found: dict[int, float] = {}
        for warning in self.warnings:
            for square in warning.squares:
                found[square] = found.get(square, 0) + warning.harm
        return found

    @cached_property
    def way_back(self) -> frozenset[int]:
        """The squares of the entries, if the game lets marines withdraw."""
        actions = [one for rules in self.view.rulebook.variants.values() for one in rules.actions.values()]
        if not any(isinstance(effect, Leave) and effect.withdraws for one in actions for effect in one.do):
            return frozenset()
        return frozenset([at for one in self.view.hulk.sections if one.kind == "entry" for at in one.squares])

    def burden(self, status: str) -> float:
        """Scores how bad it is to have a status. A good one scores below 0."""
        return HarmScorer(self.content, self.content.statuses[status]).burden(status)

    def burden_on(self, model: Model) -> float:
        return sum([self.burden(held.status) for held in self.view.statuses.get(model.id, ())])

    def rescues(self, rescuer: Model) -> dict[int, float]:
        """The worth of each square on which he would end a friend's status just by standing there."""
        view = self.view
        found: dict[int, float] = {}
        friends = [one for one in view.marines() if one.id != rescuer.id] if view.statuses else []
        for friend in friends:
            for held in view.statuses.get(friend.id, ()):
                if within := rule_scan.range_of_rescue(self.content.statuses[held.status], held.status):
                    near = {
                        at for at in view.hulk.in_view(friend.at) if range_between(at, friend.at) <= within
                    }
                    if not any(one.at in near for one in friends if one.id != friend.id):
                        found |= dict.fromkeys(near, self.burden(held.status))
        return found

    def stopping_worth(self, enemy: Model) -> float:
        """Scores calling off what an enemy has warned of."""
        if not self.warnings:
            return 0
        marines = self.view.marines()
        return STOPPED * sum(
            one.newcomers + one.harm * (0.5 + sum(marine.at in one.squares for marine in marines))
            for one in self.warnings
            if one.by == enemy.id
        )

    def _is_plain(self, enemy: Model) -> bool:
        unit = self.content.units[enemy.unit]
        has_words = unit.behaviour or unit.actions or unit.rules or unit.auras or unit.modifiers
        is_armed_oddly = any(arm.weapon in self.view.rulebook.weapons_with_rules for arm in enemy.arms)
        return not (has_words or is_armed_oddly or enemy.id in self.view.statuses)

    def _traits(self, enemy: Model) -> Traits:
        view = self.view
        owners = triggers.owners_of(view, enemy)
        holders = [one.holder for one in owners if isinstance(one.holder, ModelRules)]
        holding = self._holding_worth(enemy)
        worth = holding
        worth += sum([menace(self.content, one) + self._aura_worth(enemy, one) for one in holders])
        worth += sum([HarmScorer(self.content, view.weapon(arm)).of_hits() for arm in enemy.arms])
        acts = behaviour.in_force(view, enemy)
        move, melee, actions = move_of(view, enemy), melee_of(view, enemy), actions_of(view, enemy)
        chase = max(
            AFTER_A_CAPTOR * (holding > 0),
            AFTER_A_BREEDER * any(map(_breeds, holders)),
        )
        burst = max(filter(None, map(self._burst, holders)), default=None)
        return Traits(acts, move, melee, actions, worth, burst, chase)

    def _holding_worth(self, enemy: Model) -> float:
        """Scores the marines whom its death would free, and the items that it would drop."""
        view = self.view
        grips = [
            held.status
            for marine in (view.marines() if view.statuses else ())
            for held in view.statuses.get(marine.id, ())
            if held.giver == enemy.id and self.content.statuses[held.status].ends_with_giver
        ]
        return sum(map(self.burden, grips)) + LOOT * sum(
            one.holder == enemy.id for one in view.tokens.values()
        )

    def _aura_worth(self, enemy: Model, holder: ModelRules) -> float:
        worth = 0.0
        for aura in holder.auras.values():
            near = [
                one for one in self.view.models.values() if range_between(one.at, enemy.at) <= aura.within
            ]
            touched = [one for one in near if (one.side == ENEMIES) == (aura.applies_to != "squads")]
            worth += AURA * abs(modifier_worth([aura])) * max(1, len(touched))
        return worth

    def _burst(self, holder: ModelRules) -> Burst | None:
        if "destroyed" not in holder.triggered:
            return None
        harm = HarmScorer(self.content, holder).of_rules("destroyed", is_all=False)
        do = [effect for _, rule in holder.triggered["destroyed"] for effect in rule.do]
        fields = [one for effect in rule_scan.walk(do, holder) for one in vars(effect).values()]
        ranges = [one.within or one.steps or SECTION_RANGE for one in fields if _is_an_area(one)]
        return Burst(harm, max(ranges)) if harm and ranges else None


def _is_an_area(field: object) -> bool:
    return isinstance(field, Target) and field.is_local


def _breeds(holder: ModelRules) -> bool:
    endless = [one for one in holder.actions.values() if not one.uses]
    return any(rule_scan.may(one.do, holder, Spawn, Ambush, AddThreat) for one in endless)
