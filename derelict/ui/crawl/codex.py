"""The codex pages of the Derelict rules, which the new-game screen shows too."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, TypeVar

from derelict.crawl.definitions.content import Definitions
from derelict.crawl.definitions.encounters import Encounter
from derelict.crawl.definitions.forces import Doctrine, Unit
from derelict.crawl.definitions.scenarios import Variant
from derelict.crawl.definitions.statuses import Status
from derelict.crawl.definitions.tiles import Tile
from derelict.crawl.texts import rules_text, weapon_terms
from derelict.script import counted
from derelict.session.content import Content
from derelict.session.try_encounter import all_encounters
from derelict.ui.art.palette import PLAYERS, SECONDARY
from derelict.ui.kit.page import Passage
from derelict.ui.menus.browser import Entry
from derelict.ui.menus.pages import SOFT, carried_by, section, sorted_pages

from .topics import TOPICS, TRAITS

Dealt = TypeVar("Dealt", Tile, Encounter)


def _page(definitions: Definitions, holder: Variant | Doctrine | Unit | Status) -> list[Passage]:
    return [Passage(holder.text, 17), *section("Rules", rules_text(definitions, holder))]


def scenario(definitions: Definitions, key: str) -> Entry:
    one = definitions.scenarios[key]
    options = section("Optional rules", (definitions.options[option].name for option in one.options))
    opening, *rules = _page(definitions, one)
    passages = [opening, Passage(one.briefing, 16, SOFT), *rules, *options]
    return Entry(
        key, one.name, passages, f"About {counted(one.rounds, 'round')}", one.icon, picture=one.picture
    )


def option(definitions: Definitions, key: str) -> Entry:
    one = definitions.options[key]
    return Entry(key, one.name, _page(definitions, one), "Optional rule", one.icon)


def difficulty(definitions: Definitions, key: str) -> Entry:
    one = definitions.difficulties[key]
    return Entry(key, one.name, _page(definitions, one), "Difficulty", one.icon)


def preset(definitions: Definitions, key: str) -> Entry:
    one = definitions.presets[key]
    choices: dict[str, list[Variant]] = {
        "Optional rules": [definitions.options[option] for option in one.options],
        "Enemies": [definitions.enemies[one.enemies]] if one.enemies else [],
        "Hulk": [definitions.hulks[one.hulk]] if one.hulk else [],
        "Difficulty": [definitions.difficulties[one.difficulty]] if one.difficulty else [],
    }
    passages = [Passage(one.text, 17)]
    for heading, chosen in choices.items():
        passages += section(heading, (f"{choice.name}. {choice.text}" for choice in chosen))
    return Entry(key, one.name, passages, "Preset", one.icon)


def hulk(definitions: Definitions, key: str) -> Entry:
    one = definitions.hulks[key]
    tiles = _dealt_only_here(definitions.tiles, one.patch.get("tiles", {}))
    named = [tile for tile in tiles if tile.furnishing != "none"]
    rooms = (f"{tile.name}. {' '.join(rules_text(definitions, tile))}" for tile in named)
    encounters = _dealt_only_here(definitions.encounters, one.patch.get("encounters", {}))
    names = ", ".join(sorted(encounter.name for encounter in encounters))
    passages = [
        Passage(one.text, 17),
        *section("Trait", [one.trait] if one.trait else rules_text(definitions, one)),
        *section("Rooms", rooms),
        *section("Encounters", [f"{names}."] if names else []),
    ]
    return Entry(key, one.name, passages, "Hulk", one.icon)


def _dealt_only_here(usual: Mapping[str, Dealt], patch: Mapping[str, Any]) -> list[Dealt]:
    """Lists what a patch deals that the usual deck lacks."""
    return [
        usual[key]
        for key, change in patch.items()
        if key in usual and not usual[key].count and change and change.get("count")
    ]


def enemy_list(definitions: Definitions, key: str) -> Entry:
    one, units = definitions.enemies[key], definitions.units
    members = [units[unit] for unit in dict.fromkeys((one.common, *one.specials, one.leader))]
    roster = section("You will meet", (f"{unit.name}. {unit.text}" for unit in members))
    leader = units[one.leader]
    passages, figures = [Passage(one.text, 17), *roster], [(unit.name, unit.figure) for unit in members]
    return Entry(key, one.name, passages, f"Leader: {leader.name}", figure=leader.figure, members=figures)


def status(definitions: Definitions, key: str) -> Entry:
    one = definitions.statuses[key]
    return Entry(key, one.name, _page(definitions, one), "Status", one.icon, one.colour)


def squad(definitions: Definitions, key: str) -> Entry:
    one, units = definitions.squads[key], definitions.units
    roster = [f"{count} × {units[unit].name}" for unit, count in Counter(one.models).items()]
    passages = [Passage(one.text, 17), *section("Usual line-up", [", ".join(roster)])]
    if one.specialists:
        names = ", ".join(units[unit].name for unit in one.specialists.choices)
        passages += section("Specialists", [f"Up to {one.specialists.at_most} of: {names}."])
    figure = units[one.models[0]].figure
    return Entry(key, one.name, passages, counted(len(one.models), "marine"), "", PLAYERS[0].colour, figure)


def doctrine(definitions: Definitions, key: str) -> Entry:
    one = definitions.doctrines[key]
    return Entry(key, one.name, _page(definitions, one), "Doctrine", "shield_star")


def unit(definitions: Definitions, key: str) -> Entry:
    one = definitions.units[key]
    colour = PLAYERS[0].colour if one.kind == "marine" else None
    return Entry(key, one.name, _page(definitions, one), one.kind.capitalize(), "", colour, one.figure)


def weapon(definitions: Definitions, key: str) -> Entry:
    one = definitions.weapons[key]
    traits = (f"{trait.replace('_', ' ').capitalize()}: {TRAITS[trait]}" for trait in one.traits)
    bearers = [unit.name for unit in definitions.units.values() if key in unit.arms]
    passages = [Passage(one.text, 17), *section("Traits", traits), *carried_by(bearers)]
    return Entry(key, one.name, passages, weapon_terms(one), "pistol")


def encounter(definitions: Definitions, key: str) -> Entry:
    one = definitions.encounters[key]
    subtitle = f"{one.count} in the usual deck" if one.count else "Not in the usual deck"
    passages = [Passage(one.text, 17, SECONDARY), *section("Rules", rules_text(definitions, one))]
    return Entry(
        key, one.name, passages, subtitle, one.icon, one.colour, image=one.image, picture=one.picture
    )


def all_encounter_pages(content: Content) -> list[Entry]:
    """Make a page for every encounter, including those that only a patch brings."""
    pages = [
        encounter(content.catalog.patched(patch).value, key) for key, patch in all_encounters(content).items()
    ]
    return sorted(pages, key=lambda entry: entry.name.casefold())


def chapters(known: Definitions) -> dict[str, list[Entry]]:
    enemies = [key for key, unit in known.units.items() if unit.kind == "enemy"]
    return {
        "Rules": TOPICS,
        "Encounters": sorted_pages(encounter, known, known.encounters),
        "Marines": sorted_pages(unit, known, (key for key in known.units if key not in enemies)),
        "Enemies": sorted_pages(unit, known, enemies),
        "Lists": sorted_pages(enemy_list, known, known.enemies),
        "Statuses": sorted_pages(status, known, known.statuses),
        "Weapons": sorted_pages(weapon, known, known.weapons),
        "Doctrines": sorted_pages(doctrine, known, known.doctrines),
        "Scenarios": sorted_pages(scenario, known, known.scenarios),
        "Hulks": [hulk(known, key) for key in known.hulks],
        "Options": sorted_pages(option, known, known.options),
    }
