"""The order of play. Each function here takes the game from one rest to the next."""

from collections.abc import Callable
from functools import partial

from derelict.core import ENEMIES, GameOver, Order, Play, Question, QuestionKind, Stage, shared_turn
from derelict.core.orders import END_TURN, Action, EndTurn
from derelict.crawl import (
    actions,
    command,
    ending,
    gifts,
    moving,
    starting_pieces,
    statuses,
    stock,
    tokens,
    triggers,
    unfinished,
    using,
    warned_attacks,
)
from derelict.crawl import context as contexts
from derelict.crawl.combat import melee
from derelict.crawl.enemy import acting, behaviour, blip_actions, blips, threat
from derelict.crawl.enemy.routes import Routes
from derelict.crawl.exploring import exposing
from derelict.crawl.table import Model, State, View, events
from derelict.crawl.table.orders import Command, GiveItem, GivePoint, Melee
from derelict.crawl.table.values import actions_of, move_of
from derelict.script import delays


def question(view: View) -> Question | None:
    """What a game at rest asks, if it is waiting for a player."""
    if view.stage != "orders":
        return None
    if view.rulebook.shared_turn:
        return shared_turn.question(view, partial(_own_orders, view), partial(unfinished.question, view))
    orders = _actions(view, view.player)
    for squad in view.squads:
        orders += command.commands(view, squad.seat)
        if squad.seat != view.player:
            orders += command.free_actions(view, view.commanded(squad.seat))
    orders += gifts.on_offer(view, view.player)
    orders.append(END_TURN)
    return Question(
        view.player, QuestionKind.TURN, f"Player {view.player + 1}'s turn", orders, model=view.active
    )


def _actions(view: View, seat: int) -> list[Order]:
    menu = None
    only = view.active if view.rulebook.play_passes else None
    orders: list[Order] = []
    for model in view.commanded(seat):
        if model.actions and only in (None, model.id):
            menu = menu or actions.ActionLister(view, seat)
            orders += menu.actions(model, move_of(view, model))
        else:
            orders += using.uses(view, model, only_free=True)
    return orders


def _own_orders(view: View, seat: int) -> list[Order]:
    """A squad that has ended a shared turn may still do all that it could in another's turn."""
    is_acting = seat in view.seats_to_end()
    own = _actions(view, seat) if is_acting else command.free_actions(view, view.commanded(seat))
    return [*own, *command.commands(view, seat), *gifts.on_offer(view, seat)]


def play(state: State, order: Order | None) -> Play[None]:
    """Carry out the answer to `question`, or play the next stretch that needs no player."""
    try:
        yield from _carry_out(state, order) if order else STAGES[state.stage](state)
        while state.transient.exits_reached:
            yield from starting_pieces.place(state, "exits", *state.transient.exits_reached.pop(0))
        yield from blips.look(state)
        if state.delays:
            warned_attacks.stop_the_disturbed(state)
        ending.check(state)
        if state.rulebook.shared_turn and state.stage == "orders" and not state.seats_to_end():
            yield from _end_all_turns(state)
            ending.check(state)
    except GameOver as ended:
        yield from ending.finish(state, ended.outcome)


def _carry_out(state: State, order: Order) -> Play[None]:
    if state.rulebook.shared_turn:
        order = shared_turn.take_up(state, order)
        if (yield from unfinished.finish(state, order)):
            return
    may_wait = moving.is_sharing(state, state.player)
    if mover := state.free_melee:
        state.emit(events.FreeMeleeChanged(None))
    if isinstance(order, Melee) and order.model == mover:
        yield from ending.on_behalf_of(state, state.player, melee.fight(state, order.model, order.target))
    elif isinstance(order, Command):
        yield from command.buy_action(state, order.model, may_wait=may_wait)
    elif isinstance(order, GiveItem | GivePoint):
        gifts.give(state, order)
    elif isinstance(order, Action):
        if not actions.is_free(order):
            _spend_action(state, order.model)
        yield from actions.perform(state, order, move_of(state, state.models[order.model]), may_wait=may_wait)
    if state.rulebook.shared_turn:
        if isinstance(order, EndTurn):
            for model in state.commanded(state.player):
                _forfeit_actions(state, model.id)
            state.emit(events.SeatDone(state.player))
    elif state.rulebook.play_passes:
        yield from _pass_play(state, is_done=isinstance(order, EndTurn))
    elif isinstance(order, EndTurn) or not state.marines(state.player):
        yield from _end_turn(state, state.player)
        _open_next(state, state.player)


def _spend_action(state: State, name: str) -> None:
    if state.active != name:
        _forfeit_actions(state, state.active)
        state.emit(events.Activated(name))
    model = state.models[name]
    state.emit(events.ModelChanged(model.with_actions(model.actions - 1)))


def _forfeit_actions(state: State, name: str | None) -> None:
    if (model := state.models.get(name or "")) and model.actions:
        state.emit(events.ModelChanged(model.with_actions(0)))


def _end_turn(state: State, seat: int) -> Play[None]:
    yield from triggers.trigger(state, "turn_ends", seat=seat)
    for model in state.commanded(seat):
        _forfeit_actions(state, model.id)
    _expire(state, "turn_ends")


def _pass_play(state: State, *, is_done: bool) -> Play[None]:
    """All turns run together. Ending gives up the active model's actions, or else the whole squad's."""
    if is_done:
        for name in [state.active] if state.active else [model.id for model in state.commanded(state.player)]:
            _forfeit_actions(state, name)
    elif state.active is None or (state.active in state.models and state.models[state.active].actions):
        return
    after = state.turn_order.index(state.player) + 1
    for seat in state.turn_order[after:] + state.turn_order[:after]:
        if seat in state.seats_aboard() and any(model.actions for model in state.commanded(seat)):
            _begin(state, "orders", player=seat)
            return
    yield from _end_all_turns(state)


def _end_all_turns(state: State) -> Play[None]:
    if state.unfinished:
        state.emit(events.UnfinishedChanged(()))
    for seat in state.seats_aboard():
        yield from _end_turn(state, seat)
    _begin(state, "enemy_opening", new_turn=True)


def _begin(
    state: State, stage: Stage, *, player: int | None = None, new_turn: bool = False, new_round: bool = False
) -> None:
    seat = state.player if player is None else player
    state.emit(events.StageBegan(stage, state.round + new_round, state.turn + new_turn, seat))


def _seats_after(view: View, seat: int | None) -> list[int]:
    start = 0 if seat is None else view.turn_order.index(seat) + 1
    return [later for later in view.turn_order[start:] if later in view.seats_aboard()]


def _open_next(state: State, after: int | None, *, new_round: bool = False) -> None:
    if seats := _seats_after(state, after):
        _begin(state, "opening", player=seats[0], new_turn=True, new_round=new_round)
    elif state.seats_aboard():
        _begin(state, "enemy_opening", new_turn=True)


def _expire(state: State, *moments: str) -> None:
    kept = tuple([change for change in state.changes if change.until not in moments])
    if kept != state.changes:
        state.emit(events.ModifiersChanged(kept))


def _start_game(state: State) -> Play[None]:
    stock.add_threat(state, state.rulebook.starting_threat)
    yield from starting_pieces.place_at_start(state)
    yield from triggers.trigger(state, "game_starts")
    _open_next(state, None)


def _open_turn(state: State) -> Play[None]:
    seat = state.player
    command.roll_for_command(state, seat)
    yield from tokens.retry_crowded_out(state, seat)
    yield from triggers.trigger(state, "turn_starts", seat=seat)
    if state.delays:
        yield from delays.run_due(state, contexts.Context, _seats_after(state, seat))
    for model in state.commanded(seat):
        yield from exposing.look_around(state, model.id)
    for model in state.commanded(seat):
        state.emit(events.ModelChanged(model.with_actions(actions_of(state, model))))
    if state.rulebook.turns_overlap and not _seats_after(state, seat):
        _begin(state, "orders", player=next(iter(_seats_after(state, None)), seat))
    elif state.rulebook.turns_overlap or seat not in state.seats_aboard():
        _open_next(state, seat)
    else:
        _begin(state, "orders")


def _open_enemy_turn(state: State) -> Play[None]:
    yield from triggers.trigger(state, "enemy_turn_starts")
    yield from warned_attacks.land(state)
    routes = Routes(state)

    def place_in_queue(enemy: Model) -> tuple[bool, int, int]:
        return not behaviour.in_force(state, enemy).draws_fire, routes.distance(enemy.at), enemy.at

    enemies = [model for model in state.models.values() if model.side == ENEMIES]
    state.queue = tuple([one.id for one in sorted(enemies, key=place_in_queue)])
    _begin(state, "enemies")


def _activate_next(state: State) -> Play[None]:
    if not state.queue:
        _begin(state, "threat" if state.stage == "enemies" else "closing")
        return
    name, state.queue = state.queue[0], state.queue[1:]
    if name in state.blips:
        yield from blip_actions.act(state, name)
    elif name in state.models:
        yield from acting.act(state, name, actions_of(state, state.models[name]))


def _raise_threat(state: State) -> Play[None]:
    if threat.raise_threat(state):
        yield from triggers.trigger(state, "pool_released")
    routes = Routes(state, marines_only=True)
    waiting = sorted(
        state.blips.values(), key=lambda one: (routes.distance(one.at) + (one.outside is not None), one.at)
    )
    state.queue = tuple([blip.id for blip in waiting])
    _begin(state, "blips")


def _close_round(state: State) -> Play[None]:
    for model in state.commanded():
        if model.overwatch or model.guard:
            state.emit(events.ModelChanged(model._replace(overwatch=0, guard=0)))
    if state.fires:
        state.emit(events.FiresOut())
    _expire(state, "turn_ends", "round_ends")
    yield from triggers.trigger(state, "enemy_turn_ends")
    if state.statuses:
        yield from statuses.wear_off(state)
    ending.check(state)
    _open_next(state, None, new_round=True)


STAGES: dict[Stage, Callable[[State], Play[None]]] = {
    "start": _start_game,
    "opening": _open_turn,
    "enemy_opening": _open_enemy_turn,
    "enemies": _activate_next,
    "threat": _raise_threat,
    "blips": _activate_next,
    "closing": _close_round,
}
