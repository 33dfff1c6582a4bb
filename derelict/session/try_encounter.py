"""Starts a game one step from an encounter, with whatever option or scenario that encounter needs."""

from collections.abc import Iterator
from typing import Any

from derelict.core import BadSetup, Setup
from derelict.script.rule_set import known_id
from derelict.session.content import Content
from derelict.session.game import Game
from derelict.session.rule_sets import Root

SETUP_FIELDS = {"scenarios": "scenario", "enemies": "enemies", "difficulties": "difficulty", "hulks": "hulk"}


def try_encounter(content: Content, encounter: str, setup: Setup) -> Game:
    """Starts a game one step from an encounter. Raises `BadSetup` if there is no such encounter."""
    key = known_id("encounter", encounter, all_encounters(content))
    rules = content.rule_set_for(setup.scenario)
    if rules.beside_encounter is None:
        raise BadSetup(f"'{setup.scenario}' is a {rules.title} mission, and this needs the Derelict rules.")
    rulebook = content.rulebook(_setup_for(content, key, setup))
    if key not in content.in_force(rules, rulebook.setup).value.encounters:
        raise BadSetup(f"The scenario or an option of this game removes the encounter '{key}'.")
    return Game(rules.beside_encounter(rulebook, setup.seed, key))


def all_encounters(content: Content) -> dict[str, tuple[tuple[str, ...], ...]]:
    """Gives each encounter's id, with the patch that defines it if the plain content does not."""
    found: dict[str, tuple[tuple[str, ...], ...]] = dict.fromkeys(content.definitions.encounters, ())
    for kind, key in _variants(content.definitions):
        patch = ((kind, key, "patch"),)
        for encounter in content.catalog.patched(patch).value.encounters:
            found.setdefault(encounter, patch)
    return found


def _variants(known: Root) -> list[tuple[str, str]]:
    return [(kind, key) for kind in ("options", *SETUP_FIELDS) for key in getattr(known, kind)]


def _setup_for(content: Content, encounter: str, setup: Setup) -> Setup:
    rules, checked = content.rule_set_for(setup.scenario), content.rulebook(setup).setup
    in_force, dealt = rules.variant_paths(checked), content.in_force(rules, checked).value.encounters
    if patch := all_encounters(content)[encounter]:
        sources = [] if encounter in dealt else [(patch[0][0], patch[0][1])]
    else:
        sources = _sources(content.definitions, encounter)
    if not sources or set(sources) & set(in_force):
        return setup
    kind, key = sources[0]
    if kind == "options":
        return setup._replace(options=(*setup.options, key))
    changes: dict[str, Any] = {SETUP_FIELDS[kind]: key}
    setup = setup._replace(**changes)
    return setup._replace(options=content.options_for(setup.scenario, setup.options, ()))


def _sources(known: Root, encounter: str) -> list[tuple[str, str]]:
    """Lists the variants that bring an encounter into play, or bring one that does. The deck needs none."""
    wanted = [encounter]
    for name in wanted:
        if known.encounters[name].count:
            return []
        if found := [
            (kind, key)
            for kind, key in _variants(known)
            if name in (variant := getattr(known, kind)[key]).patch.get("encounters", ())
            or name in _values(variant.model_dump(exclude_defaults=True))
        ]:
            return found
        wanted += [
            key
            for key, one in known.encounters.items()
            if key not in wanted and name in _values(one.model_dump(exclude_defaults=True))
        ]
    return []


def _values(data: object) -> Iterator[object]:
    if isinstance(data, dict | list | tuple):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _values(part)
    else:
        yield data
