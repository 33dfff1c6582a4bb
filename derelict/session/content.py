"""The built-in content with mods on top, and the rules in force for a set-up."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

from pydantic import Field

import derelict.crawl.words
import derelict.tactical.words  # noqa: F401  (these make the words known to the schema)
from derelict.catalog import Catalog, Id, KeyPath, fold, load, suggest
from derelict.core.setup import DEFAULTS, MOST_PLAYERS, Seat, Setup
from derelict.crawl.definitions.content import Definitions
from derelict.crawl.definitions.scenarios import Scenario
from derelict.crawl.situations.definition import Situation
from derelict.crawl.table.rulebook import Rulebook, variant_paths
from derelict.script.rules import missing_default
from derelict.tactical.definitions import content as tactical
from derelict.tactical.definitions.missions import Mission
from derelict.tactical.situations.definition import Situation as TacticalSituation
from derelict.tactical.table.rulebook import Rulebook as MissionRulebook
from derelict.tactical.table.rulebook import variant_paths as mission_paths

_PACKAGE = Path(__file__).parent.parent
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent
BUILT_IN = (_DATA / "content", _DATA / "tiles")


class Tactical(tactical.Definitions):
    """The content of the tactical rules."""

    situations: dict[Id, TacticalSituation] = Field(default_factory=dict)
    """Rule cases, which `check` plays."""


class Root(Definitions):
    """All that a YAML file may hold."""

    situations: dict[Id, Situation] = Field(default_factory=dict)
    """Rule cases, which `check` plays."""
    tactical: Tactical = Tactical()
    """All that belongs to the tactical rules."""

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        yield from super().faults(root)
        for kind, twin in (("missions", "scenarios"), ("situations", "situations")):
            for key in getattr(self.tactical, kind).keys() & getattr(self, twin):
                yield (
                    ("tactical", kind, key),
                    f"'{key}' is also under the top-level `{twin}`: give it another id",
                )
        for kind in ("enemies", "difficulties"):
            if DEFAULTS[kind] not in getattr(self.tactical, kind):
                yield ("tactical", kind), missing_default(kind)


AnySituation = Situation | TacticalSituation


class BadSetup(ValueError):
    """A game was asked for with something that is not loaded, or not allowed."""


class Content:
    """What `load_content` gives: pass it to `Game.new`."""

    def __init__(self, mods: tuple[Path, ...]) -> None:
        self.mods = mods
        self.catalog: Catalog[Root] = load(Root, [*BUILT_IN, *mods], builtin=len(BUILT_IN))
        self.definitions = known = self.catalog.value
        self.scenarios: dict[str, Scenario | Mission] = {**known.scenarios, **known.tactical.missions}
        self.situations: dict[str, AnySituation] = {**known.situations, **known.tactical.situations}

    def is_mission(self, scenario: str) -> bool:
        """It is played under the tactical rules."""
        return _known("scenario", scenario, self.scenarios) in self.definitions.tactical.missions

    def choices_for(self, scenario: str) -> Root | Tactical:
        """Where the options, enemies and difficulties of a scenario's rules are."""
        return self.definitions.tactical if self.is_mission(scenario) else self.definitions

    def path_of_situation(self, name: str) -> tuple[str, ...]:
        path = ("situations", name)
        return ("tactical", *path) if name in self.definitions.tactical.situations else path

    def options_for(
        self, scenario: str, switched_on: Iterable[str], switched_off: Iterable[str]
    ) -> tuple[str, ...]:
        """The scenario's own options and those asked for, in the order of the content."""
        known = self.choices_for(scenario)
        chosen = {*self.scenarios[fold(scenario)].options, *self._options(known, switched_on)}
        return self._options(known, chosen.difference(self._options(known, switched_off)))

    def rulebook(self, setup: Setup) -> Rulebook | MissionRulebook:
        """Checks a set-up, fills in its defaults, and applies the patches that it brings."""
        named = setup._replace(scenario=_known("scenario", setup.scenario, self.scenarios))
        return self.mission_rulebook(named) if self.is_mission(setup.scenario) else self.crawl_rulebook(named)

    def crawl_rulebook(self, setup: Setup) -> Rulebook:
        if self.is_mission(setup.scenario):
            raise BadSetup(f"'{setup.scenario}' is a tactical mission, and this needs the Derelict rules.")
        setup = self._checked(self.definitions, setup._replace(scenario=fold(setup.scenario)))
        patched = self.in_force(setup).value
        return Rulebook(
            patched, setup._replace(seats=tuple(_filled_in(patched, seat) for seat in setup.seats))
        )

    def mission_rulebook(self, setup: Setup) -> MissionRulebook:
        if any(fold(seat.squad) != Seat().squad for seat in setup.seats):
            raise BadSetup(f"The mission '{setup.scenario}' has marines of its own, so it takes no squad.")
        setup = self._checked(self.definitions.tactical, setup)
        patched = self.in_force(setup).value
        return MissionRulebook(patched.tactical, setup, patched.tiles)

    def in_force(self, setup: Setup) -> Catalog[Root]:
        """The catalog under the patches that a set-up brings."""
        paths = variant_paths if setup.scenario in self.definitions.scenarios else mission_paths
        return self.catalog.patched([(*path, "patch") for path in paths(setup)])

    def _checked(self, known: Root | Tactical, setup: Setup) -> Setup:
        check_players(len(setup.seats))
        return setup._replace(
            options=self._options(known, setup.options),
            enemies=_known("enemy list", setup.enemies, known.enemies),
            difficulty=_known("difficulty", setup.difficulty, known.difficulties),
        )

    def _options(self, known: Root | Tactical, names: Iterable[str]) -> tuple[str, ...]:
        every = {**self.definitions.options, **self.definitions.tactical.options}
        chosen = {_known("option", name, every) for name in names}
        if strangers := sorted(chosen - known.options.keys()):
            rules = "Derelict" if isinstance(known, Tactical) else "tactical"
            raise BadSetup(f"The option '{strangers[0]}' is only for scenarios under the {rules} rules.")
        return tuple(option for option in known.options if option in chosen)


def load_content(*mods: str | PathLike[str]) -> Content:
    """The built-in content with these mods on top, in order. Raises `ContentError` with every problem."""
    return Content(tuple(map(Path, mods))) if mods else _built_in()


@cache
def _built_in() -> Content:
    return Content(())


def check_players(players: int) -> None:
    if players not in range(1, MOST_PLAYERS + 1):
        raise BadSetup(f"There can be 1 to {MOST_PLAYERS} players, not {players!r}.")


def _known(kind: str, name: str, known: Mapping[str, object]) -> str:
    if fold(name) not in known:
        raise BadSetup(f"There is no {kind} '{name}'.{suggest(name, known)}")
    return fold(name)


def _filled_in(content: Definitions, seat: Seat) -> Seat:
    key = _known("squad", seat.squad, content.squads)
    squad = content.squads[key]
    if seat.models and not squad.allows(seat.models):
        raise BadSetup(f"The squad '{key}' cannot be made of: {', '.join(seat.models)}.")
    doctrine = _known("doctrine", seat.doctrine, content.doctrines) if seat.doctrine else squad.doctrine
    return seat._replace(squad=key, models=seat.models or squad.models, doctrine=doctrine)
