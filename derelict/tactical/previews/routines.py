"""Commands that give several ordinary orders: carrying out a plan, following, and ending the turn."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping

from derelict.core import Event, Order, Question, walk_distances
from derelict.core.orders import END_TURN, Guard, Overwatch
from derelict.tactical.command import own_points
from derelict.tactical.options import STANCE
from derelict.tactical.previews import lanes
from derelict.tactical.previews.plans import OrderPlan, OrderPlanner, enemies_seen, hazards
from derelict.tactical.table import Model, View, events
from derelict.tactical.table.orders import RELEASE, Open, Step, Turn

Look = Callable[[], tuple[View, Question]]
UNEVENTFUL = (
    events.ModelChanged, events.Stepped, events.Turned, events.Activated, events.TookOverwatch,
    events.TookGuard, events.DoorMoved, events.ObjectMoved, events.FreeShotChanged, events.CommandChanged,
    events.SeatChanged, events.Rolled, events.RuleFired, events.CounterSet, events.Commanded,
    events.TurnedToSeat,
)  # fmt: skip


def is_news(happened: Iterable[Event], expected: tuple[type[Event], ...] = ()) -> bool:
    """Whether anything happened that should stop a routine."""
    return any(type(event) not in UNEVENTFUL and type(event) not in expected for event in happened)


def finished_by(view: View, marine: Model, cost: int) -> Model | None:
    """Returns the marine who would lose his remaining points if this one paid `cost`."""
    last = view.models.get(view.active or "")
    starts = cost and own_points(view, marine)
    return last if starts and last and last.id != marine.id and last.actions else None


def stance_for(question: Question, marine: Model) -> Overwatch | Guard | None:
    """Returns what a marine's own unspent points would buy: overwatch, or guard if he cannot fire."""
    if marine.actions < STANCE or marine.overwatch or marine.guard:
        return None
    stances: tuple[Overwatch | Guard, ...] = Overwatch(marine.id), Guard(marine.id)
    return next((one for one in stances if one in question.orders), None)


def release(look: Look) -> Iterator[Order]:
    """Takes any marine off command points, which a routine must never spend for the player."""
    if RELEASE in look()[1].orders:
        yield RELEASE


def carry_out(look: Look, plan: OrderPlan, *, auto_overwatch: bool) -> Iterator[Order]:
    """Yields a plan's orders, until the marine sees a new enemy that he has not set out to attack."""
    if plan.cost and look()[0].commanded != plan.orders[0].model:
        yield from release(look)
    view, question = look()
    marine = view.models[plan.orders[0].model]
    last = finished_by(view, marine, plan.cost)
    if auto_overwatch and last and (stance := stance_for(question, last)):
        yield stance
    victims = plan.strike.chances if plan.strike else ()
    known = enemies_seen(view, marine) | {victim.id for victim, _ in victims}
    for order in plan.orders:
        yield order
        view = look()[0]
        if marine.id not in view.models or enemies_seen(view, view.models[marine.id]) - known:
            return


def end_turn(look: Look, *, auto_overwatch: bool) -> Iterator[Order]:
    yield from release(look)
    view, question = look()
    marines = sorted(view.marines(question.player), key=lambda marine: marine.id != view.active)
    for marine in marines if auto_overwatch else ():
        if stance := stance_for(look()[1], marine):
            yield stance
    yield END_TURN


def is_free(marine: Model) -> bool:
    return marine.actions > 0 and not (marine.overwatch or marine.guard)


def followers(view: View, seat: int, leader: Model) -> list[Model]:
    """Lists the marines who would follow the leader. One who is on overwatch or guard stays put."""
    return [one for one in view.marines(seat) if is_free(one) and one.id != leader.id]


def follow(look: Look, leader: Model, *, auto_overwatch: bool) -> Iterator[Order]:
    """Moves the others toward the leader, the nearest first, until one of them sees a new enemy."""
    yield from release(look)
    view, question = look()
    # They keep out of his field of fire, and so never overtake him.
    ahead = lanes.arc(view, leader, leader.at, leader.facing)
    distances = walk_distances(view.terrain.marine_steps, [leader.at], ahead)
    squad = [one for one in followers(view, question.player, leader) if one.at in distances]
    for marine in sorted(squad, key=lambda one: distances[one.at]):
        view = look()[0]
        if plan := closer(OrderPlanner(view, marine), distances):
            yield from carry_out(look, plan, auto_overwatch=auto_overwatch)
            after = look()[0]
            if enemies_seen(after, after.models[marine.id]) - enemies_seen(view, marine):
                return


def closer(
    planner: OrderPlanner,
    distances: Mapping[int, int],
    danger: Container[int] = (),
    *,
    may_open: bool = False,
) -> OrderPlan | None:
    """Plans a marine's longest walk nearer on his own points, with nothing to roll for.

    On a square of `danger`, he keeps the points for overwatch.
    """
    marine, reach = planner.marine, planner.reach
    here, allowed = distances[marine.at], (Step, Turn, Open) if may_open else (Step, Turn)
    nearer = [one for one in reach if distances.get(one, here) < here]
    for square in sorted(nearer, key=lambda one: (distances[one], reach[one], one)):
        if reach[square] <= marine.actions - STANCE * (square in danger) and (plan := planner.walk(square)):
            is_plain = all(isinstance(order, allowed) for order in plan.orders)
            if is_plain and not hazards(planner.view, plan.path):
                return plan
    return None
