"""Finding, before play, each name that a rule uses where it has no value."""

from collections.abc import Iterator, Mapping
from typing import Protocol

from derelict.catalog import KeyPath, Schema, Word, suggest
from derelict.catalog.schema import SCALARS, keys_of
from derelict.script.amounts import RollResult
from derelict.script.delays import PutsOff
from derelict.script.flow import Roll, Run
from derelict.script.placeholders import Speaking
from derelict.script.words import Condition, Effect, Scoped

MEANINGS = {
    "this": "`this` has no value here, because the rule belongs to no token or model",
    "the_model": "`the_model` has no value here, because no model sets this rule off",
    "the_target": "`the_target` has no value here: it needs an `each`, an action's `target`, "
    "or a trigger that has a target",
    "the_bearer": "`the_bearer` has no value here: only an `item` has a bearer",
    "the_giver": "`the_giver` has no value here: only a status has a giver",
    "the_squad": "no squad is meant here: put this inside `each: {all: squads}`",
    "place": "no place is meant here, because the rule has neither a piece of its own nor a model",
    "shot": "there is no shot here: it needs `when: shot_enters` or `when: shot_leaves`",
    "action": "there is no action here: it needs `when: action_taken`",
    "attack": "there is no attack here: it needs a trigger such as `attack_hits` or `is_attacked`",
    "dice": "no dice are about to be rolled here: it needs `when: attack_starts` or `when: is_attacked`",
    "hits": "no hits are scored here: it needs `when: attack_hits`, `is_hit` or `attack_kills`",
    "landing": "no hits are about to land here: it needs `when: attack_hits` or `when: is_hit`",
    "marked": "no squares are marked here: it needs to be in the `do` of a `warn`",
    "card": "no card has just been played here: it needs `kind: counter`, or `when: card_played`",
    "blip": "no blip is about to convert here: it needs `when: blip_converts`",
    "arrivals": "no blip has just converted here: it needs `kind: mutation`, or `when: blip_converted`",
}
FLEETING = ("shot", "action", "attack", "dice", "hits", "landing", "marked", "card", "blip", "arrivals")
"""These are over by the time of an effect that is put off."""
Fault = tuple[KeyPath, str]
Steps = Iterator["Fault | Steps"]
"""Faults, and the steps of each other rule that is to be walked at that point."""


class RuleOrAction(Protocol):
    """A rule, an action or a card: anything that has conditions and effects."""

    @property
    def if_(self) -> tuple[Condition, ...]: ...
    @property
    def do(self) -> tuple[Effect, ...]: ...


class ScopeChecker:
    """Walks the rules of one holder and those that they run, keeping track of the names that have a value."""

    def __init__(self, rules: Mapping[str, RuleOrAction]) -> None:
        self.rules = rules
        self.rolled: frozenset[str] = frozenset()
        self.followed: dict[tuple[str, frozenset[str], frozenset[str]], frozenset[str]] = {}
        """The rolls that have a name after a rule has run, by the rule and the roles and rolls before it."""

    def unbound(self, path: KeyPath, rule: RuleOrAction, roles: frozenset[str]) -> Iterator[Fault]:
        """Yields the faults in a rule or action and in the rules that it runs, given its first roles."""
        return self._faults(self._rule(path, rule, roles))

    def unbound_in(self, path: KeyPath, part: object, roles: frozenset[str]) -> Iterator[Fault]:
        """Yields the faults in a part that stands outside any rule, such as an action's target."""
        return self._faults(self._value(path, part, roles))

    def _faults(self, first: Steps) -> Iterator[Fault]:
        self.rolled = frozenset()
        # A chain of `run` may be longer than Python's own stack is deep.
        stack = [first]
        while stack:
            match next(stack[-1], None):
                case None:
                    stack.pop()
                case (keys, message):
                    yield keys, message
                case Iterator() as steps:
                    stack.append(steps)

    def _rule(self, path: KeyPath, rule: RuleOrAction, roles: frozenset[str]) -> Steps:
        yield from self._value((*path, "if"), rule.if_, roles)
        yield from self._value((*path, "do"), rule.do, roles)

    def _value(self, path: KeyPath, value: object, roles: frozenset[str]) -> Steps:
        if isinstance(value, tuple | dict):
            for key, item in value.items() if isinstance(value, dict) else enumerate(value):
                yield from self._value((*path, key), item, roles)
        elif isinstance(value, Schema):
            yield from self._model(
                (*path, value.word) if isinstance(value, Word) and not value.inline else path, value, roles
            )

    def _model(self, path: KeyPath, model: Schema, roles: frozenset[str]) -> Steps:
        known = roles | {"place"} if roles & {"this", "the_model"} else roles
        if isinstance(model, Scoped):
            yield from ((path, MEANINGS[role]) for role in model.uses() if role not in known)
        if isinstance(model, RollResult) and model.name not in self.rolled:
            yield path, f"no earlier roll is named '{model.name}'.{suggest(model.name, sorted(self.rolled))}"
        elif isinstance(model, Roll) and model.name:
            self.rolled |= {model.name}
        elif isinstance(model, Run):
            yield from self._run(path, model.rule, roles)
        elif isinstance(model, Speaking):
            for amount in model.amounts():
                yield from self._model(path, amount, roles)
        for key, name in keys_of(model.__class__).items():
            value = getattr(model, name)
            if not value or type(value) in SCALARS or (isinstance(model, Scoped) and model.means_here(name)):
                continue
            given, before = model.gives(name) if isinstance(model, Scoped) else (), self.rolled
            is_later = isinstance(model, PutsOff) and name == "do"
            inside = roles.difference(FLEETING) if is_later else roles
            yield from self._value((*path, key), value, inside.union(given))
            if is_later:
                self.rolled = before

    def _run(self, path: KeyPath, name: str, roles: frozenset[str]) -> Steps:
        start = name, roles, self.rolled
        if name not in self.rules:
            yield path, f"there is no rule '{name}' to run.{suggest(name, self.rules)}"
        elif start in self.followed:
            self.rolled = self.followed[start]
        else:
            self.followed[start] = self.rolled
            yield self._rule(("rules", name), self.rules[name], roles)
            self.followed[start] = self.rolled
