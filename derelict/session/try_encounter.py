"""A game that starts one step from an encounter."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from derelict.catalog import fold, suggest
from derelict.core.grid import Table, range_between
from derelict.core.hulk import Section
from derelict.core.setup import Setup
from derelict.core.shapes import End, Shape, orientations, shape_of
from derelict.crawl import starting, stock, tokens
from derelict.crawl.definitions.content import Definitions
from derelict.crawl.exploring import laying, placing
from derelict.crawl.table.rulebook import Rulebook, variant_paths
from derelict.crawl.table.state import State, Transient
from derelict.session.content import BadSetup, Content
from derelict.session.game import Game

ROOM = shape_of("##+##\n#...#\n+...+\n#...#\n##+##")
SETUP_FIELDS = {"scenarios": "scenario", "enemies": "enemies", "difficulties": "difficulty"}
MARKER_CLEARANCE = 2


def try_encounter(content: Content, encounter: str, setup: Setup) -> Game:
    """The set-up gains the option or scenario that the encounter needs. An unknown one raises `BadSetup`."""
    key, known = fold(encounter), all_encounters(content)
    if key not in known:
        raise BadSetup(f"There is no encounter '{encounter}'.{suggest(encounter, known)}")
    rulebook = content.crawl_rulebook(_setup_for(content, key, setup))
    if key not in rulebook.content.encounters:
        raise BadSetup(f"The scenario or an option of this game removes the encounter '{key}'.")
    state = _boarded(rulebook, setup.seed)
    front, second = [*state.marines(state.player), None][:2]
    assert front is not None
    end = next(end for end in state.connections if end.square == front.at)
    section = _lay_section(state, end, rulebook.content.encounters[key].found_in)
    ahead = end.outside + end.direction
    is_free = ahead in section.squares and ahead not in state.barriers
    _lay_token(state, key, ahead if is_free else section.centre)
    # An encounter that heals needs someone to heal.
    if second and second.hits > 1:
        state.put_model(second._replace(hits=second.hits - 1))
    state.stock, state.transient = stock.counted(state), Transient()
    return Game(state)


def all_encounters(content: Content) -> dict[str, tuple[tuple[str, ...], ...]]:
    """Each encounter's id, with the patch that defines it if the plain content does not."""
    found: dict[str, tuple[tuple[str, ...], ...]] = dict.fromkeys(content.definitions.encounters, ())
    for kind, key in _variants(content.definitions):
        patch = ((kind, key, "patch"),)
        for encounter in content.catalog.patched(patch).value.encounters:
            found.setdefault(encounter, patch)
    return found


def _variants(known: Definitions) -> list[tuple[str, str]]:
    return [(kind, key) for kind in ("options", *SETUP_FIELDS) for key in getattr(known, kind)]


def _setup_for(content: Content, encounter: str, setup: Setup) -> Setup:
    rulebook = content.crawl_rulebook(setup)
    in_force = variant_paths(rulebook.setup)
    if patch := all_encounters(content)[encounter]:
        sources = [] if encounter in rulebook.content.encounters else [(patch[0][0], patch[0][1])]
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


def _sources(known: Definitions, encounter: str) -> list[tuple[str, str]]:
    """The rulesets that bring an encounter into play, or bring one that does. None, if the deck does."""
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


def _boarded(rulebook: Rulebook, seed: int) -> State:
    """Whatever the scenario says, all enter by one edge, which leaves the way ahead clear."""
    plan = rulebook.scenario.setup.model_copy(update={"start": "one_edge"})
    scenarios = {rulebook.setup.scenario: rulebook.scenario.model_copy(update={"setup": plan})}
    state = starting.set_up(
        replace(rulebook, content=rulebook.content.model_copy(update={"scenarios": scenarios})), seed
    )
    state.rulebook = rulebook
    return state


def _lay_section(state: State, end: End, found_in: tuple[str, ...]) -> Section:
    tile, kind, shape = next(_sections(state, end, found_in))
    section = laying.add_section(state, tile, kind, shape, end.outside)
    laying.hang_doors(state, section)
    markers = []
    for marker in state.markers:
        while any(range_between(marker.at, square) < MARKER_CLEARANCE for square in shape.squares):
            marker = marker._replace(at=marker.at + end.direction)
        markers.append(marker)
    state.markers = tuple(markers)
    return section


def _sections(state: State, end: End, found_in: tuple[str, ...]) -> Iterator[tuple[str, str, Shape]]:
    """Tiles on which the encounter may be found, those with most ways on first, and then a plain room."""
    tiles = [
        (key, tile.kind, tile.outline)
        for key, tile in state.rulebook.content.tiles.items()
        if key in found_in or tile.kind in found_in
    ]
    left, top, right, bottom = state.table
    inland = Table(left + 1, top + 1, right - 1, bottom - 1)
    for key, kind, outline in sorted(tiles, key=lambda tile: (-len(tile[2].ends), -len(tile[2].squares))):
        for turned in orientations(outline, -end.direction):
            if placing.fits(inland, state.hulk.floor, state.connections, turned.shifted(end.outside)):
                yield key, kind, turned.shifted(end.outside)
    yield "", "room", orientations(ROOM, -end.direction)[0].shifted(end.outside)


def _lay_token(state: State, encounter: str, at: int) -> None:
    """It takes the place of one of the scenario's markers, or of one of its own kind in the deck."""
    marker = next((marker for marker in state.markers if marker.kind == "objective"), None)
    is_objective = bool(marker) and encounter == state.rulebook.scenario.setup.objectives.encounter
    deck = list(state.token_deck)
    if is_objective:
        state.markers = tuple(other for other in state.markers if other is not marker)
    elif encounter in deck:
        deck.remove(encounter)
    partner = state.rulebook.content.encounters[encounter].shuffled_with
    state.token_deck = tuple(sorted(deck, key=lambda face: face != partner))
    tokens.lay_face_down(state, encounter, at, objective=is_objective)
