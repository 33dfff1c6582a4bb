"""Setting a mission up."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import TypeVar

from derelict.core import DIRECTION_NAMES, Blip, Stream
from derelict.script import standing_changes, starting_counters
from derelict.tactical import blips, cards, models
from derelict.tactical.definitions.forces import Rank
from derelict.tactical.definitions.missions import GENERATED_PLACE
from derelict.tactical.definitions.plans import Piece
from derelict.tactical.laying.drawn import FloorPlan, floor_plan_of, lay_out
from derelict.tactical.laying.generating import generate
from derelict.tactical.table import Object, Rulebook, State

P = TypeVar("P", bound=Piece)
STREAMS = ("dice", "blips", "psi", *(f"{side} cards" for side in cards.SIDES))
FACINGS = {name: way for way, name in DIRECTION_NAMES.items()}


def set_up(rulebook: Rulebook, seed: int) -> State:
    mission, known = rulebook.scenario, rulebook.content.units
    pieces = swapped(rulebook, mission.pieces)
    marines = [name for name, piece in pieces.items() if piece.unit and known[piece.unit].kind == "marine"]
    if mission.generated:
        floor_plan, file = generate(
            mission.generated, rulebook.tiles, len(marines), Stream.named(seed, "hulk")
        )
        state = empty_hulk(rulebook, floor_plan, seed)
        squares = dict.fromkeys(pieces, state.terrain.place(GENERATED_PLACE)[0])
        squares.update(zip(marines, file, strict=True))
    else:
        state = empty_hulk(rulebook, floor_plan_of(mission, is_cut_by_shape=True), seed)
        squares = {name: found[0] for name, found in state.terrain.places}
    ranks = [known[pieces[name].unit or ""].rank for name in marines]
    seats = dict(zip(marines, dealt(ranks, rulebook.players), strict=True))
    for name, piece in pieces.items():
        add_piece(state, name, piece, squares[piece.held_by or name], seats.get(name, 0))
    return state


def dealt(ranks: Sequence[Rank], players: int) -> list[int]:
    """Gives each marine's seat, in even shares. One may move by a marine, to start at a later sergeant."""
    seats = min(players, len(ranks))
    starts = [ceil(seat * len(ranks) / seats) for seat in range(1, seats)]
    for leader in [place for place, rank in enumerate(ranks) if rank in ("sergeant", "captain")][1:]:
        if leader not in starts and (near := [start for start in starts if abs(start - leader) == 1]):
            starts[starts.index(near[0])] = leader
    return [sum(start <= place for start in starts) for place in range(len(ranks))]


def swapped(rulebook: Rulebook, pieces: Mapping[str, P]) -> dict[str, P]:
    found, units = dict(pieces), rulebook.content.units
    for swap in rulebook.mechanics.swaps:
        forces = {name: piece.unit for name, piece in found.items() if piece.unit}
        room = max(0, swap.at_most - sum(swap.counts(unit, units) for unit in forces.values()))
        for name in [name for name, unit in forces.items() if swap.takes_out(unit, units)][:room]:
            found[name] = found[name].model_copy(update={"unit": swap.becomes})
    return found


def empty_hulk(rulebook: Rulebook, floor_plan: FloorPlan, seed: int = 0) -> State:
    """Returns a state that has the hulk and the shuffled decks, and nobody aboard."""
    state = lay_out(rulebook, floor_plan)
    state.seed, state.streams = seed, {name: Stream.named(seed, name).state for name in STREAMS}
    stack = [value for value, count in rulebook.enemies.blips.items() for _ in range(count)]
    state.stack = state.chance("blips").shuffled(stack)
    state.reserves = dict(rulebook.enemies.specials) if rulebook.mechanics.blips_are_points else {}
    if rulebook.scenario.leader:
        state.reserves[rulebook.scenario.leader] = 1
    for side in cards.SIDES if rulebook.mechanics.cards else ():
        known = rulebook.content.cards.items()
        deck = [key for key, card in known if card.deck == side for _ in range(card.count)]
        state.decks[side] = state.chance(f"{side} cards").shuffled(deck)
    state.counters = starting_counters(rulebook.counters)
    state.changes = standing_changes(rulebook.variants.values())
    return state


def add_piece(state: State, name: str, piece: Piece, at: int, seat: int) -> None:
    if piece.unit:
        model = models.new_model(state, name, piece.unit, seat, at, FACINGS[piece.facing])
        ranks = state.unit(model).psi
        psi = state.chance("psi").choice(ranks) if ranks else 0
        state.put_model(model._replace(name=piece.name or f"{model.name} {name}", psi=psi))
        if piece.unit in state.reserves and piece.unit == state.rulebook.scenario.leader:
            state.reserves[piece.unit] = 0
    elif piece.object:
        state.objects[name] = Object(name, piece.object, None if piece.held_by else at, piece.held_by)
    elif value := piece.blip or blips.draw_value(state):
        state.blips[name], state.values[name] = Blip(name, at), value
