"""Wounds, saves and deaths."""

from derelict.core import ENEMIES, Barrier, Blip, Dice, Play
from derelict.tactical import blips, objects, triggers
from derelict.tactical.combat.aiming import Victim, caught_in
from derelict.tactical.table import Model, State, events
from derelict.tactical.table.values import save_of


def hazard(
    state: State, title: str, by: str | None, victim: Victim, needs: int, kind: events.Contest = "hazard"
) -> Play[None]:
    """Rolls one die, which destroys the victim if it shows `needs` or more."""
    dice = state.roll(1)
    show(state, kind, by, title, victim, dice, needs, dice[0] >= needs)
    if dice[0] >= needs:
        yield from harm(state, victim.id, by, destroys=True)


def show(
    state: State,
    kind: events.Contest,
    by: str | None,
    title: str,
    victim: Victim,
    dice: Dice,
    needs: int,
    hits: bool,
) -> None:
    name = state.name_of(victim)
    state.emit(events.Struck(kind, by, title, victim.id, name, victim.at, dice, (), int(hits), needs=needs))
    # Every roll against a piece comes by here, and any attack takes a turret off overwatch.
    turret = state.models.get(victim.id)
    if turret and turret.overwatch and not turret.is_marine:
        state.emit(events.ModelChanged(turret._replace(overwatch=False)))


def harm(state: State, name: str, by: str | None, *, destroys: bool = False) -> Play[None]:
    """Deals one wound, or with `destroys` all of them. A save ignores either."""
    piece = state.piece(name)
    if isinstance(piece, Barrier):
        state.emit(events.BarrierRemoved(piece, True))
    elif isinstance(piece, Blip):
        value = blips.use_up(state, name)
        state.emit(events.BlipDestroyed(piece, value))
        _count_kills(state, by, value, False)
    elif isinstance(piece, Model):
        yield from triggers.trigger(state, "model_hit", piece, looks=False)
        if (model := state.models.get(name)) is None or _saves(state, model):
            return
        if model.hits > 1 and not destroys:
            state.emit(events.Hurt(model._replace(hits=model.hits - 1), 1))
        else:
            yield from kill(state, name, by)


def _saves(state: State, model: Model) -> bool:
    if not (needs := save_of(state, model)):
        return False
    (die,) = state.roll(1)
    state.emit(events.SaveRolled(model, die, needs))
    return die >= needs


def kill(state: State, name: str, by: str | None) -> Play[None]:
    model = state.models[name]
    objects.drop_all(state, model)
    state.emit(events.Killed(model._replace(hits=0, actions=0)))
    if model.side == ENEMIES:
        _count_kills(state, by, 1, model.unit == state.rulebook.scenario.leader)
    yield from triggers.trigger(state, "model_killed", state.models.get(by or ""), model, looks=False)


def crush(state: State, square: int, by: str) -> Play[None]:
    """Nothing is saved from a falling marine, since he needs its square."""
    for victim in caught_in(state, (square,), doors=square in state.closed_doors()):
        yield from kill(state, victim.id, by) if isinstance(victim, Model) else harm(state, victim.id, by)


def _count_kills(state: State, by: str | None, kills: int, is_leader: bool) -> None:
    state.emit(events.KillsCounted(state.kills + kills, state.leader_dead or is_leader))
    if (killer := state.models.get(by or "")) and killer.side >= 0:
        state.emit(events.ModelChanged(killer._replace(kills=killer.kills + kills)))
