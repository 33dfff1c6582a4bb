"""Searches the effects of a rule or an action, to tell what it might do."""

from collections.abc import Iterable, Iterator

from derelict.crawl.definitions.encounters import Encounter
from derelict.crawl.definitions.rules import RuleHolder, Trigger
from derelict.crawl.words.harm import Attack, Shoot
from derelict.crawl.words.hulk import AddThreat
from derelict.crawl.words.objectives import CompleteObjective
from derelict.crawl.words.statuses import EndStatus
from derelict.script import Amount, Effect, Number
from derelict.script.conditions import Exists
from derelict.script.flow import Choice, Roll, Run


def branches(effect: Effect) -> list[tuple[Effect, ...]]:
    """Returns the lists of effects that lie inside this one."""
    if isinstance(effect, Choice):
        return [option.do for option in effect.options.values()]
    rows = [row.do for row in effect.table] if isinstance(effect, Roll) else []
    fields = vars(effect).values()
    return rows + [one for one in fields if type(one) is tuple and one and isinstance(one[0], Effect)]


def walk(effects: Iterable[Effect], owner: RuleHolder) -> Iterator[Effect]:
    """Yields every effect that might run, however deep it lies. A rule that is run is followed once."""
    waiting, followed = list(effects), set()
    for effect in waiting:
        yield effect
        for branch in branches(effect):
            waiting += branch
        if isinstance(effect, Run) and effect.rule in owner.rules and effect.rule not in followed:
            followed.add(effect.rule)
            waiting += owner.rules[effect.rule].do


def may(effects: Iterable[Effect], owner: RuleHolder, *kinds: type[Effect]) -> bool:
    return any(isinstance(effect, kinds) for effect in walk(effects, owner))


def reacts(owner: RuleHolder, trigger: Trigger, *kinds: type[Effect]) -> bool:
    """Whether this trigger may lead to one of these effects."""
    return any(may(rule.do, owner, *kinds) for _, rule in owner.triggered.get(trigger, ()))


def usual(amount: Amount | None) -> int:
    """Returns a plain number as it is, and a guess for one that is rolled or read."""
    return 0 if amount is None else amount.number if isinstance(amount, Number) else 2


def range_of_rescue(status: RuleHolder, name: str) -> int | None:
    """Returns the range within which another marine ends a status by its own rules, if there is one."""
    for rule in status.rules.values():
        if any(isinstance(effect, EndStatus) and name in effect.status for effect in rule.do):
            for condition in rule.if_:
                if isinstance(condition, Exists) and "marines" in condition.target.kinds:
                    return condition.target.within
    return None


def is_trap(encounter: Encounter) -> bool:
    return "model_enters" in encounter.triggered and reacts(encounter, "model_enters", Attack, Shoot)


def is_alarm(encounter: Encounter) -> bool:
    return reacts(encounter, "marine_enters", AddThreat)


def is_cargo(encounter: Encounter) -> bool:
    """Whether carrying this encounter's item out completes an objective."""
    return encounter.item is not None and reacts(encounter.item, "bearer_leaves", CompleteObjective)
