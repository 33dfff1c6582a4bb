"""Sets a game up with the squad one step from an encounter, so that a modder can try it."""

from collections.abc import Iterator
from dataclasses import replace

from derelict.core import End, Section, Shape, Table, orientations, range_between, shape_of
from derelict.crawl import starting, stock, tokens
from derelict.crawl.exploring import laying, placing
from derelict.crawl.table import Rulebook, State

ROOM = shape_of("##+##\n#...#\n+...+\n#...#\n##+##")
MARKER_CLEARANCE = 2


def set_up(rulebook: Rulebook, seed: int, key: str) -> State:
    state = _boarded(rulebook, seed)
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
    state.stock = stock.counted(state)
    state.come_to_rest()
    return state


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
    laying.add_doors(state, section)
    markers = []
    for marker in state.markers:
        while any(range_between(marker.at, square) < MARKER_CLEARANCE for square in shape.squares):
            marker = marker._replace(at=marker.at + end.direction)
        markers.append(marker)
    state.markers = tuple(markers)
    return section


def _sections(state: State, end: End, found_in: tuple[str, ...]) -> Iterator[tuple[str, str, Shape]]:
    """Yields the tiles that may hold the encounter, those with most ends first, and then a plain room."""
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
    """The token takes the place of one of the scenario's markers, or of one of its own kind in the deck."""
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
