"""A card's rules text, made from its effects so that it cannot go stale."""

from derelict.crawl.definitions.content import Definitions
from derelict.crawl.definitions.encounters import Encounter
from derelict.crawl.definitions.forces import Unit
from derelict.crawl.definitions.rules import WHEN, Action, RuleHolder
from derelict.script.modifiers import describe_modifier
from derelict.script.prose import a, counted, sentence, spaced
from derelict.script.rules import describe_rules, with_runs
from derelict.script.words import Names, describe_conditions, describe_effects


def rules_text(content: Definitions, holder: RuleHolder) -> list[str]:
    """One sentence for each thing that an encounter, a unit, a doctrine or an option does."""
    names = {**content.names, "this": "it", "the_bearer": "its bearer"}
    lines = _unit_lines(content, holder) if isinstance(holder, Unit) else []
    if isinstance(holder, Encounter):
        lines += _encounter_lines(content, holder)
    lines += _behaviour_lines(holder, names)
    if isinstance(holder, Encounter) and holder.item:
        held = _behaviour_lines(holder.item, names)
        lines += [f"while held: {line}" for line in held[:1]] + held[1:]
    if not lines and isinstance(holder, Encounter):
        return ["Nothing happens."]
    return [sentence(line) for line in lines]


def _behaviour_lines(holder: RuleHolder, names: Names) -> list[str]:
    names = with_runs(holder, names)
    lines = [describe_modifier(modifier) for modifier in getattr(holder, "modifiers", {}).values()]
    for line in describe_rules(holder, names, WHEN):
        if (done := line.removeprefix(f"when {WHEN['flipped']}: ")) == line:
            lines.append(line)
        elif done != "discard":
            # A token that does its work and is gone need not say so.
            lines.append(done.removesuffix(", then discard"))
    return lines + [_action_line(name, action, names) for name, action in holder.actions.items()]


def _action_line(name: str, action: Action, names: Names) -> str:
    names = {**names, "the_model": "the user"}
    terms = ["free"] if not action.costs.actions else []
    terms += [counted(action.costs.command, "command point")] if action.costs.command else []
    terms += [f"{action.costs.honor} honor"] if action.costs.honor else []
    terms += ["anywhere in the section"] if action.reach == "section" else []
    terms += ["once a turn"] if action.once_a_turn else []
    terms += [f"if {describe_conditions(action.if_, names)}"] if action.if_ else []
    price = ", ".join(terms) or "one action"
    done = describe_effects(action.do, names)
    return f"{action.called(name)} ({price})" + ("" if done == "take it" else f": {done}")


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
    lines += (
        [f"once a turn, attacks with {counted(unit.psychic, 'die', 'dice')} without sight"]
        if unit.psychic
        else []
    )
    for weapon in (content.weapons[key] for key in unit.arms):
        terms = [counted(weapon.dice, "die", "dice"), *map(spaced, weapon.traits)]
        terms += [f"range {weapon.range}"] if weapon.range else []
        terms += [counted(weapon.shots, "shot")] if weapon.shots else []
        lines.append(f"{weapon.name}: {', '.join(terms)}")
    return lines
