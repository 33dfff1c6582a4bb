"""Laying a situation out on a table. Nothing that is laid here triggers anything."""

from dataclasses import replace

from derelict.core import DIRECTIONS, ENEMIES, NOBODY, UNLISTED, Barrier, Blip, Hulk, Section, Table, position
from derelict.core.shapes import End, kind_of, outward, read_drawing, way_through
from derelict.crawl import models, starting, statuses, stock, tokens
from derelict.crawl.combat.fighters import DOOR_HITS
from derelict.crawl.definitions.scenarios import Scenario
from derelict.crawl.enemy.entry_points import dead_ends
from derelict.crawl.exploring import laying
from derelict.crawl.situations.definition import Piece, Situation
from derelict.crawl.table import LEADER, Arm, Honor, Marker, Rulebook, State, Token, Transient, squad_id
from derelict.crawl.table.values import actions_of
from derelict.crawl.words.goals import MarinesOut
from derelict.script import game_counter
from derelict.script.situation import UNLISTED_BLIPS, weapon_id

NO_SCENARIO = Scenario(name="Situation", goal=(MarinesOut(),))


def stage(rulebook: Rulebook, situation: Situation, scripted: bool) -> State:
    columns, rows = zip(*map(position, situation.floor), strict=True)
    margin = situation.margin
    table = Table(-margin, -margin, max(columns) + margin, max(rows) + margin)
    state = starting.empty_table(_with_own_parts(rulebook, situation), table)
    state.scripted, state.service_ways = scripted, situation.service_way
    state.turn_order, state.round = tuple(range(situation.players)), situation.start.round
    _lay_floor(state, situation)
    _stack_decks(state, situation)
    places = situation.places
    for name, piece in sorted(situation.pieces.items(), key=lambda entry: entry[1].unit is None):
        _add_piece(state, name, piece, places[piece.held_by or name])
        state.counters |= {f"{name}.{key}": value for key, value in piece.counters.items()}
    for name, piece in situation.pieces.items():
        if piece.waiting and name in state.blips:
            ends = (*state.connections, *state.openings, *dead_ends(state))
            at = state.blips[name].at
            state.blips[name] = Blip(name, at, next((end.outside for end in ends if end.square == at), at))
    _set_start(state, situation)
    state.transient = Transient()
    return state


def _with_own_parts(rulebook: Rulebook, situation: Situation) -> Rulebook:
    """Adds the weapons that a situation makes up, and an empty scenario if it names none."""
    weapons = {weapon_id(name): piece.weapon for name, piece in situation.pieces.items() if piece.weapon}
    changes: dict[str, object] = {"weapons": rulebook.content.weapons | weapons}
    if situation.scenario is None:
        changes["scenarios"] = {rulebook.setup.scenario: NO_SCENARIO}
    seats = tuple(seat._replace(doctrine=situation.doctrine) for seat in rulebook.setup.seats)
    return replace(
        rulebook,
        content=rulebook.content.model_copy(update=changes),
        setup=rulebook.setup._replace(seats=seats),
    )


def _lay_floor(state: State, situation: Situation) -> None:
    floor = situation.floor
    letters = read_drawing(situation.sections) or dict.fromkeys(floor, "1")
    ends = {situation.places[name] for name, piece in situation.pieces.items() if piece.end}
    ends |= {at for at, mark in floor.items() if mark == "+" or (mark == "D" and _is_tip(at, floor))}
    state.connections = tuple(End(at, outward(at, floor) or 0) for at in sorted(ends))
    sections = []
    for number, letter in enumerate(dict.fromkeys(letters.values())):
        squares = tuple(at for at in floor if letters[at] == letter)
        joints = [
            End(at, way) for at in squares for way in DIRECTIONS if letters.get(at + way, letter) != letter
        ]
        own_ends = (*joints, *(end for end in state.connections if end.square in squares))
        sections.append(
            Section(
                number,
                situation.laid_from.get(letter, ""),
                kind_of(squares),
                squares,
                own_ends,
                joints[0].square if joints else None,
            )
        )
    state.hulk = Hulk(tuple(sections))
    for at, mark in floor.items():
        if mark == "D" and "D" not in situation.pieces:
            laying.add_door(state, End(at, way_through(at, floor)))
    for section in sections:
        laying.add_walls(state, section)


def _is_tip(square: int, floor: dict[int, str]) -> bool:
    return sum(square + way in floor for way in DIRECTIONS) == 1


def _stack_decks(state: State, situation: Situation) -> None:
    start, stop = situation.start, (UNLISTED,) if state.scripted else ()
    state.stacked_dice = situation.dice
    state.tile_deck = situation.tiles + (() if "tiles" in start.exhausted else stop + state.tile_deck)
    state.token_deck = situation.tokens + (() if "tokens" in start.exhausted else stop + state.token_deck)
    state.supply = situation.blips + (() if "blips" in start.exhausted else UNLISTED_BLIPS)
    state.pool = (1,) * start.threat
    if situation.enemies is None:
        state.reserves = {}
    elif LEADER in situation.blips:
        state.reserves[state.rulebook.enemies.leader] = 0
    buffers = state.stock.buffers if start.buffers is None else start.buffers
    state.stock = stock.counted(state)._replace(discards=start.discards, buffers=buffers)


def _add_piece(state: State, name: str, piece: Piece, at: int) -> None:
    floor = state.hulk.floor
    if piece.unit:
        _add_model(state, name, piece, piece.unit, at)
    elif piece.encounter:
        _add_token(state, name, piece, piece.encounter, at)
    elif piece.blip is not None:
        state.blips[name], state.values[name] = Blip(name, at), piece.blip
    elif piece.door or piece.end == "door":
        hits = piece.hits or (1 if piece.door == "damaged" else DOOR_HITS)
        state.put_fixture(Barrier(name, "door", at, hits, way_through(at, floor), piece.door == "open"))
    elif piece.end and piece.end != "connection":
        end = End(at, way_through(at, floor))
        state.connections = tuple(other for other in state.connections if other != end)
        state.exits += (end,) * (piece.end == "exit")
        state.openings += (end,) * (piece.end == "opening")
        if piece.end == "dead_end":
            laying.add_dead_end(state, end)
            state.put_fixture(state.barriers[end.outside]._replace(id=name))
    elif piece.marker == "objective" and at in floor:
        encounter = state.rulebook.scenario.setup.objectives.encounter or piece.marker
        _add_token(state, name, piece.model_copy(update={"face": "up"}), encounter, at)
        state.put_fixture(state.tokens[name]._replace(objective=True))
    elif piece.marker:
        state.markers += (Marker(piece.marker, at),)


def _add_model(state: State, name: str, piece: Piece, unit: str, at: int) -> None:
    stats = state.rulebook.content.units[unit]
    is_nobodys = stats.kind == "machine" and not stats.unobtrusive
    side = ENEMIES if stats.kind == "enemy" else NOBODY if is_nobodys else piece.player - 1
    model = models.new_model(state.rulebook.content, name, unit, side, at)
    overrides = piece.model_dump(include={"defense", "melee", "hits", "command", "move"}, exclude_none=True)
    profile = model.profile._replace(**overrides)
    arms = [Arm(weapon_id(name), piece.weapon.shots)] if piece.weapon else list(model.arms)
    if arms:
        arms[0] = arms[0]._replace(
            jammed=piece.jammed, shots=arms[0].shots if piece.shots is None else piece.shots
        )
    model = model._replace(name=f"{model.name} {name}", profile=profile, hits=piece.hits_left or profile.hits)
    state.put_model(
        model._replace(arms=tuple(arms), overwatch=piece.overwatch, guard=piece.guard, asleep=piece.asleep)
    )
    models.start(state, model)
    for status in piece.statuses:
        statuses.put_on(state, model, status, None)


def _add_token(state: State, name: str, piece: Piece, encounter: str, at: int) -> None:
    state.faces[name] = encounter
    state.put_fixture(Token(name, at))
    if piece.face == "down" and not piece.held_by:
        return
    token = tokens.turn_up(state, name)
    definition = state.encounter(token)
    if hits := piece.hits_left or piece.hits:
        state.put_fixture(token._replace(hits=hits))
    if piece.held_by:
        is_borne = definition.item and definition.item.held_by == "model"
        tokens.hold(state, name, piece.held_by if is_borne else squad_id(state.models[piece.held_by].side))
        if encounter == state.rulebook.scenario.setup.objectives.encounter:
            state.put_fixture(state.tokens[name]._replace(objective=True))
    elif definition.becomes and (model := tokens.become_model(state, token, piece.player - 1)):
        arms = tuple(arm._replace(jammed=piece.jammed) for arm in model.arms)
        state.put_model(model._replace(hits=hits or model.hits, arms=arms))


def _set_start(state: State, situation: Situation) -> None:
    start = situation.start
    state.squads = tuple(
        squad._replace(
            began=len(state.marines(squad.seat)),
            command=sum(start.command[squad.seat : squad.seat + 1]),
            honor=tuple(
                Honor("Before", points) for points in start.honor[squad.seat : squad.seat + 1] if points
            ),
            has_crossing=start.crossing,
        )
        for squad in state.squads
    )
    state.counters |= {game_counter(name): value for name, value in start.counters.items()}
    state.fires = {state.hulk.floor[situation.places[name]]: NOBODY for name in start.burning}
    state.objectives_done = start.objectives_done
    if start.turn == "command" and not situation.from_the_start:
        state.stage, state.turn = "opening", 1
    elif not situation.from_the_start:
        state.stage, state.turn = "orders", 1
        for model in state.commanded(None if state.rulebook.turns_overlap else 0):
            state.put_model(model._replace(actions=actions_of(state, model)))
