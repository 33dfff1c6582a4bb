"""The built-in content with mods on top, and the rules in force for a set-up."""

from collections.abc import Iterable, Mapping
from functools import cache
from os import PathLike
from pathlib import Path

from pydantic import Field

import derelict.crawl.words  # noqa: F401  (makes the words known to the schema)
from derelict.catalog import Catalog, Id, fold, load, suggest
from derelict.core.setup import MOST_PLAYERS, Seat, Setup
from derelict.crawl.definitions.content import Definitions
from derelict.crawl.table.book import Book, ruleset_paths
from derelict.session.situations.definition import Situation

_PACKAGE = Path(__file__).parent.parent
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent
BUILT_IN = (_DATA / "content", _DATA / "tiles")


class Root(Definitions):
    """All that a YAML file may hold."""

    situations: dict[Id, Situation] = Field(default_factory=dict)


class BadSetup(ValueError):
    """A game was asked for with something that is not loaded, or not allowed."""


class Content:
    """What `load_content` gives: pass it to `Game.new`."""

    def __init__(self, mods: tuple[Path, ...]) -> None:
        self.mods = mods
        self.catalog: Catalog[Root] = load(Root, [*BUILT_IN, *mods], builtin=len(BUILT_IN))
        self.definitions = self.catalog.value

    def options_for(
        self, scenario: str, switched_on: Iterable[str], switched_off: Iterable[str]
    ) -> tuple[str, ...]:
        """The scenario's own options and those asked for, in the order of the content."""
        known = self.definitions
        chosen = {*known.scenarios[_known("scenario", scenario, known.scenarios)].options}
        chosen |= {_known("option", option, known.options) for option in switched_on}
        chosen -= {_known("option", option, known.options) for option in switched_off}
        return tuple(option for option in known.options if option in chosen)

    def book(self, setup: Setup) -> Book:
        """Checks a set-up, fills in its defaults, and applies the patches that it brings."""
        known = self.definitions
        if not 1 <= len(setup.seats) <= MOST_PLAYERS:
            raise BadSetup(f"There can be 1 to {MOST_PLAYERS} players.")
        options = {_known("option", option, known.options) for option in setup.options}
        setup = setup._replace(
            scenario=_known("scenario", setup.scenario, known.scenarios),
            options=tuple(option for option in known.options if option in options),
            enemies=_known("enemy list", setup.enemies, known.enemies),
            difficulty=_known("difficulty", setup.difficulty, known.difficulties),
        )
        patched = self.in_force(setup).value
        return Book(patched, setup._replace(seats=tuple(_filled_in(patched, seat) for seat in setup.seats)))

    def in_force(self, setup: Setup) -> Catalog[Root]:
        """The catalog under the patches that a set-up brings."""
        return self.catalog.patched([(*path, "patch") for path in ruleset_paths(setup)])


def load_content(*mods: str | PathLike[str]) -> Content:
    """The built-in content with these mods on top, in order. Raises `ContentError` with every problem."""
    return Content(tuple(map(Path, mods))) if mods else _built_in()


@cache
def _built_in() -> Content:
    return Content(())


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
