"""A card's rules text, made from its effects so that it cannot go stale."""

from derelict.core import BaseView
from derelict.crawl.definitions.behaviour import Behaviour
from derelict.crawl.definitions.content import Definitions
from derelict.crawl.definitions.encounters import Encounter
from derelict.crawl.definitions.forces import Unit
from derelict.crawl.definitions.rules import WHEN, Action, RuleHolder
from derelict.crawl.definitions.statuses import ModelRules, Status
from derelict.crawl.definitions.tiles import Tile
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
from derelict.script.words import status_name

WHO = {"squads": "marines", "enemies": "enemies", "everyone": "models"}
WARDS = {"home": "its post", "leader": "its leader", "objectives": "an objective"}
PREFERRED = {
    "hurt": "the wounded",
    "isolated": "a marine on his own",
    "bearer": "whoever carries an item",
    "leader": "your leader",
    "objectives": "your objectives",
}


def rules_text(
    content: Definitions, holder: RuleHolder, view: BaseView | None = None, piece: str | None = None
) -> list[str]:
    """One sentence for each thing that an encounter, a unit, a doctrine or an option does.

    With a view, it has the hidden rules that have fired, and the counters of the game and of the piece.
    """
    numbers = _unit_lines(content, holder) if isinstance(holder, Unit) else []
    return [*map(sentence, numbers), *special_rules(content, holder, view, piece)]


def special_rules(
    content: Definitions, holder: RuleHolder, view: BaseView | None = None, piece: str | None = None
) -> list[str]:
    """The rules text without a unit's numbers and weapons."""
    holder = as_known(view, holder)
    names = {**content.names, "this": "it", "the_bearer": "its bearer", "the_giver": "its giver"}
    names |= counter_names(content, holder, view, piece)
    if not holder.uses_generated_text:
        return [sentence(line) for line in holder.own_lines(names)]
    lines = _model_lines(content, holder, names) if isinstance(holder, ModelRules) else []
    if isinstance(holder, Encounter):
        lines += _encounter_lines(content, holder)
    if isinstance(holder, Tile):
        lines += _tile_lines(content, holder)
    lines += _rule_lines(holder, names)
    if isinstance(holder, Unit):
        for weapon in (as_known(view, content.weapons[key]) for key in holder.arms):
            lines += [f"{weapon.name}: {line}" for line in _rule_lines(weapon, names)]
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
    lines = [
        f"{WHO[one.applies_to]} here: " * isinstance(holder, Tile) + describe_modifier(one)
        for one in getattr(holder, "modifiers", {}).values()
    ]
    for rule in holder.rules.values():
        clauses = clauses_of(rule.do, names, runs)
        if not rule.uses_generated_text:
            lines += rule.own_lines(names, holder) if rule.when else []
        elif rule.when == ("flipped",) and not rule.if_:
            lines += filter(None, [join_clauses(_without_last_discard(clauses))])
        elif rule.when and clauses:
            lines.append(describe_rule(rule, (WHEN[when] for when in rule.when), clauses, names))
    actions = holder.enemy_actions if isinstance(holder, Unit) and holder.kind == "enemy" else holder.actions
    return lines + [_action_line(name, action, holder, names, runs) for name, action in actions.items()]


def _without_last_discard(clauses: list[Clause]) -> list[Clause]:
    """A token that does its work and is gone need not say so, unless the discard comes after a case."""
    is_implied = clauses[-1:] == Discard().clauses({}, {}) and not any(
        clause.cases for clause in clauses[-2:]
    )
    return clauses[:-1] if is_implied else clauses


def _action_line(name: str, action: Action, holder: RuleHolder, names: Names, runs: Runs) -> str:
    is_enemy = isinstance(holder, Unit) and holder.kind == "enemy"
    names = {**names, "the_model": "it" if is_enemy else "the user"}
    terms = ["free"] if not action.costs.actions else []
    terms += [counted(action.costs.command, "command point")] if action.costs.command else []
    terms += [f"{action.costs.honor} honor"] if action.costs.honor else []
    terms += ["anywhere in the section"] if action.reach == "section" else []
    terms += ["once a turn"] if action.once_a_turn else []
    terms += [f"{cost.amount} {spaced(cost.counter)}" for cost in action.costs.counters]
    if action.cooldown:
        terms.append("once a round" if action.cooldown == 1 else f"every {action.cooldown} rounds")
    terms += [counted(action.uses, "use")] if action.uses else []
    terms += (
        [f"if {describe_conditions(action.if_, names)}"] if action.if_ and action.uses_generated_text else []
    )
    price = ", ".join(terms) or "one action"
    clauses = clauses_for(action, holder, names, runs)
    if action.target and action.uses_generated_text:
        aim = f"pick {action.target.describe(names)}".replace("any one ", "one ", 1)
        clauses = [Clause(aim), *clauses_for(action, holder, {**names, "the_target": "that one"}, runs)]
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


def _tile_lines(content: Definitions, tile: Tile) -> list[str]:
    """Names the tile's own tokens, but for those that are only there to block the way."""
    own = {key: content.encounters[key].body for key in tile.tokens.values()}
    held = [f"the {content.names[key]}" for key, body in own.items() if not (body and body.blocks)]
    return [f"it holds {' and '.join(held)}"] if held else []


def _model_lines(content: Definitions, holder: ModelRules, names: Names) -> list[str]:
    lines = [line for one in holder.behaviour if (line := behaviour_text(one, names))]
    if isinstance(holder, Unit) and holder.statuses:
        lines.append(f"it starts {' and '.join(status_name(names, key) for key in holder.statuses)}")
    if isinstance(holder, Status):
        lines += ["it cannot act"] if holder.helpless else []
        lines += [f"it lasts {counted(holder.rounds, 'round')}"] if holder.rounds else []
        lines += [f"it stacks up to {holder.stacks}"] if holder.stacks > 1 else []
        lines += ["it ends when its giver dies"] if holder.ends_with_giver else []
    return lines + [
        f"other {WHO[aura.applies_to]} within {aura.within}: {describe_modifier(aura)}"
        for aura in holder.auras.values()
    ]


def behaviour_text(behaviour: Behaviour, names: Names) -> str:
    parts = []
    if behaviour.flees:
        parts.append("runs from the marines")
    if behaviour.waits_for:
        parts.append(f"waits out of sight until {behaviour.waits_for} have gathered")
    if behaviour.guards:
        parts.append(f"guards {WARDS.get(behaviour.guards) or _piece(behaviour.guards, names)}")
    if sought := [name for name in behaviour.prefers if name != "nearest"]:
        parts.append(
            f"goes for {', or else '.join(PREFERRED.get(name) or _piece(name, names) for name in sought)}"
        )
    if behaviour.keeps_away:
        parts.append(f"keeps {counted(behaviour.keeps_away, 'square')} away")
    if behaviour.takes_cover:
        parts.append("ducks out of sight after it attacks")
    if behaviour.avoids_overwatch:
        parts.append("goes round overwatch")
    if behaviour.draws_fire:
        parts.append("goes first to draw your overwatch")
    test = f"while {describe_conditions(behaviour.if_, names)}, " if behaviour.if_ else ""
    return f"{test}it {' and '.join(parts)}" if parts else ""


def _piece(key: str, names: Names) -> str:
    return a(names[key]) if key in names else f"a marine who is {status_name(names, key)}"


def _unit_lines(content: Definitions, unit: Unit) -> list[str]:
    lines = [f"defense {unit.defense}, melee {unit.melee}, {counted(unit.hits, 'hit')}, moves {unit.move}"]
    lines += [f"command value {unit.command}"] if unit.command else []
    for weapon in (content.weapons[key] for key in unit.arms):
        terms = [counted(weapon.dice, "die", "dice"), *map(spaced, weapon.traits)]
        terms += [f"range {weapon.range}"] if weapon.range else []
        terms += [counted(weapon.shots, "shot")] if weapon.shots else []
        lines.append(f"{weapon.name}: {', '.join(terms)}")
    return lines
