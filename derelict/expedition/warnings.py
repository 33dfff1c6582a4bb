"""Finds what is valid in the content of expeditions, but can never happen or never be won."""

from collections.abc import Iterator
from math import inf

from derelict.catalog import Schema
from derelict.core import MOST_PLAYERS
from derelict.crawl import warnings
from derelict.crawl.definitions.rules import RuleHolder
from derelict.expedition.definitions.commendations import Commendation
from derelict.expedition.definitions.content import KINDS, Definitions
from derelict.expedition.definitions.kit import Gear, Perk
from derelict.expedition.definitions.plans import ExpeditionPlan
from derelict.script.rules import BaseRuleHolder
from derelict.script.scope import Fault


class Warnings(warnings.Warnings):
    """Finds what does nothing under the Derelict rules, and in the expeditions above them."""

    content: Definitions

    def of(self, definition: Schema) -> Iterator[Fault]:
        yield from super().of(definition)
        match definition:
            case Perk():
                yield from self._of_perk(definition)
            case ExpeditionPlan():
                yield from self._of_plan(definition)
            case Commendation():
                yield from self._of_commendation(definition)

    def starts_in_play(self, holder: BaseRuleHolder) -> bool:
        return isinstance(holder, Gear) or super().starts_in_play(holder)

    def in_any_game(self) -> list[RuleHolder]:
        tables = (table for kind, table in self.content.tables_by_kind().items() if kind in KINDS)
        kit = [one for table in tables for one in table.values() if isinstance(one, RuleHolder)]
        return [*super().in_any_game(), *kit]

    def _of_perk(self, perk: Perk) -> Iterator[Fault]:
        if all(len(plan.ranks) < perk.rank for plan in self.content.expeditions.values()):
            yield ("rank",), f"this is never offered: no expedition has a rank {perk.rank}"
        if perk.only_for and all(self.content.units[unit].kind != "marine" for unit in perk.only_for):
            yield ("only_for",), "this is never offered: only a unit of `kind: marine` gains perks"
        if perk.behaviour:
            yield ("behaviour",), "this does nothing: only an enemy has a behaviour"

    def _of_plan(self, plan: ExpeditionPlan) -> Iterator[Fault]:
        alarm = plan.alarm
        if len(plan.legs) > 1 and alarm.each_leg >= alarm.full:
            yield ("alarm",), "this expedition can never be won: the alarm is full after its first boarding"
        if any(mark >= alarm.full for mark in alarm.marks):
            yield (
                ("alarm", "marks"),
                f"a mark of {alarm.full} or more does nothing: the expedition is lost there",
            )
        for key in (key for key in plan.relics_from if not self.content.encounters[key].item):
            yield ("relics_from",), f"nobody can carry a '{key}' out: it has no `item`"

    def _of_commendation(self, terms: Commendation) -> Iterator[Fault]:
        deepest = max((depth.level for depth in self.content.depths.values()), default=0)
        highest = {"players": MOST_PLAYERS, "depth": deepest}
        for key, least in terms.at_least.given.items():
            if least > highest.get(key, inf):
                yield ("at_least", key), f"this is never earned: `{key}` is at most {highest[key]}"
        choices = getattr(terms, terms.different) if terms.different not in (None, "daily") else ()
        if 0 < len(choices) < terms.times:
            yield ("times",), f"this is never earned: its `{terms.different}` has too few that differ"
