"""The built-in content with mods on top, and the rules in force for a set-up."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache, cached_property
from os import PathLike
from pathlib import Path
from typing import Any

import platformdirs

from derelict.catalog import Catalog, Problem, fold, load
from derelict.core import MOST_PLAYERS, BadSetup, BaseRulebook, Setup
from derelict.core.disk_cache import DiskCache
from derelict.core.rulebook import ModInfo
from derelict.core.setup import BROODS, PERSON
from derelict.script.rule_set import RuleSet, known_id
from derelict.script.situation import BaseSituation
from derelict.session.fonts import missing_letters
from derelict.session.releases import RELEASE
from derelict.session.rule_sets import RULE_SETS, Root, rule_set_of_situation
from derelict.session.warnings import idle_content

_PACKAGE = Path(__file__).parent.parent
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent
BUILT_IN = (_DATA / "content", _DATA / "tiles")


class Content:
    """All the definitions of the game and of some mods. `load_content` gives one, and `Game.new` takes it."""

    def __init__(self, mods: tuple[Path, ...]) -> None:
        self.mods = mods
        self.catalog: Catalog[Root] = load(Root, [*BUILT_IN, *mods], len(BUILT_IN), RELEASE, _disk_cache())
        self.definitions = self.catalog.value
        self.scenarios = {
            key: rules for rules in RULE_SETS.values() for key in self.table(rules, rules.scenario_kind)
        }
        """The rule set of each scenario and mission."""
        self.situations: dict[str, BaseSituation] = {}
        for rules in RULE_SETS.values():
            self.situations |= self.table(rules, "situations")

    @cached_property
    def mod_infos(self) -> tuple[ModInfo, ...]:
        """The mods, in the order in which they were layered."""
        return tuple(
            ModInfo(
                mod.id,
                mod.name,
                mod.version,
                str(mod.root.resolve()),
                mod.manifest.fonts if mod.manifest else (),
            )
            for mod in self.catalog.mods
        )

    @cached_property
    def warnings(self) -> list[Problem]:
        """All that loads, but probably does not do what its author meant."""
        of_mods = [*idle_content(self.catalog), *missing_letters(self.catalog.mods)] if self.mods else []
        return sorted([*self.catalog.warnings, *of_mods])

    def table(self, rules: RuleSet, kind: str) -> Mapping[str, Any]:
        """Gives a rule set's definitions of one kind, by their ids."""
        found: Mapping[str, Any] = getattr(rules.definitions(self.definitions), kind)
        return found

    def rule_set_for(self, scenario: str) -> RuleSet:
        return self.scenarios[known_id("scenario", scenario, self.scenarios)]

    def options_for(self, scenario: str, on: Iterable[str], off: Iterable[str]) -> tuple[str, ...]:
        """Gives the scenario's own options with some switched on and off, in the order of the content."""
        rules = self.rule_set_for(scenario)
        chosen = {*self.table(rules, rules.scenario_kind)[fold(scenario)].options, *self._options(rules, on)}
        return self._options(rules, chosen.difference(self._options(rules, off)))

    def rulebook(self, setup: Setup, rules: RuleSet | None = None) -> BaseRulebook:
        """Checks a set-up, fills in its defaults, and applies the patches that it brings."""
        rules = rules or self.rule_set_for(setup.scenario)
        check_players(len(setup.seats))
        setup = setup._replace(
            scenario=fold(setup.scenario),
            options=self._options(rules, setup.options),
            enemies=known_id("enemy list", setup.enemies, self.table(rules, "enemies")),
            difficulty=known_id("difficulty", setup.difficulty, self.table(rules, "difficulties")),
            hulk=known_id("hulk", setup.hulk, self.definitions.hulks),
            brood=known_id("player of the brood", setup.brood, dict.fromkeys(BROODS)),
        )
        if setup.brood == PERSON and not rules.has_brood_seat:
            raise BadSetup(
                f"A person can play the brood only in a mission, and '{setup.scenario}' is a scenario"
                f" under the {rules.title} rules. `derelict list scenarios` shows the missions."
            )
        patched = self.in_force(rules, setup).value
        definitions = rules.definitions(patched)
        rulebook = rules.rulebook(definitions, rules.with_defaults(definitions, setup), patched.tiles)
        return replace(rulebook, mods=self.mod_infos)

    def in_force(self, rules: RuleSet, setup: Setup) -> Catalog[Root]:
        """Gives the catalog under the patches that a set-up brings."""
        return self.catalog.patched([(*path, "patch") for path in rules.variant_paths(setup)])

    def path_of_situation(self, name: str) -> tuple[str, ...]:
        return (*rule_set_of_situation(self.situations[name]).path, "situations", name)

    def _options(self, rules: RuleSet, names: Iterable[str]) -> tuple[str, ...]:
        every = {key: one for one in RULE_SETS.values() for key in self.table(one, "options")}
        chosen, own = {known_id("option", name, every) for name in names}, self.table(rules, "options")
        for stranger in sorted(chosen - own.keys()):
            raise BadSetup(
                f"The option '{stranger}' is only for scenarios under the {every[stranger].title} rules."
            )
        return tuple(option for option in own if option in chosen)


def load_content(*mods: str | PathLike[str]) -> Content:
    """Loads the built-in content with these mods on top, in order. A mistake raises `ContentError`."""
    return Content(tuple(map(Path, mods))) if mods else _built_in()


@cache
def _built_in() -> Content:
    return Content(())


def _disk_cache() -> DiskCache | None:
    """Gives a cache outside the player's folder, which a check or a simulation leaves alone."""
    try:
        return DiskCache(platformdirs.user_cache_path("Derelict", appauthor=False) / "content", BUILT_IN)
    except RuntimeError:  # The account has no home folder.
        return None


def check_players(players: int) -> None:
    if players not in range(1, MOST_PLAYERS + 1):
        raise BadSetup(f"There can be 1 to {MOST_PLAYERS} players, not {players!r}.")
