"""Hits, and the deaths and wreckage that they make."""

from derelict.core import ENEMIES, Barrier, End, Play
from derelict.crawl import ending, models, squads, stock, tokens, triggers
from derelict.crawl.exploring import breach, exposing, service_way
from derelict.crawl.table import Model, State, Token, events


def wound(state: State, piece: str, hits: int, side: int, by: str | None = None) -> Play[None]:
    """Deal hits on behalf of a side, and of a model if one dealt them."""
    victim = state.piece(piece) if hits > 0 else None
    if isinstance(victim, Model):
        state.emit(events.Hurt(victim.with_hits(max(0, victim.hits - hits)), min(hits, victim.hits)))
        if victim.hits <= hits:
            yield from ending.on_behalf_of(state, side, kill(state, piece, side, by))
        else:
            yield from triggers.trigger(state, "model_hurt", state.models[piece], at=victim.at)
            yield from triggers.trigger_hurt(state, victim, state.models.get(by or ""))
    elif isinstance(victim, Token):
        yield from wound_token(state, victim, hits, side, by)
    elif isinstance(victim, Barrier) and victim.hits > hits:
        state.emit(events.BarrierDamaged(victim._replace(hits=victim.hits - hits)))
    elif isinstance(victim, Barrier):
        yield from _break_down(state, victim, side, by)


def wound_token(state: State, token: Token, hits: int, side: int, by: str | None) -> Play[None]:
    """A token that the same shot has set off may be gone already, and can still count as destroyed."""
    token = state.tokens.get(token.id, token)
    if hits and token.hits <= hits:
        yield from ending.on_behalf_of(state, side, _destroy(state, token, side, by))
    elif hits and token.id in state.tokens:
        state.emit(events.TokenDamaged(token._replace(hits=token.hits - hits)))


def _destroy(state: State, token: Token, side: int, by: str | None) -> Play[None]:
    if token.id in state.tokens:
        tokens.remove(state, token.id, destroyed=True)
    seat = side if side >= 0 else None
    yield from triggers.trigger_own(state, "destroyed", token, state.models.get(by or ""), seat)


def kill(state: State, name: str, side: int, by: str | None = None) -> Play[None]:
    victim = state.models[name]._replace(hits=0, actions=0, overwatch=0, guard=0)
    state.emit(events.Killed(victim))
    seat = side if side >= 0 else None
    if victim.side == ENEMIES and seat is not None:
        squads.count_kill(state, seat)
        if killer := state.models.get(by or ""):
            state.emit(events.ModelChanged(killer._replace(kills=killer.kills + 1)))
    if victim.side == ENEMIES and victim.unit == state.rulebook.enemies.leader:
        state.emit(events.LeaderKilled())
    if victim.is_marine:
        squads.earn_command(state, victim.side, 1)
    if victim.encounter and not victim.made:
        stock.discard(state, victim.encounter)
    for item in tokens.held_by(state, name):
        tokens.drop(state, item.id, victim.at)
        yield from triggers.trigger_own(state, "bearer_dies", item, victim)
    killer = state.models.get(by or "")
    yield from triggers.trigger_own(state, "destroyed", victim, killer, seat)
    yield from triggers.trigger(state, "model_killed", killer, seat=seat, target=victim)
    models.forget(state, victim)
    yield from service_way.keep_goals_in_reach(state)


def _break_down(state: State, barrier: Barrier, side: int, by: str | None) -> Play[None]:
    state.emit(events.BarrierRemoved(barrier, destroyed=True))
    if barrier.kind == "door":
        yield from exposing.expose_behind_door(state, barrier.at, side, by)
    elif barrier.kind == "wall":
        yield from breach.break_through(state, barrier, max(side, 0), by)
    elif barrier.kind == "weak_wall":
        yield from breach.break_out(state, barrier, max(side, 0), by)
    else:
        opening = End(barrier.at - barrier.direction, barrier.direction)
        state.emit(events.EndsChanged(state.connections, (*state.openings, opening), state.exits))
