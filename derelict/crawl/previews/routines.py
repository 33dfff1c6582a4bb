"""Chores that take many ordinary orders: going on overwatch, following a leader and battering a door.

A routine yields one order at a time, and looks at the game again after each.
"""

from collections.abc import Callable, Iterable, Iterator

from derelict.core import PASS, Event, Order, Question, QuestionKind, walk_distances
from derelict.core.orders import END_TURN, Action, Guard, Overwatch
from derelict.crawl import actions, reach
from derelict.crawl.previews.attacks import Attack, attacks_on
from derelict.crawl.previews.walks import Walk, walk
from derelict.crawl.table import Model, View, events
from derelict.crawl.table.orders import FOCUS, Move

Look = Callable[[], tuple[View, Question]]
Routine = Iterator[Order]
CLOSE_ENOUGH = 1
"""A follower keeps his second action sooner than gain so few steps with it."""
UNEVENTFUL = (
    events.ModelChanged, events.Stepped, events.Activated, events.TookOverwatch, events.TookGuard,
    events.RuleFired, events.CounterSet, events.StockChanged, events.TurnedToSeat,
    events.FreeMeleeChanged, events.UnfinishedChanged,
)  # fmt: skip
BATTERING = (events.Fired, events.Contested, events.Focused, events.BarrierDamaged)


def is_news(happened: Iterable[Event], expected: tuple[type[Event], ...] = ()) -> bool:
    """Whether anything happened that should stop a routine."""
    return any(type(event) not in UNEVENTFUL and type(event) not in expected for event in happened)


def is_safe(way: Walk) -> bool:
    """Whether a walk sets nothing off, and ends clear of every warned attack."""
    return not (way.hazards or way.flips or way.warnings)


def orders_of(question: Question, model: str | None) -> list[Order]:
    return [order for order in question.orders if isinstance(order, Action) and order.model == model]


def stance_for(question: Question, model: str) -> Order | None:
    """Gives overwatch, or guard if the model cannot fire, if either is legal."""
    stances: tuple[Order, ...] = Overwatch(model), Guard(model)
    return next((one for one in stances if one in question.orders), None)


def spend_on_overwatch(look: Look, model: str | None) -> Routine:
    """Turn a model's unspent actions into overwatch, or into guard if it cannot fire."""
    while model and (question := look()[1]).kind == QuestionKind.TURN:
        if (order := stance_for(question, model)) is None:
            return
        yield order


def give(look: Look, order: Order, *, auto_overwatch: bool) -> Routine:
    """Give one order, after putting the model whose turn it would end on overwatch."""
    view, question = look()
    is_paid = question.kind == QuestionKind.TURN and isinstance(order, Action) and not actions.is_free(order)
    if auto_overwatch and is_paid and isinstance(order, Action) and view.active != order.model:
        yield from spend_on_overwatch(look, view.active)
    yield order


def end_turn(look: Look, *, auto_overwatch: bool) -> Routine:
    view, question = look()
    names = [model.id for model in view.commanded(question.player) if model.actions]
    names.sort(key=lambda name: name != view.active)
    if view.rulebook.play_passes:
        # Only one model acts before play passes on, and its last action passes it.
        for order in spend_on_overwatch(look, names[0]) if auto_overwatch and names else ():
            is_last = look()[0].models[names[0]].actions == 1
            yield order
            if is_last:
                return
    elif auto_overwatch:
        for name in names:
            yield from spend_on_overwatch(look, name)
    yield END_TURN


def strike(look: Look, attack: Attack, *, auto_overwatch: bool) -> Routine:
    if attack.approach:
        yield from give(look, attack.approach, auto_overwatch=auto_overwatch)
        if look()[1].kind == QuestionKind.FREE_MELEE:
            yield attack.order
    else:
        yield from give(look, attack.order, auto_overwatch=auto_overwatch)


def follow(look: Look, leader: str, *, auto_overwatch: bool) -> Routine:
    """The rest of the squad walks up behind a leader, the nearest first, and sets nothing off."""
    view, question = look()
    distances = walk_distances(
        view.hulk.neighbours, [view.models[leader].at], reach.barred(view, view.models[leader])
    )
    squad = [one for one in view.commanded(question.player) if one.id != leader and one.at in distances]
    for follower in sorted(squad, key=lambda one: distances[one.at]):
        least = 0
        while look()[1].kind == QuestionKind.TURN and (
            move := _closer(*look(), follower.id, leader, distances, least)
        ):
            yield from give(look, move, auto_overwatch=auto_overwatch)
            if look()[1].kind == QuestionKind.FREE_MELEE:
                yield PASS
            least = CLOSE_ENOUGH


def _closer(
    view: View, question: Question, name: str, leader: str, distances: dict[int, int], least: int
) -> Move | None:
    here = distances[view.models[name].at]
    moves = [one for one in orders_of(question, name) if isinstance(one, Move)]
    moves = [one for one in moves if distances.get(one.to, here) < here - least]
    for move in sorted(moves, key=lambda one: distances[one.to]):
        way = walk(view, move)
        overtakes = view.models[leader].at in way.path or len(way.path) > here
        if is_safe(way) and not overtakes:
            return move
    return None


def batter(look: Look, first: str, square: int, *, auto_overwatch: bool) -> Routine:
    """Attack a door until it falls: one model first, then whoever can. It risks no marine or counted shot."""
    view, question = look()
    barrier = view.barriers[square].id
    squad = sorted(view.commanded(question.player), key=lambda one: one.id != first)
    for model in squad:
        while look()[0].piece(barrier) and (attack := _safe_attack(*look(), model, square)):
            yield from strike(look, attack, auto_overwatch=auto_overwatch)
            while (asked := look()[1]).kind == QuestionKind.FOCUS:
                yield focus_on_a_door(asked)


def focus_on_a_door(question: Question) -> Order:
    """An action is spent to turn a miss into a hit, but never a command point."""
    has_missed = isinstance(question.about, events.Contested) and not question.about.hits
    return FOCUS if has_missed and FOCUS in question.orders else PASS


def _safe_attack(view: View, question: Question, model: Model, square: int) -> Attack | None:
    orders = orders_of(question, model.id) if question.kind == QuestionKind.TURN else []
    for attack in attacks_on(view, orders, square):
        way = attack.approach and walk(view, attack.approach)
        is_risky = way and not is_safe(way)
        if attack.shots_left is None and not attack.warnings and not is_risky:
            return attack
    return None
