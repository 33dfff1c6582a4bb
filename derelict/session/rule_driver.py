"""Driving the rules from one question to the next."""

from collections.abc import Iterable
from typing import NamedTuple

from derelict.core import BaseState, Event, Order, Play, Question
from derelict.session.rule_sets import rule_set_of


class Moment(NamedTuple):
    """A game at any question: its last state at rest, which nobody changes, and the answers since."""

    rest: BaseState
    answers: tuple[Order, ...] = ()


class RuleDriver:
    """Drives the rules on one state, from each question to the next."""

    def __init__(self, rest: BaseState, question: Question | None = None) -> None:
        self.rules = rule_set_of(rest.rulebook)
        self.state = rest.copy()
        self.moment = Moment(rest)
        self.question = question or self.rules.question(self.state)
        self._play: Play[None] | None = None

    @classmethod
    def at(cls, moment: Moment) -> "RuleDriver":
        run = cls(moment.rest)
        run.go_on()
        for order in moment.answers:
            run.answer(order)
            run.go_on()
        return run

    def copy(self) -> "RuleDriver":
        return RuleDriver.at(self.moment) if self._play else RuleDriver(self.moment.rest, self.question)

    def answer(self, order: Order) -> list[Event]:
        """Play a legal order as far as the next question or rest."""
        self.moment = Moment(self.moment.rest, (*self.moment.answers, order))
        return self._resume(order)

    def go_on(self, stop_at: Iterable[str] = ()) -> list[Event]:
        """Play all that needs no player, or as far as a rest in one of these stages."""
        events: list[Event] = []
        while self.question is None and self.state.stage != "over" and self.state.stage not in stop_at:
            events += self._resume(None)
        return events

    def _resume(self, order: Order | None) -> list[Event]:
        events: list[Event] = self.state.transient.events
        before = len(events)
        try:
            if self._play is None:
                self._play = self.rules.play(self.state, order)
                self.question = next(self._play)
            else:
                assert order is not None
                self.question = self._play.send(order)
        except StopIteration:
            self._play = None
            self.state.come_to_rest()
            self.moment = Moment(self.state.copy())
            self.question = self.rules.question(self.state)
            # Listing the orders may have had to stop a rule, and say so.
            if said := self.state.transient.events:
                self.state.come_to_rest()
                return events[before:] + said
        return events[before:]
