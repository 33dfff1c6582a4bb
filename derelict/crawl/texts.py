"""A card's rules text, made from its effects so that it cannot go stale."""

from derelict.core import BaseView
from derelict.crawl.definitions.content import Definitions
from derelict.crawl.definitions.encounters import Encounter
from derelict.crawl.definitions.forces import Unit
from derelict.crawl.definitions.rules import WHEN, Action, RuleHolder
from derelict.crawl.words.tokens import Discard, Take
from derelict.script import (
    Names,
    clauses_for,
    clauses_of,
    describe_conditions,
    describe_modifier,
    describe_rule,
    runs_of,
)
from derelict.script.card_text import Clause, Runs, join_clauses
from derelict.script.knowledge import as_known, counter_names
from derelict.script.prose import a, counted, sentence, spaced


def rules_text(
    content: Definitions, holder: RuleHolder, view: BaseView | None = None, piece: str | None = None
) -> list[str]:
    """One sentence for each thing that an encounter, a unit, a doctrine or an option does.

    With a view, it has the hidden rules that have fired, and the counters of the game and of the piece.
    """
    holder = as_known(view, holder)
    names = {**content.names, "this": "it", "the_bearer": "its bearer"}
    names |= counter_names(content, holder, view, piece)
    lines = _unit_lines(content, holder) if isinstance(holder, Unit) else []
    if not holder.uses_generated_text:
        return [sentence(line) for line in lines + holder.own_lines(names)]
    if isinstance(holder, Encounter):
        lines += _encounter_lines(content, holder)
    lines += _rule_lines(holder, names)
    if isinstance(holder, Encounter) and holder.item:
        held = _rule_lines(holder.item, names)
        lines += [f"while held: {line}" for line in held[:1]] + held[1:]
    if not lines and isinstance(holder, Encounter):
        return ["Nothing happens."]
    return [sentence(line) for line in lines]


def _rule_lines(holder: RuleHolder, names: Names) -> list[str]:
    if not holder.uses_generated_text:
        return holder.own_lines(names)
    runs = runs_of(holder, names)
    lines = [describe_modifier(modifier) for modifier in getattr(holder, "modifiers", {}).values()]
    for rule in holder.rules.values():
        clauses = clauses_of(rule.do, names, runs)
        if not rule.uses_generated_text:
            lines += rule.own_lines(names, holder) if rule.when else []
        elif rule.when == ("flipped",) and not rule.if_:
            lines += filter(None, [join_clauses(_without_last_discard(clauses))])
        elif rule.when and clauses:
            lines.append(describe_rule(rule, (WHEN[when] for when in rule.when), clauses, names))
    return lines + [
        _action_line(name, action, holder, names, runs) for name, action in holder.actions.items()
    ]


def _without_last_discard(clauses: list[Clause]) -> list[Clause]:
    """A token that does its work and is gone need not say so, unless the discard comes after a case."""
    is_implied = clauses[-1:] == Discard().clauses({}, {}) and not any(
        clause.cases for clause in clauses[-2:]
    )
    return clauses[:-1] if is_implied else clauses


def _action_line(name: str, action: Action, holder: RuleHolder, names: Names, runs: Runs) -> str:
    names = {**names, "the_model": "the user"}
    terms = ["free"] if not action.costs.actions else []
    terms += [counted(action.costs.command, "command point")] if action.costs.command else []
    terms += [f"{action.costs.honor} honor"] if action.costs.honor else []
    terms += ["anywhere in the section"] if action.reach == "section" else []
    terms += ["once a turn"] if action.once_a_turn else []
    terms += (
        [f"if {describe_conditions(action.if_, names)}"] if action.if_ and action.uses_generated_text else []
    )
    price = ", ".join(terms) or "one action"
    clauses = clauses_for(action, holder, names, runs)
    only_takes = clauses == Take().clauses(names, runs)
    return f"{action.called(name)} ({price})" + ("" if only_takes else f": {join_clauses(clauses)}")


def _encounter_lines(content: Definitions, encounter: Encounter) -> list[str]:
    lines = []
    if becomes := encounter.becomes:
        side = {"the_squad": "joins your squad", "enemies": "joins the enemy", "nobody": "on nobody's side"}
        left = f" with {counted(becomes.hits, 'hit')} left" if becomes.hits else ""
        lines.append(f"{a(content.names[becomes.unit])}{left} {side[becomes.side]}")
    if body := encounter.body:
        lines.append(f"defense {body.defense}, {counted(body.hits, 'hit')}")
        lines += [f"it blocks {' and '.join(body.blocks)}"] if body.blocks else []
        lines += [f"+{body.cover} defense against a shot that crosses it from afar"] if body.cover else []
    lines += ["blips come aboard here"] if encounter.entry_point else []
    lines += ["enemies make for it"] if encounter.lure else []
    return lines


def _unit_lines(content: Definitions, unit: Unit) -> list[str]:
    lines = [f"defense {unit.defense}, melee {unit.melee}, {counted(unit.hits, 'hit')}, moves {unit.move}"]
    lines += [f"command value {unit.command}"] if unit.command else []
    if unit.psychic:
        lines.append(f"once a turn, attacks with {counted(unit.psychic, 'die', 'dice')} without sight")
    for weapon in (content.weapons[key] for key in unit.arms):
        terms = [counted(weapon.dice, "die", "dice"), *map(spaced, weapon.traits)]
        terms += [f"range {weapon.range}"] if weapon.range else []
        terms += [counted(weapon.shots, "shot")] if weapon.shots else []
        lines.append(f"{weapon.name}: {', '.join(terms)}")
    return lines
