"""The codex pages of the tactical rules, which the new-game screen shows too."""

from collections import Counter
from collections.abc import Sequence

from derelict.script import Named, counted
from derelict.tactical.definitions.content import Definitions
from derelict.tactical.texts import rules_text
from derelict.ui.art.palette import OBJECTIVE, PLAYERS, THREAT
from derelict.ui.kit.page import Passage
from derelict.ui.menus.browser import Entry
from derelict.ui.menus.pages import SOFT, carried_by, section, sorted_pages

from .topics import TOPICS


def _page(definitions: Definitions, thing: Named) -> list[Passage]:
    return [Passage(thing.text, 17), *section("Rules", rules_text(definitions, thing))]


def _reinforcements(each_round: Sequence[int]) -> str:
    changes = [
        (blips, number)
        for number, blips in enumerate(each_round, 1)
        if number == 1 or blips != each_round[number - 2]
    ]
    later = "".join(f", then {blips} from round {number}" for blips, number in changes[1:])
    return f"{counted(each_round[0], 'new blip')} a round{later}."


def mission(definitions: Definitions, key: str) -> Entry:
    one = definitions.missions[key]
    units = [definitions.units[piece.unit] for piece in one.pieces.values() if piece.unit]
    marines = Counter(unit.name for unit in units if unit.kind == "marine")
    brood = [f"{counted(one.blips.start, 'blip')} at the start.", _reinforcements(one.blips.each_round)]
    brood += [f"Its leader is the {definitions.names[one.leader]}."] if one.leader else []
    opening, *rules = _page(definitions, one)
    passages = [
        opening,
        Passage(one.briefing, 16, SOFT),
        *section("Marines", [", ".join(f"{count} × {name}" for name, count in marines.items())]),
        *section("The brood", brood),
        *rules,
        *section("Optional rules", (definitions.options[option].name for option in one.options)),
    ]
    subtitle = f"Tactical rules, about {counted(one.rounds, 'round')}"
    return Entry(key, one.name, passages, subtitle, one.icon, OBJECTIVE, picture=one.picture)


def option(definitions: Definitions, key: str) -> Entry:
    one = definitions.options[key]
    return Entry(key, one.name, _page(definitions, one), "Optional rule", one.icon)


def difficulty(definitions: Definitions, key: str) -> Entry:
    one = definitions.difficulties[key]
    return Entry(key, one.name, _page(definitions, one), "Difficulty", one.icon)


def enemy_list(definitions: Definitions, key: str) -> Entry:
    one, units = definitions.enemies[key], definitions.units
    specials = [
        f"{count} × {units[unit].name}. {units[unit].text}" for unit, count in one.specials.items() if count
    ]
    passages = _page(definitions, one) + section("Special units, where blips are points", specials)
    figure = units[next(iter(one.specials), one.common)].figure
    return Entry(key, one.name, passages, f"Up to {one.most} × {units[one.common].name}", figure=figure)


def unit(definitions: Definitions, key: str) -> Entry:
    one = definitions.units[key]
    colour = None if one.kind == "enemy" else PLAYERS[0].colour
    cost = f", worth {one.cost:g} of a blip’s value" * (one.kind == "enemy")
    return Entry(key, one.name, _page(definitions, one), one.kind.capitalize() + cost, "", colour, one.figure)


def weapon(definitions: Definitions, key: str) -> Entry:
    one = definitions.weapons[key]
    bearers = carried_by([unit.name for unit in definitions.units.values() if key in unit.arms])
    return Entry(key, one.name, _page(definitions, one) + bearers, "Weapon", "pistol")


def wargear(definitions: Definitions, key: str) -> Entry:
    one = definitions.wargear[key]
    bearers = carried_by([unit.name for unit in definitions.units.values() if key in unit.wargear])
    passages = _page(definitions, one) + bearers
    return Entry(key, one.name, passages, "It counts in an assault, against an enemy straight ahead", "sword")


def thing(definitions: Definitions, key: str) -> Entry:
    one = definitions.objects[key]
    return Entry(key, one.name, _page(definitions, one), "Object", one.icon, one.colour, image=one.image)


def card(definitions: Definitions, key: str) -> Entry:
    one = definitions.cards[key]
    deck, colour = ("the brood’s", THREAT) if one.deck == "brood" else ("your", OBJECTIVE)
    subtitle = f"{one.kind.capitalize()}, {one.count} in {deck} deck"
    return Entry(key, one.name, _page(definitions, one), subtitle, one.icon, colour, image=one.image)


def chapters(known: Definitions) -> dict[str, list[Entry]]:
    enemies = [key for key, unit in known.units.items() if unit.kind == "enemy"]
    cards = sorted_pages(card, known, known.cards)
    cards.sort(key=lambda one: known.cards[str(one.key)].deck == "brood")
    return {
        "Rules": TOPICS,
        "Missions": sorted_pages(mission, known, known.missions),
        "Marines": sorted_pages(unit, known, (key for key in known.units if key not in enemies)),
        "Enemies": sorted_pages(unit, known, enemies),
        "Weapons": sorted_pages(weapon, known, known.weapons),
        "Wargear": sorted_pages(wargear, known, known.wargear) + sorted_pages(thing, known, known.objects),
        "Cards": cards,
        "Options": sorted_pages(option, known, known.options),
    }
