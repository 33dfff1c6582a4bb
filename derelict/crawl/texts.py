"""A card's rules text, made from its effects so that it cannot go stale."""

from derelict.catalog import walk
from derelict.core import BaseView
from derelict.crawl.definitions.behaviour import Behaviour
from derelict.crawl.definitions.content import Definitions
from derelict.crawl.definitions.encounters import Encounter
from derelict.crawl.definitions.forces import Unit, Weapon
from derelict.crawl.definitions.rules import WHEN, Action, RuleHolder
from derelict.crawl.definitions.scenarios import Variant
from derelict.crawl.definitions.statuses import ModelRules, Status
from derelict.crawl.definitions.tiles import Tile
from derelict.crawl.words.items import Take
from derelict.crawl.words.statuses import GiveStatus
from derelict.crawl.words.tokens import Discard
from derelict.script import (
    Names,
    clauses_for,
    clauses_of,
    describe_conditions,
    describe_modifier,
    describe_rule,
    runs_of,
)
from derelict.script.card_text import Clause, Runs, as_sentences, told_of_owner
from derelict.script.conditions import TheModelIs
from derelict.script.effects import GiveWeapon
from derelict.script.knowledge import as_known, counter_names
from derelict.script.prose import a, counted, sentence, spaced
from derelict.script.rule_text import names_for
from derelict.script.words import status_name

GONE = Clause(Discard().describe({}))
HELD = "While held:"
WHO = {"squads": "marines", "enemies": "enemies", "everyone": "all models"}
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
    lines = [*map(sentence, numbers), *special_rules(content, holder, view, piece)]
    return lines + (_gifts(content, holder, view) if isinstance(holder, Encounter | Tile | Unit) else [])


def status_text(
    content: Definitions,
    status: Status,
    view: BaseView | None,
    piece: str | None = None,
    *,
    hides_rounds: bool = False,
) -> str:
    """A status under its name, with or without how long it usually lasts."""
    lines = special_rules(content, status, view, piece)
    rules = [line for line in lines if line != _lasts(status)]
    rounds = "" if hides_rounds or rules == lines else f" ({counted(status.rounds or 0, 'round')})"
    return f"{status.name}{rounds}: {' '.join(rules)}" if rules else ""


def weapon_text(content: Definitions, weapon: Weapon, view: BaseView | None = None) -> str:
    return " ".join([sentence(_weapon_line(weapon)), *special_rules(content, weapon, view)])


def _lasts(status: Status) -> str:
    return f"It lasts {counted(status.rounds or 0, 'round')}."


def _gifts(content: Definitions, holder: RuleHolder, view: BaseView | None) -> list[str]:
    """Explains the statuses and weapons that it gives, so that its own text need only name them."""
    parts = walk(as_known(view, holder))
    if any(getattr(part, "hidden", False) for _, part in parts):
        return []
    lines = []
    for path, part in parts:
        if isinstance(part, GiveStatus):
            lines.append(
                status_text(content, content.statuses[part.status], view, hides_rounds=bool(part.rounds))
            )
        elif isinstance(part, GiveWeapon) and "item" not in path:
            lines.append(weapon_text(content, content.weapons[part.weapon], view))
    return list(dict.fromkeys(filter(None, lines)))


def special_rules(
    content: Definitions, holder: RuleHolder, view: BaseView | None = None, piece: str | None = None
) -> list[str]:
    """The rules text without a unit's numbers and weapons."""
    holder = as_known(view, holder)
    names = {**content.names, "this": "it", "the_bearer": "its bearer", "the_giver": "its giver"}
    names |= counter_names(content, holder, view, piece)
    if not holder.uses_generated_text:
        return [sentence(line) for line in holder.own_lines(names)]
    lines = _model_lines(holder, names) if isinstance(holder, ModelRules) else []
    if isinstance(holder, Encounter):
        lines += _encounter_lines(content, holder)
    if isinstance(holder, Tile):
        lines += _tile_lines(content, holder)
    lines += _rule_lines(holder, names)
    if isinstance(holder, Status) and holder.rounds:
        lines.append(_lasts(holder))
    if isinstance(holder, Unit):
        for weapon in (as_known(view, content.weapons[key]) for key in holder.arms):
            lines += [f"{weapon.name}: {sentence(line)}" for line in _rule_lines(weapon, names)]
    if isinstance(holder, Encounter) and holder.item:
        held = _rule_lines(holder.item, names)
        # An action has a heading of its own, which must not follow another on one line.
        is_plain = held and ": " not in held[0]
        lines += [f"while held: {sentence(held[0])}", *held[1:]] if is_plain else [HELD] * bool(held) + held
    if not lines and isinstance(holder, Encounter):
        return ["Nothing happens."]
    return [line if line == HELD else sentence(line) for line in lines]


def _rule_lines(holder: RuleHolder, names: Names) -> list[str]:
    if not holder.uses_generated_text:
        return holder.own_lines(names)
    runs, lines = runs_of(holder, names), _modifier_lines(holder)
    for rule in holder.rules.values():
        clauses = clauses_of(rule.do, names_for(rule, names), runs)
        clauses = told_of_owner(clauses) if _acts_by_itself(holder) else clauses
        if not rule.uses_generated_text:
            lines += rule.own_lines(names, holder) if rule.when else []
        elif rule.when == ("flipped",) and not rule.if_:
            # A token that does its work and is gone need not say so.
            lines += filter(None, [as_sentences(one for one in clauses if one != GONE)])
        elif rule.when and clauses:
            lines.append(describe_rule(rule, (WHEN[when] for when in rule.when), clauses, names))
    actions = holder.enemy_actions if isinstance(holder, Unit) and _is_enemy(holder) else holder.actions
    return lines + [_action_line(name, action, holder, names, runs) for name, action in actions.items()]


def _is_enemy(holder: RuleHolder) -> bool:
    return isinstance(holder, Unit) and holder.kind == "enemy"


def _acts_by_itself(holder: RuleHolder) -> bool:
    """Whether its card must not read as an order to the player. An enemy can have a status or a weapon."""
    return _is_enemy(holder) or isinstance(holder, Status | Weapon)


def _modifier_lines(holder: RuleHolder) -> list[str]:
    changes: dict[str, list[str]] = {}
    for one in getattr(holder, "modifiers", {}).values():
        whose = f"{WHO[one.applies_to]} here have " if isinstance(holder, Tile) else ""
        if isinstance(holder, Variant) and one.applies_to != "squads":
            whose = f"{WHO[one.applies_to]} have "
        changes.setdefault(whose, []).append(describe_modifier(one))
    return [whose + ", ".join(parts) for whose, parts in changes.items()]


def _action_line(name: str, action: Action, holder: RuleHolder, names: Names, runs: Runs) -> str:
    names = {**names, "the_model": "it" if _is_enemy(holder) else "the user"}
    terms, clauses = _terms(action, names), _action_clauses(action, holder, names, runs)
    if not action.hidden and Discard() in action.do:
        terms += [] if action.uses else ["one use"]
        clauses = [one for one in clauses if one != GONE]
    if _acts_by_itself(holder):
        clauses = told_of_owner(clauses)
    if not _is_enemy(holder):
        terms.insert(0, "one action" if action.costs.actions else "free")
    heading = action.called(name) + (f" ({', '.join(terms)})" if terms else "")
    only_takes = clauses in ([], Take().clauses(names, runs))
    return heading if only_takes else f"{heading}: {as_sentences(clauses)}"


def _action_clauses(action: Action, holder: RuleHolder, names: Names, runs: Runs) -> list[Clause]:
    if not (action.target and action.uses_generated_text):
        return clauses_for(action, holder, names, runs)
    aim = action.target.describe(names).replace("any one ", "one ", 1)
    clauses = clauses_for(action, holder, {**names, "the_target": "the target"}, runs)
    if len(clauses) == 1 and not clauses[0].cases and clauses[0].text.count("the target") == 1:
        return clauses_for(action, holder, {**names, "the_target": aim}, runs)
    return [Clause(f"pick {aim}"), *clauses]


def cost_terms(action: Action) -> list[str]:
    """What an action costs besides the action itself."""
    costs = action.costs
    terms = [counted(costs.command, "command point")] if costs.command else []
    terms += [f"{costs.honor} honor"] if costs.honor else []
    return terms + [f"{cost.amount} {spaced(cost.counter)}" for cost in costs.counters]


def cooldown_terms(action: Action) -> list[str]:
    rounds = action.cooldown
    return [] if not rounds else ["once a round" if rounds == 1 else f"every {rounds} rounds"]


def _terms(action: Action, names: Names) -> list[str]:
    """What an action costs, and when it is offered."""
    terms = cost_terms(action)
    terms += ["anywhere in the section"] if action.reach == "section" else []
    terms += ["once a turn"] if action.once_a_turn else []
    terms += cooldown_terms(action)
    terms += [counted(action.uses, "use") if action.uses > 1 else "one use"] if action.uses else []
    tests = () if action.hidden else action.if_
    if tests and isinstance(tests[0], TheModelIs) and tests[0].any_of == ("marine",):
        terms, tests = [*terms, "marines only"], tests[1:]
    return terms + (
        [f"if {describe_conditions(tests, names)}"] if tests and action.uses_generated_text else []
    )


def _encounter_lines(content: Definitions, encounter: Encounter) -> list[str]:
    lines = []
    if becomes := encounter.becomes:
        side = {
            "the_squad": "joins your squad",
            "enemies": "joins the enemy",
            "nobody": "is on nobody's side",
        }
        left = f" with {counted(becomes.hits, 'hit')} left" if becomes.hits else ""
        lines.append(f"{a(content.names[becomes.unit])}{left} {side[becomes.side]}")
    if body := encounter.body:
        lines.append(f"defense {body.defense}, {counted(body.hits, 'hit')}")
        lines += [f"it blocks {' and '.join(body.blocks)}"] if body.blocks else []
        lines += [f"cover: +{body.cover} defense against shots from afar"] if body.cover else []
    lines += ["blips come aboard here"] if encounter.entry_point else []
    lines += ["enemies make for it"] if encounter.lure else []
    return lines


def _tile_lines(content: Definitions, tile: Tile) -> list[str]:
    """Names the tile's own tokens, but for those that are only there to block the way."""
    own = {key: content.encounters[key].body for key in tile.tokens.values()}
    held = [f"the {content.names[key]}" for key, body in own.items() if not (body and body.blocks)]
    return [f"it holds {' and '.join(held)}"] if held else []


def _model_lines(holder: ModelRules, names: Names) -> list[str]:
    lines = [line for one in holder.behaviour if (line := behaviour_text(one, names))]
    if isinstance(holder, Unit) and holder.statuses:
        lines.append(f"it starts {' and '.join(status_name(names, key) for key in holder.statuses)}")
    if isinstance(holder, Status):
        lines += ["it cannot act"] if holder.helpless else []
        lines += [f"it stacks up to {holder.stacks}"] if holder.stacks > 1 else []
        lines += ["it ends when its giver dies"] if holder.ends_with_giver else []
    return lines + [
        f"{WHO[aura.applies_to]} within {counted(aura.within, 'square')} of it have {describe_modifier(aura)}"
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
    if behaviour.if_ and parts:
        return f"while {describe_conditions(behaviour.if_, names)}, it {' and '.join(parts)}"
    return " ".join(f"It {part}." for part in parts)


def _piece(key: str, names: Names) -> str:
    return a(names[key]) if key in names else f"a marine who is {status_name(names, key)}"


def _unit_lines(content: Definitions, unit: Unit) -> list[str]:
    lines = [f"defense {unit.defense}, melee {unit.melee}, {counted(unit.hits, 'hit')}, moves {unit.move}"]
    lines += [f"command value {unit.command}"] if unit.command else []
    return lines + [_weapon_line(content.weapons[key]) for key in unit.arms]


def _weapon_line(weapon: Weapon) -> str:
    return f"{weapon.name}: {weapon_terms(weapon)}"


def weapon_terms(weapon: Weapon, shots_left: int | None = None) -> str:
    """Lists a weapon's numbers and traits. "Used up" is left to its shots, since it would read as a state."""
    terms = [counted(weapon.dice, "die", "dice"), *(spaced(one) for one in weapon.traits if one != "used_up")]
    terms += [f"range {weapon.range}"] if weapon.range else []
    if shots_left is not None:
        terms.append(f"{shots_left} left")
    elif weapon.shots:
        terms.append(counted(weapon.shots, "shot"))
    return ", ".join(terms)
