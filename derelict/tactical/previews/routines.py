"""Runs of ordinary orders: a plan, standing to, and ending the turn. Each looks again after every order."""

from collections.abc import Callable, Iterable, Iterator

from derelict.core.orders import END_TURN, Guard, Overwatch
from derelict.core.play import Event, Order, Question
from derelict.tactical.options import STANCE
from derelict.tactical.previews.plans import Plan, enemies_seen
from derelict.tactical.table import events
from derelict.tactical.table.pieces import Model
from derelict.tactical.table.view import View

Look = Callable[[], tuple[View, Question]]
UNEVENTFUL = (
    events.ModelChanged, events.Stepped, events.Turned, events.Activated, events.TookOverwatch,
    events.TookGuard, events.DoorMoved, events.ObjectMoved, events.FreeShotChanged, events.CommandChanged,
    events.SeatChanged, events.Rolled, events.RuleFired, events.CounterSet,
)  # fmt: skip


def is_news(happened: Iterable[Event], expected: tuple[type[Event], ...] = ()) -> bool:
    """Whether anything happened that should stop a routine."""
    return any(type(event) not in UNEVENTFUL and type(event) not in expected for event in happened)


def finished_by(view: View, marine: Model, cost: int) -> Model | None:
    """Who would lose the points that he has left, if this marine paid so many."""
    last = view.models.get(view.active or "")
    return last if cost and marine.actions and last and last.id != marine.id and last.actions else None


def stance_for(question: Question, marine: Model) -> Overwatch | Guard | None:
    """What his own unspent points would buy: overwatch, or guard if he cannot fire."""
    if marine.actions < STANCE or marine.overwatch or marine.guard:
        return None
    stances: tuple[Overwatch | Guard, ...] = Overwatch(marine.id), Guard(marine.id)
    return next((one for one in stances if one in question.orders), None)


def carry_out(look: Look, plan: Plan, *, stands_to: bool) -> Iterator[Order]:
    """It stops short when an enemy comes into his sight, other than one that he has set out to attack."""
    view, question = look()
    marine = view.models[plan.orders[0].model]
    last = finished_by(view, marine, plan.cost)
    if stands_to and last and (stance := stance_for(question, last)):
        yield stance
    known = enemies_seen(view, marine) | {
        victim.id for victim, _ in (plan.strike.chances if plan.strike else ())
    }
    for order in plan.orders:
        yield order
        view = look()[0]
        if marine.id not in view.models or enemies_seen(view, view.models[marine.id]) - known:
            return


def end_turn(look: Look, *, stands_to: bool) -> Iterator[Order]:
    view, question = look()
    marines = sorted(view.marines(question.player), key=lambda marine: marine.id != view.active)
    for marine in marines if stands_to else ():
        if stance := stance_for(look()[1], marine):
            yield stance
    yield END_TURN
