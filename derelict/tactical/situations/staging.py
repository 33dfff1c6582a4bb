"""Laying a tactical situation out. Nothing that is laid here triggers anything."""

from dataclasses import replace

from derelict.core import ENEMIES, UNLISTED, Barrier, Change, outward, way_through
from derelict.script import game_counter
from derelict.script.situation import UNLISTED_BLIPS, weapon_id
from derelict.tactical import models, starting
from derelict.tactical.cards import SIDES
from derelict.tactical.definitions.missions import Mission
from derelict.tactical.definitions.plans import ENTRY
from derelict.tactical.laying.drawn import floor_plan_of
from derelict.tactical.situations.definition import Piece, Situation
from derelict.tactical.table import Arm, Rulebook, State
from derelict.tactical.table.steps import BLIP_POINTS
from derelict.tactical.table.values import points_of
from derelict.tactical.words.goals import HoldOut

NO_MISSION = Mission(
    name="Situation", pieces={}, goal=(HoldOut(rounds=200),), last_round=200, exits_for=("marines", "enemies")
)


def stage(rulebook: Rulebook, situation: Situation, scripted: bool) -> State:
    chart, places = floor_plan_of(situation, is_cut_by_shape=False), situation.places
    entries = {
        places[name]: ENTRY for name, piece in situation.pieces.items() if piece.waiting and name in places
    }
    state = starting.empty_hulk(
        _with_own_parts(rulebook, situation), chart._replace(marks=chart.marks | entries)
    )
    start = situation.start
    state.stack, state.stacked_dice = situation.blips + UNLISTED_BLIPS, situation.dice
    state.round, state.command, state.kills, state.turn = start.round, start.command, start.kills, 1
    state.stage = "orders" if start.turn == "marines" else "enemies" if start.turn == "brood" else "opening"
    state.counters |= {game_counter(name): value for name, value in start.counters.items()}
    state.reserves = state.reserves if start.specials is None else dict(start.specials)
    for name, piece in starting.swapped(state.rulebook, situation.pieces).items():
        _add_piece(state, name, piece, places[piece.held_by or name])
    state.hand, state.brood_hand = start.hands.marines, start.hands.brood
    state.enemy_cards = len(state.brood_hand)
    for side in SIDES:
        listed = getattr(situation.cards, side)
        state.decks[side] = listed + ((UNLISTED,) * bool(listed) if scripted else state.decks.get(side, ()))
    state.scripted, state.brood_is_scripted = scripted, scripted and situation.brood == "scripted"
    state.come_to_rest()
    return state


def _with_own_parts(rulebook: Rulebook, situation: Situation) -> Rulebook:
    """Adds the weapons that a situation makes up, and an empty scenario if it names none."""
    weapons = {weapon_id(name): piece.weapon for name, piece in situation.pieces.items() if piece.weapon}
    changes = {"weapons": rulebook.content.weapons | weapons} | (
        {} if situation.mission else {"missions": {"": NO_MISSION}}
    )
    return replace(rulebook, content=rulebook.content.model_copy(update=changes))


def _add_piece(state: State, name: str, piece: Piece, at: int) -> None:
    if piece.door:
        door = Barrier(name, "door", at, 1, way_through(at, state.terrain.floor), piece.door == "open")
        state.put_barrier(door._replace(kind="bulkhead") if piece.door == "bulkhead" else door)
        return
    starting.add_piece(state, name, piece, at, piece.player - 1)
    way_out = (outward(at, state.terrain.floor) or 0) if piece.waiting else 0
    if blip := state.blips.get(name):
        points = BLIP_POINTS * state.enemy_turn if piece.points is None else piece.points
        state.blips[name] = blip._replace(actions=points, outside=at + way_out if way_out else None)
    elif model := state.models.get(name):
        is_due = state.stage != "opening" and state.enemy_turn == (model.side == ENEMIES)
        points = points_of(state, model) * is_due if piece.points is None else piece.points
        model = model._replace(at=at + way_out, facing=-way_out or model.facing, actions=points)
        hits = piece.hits or model.hits
        model = model._replace(hits=piece.hits_left or hits, full_hits=hits)
        if piece.weapon:
            model = model._replace(arms=(Arm(weapon_id(name), piece.weapon.shots),))
        stats = piece.model_dump(include={"defense", "melee"}, exclude_none=True)
        state.changes += tuple(Change("", name, value, set=number) for value, number in stats.items())
        if arm := next((arm for arm in model.arms if arm.shots is not None), None):
            shots = arm.shots if piece.shots is None else piece.shots
            model = models.with_arm(model, arm._replace(shots=shots, reloads=piece.reloads))
        given = piece.model_dump(include={"psi", "jammed", "overwatch", "guard"}, exclude_none=True)
        state.put_model(model._replace(**given))
