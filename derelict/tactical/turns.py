"""The order of play. Each function here takes the game from one rest to the next."""

from collections.abc import Callable
from functools import partial

from derelict.core import ENEMIES, Blip, GameOver, Order, Play, Question, QuestionKind, Stage, shared_turn
from derelict.core.orders import END_TURN, Action
from derelict.script import delays
from derelict.tactical import actions, blips, brood, cards, command, ending, options, specials, triggers
from derelict.tactical import context as contexts
from derelict.tactical.table import Model, State, events
from derelict.tactical.table.orders import BUY_CARD, DELEGATE, RELEASE, Command, HandOver, PlayCard
from derelict.tactical.table.steps import BLIP_POINTS
from derelict.tactical.table.values import points_of, shared_value

MOST_PLANS = 1000
"""This limit on a turn stops a brood to which a modder's rule gives its points back for ever."""


def question(state: State) -> Question | None:
    """What a game at rest asks, if it is waiting for a player."""
    if state.stage == "enemies" and not state.brood_is_automatic:
        return _to_its_seat(state, _brood_question(state))
    if state.stage != "orders":
        return None
    if state.rulebook.shared_turn:
        return shared_turn.question(state, partial(_own_orders, state))
    seat = state.player
    orders = _own_orders(state, seat)
    orders += [HandOver(other) for other in state.seats_aboard() if other != seat]
    return Question(
        seat, QuestionKind.TURN, f"Player {seat + 1}'s turn", [*orders, END_TURN], model=state.active
    )


def _brood_question(state: State) -> Question:
    orders: list[Order] = [one for piece in state.brood() for one in options.affordable(state, piece)]
    orders += cards.playable(state, "brood", "own_turn")
    orders += [] if state.brood_is_scripted else [DELEGATE]
    return Question(ENEMIES, QuestionKind.TURN, "The brood's turn", [*orders, END_TURN], model=state.active)


def _to_its_seat(state: State, asked: Question) -> Question:
    """The rules ask the brood as `ENEMIES`, and a person who plays it has a seat."""
    seat = state.rulebook.brood_seat
    return asked._replace(player=seat) if seat is not None and asked.player == ENEMIES else asked


def _own_orders(state: State, seat: int) -> list[Order]:
    view = state.for_seat(seat)
    orders: list[Order] = [one for marine in view.marines(seat) for one in options.affordable(view, marine)]
    orders += command.ways_to_pay(view, seat)
    orders += cards.playable(state, "marines", "own_turn")
    orders += [BUY_CARD] if cards.may_buy(state) else []
    return orders


def play(state: State, order: Order | None) -> Play[None]:
    """Carry out the answer to `question`, or play the next stretch."""
    stretch = _stretch(state, order)
    try:
        asked = next(stretch)
        while True:
            asked = stretch.send((yield from _answer(state, asked)))
    except StopIteration:
        return


def _answer(state: State, asked: Question) -> Play[Order]:
    if asked.player == ENEMIES and state.brood_is_automatic:
        return brood.answer(state.brood_view(), asked, state.seed)
    # Neither side may see what the other does with a chance, and then take back the order that gave it.
    interrupts = state.rulebook.keeps_secrets and (asked.player == ENEMIES) != state.enemy_turn
    state.reveals += interrupts
    order = yield _to_its_seat(state, asked)
    state.reveals += interrupts
    return order


def _stretch(state: State, order: Order | None) -> Play[None]:
    try:
        yield from _carry_out(state, order) if order else STAGES[state.stage](state)
        if not state.marines():
            raise GameOver
        if state.rulebook.shared_turn and state.stage == "orders" and not state.seats_to_end():
            yield from _end_marines_turn(state)
    except GameOver as ended:
        state.transient.is_ending = True
        ending.finish(state, ended.outcome)


def _carry_out(state: State, order: Order) -> Play[None]:
    if state.rulebook.shared_turn and not state.enemy_turn:
        order = shared_turn.take_up(state, order)
    if isinstance(order, Action):
        yield from actions.take(state, order)
    elif isinstance(order, PlayCard):
        yield from cards.play(state, "brood" if state.enemy_turn else "marines", order.card)
    elif isinstance(order, HandOver):
        state.emit(events.SeatChanged(order.seat, state.ended))
    elif isinstance(order, Command):
        state.emit(events.Commanded(order.model))
    elif order == RELEASE:
        state.emit(events.Commanded(None))
    elif order == BUY_CARD:
        cards.buy(state)
    elif order == DELEGATE:
        state.delegated_in = state.turn
    elif state.enemy_turn:
        _begin(state, "closing")
    elif state.rulebook.shared_turn:
        _give_up_points(state)
    else:
        yield from _pass_on(state)


def _begin(state: State, stage: Stage, *, new_turn: bool = False, new_round: bool = False) -> None:
    seat = state.player if stage != "opening" else min(state.seats_aboard(), default=0)
    state.emit(events.StageBegan(stage, state.round + new_round, state.turn + new_turn, seat))


def _start(state: State) -> Play[None]:
    yield from specials.pick(state)
    for side in cards.SIDES:
        cards.draw(state, side)
    yield from blips.reinforce(state, state.rulebook.scenario.blips.start)
    yield from triggers.trigger(state, "game_starts")
    yield from blips.convert_seen(state)
    _begin(state, "opening", new_turn=True)


def _open_round(state: State) -> Play[None]:
    yield from command.draw(state)
    cards.draw(state, "marines")
    _give_points(state, state.crew(), [])
    yield from triggers.trigger(state, "turn_starts")
    if state.delays:
        yield from delays.run_due(state, contexts.Context)
        yield from blips.convert_seen(state)
    _begin(state, "orders")


def _give_points(state: State, models: list[Model], waking: list[Blip]) -> None:
    ready = tuple([model._replace(actions=points_of(state, model)) for model in models])
    state.emit(events.PiecesChanged(ready, tuple([blip._replace(actions=BLIP_POINTS) for blip in waking])))


def _pass_on(state: State) -> Play[None]:
    """The turn ends once no player who has yet to end it has a marine with points."""
    ended = tuple(sorted({*state.ended, state.player}))
    waiting = [marine.side for marine in state.marines() if marine.actions and marine.side not in ended]
    state.emit(events.SeatChanged(min(waiting), ended) if waiting else events.SeatChanged(state.player))
    if not waiting:
        yield from _end_marines_turn(state)


def _give_up_points(state: State) -> None:
    """Ends one seat's part of a shared turn. Its marines may still act on command points."""
    spent = [marine._replace(actions=0) for marine in state.marines(state.player) if marine.actions]
    state.emit(events.PiecesChanged(tuple(spent)))
    state.emit(events.SeatDone(state.player))


def _end_marines_turn(state: State) -> Play[None]:
    if state.commanded:
        state.emit(events.Commanded(None))
    yield from triggers.trigger(state, "turn_ends")
    yield from cards.discard_down(state, "marines")
    _end_turn(state)
    _begin(state, "enemy_opening", new_turn=True)


def _end_turn(state: State, *, with_round: bool = False) -> None:
    spent = tuple([model._replace(actions=0) for model in state.models.values() if model.actions])
    spent_blips = tuple([blip._replace(actions=0) for blip in state.blips.values() if blip.actions])
    state.emit(events.PiecesChanged(spent, spent_blips))
    state.cards_played = state.plans_made = 0
    if state.free_shot:
        state.emit(events.FreeShotChanged(None))
    over = ("turn_ends", "round_ends") if with_round else ("turn_ends",)
    lasting = tuple(
        change._replace(until="turn_ends") if change.until == "full_turn_ends" else change
        for change in state.changes
        if change.until not in over
        and (change.owner in state.models or change.owner in ("squads", "enemies"))
    )
    if lasting != state.changes:
        state.emit(events.ModifiersChanged(lasting))


def _open_brood_turn(state: State) -> Play[None]:
    state.reveals += state.rulebook.keeps_secrets  # The brood's undo must not reach into the marines' turn.
    cards.draw(state, "brood")
    _give_points(state, state.enemies(), list(state.blips.values()))
    due = state.rulebook.scenario.blips.in_round(state.round)
    yield from blips.reinforce(state, shared_value(state, "reinforcements", due))
    yield from triggers.trigger(state, "enemy_turn_starts")
    _begin(state, "enemies")


def _brood_acts(state: State) -> Play[None]:
    """Gives the automatic brood's next answers to its turn's question: a card, one plan, or the end."""
    if card := brood.card_to_play(cards.playable(state, "brood", "own_turn")):
        yield from _carry_out(state, card)
        return
    state.plans_made += 1
    plan = brood.next_plan(state.brood_view()) if state.plans_made <= MOST_PLANS else []
    if not plan:
        yield from _carry_out(state, END_TURN)
    for number, order in enumerate(plan):
        cost = options.cost_of(state, order)
        piece = state.models.get(order.model) or state.blips.get(order.model)
        if cost is None or piece is None or cost > piece.actions:
            assert number, f"the brood cannot {order}"
            return
        state.reveals += 1  # What the brood does cannot be looked at and then undone.
        yield from actions.take(state, order, cost)


def _status(state: State) -> Play[None]:
    yield from triggers.trigger(state, "enemy_turn_ends")
    yield from cards.discard_down(state, "brood")
    ending.check(state)
    _end_turn(state, with_round=True)
    state.emit(events.CommandChanged(0, 0, "lapsed"))
    state.emit(events.HoldingChanged(False))
    stood_down = [
        one._replace(overwatch=False, guard=False, jammed=False, aim=None) for one in state.marines()
    ]
    others = [one._replace(aim=None) for one in state.models.values() if one.aim and not one.is_marine]
    state.emit(events.PiecesChanged((*stood_down, *others)))
    state.emit(events.MarkersRemoved())
    yield from blips.convert_seen(state)
    _begin(state, "opening", new_turn=True, new_round=True)


STAGES: dict[Stage, Callable[[State], Play[None]]] = {
    "start": _start,
    "opening": _open_round,
    "enemy_opening": _open_brood_turn,
    "enemies": _brood_acts,
    "closing": _status,
}
