"""Finding, before play, each name that a rule uses where it has no value."""

from collections.abc import Iterator, Mapping
from typing import Protocol

from derelict.catalog import KeyPath, Schema, Word, suggest
from derelict.script.amounts import RollResult
from derelict.script.flow import Roll, Run
from derelict.script.words import Condition, Effect, Scoped

MEANINGS = {
    "this": "`this` has no value here, because the rule belongs to no token or model",
    "the_model": "`the_model` has no value here, because no model sets this rule off",
    "the_target": "`the_target` has no value here: it needs an `each`, or a trigger that has a target",
    "the_bearer": "`the_bearer` has no value here: only an `item` has a bearer",
    "the_squad": "no squad is meant here: put this inside `each: {all: squads}`",
    "place": "no place is meant here, because the rule has neither a piece of its own nor a model",
    "shot": "there is no shot here: it needs `when: shot_enters` or `when: shot_leaves`",
    "action": "there is no action here: it needs `when: action_taken`",
    "card": "no card has just been played here: it needs `kind: counter`, or `when: card_played`",
    "blip": "no blip is about to convert here: it needs `when: blip_converts`",
    "arrivals": "no blip has just converted here: it needs `kind: mutation`, or `when: blip_converted`",
}
Fault = tuple[KeyPath, str]


class RuleOrAction(Protocol):
    """A rule, an action or a card: anything that has conditions and effects."""

    @property
    def if_(self) -> tuple[Condition, ...]: ...
    @property
    def do(self) -> tuple[Effect, ...]: ...


def unbound(
    path: KeyPath, rule: RuleOrAction, roles: frozenset[str], rules: Mapping[str, RuleOrAction]
) -> Iterator[Fault]:
    """The faults in a rule or action, and in the rules that it runs, given the roles that it starts with."""
    return _ScopeChecker(rules).rule(path, rule, roles)


class _ScopeChecker:
    """Walks one rule and those that it runs, keeping track of the names that have a value."""

    def __init__(self, rules: Mapping[str, RuleOrAction]) -> None:
        self.rules = rules
        self.rolled: set[str] = set()
        self.followed: set[tuple[str, frozenset[str]]] = set()

    def rule(self, path: KeyPath, rule: RuleOrAction, roles: frozenset[str]) -> Iterator[Fault]:
        yield from self.value((*path, "if"), rule.if_, roles)
        yield from self.value((*path, "do"), rule.do, roles)

    def value(self, path: KeyPath, value: object, roles: frozenset[str]) -> Iterator[Fault]:
        if isinstance(value, tuple | dict):
            for key, item in value.items() if isinstance(value, dict) else enumerate(value):
                yield from self.value((*path, key), item, roles)
        elif isinstance(value, Schema):
            yield from self.model(
                (*path, value.word) if isinstance(value, Word) and not value.inline else path, value, roles
            )

    def model(self, path: KeyPath, model: Schema, roles: frozenset[str]) -> Iterator[Fault]:
        known = roles | {"place"} if roles & {"this", "the_model"} else roles
        if isinstance(model, Scoped):
            yield from ((path, MEANINGS[role]) for role in model.uses() if role not in known)
        if isinstance(model, RollResult) and model.name not in self.rolled:
            yield path, f"no earlier roll is named '{model.name}'.{suggest(model.name, sorted(self.rolled))}"
        elif isinstance(model, Roll) and model.name:
            self.rolled.add(model.name)
        elif isinstance(model, Run):
            yield from self.run(path, model.rule, roles)
        for name, value in vars(model).items():
            if name in type(model).model_fields and not (
                isinstance(model, Scoped) and model.means_here(name)
            ):
                given = model.gives(name) if isinstance(model, Scoped) else ()
                yield from self.value((*path, name.removesuffix("_")), value, roles.union(given))

    def run(self, path: KeyPath, name: str, roles: frozenset[str]) -> Iterator[Fault]:
        if name not in self.rules:
            yield path, f"there is no rule '{name}' to run.{suggest(name, self.rules)}"
        elif (name, roles) not in self.followed:
            self.followed.add((name, roles))
            yield from self.rule(("rules", name), self.rules[name], roles)
