"""A card's rules text, made from its effects so that it cannot go stale."""

from derelict.crawl.definitions.content import Definitions
from derelict.crawl.definitions.encounters import Encounter
from derelict.crawl.definitions.forces import Unit
from derelict.crawl.definitions.rules import Action, Behaviour, Trigger
from derelict.script.modifiers import describe_modifier
from derelict.script.prose import a, counted, sentence, spaced
from derelict.script.rules import describe_rules, with_runs
from derelict.script.words import Names, describe_conditions, describe_effects

WHEN: dict[Trigger, str] = {
    "flipped": "it is flipped",
    "seen": "it is first seen",
    "taken": "it is taken",
    "destroyed": "it is destroyed",
    "bearer_dies": "its bearer dies",
    "bearer_leaves": "its bearer leaves",
    "model_steps_on": "a model steps on it",
    "model_enters": "a model enters the section",
    "marine_enters": "a marine enters the section",
    "model_hurt": "a model is hurt there",
    "model_knocked_back": "a model is knocked back there",
    "model_exits": "a model leaves by an exit there",
    "shot_enters": "a shot comes into the section",
    "shot_leaves": "a shot leaves the section",
    "game_starts": "the game starts",
    "turn_starts": "your turn starts",
    "turn_ends": "your turn ends",
    "enemy_turn_starts": "the enemy turn starts",
    "enemy_turn_ends": "the enemy turn ends",
    "game_ends": "the game ends",
    "action_taken": "a model has taken an action",
    "token_flipped": "a token is flipped",
    "pool_released": "the pool breaks loose",
    "model_killed": "a model is killed",
    "token_used": "a token is used",
    "objective_completed": "an objective is completed",
    "goal_met": "the goal is met",
    "tile_laid": "a tile is laid",
    "sections_joined": "two sections laid apart are joined",
    "dead_end_laid": "a dead end is found",
    "hulk_closes": "the hulk closes",
}


def rules_text(content: Definitions, holder: Behaviour) -> list[str]:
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


def _behaviour_lines(holder: Behaviour, names: Names) -> list[str]:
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
