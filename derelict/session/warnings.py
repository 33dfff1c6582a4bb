"""Gathers the warnings about content that is valid, but can never do anything."""

from collections.abc import Iterator
from contextlib import suppress

from derelict.catalog import Catalog, ContentError, Problem, Schema
from derelict.catalog.new_ids import IdPath
from derelict.script import BaseVariant
from derelict.script.rule_set import RuleSet
from derelict.session.rule_sets import RULE_SETS, Root


def idle_content(catalog: Catalog[Root]) -> list[Problem]:
    """Lists what does nothing, in the plain content and in the definitions that each patch changes."""
    return sorted({problem for rules in RULE_SETS.values() for problem in _of_rule_set(rules, catalog)})


def _of_rule_set(rules: RuleSet, catalog: Catalog[Root]) -> list[Problem]:
    content = rules.definitions(catalog.value)
    if not any(_is_modded(catalog, (*rules.path, kind)) for kind in content.tables_by_kind()):
        return []
    plain, finder = _definitions(rules, catalog), rules.warnings(content)
    # A mod can only spoil what it changes, or a goal that leans on that.
    suspects = [path for path in plain if path[-2] == rules.scenario_kind or _is_modded(catalog, path)]
    idle = {path: found for path in suspects if (found := set(finder.of(plain[path])))}
    before, problems = dict(idle), []
    for owner, patched in _under_each_patch(catalog, plain):
        finder = rules.warnings(rules.definitions(patched.value))
        for path, one in _definitions(rules, patched).items():
            if one is not plain.get(path) and _is_modded(patched, path):
                # What holds without the patch too is judged below, and our own patches may take a use away.
                for keys, text in set(finder.of(one)) - before.get(path, set()):
                    if (place := patched.place_of((*path, *keys))) != catalog.place_of((*path, *keys)):
                        problems.append(Problem(place, f"{text}."))
            is_rival = path != owner and path[-2] == owner[-2] == rules.scenario_kind
            if idle.get(path) and not is_rival:
                # Whatever has a use under one patch is not idle.
                idle[path] = idle[path] & set(finder.of(one))
    for path, found in idle.items():
        for keys, text in found:
            problems.append(
                Problem(catalog.place_in_mod((*path, *keys)) or catalog.place_of((*path, *keys)), f"{text}.")
            )
    return problems


def _under_each_patch(
    catalog: Catalog[Root], definitions: dict[IdPath, Schema]
) -> Iterator[tuple[IdPath, Catalog[Root]]]:
    for path, one in definitions.items():
        if isinstance(one, BaseVariant) and one.patch:
            # A patch that does not fit has a warning already.
            with suppress(ContentError):
                yield path, catalog.patched([(*path, "patch")])


def _is_modded(catalog: Catalog[Root], path: IdPath) -> bool:
    """Tells whether a mod wrote a definition. With no mods, our own content is what is checked."""
    return not catalog.mod_files or catalog.place_of(path).path in catalog.mod_files


def _definitions(rules: RuleSet, catalog: Catalog[Root]) -> dict[IdPath, Schema]:
    tables = rules.definitions(catalog.value).tables_by_kind()
    return {(*rules.path, kind, key): one for kind, table in tables.items() for key, one in table.items()}
