"""Pages about content, for the codex and for choosing."""

from collections import Counter
from collections.abc import Iterable

from derelict.crawl.definitions.content import Definitions
from derelict.crawl.definitions.forces import Unit, Weapon
from derelict.crawl.definitions.rules import RuleHolder
from derelict.crawl.texts import rules_text
from derelict.script.prose import counted
from derelict.script.rules import Named
from derelict.ui.art.palette import PLAYERS, SECONDARY
from derelict.ui.kit.page import Passage, heading
from derelict.ui.menus.browser import Entry

from .rulebook import TRAITS

BULLET = "menu_right"
SOFT = "#C3CFDC"


def section(title: str, lines: Iterable[str]) -> list[Passage]:
    """Nothing, if there are no lines."""
    passages = [Passage(line, 17, SOFT, BULLET) for line in lines]
    return [heading(title), *passages] if passages else []


def weapon_line(weapon: Weapon) -> str:
    facts = [counted(weapon.dice, "die", "dice")]
    facts += [f"range {weapon.range}"] if weapon.range else []
    facts += [counted(weapon.shots, "shot")] if weapon.shots else []
    return ", ".join([*facts, *(trait.replace("_", " ") for trait in weapon.traits)])


def numbers(unit: Unit) -> str:
    values = {"Defense": unit.defense, "Melee": unit.melee, "Hits": unit.hits, "Move": unit.move}
    values |= {name: value for name, value in (("Command", unit.command), ("Psychic", unit.psychic)) if value}
    return "  ·  ".join(f"{name} {value}" for name, value in values.items())


def _rules(definitions: Definitions, holder: RuleHolder) -> list[Passage]:
    return section("Rules", rules_text(definitions, holder))


def _opening(thing: Named) -> list[Passage]:
    return [Passage(thing.text, 17)]


def scenario(definitions: Definitions, key: str) -> Entry:
    one = definitions.scenarios[key]
    options = section("Optional rules", (definitions.options[option].name for option in one.options))
    passages = [*_opening(one), Passage(one.briefing, 16, SOFT), *_rules(definitions, one), *options]
    return Entry(key, one.name, passages, f"About {counted(one.rounds, 'round')}", one.icon)


def option(definitions: Definitions, key: str) -> Entry:
    one = definitions.options[key]
    return Entry(key, one.name, [*_opening(one), *_rules(definitions, one)], "Optional rule", one.icon)


def difficulty(definitions: Definitions, key: str) -> Entry:
    one = definitions.difficulties[key]
    return Entry(key, one.name, [*_opening(one), *_rules(definitions, one)], "Difficulty", one.icon)


def enemy_list(definitions: Definitions, key: str) -> Entry:
    one, units = definitions.enemies[key], definitions.units
    members = [units[unit] for unit in dict.fromkeys((one.common, *one.specials, one.leader))]
    roster = section("You will meet", (f"{unit.name}. {unit.text}" for unit in members))
    leader = units[one.leader]
    return Entry(key, one.name, [*_opening(one), *roster], f"Leader: {leader.name}", figure=leader.figure)


def squad(definitions: Definitions, key: str) -> Entry:
    one, units = definitions.squads[key], definitions.units
    roster = [f"{count} × {units[unit].name}" for unit, count in Counter(one.models).items()]
    passages = [*_opening(one), *section("Usual line-up", [", ".join(roster)])]
    if one.specialists:
        names = ", ".join(units[unit].name for unit in one.specialists.choices)
        passages += section("Specialists", [f"Up to {one.specialists.at_most} of: {names}."])
    figure = units[one.models[0]].figure
    return Entry(key, one.name, passages, counted(len(one.models), "marine"), "", PLAYERS[0].colour, figure)


def doctrine(definitions: Definitions, key: str) -> Entry:
    one = definitions.doctrines[key]
    return Entry(key, one.name, [*_opening(one), *_rules(definitions, one)], "Doctrine", "shield_star")


def unit(definitions: Definitions, key: str) -> Entry:
    one = definitions.units[key]
    colour = PLAYERS[0].colour if one.kind == "marine" else None
    passages = [*_opening(one), *_rules(definitions, one)]
    return Entry(key, one.name, passages, one.kind.capitalize(), "", colour, one.figure)


def weapon(definitions: Definitions, key: str) -> Entry:
    one = definitions.weapons[key]
    traits = section(
        "Traits", (f"{trait.replace('_', ' ').capitalize()}: {TRAITS[trait]}" for trait in one.traits)
    )
    bearers = ", ".join(unit.name for unit in definitions.units.values() if key in unit.arms)
    return Entry(
        key,
        one.name,
        [*_opening(one), *traits, *section("Carried by", filter(None, [bearers]))],
        weapon_line(one),
        "pistol",
    )


def encounter(definitions: Definitions, key: str) -> Entry:
    one = definitions.encounters[key]
    subtitle = f"{one.count} in the usual deck" if one.count else "Not in the usual deck"
    passages = [Passage(one.text, 17, SECONDARY), *_rules(definitions, one)]
    return Entry(key, one.name, passages, subtitle, one.icon, one.colour, image=one.image)
