"""The card text of a whole rule or action, made from that of its words."""

from collections.abc import Iterable

from derelict.script.card_text import Case, Clause, Runs, as_sentences
from derelict.script.conditions import TheModelIs
from derelict.script.own_text import HIDDEN
from derelict.script.prose import either
from derelict.script.rules import BaseAction, BaseRule, BaseRuleHolder
from derelict.script.words import (
    Names,
    clauses_of,
    describe_conditions,
)

KILLED = "model_killed"


def runs_of(holder: BaseRuleHolder, names: Names) -> Runs:
    runs = {}
    for name, rule in holder.rules.items():
        clauses = clauses_for(rule, holder, names, {})
        if clauses and rule.if_ and rule.uses_generated_text:
            clauses = [Clause(cases=[Case(f"if {describe_conditions(rule.if_, names)}", clauses)])]
        runs[name] = clauses
    return runs


def clauses_for(
    part: BaseRule | BaseAction, holder: BaseRuleHolder, names: Names, runs: Runs
) -> list[Clause]:
    """What a rule or an action does, as a part of a sentence: hidden, in its own words, or in ours."""
    if part.hidden:
        return [Clause(HIDDEN)]
    if own := part.own_lines(names, holder):
        return [Clause(" ".join(own).removesuffix("."))]
    return clauses_of(part.do, names, runs)


ROLE_NAMES: dict[tuple[str, ...], Names] = {
    (KILLED,): {"the_model": "the killer", "the_target": "the victim"},
    ("marine_enters",): {"the_model": "the marine"},
}


def names_for(rule: BaseRule, names: Names) -> Names:
    """Calls a rule's roles by what they are at its moment."""
    return {**names, **ROLE_NAMES.get(rule.when, {})}


def describe_rule(rule: BaseRule, moments: Iterable[str], clauses: list[Clause], names: Names) -> str:
    moments, tests = list(moments), list(rule.if_)
    is_about_model = KILLED not in rule.when and all(one.startswith("a model ") for one in moments)
    # A first condition that only says which model is meant is said as a part of the moment.
    if tests and isinstance(tests[0], TheModelIs) and is_about_model:
        who = tests[0].describe(names).rest
        if who.startswith(("a ", "an ", "its ")):
            moments, tests = [one.replace("a model", who, 1) for one in moments], tests[1:]
    test = f", if {describe_conditions(tests, names_for(rule, names))}" if tests else ""
    return f"when {either(moments)}{test}: {as_sentences(clauses)}"
