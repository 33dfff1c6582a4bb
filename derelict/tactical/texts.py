"""The rules text of cards and forces, made from their definitions so that it cannot go stale."""

from derelict.catalog import Schema
from derelict.core import BaseView
from derelict.script import Runs, clauses_for, describe_change, describe_rule, runs_of
from derelict.script.card_text import as_sentences
from derelict.script.conditions import TheModelIs
from derelict.script.knowledge import as_known, counter_names
from derelict.script.prose import a, counted, either, sentence
from derelict.script.rule_text import names_for
from derelict.script.words import Names, clauses_of, describe_conditions
from derelict.tactical.combat.aiming import SIX, USUAL_DEFENSE
from derelict.tactical.definitions.cards import Card
from derelict.tactical.definitions.content import Definitions
from derelict.tactical.definitions.forces import Object, Unit, Wargear, Weapon
from derelict.tactical.definitions.rules import MODEL_MOMENTS, WHEN, Action, RuleHolder
from derelict.tactical.words.cards import THE_MARINES, CardIs

FOR_THE_BROOD = {
    "own_turn": "in its turn",
    "enemy_acts": "when a marine has acted",
    "enemy_turn_starts": "as its turn starts",
    "enemy_turn_ends": "as its turn ends",
}
FOR_THE_MARINES = {
    "own_turn": "in your turn",
    "turn_starts": "as your turn starts",
    "turn_ends": "as your turn ends",
}
VALUES = {"one of points": "action point", "one of command_value": "command point"}
SIDES = {
    "marines": {"other side": "the brood"},
    "brood": {"own side": "the brood", "other side": THE_MARINES, "the_squad": THE_MARINES},
}
MACHINE = (
    "it stays on overwatch until it jams or is attacked",
    "a shot needs a 6 against it, and any assault destroys it",
)
PARRIES = {"highest": "its highest die", "any": "any one die"}
PSI = {"after_rolls": "after all rolls", "before_roll": "before the roll"}
TRAITS = {
    "tough": "a shot wounds it only with two killing dice",
    "mighty": "to its front it scores its highest die and its lowest",
    "warded": "a storm does not touch it",
    "leaps": "once a turn it may leap two squares straight ahead, for 2 points",
}


def rules_text(
    content: Definitions, thing: Schema, view: BaseView | None = None, piece: str | None = None
) -> list[str]:
    """One sentence for each thing that it does.

    With a view, it has the hidden rules that have fired, and the counters of the game and of the piece.
    """
    thing = as_known(view, thing)
    names: Names = {**content.names, **VALUES, "this": "it", **counter_names(content, thing, view, piece)}
    runs = runs_of(thing, names) if isinstance(thing, RuleHolder) else {}
    lines = []
    match thing:
        case Card():
            lines = _card_lines(thing, names, runs)
        case Unit():
            lines = _unit_lines(content, thing)
        case Weapon():
            lines = [_weapon_line(thing)]
        case Wargear():
            lines = [_wargear_line(thing)]
        case Object() if thing.sets_up:
            lines = [f"its carrier may set it down as {a(names[thing.sets_up])}, for 1 point"]
    if isinstance(thing, RuleHolder) and not thing.uses_generated_text:
        lines += thing.own_lines(names)
    elif isinstance(thing, RuleHolder):
        lines += [describe_change(one, names) for one in getattr(thing, "modifiers", {}).values()]
        for rule in thing.rules.values():
            if rule.when and not rule.uses_generated_text:
                lines += rule.own_lines(names, thing)
            elif rule.when and (clauses := clauses_of(rule.do, names_for(rule, names), runs)):
                lines.append(describe_rule(rule, (WHEN[when] for when in rule.when), clauses, names))
        lines += [_action_line(name, action, thing, names, runs) for name, action in thing.actions.items()]
    return [sentence(line) for line in lines]


def _card_lines(card: Card, names: Names, runs: Runs) -> list[str]:
    names = {**names, **SIDES[card.deck], "the_model": "it"}
    timing = _timing(card, "a model")
    tests, first = card.if_, card.if_[0] if card.if_ else None
    # A first condition that only narrows the moment is said as a part of it.
    if card.moments == ("card_played",):
        timing = f"against {either(map(a, first.kinds)) if isinstance(first, CardIs) else 'any card'}"
        tests = tests[isinstance(first, CardIs) :]
    elif card.moments == ("assault_starts",):
        names = {**names, "the_model": "the marine", "the_target": "the enemy"}
    elif "model_killed" in card.moments:
        names = {**names, "the_model": "the killer", "the_target": "the victim"}
    elif (
        isinstance(first, TheModelIs) and first.any_of == ("marine",) and MODEL_MOMENTS.keys() & card.moments
    ):
        timing, tests = _timing(card, "a marine"), tests[1:]
        names = {**names, "the_model": "he"}
    test = f", if {describe_conditions(tests, names)}" if tests else ""
    opening = "the brood plays it" if card.deck == "brood" else "play"
    if not card.uses_generated_text:
        return [f"{opening} {timing}"]
    return [f"{opening} {timing}{test}", as_sentences(clauses_of(card.do, names, runs))]


def _timing(card: Card, model: str) -> str:
    """When a card may be played, with `model` for the name of the model that the moment is about."""
    words = FOR_THE_BROOD if card.deck == "brood" else FOR_THE_MARINES
    clauses = WHEN | {moment: clause.format(model) for moment, clause in MODEL_MOMENTS.items()}
    return ", or ".join(words.get(moment, f"when {clauses[moment]}") for moment in card.moments)


def _action_line(name: str, action: Action, holder: RuleHolder, names: Names, runs: Runs) -> str:
    names = {**names, "the_model": "he"}
    terms = [counted(action.costs.points, "point")] if action.costs.points else []
    terms += [f"{action.costs.psi} psi"] if action.costs.psi else []
    terms += (
        [f"if {describe_conditions(action.if_, names)}"] if action.if_ and action.uses_generated_text else []
    )
    done = as_sentences(clauses_for(action, holder, names, runs))
    return f"{action.called(name)} ({', '.join(terms) or 'free'}): {done}"


def _unit_lines(content: Definitions, unit: Unit) -> list[str]:
    lines = _body_lines(unit) if unit.kind != "machine" else list(MACHINE)
    lines += [TRAITS[trait] for trait in unit.traits]
    if unit.rank == "sergeant":
        lines.append("while he is aboard, you may draw the command counter again")
    if unit.command:
        lines.append(f"he gives {counted(unit.command, 'more command point')} in each round")
    if ranks := sorted(set(unit.psi)):
        lines.append(f"he has {either(ranks)} psi points" + ", drawn in secret" * (len(ranks) > 1))
    lines += [f"{content.weapons[key].name}: {_weapon_line(content.weapons[key])}" for key in unit.arms]
    return lines + [
        f"{content.wargear[key].name}: {_wargear_line(content.wargear[key])}" for key in unit.wargear
    ]


def _body_lines(unit: Unit) -> list[str]:
    facts = [counted(unit.points, "action point")]
    facts += [counted(unit.hits, "wound")] if unit.hits > 1 else []
    facts += [f"defense {unit.defense}"] if unit.defense != USUAL_DEFENSE else []
    facts += [f"saves on {_or_more(unit.save)}"] if unit.save else []
    blows = [f"assaults with {counted(unit.melee, 'die', 'dice')}"]
    blows += [f"at +{unit.melee_bonus} on every side"] if unit.melee_bonus else []
    blows += [f"at +{unit.front_bonus} to the front"] if unit.front_bonus else []
    return [", ".join(facts), ", ".join(blows)]


def _or_more(face: int) -> str:
    return f"{face} or more" if face < SIX else "a 6"


def _weapon_line(weapon: Weapon) -> str:
    first, *sustained = weapon.kills_on
    dice = counted(weapon.dice, "die", "dice") + " for each piece in a section" * bool(weapon.area)
    kills = f"{dice}, killing on {_or_more(first)}"
    if sustained:
        kills += f" (sustained: {', then '.join(map(str, sustained))} or more)"
    if weapon.kills_marines_on:
        kills += f" (marines: {_or_more(weapon.kills_marines_on)})"
    limits = [f"range {weapon.range}"] if weapon.range else []
    limits += [counted(weapon.shots, "shot")] if weapon.shots else []
    limits += [f"{weapon.cost} points a shot"] if weapon.cost != 1 else []
    limits += ["once a turn, and needs no sight"] if "psychic" in weapon.traits else []
    notes = [", ".join(limits)] if limits else []
    if weapon.jams_on:
        notes.append(f"on overwatch, {'a double' if weapon.jams_on == 'double' else 'a 1'} jams it")
    if reload := weapon.reload:
        times = {None: "", 1: " once"}.get(reload.times, f" {reload.times} times")
        notes.append(
            f"reloads{times}{', when empty,' * reload.when_empty} for {counted(reload.cost, 'point')}"
        )
    if weapon.blows_up:
        notes.append(
            "once reloaded, a triple bursts it" if weapon.blows_up.after_reload else "any triple bursts it"
        )
    return " ".join([f"{kills}.", *map(sentence, notes)])


def _wargear_line(gear: Wargear) -> str:
    terms = [counted(gear.dice, "die", "dice")] if gear.dice else []
    terms += [f"+{gear.bonus}"] if gear.bonus else []
    terms += [f"the enemy rolls {counted(-gear.enemy_dice, 'die', 'dice')} fewer"] if gear.enemy_dice else []
    terms += [f"may make the enemy roll {PARRIES[gear.parry]} again"] if gear.parry else []
    terms += [f"+1 for each psi point, spent {PSI[gear.psi]}"] if gear.psi else []
    terms += ["destroys a door without a roll, and a bulkhead for 2 points"] if gear.cuts else []
    return f"to the front, {', '.join(terms)}" if terms else "no bonus"
