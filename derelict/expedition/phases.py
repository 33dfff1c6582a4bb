"""The order of an expedition: chart, boarding, debrief, ship, event, and the chart again."""

from collections import Counter
from collections.abc import Sequence

from derelict.core import BaseView, Order, Question, QuestionKind, Seat
from derelict.crawl.table import View
from derelict.expedition import boarding, chart, rewards, roster, ship
from derelict.expedition.definitions.content import Definitions
from derelict.expedition.orders import ExpeditionOrder, Ready, Vote
from derelict.expedition.state import Ending, ExpeditionState
from derelict.script.prose import counted


def start(
    content: Definitions, plan: str, seats: Sequence[Seat], seed: int, depth: int = 0
) -> ExpeditionState:
    definition = content.expeditions[plan]
    state = ExpeditionState(plan=plan, seed=seed, depth=depth, chart=chart.draw(content, definition, seed))
    for seat in seats:
        roster.new_player(content, state, seat.squad, seat.doctrine).ask = seat.ask
    adaptations = state.chance("adaptations").shuffled(list(content.adaptations))
    state.coming_adaptations = list(zip(sorted(definition.alarm.marks), adaptations, strict=False))
    rewards.raise_alarm(content, state, sum(one.alarm for one in content.depths_to(depth).values()))
    return state


def question(content: Definitions, state: ExpeditionState) -> Question | None:
    """What the expedition waits on, outside a boarding. It holds the orders of all the players at once."""
    seats = range(len(state.players))
    orders: list[Order] = []
    match state.phase:
        case "chart":
            kind, prompt = QuestionKind.ROUTE, "Choose the next wreck"
            orders += [Vote(seat, wreck.id) for seat in seats for wreck in state.next_wrecks]
            orders += [order for seat in seats for order in ship.roster_orders(state, seat)]
        case "debrief":
            kind, prompt = QuestionKind.DEBRIEF, "The boarding is over"
            orders += map(Ready, seats)
        case "ship":
            kind, prompt = QuestionKind.SHIP, "Make ready for the next boarding"
            for seat in seats:
                orders += [] if state.players[seat].is_ready else [Ready(seat)]
                orders += [*ship.store_orders(content, state, seat), *ship.roster_orders(state, seat)]
            orders += ship.seating_orders(content, state)
        case "event":
            event = content.events[state.event or ""]
            kind, prompt = QuestionKind.EVENT, event.name
            affordable = [key for key, one in event.choices.items() if rewards.can_pay(state, one)]
            orders += [Vote(seat, key) for seat in seats for key in affordable]
        case _:
            return None
    waited_for = (seat for seat in seats if not (state.players[seat].vote or state.players[seat].is_ready))
    return Question(next(waited_for, 0), kind, prompt, orders)


def carry_out(content: Definitions, state: ExpeditionState, order: ExpeditionOrder) -> None:
    """Carry out an answer to `question`."""
    if isinstance(order, Vote):
        state.players[order.seat].vote = order.choice
    elif isinstance(order, Ready):
        state.players[order.seat].is_ready = True
    else:
        ship.carry_out(content, state, order)
    if state.phase == "debrief":
        _leave_debrief(content, state)
    elif state.phase == "ship" and all(player.is_ready for player in state.players):
        _leave_ship(content, state)
    elif state.phase == "chart" and (wreck := _decided(state)):
        state.route.append(wreck)
        state.phase, state.news = "boarding", []
    elif state.phase == "event" and (choice := _decided(state)):
        _meet_event(content, state, choice)


def _decided(state: ExpeditionState) -> str | None:
    """Once all have voted, the choice with most votes. The lead breaks a tie, and then passes on."""
    votes = [player.vote for player in state.players]
    if None in votes:
        return None
    counts = Counter(votes)
    choice = max(votes[state.lead :] + votes[: state.lead], key=counts.__getitem__)
    state.lead = (state.lead + 1) % len(votes)
    _clear_answers(state)
    return choice


def _clear_answers(state: ExpeditionState) -> None:
    for player in state.players:
        player.vote, player.is_ready = None, False


def come_back(content: Definitions, state: ExpeditionState, view: BaseView) -> None:
    """End the boarding, whose game is over."""
    assert isinstance(view, View)
    state.debriefs.append(report := boarding.debrief(content, state, view))
    state.phase, plan = "debrief", content.expeditions[state.plan]
    if not state.next_wrecks:
        state.ending = "won" if report.outcome == "victory" else "last_boarding_failed"
        return
    rise = plan.alarm.rise_after(report.outcome)
    report.news += [f"The alarm rises by {rise}"] if rise else []
    report.news += rewards.raise_alarm(content, state, rise)
    state.ending = _loss(content, state)
    for seat, player in enumerate(state.players):
        if not state.ending and (units := roster.raw_recruits(content, state, player, report.outcome)):
            for unit in units:
                roster.enlist(content, state, player, unit)
            report.news.append(f"Player {seat + 1} is sent {counted(len(units), 'raw recruit')}")
        roster.fill_the_squad(player)


def _loss(content: Definitions, state: ExpeditionState) -> Ending | None:
    if not any(player.marines for player in state.players):
        return "no_marines"
    return "alarm" if state.alarm >= content.expeditions[state.plan].alarm.full else None


def _leave_debrief(content: Definitions, state: ExpeditionState) -> None:
    _clear_answers(state)
    state.phase = "over" if state.ending else "ship"
    for seat in range(len(state.players)):
        ship.stock_the_store(content, state, seat)


def _leave_ship(content: Definitions, state: ExpeditionState) -> None:
    _clear_answers(state)
    unmet = [key for key, one in content.events.items() if one.by_chance and key not in state.events_met]
    state.event = state.last_wreck.event or (state.chance("event").choice(unmet) if unmet else None)
    state.events_met += [state.event] if state.event else []
    state.phase = "event" if state.event else "chart"


def _meet_event(content: Definitions, state: ExpeditionState, key: str) -> None:
    choice, stream = content.events[state.event or ""].choices[key], state.chance("event's outcome")
    state.news = [choice.text or choice.label, *rewards.give(content, state, choice, stream)]
    if roll := choice.roll:
        (die,) = stream.roll(1)
        result = roll.then if die >= roll.if_at_least else roll.else_
        state.news.append(f"You roll {die}: {', '.join(rewards.describe(content, result)) or 'nothing'}")
        state.news += rewards.give(content, state, result, stream)
    state.event, state.ending = None, _loss(content, state)
    state.phase = "over" if state.ending else "chart"
