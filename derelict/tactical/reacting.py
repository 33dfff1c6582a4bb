"""What an enemy's action that is seen sets off: overwatch, and an action for command points."""

from collections.abc import Collection

from derelict.core import PASS, Order, Play, Question, QuestionKind
from derelict.core.orders import HOLD, Action, Shoot, Use
from derelict.tactical import actions, blips, cards, options, using
from derelict.tactical.combat import shooting
from derelict.tactical.table import Model, State, events, orders, sight


def react(state: State, enemy: Model, order: Action | None, unplaced: Collection[int] = ()) -> Play[None]:
    """With no order, the enemy has just been placed, before any that stand on the `unplaced` squares."""
    watchers = [] if isinstance(order, orders.Leave) else sight.watchers(state, enemy.at, unplaced)
    seats = [model.side for model in watchers if model.is_marine]
    jams = yield from shooting.overwatch(state, enemy.id, watchers, unplaced)
    yield from blips.convert_seen(state)
    if seats and state.enemy_turn and state.stage != "closing":
        has_come = order is None or isinstance(order, orders.Step)
        is_close = enemy.id in state.models and sight.is_beside_marine(state, enemy.at)
        is_urgent = jams > 0 or (has_come and is_close)
        if is_urgent or not state.holding:
            kind = QuestionKind.ATTACKED if is_urgent else QuestionKind.SIGHTED
            yield from _offer(state, enemy, seats, kind)


def _offer(state: State, enemy: Model, seeing: list[int], kind: QuestionKind) -> Play[None]:
    """Offers the marines one action for command points, and any cards and free actions beside it.

    A person who plays the brood must not learn that they have none, so then they are asked all the same.
    """
    willing = [seat for seat in state.seats_aboard() if state.rulebook.setup.seats[seat].ask != "never"]
    willing.sort(key=lambda seat: seat not in seeing)
    keeps_secrets = state.rulebook.keeps_secrets
    while willing:
        able = {seat: found for seat in willing if (found := _actions_of(state, seat)) or keeps_secrets}
        playable = cards.playable(state, "marines", "enemy_acts", enemy)
        if not able and not playable:
            return
        seat = next(iter(able), willing[0])
        others = [orders.HandOver(other) for other in able if other != seat]
        offer = "Spend command points?" if state.command or keeps_secrets else "Take a free action?"
        prompt = f"{enemy.name} is seen. " + (offer if able else "Play a card?")
        choices = [*able.get(seat, ()), *playable, *others, PASS, HOLD]
        order = yield Question(seat, kind, prompt, choices, PASS, enemy.id)
        if isinstance(order, orders.HandOver):
            willing.sort(key=lambda seat: seat != order.seat)
        elif isinstance(order, orders.PlayCard):
            yield from cards.play(state, "marines", order.card, enemy)
        elif isinstance(order, Use) and order.free:
            yield from actions.take(state, order)
        else:
            yield from _carry_out(state, order)
            return


def _actions_of(state: State, seat: int) -> list[Action]:
    marines = state.marines(seat)
    if not state.command:
        return [use for marine in marines for use, _ in using.uses(state, marine, free=True)]
    return [order for marine in marines for order in options.affordable(state, marine)]


def _carry_out(state: State, order: Order) -> Play[None]:
    if order == HOLD:
        state.emit(events.HoldingChanged(True))
    elif isinstance(order, Action):
        yield from actions.take(state, order)
    if marine := state.models.get(state.free_shot or ""):
        shots = [one for one, cost in options.priced(state, marine) if isinstance(one, Shoot) and not cost]
        prompt = f"{marine.name} may fire as he moves"
        asking = Question(marine.side, QuestionKind.FREE_SHOT, prompt, [*shots, PASS], PASS, marine.id)
        if shots and isinstance(shot := (yield asking), Shoot):
            yield from actions.take(state, shot)
    if state.free_shot:
        state.emit(events.FreeShotChanged(None))
