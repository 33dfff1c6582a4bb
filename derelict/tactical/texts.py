"""The rules text of cards and forces, made from their definitions so that it cannot go stale."""

from derelict.catalog import Schema
from derelict.script.modifiers import describe_modifier
from derelict.script.prose import a, counted, either, sentence
from derelict.script.rules import describe_rules, with_runs
from derelict.script.words import Names, describe_conditions, describe_effects
from derelict.tactical.definitions.cards import Card
from derelict.tactical.definitions.content import Definitions
from derelict.tactical.definitions.forces import Object, Unit, Wargear, Weapon
from derelict.tactical.definitions.rules import Action, Behaviour, Moment
from derelict.tactical.using import label_of

WHEN: dict[Moment, str] = {
    "own_turn": "it is your turn",
    "enemy_acts": "an enemy is seen to act",
    "game_starts": "the game starts",
    "turn_starts": "the marines' turn starts",
    "turn_ends": "the marines' turn ends",
    "enemy_turn_starts": "the brood's turn starts",
    "enemy_turn_ends": "the brood's turn ends",
    "action_taken": "a model has taken an action",
    "model_shoots": "a model is about to shoot",
    "weapon_jams": "a weapon jams",
    "assault_starts": "an assault starts",
    "model_hit": "a model is hit",
    "model_killed": "a model is killed",
    "model_exits": "a model leaves by an exit",
    "blip_converts": "a blip converts",
    "blip_converted": "a blip has converted",
    "card_played": "a card is played",
}
FOR_THE_BROOD = {"own_turn": "it is the brood's turn", "enemy_acts": "a marine has acted"}
PSI = {"after_rolls": "after all rolls", "before_roll": "before the roll"}
TRAITS = {
    "tough": "a shot wounds it only with two killing dice",
    "mighty": "to its front it scores its highest die and its lowest",
    "warded": "a storm does not touch it",
    "leaps": "once a turn it may leap two squares straight ahead, for 2 points",
}


def rules_text(content: Definitions, thing: Schema) -> list[str]:
    """One sentence for each thing that it does."""
    names: Names = {**content.names, "this": "it"}
    names = with_runs(thing, names) if isinstance(thing, Behaviour) else names
    lines = []
    match thing:
        case Card():
            lines = _card_lines(thing, names)
        case Unit():
            lines = _unit_lines(content, thing)
        case Weapon():
            lines = [_weapon_line(thing)]
        case Wargear():
            lines = [_wargear_line(thing)]
        case Object() if thing.sets_up:
            lines = [f"its carrier may set it down as {a(names[thing.sets_up])}, for 1 point"]
    if isinstance(thing, Behaviour):
        lines += [describe_modifier(modifier) for modifier in getattr(thing, "modifiers", {}).values()]
        lines += describe_rules(thing, names, WHEN)
        lines += [_action_line(name, action, names) for name, action in thing.actions.items()]
    return [sentence(line) for line in lines]


def _card_lines(card: Card, names: Names) -> list[str]:
    if card.moments == ("assault_starts",):
        names = {**names, "the_model": "the marine", "the_target": "the enemy"}
    words = FOR_THE_BROOD if card.deck == "brood" else {}
    moments = either(words.get(moment, WHEN[moment]) for moment in card.moments)
    test = describe_conditions(card.if_, names)
    return [f"play when {moments}" + (f", if {test}" if test else ""), describe_effects(card.do, names)]


def _action_line(name: str, action: Action, names: Names) -> str:
    terms = [counted(action.costs.actions, "point")] if action.costs.actions else []
    terms += [f"{action.costs.psi} psi"] if action.costs.psi else []
    terms += [f"if {describe_conditions(action.if_, names)}"] if action.if_ else []
    return f"{label_of(name, action)} ({', '.join(terms) or 'free'}): {describe_effects(action.do, names)}"


def _unit_lines(content: Definitions, unit: Unit) -> list[str]:
    facts = [counted(unit.points, "action point"), f"{counted(unit.melee, 'die', 'dice')} in an assault"]
    facts += [f"+{unit.melee_bonus} from every side"] if unit.melee_bonus else []
    facts += [f"+{unit.front_bonus} to the front"] if unit.front_bonus else []
    facts += [counted(unit.hits, "wound")] if unit.hits > 1 else []
    facts += [f"defense {unit.defense}"] if unit.defense != 6 else []
    facts += [f"saves on {unit.save} or more"] if unit.save else []
    lines = [", ".join(facts)]
    if unit.kind == "machine":
        lines = [
            "it is on overwatch until it jams or is attacked. A shot needs a 6, and any assault destroys it"
        ]
    lines += [TRAITS[trait] for trait in unit.traits]
    lines += ["he lets you draw the command counter again"] if unit.rank == "sergeant" else []
    lines += [f"{counted(unit.command, 'more command point')} in each round"] if unit.command else []
    lines += [f"{either(sorted(set(unit.psi)))} psi points"] if unit.psi else []
    lines += [f"{content.weapons[key].name}: {_weapon_line(content.weapons[key])}" for key in unit.arms]
    return lines + [
        f"{content.wargear[key].name}: {_wargear_line(content.wargear[key])}" for key in unit.wargear
    ]


def _weapon_line(weapon: Weapon) -> str:
    first, *sustained = weapon.kills_on
    dice = counted(weapon.dice, "die", "dice") + " for each piece in a section" * bool(weapon.area)
    terms = [dice, f"kills on {first}" + " or more" * (first < 6)]
    terms += [f"sustained on {', then '.join(map(str, sustained))}"] if sustained else []
    terms += [f"marines on {weapon.kills_marines_on}"] if weapon.kills_marines_on else []
    terms += [counted(weapon.cost, "point")] if weapon.cost != 1 else []
    terms += [f"range {weapon.range}"] if weapon.range else []
    terms += [counted(weapon.shots, "shot")] if weapon.shots else []
    terms += ["once a turn, without sight"] if "psychic" in weapon.traits else []
    terms += (
        [f"jams on {'a double' if weapon.jams_on == 'double' else 'a 1'} on overwatch"]
        if weapon.jams_on
        else []
    )
    if reload := weapon.reload:
        times = f" {counted(reload.times, 'time')}" if reload.times else ""
        terms += [f"reloads{times} for {reload.cost} points"]
    terms += ["a triple bursts it" + " after that" * weapon.burst.after_reload] if weapon.burst else []
    return ", ".join(terms)


def _wargear_line(gear: Wargear) -> str:
    terms = [counted(gear.dice, "die", "dice")] if gear.dice else []
    terms += [f"+{gear.bonus}"] if gear.bonus else []
    terms += [f"the enemy rolls {counted(-gear.enemy_dice, 'die', 'dice')} fewer"] if gear.enemy_dice else []
    terms += [f"parries {'the highest' if gear.parry == 'highest' else 'any one'} die"] if gear.parry else []
    terms += [f"+1 for each psi point, spent {PSI[gear.psi]}"] if gear.psi else []
    terms += ["destroys a door without a roll, and a bulkhead for 2 points"] if gear.cuts else []
    return ", ".join(terms) or "no bonus"
